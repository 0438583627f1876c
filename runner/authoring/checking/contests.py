"""Rolls that decide nothing, and angles that the judge could not tell apart."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import Any

import snowballstemmer  # type: ignore[import-untyped]

from runner.authoring.checking import blocks
from runner.authoring.checking.placing import warning, written
from runner.story.diagnostics import Diagnostic, Mistake
from runner.story.format import Beat, Block
from runner.story.story import Story
from runner.systems.sorcerer.angles import Angle
from runner.systems.sorcerer.approaches import foregone
from runner.systems.sorcerer.contest import ContestBlock

ALIKE = 0.8  # the share of their words that two angles have in common
_FILLER = frozenset(["a", "an", "the", "i", "my", "your", "his", "her", "their", "its", "some"])
_READS_THE_ROLL = re.compile(r"\broll\.\w")


def faults(story: Story) -> Iterator[Diagnostic]:
    for beat in story.beats.values():
        if beat.block:
            yield from _alike_angles(story, beat.block)
        if isinstance(beat.block, ContestBlock) and _decides_nothing(story, beat, beat.block):
            message = "Losing this contest plays exactly as winning it does."
            fix = "Give 'lose:' a cost, its own text or another scene."
            yield warning(story, beat.block.at, Mistake("no-losing-branch", message, fix))


def _decides_nothing(story: Story, beat: Beat, contest: ContestBlock) -> bool:
    def played(beats: tuple[Beat, ...]) -> list[Any]:
        parts = [written(story, each.at) for each in beats]
        if not parts and len(beat.go) == 1 and not beat.then:
            parts = [beat.go[0].go]
        return [{"go": part} if isinstance(part, str) else part for part in parts]

    rolled = [each for each in contest.approaches.values() if foregone(each) is None]
    if not rolled or any(
        played(a.win or contest.win) != played(a.lose or contest.lose) for a in rolled
    ):
        return False
    # What follows may tell the two apart by itself.
    if not any(_READS_THE_ROLL.search(each) for each in story.vocabulary.expressions):
        return True
    scenes, at = story.files.data["scenes"], beat.at
    while at[0][0]:
        at = at[0]
    onward = [way.go for exit in story.exits.get(at[1], ()) for way in exit.go]
    onward += [exit.call for exit in story.exits.get(at[1], ()) if exit.call]
    nearby = [written(story, at), story.files.data.get("definitions"), *map(scenes.get, onward)]
    return not _READS_THE_ROLL.search(repr(nearby))


def _alike_angles(story: Story, block: Block) -> Iterator[Diagnostic]:
    angles = blocks.angles(block)
    phrases = {name: _phrases(angle) for name, angle in angles.items()}
    for first, second in combinations(angles, 2):
        if angles[first].condition is not angles[second].condition:
            continue  # they may never be on offer together
        one, other = (set[str]().union(*phrases[name]) for name in (first, second))
        if set(phrases[first]) & set(phrases[second]) or len(one & other) > ALIKE * len(
            one | other
        ):
            message = f"The angles '{first}' and '{second}' are too alike to tell apart."
            fix = "Join them, or give each a deed and examples of its own."
            at = ((block.at, "angles"), second)
            yield warning(story, at, Mistake("alike-angles", message, fix))


def _phrases(angle: Angle) -> list[tuple[str, ...]]:
    stem = snowballstemmer.stemmer("english").stemWord
    lines = (re.findall(r"\w+", line.lower()) for line in (angle.about, *angle.examples))
    return [tuple(stem(word) for word in words if word not in _FILLER) for words in lines]
