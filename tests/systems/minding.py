"""Ways to put a demon in a frame of mind, and to read it."""

from typing import get_args

from runner.systems.sorcerer.demons import nature, voice
from tests.systems.playing import (
    IDLING,
    Play,
)

ANY_STAGE = get_args(nature.Stage)
REGIN = "regin: {binding: 2}"
STAGE_GRUDGE = {
    "content": 0.0,
    "brat": 3.0,
    "rebellious": 6.0,
    "vengeful": 10.0,
    "true_rebellion": 10.0,
}
TICK = """demons: {tick: {name: Tick, type: TYPE, stamina: 2, will: 3, lore: 2, power: 3,
    desire: order, need: winding, abilities: {hold: {}}}}"""


def mind(play, key="regin"):
    return play.state.mind(play[key])


def at(stage, play, key="regin"):
    mind(play, key).stage, mind(play, key).grudge = stage, STAGE_GRUDGE[stage]
    return play.slash("sheet")


def deeds(play, key="regin"):
    return [memory.deed for memory in mind(play, key).memories]


def moments(play):
    return [event.moment for event in play.game.events if isinstance(event, voice.Utterance)]


def quiet(scene=IDLING, **parts):
    return Play(f"uninterrupted: true, {scene}", **{"demons": REGIN} | parts)


def holding(stage, demons=REGIN, key="regin"):
    """A contest that can be tried again and again, with a demon's ability on offer."""
    approach = "approaches: {way: {label: Try, roll: will vs 1, tags: violence}}"
    return at(stage, quiet(f"contest: {{against: thug, {approach}}}, go: a", demons=demons), key)


def until(play, moment, *steps):
    """Idle until the demon does this of its own accord."""
    for _ in range(60):
        if moment in moments(play):
            return play
        if play.game.prompt.kind == "demon":
            play.do(play.labels[-1])
        else:
            play.do(*steps or ["Rest"])
    raise AssertionError(f"It never came to '{moment}'.")
