"""An offer made ready for comparing: the work that is the same for every line typed at it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from runner.engine.ruling import Offer
from runner.judge.grammar import DETERMINERS, FRAMES, OTHERS
from runner.judge.names import Names
from runner.judge.passage import Passage
from runner.judge.vectors import Array, unit

ASIDE = re.compile(r"(?<=\w) \(.*\)$")  # "(costs no action)" is not part of the deed
LEAD_IN = re.compile(r"^Use [^:]*: (?=\w)")  # "Use what you know: " is not part of the clue
MOST_SENTENCES = 24  # of the scene's prose; the last ones are what the player is answering


class Candidate:
    """An approach or an angle: its label or description, then its examples."""

    def __init__(
        self,
        passages: list[Passage],
        nameless: list[Passage],
        first: int,
        shared: Counter[str],
        names: Names,
    ) -> None:
        self.passages, self.nameless = passages, tuple(nameless)
        self.words = [word for passage in passages for word in passage.words if word.is_content]
        self.columns = slice(first, first + len(self.words))  # its place among the offer's words
        self.meanings = np.array([passage.meaning for passage in passages])
        self.bags = np.array([passage.bag for passage in passages])
        self.aim = aim(nameless)
        self.verbs = unit(np.sum([passage.verbs for passage in passages], axis=0))
        sizes = [int(np.count_nonzero(passage.weights)) for passage in passages]
        owner = np.repeat(np.arange(len(passages)), sizes)
        stems = [word.entry.stem for word in self.words]
        # A word that several candidates use says little about which of them is meant.
        weights = np.concatenate([passage.weights[passage.weights > 0] for passage in passages])
        weights /= np.sqrt([shared[each] for each in stems])
        self.is_name = np.array([word.text in names for word in self.words], dtype=bool)
        weights[self.is_name] *= 0.3
        # The words that every text has are what it is all about: "revenge" in a Desire for it.
        thread = set.intersection(*(_stems([each]) for each in passages))
        self.is_thread = np.isin(stems, list(thread)) & ~self.is_name & (len(passages) > 1)
        if len(passages) == 1:
            frames = [at for at, word in enumerate(self.words[:3]) if word.text in FRAMES]
            weights[: max(frames, default=-1) + 1] *= 0.1
        shares = (owner == np.arange(len(passages))[:, None]) * weights
        self.shares: Array = shares / np.maximum(shares.sum(axis=1, keepdims=True), 1e-9)
        repeats = Counter(stems)
        keys = weights * np.sqrt([repeats[each] for each in stems], dtype=np.float32)
        self.keyness: Array = keys / keys.max(initial=1e-9)
        # Examples and descriptions start with their verb.
        self.is_verb = np.diff(owner, prepend=-1) > 0
        # Saying no can be the very idea, as in "I refuse to help".
        self.is_refusal = any(self.words[at].refused for at in np.flatnonzero(self.is_verb))
        opening = [word.text for word in passages[0].words[:2]]
        self.is_item = opening[:1] == ["use"] and len(passages) == 1
        self.is_fact = not self.is_item and bool(
            (OTHERS | DETERMINERS).intersection(opening[:1])
            or FRAMES.intersection(opening)
            or any(word in names for word in opening[:1])
        )
        self.is_verb &= not (self.is_fact and len(passages) == 1)


class Study:
    def __init__(self, offer: Offer, passage: Callable[[str], Passage]) -> None:
        self.names = Names(offer)
        texts = [(ASIDE.sub("", each.label), *each.examples) for each in offer.approaches]
        texts += [(LEAD_IN.sub("", each.about), *each.examples) for each in offer.angles]
        # With nothing on offer, a blank that is neither approach nor angle keeps the tables whole.
        groups = [[passage(text) for text in group] for group in texts or [("",)]]
        shared = Counter(each for group in groups for each in _stems(group))
        self.candidates: list[Candidate] = []
        for group in groups:
            first = self.candidates[-1].columns.stop if self.candidates else 0
            nameless = [self._nameless(each, passage) for each in group]
            self.candidates.append(Candidate(group, nameless, first, shared, self.names))
        self.approaches = range(len(offer.approaches))
        self.angles = range(len(offer.approaches), len(texts))

        sentences = re.split(r"(?<=[.!?])[\"”]?\s+", offer.scene.strip())
        self.scene = [passage(each) for each in sentences[-MOST_SENTENCES:]]
        self.scene_meanings = np.array([each.meaning for each in self.scene])
        self.scene_stems = _stems(self.scene)
        self.prose = f" {' '.join(word.text for each in self.scene for word in each.words)} "

        passages = [each for group in groups for each in group]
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
        # The sentence that plants an idea often has other words for it than the examples have.
        self.plantings = [int((self.scene_meanings @ each).argmax()) for each in self.centres]

    def _nameless(self, named: Passage, passage: Callable[[str], Passage]) -> Passage:
        words = self.names.replaced(named.words)
        return named if words == named.words else passage(" ".join(word.shown for word in words))


def aim(passages: Sequence[Passage]) -> Array:
    """What some texts mean when taken together."""
    meanings, bags = [each.meaning for each in passages], [each.bag for each in passages]
    return unit(np.concatenate([unit(np.mean(meanings, axis=0)), unit(np.mean(bags, axis=0))]))


def _stems(passages: Sequence[Passage]) -> set[str]:
    return {word.entry.stem for each in passages for word in each.words if word.is_content}
