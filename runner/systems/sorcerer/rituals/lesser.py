"""Sorcery that takes no time: Punishing one's own demon, springing a Contain, lifting a Mark."""

from rules.sorcerer import abilities, rituals
from runner.engine.activity import Activity
from runner.engine.events import Note
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt
from runner.systems.sorcerer.declaring import Declaring
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.demons.voice import speak
from runner.systems.sorcerer.moves import Declared, Move, count_try, repeated
from runner.systems.sorcerer.rituals import outcomes
from runner.systems.sorcerer.state import demon_called, state, who

NEVER_MIND = Option(" never mind", "Never mind")


class Punishing(Activity, tag="punishing", kw_only=True):
    """A master needs no roll. Finishes with "win" or "declined"."""

    demon: str
    optional: bool = True

    def advance(self, game: Game) -> Prompt | None:
        demon = demon_called(game, self.demon)
        most = rituals.most_punishment(state(game).hero, demon)
        if not most:
            game.emit(Note(f"{demon.name} has no more Power that you can take."))
            game.finish("declined")
            return None
        options = [
            Option(str(power), f"Strip {power} Power, leaving {demon.power - power}")
            for power in range(1, most + 1)
        ]
        options += [NEVER_MIND] if self.optional else []
        return Prompt("choice", options, f"{demon.name} is yours, and cannot stop you.")

    def pick(self, game: Game, key: str) -> None:
        if key == NEVER_MIND.key:
            game.finish("declined")
            return
        demon = demon_called(game, self.demon)
        rituals.punish_own(state(game).hero, demon, int(key))
        game.emit(speak(game, demon, "punished"))
        outcomes.note_power(game, demon)
        mind.remember(game, demon, "punished")
        game.finish("win")


class Springing(Activity, tag="springing", kw_only=True):
    """A Contain that was drawn earlier is put to the test."""

    demon: str

    def advance(self, game: Game) -> None:
        outcomes.spring(game, demon_called(game, self.demon))
        game.finish()


class LiftingMark(Declaring, tag="lifting_mark", kw_only=True):
    marked: str

    def moves(self, game: Game) -> list[Move]:
        ours, theirs = abilities.mark_pools(state(game).hero, who(game, self.marked))
        lift = Move("lift", "Lift the Mark", repeated(game, ours, self._task), theirs)
        return [lift, Move(NEVER_MIND.key, NEVER_MIND.label)]

    @property
    def _task(self) -> str:
        return f"mark {self.marked}"

    def usual_move(self, game: Game) -> str:
        return "lift"

    def commit(self, game: Game, declared: Declared) -> None:
        if declared.move.ours:
            won = declared.roll(game, "mark").won
            count_try(game, self._task, won)
            outcomes.tell(game, "mark lifts" if won else "mark stays")
            if won:
                who(game, self.marked).marked_by = 0
        game.finish()
