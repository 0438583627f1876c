"""Reads the YAML tables that ship with a game."""

from pathlib import Path
from typing import TypeVar

import msgspec
import yaml

T = TypeVar("T")


def read_table(path: Path, shape: type[T]) -> T:
    # The base loader leaves every scalar a string, and the shape decides what it means.
    return msgspec.convert(yaml.load(path.read_bytes(), yaml.CBaseLoader), shape, strict=False)
