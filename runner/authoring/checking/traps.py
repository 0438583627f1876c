"""Places from which no ending can be reached, and the shortest way to each."""

from collections.abc import Iterator

from runner.authoring.checking import paths
from runner.authoring.checking.facts import Doubt
from runner.authoring.checking.placing import warning, written
from runner.authoring.checking.search import END, START, Edge, Graph
from runner.story.diagnostics import Diagnostic, Mistake
from runner.story.format import Beat
from runner.story.story import Story


def faults(story: Story, graph: Graph) -> Iterator[Diagnostic]:
    """Only what is certain. Two doubts may really be one, so no path may rest on how they fall."""
    entrances = paths.entrances_of(graph)
    hopeful = paths.forcing(graph, entrances, [END], lambda edge: True)
    stuck = {state for state in range(len(graph.edges)) if state not in hopeful}
    if not stuck:
        return
    forced = paths.forcing(graph, entrances, stuck, lambda edge: edge.truth is True)

    def sure_edges(state: int) -> list[Edge]:
        edges = graph.edges[state]
        all_forced = all(edge.to in forced for edge in edges)
        return [e for e in edges if e.to in forced and (all_forced or e.truth is True)]

    sure_routes = paths.routes([START], sure_edges)
    any_routes = paths.routes(
        graph.roots, lambda state: [e for e in graph.edges[state] if e.truth is not Doubt.BLURRED]
    )
    # A place that nobody ever gets out of is at fault however one comes to it.
    escapable = {graph.stacks[state][-1].beat for state in hopeful - {END}}
    pits = list(paths.pits(graph, entrances, stuck))
    reported: set[Beat] = set()
    for routes in (sure_routes, any_routes):
        order = {state: place for place, state in enumerate(routes)}
        reached = [sorted(pit, key=order.__getitem__) for pit in pits if pit <= order.keys()]
        # A game may be lost at a prompt long before its counters settle, so show the first time.
        first_stuck = {
            graph.stacks[state][-1].beat: state
            for state in reversed(routes)
            if state in stuck and _is_prompt(graph, state)
        }
        for pit in sorted(reached, key=lambda states: order[states[0]]):
            state = _heart(graph, pit)
            beat = graph.stacks[state][-1].beat
            if beat not in reported and (routes is sure_routes or beat not in escapable):
                reported.update(graph.stacks[each][-1].beat for each in pit)
                state = first_stuck[beat] if _is_prompt(graph, state) else state
                way = _way_there(story, graph, routes, state)
                yield story.files.diagnostic(beat.at, _mistake(graph, pit, way), at_key=True)


def is_settled(graph: Graph) -> bool:
    """Whether merging hid nothing: an ending can be had however the merged facts stand."""
    if not graph.merging:
        return True
    entrances = paths.entrances_of(graph)
    safe = paths.forcing(graph, entrances, [END], lambda edge: edge.truth is not Doubt.BLURRED)
    return len(safe) == len(graph.edges) and not any(
        _may_be_dry(graph, state) for state in range(START, len(graph.edges))
    )


def _may_be_dry(graph: Graph, state: int) -> bool:
    top, facts = graph.stacks[state][-1], graph.facts[state]
    if top.stage != "waiting" or not top.beat.loops or graph.split(graph.stacks[state], facts):
        return False
    return all(graph.stepper.is_open(c, facts) in (False, Doubt.BLURRED) for c in top.beat.choices)


def cut_off(story: Story) -> Diagnostic:
    message = "This story has too many states to search, so it may have traps that were not found."
    fix = "Try 'tallow playtest'. Fewer 'once' choices and flags in one loop make fewer states."
    return warning(story, ((), "start"), Mistake("search-cut-off", message, fix))


def _is_prompt(graph: Graph, state: int) -> bool:
    return any(edge.move for edge in graph.edges[state])


def _heart(graph: Graph, pit: list[int]) -> int:
    """The nearest menu with a locked choice, which is the likely culprit, or else any prompt."""
    prompts = [state for state in pit if _is_prompt(graph, state)]
    for state in prompts:
        for choice in graph.stacks[state][-1].beat.choices:
            if choice.condition and not graph.stepper.is_open(choice, graph.facts[state]):
                return state
    return (prompts or pit)[0]


def _mistake(graph: Graph, pit: list[int], way: str) -> Mistake:
    top = graph.stacks[pit[0]][-1]
    if any(_is_prompt(graph, state) for state in pit):
        fix = "Add a way out, or make sure that what the way out needs can still be had."
        return Mistake("trap", f"No ending can be reached from here. {way}", fix)
    if graph.edges[pit[0]] or top.stage == "entering":
        message = f"The story goes round for ever here, without a prompt. {way}"
        return Mistake("endless-loop", message, "Add a menu, or an 'if' that leads out in time.")
    fix = "Add one that has no 'if' and no 'once'. In a menu, 'fallback: true' hides it till then."
    return Mistake("menu-runs-dry", f"The player can be left with no options here. {way}", fix)


def _way_there(story: Story, graph: Graph, routes: paths.Routes, state: int) -> str:
    moves: list[str] = []
    while way_in := routes[state]:
        state, edge = way_in
        if isinstance(edge.move, str):
            moves.append(f"({edge.move})")
        elif edge.move:
            moves.append(" ".join(written(story, edge.move.at)["say"].split()))
    origin = "the start" if state == START else f"'{graph.stacks[state][-1].scene}'"
    if not moves:
        return f"It takes no moves from {origin}."
    return f"From {origin}: {' > '.join(reversed(moves))}"
