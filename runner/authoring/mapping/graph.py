"""A story's scenes, and the ways between them."""

from collections.abc import Iterator
from typing import Literal, get_args, get_type_hints

from msgspec import Struct

from runner.authoring.mapping.written import as_list, keys_at, line, paragraphs
from runner.story.format import Beat, Choice, Scene, SceneName
from runner.story.story import Story

Shape = Literal["scene", "ending", "deck", "anywhere"]
Kind = Literal["go", "call", "draw", "when"]
Key = tuple[Shape, str]  # the shape keeps a deck apart from a scene of the same name
ANYWHERE: Key = ("anywhere", "")
STEP = " › "


class Node(Struct):
    shape: Shape
    name: str
    title: str = ""
    ending: str = ""  # its title, if the story ends here
    start: bool = False
    returns: bool = False
    text: list[tuple[str, list[str]]] = []  # paragraphs, under the steps that lead to them
    games: int = 0


class Way(Struct):
    label: str
    beat: str = ""
    games: int = 0


class Edge(Struct):
    """All the ways of one kind from one node to another."""

    source: int
    target: int
    kind: Kind
    ways: list[Way] = []
    games: int = 0

    @property
    def labels(self) -> list[str]:
        """The likeliest first."""
        ways = sorted(self.ways, key=lambda way: -way.games)
        return list(dict.fromkeys(way.label for way in ways if way.label))


class Graph:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.title = line(story.adventure.title)
        self.nodes: list[Node] = []
        self.numbers: dict[Key, int] = {}
        self.edges: dict[tuple[Key, Key, Kind], Edge] = {}
        self.runs = 0
        self.faults = 0  # games that broke off before an ending
        scenes = story.adventure.scenes
        for name in scenes:
            self._number(("scene", name))
        self.start = self.numbers["scene", story.adventure.start]
        self.nodes[self.start].start = True
        for scene in scenes.values():
            self._add_scene(scene)
        for key, name in _scenes_of_the_rules(story):
            self._join(ANYWHERE, ("scene", name), "when", Way(key.replace("_", " "), "rules"))

    def _number(self, key: Key) -> int:
        if key not in self.numbers:
            self.numbers[key] = len(self.nodes)
            shape, name = key[0], "At any time" if key == ANYWHERE else line(key[1])
            self.nodes.append(Node(shape, name, ending=name if shape == "ending" else ""))
        return self.numbers[key]

    def _join(self, source: Key, target: Key, kind: Kind, way: Way) -> None:
        edge = Edge(self._number(source), self._number(target), kind)
        self.edges.setdefault((source, target, kind), edge).ways.append(way)

    def _add_scene(self, scene: Scene) -> None:
        here: Key = ("scene", scene.name)
        node, written = self.nodes[self.numbers[here]], keys_at(self.story, scene.at)
        node.title = line(written.get("title") or scene.chapter)
        node.ending = line(scene.ending)
        self._add_beat(here, scene, [])
        for thing, answer in (written.get("look") or {}).items():
            node.text.append((f"look at {line(thing)}", list(paragraphs(answer))))
        if scene.when:
            self._join(ANYWHERE, here, "when", Way(line(written["when"])))
        if card := scene.storylet:
            # By way of the deck, or the edges would number its draws times its cards.
            held = written["storylet"]["if"] if card.condition else ""
            self._join(("deck", card.deck), here, "draw", Way(held and f"if {line(held)}"))

    def _add_beat(self, here: Key, beat: Beat, trail: list[str]) -> None:
        node, written = self.nodes[self.numbers[here]], keys_at(self.story, beat.at)
        node.returns |= beat.returns
        if (told := list(paragraphs(written.get("text")))) or isinstance(beat, Choice):
            node.text.append((STEP.join(trail), told))
        if beat.call:
            self._join(here, ("scene", beat.call), "call", Way(STEP.join(trail), beat.name))
        if beat.draw:
            self._join(here, ("deck", beat.draw), "draw", Way(STEP.join(trail), beat.name))
        for steps, inner in self._inside(beat):
            self._add_beat(here, inner, trail + steps)
        rejoining = list(self._rejoining(beat))
        # Where every way rejoins and then forks again, only the fork tells the edges apart.
        forks = len(beat.go) > 1 or any(s.condition or s.branch or s.choices for s in beat.then)
        ways = len(beat.block.outcomes() if beat.block else beat.choices)
        if rejoining and not (forks and len(rejoining) == ways):
            trail = [*trail, " / ".join(rejoining)]
        for step in beat.then:
            self._add_beat(here, step, trail + self._condition(step))
        tests: dict[str, list[str]] = {}  # by scene, as traffic cannot tell two ways to one apart
        for way, way_written in zip(beat.go, as_list(written.get("go")), strict=False):
            test = f"if {line(way_written['if'])}" if way.condition else "otherwise"
            tests.setdefault(way.go, []).append(test)
        for target, either in tests.items():
            steps = [*trail, " / ".join(either)] if len(tests) > 1 else trail
            self._join(here, ("scene", target), "go", Way(STEP.join(steps), beat.name))
        if beat.ending and not isinstance(beat, Scene):
            self._join(here, ("ending", beat.ending), "go", Way(STEP.join(trail), beat.name))

    def _inside(self, beat: Beat) -> Iterator[tuple[list[str], Beat]]:
        """Its choices, branches and outcomes, each with the steps that lead into it."""
        for choice in beat.choices:
            yield [self._said(choice)], choice
        outcomes = beat.block.outcomes() if beat.block else {}
        for outcome, beats in [*outcomes.items(), ("", beat.branch)]:
            for inner in beats:
                test = self._condition(inner) or (["otherwise"] if len(beats) > 1 else [])
                yield [line(outcome), *test] if outcome else test, inner

    def _rejoining(self, beat: Beat) -> Iterator[str]:
        """The choices and outcomes that go nowhere themselves, and so carry on after it."""
        yield from (self._said(choice) for choice in beat.choices if not _leaves(choice))
        for outcome, beats in beat.block.outcomes().items() if beat.block else ():
            if not _all_leave(beats):
                yield line(outcome)

    def _said(self, choice: Choice) -> str:
        words = line(keys_at(self.story, choice.at).get("say")) or "nothing else left"
        return "".join([words, *(f" ({test})" for test in self._condition(choice))])

    def _condition(self, beat: Beat) -> list[str]:
        return [f"if {line(keys_at(self.story, beat.at)['if'])}"] if beat.condition else []


def _leaves(beat: Beat) -> bool:
    if beat.go or beat.ending or beat.returns or beat.again or beat.loops:
        return True
    if any(not step.condition and _leaves(step) for step in beat.then):
        return True
    if beat.block:
        return all(map(_all_leave, beat.block.outcomes().values()))
    return all(map(_leaves, beat.choices)) if beat.choices else _all_leave(beat.branch)


def _all_leave(branches: tuple[Beat, ...]) -> bool:
    return bool(branches) and not branches[-1].condition and all(map(_leaves, branches))


def _scenes_of_the_rules(story: Story) -> Iterator[tuple[str, str]]:
    """Scenes that a game system jumps to, such as the one for death, with their keys."""
    if story.system and (header := story.adventure.header):
        for key, hint in get_type_hints(story.system.header, include_extras=True).items():
            if get_args(hint)[:1] == (SceneName | None,) and (name := getattr(header, key)):
                yield key, name
