"""Lays out a story's states as a graph that holds every real game, and perhaps more."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from runner.authoring.checking import blocks
from runner.authoring.checking.facts import Doubt, Facts
from runner.authoring.checking.formulas import Truth
from runner.authoring.checking.knowing import Knowing
from runner.authoring.checking.outline import Outline, flood
from runner.authoring.checking.stepping import Stack, Step, Stepper
from runner.engine.game import DEEPEST_STACK
from runner.story.format import Choice

SPARE_STATES = 30_000
STATES_PER_BEAT = 12
KEPT_APART = 4  # states at one place, when merging, before the rest are made one
END, START = 0, 1
# Which facts may be blurred to save states. "distant" spares those that decide the menus at hand.
Merging = Literal["distant", "all"] | None
Key = tuple[Stack, frozenset[Any]]


class Edge(NamedTuple):
    to: int
    truth: Truth
    move: Choice | str | None


class Graph:
    """States are numbered as they are found."""

    def __init__(
        self, outline: Outline, *, rough_counters: bool, merging: Merging, spared: int = 0
    ) -> None:
        """`spared` has a bit for each fact that is never to be blurred."""
        self.spared = spared
        self.outline, self.merging = outline, merging
        self.stepper = Stepper(Knowing(outline, rough_counters=rough_counters))
        self.seen = self.stepper.seen
        self.stacks: list[Stack] = [()]
        self.facts: list[Facts] = [{}]
        self.edges: list[list[Edge]] = [[]]
        self._moves_made = [0]
        self._numbers: dict[Key, int] = {}
        self._crowds = Counter[Key]()
        self._merged: dict[Key, Facts] = {}
        adventure = outline.story.adventure
        self.roots = [self._number((self.stepper.entering(adventure.start),), {}, 0)]
        anything = dict.fromkeys(outline.bits, Doubt.OUTSIDE)  # doom may come at any point
        for scene in blocks.doom_scenes(adventure):
            self.roots.append(self._number((self.stepper.entering(scene),), anything, 0))

    def explore(self, most_states: int) -> bool:
        """Return whether it finished."""
        while (state := len(self.edges)) < len(self.stacks):
            if len(self.stacks) > most_states:
                return False
            self.edges.append(self._edges(state))
        return True

    def _edges(self, state: int) -> list[Edge]:
        stack, made = self.stacks[state], self._moves_made[state]
        if len(stack) > DEEPEST_STACK:
            # A player who has to ask for each of those calls is not caught in a loop.
            return [Edge(END, Doubt.OUTSIDE, None)] if made > DEEPEST_STACK // 2 else []
        return [
            Edge(self._number(*self._run_on(step), made + bool(step.move)), step.truth, step.move)
            for step in self._steps(stack, self.facts[state])
        ]

    def _steps(self, stack: Stack, facts: Facts) -> list[Step]:
        if split := self.split(stack, facts):
            return split
        steps = self.stepper.steps(stack, facts)
        match steps:
            case [Step(stack=[*_, top], truth=True, move=None)] if top.stage == "prompting":
                return self.stepper.steps(steps[0].stack, facts)
        return steps

    def split(self, stack: Stack, facts: Facts) -> list[Step]:
        """Take each value of a blurred fact in turn, so that a menu's conditions agree."""
        if self.merging == "distant" and stack[-1].stage == "waiting":
            for fact, value in self._near(stack, facts).items():
                if value is Doubt.BLURRED and (values := self.outline.possible_values(fact)):
                    changed = self.stepper.knowing.changed
                    return [Step(stack, changed(facts, {fact: v}), value) for v in values]
        return []

    def _run_on(self, step: Step) -> tuple[Stack, Facts]:
        """Skip what leaves no choice. Any loop passes a scene's start or a wait, so stop there."""
        stack, facts = step.stack, step.facts
        while stack and stack[-1].stage not in ("entering", "waiting", "prompting"):
            steps = self.stepper.steps(stack, facts)
            if len(steps) != 1:
                break
            stack, facts = steps[0].stack, steps[0].facts
        return stack, facts

    def _number(self, stack: Stack, facts: Facts, moves_made: int) -> int:
        if not stack:
            return END
        if facts:
            read, bits = self.outline.always_read, self.outline.bits
            for frame in stack:
                read |= self.outline.read_ahead[frame.scene]
            facts = {fact: value for fact, value in facts.items() if read & bits[fact]}
        key = stack, frozenset(facts.items())
        if self.merging and key not in self._numbers:
            near = self._near(stack, facts) if self.merging == "distant" else {}
            crowd = stack, frozenset(near.items())
            self._crowds[crowd] += 1
            if self._crowds[crowd] > KEPT_APART:
                facts = self._merged[crowd] = _merge(self._merged.get(crowd, facts), facts)
                key = stack, frozenset(facts.items())
        number = self._numbers.setdefault(key, len(self.stacks))
        if number == len(self.stacks):
            self.stacks.append(stack)
            self.facts.append(facts)
            self._moves_made.append(moves_made)
        return number

    def _near(self, stack: Stack, facts: Facts) -> Facts:
        read, bits = self.spared, self.outline.bits
        for frame in stack:
            for beat in (frame.beat, *(outer for outer, _ in frame.around)):
                read |= self.outline.deciding(beat)
        return {fact: value for fact, value in facts.items() if read & bits[fact]}


def _merge(one: Facts, other: Facts) -> Facts:
    return {
        fact: value if one.get(fact) == other.get(fact) else Doubt.BLURRED
        for fact, value in (one | other).items()
    }


def _suspects(graph: Graph) -> int:
    """A bit for each fact that is read by a menu from which some state has no way to an ending."""
    earlier: list[list[int]] = [[] for _ in graph.edges]
    for state, edges in enumerate(graph.edges):
        for edge in edges:
            earlier[edge.to].append(state)
    hopeful, read = flood([END], earlier.__getitem__), 0
    for state, stack in enumerate(graph.stacks):
        if state not in hopeful:
            read |= graph.outline.deciding(stack[-1].beat)
    return read


def searches(outline: Outline) -> Iterator[Graph]:
    """The graphs that are small enough to finish, from the exact to the coarsest."""
    most_states = SPARE_STATES + STATES_PER_BEAT * len(outline.story.beats)
    tries: list[tuple[bool, Merging]] = [(False, None), (False, "distant")]
    if any(map(outline.is_counter, outline.bits)):
        tries += [(True, None), (True, "distant")]
    tries.append((True, "all"))
    for rough_counters, merging in tries:
        graph = Graph(outline, rough_counters=rough_counters, merging=merging)
        if graph.explore(most_states):
            yield graph
            # Still wanted, so it left a doubt: look again, keeping what the suspect menus read.
            if merging == "distant" and (spared := _suspects(graph)):
                graph = Graph(
                    outline, rough_counters=rough_counters, merging=merging, spared=spared
                )
                if graph.explore(most_states * 2):
                    yield graph
