"""When a demon acts unasked, and what it does: each urge is weighed, and the GM sets the pace."""

from collections.abc import Iterator
from typing import get_args

from msgspec import Struct

from rules.sorcerer import rebellion
from rules.sorcerer.demon import Demon
from runner.engine.events import Note
from runner.engine.game import Game
from runner.engine.telling import Telling
from runner.systems.sorcerer.contest import Contest
from runner.systems.sorcerer.demons import keeping, mind, nature, stages
from runner.systems.sorcerer.demons.interruption import Interruption, Kind
from runner.systems.sorcerer.demons.nature import Moment
from runner.systems.sorcerer.demons.opinion import LONG_AGO, Favour
from runner.systems.sorcerer.demons.voice import Utterance, speak
from runner.systems.sorcerer.fights.field import has_a_body
from runner.systems.sorcerer.fights.fight import Fight
from runner.systems.sorcerer.header import header, setting
from runner.systems.sorcerer.rolls import Aside, Rolled, counted
from runner.systems.sorcerer.state import dice, state, who

SHORTEST_GAP, LONGEST_GAP = 3, 15  # choices between two moments: it neither nags nor vanishes
# The urge that it takes to break in. It falls with each quiet choice, down to a floor.
RESTRAINT, WEARS_BY, FAINTEST = 3.4, 0.3, 0.55
INTRODUCTIONS, EAGERNESS = (
    3,
    0.7,
)  # its first few moments come sooner, so that a short story has some
GRUDGE_TO_HAUNT = 5
# These grow tiresome, so the urge for each takes some days to come back in full.
_WEARING, DAYS_TO_MISS_IT = ("meddles", "feuds", "offers", "threatens"), 4


class Urge(Struct):
    demon: Demon
    what: Moment
    weight: float
    why: str


def take(game: Game, quiet: bool) -> bool:
    """Give the demons their chance before a prompt. Return whether one took it."""
    now, top = state(game), game.progress.stack[-1]
    in_a_round = isinstance(top, Fight) and top.phase == "declaring" and top.step == "choosing"
    if not (quiet or (in_a_round and not game.scene.uninterrupted)) or not isinstance(
        top, Telling | Contest | Fight
    ):
        return False
    bound = now.bound
    for demon in bound:
        assert demon.binding is not None
        now.mind(demon).strength = demon.binding.strength
    gap = game.progress.turns - now.last_moment
    # A look at a sheet is not a new moment, and must not get a new draw.
    if game.progress.turns == now.considered_at or "demons" in setting(game).forbid:
        return False
    now.considered_at = game.progress.turns
    if quiet and any(stages.reconsider(game, demon) for demon in bound):
        return True
    if gap < SHORTEST_GAP or any(isinstance(event, Utterance) for event in game.events):
        return False
    urges = [urge for demon in bound for urge in _urges(game, demon, top)] + list(
        _of_the_unbound(game)
    )
    urges = [urge for urge in urges if _is_open(game, urge, gap)]
    for urge in urges:
        urge.weight *= nature.temperament(game, urge.demon).urges.get(urge.what, 1)
        if urge.what in _WEARING:
            since = game.day - now.mind(urge.demon).did.get(urge.what, LONG_AGO)
            urge.weight *= min(since / DAYS_TO_MISS_IT, 1)
        urge.weight *= 0.7 + game.draw("urge", 61) / 100
    best = max(urges, key=lambda urge: urge.weight, default=None)
    restraint = RESTRAINT - WEARS_BY * gap - (EAGERNESS if now.moments < INTRODUCTIONS else 0)
    if best is None or (best.weight < max(restraint, FAINTEST) and gap < LONGEST_GAP):
        return False
    passed = "".join(f"; not {urge.what} ({urge.weight:.1f})" for urge in urges if urge is not best)
    game.emit(
        Aside(f"{best.demon.name} {best.what} ({best.weight:.1f}), because {best.why}{passed}.")
    )
    now.moments, now.last_moment = now.moments + 1, game.progress.turns
    now.mind(best.demon).did[best.what] = game.day
    _act(game, best, top)
    return True


def _is_open(game: Game, urge: Urge, gap: int) -> bool:
    """It does each thing once a day, unless it has been quiet for too long."""
    did = state(game).mind(urge.demon).did
    hushed = did.get("hushed") == game.day and urge.what != "breaks_free"
    fresh = did.get(urge.what) != game.day or gap >= LONGEST_GAP
    return fresh and not hushed and not urge.demon.contained


