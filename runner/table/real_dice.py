"""Dice that the player rolls by hand.

Any command may come to a roll, at any depth. So the command is simply tried: at the first roll
that the player has not made, it is abandoned, the dice are asked for, and it is tried again.
"""

import re
from collections.abc import Sequence

from rules.dice import Dice
from runner.engine.chance import SeededDice
from runner.engine.events import Event
from runner.engine.prompt import Refusal


class DiceWanted(Exception):
    def __init__(self, count: int, sides: int, purpose: str) -> None:
        self.count, self.sides, self.purpose = count, sides, purpose
        self.events: list[Event] = []  # what led up to the roll


class Hand:
    """A dice cup that serves the player's typed rolls in order. The GM's dice stay seeded."""

    def __init__(self, rolls: Sequence[list[int]]) -> None:
        self._rolls = list(rolls)

    def __call__(self, occasion: str, sides: int) -> Dice:
        return _HandDice(self._rolls, occasion, sides)


class _HandDice:
    def __init__(self, rolls: list[list[int]], occasion: str, sides: int) -> None:
        self._rolls, self._seeded, self._sides = rolls, SeededDice(occasion, sides), sides
        self._purpose = occasion.split("/")[-2]

    def roll(self, count: int, *, player: bool = False) -> list[int]:
        seeded = self._seeded.roll(count)
        if not player:
            return seeded
        if not self._rolls or len(self._rolls[0]) not in (0, count):
            raise DiceWanted(count, self._sides, self._purpose)
        return self._rolls.pop(0) or seeded


def parse(line: str, count: int, sides: int) -> list[int]:
    """The dice in a typed line, or none for an empty one."""
    words = [word for word in re.split(r"[\s,;]+", line) if word]
    faces = {str(face): face for face in range(1, sides + 1)} | ({"0": 10} if sides == 10 else {})
    for word in words:
        if word not in faces:
            raise Refusal(
                f"A d{sides} cannot show '{word[:20]}'. Type 1 to {sides}, with spaces between."
            )
    if words and len(words) != count:
        raise Refusal(f"The roll needs {count}, and you typed {len(words)}.")
    return [faces[word] for word in words]
