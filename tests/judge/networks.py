"""Fits the heads that have a hidden layer."""

import numpy as np

from runner.judge.vectors import Array
from tests.judge.learning import layer

MEMBERS = 4  # small networks side by side, which averages out their luck
WIDTH = 32
EPOCHS = 25
BATCH = 256  # lists
RATE = 0.003
NOISE = 0.2  # added to the evidence, so that no one piece of it is leant on


def classifier(table: Array, truth: Array, decay: float) -> list[Array]:
    """Yes or no is a pick from a list of one."""
    return ranker(table, np.column_stack([np.ones_like(truth), truth]), decay)


def ranker(table: Array, truth: Array, decay: float) -> list[Array]:
    """Learns to pick one of a list of candidates, or none, by weighing them together.

    Each row of `truth` says whether a candidate opens a new list, and whether it is the right one.
    """
    mean, spread = table.mean(axis=0), np.maximum(table.std(axis=0), 0.05)
    scaled = (table - mean) / spread
    members = [_member(scaled, truth, decay, seed) for seed in range(MEMBERS)]
    hidden, offsets, output, bias = (np.hstack(each) for each in zip(*members, strict=True))
    hidden /= spread[:, None]
    return [layer(hidden, offsets - mean @ hidden), layer(output[:, None] / MEMBERS, bias.mean())]


def _member(table: Array, truth: Array, decay: float, seed: int) -> list[Array]:
    """One network, fitted by Adam at a falling rate."""
    chance = np.random.default_rng(seed)
    lists = np.split(np.arange(len(table)), np.flatnonzero(truth[:, 0])[1:])
    weights = [
        chance.standard_normal((table.shape[1], WIDTH), dtype=np.float32) / 20,
        np.zeros(WIDTH, dtype=np.float32),
        chance.standard_normal(WIDTH, dtype=np.float32) / 5,
        np.zeros(1, dtype=np.float32),
    ]
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    batches = [
        batch
        for _ in range(EPOCHS)
        for batch in np.array_split(chance.permutation(len(lists)), len(lists) // BATCH + 1)
    ]
    for step, batch in enumerate(batches):
        rows = np.concatenate([lists[at] for at in batch])
        noise = chance.standard_normal((len(rows), table.shape[1]), dtype=np.float32)
        slopes = _slopes(weights, table[rows] + NOISE * noise, truth[rows], decay)
        rate = RATE * (1 - step / len(batches))
        for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weight -= rate * mean / (np.sqrt(square / (1 - 0.99 ** (step + 1))) + 1e-8)
    return weights


def _slopes(weights: list[Array], table: Array, truth: Array, decay: float) -> list[Array]:
    """Of the cross-entropy of a softmax over each list, in which "none" scores zero."""
    hidden, offsets, output, bias = weights
    opens, right = truth.T
    active = np.maximum(table @ hidden + offsets, 0)
    odds = np.exp(np.minimum(active @ output + bias, 30))
    totals = 1 + np.add.reduceat(odds, np.flatnonzero(opens))
    errors = (odds / totals[np.cumsum(opens) - 1] - right) / len(totals)
    inner = np.outer(errors, output) * (active > 0)
    return [
        table.T @ inner + decay * hidden,
        inner.sum(axis=0),
        active.T @ errors + decay * output,
        errors.sum(keepdims=True),
    ]
