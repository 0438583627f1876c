"""`tallow playtest`."""

import json
from argparse import Namespace

import msgspec

from runner.cli.options import Commands, say
from runner.engine.prompt import Refusal


def register(commands: Commands) -> None:
    playtest = commands.add("playtest", _playtest, "path", "--seed", "--json")
    playtest.add_argument("--runs", type=int, default=1000, help="games to play (1000)")


def _playtest(options: Namespace) -> int:
    """play an adventure many times at random"""
    from runner.authoring import playtest
    from runner.story.loader import load
    from runner.systems import SYSTEMS

    if options.runs < 1:
        raise Refusal("--runs must be 1 or more.")
    report = playtest.playtest(load(options.path, SYSTEMS), options.runs, options.seed or 0)
    say(json.dumps(msgspec.to_builtins(report)) if options.json else playtest.describe(report))
    return bool(report.faults)