def _urges(game: Game, demon: Demon, top: Telling | Contest | Fight) -> Iterator[Urge]:
    now = state(game)
    opinion = now.mind(demon)
    stage = opinion.stage
    sulking = now.refusing if game.progress.turns - now.last_moment < LONGEST_GAP else []
    if not isinstance(top, Telling) and demon.key not in (*top.others[:1], *sulking):
        yield from _urges_at_a_roll(game, demon, top)
    if isinstance(top, Fight):
        return
    if stage == "true_rebellion" and rebellion.may_break_binding(demon):
        yield Urge(demon, "breaks_free", 4, f"it wants to be gone: {mind.reasons(game, demon)}")
    if demon.in_need and not opinion.promise and stage != "vengeful":
        yield Urge(demon, "demands", 3 - demon.days_until_need / 2, "it is in Need")
    if opinion.trace:
        yield Urge(demon, "schemes", 1.5, "it was careless last night")
    if stage in ("brat", "rebellious") and not mind.is_biding(game, demon):
        yield Urge(demon, "whines", 0.8 + opinion.grudge / 6, mind.reasons(game, demon))
        if stage == "rebellious" and keeping.would_believe(game, demon):
            yield Urge(demon, "haggles", 2.2, "it has a grievance, and so a price")
    if isinstance(top, Telling):
        idle = game.day - max(opinion.sated_on, 1)
        yield Urge(demon, "meddles", 1 + min(idle, 6) / 4, f"it Desires {demon.entry.desire}")
        if len(now.bound) > 1:
            yield Urge(
                demon, "feuds", 1.2 + opinion.grievances.get("passed_over", 0) / 4, "it has a rival"
            )


def _urges_at_a_roll(game: Game, demon: Demon, top: Contest | Fight) -> Iterator[Urge]:
    now = state(game)
    stage, hurt = now.mind(demon).stage, now.hero.pain != "unhurt"
    if stage == "content":
        yield Urge(demon, "volunteers", 1.4, "it is content")
    if stage == "vengeful":
        yield Urge(demon, "volunteers", 2, "it is vengeful, and this is a lie")
        return
    if hurt or (now.last and not now.last.won and now.last.victories):
        yield Urge(demon, "offers", 2.4 if hurt else 1.5, "you are losing, and would pay")
    if isinstance(top, Fight) and hurt and stage in ("content", "brat") and not has_a_body(demon):
        yield Urge(demon, "lashes_out", 3, "its master is hurt")


def _of_the_unbound(game: Game) -> Iterator[Urge]:
    now, cast = state(game), header(game).cast
    for key, opinion in now.minds.items():
        demon = now.demons[key]
        if demon.binding or not demon.in_world:
            continue
        if opinion.grudge >= GRUDGE_TO_HAUNT:
            yield Urge(
                demon, "threatens", 2, f"it is free, and remembers: {mind.reasons(game, demon)}"
            )
        elif key in now.summoned and key not in cast:
            yield Urge(demon, "pleads", 3, "it will waste away without a master")


def _act(game: Game, urge: Urge, top: Telling | Contest | Fight) -> None:
    now, demon = state(game), urge.demon
    opinion = now.mind(demon)
    if urge.what == "breaks_free":
        _test_the_binding(game, demon)
        return
    if urge.what == "schemes":
        game.emit(Utterance(opinion.trace, "demon", demon.name, "schemes"))
        opinion.trace = ""
        return
    rival = next((other for other in now.bound if other is not demon), None)
    game.emit(speak(game, demon, urge.what, rival=rival))
    for kind in get_args(Kind):
        if kind == urge.what:
            game.push(Interruption(kind=kind, demon=demon.key, rival=rival.key if rival else ""))
    if urge.what == "volunteers":
        now.favours.append(
            Favour(demon.key, 1, f"{demon.name} helps", false=opinion.stage == "vengeful")
        )
        game.emit(Note("That is worth a die on your next roll.", "good"))
    elif urge.what == "threatens":
        now.favours.append(Favour(demon.key, -2, f"{demon.name}'s spite"))
        game.emit(Note("That will cost you two dice on your next roll.", "bad"))
    elif urge.what == "lashes_out" and isinstance(top, Fight):
        foe, lost = who(game, top.field.target), max(demon.power // 2, 1)
        foe.dazed += lost
        game.emit(Note(f"That is {counted(lost, 'die', 'dice')} off {foe.name}'s attacks.", "good"))


def _test_the_binding(game: Game, demon: Demon) -> None:
    roll = rebellion.break_binding(demon, state(game).hero, dice(game, "binding"))
    game.emit(Rolled(roll, f"{demon.name} tries to break the Binding"))
    game.emit(speak(game, demon, "breaks_free" if roll.won else "stays_bound"))
    if roll.won:
        keeping.free(game, demon)
        game.emit(Note(f"{demon.name} is no longer yours.", "bad"))
    else:
        stages.reconsider(game, demon, "fail_to_escape")
