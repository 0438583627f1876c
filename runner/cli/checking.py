"""`tallow check`."""

import json
from argparse import Namespace

import msgspec

from runner.cli.options import Commands, say
from runner.story.diagnostics import AdventureError


def register(commands: Commands) -> None:
    commands.add("check", _check, "path", "--json")


def _check(options: Namespace) -> int:
    """find the mistakes in an adventure"""
    from runner.authoring.checking import check
    from runner.story.loader import load
    from runner.systems import SYSTEMS

    try:
        found = check(load(options.path, SYSTEMS))
    except AdventureError as error:
        found = error.diagnostics
    if options.json:
        print(json.dumps(msgspec.to_builtins(found)))
    else:
        say("\n\n".join(map(str, found)) or "No mistakes found.")
    return any(diagnostic.severity == "error" for diagnostic in found)
