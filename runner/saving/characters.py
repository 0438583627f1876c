"""The player's own characters, kept from one story to the next."""

from pathlib import Path

from msgspec import Struct

from runner.engine.activity import Keepsake
from runner.saving import disk
from runner.saving.disk import SaveError
from runner.saving.shelf import newest_first


class _Kept(Struct, kw_only=True):
    version: int = disk.VERSION
    character: Keepsake


def roster(saves: Path, system: str) -> tuple[list[Keepsake], list[str]]:
    """The living characters, the most recently played first, and why any file was passed over."""
    kept, problems = [], []
    for path in newest_first(saves / "characters" / system, "*.json"):
        try:
            kept.append(disk.read(path, _Kept).character)
        except SaveError as error:
            problems.append(str(error))
    return [character for character in kept if not character.retired], problems


def keep(saves: Path, system: str, character: Keepsake) -> None:
    """The sheet that this replaces stays beside it: two stories may have had the same hero."""
    path = saves / "characters" / system / f"{disk.file_name('', character.id)}.json"
    draft = path.with_suffix(".new")
    disk.write(draft, _Kept(character=character))
    if path.exists():
        disk.set_aside(path)
    draft.replace(path)
