"""An offer made ready for comparing: the work that is the same for every line typed at it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from runner.engine.ruling import Offer
from runner.judge.passage import Passage
from runner.judge.vectors import Array, unit

MOST_SENTENCES = 24  # of the scene's prose; the last ones are what the player is answering


class Candidate:
    """An approach or an angle: its label or description, then its examples."""

    def __init__(self, passages: list[Passage], first: int, shared: Counter[str]) -> None:
        self.passages = passages
        self.words = [word for passage in passages for word in passage.words if word.is_content]
        self.columns = slice(first, first + len(self.words))  # its place among the offer's words
        self.meanings = np.array([passage.meaning for passage in passages])
        self.bags = np.array([passage.bag for passage in passages])
        self.aim = unit(np.concatenate([unit(self.meanings.mean(0)), unit(self.bags.mean(0))]))
        self.is_refusal = any(word.refused for word in self.words)
        sizes = [int(np.count_nonzero(passage.weights)) for passage in passages]
        owner = np.repeat(np.arange(len(passages)), sizes)
        stems = [word.entry.stem for word in self.words]
        # A word that several candidates use says little about which of them is meant.
        weights = np.concatenate([passage.weights[passage.weights > 0] for passage in passages])
        weights /= np.sqrt([shared[each] for each in stems])
        shares = (owner == np.arange(len(passages))[:, None]) * weights
        self.shares: Array = shares / np.maximum(shares.sum(axis=1, keepdims=True), 1e-9)
        repeats = Counter(stems)
        keys = weights * np.sqrt([repeats[each] for each in stems], dtype=np.float32)
        self.keyness: Array = keys / keys.max(initial=1e-9)
        # Examples and descriptions start with their verb.
        self.is_verb = np.diff(owner, prepend=-1) > 0


class Study:
    def __init__(self, offer: Offer, passage: Callable[[str], Passage]) -> None:
        texts = [(each.label, *each.examples) for each in offer.approaches]
        texts += [(each.about, *each.examples) for each in offer.angles]
        groups = [[passage(text) for text in group] for group in texts]
        shared = Counter(each for group in groups for each in _stems(group))
        self.candidates: list[Candidate] = []
        for group in groups:
            first = self.candidates[-1].columns.stop if self.candidates else 0
            self.candidates.append(Candidate(group, first, shared))
        self.approaches = range(len(offer.approaches))
        self.angles = range(len(offer.approaches), len(groups))

        sentences = re.split(r"(?<=[.!?])[\"”]?\s+", offer.scene.strip())
        self.scene = [passage(each) for each in sentences[-MOST_SENTENCES:]]
        self.scene_meanings = np.array([each.meaning for each in self.scene])
        self.scene_stems = _stems(self.scene)
        self.scene_runs = set(runs([word.text for each in self.scene for word in each.words]))

        passages = [each for group in groups for each in group] or self.scene
        self.words = [word for each in passages for word in each.words if word.is_content]
        self.plain = np.concatenate([each.plain[each.weights > 0] for each in passages])
        self.in_context = np.concatenate([each.in_context[each.weights > 0] for each in passages])
        self.in_scene = np.array([w.entry.stem in self.scene_stems for w in self.words], dtype=bool)
        self.stems = self.scene_stems | set(shared)
        self.spellings = sorted(
            {word.text for each in passages + self.scene for word in each.words}
        )
        # What every candidate has in common is the scene's topic, which tells none of them apart.
        self.topic = np.mean([each.meaning for each in passages], axis=0)
        self.centres = [unit(each.meanings.mean(axis=0)) for each in self.candidates]


def runs(texts: Sequence[str], length: int = 4) -> list[tuple[str, ...]]:
    """Every stretch of so many words in a row."""
    return [tuple(texts[at : at + length]) for at in range(len(texts) - length + 1)]


def _stems(passages: Sequence[Passage]) -> set[str]:
    return {word.entry.stem for each in passages for word in each.words if word.is_content}
