"""From the chances that the heads give, to a ruling."""

from runner.engine.ruling import BLUNDERS, Award, Offer, OfferedAngle, Ruling
from runner.judge.choosing import choose, named_outright
from runner.judge.guards import line_fault, speech_fault
from runner.judge.reading import Reading

# The chance at which each is believed, chosen by cross-validation on the training scenes.
ANGLE = 0.5
NEAR_MISS = 0.25
QUIP = 0.5
GENERIC = 0.5
LOOK = 0.5
CRAMMED = 3  # deeds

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
    ranked = sorted(zip(reading.angles, offer.angles, strict=True), key=lambda pair: -pair[0])
    used = [angle for chance, angle in ranked if chance > ANGLE and offer.scored]
    approach, sure = choose(reading, used)
    if not named_outright(reading):
        if fault := line_fault(reading):
            return no_move(offer, fault)
        if reading.manners["look"] > LOOK and not used:
            return Ruling("look", approach, sure=bool(offer.picked))
    if not offer.scored:
        return Ruling("move", approach, sure)
    if len(used) >= CRAMMED:
        note = "That is too much for one roll. Pick one or two of those deeds."
        return Ruling("crammed", approach, sure=bool(offer.picked), notes=(note,))

    awards, notes = _pay_angles(used)
    if reading.manners["quip"] > QUIP:
        if fault := speech_fault(max(reading.speeches, key=len), reading.line):
            notes.append(fault)
        else:
            awards.append(Award("quip", why=WHY["quip"]))
    elif reading.manners["generic"] > GENERIC and not used:
        return Ruling("move", approach, sure, (Award("generic", why=WHY["generic"]),))
    return Ruling("move", approach, sure, tuple(awards), _near_miss(reading, used), tuple(notes))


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


def _near_miss(reading: Reading, used: list[OfferedAngle]) -> str | None:
    """Asking gives the angle away, so the line must have tried to do something with it."""
    taken = {*BLUNDERS, *(angle.kind for angle in used)}
    near = [
        (chance, angle.key)
        for angle, chance, evidence in zip(
            reading.offer.angles, reading.angles, reading.angle_evidence, strict=True
        )
        if chance > NEAR_MISS and angle.kind not in taken and not angle.spent
        if evidence.named["words in use"] > 0 and not evidence.named["anchor negated"]
    ]
    return max(near)[1] if near else None
