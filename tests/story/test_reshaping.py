"""Whatever is put wherever in an adventure, it is either refused with a reason or it plays."""

import contextlib
import copy
import re
from random import Random

import pytest
import yaml

from runner.authoring.playtesting.playtest import playtest
from runner.story.diagnostics import AdventureError
from runner.story.loader import load
from runner.systems import SYSTEMS
from tests.helpers import ROOT

ODDMENTS = [
    "",
    "x",
    "0",
    "-1",
    "99",
    "true",
    "hero",
    "demon",
    "{x}",
    [],
    {},
    ["x"],
    [[]],
    {"x": ""},
]


def example(page, number):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return yaml.load(re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)[number], yaml.CBaseLoader)


def whole_story():
    """The gauntlet, with the manual's own heroes, demons, gear and minds."""
    data = yaml.load((ROOT / "tests" / "gauntlet.yaml").read_bytes(), yaml.CBaseLoader)
    return data | example("sorcerer-scenes.md", -1) | example("demon-lines.md", 0)


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def reshaped(data, random):
    data = copy.deepcopy(data)
    everywhere = list(places(data))
    (parent, key), (other, its_key) = random.sample(everywhere, 2)
    match random.randrange(3):
        case 0:
            del parent[key]
        case 1:
            parent[key] = copy.deepcopy(random.choice(ODDMENTS))
        case _:
            parent[key] = copy.deepcopy(other[its_key])
    return data


class AsTyped(yaml.CSafeDumper):
    # So that 0 and false are written without quotes, and 010 with them.
    yaml_implicit_resolvers = {"0": [("tag:yaml.org,2002:int", re.compile(r"0\d+$"))]}


def loaded(data, folder):
    (folder / "story.yaml").write_text(yaml.dump(data, Dumper=AsTyped, sort_keys=False))
    return load(folder / "story.yaml", SYSTEMS)


@pytest.mark.parametrize(
    "data", [whole_story(), example("format.md", 0)], ids=["sorcerer", "plain"]
)
def test_the_manuals_examples_play(tmp_path, data):
    report = playtest(loaded(data, tmp_path), runs=20, seed=0)
    assert (report.faults, sum(report.endings.values())) == ([], 20)


def test_no_change_of_shape_gives_a_traceback(tmp_path):
    sound, played = whole_story(), 0
    for seed in range(250):
        with contextlib.suppress(AdventureError):
            played += playtest(loaded(reshaped(sound, Random(seed)), tmp_path), 1, seed).runs
    assert 25 < played < 225


def around(**parts):
    """What the manual's fragments take for granted."""
    elsewhere = """home walk kitchen door alley soaked last_one_standing car_boot stairwell gone
        furious hallway foyer"""
    scenes = {name: {"ending": name} for name in elsewhere.split()} | parts.pop("scenes")
    story = {"format": "1", "title": "T", "system": "sorcerer", "hero": "bobby", "start": "a"}
    story |= example("sorcerer-scenes.md", 0) | {"variables": {"coins": "2", "trust": "0"}}
    return story | parts | {"scenes": scenes}


FRAGMENTS = {
    "go": around(scenes={"a": example("format.md", 1)}),
    "conversation": around(scenes={"a": {"go": "porch"}} | example("format.md", 2)),
    "variables": around(scenes={"a": {"go": "home"}}, **example("format.md", 3)),
    "storylet": around(scenes={"a": {"draw": "rumours", "go": "home"}} | example("format.md", 4)),
    "renamed": around(scenes={"a": {"go": "foyer"}}, **example("format.md", 5)),
    "contest": around(scenes={"a": example("sorcerer-scenes.md", 1)}),
    "fight": around(scenes={"a": example("sorcerer-scenes.md", 2)}),
    "ritual": around(scenes={"a": example("sorcerer-scenes.md", 3)}),
}


@pytest.mark.parametrize("name", FRAGMENTS)
def test_the_manuals_fragments_play(tmp_path, name):
    report = playtest(loaded(FRAGMENTS[name], tmp_path), runs=20, seed=0)
    assert (report.faults, sum(report.endings.values())) == ([], 20)
