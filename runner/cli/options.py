"""What the subcommands share."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from runner.saving import disk
from runner.story.safe_text import without_controls

_SHARED: dict[str, dict[str, Any]] = {
    "path": {"help": "a bundled adventure's name, a file or a folder"},
    "first": {"type": int, "help": "your dice"},
    "second": {"type": int, "help": "their dice"},
    "--sides": {"type": int, "default": 10, "help": "of each die, from 4 to 20 (10)"},
    "--new": {"action": "store_true", "help": "start again, keeping the old game"},
    "--seed": {"type": int, "help": "the same seed gives the same dice"},
    "--saves": {"type": Path, "metavar": "DIR", "help": "where games are kept"},
    "--plain": {"action": "store_true", "help": "text alone, for screen readers"},
    "--json": {"action": "store_true", "help": "for programs"},
}
_ALSO_BEFORE_THE_SUBCOMMAND = ("--saves", "--plain")


class Commands:
    def __init__(self, parser: ArgumentParser) -> None:
        for name in _ALSO_BEFORE_THE_SUBCOMMAND:
            parser.add_argument(name, **_SHARED[name])
        self._subcommands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(
        self, name: str, run: Callable[[Namespace], int | None], *shared: str
    ) -> ArgumentParser:
        """`run` returns the exit status, and its docstring is the help."""
        parser: ArgumentParser
        parser = self._subcommands.add_parser(name, help=run.__doc__, description=run.__doc__)
        parser.set_defaults(run=run)
        for option in shared:
            # A default here would overwrite what was given before the subcommand.
            added = parser.add_argument(option, **_SHARED[option])
            if option in _ALSO_BEFORE_THE_SUBCOMMAND:
                added.default = SUPPRESS
        return parser


def saves_folder(options: Namespace) -> Path:
    folder: Path = options.saves or disk.default_folder()
    return folder


def say(text: str) -> None:
    print(without_controls(text))
