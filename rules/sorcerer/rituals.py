"""The six rituals. Each gives its two pools, and then what a roll of them does.

The steps are apart so that a caller can show the odds and add bonus dice in between.
"""

from typing import Literal, get_args

from msgspec import Struct

from rules.dice import Dice, RuleError
from rules.pool import Entry, Pool
from rules.sorcerer import humanity
from rules.sorcerer.book import Score
from rules.sorcerer.contest import MOST_DICE, Roll, contest
from rules.sorcerer.demon import Binding, Demon
from rules.sorcerer.rebellion import with_binding
from rules.sorcerer.sheet import Character, Modifier

Ritual = Literal["contact", "summon", "bind", "punish", "banish", "contain"]
RITUALS: tuple[Ritual, ...] = get_args(Ritual)
Pace = Literal["snap", "proper", "careful"]
MINUTES: dict[Pace, int] = {"snap": 0, "proper": 90, "careful": 8 * 60}
BINDING_SCORES: tuple[Score, ...] = ("stamina", "will", "lore")
COLLAPSE_MINUTES = 4 * 60
DRUGGED_DAYS = 21
RUINOUS_TRIP = 3  # victories by which the drug takes a point of Will for good


class Contain(Struct):
    """A prepared Contain. Nobody knows whether it works until a demon tests it."""

    pool: Pool
    meant_for: str | None = None  # a demon's key or a type of demon; none is general
    holding: str | None = None

    def fits(self, demon: Demon) -> bool:
        return self.meant_for in (None, demon.key, demon.entry.type)


def obstacle(ritual: Ritual, sorcerer: Character, demon: Demon) -> str | None:
    """Why this ritual cannot be worked on this demon."""
    if not sorcerer.sorcerer:
        return f"{sorcerer.name} is no sorcerer."
    if demon.dead:
        return f"{demon.name} died Bound, and is gone for good."
    if ritual in ("contact", "summon") and not demon.outside:
        return f"{demon.name} is already in the world."
    if ritual == "summon" and not demon.contacted:
        return f"Nobody has Contacted {demon.name} yet."
    if ritual in ("bind", "punish", "banish") and demon.outside:
        return f"{demon.name} is Outside, and has to be Summoned first."
    if ritual == "bind" and demon.binding:
        return f"{demon.name} is Bound already, and can have only one master."
    return None


def pools(
    ritual: Ritual, sorcerer: Character, demon: Demon, pace: Pace = "proper", score: Score = "will"
) -> tuple[Pool, Pool]:
    """The sorcery chart. `score` is what a Binding is made with."""
    if problem := obstacle(ritual, sorcerer, demon):
        raise RuleError(problem)
    heart = sorcerer.score("humanity")
    match ritual:
        case "contact" | "contain":
            ours, theirs = sorcerer.bare("lore"), demon.bare("power")
        case "summon":
            ours, theirs = sorcerer.bare("will").plus(-heart, "Humanity"), demon.bare("power")
        case "bind":
            if score not in BINDING_SCORES:
                raise RuleError("A Binding is made with Stamina, Will or Lore.")
            ours, theirs = sorcerer.bare(score), demon.pool("will")
        case "punish":
            ours, theirs = sorcerer.bare("will"), demon.pool("stamina")
        case "banish":
            ours = sorcerer.bare("will").plus(heart, "Humanity")
            theirs = demon.pool("power").plus(demon.score("will"), "Will")
    ours = paced(sorcerer, ours, pace)
    if ritual in ("punish", "banish") and demon.binding:
        ours = ours.plus(-abs(demon.binding.strength), "the Binding", secret=True)
    return ours, theirs


def paced(sorcerer: Character, base: Pool, pace: Pace) -> Pool:
    if pace == "snap":
        base = Pool(base.owner, (Entry(1, "a snap ritual"),), base.player)
    tags = ("ritual", "attacked") if pace == "snap" else ("ritual",)
    return sorcerer.hinder(base, tags).plus(int(pace == "careful"), "taking every care")


def try_again(ritual: Ritual, sorcerer: Character, *, stimulants: bool = False) -> None:
    """Each further try at a Contact or a Summons wears the sorcerer down for the day."""
    worn: tuple[Score, ...] = ("lore", "stamina") if ritual == "contact" else ("stamina",)
    sorcerer.modifiers += [Modifier(score, -1, "trying again", days=1) for score in worn]
    if stimulants:
        sorcerer.modifiers.append(Modifier("stamina", 1, "stimulants", days=1))


