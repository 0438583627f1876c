"""Humanity: losing it, earning it back, and what it lets a sorcerer become."""

from rules.dice import Dice
from rules.pool import Pool
from rules.sorcerer.book import Score
from rules.sorcerer.contest import Roll, contest
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character

IMPROVABLE: tuple[Score, ...] = ("stamina", "will", "lore")


def check(
    person: Character, dice: Dice, against: Demon | None = None, *, sacrifice: int = 0
) -> Roll:
    """Roll Humanity against a demon's Power, or against itself. Losing costs a point."""
    ours = person.bare("humanity").plus(-sacrifice, "the sacrifice")
    roll = contest(ours, against.bare("power") if against else _itself(person), dice)
    if not roll.won:
        person.humanity = max(person.humanity - 1, 0)
    return roll


def praiseworthy(person: Character, dice: Dice) -> Roll:
    """Roll Humanity against itself. Winning adds a point."""
    roll = contest(person.bare("humanity"), _itself(person), dice)
    if roll.won:
        person.humanity += 1
    return roll


def improve(person: Character, dice: Dice) -> dict[Score, Roll]:
    """At a story's end, each score that beats Humanity goes up by one."""
    rolls = {}
    for score in IMPROVABLE:
        ours = Pool(person.name, Pool.of(person.base(score), score.title()).entries, person.player)
        rolls[score] = contest(ours, _itself(person), dice)
        if rolls[score].won:
            setattr(person, score, person.base(score) + 1)
    return rolls


def is_lost(person: Character) -> bool:
    """At Humanity 0 the character is the GM's. A Taint alone never goes that far."""
    return person.humanity <= 0


def treat(person: Character) -> None:
    """Long therapy, or an exorcism, brings a lost character back with a single point."""
    person.humanity = max(person.humanity, 1)


def _itself(person: Character) -> Pool:
    return Pool.of(person.score("humanity"), "Humanity")
