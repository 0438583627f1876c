"""Sorcerer's keys at the top of an adventure, and on a scene."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from rules.sorcerer.book import Armour, Branch, DemonEntry, Name, Price, Pronoun, Rating, Weapon
from rules.sorcerer.contest import SIDES
from rules.sorcerer.rituals import Ritual
from rules.tables import read_table
from runner.story.diagnostics import Mistake
from runner.story.format import SceneName, When
from runner.story.prose import Condition, Effect, Label
from runner.story.reader import At, Compiled, Reading, among, key
from runner.systems.sorcerer.demons.nature import FightingStyle, Nature

DATA = Path(__file__).with_name("data")
Someone = Annotated[str, among("cast member")]
WeaponName = Annotated[str, among("weapon")]
Low = Annotated[int, Meta(ge=0, le=20, description="A score, in dice.")]
Strength = Annotated[int, Meta(ge=-20, le=20, description="Below zero, it favours the demon.")]


def sides_of(written: str) -> int:
    if (digits := written.lower().removeprefix("d")) not in map(str, SIDES):
        raise Mistake("out-of-range", f"'{written}' is not a die.", "Use one from d4 to d20.")
    return int(digits)


class CastMember(Struct, kw_only=True):
    name: Name = ""
    pronoun: Pronoun = "they"
    stamina: Rating = 2
    will: Rating = 2
    lore: Low = 0
    cover: Low = 2
    humanity: Low = 0
    sorcerer: Annotated[bool, key("Whether they can master pain.")] = False
    weapon: Annotated[WeaponName | None, key("What they fight with.")] = None
    armour: Annotated[Annotated[str, among("armour")] | None, key("What they wear.")] = None
    temperament: Annotated[FightingStyle | None, key("How they fight.")] = None
    one_hit: Annotated[bool, key("Any hit puts them out of a fight.")] = False
    weakness: Annotated[str, key("Playing on it is clever.")] = ""
    victim: Annotated[Literal["person", "animal"] | None, key("They can be sacrificed.")] = None
    demon: Annotated[Annotated[str, among("kind of demon")] | None, key("Which demon.")] = None
    master: Annotated[Someone | None, key("Who has Bound this demon.")] = None
    binding: Strength = 2
    outside: Annotated[bool, key("This demon has yet to be Summoned.")] = False
    host: Annotated[str, key("Who this possessor or parasite lives in.")] = ""
    at: At = ()

    def check(self, reading: Reading) -> None:
        written = reading.written(self.at)
        if not self.name and not self.demon:
            raise Mistake("missing-key", "This cast member has no name.", "Add 'name:'.")
        master = reading.data["cast"].get(self.master)
        if isinstance(master, dict) and "demon" in master:
            raise Mistake("wrong-type", "A demon cannot be a master.", "Name a sorcerer.")
        of_people = ("stamina", "will", "lore", "cover", "humanity", "sorcerer", "victim")
        for word in of_people if self.demon else ("master", "binding", "outside", "host"):
            if word in written:
                message = f"'{word}' is not for {'a demon' if self.demon else 'a person'}."
                fix = "A demon is named with 'demon:', and its scores are under 'demons'."
                reading.report((self.at, word), "wrong-shape", message, fix, at_key=True)


class BoundDemon(Struct, kw_only=True):
    need: Annotated[str, key("Its Need, if not the usual one.")] = ""
    binding: Strength = 1
    days_unfed: Annotated[int, Meta(ge=0, le=365, description="Days since it was fed.")] = 0
    host: Annotated[str, key("Who a possessor lives in.")] = "a willing stranger"


class ReadyMade(Struct, kw_only=True):
    name: Name
    pronoun: Pronoun = "they"
    stamina: Rating
    will: Rating
    lore: Rating
    cover: Rating
    humanity: Rating
    job: Annotated[str, key("Their Cover, in words.")] = ""
    branch: Annotated[Branch, key("Their branch of sorcery.")] = "black_wheel"
    price: Annotated[Annotated[str, among("Price")] | None, key("Their Price.")] = None
    stamina_from: Annotated[str, key("How they came by their Stamina.")] = ""
    will_from: Annotated[str, key("How they came by their Will.")] = ""
    kicker: Annotated[str, key("The trouble that they start in.")] = ""
    demons: Annotated[
        dict[Annotated[str, among("kind of demon")], BoundDemon], key("The demons they have Bound.")
    ] = {}


class HintQuestion(Struct, kw_only=True):
    ask: Annotated[Label, key("A question with a yes or no answer.")]
    answer: Annotated[Condition, key("True for yes.")]
    condition: When = field(name="if", default=None)
    do: Annotated[tuple[Effect, ...], key("Effects of learning the answer.")] = ()


class Header(Struct, kw_only=True):
    hero: Annotated[str, among("hero"), key("A ready-made hero, or 'any'.")] = "any"
    dice: Annotated[int, Compiled(lambda written, _: sides_of(written)), key("d4 to d20.")] = 10
    cast: Annotated[dict[str, CastMember], key("Everyone but the hero.")] = {}
    heroes: Annotated[dict[str, ReadyMade], key("Ready-made heroes of your own.")] = {}
    demons: Annotated[dict[str, DemonEntry], key("Demons of your own.")] = {}
    weapons: Annotated[dict[str, Weapon], key("Weapons of your own.")] = {}
    armour: Annotated[dict[str, Armour], key("Armour of your own.")] = {}
    prices: Annotated[dict[str, Price], key("Prices of your own.")] = {}
    minds: Annotated[dict[Annotated[str, among("demon")], Nature], key("Demons' characters.")] = {}
    questions: Annotated[dict[str, HintQuestion], key("What Hint can answer.")] = {}
    humanity_lost: Annotated[SceneName | None, key("The scene for Humanity 0.")] = None
    death: Annotated[SceneName | None, key("The scene for dying of wounds.")] = None


class Setting(Struct, kw_only=True):
    present: Annotated[tuple[Someone, ...], key("Cast who are here.")] = ()
    public: Annotated[bool, key("Ordinary people are watching.")] = False
    outdoors: Annotated[bool, key("It is not an enclosed space.")] = False
    hurried: Annotated[bool, key("There is time only for a snap ritual.")] = False
    forbid: Annotated[
        dict[Literal[Ritual, "rituals", "demons"], Label], key("What cannot be done here, and why.")
    ] = {}


_PLAIN_HEADER, _PLAIN_SETTING = Header(), Setting()


def header(game: Any) -> Header:
    found: Header = game.story.adventure.header or _PLAIN_HEADER
    return found


def setting(game: Any) -> Setting:
    found: Setting = game.scene.setting or _PLAIN_SETTING
    return found


@cache
def bundled_heroes() -> dict[str, ReadyMade]:
    return read_table(DATA / "heroes.yaml", dict[str, ReadyMade])
