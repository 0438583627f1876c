"""What happens when a demon's ability is called on. The standing ones act in `damage`."""

from msgspec import structs

from rules.dice import Dice, RuleError
from rules.pool import Pool
from rules.sorcerer import book
from rules.sorcerer.book import AbilityName, AbilityRule
from rules.sorcerer.contest import Roll, contest
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character, Modifier

SWARM = Pool.of(3, "the swarm")
TAINT_DAYS = 3


def rule_for(demon: Demon, name: AbilityName) -> AbilityRule:
    rule = book.abilities()[name]
    return (
        structs.replace(rule, rolls="will", against="will")
        if demon.ability(name).contested
        else rule
    )


def obstacle(
    demon: Demon, name: AbilityName, *, distant: bool = False, watched: bool = False
) -> str | None:
    """Why the ability cannot be used now. `watched` means by someone with Lore 0."""
    rule = book.abilities()[name]
    if not demon.has(name):
        return f"{demon.name} does not have {rule.name}."
    if demon.contained:
        return f"{demon.name} is Contained."
    if demon.exhausted and not rule.standing:
        return f"{demon.name} is worn out until the scene ends."
    if distant and rule.against and not demon.ability(name).ranged:
        return f"{demon.name}'s {rule.name} does not reach that far."
    if watched and demon.ability(name).unseen:
        return f"{demon.name} will not use {rule.name} in front of ordinary people."
    return None


def ability_pool(
    demon: Demon, name: AbilityName, master: Character | None = None, tags: tuple[str, ...] = ()
) -> Pool:
    """The dice for using an ability, less fatigue and the troubles of whoever wields it."""
    rule = rule_for(demon, name)
    wielder = master if master and demon.confers(name) else demon
    pool = (demon if rule.rolls == "power" else wielder).bare(rule.rolls)
    if rule.rolls != "power":  # what saps Power saps every ability
        pool = pool.plus(-demon.punished, "Punished")
    pool = Pool(wielder.name, pool.entries, bool(master and master.player))
    return wielder.hinder(pool.plus(-_fatigue(demon, name), "fatigue"), tags)


def aid(demon: Demon, name: AbilityName, master: Character) -> int:
    """The dice that an aiding ability adds to the master's own roll."""
    dice = demon.power - _fatigue(demon, name)
    if name == "boost" and demon.ability(name).doubles:
        dice = min(dice, master.base(demon.ability(name).score))
    if name == "spawn":  # each one is a pair of eyes, and the parent keeps a point
        dice = demon.spawn + dice - 1
    return max(dice, 0)


def tire(demon: Demon, name: AbilityName) -> None:
    """Count one use toward fatigue and Need."""
    if problem := obstacle(demon, name):
        raise RuleError(problem)
    if not book.abilities()[name].standing:
        demon.uses += 1
        demon.uses_since_fed += 1


def _fatigue(demon: Demon, name: AbilityName) -> int:
    return 0 if book.abilities()[name].standing else demon.fatigue


def afflict(demon: Demon, name: AbilityName, target: Character, victories: int) -> None:
    """What a won roll does to the target of an ability."""
    match name:
        case "hold":
            target.held, target.held_by = min(target.held + 1, 2), demon.power
        case "daze":
            target.dazed += victories
        case "confuse":
            target.confused = True
        case "command":
            target.next_action += victories
        case "mark":
            target.marked_by = max(demon.power, 1)
        case "taint":
            target.modifiers.append(Modifier("humanity", -1, "Tainted", TAINT_DAYS))
        case "hop":
            demon.host, demon.host_will = target.name, target.score("will")
            demon.host_subdued = victories


def break_hold(target: Character, dice: Dice) -> Roll:
    struggle = target.pool("will", ("attacked",))
    roll = contest(struggle, Pool.of(target.held_by, "the Hold"), dice, in_fight=True)
    if roll.won:
        target.held = 0
    return roll


def host_resists(demon: Demon, dice: Dice) -> Roll:
    """A possessed host's bid to sway what the body does."""
    host = Pool.of(demon.host_will, "Will", demon.host).plus(-demon.host_subdued, "possessed")
    return contest(host, demon.pool("will"), dice)


def mark_pools(sorcerer: Character, marked: Character) -> tuple[Pool, Pool]:
    """Lifting a Mark is Lore against the Power that made it."""
    return sorcerer.pool("lore"), Pool.of(marked.marked_by, "the Mark")


def boost(demon: Demon, master: Character) -> int:
    """Raise the master's score for the scene. The demon keeps one Power for all else."""
    if demon.boosting:
        raise RuleError(f"{demon.name} is already Boosting.")
    dice = aid(demon, "boost", master)
    master.modifiers.append(Modifier(demon.ability("boost").score, dice, f"{demon.name}'s Boost"))
    demon.boosting = True
    return dice


def end_boost(demon: Demon, master: Character) -> None:
    master.modifiers = [m for m in master.modifiers if m.reason != f"{demon.name}'s Boost"]
    demon.boosting = False


def spawn(demon: Demon, count: int) -> None:
    """Split off spawn of Power 1 each, or take them back with a negative count."""
    if not -demon.spawn <= count <= max(demon.power - 1, 0):
        raise RuleError(f"{demon.name} has {demon.spawn} spawn and Power {demon.power}.")
    demon.spawn += count


def hint(demon: Demon, master: Character, dice: Dice) -> list[Roll]:
    """The question is answered only if every roll returned was won."""
    first = contest(ability_pool(demon, "hint"), master.bare("will"), dice)
    if not first.won:
        return [first]
    return [first, contest(master.bare("humanity"), Pool.of(first.victories, "the vision"), dice)]


def warp_limits(demon: Demon) -> tuple[int, int]:
    """The kilograms that Warp can reshape, and the hours that they stay so."""
    return demon.power**2, demon.power
