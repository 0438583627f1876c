"""Commands that start an author off."""

import json
import shlex
from argparse import Namespace
from pathlib import Path

from runner.cli.options import Commands, say
from runner.systems import SYSTEMS


def register(commands: Commands) -> None:
    new = commands.add("new", _new)
    new.add_argument("name", type=Path, help="a folder to make")
    games = [*SYSTEMS, "none"]
    new.add_argument("--system", choices=games, default=games[0], help=f"its rules ({games[0]})")
    commands.add("schema", _schema)


def _new(options: Namespace) -> None:
    """start an adventure of your own"""
    from runner.authoring import scaffold

    main = scaffold.create(options.name, options.system, SYSTEMS)
    folder = shlex.quote(str(options.name))
    say(f"Edit {main}. To see each change as you save it:\n  tallow play {folder} --watch")


def _schema(options: Namespace) -> None:
    """print the adventure format's JSON Schema, for YAML editors"""
    from runner.authoring.schema import schema

    print(json.dumps(schema(SYSTEMS), indent=1))
