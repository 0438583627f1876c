"""The names that an adventure's conditions, effects and text may use, with their types."""

from collections.abc import Callable, Collection
from typing import Any, Literal

from msgspec import Struct

from runner.story.diagnostics import Mistake, suggest

Value = bool | int | str | list[str]
# Compiled expressions are handed the engine's Game, which this package cannot name.
Evaluate = Callable[[Any], Any]


class Keys(Struct, frozen=True):
    """A fixed set of words, such as the names of the scenes."""

    what: str
    words: Collection[str]
    remedy: str = ""

    def require(self, word: str) -> str:
        if word not in self.words:
            fix = suggest(word, self.words, self.remedy)
            raise Mistake("unknown-name", f"There is no {self.what} called '{word}'.", fix)
        return word


Type = Literal["truth", "number", "text", "list"] | Keys


class Name(Struct, frozen=True):
    type: Type
    read: Evaluate


class Attribute(Struct, frozen=True):
    """What follows the dot in `hero.will`. It is read with the game and what precedes the dot."""

    type: Type
    read: Callable[[Any, str], Any]


class Function(Struct, frozen=True):
    """Called with the game and then its parameters. One that returns nothing is an effect."""

    call: Callable[..., Any]
    parameters: dict[str, Type] = {}
    returns: Type | None = None
    optional: int = 0  # how many of the last parameters may be left out
    draws: bool = False  # its answer is random


class Vocabulary(Struct):
    variables: dict[str, Type] = {}
    # An author's names hide these, so that a name added later never breaks an adventure.
    names: dict[str, Name] = {}
    subjects: dict[str, dict[str, Attribute]] = {}
    functions: dict[str, Function] = {}
    keys: dict[str, Keys] = {}
    broken: set[str] = set()  # declared, but with a mistake that has been reported
    compiled: dict[tuple[str, str], Any] = {}  # the same words recur all through a story
    expressions: set[str] = set()  # as written: conditions, definitions and placeholders

    def declare(self, what: str, words: Collection[str], remedy: str = "") -> Keys:
        self.keys[what] = Keys(what, words, remedy)
        return self.keys[what]


def describe(kind: Type) -> str:
    if isinstance(kind, Keys):
        return "text"
    return {"truth": "true or false", "number": "a number", "list": "a list"}.get(kind, "text")
