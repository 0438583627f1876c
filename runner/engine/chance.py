"""Seeded chance. A draw depends on the seed and the occasion, never on what was drawn elsewhere.

So neither undo, nor loading, nor a detour rolls the same contest differently.
"""

from collections.abc import Callable
from hashlib import shake_128
from struct import unpack

from rules.dice import Dice

# Given an occasion and a number of sides, the dice to use for it.
DiceCup = Callable[[str, int], Dice]


def numbers(occasion: str, count: int) -> tuple[int, ...]:
    # A hash, because `random` promises the same sequence only within one Python version.
    return unpack(f"<{count}Q", shake_128(occasion.encode()).digest(8 * count))


class SeededDice:
    def __init__(self, occasion: str, sides: int) -> None:
        self._occasion, self._sides, self._rolls = occasion, sides, 0

    def roll(self, count: int, *, player: bool = False) -> list[int]:
        # A bonus die joins the same dice that would have been rolled without it.
        self._rolls += 1
        sides = self._sides
        return [n % sides + 1 for n in numbers(f"{self._occasion}/{self._rolls}", count)]
