"""A round of combat: everyone rolls once, the dice give the order, and targets answer."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct, structs

from rules.dice import Dice
from rules.pool import Entry, Pool
from rules.sorcerer.book import Weapon
from rules.sorcerer.contest import Roll, contest, dice_to_roll, highest_first
from rules.sorcerer.damage import Damage, damage_to, wound
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character

# "guarding" gave up its action to defend, "free" has already acted, and "busy" carries on.
Stance = Literal["guarding", "free", "busy", "unaware"]
GUARD_BONUS = 2
HELD_BONUS = 2


class Blow(Struct, frozen=True):
    roll: Roll | None  # none for an automatic maximum
    victories: int = 0
    damage: Damage = Damage()


def attack_pool(attacker: Character, weapon: Weapon, target: Character) -> Pool:
    pool = attacker.pool("stamina", ("aim", "attacked")).plus(weapon.bonus, weapon.name)
    return against_held(pool, target)


def against_held(pool: Pool, target: Character) -> Pool:
    return pool.plus(HELD_BONUS if target.held else 0, "the target is Held")


def defence_pool(target: Character, stance: Stance, bonuses: Iterable[Entry] = ()) -> Pool:
    """Only a character who is defending gets bonuses. Penalties always count."""
    if stance == "unaware":
        return Pool(target.name, (Entry(1, "unaware"),), target.player)
    pool = target.pool("stamina", ("attacked",))
    for bonus in bonuses:
        if stance != "busy" or bonus.dice < 0:
            pool = pool.plus(bonus.dice, bonus.reason)
    return pool.plus(GUARD_BONUS if stance == "guarding" else 0, "all on defence")


def roll_action(pool: Pool, dice: Dice) -> tuple[int, ...]:
    """The one roll that says both when an action happens and how well."""
    count, _ = dice_to_roll(pool.size, 1, in_fight=True)
    return highest_first(dice.roll(count, player=pool.player))


def order_of_play(rolls: Mapping[str, Sequence[int]]) -> list[str]:
    """Highest die first, then the next highest. A dead heat keeps the order of declaring."""
    return sorted(rolls, key=lambda who: highest_first(rolls[who]), reverse=True)


def strike(
    attack: Pool,
    rolled: Sequence[int],
    weapon: Weapon,
    target: Character,
    defence: Pool | None,
    dice: Dice,
    *,
    point_blank: bool = False,
    demons: Iterable[Demon] = (),
) -> Blow:
    """Resolve an attack whose dice are down. With no defence, it is an automatic maximum."""
    roll = None if defence is None else contest(attack, defence, dice, in_fight=True, rolled=rolled)
    if roll and not roll.won:
        return Blow(roll)
    victories = roll.victories if roll else len(rolled)
    total = roll.total if roll else True
    hit = damage_to(target, weapon, victories, total=total, point_blank=point_blank, demons=demons)
    wound(target, hit)
    return Blow(roll, victories, hit)


def weapon_of(demon: Demon, ordinary: Weapon) -> Weapon:
    """What a demon fights with, or is, once its Special Damage is counted."""
    if demon.entry.type == "object":
        ordinary = structs.replace(ordinary, name=demon.name)
    if not demon.has("special_damage"):
        return ordinary
    ability = demon.ability("special_damage")
    return structs.replace(
        ordinary,
        row="lethal" if ability.lethal else "stunning",
        power=demon.power,
        ranged=ordinary.ranged or ability.ranged,
    )


def psychic_force(demon: Demon) -> Weapon:
    ability = demon.ability("psychic_force")
    return Weapon(
        name="psychic force",
        row="lethal" if ability.lethal else "stunning",
        harm="other",
        power=demon.power,
        ranged=ability.ranged,
    )


def is_out(who: Character) -> bool:
    """Past acting for the rest of the fight. A sorcerer can still try to master the pain."""
    if who.dead or (isinstance(who, Demon) and who.outside):
        return True
    return not who.sorcerer and (who.lasting > who.toughness or who.pain == "helpless")
