"""A ritual as an author writes it."""

from typing import Annotated

from rules.sorcerer import rituals
from rules.sorcerer.rituals import Pace, Ritual
from runner.engine.activity import Activity
from runner.engine.events import Note
from runner.engine.game import Game
from runner.engine.prompt import Prompt
from runner.story.format import Block
from runner.story.reader import among, key
from runner.systems.sorcerer.angles import Angle
from runner.systems.sorcerer.approaches import Outcome
from runner.systems.sorcerer.rituals.lesser import Punishing
from runner.systems.sorcerer.rituals.working import Working, paces_here
from runner.systems.sorcerer.state import demon_called, state


class RitualBlock(Block, kw_only=True):
    perform: Annotated[Ritual, key("Which ritual.")]
    demon: Annotated[str, among("demon"), key("On whom.")]
    pace: Annotated[Pace | None, key("The only pace allowed.")] = None
    angles: Annotated[dict[str, Angle], key("What the judge rewards or punishes.")] = {}
    win: Annotated[Outcome, key("It has worked.")] = ()
    lose: Annotated[Outcome, key("It has failed.")] = ()
    declined: Annotated[Outcome, key("The player has backed out. Without this, they cannot.")] = ()

    def outcomes(self) -> dict[str, Outcome]:
        found = {"win": self.win}
        if self.lose or self.perform != "bind":  # a Binding cannot fail
            found["lose"] = self.lose
        return found | ({"declined": self.declined} if self.declined else {})

    def activity(self, game: Game, beat: str) -> Activity:
        return Scripted(beat=beat)


class Scripted(Activity, tag="scripted_ritual", kw_only=True):
    """Starts an author's ritual, and turns its result into one of the outcomes written."""

    beat: str

    def beats(self) -> list[str]:
        return [self.beat]

    def advance(self, game: Game) -> Prompt | None:
        block = game.story.beats[self.beat].block
        assert isinstance(block, RitualBlock)
        hero, demon = state(game).hero, demon_called(game, block.demon)
        optional = bool(block.declined)
        if problem := rituals.obstacle(block.perform, hero, demon):
            game.emit(Note(problem))
            self.receive(game, "declined")
        elif block.perform == "punish" and demon.serves(hero):
            game.push(Punishing(demon=demon.key, optional=optional))
        else:
            paces = [block.pace] if block.pace else paces_here(game)
            working = Working(ritual=block.perform, demon=demon.key, paces=paces)
            working.beat, working.optional = self.beat, optional
            game.push(working)
        return None

    def receive(self, game: Game, result: str) -> None:
        block = game.story.beats[self.beat].block
        written = block.outcomes() if block else {}
        game.finish(next((name for name in (result, "lose") if name in written), "win"))
