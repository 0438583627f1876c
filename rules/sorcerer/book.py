"""The game's lists, read from the YAML in `data`. Adventures add entries of the same shapes."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.dice import RuleError
from rules.tables import read_table

Score = Literal["stamina", "will", "lore", "cover", "humanity", "power"]
Rating = Annotated[int, Meta(ge=1, le=20, description="A score, in dice.")]
Tags = Annotated[tuple[str, ...], Meta(description="The kinds of roll that it applies to.")]
Name = Annotated[str, Meta(description="What the player reads.")]
Pronoun = Annotated[Literal["he", "she", "they", "it"], Meta(description="For the narration.")]
Harm = Literal["blunt", "edged", "gun", "other"]
RowName = Literal[
    "fists", "edged", "handgun", "big_handgun", "rifle", "auto_rifle", "stunning", "lethal"
]
DemonType = Literal["passing", "possessor", "object", "parasite", "inconspicuous"]
Branch = Literal["black_wheel", "dark_lady", "sanzoku", "psycho_junkie"]
AbilityName = Literal[
    "armor", "big", "boost", "cloak", "command", "confuse", "cover", "daze", "hint", "hold", "hop",
    "link", "mark", "perception", "protection", "psychic_force", "shadow", "shapeshift", "spawn",
    "special_damage", "taint", "travel", "vitality", "warp",
]  # fmt: skip


class Penalty(Struct, frozen=True):
    """One column of a damage row."""

    per_victory: int = 0
    flat: int = 0
    power: bool = False


class Row(Struct, frozen=True):
    next_action: Penalty
    lasting: Penalty


class Weapon(Struct, frozen=True, kw_only=True):
    name: Name
    row: Annotated[RowName, Meta(description="Its row of the damage table.")]
    harm: Annotated[Harm, Meta(description="What armour has to stop.")] = "blunt"
    bonus: Annotated[int, Meta(ge=0, le=5, description="Dice added to attacks.")] = 0
    power: Annotated[int, Meta(ge=0, le=20, description="For the stunning and lethal rows.")] = 0
    ranged: Annotated[bool, Meta(description="Whether it reaches a distant foe.")] = False
    point_blank: Annotated[
        RowName | None, Meta(description="Its row when pressed against the target.")
    ] = None


class Armour(Struct, frozen=True):
    name: Name
    stops: Annotated[tuple[Harm, ...], Meta(description="The harm that it turns into Fists.")]


class Price(Struct, frozen=True):
    name: Name
    about: Annotated[str, Meta(description="When it costs a die, in words.")] = ""
    tags: Tags = ()
    unless: Annotated[
        tuple[str, ...], Meta(description="It applies to every roll without one of these tags.")
    ] = ()

    def applies(self, tags: tuple[str, ...]) -> bool:
        if self.unless:
            return set(self.unless).isdisjoint(tags)
        return not set(self.tags).isdisjoint(tags)


class Ability(Struct, frozen=True, kw_only=True):
    """How one demon has an ability."""

    about: Annotated[str, Meta(description="What it looks like for this demon.")] = ""
    tags: Annotated[
        tuple[str, ...] | None, Meta(description="Where it is offered, if not the usual places.")
    ] = None
    ranged: Annotated[bool, Meta(description="Whether it works at a distance.")] = False
    confers: Annotated[
        bool | None, Meta(description="Whether the master uses it. So for objects and parasites.")
    ] = None
    contested: Annotated[bool, Meta(description="It takes Will against a target's Will.")] = False
    score: Annotated[
        Literal["stamina", "will", "lore"], Meta(description="The score that a Boost raises.")
    ] = "stamina"
    doubles: Annotated[bool, Meta(description="A Boost at most doubles the score.")] = False
    lethal: Annotated[bool, Meta(description="Which row its Special Damage uses.")] = False
    unseen: Annotated[bool, Meta(description="Not while anyone with Lore 0 watches.")] = False
    returns: Annotated[bool, Meta(description="Its Travel only brings it back to hand.")] = False


class AbilityRule(Struct, frozen=True, kw_only=True):
    """What an ability is, whoever has it."""

    name: str
    standing: bool = False  # always on, and never tiring
    aids: bool = False  # adds Power to the master's roll; otherwise the demon rolls
    rolls: Score = "power"
    against: Score | None = None  # the target's score, where it needs a target
    tags: tuple[str, ...] = ()


class DemonEntry(Struct, frozen=True, kw_only=True):
    name: Name
    type: Annotated[DemonType, Meta(description="How it exists in the world.")]
    stamina: Rating
    will: Rating
    lore: Rating
    power: Rating
    abilities: Annotated[dict[AbilityName, Ability], Meta(description="What it can do.")]
    desire: Annotated[str, Meta(description="One word that it pushes events toward.")]
    need: Annotated[str, Meta(description="What it must have once a week.")]
    about: Annotated[str, Meta(description="What it looks like.")] = ""
    pronoun: Pronoun = "it"
    branch: Annotated[Branch | None, Meta(description="Its branch of sorcery.")] = None
    weapon: Annotated[str, Meta(description="The weapon that it is, or fights with.")] = "fists"


class Cover(Struct, frozen=True):
    name: str
    age: str
    score: Literal["will", "stamina"] = "will"


class Choices(Struct, frozen=True):
    """What a new sorcerer picks from."""

    spreads: tuple[tuple[int, int, int], ...]  # Stamina, Will, Lore
    stamina: dict[str, str]
    will: dict[str, str]
    branches: dict[Branch, str]
    covers: dict[str, Cover]
    needs: dict[str, str]
    prices: dict[str, Price]


class Arms(Struct, frozen=True):
    rows: dict[RowName, Row]
    weapons: dict[str, Weapon]
    armour: dict[str, Armour]


DATA = Path(__file__).with_name("data")


@cache
def choices() -> Choices:
    return read_table(DATA / "choices.yaml", Choices)


@cache
def arms() -> Arms:
    return read_table(DATA / "arms.yaml", Arms)


@cache
def abilities() -> dict[AbilityName, AbilityRule]:
    return read_table(DATA / "abilities.yaml", dict[AbilityName, AbilityRule])


@cache
def demons() -> dict[str, DemonEntry]:
    return read_table(DATA / "demons.yaml", dict[str, DemonEntry])


def require(key: str, among: Collection[str], what: str) -> None:
    if key not in among:
        raise RuleError(f"There is no {what} called '{key}'. Choose from: {', '.join(among)}.")
