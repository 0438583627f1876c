"""A game's history: one line of JSON for each turn, only ever added to.

Each turn points at the one before it. Undo moves the save's pointer back and the next turn
branches from there, so a turn costs the same however long the game has been.
"""

import os
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from runner.engine.events import Shown
from runner.engine.prompt import Command

START = -1


class Turn(Struct, kw_only=True, omit_defaults=True):
    parent: int = START  # where in the file the turn before it starts
    progress: Raw
    shown: list[Shown] = []
    said: str = ""  # words that went to a roll
    stop: bool = False  # it ended at a list of options, so undo can come to rest here
    command: Command | None = None  # with the judge's ruling, so a replay needs no judge
    rolls: list[list[int]] = []  # the player's own dice


_TURN = msgspec.json.Decoder(Turn)


class History:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._on_disk = path.stat().st_size if path.is_file() else 0
        # Turns wait here for as long as the disk refuses them. The line feed closes off any
        # line that a crash left unfinished.
        self._unwritten = bytearray(b"\n" if self._on_disk else b"")

    def add(self, turn: Turn) -> int:
        place = self._on_disk + len(self._unwritten)
        self._unwritten += msgspec.json.encode(turn) + b"\n"
        return place

    def flush(self) -> None:
        if len(self._unwritten) > 1:
            self.path.touch()
            with self.path.open("r+b") as file:
                file.seek(self._on_disk)
                file.write(self._unwritten)
                file.flush()
                os.fsync(file.fileno())
            self._on_disk += len(self._unwritten)
            self._unwritten.clear()

    def back_from(self, place: int) -> Iterator[tuple[int, Turn]]:
        """That turn and each before it, as far as they can be read."""
        with (self.path if self.path.is_file() else Path(os.devnull)).open("rb") as file:
            while place >= 0:
                if place >= self._on_disk:
                    line = bytes(self._unwritten[place - self._on_disk :]).partition(b"\n")[0]
                else:
                    file.seek(place)
                    line = file.readline()
                if (turn := _decode(line)) is None or turn.parent >= place:
                    return
                yield place, turn
                place = turn.parent

    def last(self) -> int:
        """Where the last whole turn starts."""
        found, place = START, 0
        if self.path.is_file():
            with self.path.open("rb") as file:
                for line in file:
                    found = place if _decode(line) else found
                    place += len(line)
        return found


def _decode(line: bytes) -> Turn | None:
    try:
        return _TURN.decode(line)
    except (ValueError, RecursionError):
        return None
