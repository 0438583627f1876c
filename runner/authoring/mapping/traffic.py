"""Counts how many random games pass each node, edge and way of a graph."""

from collections import Counter

from rules.dice import RuleError
from runner.authoring.mapping.graph import ANYWHERE, Graph, Key, Kind
from runner.authoring.playtesting.bots import Bot
from runner.engine.game import Game
from runner.engine.prompt import Refusal
from runner.engine.telling import Telling
from runner.story.diagnostics import StoryFault
from runner.story.format import Beat

Link = tuple[Key, Key, Kind]


class _WatchedGame(Game):
    taken: set[tuple[Link, str]]  # each with the name of the beat that took it

    def go(self, beat: Beat) -> str:
        left = self.progress.scene
        reached = super().go(beat)
        self._note(("scene", left), ("scene", reached), "go", beat.name)
        return reached

    def call(self, scene: str) -> None:
        here: Key = ("scene", self.progress.scene)
        beat = self._beat_being_told()
        if not self.progress.stack:  # only the rules drop everything first
            self._note(ANYWHERE, ("scene", scene), "when", "rules")
        elif beat and beat.call == scene:
            self._note(here, ("scene", scene), "call", beat.name)
        elif beat and beat.draw:
            self._note(here, ("deck", beat.draw), "draw", beat.name)
            self._note(("deck", beat.draw), ("scene", scene), "draw")
        else:
            self._note(ANYWHERE, ("scene", scene), "when")
        super().call(scene)

    def end(self, name: str, title: str) -> None:
        if (beat := self._beat_being_told()) and beat.ending == title:
            self._note(("scene", name), ("ending", title), "go", beat.name)
        super().end(name, title)

    def _beat_being_told(self) -> Beat | None:
        stack = self.progress.stack
        top = stack[-1] if stack else None
        return self.story.beats[top.beat] if isinstance(top, Telling) else None

    def _note(self, source: Key, target: Key, kind: Kind, beat: str = "") -> None:
        self.taken.add(((source, target, kind), beat))


def add_traffic(graph: Graph, runs: int, seed: int) -> None:
    """A game counts once however often it passes, so that every count is a share of the games."""
    if not runs:
        return
    game = _WatchedGame(graph.story)
    nodes, edges, ways = Counter[Key](), Counter[Link](), Counter[tuple[Link, str]]()
    for run_seed in range(seed, seed + runs):
        game.taken = set()
        try:
            Bot().play(game, run_seed, set(), random_hero=True)
        except (StoryFault, Refusal, RuleError):
            graph.faults += 1
        # A scene that is itself an ending has no edge to one.
        links = {link for link, _ in game.taken if link in graph.edges}
        seen = {key for link in links for key in link[:2]}
        nodes.update(seen | {("scene", name) for name in game.progress.visits})
        edges.update(links)
        ways.update(game.taken)
    graph.runs = runs
    for key, games in nodes.items():
        graph.nodes[graph.numbers[key]].games = games
    for link, games in edges.items():
        graph.edges[link].games = games
        for way in graph.edges[link].ways:
            way.games = ways[link, way.beat]


def share(games: int, runs: int) -> str:
    """Rounding never makes "some" look like "none" or "all"."""
    if 0 < games * 100 < runs:
        return "<1%"
    return ">99%" if 0 < (runs - games) * 100 < runs else f"{games / runs:.0%}"
