"""The choices and passages that a playtest never came to, in the scenes that it did."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from runner.authoring.playtesting.games import Tally
from runner.story.format import Beat, Choice
from runner.story.reader import At
from runner.story.story import Story

_HOLD_PASSAGES = ("text", "else", "first", "sequence", "cycle", "shuffle", "once")
_INNERMOST_BRACES = re.compile(r"\{[^{}]*\}")
_GAP = "\0"


class Unseen(Struct):
    scene: str
    words: str


def unseen(story: Story, tally: Tally) -> tuple[list[Unseen], list[Unseen]]:
    """The choices never taken, and the passages never told."""
    told = defaultdict[str, list[str]](list)
    for name, text in tally.told:
        told[name].append(_letters(text))
    choices, passages = [], []
    for scene, beat in _beats(story, tally.visited):
        written = _written(story, beat.at)
        if not isinstance(written, dict):
            continue
        listed = isinstance(beat, Choice) and not beat.fallback
        if listed and beat.name not in tally.taken:
            choices.append(Unseen(scene, _one_line(written["say"])))
        for passage in _passages(written.get("text")):
            parts = _fixed_parts(passage)
            if not any(all(part in text for part in parts) for text in told[beat.name]):
                passages.append(Unseen(scene, _one_line(passage)))
    return choices, passages


def _beats(story: Story, visited: set[str]) -> Iterator[tuple[str, Beat]]:
    met = set[str]()  # a shared menu's choices are in many scenes
    for name, scene in story.adventure.scenes.items():
        for beat in scene.with_all_inside() if name in visited else ():
            if beat.name not in met:
                met.add(beat.name)
                yield name, beat


def _written(story: Story, at: At) -> Any:
    node = _written(story, at[0]) if at else story.files.data
    return node[at[1]] if at and not isinstance(node, str) else node


def _passages(written: Any) -> Iterator[str]:
    if isinstance(written, str):
        yield written
    elif isinstance(written, list):
        for each in written:
            yield from _passages(each)
    elif isinstance(written, dict):
        for key in _HOLD_PASSAGES:
            yield from _passages(written.get(key))


def _fixed_parts(passage: str) -> list[str]:
    """A compiled passage has no name, so it is known by the words outside its braces."""
    found = 1
    while found:
        passage, found = _INNERMOST_BRACES.subn(_GAP, passage)
    return [_letters(part) for part in passage.split(_GAP)]


def _letters(text: str) -> str:
    return "".join(text.replace("\\", "").split())


def _one_line(text: str) -> str:
    return " ".join(text.split())
