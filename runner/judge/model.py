"""The sentence model: a text to vectors, on one CPU thread."""

import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from runner.judge.download import FILES, NETWORK, TOKENIZER, is_fetched, is_sound
from runner.judge.vectors import Array, unit

MOST_PIECES = 96  # bounds the time that a pasted page can take


class ModelError(Exception):
    """The model cannot be used; the message completes "The judge's model ..."."""


class Embedding(NamedTuple):
    whole: Array
    words: Array  # a row for each word, as it is used in this text


class SentenceModel:
    def __init__(self, folder: Path) -> None:
        if not any((folder / file.name).exists() for file in FILES):
            raise ModelError(f"is not in {folder}")
        if not is_fetched(folder):
            raise ModelError("is only partly downloaded")
        if not all(is_sound(folder, file) for file in FILES):
            raise ModelError("is damaged")
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, when the library is imported
        import onnxruntime  # type: ignore[import-untyped]
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        self._network = onnxruntime.InferenceSession(
            str(folder / NETWORK.name), options, providers=["CPUExecutionProvider"]
        )
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER.name))
        tokenizer.padding = None
        self.tokenizer = tokenizer.compile()
        self._start, self._end = self.tokenizer.encode("").ids
        self.embed = lru_cache(maxsize=32)(self._embed)  # a short line is also its one clause

    def _embed(self, words: tuple[str, ...]) -> Embedding:
        # Never batched: the int8 network scales by the batch, so neighbours would move a result.
        pieces = [self.tokenizer.encode(word, add_special_tokens=False).ids for word in words]
        flat = [piece for word in pieces for piece in word][:MOST_PIECES]
        ids = np.array([[self._start, *flat, self._end]], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
        states = self._network.run(None, feed)[0][0]
        owners = np.repeat(np.arange(len(words)), [len(word) for word in pieces])[:MOST_PIECES]
        by_word = np.zeros((len(words), states.shape[1]), dtype=np.float32)
        np.add.at(by_word, owners, states[1:-1])
        return Embedding(unit(states.mean(axis=0)), unit(by_word))
