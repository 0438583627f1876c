"""What is installed must play without the checkout."""

import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tests.helpers import ENVIRONMENT, ROOT
from tests.terminal.test_commands import play_by_json


def test_the_wheel_plays_to_an_ending_and_saves_in_the_users_folder(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    home = {"HOME": str(tmp_path / "home"), "XDG_DATA_HOME": str(tmp_path / "home")}
    environment = ENVIRONMENT | home | {"PYTHONPATH": str(tmp_path / "site")}
    command = [sys.executable, "-m", "runner", "play", "bobbys-kicker"]
    assert play_by_json(command, env=environment, cwd=tmp_path)[-1]["type"] == "ending"
    assert list((tmp_path / "home").rglob("autosave.json"))


def test_ci_runs_the_readmes_test_command():
    readme, script = (
        (ROOT / name).read_text(encoding="utf-8") for name in ("README.md", ".ci/run")
    )
    (command,) = [line for line in readme.splitlines() if line.endswith("pytest")]
    assert command in script
