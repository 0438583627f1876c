"""The deciding heads applied to one line, each in its turn, since the later use the earlier."""

from functools import cached_property

import numpy as np

from runner.engine.ruling import Offer
from runner.judge.angle_evidence import angle_evidence
from runner.judge.approach_evidence import approach_evidence
from runner.judge.heads import Evidence, Heads
from runner.judge.line import Line
from runner.judge.manner import manner_evidence
from runner.judge.vectors import Array, top
from runner.judge.wording import Wording

MANNERS = ("quip", "generic", "look", "cheat")


class Reading:
    """Lazy, as its wording is."""

    def __init__(self, line: Line, offer: Offer, heads: Heads) -> None:
        self.line, self.offer, self._heads = line, offer, heads
        self.wording = Wording(line, heads)

    @cached_property
    def angle_evidence(self) -> list[Evidence]:
        pairs = zip(self.offer.angles, self.line.study.angles, strict=True)
        return [angle_evidence(self.wording, angle, row) for angle, row in pairs]

    @cached_property
    def angles(self) -> Array:
        """The chance that the line uses each angle."""
        return self._heads["angle"].chances(self.angle_evidence)

    @cached_property
    def approach_evidence(self) -> list[Evidence]:
        if not self.offer.approaches:
            return []
        return approach_evidence(self.wording, self.offer, self.angles)

    @cached_property
    def approaches(self) -> Array:
        """The chance that the line takes each approach. What is left over is for none of them."""
        scores = self._heads["approach"].scores(self.approach_evidence)
        chances: Array = np.exp(scores - np.logaddexp.reduce(scores, initial=0))
        return chances

    @cached_property
    def manner_evidence(self) -> Evidence:
        return manner_evidence(self.wording, self.angles, self.approaches)

    @cached_property
    def manners(self) -> dict[str, float]:
        cases = [self.manner_evidence]
        return {name: float(self._heads[name].chances(cases)[0]) for name in MANNERS}

    @cached_property
    def sure_evidence(self) -> Evidence:
        chances = self.approaches
        best = int(chances.argmax())
        named = {
            "runner-up": top(np.delete(chances, best)),
            "share": chances[best] / (chances.sum() + 1e-6),
            "chance": chances[best],
            "lead": np.log((chances[best] + 0.01) / (top(np.delete(chances, best)) + 0.01)),
            "odds": self._heads["approach"].scores([self.approach_evidence[best]])[0],
            "menu": not self.offer.scored,
        }
        return Evidence({**self.manner_evidence.named, **named})

    @cached_property
    def sure(self) -> float:
        """The chance that the likeliest approach is the one meant; there must be one."""
        return float(self._heads["sure"].chances([self.sure_evidence])[0])
