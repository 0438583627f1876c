"""Fits the heads that have no hidden layer, from labelled evidence."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.linalg import solve
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from runner.judge.heads import Evidence, Head, nearness
from runner.judge.vectors import Array, unit

FEWEST_SIGHTINGS = 3  # rarer evidence would only memorise its lines


def tabulate(cases: Sequence[Evidence]) -> tuple[list[str], Array]:
    seen = Counter(name for case in cases for name in case.named)
    names = sorted(name for name, count in seen.items() if count >= FEWEST_SIGHTINGS)
    return names, Head(names, []).inputs(cases)


def logistic(table: Array, truth: Array) -> list[Array]:
    fitted = LogisticRegression(C=0.4, max_iter=300).fit(csr_matrix(table), truth)
    return [layer(fitted.coef_.T, fitted.intercept_)]


def softmax(table: Array, truth: Array) -> list[Array]:
    fitted = LogisticRegression(C=1, max_iter=60, tol=1e-3).fit(table, truth)
    return [layer(fitted.coef_.T, fitted.intercept_)]


def neighbours(table: Array, truth: Array) -> list[Array]:
    """Kernel ridge regression, between the main directions of the evidence and of the truth."""
    mean = table.mean(axis=0)
    directions, _ = _main_directions(table - mean, 256)
    projection = layer(directions, -mean @ directions)
    # Coarse steps lose nothing that can be measured, and pack into half the space.
    known = np.round(unit(table @ projection[:-1] + projection[-1]) * 128) / 128
    directions, spreads = _main_directions(unit(truth), 64)
    targets = unit(truth @ directions / np.sqrt(spreads))
    kernel = nearness(known, known) + 0.5 * np.eye(len(known), dtype=np.float32)
    says = np.round(solve(kernel, targets, assume_a="pos") * 256) / 256
    return [projection, known.astype(np.float32), says.astype(np.float32)]


def _main_directions(table: Array, count: int) -> tuple[Array, Array]:
    squares, directions = np.linalg.eigh(table.T @ table)
    return directions[:, -count:], np.sqrt(squares[-count:])


def layer(weights: Any, bias: Any) -> Array:
    """Rounded as it will be stored, so that what is measured is what ships."""
    return np.vstack([weights, bias]).astype(np.float16).astype(np.float32)
