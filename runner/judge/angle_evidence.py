"""Evidence that a line uses one particular angle."""

import numpy as np

from runner.engine.ruling import OfferedAngle
from runner.judge.fitness import best_view, comparison, coverage
from runner.judge.heads import Evidence
from runner.judge.line import WHOLE, Line
from runner.judge.passage import Passage
from runner.judge.study import Candidate
from runner.judge.vectors import top, unit
from runner.judge.wording import Wording


def angle_evidence(wording: Wording, angle: OfferedAngle, row: int) -> Evidence:
    line, study = wording.line, wording.line.study
    in_use, deeds, styles = wording.in_use, wording.deeds, wording.styles
    candidate = study.candidates[row]
    refusing = candidate.is_refusal and bool(line.refused.any())
    if refusing:  # what would count against any other angle is the deed itself
        in_use = np.where(line.refused, 1, in_use)
    view = best_view(line, row)
    named = comparison(line, row, view, study.angles) | coverage(line, candidate, view)
    matches = line.keys[row]
    anchor = int(matches.argmax())
    live = matches * (candidate.is_refusal | ~line.refused)
    focus = matches**3 / max(float((matches**3).sum()), 1e-9)
    scene = study.scene_meanings @ line.parts[view - 1].meaning
    planted = study.plantings[row]
    named |= _own_words(line, candidate, study.scene[planted])
    named |= _nearest_text(wording, row, view) | _telling_words(line, candidate)
    named |= {
        "key": top(live),
        "key refused": top(matches) - top(live),
        "key in use": top(live / (1 + np.exp(-in_use))),
        "key of an approach": top(line.keys[study.approaches, anchor]),
        "anchor in use": in_use[anchor],
        "words in use": float(focus @ in_use),
        "anchor negated": line.words[anchor].negated and not refusing,
        "anchor acts": line.words[anchor].acts,
        "item as a verb": candidate.is_item and line.words[anchor].acts,
        "anchor is a name": line.words[anchor].text in study.names,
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
        "intent": wording.intents.agreement[row, view],
        "intent of the line": wording.intents.agreement[row, WHOLE],
        "intent of an approach": top(wording.intents.agreement[study.approaches, view]),
        "plot": angle.kind == "plot",
        "stupid": angle.kind == "stupid",
        "obstructive": angle.kind == "obstructive",
        "of its kind": styles.get(angle.kind, styles["ploy"]),
        **{f"style {name}": styles[name] for name in ("plain", "generic", "look", "quip")},
    }
    return Evidence(named)


def _nearest_text(wording: Wording, row: int, view: int) -> dict[str, float]:
    """The examples of "Fight dirty" are unlike each other, and a line need only be like one."""
    line, intents = wording.line, wording.intents
    named = {}
    for where, at in (("line", WHOLE), ("clause", view)):
        for name, table in line.nearest.items():
            own, rival = table[row, at], max(table[line.study.approaches, at], default=0)
            named[f"{where} nearest {name}"] = own
            named[f"{where} nearest {name} over"] = own - rival
        named[f"{where} nearest intent"] = top(unit(intents.texts[row]) @ unit(intents.views[at]))
    return named


def _telling_words(line: Line, candidate: Candidate) -> dict[str, float]:
    """One shared word is not enough, unless it is the very word: the last of an item's name."""
    named: dict[str, float] = {"has a thread": candidate.is_thread.any()}
    live = ~line.refused | candidate.is_refusal
    for name, table in line.likeness._asdict().items():
        best = (table[candidate.columns] * live).max(axis=1) * ~candidate.is_name
        named[f"thread {name}"] = top(best[candidate.is_thread])
        named[f"thread missing {name}"] = named["has a thread"] - named[f"thread {name}"]
        named[f"item {name}"] = candidate.is_item * top(best[-1:])
        named[f"item missing {name}"] = candidate.is_item - named[f"item {name}"]
        named[f"most of a text {name}"] = top(candidate.shares @ best)
        matched = table[candidate.columns][~candidate.is_name].max(axis=0, initial=0) * live
        named[f"second word {name}"] = top(np.sort(matched)[-2:-1])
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
