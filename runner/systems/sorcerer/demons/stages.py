"""The stages of rebellion. A demon moves one step at a time, and warns before each step down."""

from collections.abc import Callable

from transitions import Machine

from rules.sorcerer.demon import WEEK, Demon
from rules.sorcerer.rebellion import STAGES, Stage
from runner.engine.game import Game
from runner.systems.sorcerer.demons import nature
from runner.systems.sorcerer.demons.voice import speak
from runner.systems.sorcerer.rolls import Aside
from runner.systems.sorcerer.state import state

THIRD: tuple[Stage, ...] = ("vengeful", "true_rebellion")
BEGINS_AT: dict[Stage, float] = {"brat": 2, "rebellious": 5, "vengeful": 9, "true_rebellion": 9}
_NEXT: dict[Stage, Stage] = {"content": "brat", "brat": "rebellious", "rebellious": "vengeful"}
MARGIN = 1  # it warns this far before a step, and comes back only this far below one
TURNS_TO_ANSWER = 3
TURNS_IN_A_STAGE = 4  # before it warns of the next, so that the player gets to meet each one
_NEGLECT = ("starved", "fobbed_off", "bored")
Guard = Callable[[Game, Demon], bool]


def urge_to_flee(game: Game, demon: Demon) -> int:
    """At zero or more it would sooner break the Binding than stay and take revenge."""
    grievances = state(game).mind(demon).grievances
    neglect = sum(grievances.get(deed, 0) for deed in _NEGLECT)
    cause = 1 if 2 * neglect > sum(grievances.values()) else -1
    chances = demon.days_unfed // WEEK - (abs(demon.binding.strength) if demon.binding else 0)
    return nature.temperament(game, demon).flight + chances + cause


def _has_had_enough(stage: Stage) -> Guard:
    def guard(game: Game, demon: Demon) -> bool:
        mind = state(game).mind(demon)
        unheeded = (
            mind.warned_at is not None and game.progress.turns >= mind.warned_at + TURNS_TO_ANSWER
        )
        # It does not turn on a master in the middle of making amends.
        wronged = not mind.memories or nature.minds().deeds[mind.memories[-1].deed] > 0
        return unheeded and wronged and mind.grudge >= BEGINS_AT[stage]

    return guard


def _forgives(stage: Stage) -> Guard:
    return lambda game, demon: state(game).mind(demon).grudge < BEGINS_AT[stage] - MARGIN


def _would_flee(game: Game, demon: Demon) -> bool:
    return urge_to_flee(game, demon) >= 0


def _sees_its_chance(game: Game, demon: Demon) -> bool:
    rested = demon.binding is not None and demon.binding.days_since_tested >= WEEK
    return rested and urge_to_flee(game, demon) >= 2


def _machine() -> Machine:
    machine = Machine(
        model=None,
        states=STAGES,
        initial="content",
        auto_transitions=False,
        model_attribute="stage",
    )
    steps: list[tuple[Stage, Stage, list[Guard]]] = [
        ("content", "brat", [_has_had_enough("brat")]),
        ("brat", "content", [_forgives("brat")]),
        ("brat", "rebellious", [_has_had_enough("rebellious")]),
        ("rebellious", "brat", [_forgives("rebellious")]),
        ("rebellious", "true_rebellion", [_has_had_enough("true_rebellion"), _would_flee]),
        ("rebellious", "vengeful", [_has_had_enough("vengeful")]),
        ("vengeful", "rebellious", [_forgives("vengeful")]),
        ("vengeful", "true_rebellion", [_sees_its_chance]),
        ("true_rebellion", "rebellious", [_forgives("true_rebellion")]),
    ]
    for source, dest, guards in steps:
        machine.add_transition("reconsider", source, dest, conditions=[*guards])
    machine.add_transition("fail_to_escape", "true_rebellion", "vengeful")
    return machine


_TRIGGERS = _machine().events


def reconsider(game: Game, demon: Demon, trigger: str = "reconsider") -> bool:
    """Let a bound demon take a step, or warn of one. Return whether it did either."""
    now = state(game)
    mind = now.mind(demon)
    before = mind.stage
    if before == "content" and mind.grudge < BEGINS_AT["brat"] - MARGIN:  # the usual case
        mind.warned_at = None
        return False
    _TRIGGERS[trigger].trigger(mind, game, demon)
    if mind.stage != before:
        mind.warned_at, mind.stepped_at = None, game.progress.turns
        now.stages_seen = list(dict.fromkeys([*now.stages_seen, mind.stage]))
        softer = STAGES.index(mind.stage) < STAGES.index(before) and mind.stage not in THIRD
        game.news.append(
            speak(game, demon, "softens" if softer or mind.stage == "content" else mind.stage)
        )
        game.news.append(
            Aside(f"{demon.name} is now {mind.stage}, with a grudge of {mind.grudge:.1f}.")
        )
        return True
    if before in _NEXT and mind.grudge >= BEGINS_AT[_NEXT[before]] - MARGIN:
        if mind.warned_at is None and game.progress.turns >= mind.stepped_at + TURNS_IN_A_STAGE:
            mind.warned_at = game.progress.turns
            game.news.append(speak(game, demon, "warns"))
            return True
    elif before in _NEXT and mind.grudge < BEGINS_AT[_NEXT[before]] - 2 * MARGIN:
        mind.warned_at = None
    return False
