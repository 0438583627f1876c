"""People, demons and dice for the tests of the rules."""

from typing import Any

from rules.dice import ScriptedDice
from rules.pool import Pool
from rules.sorcerer import book
from rules.sorcerer.book import Weapon
from rules.sorcerer.contest import Roll, contest
from rules.sorcerer.demon import Binding, Demon
from rules.sorcerer.sheet import Character, Sorcerer


def sorcerer(**changes: Any) -> Sorcerer:
    """The scores of the book's example character."""
    scores = {"stamina": 2, "will": 6, "lore": 2, "cover": 4, "humanity": 5}
    return Sorcerer(key="hero", name="Hero", **scores | changes)


def thug(**changes: Any) -> Character:
    return Character(key="thug", name="Thug", **{"stamina": 4, "will": 3, "humanity": 4} | changes)


def outside(key: str) -> Demon:
    return Demon.from_entry(key, book.demons()[key])


def loose(key: str, **changes: Any) -> Demon:
    demon = outside(key)
    demon.outside, demon.contacted, demon.host = False, True, "somebody"
    for name, value in changes.items():
        setattr(demon, name, value)
    return demon


def bound(key: str, strength: int = 1, master: str = "hero", **changes: Any) -> Demon:
    return loose(key, binding=Binding(master, strength), **changes)


def weapon(key: str) -> Weapon:
    return book.arms().weapons[key]


def faces(first: int, second: int, margin: int) -> tuple[list[int], list[int]]:
    """Two rolls of these sizes, which the first wins by `margin`, or loses if that is negative."""
    if margin < 0:
        theirs, ours = faces(second, first, -margin)
        return ours, theirs
    return [9] * margin + [1] * (first - margin), [5] * second


def script(*contests: tuple[int, int, int]) -> ScriptedDice:
    """Dice for these contests, each as `faces` takes it. Pools of other sizes are refused."""
    return ScriptedDice(*(roll for each in contests for roll in faces(*each)))


def decided(margin: int) -> Roll:
    size = abs(margin) + 1
    return contest(Pool.of(size, "ours"), Pool.of(size, "theirs"), script((size, size, margin)))


def sizes(pools: tuple[Pool, Pool]) -> tuple[int, int]:
    return pools[0].size, pools[1].size
