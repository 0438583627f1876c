"""Loads an adventure, or says everything that is wrong with it."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from runner.story.diagnostics import AdventureError, Mistake, suggest
from runner.story.files import Files, find
from runner.story.format import FORMAT, Adventure, Scene
from runner.story.linking import Linker
from runner.story.names import common_vocabulary, declare_variables
from runner.story.reader import Reading
from runner.story.story import Story, System, Systems
from runner.story.vocabulary import Keys


def load(name: str | Path, systems: Systems) -> Story:
    with building():
        files = Files(find(name))
        if not files.complete:
            raise AdventureError(files.problems)
        return _compile(files, _system(files, systems))


@contextmanager
def building() -> Iterator[None]:
    """Rest the cycle collector, which would search a large story again and again as it grows."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _system(files: Files, systems: Systems) -> System | None:
    """The mistakes found here would make nonsense of the rest, so they end the reading."""
    at: tuple[Any, ...] = ()
    if not isinstance(files.data, dict):
        fix = "Start with 'format: 1', then 'title:', 'start:' and 'scenes:'."
        mistake = Mistake("wrong-shape", "This file does not hold an adventure.", fix)
    elif files.data.keys().isdisjoint(("format", "title", "start")) and "scenes" in files.data:
        fix = (
            "If it is included by another file, name that one. If not, add format, title and start."
        )
        mistake = Mistake("missing-key", "This is not an adventure's main file.", fix)
    elif (version := str(files.data.get("format"))) in map(str, range(FORMAT + 1, 100)):
        at = ((), "format")
        message = f"This is in format {version}, and this Tallow reads format {FORMAT}."
        mistake = Mistake("newer-format", message, "Install a newer Tallow.")
    elif (named := files.data.get("system")) is None:
        return None
    elif str(named).lower() in systems:
        return systems[str(named).lower()]()
    else:
        at = ((), "system")
        fix = suggest(str(named), systems, "Or leave it out, for a story without dice.")
        mistake = Mistake("unknown-name", f"There is no system called '{named}'.", fix)
    raise AdventureError([*files.problems, files.diagnostic(at, mistake)])


def _compile(files: Files, system: System | None) -> Story:
    grafts = {p: getattr(system, p) for p in ("header", "setting", "blocks")} if system else {}
    reading = Reading(files.data, common_vocabulary(files.data), grafts)
    if system:
        system.declare(reading)
    starting_values = declare_variables(reading)
    adventure = reading.read(Adventure, files.data, ())
    linker = Linker(adventure, reading)
    if adventure:
        linker.link()
    found = [
        files.diagnostic(
            f.at, f.mistake, at_key=f.at_key, severity="warning" if f.warning else "error"
        )
        for f in reading.findings
        if f.mistake.code  # one without a code only follows from another
    ]
    found = files.problems + [each for each in found if not files.is_an_echo(each)]
    if any(diagnostic.severity == "error" for diagnostic in found):
        raise AdventureError(found)
    decks: dict[str, list[Scene]] = {}
    for scene in adventure.scenes.values():
        if scene.storylet:
            decks.setdefault(scene.storylet.deck, []).append(scene)
    return Story(
        path=files.main.path,
        adventure=adventure,
        system=system,
        starting_values=starting_values,
        one_of={n: t.words for n, t in reading.vocabulary.variables.items() if isinstance(t, Keys)},
        beats=linker.beats,
        exits=linker.exits,
        decks=decks,
        watched=[scene for scene in adventure.scenes.values() if scene.when],
        warnings=sorted(found),
        files=files,
        vocabulary=reading.vocabulary,
    )
