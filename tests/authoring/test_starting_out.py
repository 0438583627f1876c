"""The starter, the schema and the tutorial."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from runner.authoring.playtesting.playtest import playtest
from runner.authoring.schema import schema
from runner.story.loader import load
from runner.systems import SYSTEMS
from tests.helpers import NIGHT_CLERK, ROOT, tallow

SCHEMA = schema(SYSTEMS)


def complaints(text):
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(yaml.safe_load(text))]


def assert_sound(path):
    assert json.loads(tallow("check", path, "--json").stdout) == []
    report = playtest(load(path, SYSTEMS), 200, 0)
    assert (report.faults, report.unvisited) == ([], [])


@pytest.mark.parametrize("system", [*SYSTEMS, "none"])
def test_a_starter_plays_passes_check_and_names_its_schema(tmp_path, system):
    folder = tmp_path / "my: first #story"
    assert tallow("new", folder, "--system", system).returncode == 0
    assert_sound(folder)
    text = (folder / "adventure.yaml").read_text(encoding="utf-8")
    assert json.loads((folder / text.splitlines()[0].split("=")[1]).read_text()) == SCHEMA
    assert complaints(text) == []
    assert load(folder, SYSTEMS).adventure.title == "My: First #Story"


def test_new_writes_over_nothing(tmp_path):
    (tmp_path / "adventure.yaml").write_text("mine")
    assert "already has something" in tallow("new", tmp_path).stderr
    assert (tmp_path / "adventure.yaml").read_text() == "mine"


def test_the_schema_is_valid_and_describes_every_key():
    Draft7Validator.check_schema(SCHEMA)
    records = [SCHEMA, *SCHEMA["definitions"].values()]
    keys = [key for record in records for key in record["properties"].values()]
    assert len(keys) > 200
    assert all(key["description"] for key in keys)


@pytest.mark.parametrize(
    "path",
    [NIGHT_CLERK, ROOT / "tests/gauntlet.yaml", *sorted(ROOT.glob("adventures/*/*.yaml"))],
    ids=lambda path: path.name,
)
def test_the_schema_accepts_what_the_loader_does(path):
    assert complaints(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "slip",
    [
        ("once: true", "onse: true"),
        ("kind: clever", "kind: smart"),
        ("will: 3", "will: 30"),
        ("start: lobby", ""),
    ],
)
def test_the_schema_underlines_a_slip(slip):
    assert complaints(NIGHT_CLERK.read_text(encoding="utf-8").replace(*slip))


def test_every_step_of_the_tutorial_is_sound(tmp_path):
    """Each block adds to the file, or takes the place of the entries that it names."""
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/tutorial.md").read_text("utf-8"), re.S)
    assert len(blocks) >= 4
    story = {}
    for block in blocks:
        for key, value in yaml.safe_load(block).items():
            story[key] = story.get(key, {}) | value if isinstance(value, dict) else value
        (tmp_path / "adventure.yaml").write_text(yaml.safe_dump(story, sort_keys=False))
        assert_sound(tmp_path)
