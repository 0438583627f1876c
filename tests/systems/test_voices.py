"""What demons say."""

from typing import get_args

import pytest

from rules.sorcerer import book
from runner.systems.sorcerer.demons import nature, voice
from runner.systems.sorcerer.demons.opinion import Memory
from tests.systems.minding import (
    ANY_STAGE,
    TICK,
    mind,
    quiet,
)


def says(play, key, moment):
    return voice.speak(
        play.game, play[key], moment, rival=play[key] if moment == "feuds" else None
    ).text


@pytest.mark.parametrize("key", book.demons())
def test_each_of_the_twelve_has_sixty_lines_and_one_for_every_moment(key):
    lines = [line for each in voice.voice(key).values() for line in each]
    assert len({line.text for line in lines}) == len(lines) >= 60
    assert set(get_args(nature.Moment)) - set(voice.voice(key)) <= {"misfires"}
    assert all(line.secret for line in voice.voice(key)["schemes"])


def test_every_line_uses_known_deeds_and_blanks():
    for path in (nature.DATA / "voices").rglob("*.yaml"):
        name = path.relative_to(nature.DATA / "voices").with_suffix("").as_posix()
        for line in (line for each in voice.voice(name).values() for line in each):
            assert line.after in (None, *nature.minds().deeds), line
            assert {b.lower() for b in nature.BLANK.findall(line.text + line.secret)} <= set(
                nature.BLANKS
            )


@pytest.mark.parametrize(
    "key", [*book.demons(), *(f"tick {kind}" for kind in get_args(book.DemonType))]
)
def test_any_demon_has_something_to_say_at_any_moment_and_stage(key):
    key, _, kind = key.partition(" ")
    play = quiet(demons=f"{key}: {{}}", top=TICK.replace("TYPE", kind or "object"))
    for stage in ANY_STAGE:
        mind(play, key).stage = stage
        for moment in get_args(nature.Moment):
            if moment != "warns" or stage in ANY_STAGE[:3]:
                assert "{" not in says(play, key, moment)


def test_an_authors_demon_sounds_like_its_temperament():
    def demand(temper):
        top = f"{TICK.replace('TYPE', 'passing')}, minds: {{tick: {{temperament: {temper}}}}}"
        play = quiet(demons="tick: {}", top=top)
        return frozenset(says(play, "tick", "demands") for _ in range(3))

    assert len({demand(temper) for temper in nature.minds().temperaments}) == 6


def test_no_line_comes_twice_while_another_fits():
    play = quiet()
    plain = [
        line
        for line in voice.voice("regin")["volunteers"]
        if not line.after and "{words}" not in line.text.lower()
    ]
    assert len({says(play, "regin", "volunteers") for _ in plain}) == len(plain) >= 3


def test_a_line_about_a_memory_is_preferred_and_only_then_used():
    top = "minds: {regin: {lines: {fed: [Plain., {after: punished, text: 'Sore since {when}.'}]}}}"
    play = quiet(top=top)
    assert "Sore" not in says(play, "regin", "fed") + says(play, "regin", "fed")
    mind(play).memories.append(Memory("punished", 0))
    assert says(play, "regin", "fed") == "Sore since yesterday."
