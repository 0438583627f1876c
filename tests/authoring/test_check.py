"""The check finds what is certain, shows the way there, and says nothing about a sound story."""

import random

import pytest

from runner.authoring.checking import check, search, traps
from runner.authoring.checking.formulas import Formulas
from runner.authoring.checking.outline import Outline
from runner.engine.game import Game
from runner.engine.prompt import Pick
from runner.story.diagnostics import StoryFault
from runner.story.loader import load
from runner.systems import SYSTEMS
from tests.helpers import NIGHT_CLERK

WAIT = "{say: Wait, text: Time passes.}"
KEY = "items: {key: a key}\n"
DOOR = f"door: {{choices: [{WAIT}, {{say: Unlock, if: has(key), ending: Out}}]}}"
PIT = f"pit: {{choices: [{WAIT}]}}"
CLIMB = "approaches: {climb: {label: Climb, roll: stamina vs 3}}"
SORCERER = "system: sorcerer\n"
COUNTER = "variables: {n: 0}\n"


@pytest.fixture
def checked(write, monkeypatch):
    monkeypatch.setattr(search, "SPARE_STATES", 2000)

    def run(top, *scenes):
        return check(load(write(top + "scenes:\n" + "".join(f"  {s}\n" for s in scenes)), SYSTEMS))

    return run


def menu(*choices):
    return f"a: {{choices: [{', '.join(choices)}]}}"


QUESTIONS = [f"{{say: Ask {n}, once: true, text: No.}}" for n in range(25)]
SOUND = {
    "a key that can be fetched": (
        KEY, menu("{say: Take, do: gain(key)}", "{say: Go, if: has(key), go: door}"), DOOR,
    ),
    "one unknown asked twice": (
        KEY,
        "a: {branch: [{if: clock.hour > 9, do: gain(key)}], go: b}",
        "b: {branch: [{if: clock.hour > 9, go: door}], ending: Early}",
        DOOR,
    ),
    "unknowns that cover every case": (
        "", menu("{say: A, if: turns > 3, ending: A}", "{say: B, if: turns <= 3, ending: B}"),
    ),
    "a fallback": ("", menu(QUESTIONS[0], "{fallback: true, ending: Out}")),
    "a long conversation": ("", menu(*QUESTIONS, "{say: Leave, ending: Out}")),
    "a long conversation that runs out": ("", menu(*QUESTIONS, "{fallback: true, ending: Out}")),
    "many things to pick up": (
        "",
        menu(*(f"{{say: T{n}, id: t{n}, once: true}}" for n in range(25)), "{say: X, ending: X}"),
    ),
    "a loop that counts": (
        COUNTER, "a: {do: n += 1, go: [{if: n < 50, go: a}, b]}", "b: {ending: Out}",
    ),
    "counters without bound": (
        "variables: {x: 0, y: 0, z: 0}\n",
        menu(
            *(f"{{say: {v}{sign}, do: {v} {sign}= 1}}" for v in "xyz" for sign in "+-"),
            "{say: Leave, if: x > 1000 and y > z, ending: Out}",
        ),
    ),
    "visits": (
        "", menu("{say: Round, go: a}", "{say: Leave, if: visits(a) >= 3, ending: X}"),
    ),
    "a password": (
        "variables: {word: none}\n",
        "a: {ask: {question: Well, into: word}, go: [{if: word == 'fish', go: b}, a]}",
        "b: {ending: In}",
    ),
    "rescue by when": ("", menu(WAIT), "b: {when: turns > 5, ending: Dawn}"),
    "a key from a storylet": (
        KEY, "a: {draw: finds, go: door}",
        "b: {storylet: finds, do: gain(key), return: true}", DOOR,
    ),
    "a key from an angle": (
        SORCERER + KEY,
        f"a: {{contest: {{{CLIMB}, angles: {{k: {{kind: clever, about: Grab, do: gain(key)}}}},"
        " win: a, lose: {branch: [{if: has(key), ending: Out}], go: a}}}",
    ),
    "doom": (
        SORCERER + "humanity_lost: b\n",
        menu("{say: Sin, do: unpardonable()}"), "b: {ending: Lost}",
    ),
    "the roll read afterwards": (
        SORCERER, f"a: {{contest: {{{CLIMB}}}, then: {{if: roll.won, text: Up.}}, ending: Out}}",
    ),
    "calls that the player asks for": ("", menu("{say: Deeper, call: a}", "{say: Go, ending: X}")),
}  # fmt: skip


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_story_raises_nothing(checked, name):
    assert checked(*SOUND[name]) == []


