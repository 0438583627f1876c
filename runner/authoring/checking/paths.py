"""Questions about the graph of states: what can be reached, what can be forced, and how."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from runner.authoring.checking.outline import flood
from runner.authoring.checking.search import Edge, Graph

Entrances = list[list[tuple[int, Edge]]]
# By state, nearest first: the state before it and the edge taken, or None for a root.
Routes = dict[int, tuple[int, Edge] | None]


def entrances_of(graph: Graph) -> Entrances:
    entrances: Entrances = [[] for _ in graph.edges]
    for state, edges in enumerate(graph.edges):
        for edge in edges:
            entrances[edge.to].append((state, edge))
    return entrances


def forcing(
    graph: Graph, entrances: Entrances, goals: Iterable[int], is_free: Callable[[Edge], bool]
) -> set[int]:
    """The states from which a goal can be had by free edges, however the others fall."""
    found = set(goals)
    waiting = list(found)
    left = [len(edges) for edges in graph.edges]
    while waiting:
        for state, edge in entrances[waiting.pop()]:
            left[state] -= 1
            if state not in found and (is_free(edge) or not left[state]):
                found.add(state)
                waiting.append(state)
    return found


def routes(roots: Iterable[int], onward: Callable[[int], Iterable[Edge]]) -> Routes:
    """The ways with the fewest moves. A step that asks nothing of the player is free."""
    found: Routes = {}
    waiting: deque[tuple[int, tuple[int, Edge] | None]] = deque((root, None) for root in roots)
    while waiting:
        state, way_in = waiting.popleft()
        if state not in found:
            found[state] = way_in
            for edge in onward(state):
                (waiting.append if edge.move else waiting.appendleft)((edge.to, (state, edge)))
    return found


def pits(graph: Graph, entrances: Entrances, stuck: set[int]) -> Iterator[set[int]]:
    """Where stuck games settle: groups of states that lead to each other and nowhere else."""

    def earlier(state: int) -> Iterator[int]:
        return (before for before, _ in entrances[state] if before in stuck)

    # Searching backwards, depth first, the last state to be finished lies in a pit (Kosaraju).
    finished: list[int] = []
    met: set[int] = set()
    waiting = [(state, False) for state in sorted(stuck)]
    while waiting:
        state, is_finished = waiting.pop()
        if is_finished:
            finished.append(state)
        elif state not in met:
            met.add(state)
            waiting += [(state, True), *((before, False) for before in earlier(state))]
    explained: set[int] = set()
    for state in reversed(finished):
        if state not in explained:
            yield flood([state], lambda at: (edge.to for edge in graph.edges[at]))
            explained.update(flood([state], lambda at: set(earlier(at)) - explained))
