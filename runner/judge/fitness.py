"""Evidence that a line means one particular angle or approach."""

import numpy as np

from runner.engine.ruling import OfferedAngle
from runner.judge.heads import Evidence
from runner.judge.line import WHOLE, Line
from runner.judge.passage import Passage
from runner.judge.study import Candidate
from runner.judge.vectors import Array, top, unit
from runner.judge.wording import Wording

RIVAL_MEASURES = ("centre", "contrast", "bag", "plain", "in_context", "explains plain", "verbs")


def best_view(line: Line, row: int) -> int:
    """The clause that comes nearest to a candidate."""
    scores = line.scores(line.study.candidates[row].is_refusal)
    return 1 + int(np.argmax(sum(scores[name][row, 1:] for name in ("centre", "plain", "bag"))))


def angle_evidence(wording: Wording, angle: OfferedAngle, row: int) -> Evidence:
    line, study = wording.line, wording.line.study
    in_use, deeds, styles = wording.in_use, wording.deeds, wording.styles
    candidate = study.candidates[row]
    refusing = candidate.is_refusal and bool(line.refused.any())
    if refusing:  # what would count against any other angle is the deed itself
        in_use = np.where(line.refused, 1, in_use)
    view = best_view(line, row)
    named = _comparison(line, row, view, study.angles) | _coverage(line, candidate, view)
    matches = line.keys[row]
    anchor = int(matches.argmax())
    live = matches * (candidate.is_refusal | ~line.refused)
    focus = matches**3 / max(float((matches**3).sum()), 1e-9)
    scene = study.scene_meanings @ line.parts[view - 1].meaning
    planted = study.plantings[row]
    named |= _own_words(line, candidate, study.scene[planted])
    named |= {
        "key": top(live),
        "key refused": top(matches) - top(live),
        "key in use": top(live / (1 + np.exp(-in_use))),
        "key of an approach": top(line.keys[study.approaches, anchor]),
        "anchor in use": in_use[anchor],
        "words in use": float(focus @ in_use),
        "anchor negated": line.words[anchor].negated and not refusing,
        "anchor quoted": line.words[anchor].quoted,
        "spoken": wording.spoken[view - 1],
        "deed": deeds[view - 1],
        "anchor deed": deeds[line.clause_of[anchor]],
        "other deed": top(np.delete(deeds, line.clause_of[anchor])),
        "clause length": np.log1p(np.count_nonzero(line.parts[view - 1].weights)),
        "clauses": np.log(len(line.clauses)),
        "refuses": bool(line.refused.any()) and not refusing,
        "planted": scene[planted],
        "planted lead": scene[planted] - top(np.delete(scene, planted)),
        "examples": np.log1p(len(angle.examples)),
        "no examples": not angle.examples,
        "item": candidate.is_item,
        "fact": candidate.is_fact,
        "method": wording.agreement[row, view],
        "method of an approach": top(wording.agreement[study.approaches, view]),
        "plot": angle.kind == "plot",
        "stupid": angle.kind == "stupid",
        "obstructive": angle.kind == "obstructive",
        "of its kind": styles.get(angle.kind, styles["ploy"]),
        **{f"style {name}": styles[name] for name in ("plain", "generic", "look", "quip")},
    }
    return Evidence(named)


def approach_evidence(wording: Wording, angles: Array) -> list[Evidence]:
    """`angles` holds the chance of each angle, as using one hints at the approach."""
    line, study = wording.line, wording.line.study
    deeds, intent = wording.deeds, wording.intent
    focus = deeds * (line.views()[1:] @ line.whole.weights > 0) + 1e-3
    scores, methods = line.scores(), wording.agreement[study.approaches]
    aims = np.array([study.candidates[row].aim for row in study.approaches])
    centres = np.array(study.centres)
    hints = {
        "intent": aims @ unit(intent),
        "intent apart": unit(aims - aims.mean(axis=0)) @ intent,
        "method": methods[:, WHOLE],
        "method of a deed": (methods[:, 1:] * focus / focus.max()).max(axis=1),
        "method of the deeds": methods[:, 1:] @ focus / focus.sum(),
        **{
            f"{name} of the deeds": scores[name][study.approaches, 1:] @ focus / focus.sum()
            for name in ("centre", "plain", "bag")
        },
        "like its angle": centres[study.approaches] @ (angles @ centres[study.angles]),
    }
    evidence = []
    for row in study.approaches:
        view = best_view(line, row)
        named = _comparison(line, row, view, study.approaches)
        named |= _coverage(line, study.candidates[row], view)
        for name, values in hints.items():
            named[name] = values[row]
            named[f"{name} lead"] = values[row] - top(np.delete(values, row))
        named["key"] = top(line.keys[row] * ~line.refused)
        named["no examples"] = len(study.candidates[row].passages) == 1
        named["options"] = np.log(len(study.approaches))
        named["angle"] = top(angles)
        named["deed"] = deeds[view - 1]
        evidence.append(Evidence(named))
    return evidence


def _comparison(line: Line, row: int, view: int, peers: range) -> dict[str, float]:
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


def _own_words(line: Line, candidate: Candidate, planting: Passage) -> dict[str, float]:
    """How much of the line nothing else on offer accounts for, and how much the scene does."""
    named: dict[str, float] = {}
    live = line.whole.weights * ~line.refused
    for name in ("plain", "in_context"):
        table = getattr(line.likeness, name)
        elsewhere = np.delete(table, candidate.columns, axis=0).max(axis=0, initial=0)
        own = np.maximum(table[candidate.columns].max(axis=0, initial=0) - elsewhere, 0) * live
        likeness = getattr(planting, name)[planting.weights > 0] @ getattr(line.whole, name).T
        planted = likeness.max(axis=0, initial=0) * live
        named |= {
            f"own {name}": own.sum(),
            f"most own {name}": top(own),
            f"planted {name}": planted.sum() / (live.sum() + 0.5),
            f"most planted {name}": top(planted),
        }
    return named


def _coverage(line: Line, candidate: Candidate, view: int) -> dict[str, float]:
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
