"""Where saves live, and how one file is replaced without a moment at which it is half written."""

import os
import re
from pathlib import Path
from typing import TypeVar
from zlib import crc32

import msgspec
from msgspec import Struct

VERSION = 1
T = TypeVar("T")
_CHECKOUT = Path(__file__).resolve().parents[2]


class SaveError(Exception):
    """A save that cannot be opened. The message tells the player why."""


class TooNew(SaveError):
    pass


class _Versioned(Struct):
    version: int


def default_folder() -> Path:
    if (_CHECKOUT / "saves").is_dir() and (_CHECKOUT / "pyproject.toml").is_file():
        return _CHECKOUT / "saves"
    from platformdirs import user_data_path

    return user_data_path("tallow", appauthor=False)


def file_name(words: str, identity: str) -> str:
    """A readable name that is safe on any system, and differs whenever `identity` does."""
    plain = re.sub(r"[^a-z0-9]+", "-", words.lower()).strip("-")[:40]
    return f"{plain}-{crc32(identity.encode(errors='replace')):08x}".lstrip("-")


def write(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(msgspec.json.encode(value) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read(path: Path, shape: type[T]) -> T:
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).version > VERSION:
            raise TooNew(f"{path} was saved by a newer Tallow. Upgrade to open it.")
        return msgspec.json.decode(data, type=shape)
    except OSError as error:
        raise SaveError(f"{path} cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise SaveError(f"{path} is damaged: {error}.") from None


def set_aside(path: Path) -> Path:
    """Move a file to a free name beside it, so that it is out of the way but not lost."""
    count = 1
    while (spare := path.with_name(f"{path.name}.{count}.old")).exists():
        count += 1
    return path.rename(spare)
