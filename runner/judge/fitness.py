"""How well a line fits one candidate: the evidence that angles and approaches share."""

import numpy as np

from runner.judge.line import WHOLE, Line
from runner.judge.study import Candidate
from runner.judge.vectors import top

RIVAL_MEASURES = (
    "centre",
    "contrast",
    "bag",
    "plain",
    "in_context",
    "explains plain",
    "verbs",
    "verb",
)


def best_view(line: Line, row: int) -> int:
    """The clause that comes nearest to a candidate."""
    scores = line.scores(line.study.candidates[row].is_refusal)
    return 1 + int(np.argmax(sum(scores[name][row, 1:] for name in ("centre", "plain", "bag"))))


def comparison(line: Line, row: int, view: int, peers: range) -> dict[str, float]:
    """Each measure of likeness, and its lead over the candidates that might be meant instead."""
    named: dict[str, float] = {}
    others = [other for other in peers if other != row]
    for name, table in line.scores(line.study.candidates[row].is_refusal).items():
        for where, column in (("line", table[:, WHOLE]), ("clause", table[:, view])):
            named[f"{where} {name}"] = own = float(column[row])
            if name in RIVAL_MEASURES:
                named[f"{where} {name} lead"] = own - top(column[others])
                if row not in line.study.approaches:
                    named[f"{where} {name} over"] = own - top(column[line.study.approaches])
    return named


def coverage(line: Line, candidate: Candidate, view: int) -> dict[str, float]:
    """A mention has only the thing, which the scene named. A deed has what is done with it too."""
    named: dict[str, float] = {}
    in_scene = line.study.in_scene[candidate.columns]
    groups = {
        "verb": candidate.is_verb,
        "object": ~candidate.is_verb,
        "prop": in_scene,
        "idea": ~in_scene,
    }
    views = line.views(candidate.is_refusal)
    for name, table in line.likeness._asdict().items():
        for where, words in (("line", views[WHOLE]), ("clause", views[view])):
            best = (table[candidate.columns] * words).max(axis=1)
            named |= {f"{where} {group} {name}": top(best[mask]) for group, mask in groups.items()}
    return named
