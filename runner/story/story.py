"""A checked and compiled adventure, and what a game system adds to the format."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from runner.story.diagnostics import Diagnostic, Mistake
from runner.story.files import Files
from runner.story.format import Adventure, Beat, Scene
from runner.story.reader import Reading
from runner.story.vocabulary import Value, Vocabulary


class System(Struct, frozen=True, kw_only=True):
    """All that the loader and the engine know of one game."""

    name: str
    header: type[Struct]  # its keys at the top of an adventure
    setting: type[Struct]  # its keys on a scene
    blocks: type[Struct]  # its Blocks, each under the key that authors write
    declare: Callable[[Reading], None]  # adds its names to the vocabulary
    worth: dict[str, int]  # dice, by the kind of the judge's award
    occasions: dict[str, str]  # what a roll is for, in words, by the first word of its purpose
    world: Any  # its engine World
    activities: tuple[Any, ...]  # its engine Activities, so that saves can name them


# By name. A system is imported only when an adventure asks for it.
Systems = Mapping[str, Callable[[], System]]


class Story(Struct, kw_only=True, eq=False):
    path: Path
    adventure: Adventure
    system: System | None
    starting_values: dict[str, Value]
    one_of: dict[str, Collection[str]]  # the words that such variables may hold
    beats: dict[str, Beat]
    exits: dict[str, list[Beat]]
    decks: dict[str, list[Scene]]
    watched: list[Scene]  # the scenes that have a `when`
    warnings: list[Diagnostic]
    files: Files
    vocabulary: Vocabulary

    @property
    def endings(self) -> set[str]:
        """Their titles."""
        return {beat.ending for beat in self.beats.values() if beat.ending}

    def diagnose(self, scene: str, mistake: Mistake) -> Diagnostic:
        """Place a mistake that only showed in play."""
        return self.files.diagnostic(self.adventure.scenes[scene].at, mistake, at_key=True)
