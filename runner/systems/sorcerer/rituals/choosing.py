"""/ritual: which ritual, and on whom."""

from typing import get_args

from rules.sorcerer import abilities, rituals
from rules.sorcerer.book import DemonType
from rules.sorcerer.demon import Demon
from rules.sorcerer.rituals import RITUALS, Ritual
from runner.engine.activity import Activity
from runner.engine.events import Listing, Row
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt, Refusal
from runner.systems.sorcerer.declaring import Declared, Declaring, Move, count_try, repeated
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.demons.voice import speak
from runner.systems.sorcerer.rituals import outcomes
from runner.systems.sorcerer.rituals.working import Working, forbidden, paces_here
from runner.systems.sorcerer.state import demon_called, entries, present, state, who

NEVER_MIND = Option(" never mind", "Never mind")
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
    now = state(game)
    here = [each for each in present(game) if isinstance(each, Demon)]
    if ritual == "contain":
        awaited = [d for d in now.demons.values() if d.outside and d.contacted]
        named = [Option(d.key, f"For {d.name}") for d in here + awaited if not d.contained]
        types = [Option(f" {kind}", f"For any {kind} demon") for kind in get_args(DemonType)]
        return [*named, Option(" ", "For any demon at all"), *types]
    if ritual in ("contact", "summon"):
        # A demon that is in the story under another name is not also Outside.
        known = now.demons.values()
        unmet = {
            k: e
            for k, e in entries(game).items()
            if all(d.entry.name != e.name and d.key != k for d in known)
        }
        here = [*known, *(Demon.from_entry(key, entry) for key, entry in unmet.items())]
    fit = [d for d in here if not rituals.obstacle(ritual, now.hero, d)]
    if ritual == "punish":
        fit = [demon for demon in fit if demon.power > demon.serves(now.hero)]
    about = ritual == "contact"
    return [
        Option(d.key, f"{d.name} (Power {d.entry.power}): {d.entry.about}" if about else d.name)
        for d in fit
    ]


def obstacle(game: Game, ritual: Ritual) -> str | None:
    if reason := forbidden(game, ritual):
        return reason
    if state(game).hero.held == 2:
        return "you cannot move or speak."
    return None if subjects(game, ritual) else _NOBODY[ritual]


def require_any(game: Game) -> None:
    if all(obstacle(game, ritual) for ritual in RITUALS):
        raise Refusal(f"No ritual can be worked here: {obstacle(game, 'contain')}")


def begin(game: Game, ritual: Ritual, subject: str) -> Activity:
    if subject.startswith(" "):
        return Working(ritual=ritual, demon_type=subject.strip() or None, paces=paces_here(game))
    demon = demon_called(game, subject)
    if ritual == "punish" and demon.serves(state(game).hero):
        return Punishing(demon=demon.key)
    return Working(ritual=ritual, demon=demon.key, paces=paces_here(game, demon))


class ChoosingRitual(Activity, tag="choosing_ritual", kw_only=True):
    ritual: Ritual | None = None

    def advance(self, game: Game) -> Prompt:
        if self.ritual:
            return Prompt(
                "choice", [*subjects(game, self.ritual), NEVER_MIND], f"{self.ritual.title()}:"
            )
        reasons = {ritual: obstacle(game, ritual) for ritual in RITUALS}
        options = [Option(ritual, _ABOUT[ritual]) for ritual in RITUALS if not reasons[ritual]]
        marked = [c for c in [state(game).hero, *present(game)] if c.marked_by]
        options += [Option(f"mark {c.key}", f"Lift the Mark from {c.name}") for c in marked]
        closed = [
            Row.of(why, "dim", f"  No {ritual.title()}: ") for ritual, why in reasons.items() if why
        ]
        return Prompt("choice", [*options, NEVER_MIND], "Which ritual?", panel=Listing(closed))

    def pick(self, game: Game, key: str) -> None:
        if key == NEVER_MIND.key:
            game.finish()
        elif self.ritual:
            game.push(begin(game, self.ritual, key))
        elif key.startswith("mark "):
            game.push(LiftingMark(marked=key.removeprefix("mark ")))
        else:
            self.ritual = next(ritual for ritual in RITUALS if ritual == key)

    def receive(self, game: Game, result: str) -> None:
        game.finish()  # with no result, which the scene beneath might take for its own


class Punishing(Activity, tag="punishing", kw_only=True):
    """A master needs no roll. Finishes with "win" or "declined"."""

    demon: str

    def advance(self, game: Game) -> Prompt:
        demon = demon_called(game, self.demon)
        most = rituals.most_punishment(state(game).hero, demon)
        options = [
            Option(str(n), f"Strip {n} Power, leaving {demon.power - n}")
            for n in range(1, most + 1)
        ]
        return Prompt(
            "choice", [*options, NEVER_MIND], f"{demon.name} is yours, and cannot stop you."
        )

    def pick(self, game: Game, key: str) -> None:
        if key != NEVER_MIND.key:
            demon = demon_called(game, self.demon)
            rituals.punish_own(state(game).hero, demon, int(key))
            game.emit(speak(game, demon, "punished"))
            mind.remember(game, demon, "punished")
        game.finish("declined" if key == NEVER_MIND.key else "win")


class LiftingMark(Declaring, tag="lifting_mark", kw_only=True):
    marked: str

    def moves(self, game: Game) -> list[Move]:
        ours, theirs = abilities.mark_pools(state(game).hero, who(game, self.marked))
        lift = Move("lift", "Lift the Mark", repeated(game, ours, f"mark {self.marked}"), theirs)
        return [lift, Move(NEVER_MIND.key, NEVER_MIND.label)]

    def usual_move(self, game: Game) -> str:
        return "lift"

    def commit(self, game: Game, declared: Declared) -> None:
        if declared.move.ours:
            won = declared.roll(game, "mark").won
            count_try(game, f"mark {self.marked}", won)
            outcomes.tell(game, "mark lifts" if won else "mark stays")
            if won:
                who(game, self.marked).marked_by = 0
        game.finish()
