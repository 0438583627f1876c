"""Looks things up in a game's rules pages, which are the Markdown in its `reference` folder.

The folder's README.md lists the pages. A page is a `# title` followed by `## sections`.
"""

import re
import sys
from collections import Counter
from functools import cache
from math import log
from pathlib import Path

import snowballstemmer  # type: ignore[import-untyped]
from msgspec import Struct
from rapidfuzz import process
from rapidfuzz.distance import OSA

RULING = "**Ruling.** "
RULINGS = "rulings"
MOST_FOUND = 3
MOST_WORDS = 12
HEADING_WEIGHT = 3
_HOME = Path(__file__).parent
_LINK = re.compile(r"\[([^]]+)\]\([^)]+\)")
_PAGE_LINK = re.compile(r"^- \[(\w+)\]\(\1\.md\)", re.MULTILINE)
_FILLER = re.compile(
    r"a|an|and|are|at|can|do|does|for|how|i|if|in|is|it|me|my|of|on|or|s|the|to|what|when|with"
)
_STEMMER = snowballstemmer.stemmer("english")


class Section(Struct, frozen=True):
    topic: str
    heading: str
    body: str

    @property
    def text(self) -> str:
        return f"## {self.heading}\n\n{self.body}\n"


def look_up(game: str, query: str) -> str:
    """Markdown for a topic, a heading or a search. The query itself is never part of it."""
    if game not in games():
        return "There are no rules pages for this game.\n"
    if not query.strip():
        return _LINK.sub(r"\1", _read(game, "README"))
    terms = [_respelt(word, game) for word in _words(query)[:MOST_WORDS]]
    for topic in topics(game):
        if terms == _terms(topic):
            return rulings(game) if topic == RULINGS else _read(game, topic)
    if found := _by_heading(game, terms) or _by_search(game, terms):
        return "\n".join(f"{section.text}\n*Topic: {section.topic}*\n" for section in found)
    return f"Nothing found. The topics are: {', '.join(topics(game))}.\n"


@cache
def games() -> list[str]:
    return sorted(index.parents[1].name for index in _HOME.glob("*/reference/README.md"))


def topics(game: str) -> list[str]:
    return [*_pages(game), RULINGS]


@cache
def sections(game: str) -> list[Section]:
    found = []
    for topic in _pages(game):
        for part in _read(game, topic).split("\n## ")[1:]:
            heading, _, body = part.partition("\n")
            found.append(Section(topic, heading, body.strip()))
    return found


def rulings(game: str) -> str:
    """Every paragraph that is marked as a ruling, under its page's and its section's names."""
    parts = [
        f"# {game.title()}: rulings",
        "Where the book is silent, unclear or at odds with itself, Tallow rules as below.\n"
        "`tallow rules TOPIC` shows each ruling beside the rule that it settles.",
    ]
    for topic in _pages(game):
        headings = [f"## {topic.title()}"]
        for section in (each for each in sections(game) if each.topic == topic):
            paragraphs = section.body.split("\n\n")
            if marked := [p.removeprefix(RULING) for p in paragraphs if p.startswith(RULING)]:
                parts += [*headings, f"### {section.heading}", *marked]
                headings = []
    credit = _read(game, "README").strip().split("\n\n")[-1]
    return "\n\n".join([*parts, "---", credit]) + "\n"


def _pages(game: str) -> list[str]:
    return _PAGE_LINK.findall(_read(game, "README"))


@cache
def _read(game: str, page: str) -> str:
    return (_HOME / game / "reference" / f"{page}.md").read_text(encoding="utf-8")


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.lower()) if not _FILLER.fullmatch(word)]


@cache
def _stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))


def _terms(text: str) -> list[str]:
    return [_stem(word) for word in _words(text)]


@cache
def _spellings(game: str) -> list[str]:
    """Every word in the pages. Names come first, to win a tie between two corrections."""
    names = [*topics(game), *(section.heading for section in sections(game))]
    return list(dict.fromkeys(_words(" ".join(names + [s.body for s in sections(game)]))))


def _respelt(word: str, game: str) -> str:
    """The stem of the word, or of the nearest word that the pages use."""
    if any(_stem(word) in counts for counts in _counts(game)):
        return _stem(word)
    slips = 0 if len(word) < 4 else 1 if len(word) < 8 else 2
    near = process.extractOne(word, _spellings(game), scorer=OSA.distance, score_cutoff=slips)
    return _stem(near[0] if near else word)


def _by_heading(game: str, terms: list[str]) -> list[Section]:
    if not terms:
        return []
    named = [s for s in sections(game) if set(terms) <= set(_terms(s.heading))]
    exact = [section for section in named if terms == _terms(section.heading)]
    return (exact or named)[:MOST_FOUND]


@cache
def _counts(game: str) -> list[Counter[str]]:
    return [Counter(_terms(s.body) + _terms(s.heading) * HEADING_WEIGHT) for s in sections(game)]


def _by_search(game: str, terms: list[str]) -> list[Section]:
    """Rare words count for more, and repeating a word counts for less each time."""
    counts = _counts(game)
    scores = [0.0] * len(counts)
    for term in dict.fromkeys(terms):
        holders = [index for index, count in enumerate(counts) if term in count]
        for index in holders:
            times = counts[index][term]
            scores[index] += log(1 + len(counts) / len(holders)) * times / (times + 1)
    best = sorted(range(len(scores)), key=lambda index: -scores[index])[:MOST_FOUND]
    return [sections(game)[index] for index in best if scores[index] > max(scores) / 2]


if __name__ == "__main__":
    print(look_up("".join(sys.argv[1:2]), " ".join(sys.argv[2:])), end="")
