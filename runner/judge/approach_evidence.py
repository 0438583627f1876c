"""Evidence that a line takes each approach."""

import numpy as np

from runner.engine.ruling import Offer
from runner.judge.fitness import best_view, comparison, coverage
from runner.judge.heads import Evidence
from runner.judge.line import WHOLE
from runner.judge.vectors import Array, top, unit
from runner.judge.wording import Wording


def approach_evidence(wording: Wording, offer: Offer, angles: Array) -> list[Evidence]:
    """`angles` holds the chance of each angle, as using one hints at the approach."""
    line, study, deeds = wording.line, wording.line.study, wording.deeds
    hints = _hints_from_the_line(wording) | _hints_from_the_angles(wording, offer, angles)
    evidence = []
    for row in study.approaches:
        view = best_view(line, row)
        named = comparison(line, row, view, study.approaches)
        named |= coverage(line, study.candidates[row], view)
        for name, values in hints.items():
            named[name] = values[row]
            named[f"{name} lead"] = values[row] - max(np.delete(values, row), default=0)
        named["key"] = top(line.keys[row] * ~line.refused)
        named["no examples"] = len(study.candidates[row].passages) == 1
        named["options"] = np.log(len(study.approaches))
        named["angle"] = top(angles)
        named["deed"] = deeds[view - 1]
        named["plainness"] = float(np.linalg.norm(wording.intents.views[WHOLE]))
        named["words"] = np.log(len(line.words))
        named |= {f"style {name}": wording.styles[name] for name in ("quip", "generic", "plain")}
        named |= {f"method {at}": share for at, share in enumerate(wording.methods_of(row) ** 0.5)}
        evidence.append(Evidence(named))
    return evidence


def _hints_from_the_line(wording: Wording) -> dict[str, Array]:
    """Each hint has a value for every approach."""
    line, rows, intents = wording.line, wording.line.study.approaches, wording.intents
    focus = wording.deeds * (line.views()[1:] @ line.whole.weights > 0) + 1e-3
    whole, offered = intents.views[WHOLE], unit(intents.candidates[rows])
    each_text = [unit(intents.texts[row]) @ whole for row in rows]
    hints = {
        "intent's direction": offered @ unit(whole),
        "intent apart": unit(offered - offered.mean(axis=0)) @ whole,
        "intent by strength": intents.candidates[rows] @ whole,
        "intent of the label": np.array([each[0] for each in each_text]),
        "intent of an example": np.array([each.max() for each in each_text]),
    }
    for name, table in (("method", wording.agreement[rows]), ("intent", intents.agreement[rows])):
        hints[name] = table[:, WHOLE]
        hints[f"{name} of a deed"] = (table[:, 1:] * focus / focus.max()).max(axis=1)
        hints[f"{name} of the deeds"] = table[:, 1:] @ focus / focus.sum()
        hints[f"{name} of a clause"] = table[:, 1:].max(axis=1)
        hints[f"{name} at the end"] = table[:, -1]
    for name in ("centre", "plain", "bag"):
        hints[f"{name} of the deeds"] = line.scores()[name][rows, 1:] @ focus / focus.sum()
    return hints


def _hints_from_the_angles(wording: Wording, offer: Offer, angles: Array) -> dict[str, Array]:
    """The angle that a line uses has an approach of its own, stated or shown by its examples."""
    study = wording.line.study
    spaces = {
        "centre": np.array(study.centres),
        "intent": unit(wording.intents.candidates),
        "method": np.sqrt([wording.methods_of(row) for row in range(len(study.candidates))]),
    }
    hints = {
        f"{name} of its angle": space[study.approaches] @ (angles @ space[study.angles])
        for name, space in spaces.items()
    }
    implied = [[angle.approach == each.key for angle in offer.angles] for each in offer.approaches]
    return hints | {"implied": np.array(implied, dtype=np.float32) @ angles}
