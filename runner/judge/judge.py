"""A typed line and what the prompt offers, to a ruling.

This module is imported before the first screen is drawn, so all that is slow is imported late.
"""

from __future__ import annotations

import os
import threading
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from pathlib import Path

    from runner.engine.ruling import Offer, Ruling
    from runner.judge.reader import Reader


class Judge:
    """Rules by words alone unless given the folder of a model, which it loads in the background."""

    def __init__(self, model_folder: Path | None = None) -> None:
        # Read when numpy is imported. On a busy machine its threads cost far more than they save.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        self.trouble: str | None = None  # why the model is not in use, after a failed load
        self._reader: Reader | None = None
        self._loading: threading.Thread | None = None
        if model_folder is not None:
            # No daemon: onnxruntime can abort the process if Python exits in the middle of a load.
            self._loading = threading.Thread(target=self._load, args=[model_folder], name="judge")
            self._loading.start()

    def rule(self, line: str, offer: Offer, said: Sequence[str] = ()) -> Ruling:
        """`said` holds the player's earlier lines in this game."""
        if self._loading:
            self._loading.join()
        if self._reader is None:
            from runner.judge.reader import Reader

            self._reader = Reader(None)
        return self._reader.rule(line, offer, said)

    def _load(self, folder: Path) -> None:
        from runner.judge.model import ModelError, SentenceModel
        from runner.judge.reader import Reader

        try:
            self._reader = Reader(SentenceModel(folder))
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
