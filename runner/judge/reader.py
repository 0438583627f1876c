"""Reads lines against offers, with or without the model, keeping what can be used again."""

from collections.abc import Sequence
from functools import lru_cache

from runner.engine.ruling import Offer, OfferedAngle, OfferedApproach, Ruling
from runner.judge.heads import Heads, load_heads
from runner.judge.line import Line
from runner.judge.model import SentenceModel
from runner.judge.parsing import parse
from runner.judge.passage import Passage, words_of
from runner.judge.reading import Reading
from runner.judge.repeats import Memory
from runner.judge.study import Study
from runner.judge.verdict import decide, no_move

LONGEST_LINE = 2000  # characters; the rest of a longer paste is not read


class Reader:
    def __init__(self, model: SentenceModel | None) -> None:
        self._model = model
        self._memory = Memory()
        # Texts outlast offers: an item or a fight's moves come back in scene after scene.
        self.passage = lru_cache(maxsize=1024)(self._read_passage)
        self._study = lru_cache(maxsize=16)(self._read_offer)

    def rule(self, text: str, offer: Offer, said: Sequence[str]) -> Ruling:
        text = text[:LONGEST_LINE]
        reading = self.read(text, offer, load_heads(with_model=self._model is not None))
        if reading is None:
            return no_move(offer)
        ruling = decide(reading)
        if offer.scored and ruling.reading == "move":
            return self._memory.discount(ruling, text, reading.wording.speech, said)
        return ruling

    def read(self, text: str, offer: Offer, heads: Heads) -> Reading | None:
        """None where the text holds no word at all."""
        study = self._study(offer.scene, offer.approaches, offer.angles)
        clauses = parse(text, study.spellings)
        return Reading(Line(clauses, study, self._model), offer, heads) if clauses else None

    def _read_passage(self, text: str) -> Passage:
        return Passage(words_of(parse(text)), self._model)

    def _read_offer(
        self, scene: str, approaches: tuple[OfferedApproach, ...], angles: tuple[OfferedAngle, ...]
    ) -> Study:
        return Study(Offer(scene, approaches, angles), self.passage)
