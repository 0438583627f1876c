"""Finds the judge's model, and offers it once to a player who does not have it."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from runner.engine.events import Shown, lines
from runner.judge import download
from runner.judge.judge import Judge
from runner.saving import disk
from runner.saving.disk import SaveError
from runner.table.asking import Asking
from runner.table.notices import notice
from runner.terminal.front_end import FrontEnd

_PITCH = (
    "What you type earns dice. A small language model helps Tallow to understand it."
    " It runs on this computer, and nothing that you type is sent anywhere."
)
_ANSWERS = (
    "Play without it",
    f"Download it from huggingface.co ({download.MEGABYTES} MB)",
    "I have it in a folder",
)


class Settings(Struct, kw_only=True):
    version: int = disk.VERSION
    model_folder: str = ""


def best_judge(saves: Path, front: FrontEnd | None = None) -> Judge:
    """With a `front` that has a person at it, they may be offered the model first."""
    path, usual, settings = saves / "settings.json", download.model_folder(), None
    if path.exists():
        with suppress(SaveError):
            settings = disk.read(path, Settings)
    elif front and front.interactive and not download.is_fetched(usual):
        with suppress(OSError):  # a folder that cannot be written is reported with the first save
            if settings := _offer(front, usual):
                disk.write(path, settings)
    if download.is_fetched(usual):
        return Judge(usual)
    return Judge(Path(settings.model_folder) if settings and settings.model_folder else None)


def _offer(front: FrontEnd, usual: Path) -> Settings | None:
    """Return what to remember of the answer, or None to ask again next time."""
    front.show([Shown("text", tuple(lines(_PITCH)))])
    answer = front.choose("", _ANSWERS)
    if answer == 0:
        front.show([notice("To get it later: tallow model fetch")])
        return Settings()
    if answer == 1:
        try:
            download.fetch(usual)
        except download.FetchError as error:
            front.show([notice(f"{error} Playing without it.", "error")])
        return None
    typed = front.ask(Asking("answer", question="Which folder?")).strip(" '\"")
    named = Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's own raises on an unknown ~user)
    if download.is_fetched(named):
        return Settings(model_folder=str(named.resolve()))
    front.show([notice(f"The model is not in {named}. Playing without it.", "error")])
    return None
