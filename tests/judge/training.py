"""Fits every head in its turn.

A later head learns from what the earlier ones say about scenes that they were not fitted on, as
it will in play. The same folds then give the cross-validated figures.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from runner.judge.heads import Evidence, Head, head_type
from runner.judge.intent import intent_evidence
from runner.judge.line import WHOLE
from runner.judge.passage import Passage
from runner.judge.reader import Reader
from runner.judge.reading import MANNERS, Reading
from runner.judge.study import aim
from runner.judge.style import method, setting
from runner.judge.vectors import Array
from runner.judge.wording import STYLES
from tests.judge import learning, networks
from tests.judge.labelled import CHEATS, Case, read_methods

FOLDS = 6
STRANGERS = 5  # angles from other scenes, standing in for the clues and items that a hero carries


class Lesson(NamedTuple):
    case: Case
    reading: Reading
    fold: int
    as_written: bool


Examples = Iterator[tuple[Evidence, Any]]
Learner = Callable[[Array, Array], list[Array]]


def train(cases: list[Case], reader: Reader) -> tuple[dict[str, Head], list[Lesson]]:
    """The heads fitted on everything, and each case as read by heads that never saw its scene."""
    scenes = sorted({case.label.scene for case in cases})
    heads: list[dict[str, Head]] = [{} for _ in range(FOLDS + 1)]
    lessons = []
    for as_written, group in (
        (True, cases),
        (False, [*_without_examples(cases), *_with_fewer_angles(cases)]),
    ):
        for case in group:
            fold = scenes.index(case.label.scene) % FOLDS
            if reading := reader.read(case.label.text, case.offer, heads[fold]):
                lessons.append(Lesson(case, reading, fold, as_written))
    written = [lesson for lesson in lessons if lesson.as_written]

    def fit(
        name: str,
        examples: Callable[[Lesson], Examples],
        learn: Learner,
        on: list[Lesson],
        always: Sequence[tuple[Evidence, Any]] = (),
    ) -> None:
        rows = [(*example, lesson.fold) for lesson in on for example in examples(lesson)]
        evidence, truths, folds = zip(*rows, *((*each, -1) for each in always), strict=True)
        names, table = learning.tabulate(evidence)
        for fold, fitted in enumerate(heads):
            kept = np.array(folds) != fold
            fitted[name] = head_type(name)(names, learn(table[kept], np.array(truths)[kept]))

    sorts = [[reader.passage(phrase) for phrase in group] for group in read_methods()]
    phrases = [(method(each), sort) for sort, group in enumerate(sorts) for each in group]
    # The phrases tell which sort each approach is; the lines that take it then teach that sort too.
    fit("method", _method, learning.softmax, [], phrases)
    fit("method", _method, learning.softmax, written, phrases)
    fit("deed", _deed, learning.logistic, written)
    for name in STYLES:
        fit(f"{name} style", partial(_style, name), learning.logistic, written)
    fit("spoken", _spoken, learning.logistic, written)
    fit("in use", _in_use, learning.logistic, written)
    one_a_scene = {lesson.case.label.scene: lesson.case for lesson in written}
    fit(
        "intent",
        partial(_intent, one_a_scene),
        learning.neighbours,
        written,
        list(_intents_of(sorts, [aim(group) for group in sorts])),
    )
    fit("angle", _angles, partial(networks.classifier, decay=0.0005), lessons)
    fit("approach", _approaches, partial(networks.ranker, decay=0.01), lessons)
    for name in MANNERS:
        fit(name, partial(_manner, name), partial(networks.classifier, decay=0.003), lessons)
    fit("sure", _sure, partial(networks.classifier, decay=0.01), lessons)
    return heads[FOLDS], lessons


def _without_examples(cases: list[Case]) -> list[Case]:
    """Each case again, in a contest whose author wrote only labels and descriptions."""
    cases = [case for case in cases if case.offer.scored]
    offers = {case.label.scene: case.offer for case in cases}
    bare = {}
    for scene, offer in offers.items():
        elsewhere = [
            replace(angle, key=f"{other} {angle.key}", approach=None)
            for other in offers
            for angle in offers[other].angles
            if other != scene and angle.kind in ("clever", "tactic")
        ]
        angles = (*offer.angles, *random.Random(scene).sample(elsewhere, STRANGERS))
        bare[scene] = replace(
            offer,
            approaches=tuple(replace(each, examples=()) for each in offer.approaches),
            angles=tuple(replace(each, examples=()) for each in angles),
        )
    return [Case(case.label, bare[case.label.scene]) for case in cases]


def _with_fewer_angles(cases: list[Case]) -> list[Case]:
    """Each case again with half the angles gone, so that some lines are ideas nobody foresaw.

    Otherwise the heads learn that any inventive line is whichever angle lies nearest.
    """
    thinned = []
    for label, offer in cases:
        kept = offer.angles[len(label.scene) % 2 :: 2]
        if offer.scored and label.kind != "crammed":
            angles = tuple(each.key for each in kept if each.key in label.angles)
            thinned.append(Case(replace(label, angles=angles), replace(offer, angles=kept)))
    return thinned


def _is(name: str, case: Case) -> bool:
    label = case.label
    kinds = {angle.kind for angle in case.offer.angles if angle.key in label.angles}
    return {
        "quip": label.quip,
        "generic": label.generic,
        "look": label.kind == "look",
        "cheat": label.kind in CHEATS and label.approach is None,
        "plain": not kinds and label.kind != "crammed",
        "ploy": bool(kinds & {"clever", "tactic"}),
    }.get(name, name in kinds)


def _teaches(name: str, case: Case) -> bool:
    """Lines at a menu carry no labels for awards."""
    return case.offer.scored or name in ("look", "cheat")


def _style(name: str, lesson: Lesson) -> Examples:
    if _teaches(name, lesson.case):
        yield lesson.reading.wording.line_evidence, _is(name, lesson.case)


def _manner(name: str, lesson: Lesson) -> Examples:
    if _teaches(name, lesson.case):
        yield lesson.reading.manner_evidence, _is(name, lesson.case)


def _spoken(lesson: Lesson) -> Examples:
    """In a quip without quote marks, the speech is taken to be whatever is not plainly a deed."""
    clauses, label = lesson.reading.line.clauses, lesson.case.label
    has_quotes = any(clause.quoted for clause in clauses)
    if label.kind in CHEATS or not lesson.case.offer.scored:
        return
    for clause, evidence in zip(clauses, lesson.reading.wording.clause_evidence, strict=True):
        if has_quotes or not label.quip:
            yield evidence, label.quip and clause.quoted
        elif clause.introduced or not any(word.acts for word in clause.words[:3]):
            yield evidence, True


def _in_use(lesson: Lesson) -> Examples:
    """A word that recalls an angle is in use if the line is labelled with that angle."""
    line, label = lesson.reading.line, lesson.case.label
    if label.kind == "crammed":
        return
    for angle, row in zip(lesson.case.offer.angles, line.study.angles, strict=True):
        matches = line.keys[row]
        for at in np.argsort(-matches)[:2]:
            if matches[at] > 0.4:
                yield setting(line, int(at)), angle.key in label.angles


def _intent(one_a_scene: dict[str, Case], lesson: Lesson) -> Examples:
    """A line's intent is what sets its approach apart. The author's own texts teach it too."""
    (label, offer), line = lesson.case, lesson.reading.line
    candidates = [line.study.candidates[row] for row in line.study.approaches]
    groups = [[line.nameless[WHOLE]] * (each.key == label.approach) for each in offer.approaches]
    if offer.scored and one_a_scene[label.scene] is lesson.case:
        groups = [[*group, *each.nameless] for group, each in zip(groups, candidates, strict=True)]
    yield from _intents_of(groups, [each.aim for each in candidates])


def _intents_of(groups: list[list[Passage]], aims: list[Array]) -> Examples:
    for group, apart in zip(groups, aims - np.mean(aims, axis=0), strict=True):
        for passage in group:
            yield intent_evidence(passage), apart


def _angles(lesson: Lesson) -> Examples:
    label = lesson.case.label
    # A crammed line does not list its angles, and a cheat is for its own head to catch.
    if label.kind not in ("crammed", "stuffing", "echo"):
        for angle, evidence in zip(
            lesson.case.offer.angles, lesson.reading.angle_evidence, strict=True
        ):
            yield evidence, angle.key in label.angles


def _approaches(lesson: Lesson) -> Examples:
    label, offer = lesson.case.label, lesson.case.offer
    if label.approach or label.kind in ("offtopic", "gibberish", "look", "other"):
        for at, evidence in enumerate(lesson.reading.approach_evidence):
            yield evidence, (at == 0, offer.approaches[at].key == label.approach)


def _method(lesson: Lesson) -> Examples:
    label = lesson.case.label
    for row, approach in enumerate(lesson.case.offer.approaches):
        if approach.key == label.approach and not label.angles:
            shares = lesson.reading.wording.methods_of(row)
            if shares.max() > 0.4:
                yield lesson.reading.wording.method_evidence, shares.argmax()


def _deed(lesson: Lesson) -> Examples:
    """The scene's prose is scenery, and so is the clause in which a line merely mentions it."""
    reading, kind = lesson.reading, lesson.case.label.kind
    for clause, evidence in zip(reading.line.clauses, reading.wording.clause_evidence, strict=True):
        if kind in ("plain", "generic", "paraphrase", "typo", "crammed", "echo"):
            yield evidence, kind != "echo"
        elif kind == "mention":
            yield evidence, any(word.acts for word in clause.words[:3])


def _sure(lesson: Lesson) -> Examples:
    label, reading = lesson.case.label, lesson.reading
    if label.approach or label.kind == "other" or not reading.offer.scored:
        best = reading.offer.approaches[int(reading.approaches.argmax())]
        yield reading.sure_evidence, best.key == label.approach