def collapse(sorcerer: Character, hits: int = 0) -> Literal["catatonic", "fainted"] | None:
    """Whether the tries have been too many. Hallucinogens keep Lore up."""
    if sorcerer.score("lore") + hits <= 0:
        return "catatonic"
    return "fainted" if sorcerer.score("stamina") <= 0 else None


def contact(demon: Demon, roll: Roll) -> None:
    if roll.won:
        demon.contacted = True
        demon.contact_minutes += 60 * roll.victories


def come_down(sorcerer: Character, hits: int, dice: Dice) -> Roll:
    """The cost of the hallucinogens, whether or not the Contact worked."""
    roll = contest(sorcerer.bare("will"), Pool.of(hits, "the drug"), dice)
    if roll.margin <= -RUINOUS_TRIP:
        sorcerer.will = max(sorcerer.will - 1, 1)
    elif not roll.won:
        sorcerer.modifiers.append(Modifier("will", -1, "a bad trip", DRUGGED_DAYS))
    return roll


def sacrifice(sorcerer: Character, victim: Character, demon: Demon, dice: Dice) -> Roll:
    """Kill the victim, whose Stamina the caller adds to one Summons, and answer for it."""
    victim.dead = True
    return humanity.check(sorcerer, dice, demon, sacrifice=victim.humanity or 1)


def summon(sorcerer: Character, demon: Demon, roll: Roll, dice: Dice) -> Roll | None:
    """Return the Humanity check, if the demon came."""
    if not roll.won:
        return None
    demon.outside, demon.contact_minutes = False, 0
    return humanity.check(sorcerer, dice, demon)


def bind(sorcerer: Character, demon: Demon, roll: Roll, dice: Dice, score: Score = "will") -> Roll:
    """It always binds: the roll only sets the secret strength. Return the Humanity check."""
    demon.binding = Binding(sorcerer.key, roll.margin, score)
    if demon.entry.type == "parasite":
        demon.host = sorcerer.name
    return humanity.check(sorcerer, dice, demon)


def behind_the_screen(pool: Pool) -> Pool:
    """A Binding roll is the GM's secret, dice and all."""
    return pool.plus(0, "the Binding", secret=True)


def most_punishment(sorcerer: Character, demon: Demon) -> int:
    """The Power that a master may strip from their own demon, with no roll."""
    return max(min(sorcerer.score("will"), demon.power - 1), 0)


def punish_own(sorcerer: Character, demon: Demon, power: int) -> None:
    most = most_punishment(sorcerer, demon)
    if not demon.serves(sorcerer) or not 1 <= power <= most:
        raise RuleError(f"Only its master can do that, and by no more than {most} Power.")
    demon.punished += power


def punish(demon: Demon, roll: Roll) -> None:
    if roll.won:
        demon.punished += min(roll.victories, demon.power)


def recover_from_punishment(demon: Demon, dice: Dice) -> Roll:
    roll = contest(demon.pool("stamina"), Pool.of(demon.punished, "the Punishment"), dice)
    if roll.won:
        demon.punished = max(demon.punished - roll.victories, 0)
    return roll


def banish(demon: Demon, roll: Roll) -> None:
    if roll.won:
        demon.send_outside()


def concentrate(sorcerer: Character, dice: Dice) -> list[Roll]:
    """Prepare a Contain: Lore against one's own Stamina, up to the first failure."""
    rolls: list[Roll] = []
    own_stamina = Pool.of(sorcerer.score("stamina"), "Stamina")
    while len(rolls) < MOST_DICE and (not rolls or rolls[-1].won):
        rolls.append(contest(sorcerer.pool("lore", ("ritual",)), own_stamina, dice))
    return rolls


def draw_contain(pool: Pool, concentration: list[Roll], meant_for: str | None = None) -> Contain:
    """Each roll won while concentrating adds a die."""
    return Contain(pool.plus(sum(roll.won for roll in concentration), "concentration"), meant_for)


def challenge(contain: Contain, demon: Demon, dice: Dice, maker: Character | None = None) -> Roll:
    """A demon tests a Contain, which is only now rolled. If `maker` Bound it, that counts."""
    if not contain.fits(demon):
        raise RuleError(f"That Contain was not drawn for {demon.name}.")
    ours, theirs = contain.pool, demon.pool("power")
    if maker:
        ours, theirs = with_binding(ours, theirs, maker, demon)
    roll = contest(ours, theirs, dice)
    demon.contained = roll.won
    contain.holding = demon.key if roll.won else None
    return roll
