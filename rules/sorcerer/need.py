"""Need, starvation and life without a host or a master, a day at a time."""

from typing import Literal

from rules.dice import Dice
from rules.pool import Pool
from rules.sorcerer.contest import Roll, contest
from rules.sorcerer.demon import Demon

Change = Literal["due", "wasting", "withering", "banished", "recovering"]


def feed(demon: Demon) -> None:
    demon.days_unfed = demon.uses_since_fed = 0


def pass_day(demon: Demon, dice: Dice, *, fed: bool = False) -> Change | None:
    """Age a demon by one day in the world. `fed` if someone else sees to its Need."""
    if not demon.in_world:
        return None
    overdue = demon.in_need and not fed
    if fed:
        feed(demon)
    else:
        demon.days_unfed += 1
    if demon.binding:
        demon.binding.days_since_tested += 1
    adrift = demon.binding is None or demon.hostless
    if overdue or adrift:
        changes = [_waste(demon, dice) for _ in range(overdue + adrift)]
        if demon.withered >= demon.stamina and not demon.binding and not demon.contained:
            demon.send_outside()
            return "banished"
        return changes[-1]
    if demon.withered:
        demon.withered -= 1
    elif demon.wasted:
        demon.wasted -= 1
    else:
        return "due" if demon.in_need else None
    return "recovering"


def _waste(demon: Demon, dice: Dice) -> Change:
    if demon.wasted < demon.entry.power:
        demon.wasted += 1
        return "wasting"
    holds_on = contest(Pool.of(demon.entry.power, "Power"), Pool.of(demon.stamina, "Stamina"), dice)
    if not holds_on.won:
        demon.withered = min(demon.withered + 1, demon.stamina)
    return "withering"


def is_spent(demon: Demon) -> bool:
    """Starved to Power 0, it can do nothing without first winning `muster`."""
    return demon.wasted >= demon.entry.power


def muster(demon: Demon, wanted: int, dice: Dice) -> Roll:
    return contest(demon.bare("will"), Pool.of(max(wanted, 1), "starvation"), dice)
