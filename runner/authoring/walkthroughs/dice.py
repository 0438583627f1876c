"""The dice that a walkthrough forces on one move. Any other roll comes from the seed."""

from collections.abc import Sequence

from rules.dice import Dice
from runner.engine.chance import SeededDice
from runner.engine.prompt import Refusal
from runner.story.diagnostics import Mistake
from runner.table import real_dice

SEEDED = "any"  # in a list of rolls, one that is left to the seed
_HOW = "Write win, lose, or a roll's dice with spaces between, as in: dice: 10 7 2"


class ForcedDice:
    """A dice cup."""

    def __init__(self, written: Sequence[str]) -> None:
        rolls = [roll.lower() for roll in written]
        self._result = rolls[0] if rolls in (["win"], ["lose"]) else ""
        self._unused = rolls

    def __call__(self, occasion: str, sides: int) -> Dice:
        return _Dice(self, SeededDice(occasion, sides), sides)

    def force(self, seeded: list[int], sides: int, player: bool) -> list[int]:
        if self._result:
            self._unused = [] if player else self._unused
            # The other dice only give up one face, so that two of the GM's pools need not tie.
            if self._result == "win":
                return [sides if player else min(face, sides - 1) for face in seeded]
            return [1 if player else max(face, 2) for face in seeded]
        if not player or not self._unused or (roll := self._unused.pop(0)) == SEEDED:
            return seeded
        try:
            return real_dice.parse(roll, len(seeded), sides) or seeded
        except Refusal:
            message = f"The roll here is {len(seeded)}d{sides}, which cannot show '{roll}'."
            raise Mistake("wrong-dice", message, _HOW) from None

    def require_all_used(self) -> None:
        if self._unused:
            message = f"The player made no roll here for '{self._unused[0]}' to settle."
            raise Mistake("wrong-dice", message, "Put the dice on the move that rolls them.")


class _Dice:
    def __init__(self, cup: ForcedDice, seeded: Dice, sides: int) -> None:
        self._cup, self._seeded, self._sides = cup, seeded, sides

    def roll(self, count: int, *, player: bool = False) -> list[int]:
        return self._cup.force(self._seeded.roll(count), self._sides, player)
