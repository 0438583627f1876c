"""A typed line and what the prompt offers, to a ruling.

This module is imported before the first screen is drawn, so all that is slow is imported late.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from concurrent.futures import Future
    from pathlib import Path

    from runner.engine.ruling import Offer, Ruling
    from runner.judge.model import SentenceModel
    from runner.judge.reader import Reader


class Judge:
    """Rules by words alone unless given the folder of a model. It loads nothing until asked."""

    def __init__(self, model_folder: Path | None = None) -> None:
        # Read when numpy is imported. On a busy machine its threads cost far more than they save.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        self.trouble: str | None = None  # why the model is not in use, after a failed load
        self._folder = model_folder
        self._loading: Future[Reader] | None = None

    def prepare(self) -> None:
        """Start loading in the background, unless that has already begun."""
        if self._loading is None:
            from concurrent.futures import ThreadPoolExecutor

            # No daemon: onnxruntime can abort the process if Python exits in the middle of a load.
            worker = ThreadPoolExecutor(1, "judge")
            self._loading = worker.submit(self._load)
            worker.shutdown(wait=False)

    def rule(self, line: str, offer: Offer, said: Sequence[str] = ()) -> Ruling:
        """`said` holds the player's earlier lines in this game. Waits for the load."""
        self.prepare()
        assert self._loading is not None
        return self._loading.result().rule(line, offer, said)

    def _load(self) -> Reader:
        from runner.judge.heads import load_heads
        from runner.judge.lexicon import english
        from runner.judge.reader import Reader

        model = self._load_model(self._folder) if self._folder else None
        english()
        load_heads(with_model=model is not None)
        return Reader(model)

    def _load_model(self, folder: Path) -> SentenceModel | None:
        from runner.judge.model import ModelError, SentenceModel

        try:
            return SentenceModel(folder)
        except ModelError as error:
            self.trouble = (
                f"The judge's model {error}, so lines are judged by their words alone. "
                "Run `tallow model fetch` to download it."
            )
        except Exception as error:  # whatever onnxruntime dislikes, the game must go on
            self.trouble = (
                f"The judge's model will not run on this computer ({type(error).__name__}), "
                "so lines are judged by their words alone."
            )
        return None
