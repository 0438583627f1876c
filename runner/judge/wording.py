"""What the first rank of fitted heads makes of a line's wording, whatever the scene."""

from functools import cached_property, lru_cache
from itertools import groupby

import numpy as np

from runner.judge.heads import Evidence, Head, Heads
from runner.judge.intent import Intents
from runner.judge.line import WHOLE, Line
from runner.judge.parsing import Word
from runner.judge.passage import Passage, words_of
from runner.judge.style import method, setting, style
from runner.judge.vectors import Array

# A ploy is a clever idea or a tactic; a plain line uses no angle.
STYLES = ("quip", "generic", "look", "cheat", "plain", "ploy", "plot", "stupid", "obstructive")


class Wording:
    """Lazy, so that fitting can take one head's evidence before the later heads exist."""

    def __init__(self, line: Line, heads: Heads) -> None:
        self.line, self._heads = line, heads

    @cached_property
    def line_evidence(self) -> Evidence:
        return style(self.line.clauses, self.line.whole)

    @cached_property
    def clause_evidence(self) -> list[Evidence]:
        pairs = zip(self.line.clauses, self.line.parts, strict=True)
        return [style([clause], part) for clause, part in pairs]

    @cached_property
    def method_evidence(self) -> Evidence:
        return method(self.line.nameless[WHOLE])

    @cached_property
    def styles(self) -> dict[str, float]:
        """The log odds that the line is of each style."""
        cases = [self.line_evidence]
        return {name: float(self._heads[f"{name} style"].scores(cases)[0]) for name in STYLES}

    @cached_property
    def spoken(self) -> Array:
        """For each clause, the log odds that it is the speech of a quip."""
        return self._heads["spoken"].scores(self.clause_evidence)

    @cached_property
    def speech(self) -> list[Word]:
        """The longest stretch that is in quote marks, or else that reads as speech."""
        clauses = self.line.clauses
        is_speech = [clause.quoted for clause in clauses]
        if not any(is_speech):
            is_speech = list(self.spoken >= min(0, self.spoken.max()))
        stretches = groupby(zip(is_speech, clauses, strict=True), key=lambda pair: pair[0])
        return max(
            (words_of([each for _, each in run]) for said, run in stretches if said), key=len
        )

    @cached_property
    def deeds(self) -> Array:
        """For each clause, the chance that it is about the hero's doings and not the scenery."""
        return self._heads["deed"].chances(self.clause_evidence)

    @cached_property
    def in_use(self) -> Array:
        """For each word, the log odds that the hero does something with it."""
        scores = np.zeros(len(self.line.words), dtype=np.float32)
        content = np.flatnonzero(self.line.whole.weights).tolist()
        scores[content] = self._heads["in use"].scores([setting(self.line, at) for at in content])
        return scores

    @cached_property
    def intents(self) -> Intents:
        return Intents(self.line, self._heads["intent"])

    @cached_property
    def agreement(self) -> Array:
        """How far each candidate (rows) and each view of the line (columns) share a method."""
        line, head = self.line, self._heads["method"]
        clauses = [method(part) for part in line.nameless[1:]]
        taken = head.shares([self.method_evidence, *clauses])
        offered = [self.methods_of(row) for row in range(len(line.study.candidates))]
        agreement: Array = np.sqrt(offered) @ np.sqrt(taken).T
        return agreement

    def methods_of(self, row: int) -> Array:
        """The chance that a candidate goes by each method: force, flight, lies and so on."""
        passages = self.line.study.candidates[row].nameless
        shares: Array = np.mean(
            [_methods(each, self._heads["method"]) for each in passages], axis=0
        )
        return shares


@lru_cache(maxsize=512)
def _methods(passage: Passage, head: Head) -> Array:
    shares: Array = head.shares([method(passage)])[0]
    return shares
