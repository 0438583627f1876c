"""Words that the player has used before earn nothing."""

import re
from collections.abc import Sequence

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from runner.engine.ruling import BLUNDERS, Ruling
from runner.judge.grammar import FUNCTION_WORDS
from runner.judge.parsing import Word, tokens

ALIKE = 88  # of 100: a typo or a short word tacked on, but not another object for the same verb
SHORTEST_QUIP = 10  # letters; shorter speech turns up inside other lines by chance
REMEMBERED = 50_000
PADDING = FUNCTION_WORDS | {"again", "more", "lol", "haha", "pal", "buddy", "mate", "say", "said"}
OLD_LINE = "You have used that line before, so it earns nothing."
OLD_QUIP = "You have said that before, so it earns no die as a quip."


class Memory:
    """Keeps the gist of each earlier line, as the same thousands are passed in every turn."""

    def __init__(self) -> None:
        self._gists: dict[str, str] = {}

    def discount(
        self, ruling: Ruling, line: str, speech: list[Word], said: Sequence[str]
    ) -> Ruling:
        """Take back what a repeat earned. What it costs, it costs every time."""
        earlier = self._recall(said)
        if process.extractOne(
            gist(line), earlier, scorer=fuzz.token_sort_ratio, score_cutoff=ALIKE
        ):
            costs = tuple(each for each in ruling.awards if each.kind in (*BLUNDERS, "generic"))
            return replace(ruling, awards=costs, maybe=None, notes=(*ruling.notes, OLD_LINE))
        others = tuple(each for each in ruling.awards if each.kind != "quip")
        if others != ruling.awards and _was_said(speech, earlier):
            return replace(ruling, awards=others, notes=(*ruling.notes, OLD_QUIP))
        return ruling

    def _recall(self, said: Sequence[str]) -> list[str]:
        if len(self._gists) > REMEMBERED:
            self._gists.clear()
        for line in set(said).difference(self._gists):
            self._gists[line] = gist(line)
        return [self._gists[line] for line in said]


def gist(text: str) -> str:
    """What is left of a line without its capitals, marks, numbers and small words."""
    words = [token.replace("'", "") for token in tokens(text) if token[0].isalpha()]
    kept = " ".join(word for word in words if word not in PADDING) or " ".join(words)
    return re.sub(r"(.)\1+", r"\1", kept)  # "nooo" is "no"


def _was_said(speech: list[Word], earlier: list[str]) -> bool:
    """The same joke with another deed is still the same joke."""
    ours = gist(" ".join(word.shown for word in speech))
    if len(ours) < SHORTEST_QUIP:
        return False
    roomy = [each for each in earlier if len(each) >= 0.8 * len(ours)]
    return bool(process.extractOne(ours, roomy, scorer=fuzz.partial_ratio, score_cutoff=ALIKE))
