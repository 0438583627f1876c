"""From victories to penalties, and from penalties back to health."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from rules.dice import Dice, RuleError
from rules.pool import Pool
from rules.sorcerer import book
from rules.sorcerer.book import AbilityName, Penalty, RowName, Score, Weapon
from rules.sorcerer.contest import Roll, contest
from rules.sorcerer.demon import WEEK, Demon
from rules.sorcerer.sheet import Character

Severity = Literal["unhurt", "bruised", "injured", "dying"]
_ACTED_WITH: tuple[Score, ...] = ("stamina", "will", "lore", "cover")


class Damage(Struct, frozen=True):
    next_action: int = 0
    lasting: int = 0
    softened_by: str = ""


def damage(row: RowName, victories: int, power: int = 0) -> Damage:
    """One row of the damage table."""

    def column(penalty: Penalty) -> int:
        return penalty.per_victory * victories + penalty.flat + power * penalty.power

    columns = book.arms().rows[row]
    return Damage(column(columns.next_action), column(columns.lasting)) if victories else Damage()


def damage_to(
    target: Character,
    weapon: Weapon,
    victories: int,
    *,
    total: bool = False,
    point_blank: bool = False,
    demons: Iterable[Demon] = (),
) -> Damage:
    """What a hit comes to after armour. `demons` are those that serve the target."""
    row = (point_blank and weapon.point_blank) or weapon.row
    full = damage(row, victories, weapon.power)
    ward: AbilityName = "protection" if weapon.harm == "other" else "armor"
    # Worn armour goes first because it covers every victory, unless a Total Victory finds the gap.
    if target.armour and weapon.harm in target.armour.stops and not total:
        covered, by = victories, target.armour.name
    elif demon := standing(target, ward, demons):
        covered, by = min(demon.power, victories), book.abilities()[ward].name
    else:
        return full
    turned, rest = damage("fists", covered), damage(row, victories - covered, weapon.power)
    softened = Damage(
        min(full.next_action, turned.next_action + rest.next_action),
        min(full.lasting, turned.lasting + rest.lasting),
        by,
    )
    helped = (softened.next_action, softened.lasting) != (full.next_action, full.lasting)
    return softened if helped else full


def standing(who: Character, ability: AbilityName, demons: Iterable[Demon]) -> Demon | None:
    """The demon whose ability covers this character: itself, or one that confers it."""
    if isinstance(who, Demon):
        return who if who.has(ability) and not who.confers(ability) else None
    conferring = (d for d in demons if d.serves(who) and d.has(ability) and d.confers(ability))
    return max(conferring, key=lambda demon: demon.power, default=None)


def wound(target: Character, hit: Damage) -> None:
    """Apply a hit. The dice can kill a demon, but never a person."""
    target.next_action += hit.next_action
    target.lasting += hit.lasting
    if isinstance(target, Demon) and target.lasting > 2 * target.toughness:
        if target.binding:
            target.dead, target.binding = True, None
        else:
            target.send_outside()


def master_pain(pool: Pool, sorcerer: Character, wanted: int, dice: Dice) -> Roll:
    """Roll unhindered Will, with any bonuses, against the dice wanted for the next action."""
    if not sorcerer.sorcerer:
        raise RuleError("Only a sorcerer can master pain.")
    most = max(max(sorcerer.base(score), sorcerer.score(score)) for score in _ACTED_WITH)
    if not 1 <= wanted <= most:
        raise RuleError(f"{sorcerer.name} can win back 1 to {most} dice, not {wanted}.")
    roll = contest(pool, Pool.of(wanted, "the pain"), dice, in_fight=True)
    if roll.won:
        sorcerer.mastered = wanted
    return roll


def rest(who: Character, demons: Iterable[Demon] = (), *, before: int = 0) -> None:
    """Recover after a fight. The `before` lasting penalties are older, and were halved once."""
    who.acted()
    fresh = max(who.lasting - before, 0)
    healed = fresh // 2
    if standing(who, "vitality", demons) is who and isinstance(who, Demon):
        healed = max(healed, min(who.power, fresh))
    who.lasting -= healed


def severity(who: Character, demons: Iterable[Demon] = ()) -> Severity:
    """How bad the lasting penalties are, once the fight is over."""
    stamina = who.base("stamina")
    if (demon := standing(who, "vitality", demons)) and demon is not who:
        stamina += demon.power
    if who.lasting > 2 * stamina:
        return "dying"
    if who.lasting > stamina:
        return "injured"
    return "bruised" if who.lasting else "unhurt"


def heal_for_a_day(who: Character) -> bool:
    """One lasting penalty goes each week. Return whether today was the day."""
    who.days_healing = who.days_healing + 1 if who.lasting else 0
    if who.days_healing < WEEK:
        return False
    who.lasting -= 1
    who.days_healing = 0
    return True
