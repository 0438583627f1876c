"""The game's one roll: two pools, highest die against highest die."""

from collections.abc import Sequence

from msgspec import Struct

from rules.dice import Dice, RuleError
from rules.pool import Pool

SIDES = range(4, 21)
MOST_DICE = 50

# What the way an action is announced is worth. A repeat counts once for each earlier failure.
BONUS = {
    "quip": 1,
    "tactic": 1,
    "clever": 2,
    "plot": 2,
    "generic": -1,
    "repeat": -1,
    "stupid": -2,
    "obstructive": -2,
}


class Roll(Struct, frozen=True):
    """A decided contest, seen from the first side. Dice are sorted, highest first."""

    first: Pool
    second: Pool
    first_dice: tuple[int, ...]
    second_dice: tuple[int, ...]
    tied: int  # pairs that cancelled from the top
    margin: int  # victories, negative where the second side won

    @property
    def won(self) -> bool:
        return self.margin > 0

    @property
    def victories(self) -> int:
        return abs(self.margin)

    @property
    def total(self) -> bool:
        """Total Victory: every die that the winner rolled is a victory."""
        return self.victories == len(self.first_dice if self.won else self.second_dice)

    @property
    def secret(self) -> bool:
        return self.first.secret or self.second.secret


def compare(first: Sequence[int], second: Sequence[int]) -> tuple[int, int]:
    """Return the tied pairs and the margin, which is 0 when every pair ties."""
    first, second = sorted(first, reverse=True), sorted(second, reverse=True)
    for tied, (ours, theirs) in enumerate(zip(first, second, strict=False)):
        if ours > theirs:
            return tied, sum([die > theirs for die in first[tied:]])
        if theirs > ours:
            return tied, -sum([die > ours for die in second[tied:]])
    return min(len(first), len(second)), 0


def require_rollable(first: int, second: int, sides: int) -> None:
    if sides not in SIDES:
        raise RuleError(f"Dice have {SIDES[0]} to {SIDES[-1]} sides, not {sides}.")
    if max(abs(first), abs(second)) > MOST_DICE:
        raise RuleError(f"A pool holds at most {MOST_DICE} dice.")


def dice_to_roll(first: int, second: int, *, in_fight: bool = False) -> tuple[int, int]:
    """A pool below one rolls one die and hands its shortfall over, except in a fight."""
    owed = 0 if in_fight else max(1 - first, 0) - max(1 - second, 0)
    first, second = max(first, 1) + max(-owed, 0), max(second, 1) + max(owed, 0)
    return min(first, MOST_DICE), min(second, MOST_DICE)


def contest(
    first: Pool, second: Pool, dice: Dice, *, in_fight: bool = False, rolled: Sequence[int] = ()
) -> Roll:
    """Roll until someone wins. `rolled` is the first side's dice, if they are already down."""
    first_count, second_count = dice_to_roll(first.size, second.size, in_fight=in_fight)
    # Handing the player a secret pool to roll would give its size away.
    in_the_open = not (first.secret or second.secret)
    while True:
        ours = rolled or dice.roll(first_count, player=first.player and in_the_open)
        theirs = dice.roll(second_count, player=second.player and in_the_open)
        tied, margin = compare(ours, theirs)
        if margin:
            return Roll(first, second, highest_first(ours), highest_first(theirs), tied, margin)
        rolled = ()


def highest_first(dice: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted(dice, reverse=True))
