"""The `tallow` command. Each subcommand imports what it needs, so that all of them start fast."""

import io
import os
import sys
from argparse import ArgumentParser

from rules.dice import RuleError
from runner.cli import checking, dice, judging, mapping, playing, playtesting, writing
from runner.cli.options import Commands
from runner.engine.prompt import Refusal
from runner.saving import disk
from runner.story.diagnostics import AdventureError
from runner.story.safe_text import without_controls


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a locale that lacks a letter must not end a game
    options = _parser().parse_args(arguments)
    try:
        status: int = options.run(options) or 0
        sys.stdout.flush()
    except (AdventureError, disk.SaveError, Refusal, RuleError) as error:
        print(without_controls(str(error)), file=sys.stderr)
        return 1
    except (EOFError, KeyboardInterrupt):
        return 0
    except BrokenPipeError:  # Python would complain again as it flushed on the way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="tallow", description="Tabletop adventures for one player.")
    parser.set_defaults(run=playing.menu)
    commands = Commands(parser)
    for group in (playing, dice, writing, checking, playtesting, mapping, judging):
        group.register(commands)
    return parser
