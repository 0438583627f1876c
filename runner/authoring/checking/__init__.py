"""Finds the faults of a story that loads. docs/diagnostics.md describes each one."""

from runner.authoring.checking import contests, traps, unused
from runner.authoring.checking.formulas import Formulas
from runner.authoring.checking.outline import Outline
from runner.authoring.checking.search import searches
from runner.authoring.checking.stepping import Seen
from runner.story.diagnostics import Diagnostic
from runner.story.loader import building
from runner.story.story import Story


def check(story: Story) -> list[Diagnostic]:
    with building():
        outline = Outline(story, Formulas(story))
        found, seen = _search(outline)
        found += unused.variables(outline)
        found += unused.places(outline, seen)
        found += unused.conditions(outline, seen)
        found += contests.faults(story)
    return sorted({*story.warnings, *found})


def _search(outline: Outline) -> tuple[list[Diagnostic], Seen | None]:
    for graph in searches(outline):
        found = list(traps.faults(outline.story, graph))
        if found or traps.is_settled(graph):
            return found, graph.seen
    return [traps.cut_off(outline.story)], None
