"""Ways to play a story from a test."""

import json
import os
import subprocess
import sys
from pathlib import Path

from runner.engine.events import visible
from runner.engine.game import Game
from runner.engine.prompt import Pick, Say
from runner.story.loader import load
from runner.systems import SYSTEMS
from runner.table.table import Table

ROOT = Path(__file__).parents[1]
NIGHT_CLERK = ROOT / "tests" / "night_clerk.yaml"
TALLOW = [sys.executable, "-m", "runner"]
# The words-only judge, whether or not this machine has the model.
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT), "TALLOW_MODEL": str(ROOT / "no-model-here")}


def text_of(shown):
    return "\n".join(each.text for each in shown)


class Reader:
    """Plays by the options' labels. At every prompt the game is saved and opened afresh."""

    def __init__(self, path, seed=0):
        self.game = Game(load(path, SYSTEMS))
        self.text = text_of(visible(self.game.start(seed)))

    @property
    def options(self):
        return [option.label for option in self.game.prompt.options]

    def send(self, command):
        snapshot, self.game = self.game.snapshot(), Game(self.game.story)
        self.game.restore(snapshot)
        self.text = text_of(visible(self.game.send(command)))
        return self.text

    def choose(self, label):
        return self.send(Pick(self.game.prompt.options[self.options.index(label)].key))

    def say(self, words=""):
        return self.send(Say(words))


class Player:
    """Types lines at a table."""

    def __init__(self, path, saves, judge=None, **how):
        self.table = Table(load(path, SYSTEMS), saves, judge)
        self.shown = self.table.open(**how)

    @property
    def text(self):
        return text_of(self.shown)

    @property
    def options(self):
        return [option.label for option in self.table.asking.options]

    @property
    def kind(self):
        return self.table.asking.kind

    @property
    def panel(self):
        return self.table.asking.panel

    def type(self, *lines):
        for line in lines:
            self.shown = self.table.enter(line)
        return self.text


def tallow(*arguments, typed="", **more):
    return subprocess.run(
        [*TALLOW, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        **{"env": ENVIRONMENT} | more,
    )


def json_lines(output):
    return [json.loads(line) for line in output.splitlines()]
