"""The fitted parts of the judge: each turns named evidence into the chance of one thing."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from runner.judge.vectors import Array, unit, unpacked

DATA = Path(__file__).parent / "data"
SHARPNESS = 2.5  # how fast a neighbour's say falls off with distance


class Evidence(NamedTuple):
    named: Mapping[str, float]
    vector: Array = np.zeros(0, dtype=np.float32)


class Head:
    """Logistic regression, with a hidden layer before it where there are two layers."""

    def __init__(self, names: Sequence[str], layers: Sequence[Array]) -> None:
        self.names = {name: at for at, name in enumerate(names)}
        self.layers = layers  # the last row of each is its bias

    def inputs(self, cases: Sequence[Evidence]) -> Array:
        table = np.zeros((len(cases), len(self.names) + len(cases[0].vector)), dtype=np.float32)
        for row, case in zip(table, cases, strict=True):
            for name, value in case.named.items():
                if name in self.names:
                    row[self.names[name]] = value
            row[len(self.names) :] = case.vector
        return table

    def outputs(self, cases: Sequence[Evidence]) -> Array:
        values = self.inputs(cases)
        for depth, layer in enumerate(self.layers):
            values = (np.maximum(values, 0) if depth else values) @ layer[:-1] + layer[-1]
        return values

    def scores(self, cases: Sequence[Evidence]) -> Array:
        """The log odds of each case."""
        return self.outputs(cases)[:, 0] if cases else np.zeros(0, dtype=np.float32)

    def chances(self, cases: Sequence[Evidence]) -> Array:
        chances: Array = (1 + np.tanh(self.scores(cases) / 2)) / 2
        return chances

    def shares(self, cases: Sequence[Evidence]) -> Array:
        """For a head with several outputs, the chance of each."""
        outputs = self.outputs(cases)
        odds = np.exp(outputs - outputs.max(axis=1, keepdims=True))
        shares: Array = odds / odds.sum(axis=1, keepdims=True)
        return shares


class NeighbourHead(Head):
    """Kernel regression: each text that it was fitted on has its say, the nearest most of all.

    Its layers are a projection, the fitted texts as projected, and what each of them says.
    """

    def outputs(self, cases: Sequence[Evidence]) -> Array:
        projection, known, says = self.layers
        points = unit(self.inputs(cases) @ projection[:-1] + projection[-1])
        outputs: Array = nearness(points, known) @ says
        return outputs


def nearness(points: Array, known: Array) -> Array:
    near: Array = np.exp(SHARPNESS * (points @ known.T - 1))
    return near


def head_type(name: str) -> type[Head]:
    return NeighbourHead if name == "intent" else Head


Heads = Mapping[str, Head]


def weights_file(with_model: bool) -> Path:
    return DATA / ("with_model.npz" if with_model else "words_only.npz")


@cache
def load_heads(with_model: bool) -> Heads:
    with np.load(weights_file(with_model)) as stored:
        return {
            name: head_type(name)(
                unpacked(stored[name]),
                [stored[key].astype(np.float32) for key in stored if key.startswith(f"{name}/")],
            )
            for name in stored
            if "/" not in name
        }
