"""The English that the judge knows without its model: spellings, word classes and meanings."""

from collections.abc import Collection
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import snowballstemmer  # type: ignore[import-untyped]
from rapidfuzz import process
from rapidfuzz.distance import OSA

from runner.judge.grammar import FUNCTION_WORDS
from runner.judge.vectors import Array, unit, unpacked

LEXICON_FILE = Path(__file__).parent / "data" / "lexicon.npz"
COMMON = 9000  # how far down the list a misspelling is looked for
UNKNOWN = -1  # the row of a word that is not listed
ENDINGS = {"ng": "G", "ed": "D", "ly": "R"}


class Entry(NamedTuple):
    stem: str
    tag: str  # a function word itself; or Noun, Proper, Verb, -inG, -eD, Z for -s, adJ, adveRb, ?
    can_be_verb: bool
    row: int
    rarity: float  # 0 for the commonest words, to 1


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(word))


class Lexicon:
    def __init__(self) -> None:
        with np.load(LEXICON_FILE) as stored:
            words = unpacked(stored["words"])  # commonest first
            stems = unpacked(stored["stems"])
            self._tags = dict(zip(words, unpacked(stored["tags"]), strict=True))
            self._bases = dict(pair.split() for pair in unpacked(stored["irregulars"]))
            self._verbs = stored["verbs"]
            self._vectors = stored["vectors"]
        self._rows = {each: row for row, each in enumerate(stems)}
        self._common = words[:COMMON]

    def look_up(self, word: str) -> Entry:
        root = stem(self._bases.get(word, word))
        row = self._rows.get(root, UNKNOWN)
        if word in FUNCTION_WORDS:
            return Entry(root, word, False, row, 0.0)
        if row == UNKNOWN:
            return Entry(root, "?", False, row, 1.0)
        tag = self._tags.get(word) or ENDINGS.get(word[-2:], "N")
        rarity = float(np.log1p(row / 30) / np.log1p(len(self._rows) / 30))
        return Entry(root, tag, bool(self._verbs[row]), row, rarity)

    def vectors(self, rows: list[int]) -> Array:
        known = np.array(rows, dtype=int)[:, None] != UNKNOWN
        return unit(self._vectors[rows].astype(np.float32) * known)

    def knows(self, word: str) -> bool:
        listed = word in FUNCTION_WORDS or word in self._tags or word in self._bases
        return listed or (word.endswith(("s", "ed", "ing", "ly")) and stem(word) in self._rows)

    def mend(self, word: str, expected: Collection[str]) -> str:
        """The word that an unknown one was meant to be, preferring those of the scene."""
        slips = 1 if len(word) < 7 else 2
        for known, most in ((expected, slips), (self._common, 1)):
            near = process.extract(word, known, scorer=OSA.distance, score_cutoff=most, limit=8)
            # Swapped and dropped letters are likelier than wrong ones, and the first is seldom hit.
            ranked = [
                (distance, sorted(other) != sorted(word), len(other) <= len(word), at, other)
                for other, distance, at in near
                if other[0] == word[0] or sorted(other) == sorted(word)
            ]
            if ranked:
                return min(ranked)[-1]
        return word


@cache
def english() -> Lexicon:
    return Lexicon()
