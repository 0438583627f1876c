"""Fits a saved game to an adventure that has been edited since."""

from typing import Any, TypeVar

from runner.engine.activity import Activity
from runner.engine.progress import Progress
from runner.story.format import Renamed
from runner.story.story import Story

T = TypeVar("T")


class OutOfDate(Exception):
    """A snapshot that stands at a place, or holds a value, that the story no longer has."""


def mend(progress: Progress[Activity, Any], story: Story) -> list[str]:
    """Gives the variables that lost their saved value, being now of another type."""
    if renamed := story.adventure.renamed:
        _rename(progress, renamed)
    for activity in progress.stack:
        if gone := [name for name in activity.beats() if name not in story.beats]:
            raise OutOfDate(gone[0])
    retyped = []
    for name, starting in story.starting_values.items():
        if type(progress.values.setdefault(name, starting)) is not type(starting):
            progress.values[name] = starting
            retyped.append(name)
        if name in story.one_of and progress.values[name] not in story.one_of[name]:
            raise OutOfDate(name)
    return retyped


def _rename(progress: Progress[Activity, Any], renamed: Renamed) -> None:
    parts = renamed.scenes | renamed.choices

    def place(name: str) -> str:
        """A beat's name is a path, in which scenes and choices' ids are steps."""
        return "/".join(parts.get(step, step) for step in name.split("/"))

    def by_place(counts: dict[str, T]) -> dict[str, T]:
        return {place(name): count for name, count in counts.items()}

    progress.scene = place(progress.scene)
    for activity in progress.stack:
        activity.rename(place)
    progress.visits, progress.last_visit = by_place(progress.visits), by_place(progress.last_visit)
    progress.chosen, progress.told = by_place(progress.chosen), by_place(progress.told)
    progress.draws = by_place(progress.draws)
    progress.values = {renamed.variables.get(n, n): value for n, value in progress.values.items()}
    progress.items = [renamed.items.get(name, name) for name in progress.items]
    progress.clues = [renamed.clues.get(name, name) for name in progress.clues]
