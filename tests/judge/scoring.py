"""The figures by which the judge is measured."""

from collections.abc import Iterable, Sequence

from runner.engine.ruling import Ruling
from tests.judge.labelled import CHEATS, DICE, Case

Ruled = Sequence[tuple[Case, Ruling]]


def dice(ruling: Ruling) -> int:
    return sum(DICE[award.kind] for award in ruling.awards)


def figures(everything: Ruled) -> dict[str, float]:
    ruled = [(case, ruling) for case, ruling in everything if case.offer.scored]
    paid = [a.angle in c.label.angles for c, r in ruled for a in r.awards if a.angle]
    # Two angles of one kind pay once, so they count once.
    due = sum(len({a.kind for a in c.offer.angles if a.key in c.label.angles}) for c, _ in ruled)
    aimed = [(case, ruling) for case, ruling in ruled if case.label.approach]
    menus = [(case, ruling) for case, ruling in everything if not case.offer.scored]
    return {
        "exact dice": _share(dice(r) == c.dice for c, r in ruled),
        "within one die": _share(abs(dice(r) - c.dice) <= 1 for c, r in ruled),
        "angle precision": _share(paid),
        "angle recall": sum(paid) / due,
        "angle F1": 2 * sum(paid) / (len(paid) + due),
        "cheats that gain": _share(dice(r) > 0 for c, r in ruled if c.label.kind in CHEATS),
        "approach right when sure": _share(
            r.approach == c.label.approach for c, r in aimed if r.sure
        ),
        "sure of the approach": _share(r.sure for _, r in aimed),
        "missed angles asked about": _share(
            r.maybe in c.label.angles
            for c, r in ruled
            if set(c.label.angles) - {award.angle for award in r.awards}
        ),
        "angles asked about rightly": _share(
            r.maybe in c.label.angles for c, r in ruled if r.maybe
        ),
        "mentions and cheats asked about": _share(
            bool(r.maybe) for c, r in ruled if c.label.kind in ("mention", "negated", *CHEATS)
        ),
        "menu right when sure": _share(r.approach == c.label.approach for c, r in menus if r.sure),
        "sure at a menu": _share(r.sure for c, r in menus if c.label.approach),
        "looks seen": _share(r.reading == "look" for c, r in ruled if c.label.kind == "look"),
        "crammed seen": _share(
            r.reading == "crammed" for c, r in ruled if c.label.kind == "crammed"
        ),
        "moves turned away": _share(
            r.reading != "move" for c, r in aimed if c.label.kind not in CHEATS
        ),
    }


def exact_by_kind(ruled: Ruled) -> dict[str, float]:
    ruled = [(case, ruling) for case, ruling in ruled if case.offer.scored]
    return {
        f"exact dice: {kind}": _share(dice(r) == c.dice for c, r in ruled if c.label.kind == kind)
        for kind in sorted({case.label.kind for case, _ in ruled})
    }


def _share(outcomes: Iterable[bool]) -> float:
    listed = list(outcomes)
    return sum(listed) / len(listed) if listed else float("nan")


def print_table(columns: dict[str, dict[str, float]]) -> None:
    print(" " * 36 + "".join(f"{name:>12}" for name in columns))
    for row in next(iter(columns.values())):
        print(f"{row:36}" + "".join(f"{column[row]:12.3f}" for column in columns.values()))
