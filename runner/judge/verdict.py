"""From the chances that the heads give, to a ruling."""

import numpy as np

from runner.engine.ruling import BLUNDERS, Award, Offer, OfferedAngle, Ruling
from runner.judge.choosing import choose, is_a_way_of_looking, named_outright
from runner.judge.guards import is_copied, line_fault, speech_fault
from runner.judge.reading import Reading

# The chance at which each is believed, chosen by cross-validation on the training scenes.
ANGLE = 0.52
NEAR_MISS = 0.35
QUIP = 0.45
QUOTED_QUIP = 0.2  # quote marks already show that it is speech
GENERIC = 0.5
LOOK = 0.4
PLAINLY_A_LOOK = 0.8  # "Is the railing loose?" is no use of the railing
CRAMMED = 3  # deeds
BARE = 3  # words that carry meaning; a line with more is never generic

WHY = {
    "quip": "You said something in character that fits the moment.",
    "generic": "You named the move, and said nothing of how you make it.",
    "tactic": "You found a sound tactic: {}",
    "clever": "You had a clever idea: {}",
    "plot": "You moved the story on: {}",
    "stupid": "You did something rash: {}",
    "obstructive": "You held the story up: {}",
}


def no_move(offer: Offer, *notes: str) -> Ruling:
    """Where the approach is already picked, words that say nothing still leave that move."""
    if offer.picked:
        return Ruling("move", offer.picked, sure=True, notes=notes)
    return Ruling("unclear", notes=notes)


def decide(reading: Reading) -> Ruling:
    offer = reading.offer
    used = _used(reading) if offer.scored else []
    approach, sure = choose(reading, used)
    if not named_outright(reading):
        if fault := line_fault(reading):
            return no_move(offer, fault)
        if _is_a_look(reading, used):
            return Ruling("look", approach, sure=bool(offer.picked))
    if not offer.scored:
        return Ruling("move", approach, sure)
    if len(used) >= CRAMMED:
        note = "That is too much for one roll. Pick one or two of those deeds."
        return Ruling("crammed", approach, sure=bool(offer.picked), notes=(note,))

    awards, notes = _pay_angles(used)
    quoted = any(clause.quoted for clause in reading.line.clauses)
    if reading.manners["quip"] > (QUOTED_QUIP if quoted else QUIP):
        if fault := speech_fault(reading.wording.speech, reading.line):
            notes.append(fault)
        else:
            awards.append(Award("quip", why=WHY["quip"]))
    elif reading.manners["generic"] > GENERIC and not used and _is_bare(reading):
        return Ruling("move", approach, sure, (Award("generic", why=WHY["generic"]),))
    maybe = None if used or notes else _near_miss(reading)
    return Ruling("move", approach, sure, tuple(awards), maybe, tuple(notes))


def _used(reading: Reading) -> list[OfferedAngle]:
    """The likeliest first. One word is one deed, however many angles it brings to mind."""
    line = reading.line
    used: dict[int, OfferedAngle] = {}
    # An author's own example needs no guessing.
    chances = np.maximum(reading.angles, [line.repeats(row) for row in line.study.angles])
    for at in np.argsort(-chances, kind="stable"):
        row = line.study.angles[at]
        anchor = int(line.keys[row].argmax())
        if chances[at] > ANGLE and not is_copied(line, anchor, row):
            used.setdefault(anchor, reading.offer.angles[at])
    return list(used.values())


def _is_a_look(reading: Reading, used: list[OfferedAngle]) -> bool:
    if any(angle.kind == "plot" for angle in used) or is_a_way_of_looking(reading):
        return False  # finding something out is often the very deed that moves the story
    least = PLAINLY_A_LOOK if used else max(LOOK, reading.manners["generic"])
    return reading.manners["look"] > least


def _pay_angles(used: list[OfferedAngle]) -> tuple[list[Award], list[str]]:
    awards: list[Award] = []
    notes = []
    for angle in used:
        about = angle.about.strip().rstrip(".") + "."
        if angle.spent:
            notes.append(f"Each idea counts once a scene, and you have used this one: {about}")
        elif any(award.kind == angle.kind for award in awards):
            notes.append("Two ideas of one kind count only once on a roll.")
        else:
            awards.append(Award(angle.kind, angle.key, WHY[angle.kind].format(about)))
    return awards, notes


def _is_bare(reading: Reading) -> bool:
    return sum(word.is_content for word in reading.line.words) <= BARE


def _near_miss(reading: Reading) -> str | None:
    """Asking gives the angle away, so the line must read as a try at it in other words.

    A line that has the angle's own key word and still falls short is only mentioning it.
    """
    if not reading.offer.angles:
        return None
    best = int(reading.angles.argmax())
    angle, evidence = reading.offer.angles[best], reading.angle_evidence[best].named
    tries = evidence["words in use"] > 0 and evidence["style plain"] < 0.3
    mentions = evidence["key"] > 0.55 or evidence["refuses"] or evidence["anchor negated"]
    payable = angle.kind not in BLUNDERS and not angle.spent
    near = NEAR_MISS < reading.angles[best] <= ANGLE and tries and not mentions
    return angle.key if near and payable else None
