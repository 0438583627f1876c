"""What a demon is like: its temperament, its tastes and its branch's outlook, all from YAML."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal
from zlib import crc32

from msgspec import Struct

from rules.sorcerer import book
from rules.sorcerer.demon import Demon
from rules.sorcerer.rebellion import Stage
from rules.tables import read_table
from runner.story.diagnostics import Mistake, suggest
from runner.story.reader import Compiled, among, key

DATA = Path(__file__).parents[1] / "data"
TemperamentName = Literal["proud", "needy", "sly", "savage", "playful", "stoic"]
FightingStyle = Literal["professional", "brute", "coward", "fanatic", "killer"]
HAPPENINGS = ("fighting", "ducking", "gun", "death", "ritual", "cruelty", "mercy")
Moment = Literal[
    "demands", "fed", "fobbed_off", "thanked", "punished", "released", "likes", "dislikes", "talk",
    "silent", "volunteers", "lashes_out", "offers", "offer_taken", "offer_declined", "meddles",
    "indulged", "thwarted", "schemes", "feuds", "whines", "haggles", "promised", "promise_kept",
    "promise_broken", "balks", "gives_in", "refuses", "misfires", "warns", "brat", "rebellious",
    "vengeful", "true_rebellion", "softens", "letter", "betrays", "breaks_free", "stays_bound",
    "pleads", "threatens", "fond", "bitter", "resents",
]  # fmt: skip
BLANK = re.compile(r"\{([^{}]*)\}")
BLANKS = ("demon", "hero", "rival", "need", "desire", "days", "when", "words")


def _with_known_blanks(text: str, reading: object) -> str:
    for blank in BLANK.findall(text):
        if blank.lower() not in BLANKS:
            raise Mistake(
                "bad-placeholder",
                f"{{{blank}}} is not a blank for a demon's line.",
                suggest(blank, BLANKS),
            )
    return " ".join(text.split())


Words = Annotated[str, Compiled(_with_known_blanks)]


class Line(Struct, frozen=True, kw_only=True):
    shorthand: ClassVar[str] = "text"
    text: Annotated[Words, key("The line.")]
    after: Annotated[Annotated[str, among("deed")] | None, key("A deed that it remembers.")] = None
    stage: Annotated[Stage | None, key("The only stage at which it fits.")] = None
    secret: Annotated[Words, key("What it really did, for the epilogue.")] = ""


class Meal(Struct, frozen=True, kw_only=True):
    say: Annotated[Words, key("The option as the player reads it.")]
    cost: Annotated[Literal["time", "blood", "money", "dignity"], key("What it costs the hero.")]
    text: Annotated[Words, key("The scene.")]


class Nature(Struct, frozen=True, kw_only=True):
    temperament: Annotated[TemperamentName | None, key("How it takes things.")] = None
    likes: Annotated[tuple[Annotated[str, among("taste")], ...], key("What pleases it.")] = ()
    taboos: Annotated[tuple[Annotated[str, among("taste")], ...], key("What offends it.")] = ()
    feeding: Annotated[tuple[Meal, ...], key("Ways to meet its Need.")] = ()
    lines: Annotated[dict[Moment, tuple[Line, ...]], key("Its lines, by moment.")] = {}


class Temperament(Struct, frozen=True, kw_only=True):
    feels: dict[str, float]
    urges: dict[str, float]
    cools: float
    flight: int
    bides: bool = False
    fights: FightingStyle


class Outlook(Struct, frozen=True, kw_only=True):
    craves: tuple[str, ...] = ()
    patience: int = 0
    cruel_tastes: bool = False
    resents: dict[str, str] = {}
    feels: dict[str, float] = {}
    betrays: bool = False
    misfires: int = 0


class Minds(Struct, frozen=True):
    deeds: dict[str, float]
    temperaments: dict[str, Temperament]
    outlooks: dict[str, Outlook]
    natures: dict[str, Nature]


_PLAIN, _NO_OUTLOOK = Nature(), Outlook()


@cache
def minds() -> Minds:
    return read_table(DATA / "minds.yaml", Minds)


@cache
def _book_keys() -> dict[tuple[str, str], str]:
    return {(entry.name, entry.about): key for key, entry in book.demons().items()}


def book_key(demon: Demon) -> str | None:
    """Which of the twelve it is, whatever this story calls it."""
    return _book_keys().get((demon.entry.name, demon.entry.about))


def written_for(game: Any, demon: Demon) -> Nature:
    """What this adventure's author says of it: under its name in the cast, or else its kind's."""
    top = game.story.adventure.header
    if not top or not top.minds:
        return _PLAIN
    kind = top.cast[demon.key].demon if demon.key in top.cast else demon.key
    found: Nature = top.minds.get(demon.key) or top.minds.get(kind, _PLAIN)
    return found


def tastes(game: Any, demon: Demon) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Its likes and its taboos."""
    own, usual = written_for(game, demon), minds().natures.get(book_key(demon) or "", _PLAIN)
    return own.likes or usual.likes, own.taboos or usual.taboos


def temperament_name(game: Any, demon: Demon) -> str:
    """What it brought with it, or the author's word, or the book's, or one that its name picks."""
    brought: str = game.progress.world.mind(demon).temperament
    if brought in minds().temperaments:
        return brought
    usual = minds().natures.get(book_key(demon) or "", _PLAIN)
    if stated := written_for(game, demon).temperament or usual.temperament:
        return stated
    names = list(minds().temperaments)
    return names[crc32(demon.entry.name.encode()) % len(names)]


def temperament(game: Any, demon: Demon) -> Temperament:
    return minds().temperaments[temperament_name(game, demon)]


def outlook(demon: Demon) -> Outlook:
    return minds().outlooks.get(demon.entry.branch or "", _NO_OUTLOOK)