def test_the_sample_story_raises_nothing():
    assert check(load(NIGHT_CLERK, SYSTEMS)) == []


STUCK = {
    "a key left behind": (
        "trap", "From the start: Jump", KEY,
        menu("{say: Stroll, go: b}", "{say: Take, do: gain(key)}", "{say: Jump, go: door}"),
        "b: {choices: [{say: Further, go: door}]}", DOOR,
    ),
    "a key that is nowhere": (
        "trap", "From the start: Go", KEY, menu("{say: Go, go: door}"), DOOR,
    ),
    "a lost roll": (
        "trap", "(try 'climb' and lose)", SORCERER,
        f"a: {{contest: {{{CLIMB}, win: {{ending: Out}}, lose: pit}}}}", PIT,
    ),
    "a counter that overshoots": (
        "trap", "Add > Add > Add", COUNTER,
        menu("{say: Add, do: n += 1}", "{say: Leave, if: n == 2, ending: Out}"),
    ),
    "a key thrown away while a counter runs on": (
        "trap", "From the start: Drop", COUNTER + "items: {key: {name: a key, held: true}}\n",
        menu(
            "{say: Add, do: n += 1}", "{say: Drop, do: lose(key)}",
            "{say: Leave, if: has(key) and n > 5, ending: Out}",
        ),
    ),
    "bad luck": (
        "trap", "no moves from the start.", COUNTER,
        "a:\n    do: n = random(1, 6)\n    go: b",
        f"b: {{choices: [{WAIT}, {{say: Leave, if: n > 1, ending: Out}}]}}",
    ),
    "a pit behind the clock": (
        "trap", "From the start: Late", "",
        menu("{say: Late, if: clock.hour > 9, go: pit}", "{say: Leave, ending: Out}"), PIT,
    ),
    "a pit after a long conversation": (
        "trap", "From the start: Jump", "",
        menu(*QUESTIONS, "{say: Jump, go: pit}", "{say: Leave, ending: Out}"), PIT,
    ),
    "a long conversation with no way out": ("menu-runs-dry", "Ask 24", "", menu(*QUESTIONS)),
    "spent coins": (
        "menu-runs-dry", "Spend > Spend", "variables: {n: 2}\n",
        menu("{say: Spend, if: n > 0, do: n -= 1}", "{say: Pay, if: n > 1, ending: Out}"),
    ),
    "a scene that calls itself": ("endless-loop", "the start.", "", "a: {call: a, ending: Out}"),
    "a fallback that goes nowhere": (
        "endless-loop", "Ask 0", "", menu(QUESTIONS[0], "{fallback: true, text: Hm.}"),
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", STUCK)
def test_getting_stuck_is_one_error_with_the_shortest_way_there(checked, name):
    code, way, *story = STUCK[name]
    (found,) = [each for each in checked(*story) if each.severity == "error"]
    assert found.code == code
    assert found.message.endswith(way)


def test_a_condition_in_text_that_needs_what_is_nowhere(checked):
    (found,) = checked(KEY, "a: {text: {if: has(key) and turns > 1, text: Heavy.}, ending: Out}")
    assert found.code == "never-true"


def test_a_search_that_is_cut_off_claims_nothing(checked):
    asked = [f"{{say: Ask {n}, id: q{n}, once: true, text: No.}}" for n in range(20)]
    every = " and ".join(f"chosen(q{n})" for n in range(20))
    found = checked("", menu(*asked, WAIT, f"{{say: Leave, if: {every}, ending: Out}}"))
    assert [(each.code, each.severity) for each in found] == [("search-cut-off", "warning")]


def random_scenes(rng):
    def guard():
        tests = ["has(key)", "not has(key)", "n > 0", "n == 0", "visited(b)", "not visited(c)"]
        return f"if: {rng.choice(tests)}, "

    def choice(number):
        effect = rng.choice(["gain(key)", "lose(key)", "n = 1 - n", "n = 1"])
        way = rng.choice(
            ["go: a", "go: b", "go: c", "ending: X", "again: true", "call: d", "cue: x"]
        )
        limit = rng.choice(["", "", "once: true, ", guard(), guard(), "fallback: true, "])
        return f"{{say: C{number}, {limit}do: {effect}, {way}}}"

    for name in "abc":
        rest = rng.choice(["", "", ", go: b", f", then: [{{{guard()}go: c}}, {{ending: Y}}]"])
        yield f"{name}: {{choices: [{', '.join(map(choice, range(3)))}]{rest}}}"
    yield f"d: {{branch: [{{{guard()}do: gain(key)}}], return: true}}"
    yield "e: {when: n > 0 and has(key), do: n = 0, return: true}"


def can_get_stuck(story):
    """By trying every move on the real engine."""
    game, states, onward = Game(story), {}, {}

    def note():
        now = game.progress
        known = (now.stack, now.values, now.items, sorted(now.visits), sorted(now.chosen))
        key = repr(known) if game.prompt else "end"
        if key not in states:
            states[key] = game.snapshot()
            waiting.extend([key] if game.prompt else [])
        return key

    waiting = []
    try:
        game.start(1)
        note()
        for key in waiting:
            game.restore(states[key])
            for option in game.prompt.options:
                game.restore(states[key])
                game.send(Pick(option.key))
                onward.setdefault(key, set()).add(note())
    except StoryFault:
        return True
    ending = {"end"}
    while more := {key for key in onward if onward[key] & ending} - ending:
        ending |= more
    return bool(states.keys() - ending)


def test_the_search_agrees_with_the_engine(write):
    verdicts = set()
    for seed in range(60):
        scenes = "".join(f"  {scene}\n" for scene in random_scenes(random.Random(seed)))
        story = load(write(f"{KEY}{COUNTER}scenes:\n{scenes}"), SYSTEMS)
        verdicts.add(stuck := can_get_stuck(story))
        assert any(each.severity == "error" for each in check(story)) == stuck, scenes
    assert verdicts == {True, False}


@pytest.mark.parametrize("merging", ["distant", "all"])
def test_merging_states_neither_invents_a_fault_nor_hides_one(write, monkeypatch, merging):
    monkeypatch.setattr(search, "KEPT_APART", 0)
    for seed in range(60):
        scenes = "".join(f"  {scene}\n" for scene in random_scenes(random.Random(seed)))
        story = load(write(f"{KEY}{COUNTER}scenes:\n{scenes}"), SYSTEMS)
        graph = search.Graph(Outline(story, Formulas(story)), rough_counters=False, merging=merging)
        assert graph.explore(10_000)
        found = list(traps.faults(story, graph))
        if found or traps.is_settled(graph):
            assert bool(found) == can_get_stuck(story), scenes


def test_a_trap_is_found_behind_more_flags_than_can_be_searched(checked):
    def step(n):
        options = f"{{say: Set {n}, do: f{n} = true}}, {{say: Skip {n}, text: No.}}"
        return f"s{n}: {{choices: [{options}], go: s{n + 1}}}"

    flags = range(16)
    endings = ", ".join(f"{{if: f{n}, ending: E{n}}}" for n in flags)
    (found,) = checked(
        KEY + f"variables: {{{', '.join(f'f{n}: false' for n in flags)}}}\n",
        "a: {choices: [{say: Take, do: gain(key)}, {say: Leave it, text: No.}], go: s0}",
        *map(step, flags),
        f"s16: {{choices: [{WAIT}, {{say: Unlock, if: has(key), go: out}}]}}",
        f"out: {{branch: [{endings}], ending: Plain}}",
    )
    assert found.code == "trap"
    assert "From the start: Leave it > " in found.message
