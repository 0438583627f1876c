"""What can be told without playing: where scenes lead, and which facts steer the story."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from functools import cache
from typing import Any, TypeVar

from runner.authoring.checking import blocks
from runner.authoring.checking.facts import Doubt, Fact, Facts, frozen
from runner.authoring.checking.formulas import Change, Formulas, Use
from runner.story.format import Beat, Choice, Scene
from runner.story.story import Story
from runner.story.vocabulary import Evaluate

Item = TypeVar("Item", bound=Hashable)
# How far a number that goes both up and down is followed, beyond any that it is compared with.
MARGIN = 20


def flood(starts: Iterable[Item], onward: Callable[[Item], Iterable[Item]]) -> set[Item]:
    found = set(starts)
    waiting = list(found)
    while waiting:
        for item in onward(waiting.pop()):
            if item not in found:
                found.add(item)
                waiting.append(item)
    return found


class Outline:
    def __init__(self, story: Story, formulas: Formulas) -> None:
        self.story, self.formulas = story, formulas
        adventure = story.adventure
        self.starting: Facts = {("values", n): frozen(v) for n, v in story.starting_values.items()}
        for kind, things in (("items", adventure.items), ("clues", adventure.clues)):
            self.starting |= {(kind, name): 1 for name, thing in things.items() if thing.held}
        self.changes: dict[Fact, list[Change]] = defaultdict(list)
        for (kind, _), effect in story.vocabulary.compiled.items():
            if kind == "do":
                for fact in formulas.change(effect).writes:
                    self.changes[fact].append(formulas.change(effect))
        self.asked = {("values", beat.ask.into) for beat in story.beats.values() if beat.ask}
        self.never_known = {
            fact
            for effect in blocks.effects_at_any_time(adventure)
            for fact in formulas.change(effect).writes
        }
        self.starting |= dict.fromkeys(self.never_known, Doubt.OUTSIDE)

        self.leads_to: dict[str, set[str]] = {}
        steering: dict[str, set[Use]] = {}
        for name, scene in adventure.scenes.items():
            inside = list(scene.with_all_inside())
            self.leads_to[name] = {target for beat in inside for target in self._targets(beat)}
            steering[name] = {use for beat in inside for use in self._steering(beat)}
        watching = {use for scene in story.watched for use in self._called_by(scene, scene.when)}
        uses = flood(watching.union(*steering.values()), self._feeding)
        self.compared: dict[Fact, set[int | None]] = defaultdict(set)
        for use in uses:
            self.compared[use.fact].add(use.against)
        self.bits = {fact: 1 << n for n, fact in enumerate(self.compared)}
        self.read_ahead = self._read_ahead(steering)
        self.always_read = self._mask(watching)
        self.deciding = cache(self._deciding)
        for scene in story.watched:
            self.always_read |= self.read_ahead[scene.name]
        self.small_talk = cache(self._small_talk)
        self._ranges: dict[Fact, tuple[int, int, int]] = {}

    def _deciding(self, menu: Beat) -> int:
        """A bit for each fact that decides a menu's options, or says what has broken in."""
        uses = {Use(("visits", scene.name), 0) for scene in self.story.watched}
        for choice in menu.choices:
            if choice.once:
                uses.add(Use(("chosen", choice.name), 0))
            if choice.condition:
                uses.update(self.formulas.uses(self.formulas.written[choice.condition]))
        return self._mask(uses)

    def _small_talk(self, menu: Beat) -> set[Choice]:
        """Its own `once` choices that change nothing else, and come straight back to it."""
        return {
            choice
            for choice in menu.choices
            if choice.once
            and (menu.loops or choice.again)
            and choice.name.startswith(f"{menu.name}/")
            and not (choice.id or choice.condition or choice.ask or choice.trigger or choice.ending)
            and len(list(choice.with_all_inside())) == 1
            and not any(
                change.function in blocks.DEADLY_EFFECTS or self.bits.keys() & change.writes
                for change in map(self.formulas.change, choice.do)
            )
        }

    def is_counter(self, fact: Fact) -> bool:
        is_number = type(self.starting.get(fact, 0)) is int
        return is_number and (fact[0] == "values" or self.compared[fact] != {0})

    def possible_values(self, fact: Fact) -> Collection[Any]:
        """All of them, or none if they are too many to list."""
        if fact[0] != "values":
            return () if self.is_counter(fact) else (0, 1)
        is_truth = type(self.starting[fact]) is bool
        return (False, True) if is_truth else self.story.one_of.get(fact[1], ())

    def counted(self, fact: Fact, number: int, *, roughly: bool) -> int | Doubt:
        """A number as the search keeps it, so that no counter makes states without end."""
        if fact not in self._ranges:
            self._ranges[fact] = self._range(fact)
        low, high, direction = self._ranges[fact]
        if roughly and self.is_counter(fact):
            return Doubt.OUTSIDE
        if direction:  # past its last comparison, one value is as good as another
            return min(number, high) if direction > 0 else max(number, low)
        return number if low - MARGIN <= number <= high + MARGIN else Doubt.OUTSIDE

    def _range(self, fact: Fact) -> tuple[int, int, int]:
        """Just below and above its comparisons, and 1 or -1 if it only ever moves one way."""
        compared, start = self.compared[fact], self.starting.get(fact, 0)
        marks = [mark for mark in (*compared, start) if isinstance(mark, int)]
        steps = [change.step for change in self.changes.get(fact, ())]
        direction = 0
        if None not in compared and None not in steps:
            rising, falling = (any(s and s * sign > 0 for s in steps) for sign in (1, -1))
            direction = 1 if not falling else 0 if rising else -1
        return min(marks) - 1, max(marks) + 1, direction

    def _targets(self, beat: Beat) -> Iterator[str]:
        yield from (way.go for way in beat.go)
        if beat.call:
            yield beat.call
        if beat.draw:
            yield from (scene.name for scene in self.story.decks[beat.draw])

    def _steering(self, beat: Beat) -> Iterator[Use]:
        conditions = [beat.condition, *(way.condition for way in beat.go)]
        if beat.block:
            conditions += [result.condition for result in blocks.results(beat.block)]
        for condition in filter(None, conditions):
            yield from self.formulas.uses(self.formulas.written[condition])
        yield from (Use(("chosen", choice.name), 0) for choice in beat.choices if choice.once)
        for scene in self.story.decks[beat.draw] if beat.draw else ():
            yield from self._called_by(scene, scene.storylet.condition if scene.storylet else None)

    def _called_by(self, scene: Scene, condition: Evaluate | None) -> Iterator[Use]:
        yield Use(("visits", scene.name), 0)
        if condition:
            yield from self.formulas.uses(self.formulas.written[condition])

    def _feeding(self, use: Use) -> Iterator[Use]:
        return (source for change in self.changes.get(use.fact, ()) for source in change.uses)

    def _mask(self, uses: set[Use]) -> int:
        return sum({self.bits[use.fact] for use in flood(uses, self._feeding)})

    def _read_ahead(self, steering: dict[str, set[Use]]) -> dict[str, int]:
        """By scene, a bit for each fact that may yet be read from there on."""
        ahead = {name: self._mask(uses) for name, uses in steering.items()}
        entrances = defaultdict(list)
        for name, targets in self.leads_to.items():
            for target in targets:
                entrances[target].append(name)
        waiting = dict.fromkeys(ahead)  # the last first, since stories mostly run downwards
        while waiting:
            name, _ = waiting.popitem()
            for earlier in entrances[name]:
                if ahead[name] & ~ahead[earlier]:
                    ahead[earlier] |= ahead[name]
                    waiting[earlier] = None
        return ahead
