"""Offers for the tests. None of them is in the corpus."""

from msgspec.structs import replace

from runner.engine.ruling import Offer, OfferedAngle, OfferedApproach, Ruling

BAKERY = Offer(
    "The burglar backs between the ovens with a cleaver. A sack of flour sits open on the bench. "
    "The shelf of tins above him is held up by one bent bracket. The dough mixer is running, "
    "with its guard off. A floor plan with a name on it sticks out of his boot.",
    (
        OfferedApproach("fight", "Fight him", ("I punch him", "I tackle him to the floor")),
        OfferedApproach("talk", "Talk him down", ("I reason with him", "I ask him to give up")),
        OfferedApproach("flee", "Get away", ("I run for the door", "I escape to the street")),
    ),
    (
        OfferedAngle(
            "flour",
            "tactic",
            "Blind him with the flour.",
            ("I throw flour in his eyes", "I empty the sack over his head"),
            approach="fight",
        ),
        OfferedAngle(
            "shelf",
            "clever",
            "Bring the shelf down on him.",
            ("I knock out the bracket", "I pull the shelf of tins down on him"),
        ),
        OfferedAngle(
            "plan", "plot", "Get the floor plan.", ("I snatch the floor plan from his boot",)
        ),
        OfferedAngle(
            "mixer", "stupid", "Reach into the mixer.", ("I put my arm in the running mixer",)
        ),
        OfferedAngle("buns", "obstructive", "Stop to eat the buns.", ("I sit down and eat a bun",)),
    ),
)
BARE = Offer(
    "The doorman folds his arms.",
    (
        OfferedApproach("fight", "Fight him"),
        OfferedApproach("sneak", "Sneak past"),
        OfferedApproach("demon", "Have Regin Hold him"),
    ),
    (
        OfferedAngle("key", "clever", "Use the brass key"),
        OfferedAngle("hair", "tactic", "He is vain about his hair"),
        OfferedAngle("desire", "plot", "Regin desires mayhem"),
    ),
)
MENU = Offer(
    "The platform is empty but for a porter.",
    (
        OfferedApproach("porter", "Talk to the porter"),
        OfferedApproach("board", "Board the night train"),
        OfferedApproach("times", "Look at the timetable"),
        OfferedApproach("ticket", "Sell your ticket"),
    ),
    scored=False,
)


def with_angle(offer: Offer, key: str, **changes: object) -> Offer:
    angles = (replace(each, **changes) if each.key == key else each for each in offer.angles)
    return replace(offer, angles=tuple(angles))


def earned(ruling: Ruling) -> set[str]:
    return {award.angle or award.kind for award in ruling.awards}
