"""/ritual: which ritual, and on whom."""

from typing import get_args

from rules.sorcerer import rituals
from rules.sorcerer.book import DemonType
from rules.sorcerer.demon import Demon
from rules.sorcerer.rituals import RITUALS, Ritual
from runner.engine.activity import Activity
from runner.engine.events import Listing, Row
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt, Refusal
from runner.systems.sorcerer.rituals import outcomes
from runner.systems.sorcerer.rituals.lesser import NEVER_MIND as NEVER_MIND
from runner.systems.sorcerer.rituals.lesser import LiftingMark as LiftingMark
from runner.systems.sorcerer.rituals.lesser import Punishing as Punishing
from runner.systems.sorcerer.rituals.lesser import Springing as Springing
from runner.systems.sorcerer.rituals.working import Working, forbidden, paces_here
from runner.systems.sorcerer.state import demon_called, entries, present, state

Rite = Working | Punishing | Springing | LiftingMark
# Whom a Contain can be for, besides one demon. The space keeps these apart from demons' keys.
_ANY_OF: dict[str, str | None] = {" any": None} | {f" {kind}": kind for kind in get_args(DemonType)}
_ABOUT: dict[Ritual, str] = {
    "contact": "Contact a demon Outside",
    "summon": "Summon one that has been Contacted",
    "bind": "Bind one to you",
    "punish": "Punish one, to strip its Power",
    "banish": "Banish one",
    "contain": "Prepare a Contain",
}
_NOBODY: dict[Ritual, str] = {
    "contact": "there is no demon left Outside that you know of.",
    "summon": "a demon has to be Contacted first.",
    "bind": "there is no demon here without a master.",
    "punish": "there is no demon here with Power to lose.",
    "banish": "there is no demon here.",
}


def subjects(game: Game, ritual: Ritual) -> list[Option]:
    """Who or what this ritual could be worked on here."""
    if ritual == "contain":
        return _to_contain(game)
    hero = state(game).hero
    demons = _known_of(game) if ritual in ("contact", "summon") else _demons_here(game)
    fit = [demon for demon in demons if not rituals.obstacle(ritual, hero, demon)]
    if ritual == "contact":
        return [Option(d.key, f"{d.name} (Power {d.entry.power}): {d.entry.about}") for d in fit]
    if ritual == "punish":  # a master has to leave a point
        fit = [demon for demon in fit if demon.power > (1 if demon.serves(hero) else 0)]
    return [Option(d.key, f"{d.name}, your own" if d.serves(hero) else d.name) for d in fit]


def _demons_here(game: Game) -> list[Demon]:
    """The hero's own come last, being the least likely to be meant."""
    here = [each for each in present(game) if isinstance(each, Demon)]
    return sorted(here, key=lambda demon: demon.serves(state(game).hero))


def _known_of(game: Game) -> list[Demon]:
    met = state(game).demons
    # A demon that is in the story under another name is not also Outside.
    kinds = {demon.entry.name for demon in met.values()}
    unmet = {k: e for k, e in entries(game).items() if k not in met and e.name not in kinds}
    return [*met.values(), *(Demon.from_entry(key, entry) for key, entry in unmet.items())]


def _to_contain(game: Game) -> list[Option]:
    awaited = [d for d in state(game).demons.values() if d.outside and d.contacted and not d.dead]
    named = [
        Option(d.key, f"For {d.name}") for d in awaited + _demons_here(game) if not d.contained
    ]
    kinds = {key: f"{kind} demon" if kind else "demon at all" for key, kind in _ANY_OF.items()}
    return named + [Option(key, f"For any {kind}") for key, kind in kinds.items()]


def obstacle(game: Game, ritual: Ritual) -> str | None:
    if reason := forbidden(game, ritual):
        return reason
    if state(game).hero.held > 1:
        return "you cannot move or speak."
    return None if ritual == "contain" or subjects(game, ritual) else _NOBODY[ritual]


def any_possible(game: Game) -> bool:
    return any(not obstacle(game, ritual) for ritual in reversed(RITUALS))  # the cheapest first


def require_any(game: Game) -> None:
    if not any_possible(game):
        raise Refusal(f"No ritual can be worked here: {obstacle(game, 'contain')}")


def begin(game: Game, ritual: Ritual, subject: str) -> Rite:
    if subject in _ANY_OF:
        return Working(ritual=ritual, demon_type=_ANY_OF[subject], paces=paces_here(game))
    demon = demon_called(game, subject)
    if ritual == "punish" and demon.serves(state(game).hero):
        return Punishing(demon=demon.key)
    return Working(ritual=ritual, demon=demon.key, paces=paces_here(game, demon))


def under_attack(rite: Rite) -> Rite:
    """The rite as a fight's action: the round is spent on it, so there is no backing out."""
    if isinstance(rite, Working):
        rite.in_fight = True
    if isinstance(rite, Working | Punishing):
        rite.optional = False
    return rite


def is_still_possible(game: Game, rite: Rite) -> bool:
    if isinstance(rite, Working):
        return not rite.obstacle(game)
    return isinstance(rite, LiftingMark) or demon_called(game, rite.demon).in_world


def _lesser(game: Game) -> dict[str, tuple[str, Rite]]:
    """What is offered beside the six, each with its label."""
    found: dict[str, tuple[str, Rite]] = {}
    for demon in [] if forbidden(game, "contain") else _demons_here(game):
        if outcomes.waiting_for(game, demon):
            label = f"Spring the Contain that you prepared on {demon.name}"
            found[f"spring {demon.key}"] = label, Springing(demon=demon.key)
    for someone in [state(game).hero, *present(game)]:
        if someone.marked_by:
            label = f"Lift the Mark from {'yourself' if someone.player else someone.name}"
            found[f"mark {someone.key}"] = label, LiftingMark(marked=someone.key)
    return found


class ChoosingRitual(Activity, tag="choosing_ritual", kw_only=True):
    ritual: Ritual | None = None

    def advance(self, game: Game) -> Prompt:
        if self.ritual:
            options = subjects(game, self.ritual)
            return Prompt("choice", [*options, NEVER_MIND], f"{self.ritual.title()}:")
        reasons = {ritual: obstacle(game, ritual) for ritual in RITUALS}
        options = [Option(ritual, _ABOUT[ritual]) for ritual in RITUALS if not reasons[ritual]]
        options += [Option(key, label) for key, (label, _) in _lesser(game).items()]
        closed = [
            Row.of(why, "dim", f"  No {ritual.title()}: ") for ritual, why in reasons.items() if why
        ]
        return Prompt("choice", [*options, NEVER_MIND], "Which ritual?", panel=Listing(closed))

    def pick(self, game: Game, key: str) -> None:
        if key == NEVER_MIND.key:
            game.finish()
        elif self.ritual:
            self.start(game, begin(game, self.ritual, key))
        elif key in RITUALS:
            self.ritual = key
        else:
            self.start(game, _lesser(game)[key][1])

    def start(self, game: Game, rite: Rite) -> None:
        game.push(rite)

    def receive(self, game: Game, result: str) -> None:
        game.finish()  # with no result, which the scene beneath might take for its own
