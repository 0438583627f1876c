"""Evidence that a line means one particular angle or approach."""

from collections.abc import Mapping

import numpy as np

from runner.engine.ruling import Offer
from runner.judge.heads import Evidence
from runner.judge.line import WHOLE, Line
from runner.judge.study import Candidate
from runner.judge.vectors import Array, top, unit

RIVAL_MEASURES = ("centre", "contrast", "bag", "plain", "in_context", "explains plain")


def key_matches(line: Line, candidate: Candidate) -> Array:
    """How strongly each word of the line recalls what is particular to a candidate."""
    likeness = line.likeness.plain[candidate.columns] + line.likeness.in_context[candidate.columns]
    matches: Array = (likeness * candidate.keyness[:, None]).max(axis=0, initial=0) / 2
    return matches


def best_view(line: Line, row: int) -> int:
    """The clause that comes nearest to a candidate."""
    scores = line.scores(line.study.candidates[row].is_refusal)
    return 1 + int(np.argmax(sum(scores[name][row, 1:] for name in ("centre", "plain", "bag"))))


def angle_evidence(
    line: Line, offer: Offer, row: int, in_use: Array, spoken: Array, styles: Mapping[str, float]
) -> Evidence:
    """`in_use` scores each word as part of a deed, and `spoken` each clause as speech."""
    study = line.study
    candidate, angle = study.candidates[row], offer.angles[row - study.angles.start]
    view = best_view(line, row)
    named = _comparison(line, row, view, study.angles) | _coverage(line, candidate, view)
    matches = key_matches(line, candidate)
    anchor = int(matches.argmax())
    live = matches * (candidate.is_refusal | ~line.refused)
    focus = matches**3 / max(float((matches**3).sum()), 1e-9)
    scene = study.scene_meanings @ line.parts[view - 1].meaning
    planted = int((study.scene_meanings @ study.centres[row]).argmax())
    rivals = [key_matches(line, study.candidates[other])[anchor] for other in study.approaches]
    named |= {
        "key": top(live),
        "key refused": top(matches) - top(live),
        "key in use": top(live / (1 + np.exp(-in_use))),
        "key of an approach": max(rivals, default=0),
        "anchor in use": in_use[anchor],
        "words in use": focus @ in_use,
        "anchor negated": line.words[anchor].negated,
        "anchor quoted": line.words[anchor].quoted,
        "spoken": spoken[view - 1],
        "clause length": np.log1p(np.count_nonzero(line.parts[view - 1].weights)),
        "clauses": np.log(len(line.clauses)),
        "refuses": line.refused.any(),
        "planted": scene[planted],
        "planted lead": scene[planted] - top(np.delete(scene, planted)),
        "examples": np.log1p(len(angle.examples)),
        "no examples": not angle.examples,
        "plot": angle.kind == "plot",
        "stupid": angle.kind == "stupid",
        "obstructive": angle.kind == "obstructive",
        "of its kind": styles.get(angle.kind, styles["ploy"]),
        **{f"style {name}": styles[name] for name in ("plain", "generic", "look", "quip")},
    }
    return Evidence(named)


def approach_evidence(line: Line, offer: Offer, intent: Array, angles: Array) -> list[Evidence]:
    """`intent` is the sort of approach that lines like this one take; `angles`, their chances."""
    study = line.study
    if not study.approaches:
        return []
    aims = np.array([study.candidates[row].aim for row in study.approaches])
    centres = np.array(study.centres)
    hints = {
        "intent": aims @ unit(intent),
        "intent apart": unit(aims - aims.mean(axis=0)) @ intent,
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
        named["key"] = top(key_matches(line, study.candidates[row]) * ~line.refused)
        named["no examples"] = not offer.approaches[row].examples
        named["options"] = np.log(len(offer.approaches))
        named["angle"] = top(angles)
        evidence.append(Evidence(named))
    return evidence


def _comparison(line: Line, row: int, view: int, peers: range) -> dict[str, float]:
    """Each measure of likeness, and its lead over the candidates that might be meant instead."""
    named = {}
    others = [other for other in peers if other != row]
    for name, table in line.scores(line.study.candidates[row].is_refusal).items():
        for where, column in (("line", table[:, WHOLE]), ("clause", table[:, view])):
            named[f"{where} {name}"] = own = float(column[row])
            if name in RIVAL_MEASURES:
                named[f"{where} {name} lead"] = own - top(column[others])
                if row not in line.study.approaches:
                    named[f"{where} {name} over"] = own - top(column[line.study.approaches])
    return named


def _coverage(line: Line, candidate: Candidate, view: int) -> dict[str, float]:
    """A mention has only the thing, which the scene named. A deed has what is done with it too."""
    named = {}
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
