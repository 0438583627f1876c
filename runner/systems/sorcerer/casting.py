"""Sheets for the hero and the cast, from the adventure or from a kept character."""

import msgspec
from msgspec import Struct

from rules.dice import RuleError
from rules.sorcerer import book
from rules.sorcerer.book import Armour
from rules.sorcerer.contest import MOST_DICE
from rules.sorcerer.demon import Binding, Demon
from rules.sorcerer.sheet import Character, Sorcerer
from runner.engine.activity import Keepsake
from runner.engine.game import Game
from runner.systems.sorcerer.demons.opinion import Mind
from runner.systems.sorcerer.header import ReadyMade, bundled_heroes, header
from runner.systems.sorcerer.state import HERO, State, entries

ORDINARY_WILL = 2
_NAMESAKE = "_own"  # added to the key of a demon of the hero's that the story also casts


class Party(Struct):
    """A sorcerer with their demons, and those demons' opinions."""

    hero: Sorcerer
    demons: list[Demon]
    minds: dict[str, Mind] = {}

    @classmethod
    def kept(cls, keepsake: Keepsake) -> "Party":
        """A file can be edited, so what is in it is checked like any other input."""
        try:
            party = msgspec.convert(keepsake.sheet, cls)
        except msgspec.ValidationError as error:
            raise RuleError(f"the sheet is damaged ({error}).") from None
        hero = party.hero
        if hero.key != HERO or not all(demon.serves(hero) for demon in party.demons):
            raise RuleError("the sheet is damaged (it is not a sorcerer and their demons).")
        for score in ("stamina", "will", "lore", "cover", "humanity"):
            least = 0 if score == "humanity" else 1
            if not least <= hero.base(score) <= MOST_DICE:
                wrong = f"{score.title()} is {hero.base(score)}"
                raise RuleError(f"{wrong}, and must be {least} to {MOST_DICE}.")
        if hero.lasting < 0:
            raise RuleError("wounds cannot be below 0.")
        return party

    def about(self) -> str:
        demons = ", ".join(demon.name for demon in self.demons) or "no demon"
        job = f", {self.hero.cover_name}" if self.hero.cover_name else ""
        return f"{self.hero.name}{job} (Humanity {self.hero.humanity}; {demons})"


def ready_mades(game: Game) -> dict[str, ReadyMade]:
    own = header(game).heroes
    return own | {key: hero for key, hero in bundled_heroes().items() if key not in own}


def ready_party(game: Game, name: str) -> Party:
    made = ready_mades(game)[name]
    prices = book.choices().prices | header(game).prices
    hero = Sorcerer(
        key=HERO,
        name=made.name,
        pronoun=made.pronoun,
        stamina=made.stamina,
        will=made.will,
        lore=made.lore,
        cover=made.cover,
        humanity=made.humanity,
        price=prices[made.price] if made.price else None,
        branch=made.branch,
        cover_name=made.job,
        stamina_from=made.stamina_from,
        will_from=made.will_from,
        kicker=made.kicker,
    )
    demons = []
    for key, bound in made.demons.items():
        demon = Demon.from_entry(key, entries(game)[key])
        demon.need, demon.days_unfed = bound.need or demon.need, bound.days_unfed
        demon.binding = Binding(HERO, bound.binding)
        arrive(demon, hero.name if demon.entry.type == "parasite" else bound.host)
        demons.append(demon)
    return Party(hero, demons)


def arrive(demon: Demon, host: str = "") -> None:
    demon.outside, demon.contacted = False, True
    if host and demon.hostless:
        demon.host, demon.host_will = host, ORDINARY_WILL


def seat(game: Game, now: State, party: Party) -> None:
    """Make this party the hero's, in place of any that was there."""
    cast = header(game).cast
    now.hero, now.minds = party.hero, {}
    now.demons = {key: demon for key, demon in now.demons.items() if key in cast}
    for demon in party.demons:
        mind = party.minds.get(demon.key, Mind())
        demon.key = demon.key.removesuffix(_NAMESAKE)  # from an earlier story
        while demon.key in cast or demon.key in now.demons:
            demon.key += _NAMESAKE
        now.demons[demon.key], now.minds[demon.key] = demon, mind
    now.understood = [demon.key for demon in party.demons]
    now.first_demon = next(iter(now.understood), next(iter(book.demons())))


def armour(game: Game, name: str) -> Armour:
    return (book.arms().armour | header(game).armour)[name]


def fill_cast(game: Game, now: State) -> None:
    """Give each cast member a sheet."""
    for key, member in header(game).cast.items():
        if member.demon and key not in now.demons:
            demon = now.demons[key] = Demon.from_entry(key, entries(game)[member.demon])
            demon.name = member.name or demon.name
            if member.pronoun != "they":  # the default, which leaves a demon its own
                demon.pronoun = member.pronoun
            demon.armour = armour(game, member.armour) if member.armour else None
            if not member.outside:
                master = header(game).cast.get(member.master or "")
                arrive(demon, member.host or (master.name if master else ""))
                demon.binding = Binding(member.master, member.binding) if member.master else None
        elif not member.demon:
            usual = 0 if member.victim == "animal" else max(member.stamina, member.will)
            # What has happened to them stays, but the author may have edited who they are.
            now.people[key] = msgspec.structs.replace(
                now.people.get(key) or Character(key=key, name="", stamina=0, will=0),
                name=member.name,
                pronoun=member.pronoun,
                stamina=member.stamina,
                will=member.will,
                lore=member.lore,
                cover=member.cover,
                humanity=member.humanity or usual,
                sorcerer=member.sorcerer,
                armour=armour(game, member.armour) if member.armour else None,
            )
