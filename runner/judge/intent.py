"""What a text sets out to do, whatever it is done to.

One fitted head places lines, approaches and angles in the same small space, where "sock him one"
lies near "Attack Coyle" and far from "Face Coyle down".
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from runner.judge.heads import Evidence, Head
from runner.judge.line import Line
from runner.judge.passage import Passage
from runner.judge.vectors import Array, unit


def intent_evidence(passage: Passage) -> Evidence:
    acting = np.array([word.acts for word in passage.words], dtype=np.float32)
    doing = unit(acting @ passage.in_context)
    parts = [passage.meaning, passage.bag * 0.7, passage.verbs * 0.5, doing * 0.7]
    return Evidence({}, unit(np.concatenate(parts)))


class Intents:
    """A longer vector is a plainer intent."""

    def __init__(self, line: Line, head: Head) -> None:
        self.views = head.outputs([intent_evidence(each) for each in line.nameless])
        self.texts = [_intents(each.nameless, head) for each in line.study.candidates]
        self.candidates: Array = np.array([each.mean(axis=0) for each in self.texts])
        self.agreement: Array = unit(self.candidates) @ self.views.T  # candidates against views


@lru_cache(maxsize=512)
def _intents(passages: Sequence[Passage], head: Head) -> Array:
    return head.outputs([intent_evidence(each) for each in passages])
