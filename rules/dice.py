"""Where dice come from. Every rule that rolls takes one of these as a parameter."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Protocol


class RuleError(ValueError):
    """Something that the rules do not allow. The message is fit to show to a player."""


class Dice(Protocol):
    def roll(self, count: int, *, player: bool = False) -> list[int]:
        """Roll `count` dice. `player` marks those that a player may roll with their own hand."""
        ...


class RandomDice:
    def __init__(self, sides: int = 10, seed: int | None = None) -> None:
        if sides < 2:  # every roll would tie, for ever
            raise RuleError(f"A die needs at least 2 sides, not {sides}.")
        self._faces = range(1, sides + 1)
        self._random = Random(seed)

    def roll(self, count: int, *, player: bool = False) -> list[int]:
        return self._random.choices(self._faces, k=count)


class ScriptedDice:
    """Given rolls, in order. A roll of the wrong size is refused: the script has gone astray."""

    def __init__(self, *rolls: Sequence[int]) -> None:
        self.rolls = deque(rolls)

    def roll(self, count: int, *, player: bool = False) -> list[int]:
        if not self.rolls:
            raise RuleError(f"The script has no roll left for a pool of {count}.")
        if len(self.rolls[0]) != count:
            raise RuleError(f"The script has {list(self.rolls[0])} for a pool of {count}.")
        return list(self.rolls.popleft())
