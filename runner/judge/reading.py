"""The fitted heads applied to one line, each in its turn, since the later use the earlier."""

from functools import cached_property
from itertools import groupby

import numpy as np

from runner.engine.ruling import Offer
from runner.judge.fitness import angle_evidence, approach_evidence
from runner.judge.heads import Evidence, Heads
from runner.judge.line import Line
from runner.judge.manner import manner_evidence
from runner.judge.parsing import Word
from runner.judge.passage import words_of
from runner.judge.style import VECTOR_SCALE, setting, style
from runner.judge.vectors import Array

# What a line's wording alone suggests. A ploy is a clever idea or a tactic; plain has no angle.
STYLES = ("quip", "generic", "look", "cheat", "plain", "ploy", "plot", "stupid", "obstructive")
MANNERS = ("quip", "generic", "look", "cheat")


class Reading:
    """Lazy, so that fitting can take one head's evidence before the later heads exist."""

    def __init__(self, line: Line, offer: Offer, heads: Heads) -> None:
        self.line, self.offer, self._heads = line, offer, heads

    @cached_property
    def line_style(self) -> Evidence:
        return style(self.line.clauses, self.line.whole)

    @cached_property
    def clause_styles(self) -> list[Evidence]:
        pairs = zip(self.line.clauses, self.line.parts, strict=True)
        return [style([clause], part) for clause, part in pairs]

    @cached_property
    def intent_evidence(self) -> Evidence:
        deed = self.line.without_refused(self.line.whole)
        vector = np.concatenate([deed.meaning, deed.bag]) * VECTOR_SCALE
        named = {name: value for name, value in self.line_style.named.items() if "class " in name}
        return Evidence(named, vector)

    @cached_property
    def angle_evidence(self) -> list[Evidence]:
        line = self.line
        in_use = np.zeros(len(line.words), dtype=np.float32)
        content = np.flatnonzero(line.whole.weights)
        in_use[content] = self._heads["in use"].scores([setting(line, at) for at in content])
        return [
            angle_evidence(line, self.offer, row, in_use, self._spoken, self._styles)
            for row in line.study.angles
        ]

    @cached_property
    def speeches(self) -> list[list[Word]]:
        """Each stretch that is in quote marks, or else that reads as speech."""
        clauses = self.line.clauses
        is_speech = [clause.quoted for clause in clauses]
        if not any(is_speech):
            is_speech = list(self._spoken >= min(0, self._spoken.max()))
        stretches = groupby(zip(is_speech, clauses, strict=True), key=lambda pair: pair[0])
        return [words_of([clause for _, clause in run]) for speech, run in stretches if speech]

    @cached_property
    def approach_evidence(self) -> list[Evidence]:
        intent = self._heads["intent"].outputs([self.intent_evidence])[0]
        return approach_evidence(self.line, self.offer, intent, self.angles)

    @cached_property
    def manner_evidence(self) -> Evidence:
        return manner_evidence(self.line, self._spoken, self._styles, self.angles, self.approaches)

    @cached_property
    def angles(self) -> Array:
        return self._heads["angle"].chances(self.angle_evidence)

    @cached_property
    def approaches(self) -> Array:
        return self._heads["approach"].chances(self.approach_evidence)

    @cached_property
    def manners(self) -> dict[str, float]:
        cases = [self.manner_evidence]
        return {name: float(self._heads[name].chances(cases)[0]) for name in MANNERS}

    @cached_property
    def _spoken(self) -> Array:
        return self._heads["spoken"].scores(self.clause_styles)

    @cached_property
    def _styles(self) -> dict[str, float]:
        cases = [self.line_style]
        return {name: float(self._heads[f"{name} style"].scores(cases)[0]) for name in STYLES}
