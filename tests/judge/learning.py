"""Fits one head from labelled evidence."""

import warnings
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.neural_network import MLPClassifier

from runner.judge.heads import Evidence, Head
from runner.judge.vectors import Array

FEWEST_SIGHTINGS = 3  # rarer evidence would only memorise its lines


def tabulate(cases: Sequence[Evidence]) -> tuple[list[str], Array]:
    seen = Counter(name for case in cases for name in case.named)
    names = sorted(name for name, count in seen.items() if count >= FEWEST_SIGHTINGS)
    return names, Head(names, []).inputs(cases)


def logistic(table: Array, truth: Array) -> list[Array]:
    fitted = LogisticRegression(C=0.4, max_iter=300).fit(csr_matrix(table), truth)
    return [_layer(fitted.coef_.T, fitted.intercept_)]


def softmax(table: Array, truth: Array) -> list[Array]:
    fitted = LogisticRegression(C=3, max_iter=60, tol=1e-3).fit(table, truth)
    return [_layer(fitted.coef_.T, fitted.intercept_)]


def ridge(table: Array, truth: Array) -> list[Array]:
    fitted = Ridge(alpha=30).fit(table, truth - truth.mean(axis=0))
    return [_layer(fitted.coef_.T, fitted.intercept_)]


def network(table: Array, truth: Array, members: int = 4, alpha: float = 0.2) -> list[Array]:
    """Several small networks side by side as one wide one, which averages out their luck."""
    mean, spread = table.mean(axis=0), np.maximum(table.std(axis=0), 0.05)
    hidden, output, bias = [], [], 0.0
    for seed in range(members):
        net = MLPClassifier(
            (24,),
            alpha=alpha,
            batch_size=256,
            learning_rate_init=0.002,
            max_iter=30,
            random_state=seed,
        )
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            net.fit((table - mean) / spread, truth)
        weights = net.coefs_[0] / spread[:, None]
        hidden.append(_layer(weights, net.intercepts_[0] - mean @ weights))
        output.append(net.coefs_[1] / members)
        bias += net.intercepts_[1] / members
    return [np.hstack(hidden), _layer(np.vstack(output), bias)]


def _layer(weights: Any, bias: Any) -> Array:
    """Rounded as it will be stored, so that what is measured is what ships."""
    return np.vstack([weights, bias]).astype(np.float16).astype(np.float32)
