"""The games that an adventure can name under `system`."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the command line lists the systems, and should not pay for the loader
    from runner.story.story import System, Systems

NEW_CHARACTER = Path(__file__).resolve().parent / "sorcerer" / "data" / "character.yaml"


def _sorcerer() -> "System":
    from runner.systems.sorcerer.system import SORCERER

    return SORCERER


SYSTEMS: "Systems" = {"sorcerer": _sorcerer}
