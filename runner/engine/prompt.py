"""What a game asks, and the commands that answer it."""

from typing import Any

from msgspec import Struct

from runner.engine.events import Event
from runner.engine.ruling import Ruling


class Option(Struct):
    key: str  # a name, so that a command means the same after the story is edited
    label: str
    stakes: Event | None = None  # with the fields "dice" and "chance", and perhaps "remark"


class Prompt(Struct):
    kind: str
    options: list[Option] = []
    question: str = ""
    default: str = ""  # what an empty line stands for
    panel: Event | None = None  # shown above the question
    quiet: bool = False  # a moment at which the GM may break in
    basis: Any = None  # what the activity worked out to ask this, to save it doing so again


class Pick(Struct, tag="pick"):
    key: str


class Say(Struct, tag="say"):
    words: str = ""
    ruling: Ruling | None = None


class Look(Struct, tag="look"):
    words: str


class Invoke(Struct, tag="invoke"):
    """One of the game system's slash commands."""

    name: str
    argument: str = ""


Command = Pick | Say | Look | Invoke


class Refusal(Exception):
    """A command that cannot be carried out. The message tells the player why."""
