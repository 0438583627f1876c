"""What a prompt offers to the judge, and the ruling that comes back inside a command.

The judge stands outside the engine, so a game never depends on which judge read its lines.
A ruling names kinds of award; what each is worth in dice is the game system's business.
"""

from typing import Literal

from msgspec import Struct

AngleKind = Literal["tactic", "clever", "plot", "stupid", "obstructive"]
AwardKind = Literal["quip", "generic", "tactic", "clever", "plot", "stupid", "obstructive"]
BLUNDERS = ("stupid", "obstructive")


class OfferedApproach(Struct, frozen=True):
    """One numbered option: an approach to a contest, a move in a fight or a plain choice."""

    key: str
    label: str
    examples: tuple[str, ...] = ()


class OfferedAngle(Struct, frozen=True):
    """An idea that earns or costs dice here."""

    key: str
    kind: AngleKind
    about: str
    examples: tuple[str, ...] = ()  # none for clues, items, a weakness or a Desire
    approach: str | None = None  # the approach that using it implies
    spent: bool = False  # already used in this scene: recognised, but not paid again


class Offer(Struct, frozen=True):
    scene: str  # the prose that the player has just read
    approaches: tuple[OfferedApproach, ...]
    angles: tuple[OfferedAngle, ...] = ()
    picked: str | None = None  # the approach, where the player has already named it
    scored: bool = True  # false at a plain menu, where words only pick an option


class Award(Struct, frozen=True):
    kind: AwardKind
    angle: str | None = None
    why: str = ""  # one plain sentence, for /why
    claimed: bool = False  # on the player's honour, through /meant


class Ruling(Struct, frozen=True):
    # "look" is no move and costs no turn; "crammed" holds three or more deeds;
    # "unclear" is nothing that the judge can read as a move.
    reading: Literal["move", "look", "crammed", "unclear"] = "move"
    approach: str | None = None  # the best guess, also when not sure
    sure: bool = False
    awards: tuple[Award, ...] = ()  # at most one of each kind
    maybe: str | None = None  # an angle that was close, but not close enough to pay unasked
    notes: tuple[str, ...] = ()  # why something earned nothing; never names an unfound angle
