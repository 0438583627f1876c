"""A typed line and what the prompt offers, to a ruling."""

import re
from collections.abc import Sequence
from pathlib import Path

from runner.engine.ruling import Award, Offer, Ruling

FILLER = {
    "i",
    "a",
    "an",
    "the",
    "to",
    "him",
    "her",
    "it",
    "his",
    "my",
    "and",
    "of",
    "in",
    "on",
    "at",
    "with",
    "into",
    "for",
    "them",
    "up",
}


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[a-z]+", text.lower()) if word not in FILLER}


def _overlap(line: set[str], texts: Sequence[str]) -> float:
    return max(len(line & _stems(text)) / max(len(_stems(text)), 1) for text in texts)


class Judge:
    def __init__(self, model_folder: Path | None = None) -> None:
        self.trouble: str | None = None

    def rule(self, line: str, offer: Offer, said: Sequence[str] = ()) -> Ruling:
        words = _stems(line)
        fits = {a.key: _overlap(words, (a.label, *a.examples)) for a in offer.approaches}
        approach = offer.picked or max(fits, key=lambda key: fits[key], default=None)
        sure = offer.picked is not None or max(fits.values(), default=0) >= 0.5
        used = [a for a in offer.angles if _overlap(words, (a.about, *a.examples)) > 0.6]
        if not words:
            return Ruling("unclear", offer.picked, offer.picked is not None)
        if not used and not sure and re.match(r"\s*(i )?(look|examine|what)\b", line.lower()):
            return Ruling("look")
        if not offer.scored:
            return Ruling("move", approach, sure)
        if line in said:
            return Ruling("move", approach, sure, notes=("You have used that line before.",))
        if len(used) >= 3:
            return Ruling("crammed", approach, sure)
        awards = {a.kind: Award(a.kind, a.key, a.about) for a in used if not a.spent}
        extra = []
        if re.search(r'["“].{8,}["”]', line):
            extra.append(Award("quip", why="You said something in character."))
        elif len(words) == 1 and sure and not used:
            extra.append(Award("generic", why="You named the move without saying how."))
        if not offer.picked and (implied := [a.approach for a in used if a.approach]):
            approach, sure = implied[0], True
        return Ruling("move", approach, sure, (*awards.values(), *extra))
