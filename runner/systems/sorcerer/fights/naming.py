"""Foes' names in typed lines: whom a line aims at, and how the judge comes to know them."""

import re
from typing import TypeVar

from msgspec import structs

from rules.sorcerer.sheet import Character
from runner.engine.ruling import Offer, OfferedAngle, OfferedApproach

Offered = TypeVar("Offered", OfferedApproach, OfferedAngle)
MOST_NAMED = 3  # each name lengthens every list of examples
_IN_ANY_NAME = {"the", "with", "one", "who"}
_PRONOUN = re.compile(r"\b(him|his)\b")


def named_in(line: str, foes: list[Character]) -> Character | None:
    """The first foe with a word of their own name, and nobody else's, in the line."""
    for foe in foes:
        shared = _words(" ".join(other.name for other in foes if other is not foe))
        if (_words(foe.name) - shared - _IN_ANY_NAME) & _words(line):
            return foe
    return None


def _words(text: str) -> set[str]:
    return {word for word in re.findall(r"\w+", text.lower()) if len(word) > 2}


def with_names(offer: Offer, foes: list[Character]) -> Offer:
    """Examples say "him" where players say a name, which the judge would take for a stray word."""
    names = [foe.name for foe in foes[:MOST_NAMED]]
    # Naming a foe turns to them anyway, and that option would draw every line with the name in it.
    approaches = tuple(_named(each, names) for each in offer.approaches if each.key != "turn")
    angles = tuple(_named(each, names) for each in offer.angles)
    return structs.replace(offer, approaches=approaches, angles=angles)


def _named(offered: Offered, names: list[str]) -> Offered:
    more: list[str] = [
        example[: found.start()] + name + "'s" * (found[0] == "his") + example[found.end() :]
        for example in offered.examples
        if (found := _PRONOUN.search(example))
        for name in names
    ]
    return structs.replace(offered, examples=(*offered.examples, *more))
