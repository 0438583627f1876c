"""One adventure's games, named saves and endings, on disk."""

import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from msgspec import Raw, Struct

from runner.engine.prompt import Command
from runner.saving import disk
from runner.saving.disk import SaveError, TooNew
from runner.saving.history import START, History
from runner.story.files import bundled

AUTOSAVE = "autosave.json"
HISTORY = "history.jsonl"


class Waiting(Struct):
    """A command that has been held up for the player's own dice."""

    command: Command
    typed: str
    rolls: list[list[int]]  # so far; an empty one is left to the GM
    count: int
    sides: int
    purpose: str
    events_shown: int


class Save(Struct, kw_only=True):
    version: int = disk.VERSION
    adventure: str  # a bundled name, or a path
    title: str
    game: str  # the folder that holds its history
    name: str = ""
    place: str = ""  # where in the story, for lists
    ended: bool = False
    head: int = START  # its turn in the history
    progress: Raw = Raw(b"null")
    notes: list[str] = []
    real_dice: bool = False
    waiting: Waiting | None = None


class Endings(Struct, kw_only=True):
    version: int = disk.VERSION
    titles: list[str] = []


class Slot:
    """One game's folder, which only one terminal writes to at a time."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = FileLock(folder / "lock")
        with suppress(PermissionError):  # a folder that cannot be written is reported on saving
            self._lock.acquire(blocking=False)
        self.history = History(folder / HISTORY)

    def write(self, save: Save) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self.history.flush()  # first, so that the save never points past the history's end
        disk.write(self.folder / AUTOSAVE, save)

    def close(self) -> None:
        self._lock.release()


class Shelf:
    def __init__(self, saves: Path, main_file: Path) -> None:
        path = main_file.resolve()
        name = next((name for name, file in bundled().items() if file == path), None)
        self.saves = saves
        self.adventure = name or str(path)
        label = path.parent.name if path.stem == "adventure" else path.stem
        self.folder = saves / (name or disk.file_name(label, str(path)))

    def games(self) -> list[Path]:
        """The games' folders, the most recently played first."""
        return [path.parent for path in newest_first(self.folder, f"game-*/{AUTOSAVE}")]

    def latest(self) -> list[Save]:
        """The last game played, if there is one that can be read."""
        return readable([folder / AUTOSAVE for folder in self.games()[:1]])

    def new_slot(self, history_of: str = "") -> Slot:
        number = len(list(self.folder.glob("game-*"))) + 1
        while True:
            folder = self.folder / f"game-{number}"
            try:
                folder.mkdir(parents=True)
                with suppress(FileNotFoundError):
                    if history_of:
                        shutil.copyfile(
                            self.folder / Path(history_of).name / HISTORY, folder / HISTORY
                        )
                return Slot(folder)
            except FileExistsError:
                if not folder.is_dir():
                    return Unsaved(folder)
                number += 1
            except OSError:
                return Unsaved(folder)

    def open(self, folder: Path, title: str) -> tuple[Slot, Save, list[str]]:
        """A game's slot and its autosave, with anything that the player should be told."""
        remarks = []
        try:
            save = disk.read(folder / AUTOSAVE, Save)
        except TooNew:
            raise
        except SaveError:
            save = Save(adventure=self.adventure, title=title, game=folder.name)
            save.head = History(folder / HISTORY).last()
            with suppress(OSError):
                kept = disk.set_aside(folder / AUTOSAVE)
                remarks.append(f"The autosave was damaged, and has been set aside as {kept}.")
        try:
            slot = Slot(folder)
        except Timeout:
            slot = self.new_slot(folder.name)
            remarks.append(
                f"That game is open in another terminal. This is a copy, {slot.folder.name}."
            )
        except OSError:
            slot = Unsaved(folder)
        save.game = slot.folder.name
        return slot, save, remarks

    def keep(self, save: Save) -> None:
        disk.write(self._named(save.name), save)

    def named(self) -> list[Save]:
        return readable(newest_first(self.folder, "named/*.json"))

    def by_name(self, name: str) -> Save | None:
        return disk.read(self._named(name), Save) if self._named(name).exists() else None

    def _named(self, name: str) -> Path:
        return self.folder / "named" / f"{disk.file_name(name, name.casefold())}.json"

    def endings(self) -> list[str]:
        with suppress(SaveError):
            return disk.read(self.folder / "endings.json", Endings).titles
        return []

    def add_ending(self, title: str) -> None:
        path, found = self.folder / "endings.json", self.endings()
        if title not in found:
            if not found and path.exists():
                disk.set_aside(path)
            disk.write(path, Endings(titles=[*found, title]))


class Unsaved(Slot):
    """A game whose folder could not be made. It plays from memory, and each save tries again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.history = History(folder / HISTORY)

    def close(self) -> None:
        pass


def newest_first(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.glob(pattern), key=lambda path: path.stat().st_mtime_ns, reverse=True)


def readable(paths: list[Path]) -> list[Save]:
    saves = []
    for path in paths:
        with suppress(SaveError):
            saves.append(disk.read(path, Save))
    return saves


def autosaves(saves: Path) -> list[Path]:
    """Every adventure's games, the most recently played first."""
    return newest_first(saves, f"*/game-*/{AUTOSAVE}")
