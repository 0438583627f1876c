"""One thing that the hero can do, and what it comes to once it has been declared."""

from msgspec import Struct

from rules.pool import Entry, Pool
from rules.sorcerer.contest import BONUS, Roll, contest
from runner.engine.game import Game
from runner.systems.sorcerer.rolls import Rolled, with_entries
from runner.systems.sorcerer.state import LastRoll, dice, state


class Move(Struct):
    """One option. Without a pool of ours, it is done at once and takes no words."""

    key: str
    label: str
    ours: Pool | None = None
    theirs: Pool | None = None
    examples: tuple[str, ...] = ()
    remark: str = ""
    in_fight: bool = False
    demon: str = ""  # the one that it calls on
    tags: tuple[str, ...] = ()  # what the hero's demons see in it


class Declared(Struct):
    """A move that the player has settled on, with what their words came to."""

    move: Move
    words: str = ""
    bonuses: tuple[Entry, ...] = ()
    reasons: tuple[str, ...] = ()

    @property
    def pool(self) -> Pool:
        assert self.move.ours is not None
        return with_entries(self.move.ours, self.bonuses)

    def roll(self, game: Game, purpose: str) -> Roll:
        move = self.move
        assert move.theirs is not None
        roll = contest(self.pool, move.theirs, dice(game, purpose), in_fight=move.in_fight)
        self.show(game, roll)
        return roll

    def show(self, game: Game, roll: Roll) -> None:
        game.emit(Rolled(roll, reasons=self.reasons))
        # An author's text could print a margin, so a secret roll gives only its outcome.
        margin, total = (1, False) if roll.secret else (roll.victories, roll.total)
        state(game).last = LastRoll(roll.won, margin, total, self.move.key, line=self.words)


def repeated(game: Game, pool: Pool, task: str) -> Pool:
    """Each failure at the same task today costs a die."""
    return pool.plus(BONUS["repeat"] * state(game).tries.get(task, 0), "tried and failed")


def count_try(game: Game, task: str, won: bool) -> None:
    tries = state(game).tries
    if won:
        tries.pop(task, None)
    else:
        tries[task] = tries.get(task, 0) + 1
