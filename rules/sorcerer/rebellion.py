"""Master against demon: orders, and the breaking of a Binding."""

from typing import Literal, get_args

from rules.dice import Dice, RuleError
from rules.pool import Pool
from rules.sorcerer.contest import Roll, contest
from rules.sorcerer.demon import WEEK, Demon
from rules.sorcerer.sheet import Character

Stage = Literal["content", "brat", "rebellious", "vengeful", "true_rebellion"]
STAGES: tuple[Stage, ...] = get_args(Stage)


def with_binding(ours: Pool, theirs: Pool, master: Character, demon: Demon) -> tuple[Pool, Pool]:
    """Add the Binding to whichever side it favours, in a contest between its two parties."""
    if not demon.binding or not demon.serves(master):
        return ours, theirs
    strength = demon.binding.strength
    return (
        ours.plus(max(strength, 0), "the Binding", secret=True),
        theirs.plus(max(-strength, 0), "the Binding", secret=True),
    )


def order_pools(master: Character, demon: Demon, tags: tuple[str, ...] = ()) -> tuple[Pool, Pool]:
    """Will against Will, to make an unwilling demon obey."""
    return with_binding(master.pool("will", ("command", *tags)), demon.pool("will"), master, demon)


def may_break_binding(demon: Demon) -> bool:
    return demon.binding is not None and demon.binding.days_since_tested >= WEEK


def break_binding(demon: Demon, master: Character, dice: Dice) -> Roll:
    """The Binding roll again, from the demon's side. If it wins, it is free."""
    binding = demon.binding
    if binding is None or not may_break_binding(demon):
        raise RuleError("A Bound demon can test its Binding once a week.")
    binding.days_since_tested = 0
    ours = demon.pool("will").plus(-abs(binding.strength), "the Binding", secret=True)
    ours = ours.plus(demon.days_unfed // WEEK, "weeks since it was fed")
    roll = contest(ours, master.bare(binding.score), dice)
    if roll.won:
        demon.binding = None
    return roll
