"""A player's line, measured against every approach and angle on offer."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from runner.judge.model import SentenceModel
from runner.judge.parsing import Clause, Word
from runner.judge.passage import Passage, words_of
from runner.judge.study import Candidate, Study
from runner.judge.vectors import Array, unit

MOST_CLAUSES = 8  # each costs a run of the model, so a longer line has its clauses paired up
WHOLE = 0  # the first view is the whole line, less what it refuses; the rest are its clauses
UNRELATED = 0.25  # the likeness of two words picked at random


class Likeness(NamedTuple):
    """How alike each word of the offer (rows) and each word of the line (columns) are."""

    spelling: Array
    plain: Array
    in_context: Array


class Line:
    def __init__(self, clauses: list[Clause], study: Study, model: SentenceModel | None) -> None:
        self.study = study
        self.clauses = _at_most(clauses, MOST_CLAUSES)
        self.words = words_of(self.clauses)
        self.whole = Passage(self.words, model)
        self.parts = [Passage(clause.words, model) for clause in self.clauses]
        sizes = [len(clause.words) for clause in self.clauses]
        self.clause_of = np.repeat(np.arange(len(sizes)), sizes)
        self.refused = np.array([word.refused for word in self.words], dtype=bool)
        self.likeness = self._compare_words()
        self.keys = np.array([self._key_matches(each) for each in study.candidates])
        self._model = model
        self._scores: dict[bool, dict[str, Array]] = {}

    def _compare_words(self) -> Likeness:
        ours, theirs = self.words, self.study.words
        same = np.equal.outer(
            np.array([word.entry.stem for word in theirs], dtype=str),
            np.array([word.entry.stem for word in ours], dtype=str),
        )
        # A slip of the fingers can make another real word: "slat" for "salt".
        slips = process.cdist(
            [word.text for word in theirs], [word.text for word in ours], scorer=OSA.distance
        )
        rare = [len(w.text) > 3 and w.entry.rarity > 0.55 for w in ours] & ~same.any(axis=0)
        content = self.whole.weights > 0
        spelling = np.maximum(same, 0.6 * (slips == 1) * rare).astype(np.float32) * content
        plain = (self.study.plain @ self.whole.plain.T - UNRELATED) / (1 - UNRELATED)
        in_context = self.study.in_context @ self.whole.in_context.T
        return Likeness(spelling, np.maximum(plain, spelling) * content, in_context * content)

    def _key_matches(self, candidate: Candidate) -> Array:
        """How strongly each word of the line recalls what is particular to a candidate."""
        plain, in_context = (table[candidate.columns] for table in self.likeness[1:])
        matches: Array = ((plain + in_context) / 2 * candidate.keyness[:, None]).max(0, initial=0)
        return matches

    def repeats(self, row: int) -> bool:
        """Whether the line is one of a candidate's own texts, with or without an opening "I"."""
        passages = self.study.candidates[row].passages
        return any(_spelt(self.words) == _spelt(each.words) for each in passages)

    def quotes(self, row: int, clause: Clause) -> bool:
        """Whether one of a candidate's own texts holds the clause, word for word."""
        passages = self.study.candidates[row].passages
        return any(_spelt(clause.words) in _spelt(each.words) for each in passages)

    def views(self, with_refused: bool = False) -> Array:
        """For each view, which of the line's words it holds."""
        member = np.vstack(
            [np.ones(len(self.words)), self.clause_of == np.arange(len(self.clauses))[:, None]]
        )
        return np.asarray(member * (with_refused | ~self.refused), dtype=np.float32)

    def scores(self, with_refused: bool = False) -> dict[str, Array]:
        """For each way of comparing, a table of candidates (rows) against views (columns)."""
        with_refused = with_refused and bool(self.refused.any())
        if with_refused not in self._scores:
            self._scores[with_refused] = self._score(with_refused)
        return self._scores[with_refused]

    def _score(self, with_refused: bool) -> dict[str, Array]:
        views, study = self.views(with_refused), self.study
        passages = [self.whole, *self.parts]
        if not with_refused:
            passages = [self.without_refused(each) for each in passages]
        said = views.max(axis=1, keepdims=True)
        meanings = (np.array([each.meaning for each in passages]) * said).T
        bags = np.array([each.bag for each in passages]).T
        apart = unit(meanings.T - study.topic * said).T
        best = {
            name: (table[:, None, :] * views).max(axis=2, initial=0)
            for name, table in self.likeness._asdict().items()
        }
        verbs = np.array([each.verbs for each in passages]).T
        acting = views * [word.acts for word in self.words]
        acted = (self.likeness.plain[:, None, :] * acting).max(axis=2, initial=0)
        weights = views * self.whole.weights
        weights /= weights.sum(axis=1, keepdims=True) + 0.5
        rows: dict[str, list[Array]] = {}
        for candidate, centre in zip(study.candidates, study.centres, strict=True):
            columns = candidate.columns
            found = {
                "meaning": (candidate.meanings @ meanings).max(axis=0),
                "centre": centre @ meanings,
                "contrast": unit(candidate.meanings.mean(axis=0) - study.topic) @ apart,
                "bag": unit(candidate.bags.mean(axis=0)) @ bags,
            }
            found["verbs"] = candidate.verbs @ verbs
            found["verb"] = acted[columns][candidate.is_verb].max(axis=0, initial=0)
            for name, table in best.items():
                covered = candidate.shares @ table[columns]
                found[name] = (covered.max(axis=0) + covered.mean(axis=0)) / 2
            for name in ("plain", "in_context"):
                explained = getattr(self.likeness, name)[columns].max(axis=0, initial=0)
                found[f"explains {name}"] = weights @ explained
            for name, row in found.items():
                rows.setdefault(name, []).append(row)
        return {name: np.array(table) for name, table in rows.items()}

    @cached_property
    def nameless(self) -> list[Passage]:
        """Each view, with no names and nothing that it refuses."""
        views = []
        for passage in (self.whole, *self.parts):
            kept = self.study.names.replaced([word for word in passage.words if not word.refused])
            views.append(passage if kept == passage.words else Passage(kept, self._model))
        return views

    @cached_property
    def nearest(self) -> dict[str, Array]:
        """How like each nameless view (columns) the nearest text of each candidate (rows) is."""
        tables = {}
        for name in ("meaning", "bag", "verbs"):
            views = np.array([getattr(each, name) for each in self.nameless]).T
            texts = [[getattr(t, name) for t in each.nameless] for each in self.study.candidates]
            tables[name] = np.array([(np.array(each) @ views).max(axis=0) for each in texts])
        return tables

    def without_refused(self, passage: Passage) -> Passage:
        kept = [word for word in passage.words if not word.refused]
        return passage if len(kept) == len(passage.words) else Passage(kept, self._model)


def _spelt(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words).removeprefix("i ")


def _at_most(clauses: list[Clause], most: int) -> list[Clause]:
    """Join the shortest neighbours, keeping speech apart from deeds for as long as possible."""
    while len(clauses) > most:
        costs = [
            (first.quoted != second.quoted, len(first.words) + len(second.words))
            for first, second in pairwise(clauses)
        ]
        at = costs.index(min(costs))
        clauses[at : at + 2] = [Clause(words_of(clauses[at : at + 2]), clauses[at + 1].ending)]
    return clauses
