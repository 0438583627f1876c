"""A run of words with its vectors: the form in which lines and examples are compared."""

from collections.abc import Sequence

import numpy as np

from runner.judge.lexicon import english
from runner.judge.model import SentenceModel
from runner.judge.parsing import Clause, Word
from runner.judge.vectors import Array, unit


class Passage:
    def __init__(self, words: Sequence[Word], model: SentenceModel | None) -> None:
        self.words = words
        self.weights: Array = np.array([_weight(word) for word in words], dtype=np.float32)
        self.plain = english().vectors([word.entry.row for word in words])
        self.bag = unit(self.weights @ self.plain)
        self.verbs = unit(self.weights * [word.acts for word in words] @ self.plain)
        # Without the model a word means the same everywhere, and a passage is the sum of its words.
        self.meaning, self.in_context = self.bag, self.plain
        if model:
            self.meaning, self.in_context = model.embed(tuple(word.shown for word in words))


def words_of(clauses: Sequence[Clause]) -> list[Word]:
    return [word for clause in clauses for word in clause.words]


def _weight(word: Word) -> float:
    return 0.3 + word.entry.rarity if word.is_content else 0.0
