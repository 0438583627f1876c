"""A scene's contest: one roll, by one of several approaches."""

from typing import Annotated

from rules.sorcerer.book import AbilityName
from rules.sorcerer.contest import Roll
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.events import Note
from runner.engine.game import Game
from runner.story.diagnostics import Mistake, StoryFault
from runner.story.format import Block
from runner.story.reader import Reading, among, key
from runner.systems.sorcerer import angles, approaches, pain, powers
from runner.systems.sorcerer.angles import Angle
from runner.systems.sorcerer.approaches import Approach, Outcome
from runner.systems.sorcerer.declaring import Declaring
from runner.systems.sorcerer.moves import Declared, Move, count_try
from runner.systems.sorcerer.powers import Attempt
from runner.systems.sorcerer.state import LastRoll, demon_called, state, who


class ContestBlock(Block, kw_only=True):
    against: Annotated[Annotated[str, among("character")] | None, key("The opponent.")] = None
    approaches: Annotated[dict[str, Approach], key("The ways to go about it, by name.")]
    angles: Annotated[dict[str, Angle], key("What the judge rewards or punishes.")] = {}
    tags: Annotated[tuple[str, ...], key("Tags for all of the approaches.")] = ()
    win: Annotated[Outcome, key("What follows from winning.")] = ()
    lose: Annotated[Outcome, key("What follows from losing.")] = ()

    def check(self, reading: Reading) -> None:
        approaches.check_tags(self.tags, self.at, reading)
        approaches.check_angles(self.angles, list(self.approaches), self.at, reading)
        for approach in self.approaches.values():
            roll = approach.roll
            if roll and roll.their_score and not roll.whose and not self.against:
                message = f"Nobody is named whose {roll.their_score} this could be."
                fix = "Give the contest 'against:', or roll against a number."
                reading.report((approach.at, "roll"), "missing-key", message, fix)
            elif roll and roll.their_score == "power":
                owner = roll.whose or self.against
                if owner not in reading.vocabulary.keys["demon"].words:
                    message, fix = "Only a demon has Power.", "Roll against another score."
                    reading.report((approach.at, "roll"), "wrong-type", message, fix)
        if all(approach.ability for approach in self.approaches.values()):
            message = "A hero without the right demon would have nothing to try here."
            raise Mistake("dead-end", message, "Add an approach with a 'roll'.")

    def outcomes(self) -> dict[str, Outcome]:
        found: dict[str, Outcome] = {}
        for result in ("win", "lose"):
            own = {f"{name} {result}": getattr(a, result) for name, a in self.approaches.items()}
            found |= {name: beats for name, beats in own.items() if beats}
            if getattr(self, result) or not all(own.values()):
                found[result] = getattr(self, result)
        return found

    def activity(self, game: Game, beat: str) -> "Contest":
        return Contest(beat=beat, others=[who(game, self.against).key] if self.against else [])


class Contest(Declaring, tag="contest", kw_only=True):
    beat: str
    others: list[str] = []  # the opponent, if there is one
    braced: bool = False  # the hero has had the one try at mastering pain

    def beats(self) -> list[str]:
        return [self.beat]

    def block(self, game: Game) -> ContestBlock:
        block = game.story.beats[self.beat].block
        if not isinstance(block, ContestBlock):
            raise StoryFault("The contest that this game was in has gone from the story.")
        return block

    def opponent(self, game: Game) -> Character | None:
        return who(game, self.others[0]) if self.others else None

    def moves(self, game: Game) -> list[Move]:
        block = self.block(game)
        opponent, moves = self.opponent(game), list[Move]()
        moves += powers.moves_for(game, self.beat, block.approaches, block.tags, opponent)
        if not moves:
            raise StoryFault("None of this contest's approaches can be taken.")
        return moves if self.braced else moves + pain.mastering_move(state(game).hero)

    def angles(self, game: Game) -> dict[str, Angle]:
        foes = [who(game, key) for key in self.others]
        return self.block(game).angles | angles.unwritten(game, foes, powers.at_hand(game))

    def commit(self, game: Game, declared: Declared) -> None:
        move, now = declared.move, state(game)
        if not isinstance(move, Attempt):
            self.braced = True
            game.push(pain.Mastering())
            return
        demon = demon_called(game, move.demon) if move.demon else None
        ability, opponent = move.ability, self.opponent(game)
        if demon and ability and not powers.call_on(game, demon, ability, declared):
            return
        roll = declared.roll(game, "contest") if move.ours else None
        won = roll.won if roll else self._without_a_roll(game, move, declared.words)
        assert now.last is not None
        now.last.approach, now.last.ability = move.approach, ability or "none"
        count_try(game, f"{self.beat}/{move.approach}", won)
        for someone in filter(None, (now.hero, opponent)):
            someone.acted()  # first, since the ability may cost the opponent their next action
        if demon and ability and roll:
            _take_effect(game, demon, ability, opponent, roll)
        game.finish(self._outcome(game, move, "win" if won else "lose"))

    def _without_a_roll(self, game: Game, move: Attempt, words: str) -> bool:
        won = bool(approaches.foregone(self.block(game).approaches[move.approach]))
        game.emit(
            Note("No roll: that is routine for you." if won else "No roll: it cannot be done.")
        )
        state(game).last = LastRoll(won, 1, line=words)
        return won

    def _outcome(self, game: Game, move: Attempt, result: str) -> str:
        """An approach's own outcome tells of its own means, so a demon's has the contest's."""
        block = self.block(game)
        approach = block.approaches[move.approach]
        by_other_means = move.ability and not approach.ability and not powers.aids(move.ability)
        if not getattr(approach, result) or (by_other_means and getattr(block, result)):
            return result
        return f"{move.approach} {result}"


def _take_effect(
    game: Game, demon: Demon, ability: AbilityName, opponent: Character | None, roll: Roll
) -> None:
    """A possessor only borrows a body to win a contest, and goes home afterwards if it has one."""
    host, will, subdued = demon.host, demon.host_will, demon.host_subdued
    powers.take_effect(game, demon, ability, opponent, roll)
    if host:
        demon.host, demon.host_will, demon.host_subdued = host, will, subdued
