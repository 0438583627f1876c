"""A bound demon's opinion of its master, and whether it does as it is told."""

from collections.abc import Callable

from transitions import Machine

from rules.pool import Entry
from rules.sorcerer import need, rebellion
from rules.sorcerer.contest import contest
from rules.sorcerer.demon import WEEK, Demon
from rules.sorcerer.rebellion import STAGES, Stage
from runner.engine.events import Note
from runner.engine.game import Game
from runner.systems.sorcerer.demons.voice import speak
from runner.systems.sorcerer.header import setting
from runner.systems.sorcerer.rolls import Aside, Rolled, with_entries
from runner.systems.sorcerer.state import Memory, Mind, dice, state

# What each deed adds to a demon's grudge. Each counts once a day, but for those that an author
# or a ritual sets off.
GRUDGE = {
    "fed": -3, "pleased": -2, "praised": -1,
    "fobbed off": 1, "forced": 1, "overworked": 1, "shown in public": 1, "starved": 1,
    "offended": 2, "given a rival": 2, "contained": 2, "punished": 3, "nearly banished": 5,
}  # fmt: skip
_EVERY_TIME = ("pleased", "offended", "punished", "nearly banished")
GRUDGE_AT: dict[Stage, int] = {"brat": 2, "rebellious": 5, "vengeful": 9, "true_rebellion": 9}
WORST_GRUDGE = 14
MEMORIES_KEPT = 30
Guard = Callable[..., bool]


def _bears(stage: Stage) -> Guard:
    return lambda mind, demon: mind.grudge >= GRUDGE_AT[stage]


def _forgives(stage: Stage) -> Guard:
    # A point below where the stage began, so that one kindness does not undo it.
    return lambda mind, demon: mind.grudge < GRUDGE_AT[stage] - 1


def _could_break_free(mind: Mind, demon: Demon) -> bool:
    assert demon.binding is not None
    return abs(demon.binding.strength) - demon.days_unfed // WEEK <= 1


_STAGES = Machine(
    model=None, states=STAGES, initial="content", auto_transitions=False, model_attribute="stage"
)
for _source, _dest, _guards in (
    ("content", "brat", [_bears("brat")]),
    ("brat", "rebellious", [_bears("rebellious")]),
    ("rebellious", "true_rebellion", [_bears("true_rebellion"), _could_break_free]),
    ("rebellious", "vengeful", [_bears("vengeful")]),
    ("brat", "content", [_forgives("brat")]),
    ("rebellious", "brat", [_forgives("rebellious")]),
    ("vengeful", "rebellious", [_forgives("vengeful")]),
    ("true_rebellion", "rebellious", [_forgives("true_rebellion")]),
):
    _STAGES.add_transition("reconsider", _source, _dest, conditions=[*_guards])
_STAGES.add_transition("thwart", "true_rebellion", "vengeful")


def remember(game: Game, demon: Demon, deed: str) -> None:
    now = state(game)
    if not demon.serves(now.hero):
        return
    mind, memory = now.mind(demon), Memory(deed, game.day)
    if memory in mind.memories and deed not in _EVERY_TIME:
        return
    mind.memories = [*mind.memories[1 - MEMORIES_KEPT :], memory]
    mind.grudge = min(max(mind.grudge + GRUDGE[deed], 0), WORST_GRUDGE)
    before = mind.stage
    _STAGES.events["reconsider"].trigger(mind, mind, demon)
    game.news.append(Aside(f"{demon.name}, {deed}: grudge {mind.grudge}, {mind.stage}."))
    if mind.stage != before:
        now.stages_seen = list(dict.fromkeys([*now.stages_seen, mind.stage]))
        worse = STAGES.index(mind.stage) > STAGES.index(before)
        game.news.append(speak(game, demon, mind.stage if worse else "softens"))


def feed(game: Game, demon: Demon) -> None:
    wanted = demon.days_until_need <= WEEK // 2
    need.feed(demon)
    remember(game, demon, "fed" if wanted else "praised")


def was_used(game: Game, demon: Demon, *, strained: bool) -> None:
    if strained:
        remember(game, demon, "overworked")
    if setting(game).public:
        remember(game, demon, "shown in public")


def balks(game: Game, demon: Demon) -> bool:
    """Whether an order would take a roll."""
    mind = state(game).mind(demon)
    if mind.stage == "brat":
        return not mind.balked or setting(game).public
    return mind.stage != "content"


def outlook(game: Game, demon: Demon) -> str:
    return "if it obeys" if balks(game, demon) else ""


def obeys(game: Game, demon: Demon, bonuses: tuple[Entry, ...] = ()) -> bool:
    """Give an order. An unwilling demon takes Will against Will, helped by how it was put."""
    if not balks(game, demon):
        return True
    now = state(game)
    mind = now.mind(demon)
    mind.balked = True
    game.emit(speak(game, demon, "balks"))
    ours, theirs = rebellion.order_pools(now.hero, demon)
    roll = contest(with_entries(ours, bonuses), theirs, dice(game, "order"))
    game.emit(Rolled(roll, f"You command {demon.name}"))
    game.emit(speak(game, demon, "gives in" if roll.won else "refuses"))
    if roll.won:
        remember(game, demon, "forced")
        return True
    now.refusing.append(demon.key)
    if mind.stage == "vengeful":
        now.hero.next_action += 1
        game.emit(speak(game, demon, "spites"))
        game.emit(Note("That costs you a die on your next action.", "bad"))
    return False


def new_day(game: Game, demon: Demon) -> None:
    now = state(game)
    mind = now.mind(demon)
    mind.balked = mind.demanded = False
    if demon.days_until_need < 0:
        remember(game, demon, "starved")
    if mind.stage == "true_rebellion" and rebellion.may_break_binding(demon):
        roll = rebellion.break_binding(demon, now.hero, dice(game, "binding"))
        game.news.append(Rolled(roll, f"{demon.name} tries to break the Binding"))
        game.news.append(speak(game, demon, "breaks free" if roll.won else "stays bound"))
        if not roll.won:
            _STAGES.events["thwart"].trigger(mind)
