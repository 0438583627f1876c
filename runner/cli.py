"""The `tallow` command. Each subcommand imports what it needs, so that all of them start fast."""

import io
import json
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

import msgspec

from rules.dice import RuleError
from runner.engine.prompt import Pick, Refusal
from runner.saving import disk
from runner.story.diagnostics import AdventureError
from runner.story.safe_text import typed_line, without_controls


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
    parser.set_defaults(run=_menu)
    subcommands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: Callable[[Namespace], int | None], *shared: str) -> ArgumentParser:
        added = subcommands.add_parser(name, help=run.__doc__, description=run.__doc__)
        added.set_defaults(run=run)
        return _with(added, *shared)

    _with(parser, "--saves", "--plain")
    play = command("play", _play, "path", "--new", "--seed", "--saves", "--plain", "--json")
    play.add_argument("--real-dice", action="store_true", help="roll your own and type them in")
    play.add_argument("--gm-screen", action="store_true", help="show the GM's secrets as you go")
    command("list", _list, "--json")
    character = command("character", _character, "--seed", "--saves", "--plain", "--json")
    character.add_argument("--random", action="store_true", help="roll one up without questions")
    character.add_argument("--list", action="store_true", help="list those that are kept")
    journal = command("journal", _journal, "--saves")
    journal.add_argument("path", nargs="?", help="an adventure; by default, the last one played")
    journal.add_argument("--game", help="such as game-2; by default, the last one played")
    journal.add_argument("--format", choices=("md", "html"), help="by default, as --out is named")
    journal.add_argument("-o", "--out", type=Path, help="a file; by default, standard output")
    command("rules", _rules, "--plain").add_argument("topic", nargs="*", help="or any word")
    command("roll", _roll, "first", "second", "--sides", "--seed", "--json")
    command("odds", _odds, "first", "second", "--sides", "--json")
    command("check", _check, "path", "--json")
    playtest = command("playtest", _playtest, "path", "--seed", "--json")
    playtest.add_argument("--runs", type=int, default=1000, help="games to play (1000)")
    command("judge", _judge, "path", "--json", "--saves").add_argument("scene")
    command("model", _model).add_argument("action", choices=("fetch",))
    return parser


def _with(parser: ArgumentParser, *names: str) -> ArgumentParser:
    shared: dict[str, dict[str, object]] = {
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
    for name in names:
        # Given before the subcommand, an option must not be reset by the subcommand's default.
        inherited = (
            {"default": SUPPRESS} if name in ("--saves", "--plain") and " " in parser.prog else {}
        )
        parser.add_argument(name, **shared[name], **inherited)  # type: ignore[arg-type]
    return parser


def _saves(options: Namespace) -> Path:
    folder: Path = options.saves or disk.default_folder()
    return folder


def _menu(options: Namespace) -> None:
    from runner.terminal.menu import menu
    from runner.terminal.starting import front_end

    menu(_saves(options), front_end(plain=options.plain))


def _play(options: Namespace) -> None:
    """play an adventure, from where you left off"""
    from runner.terminal import starting

    front = starting.front_end(plain=options.plain, json=options.json)
    how = {"new": options.new, "seed": options.seed, "real_dice": options.real_dice}
    starting.sit_down(options.path, _saves(options), front, gm_screen=options.gm_screen, **how)


def _list(options: Namespace) -> None:
    """list the adventures that come with Tallow"""
    from runner.story.files import bundled, summary

    found = {name: summary(path) for name, path in bundled().items()}
    if options.json:
        listed = [
            {"name": name, "title": top["title"], "system": top.get("system"), "kind": "adventure"}
            for name, top in found.items()
        ]
        print(json.dumps(listed))
    else:
        for name, top in found.items():
            print(f"{name}: {top['title']}. {top.get('about', '')}".strip())


def _character(options: Namespace) -> None:
    """make a sorcerer to keep"""
    from runner.saving import characters
    from runner.story.loader import load
    from runner.systems import NEW_CHARACTER, SYSTEMS
    from runner.table.table import Table
    from runner.terminal import starting

    saves = _saves(options)
    if options.list:
        kept, problems = characters.roster(saves, "sorcerer")
        lines = [each.about for each in kept] or ["Nobody is kept yet."]
        _say(json.dumps(msgspec.to_builtins(kept)) if options.json else "\n".join(lines + problems))
        return
    front = starting.front_end(plain=options.plain, json=options.json)
    if options.random:
        table = Table(load(NEW_CHARACTER, SYSTEMS), saves)
        table.open(new=True, seed=options.seed)
        front.show(table.play(Pick("random"), ""))
        table.close()
    else:
        starting.sit_down(
            NEW_CHARACTER, saves, front, new=options.seed is not None, seed=options.seed
        )


def _journal(options: Namespace) -> None:
    """write out a game as Markdown or as one HTML page"""
    from runner.saving import journal
    from runner.saving.shelf import AUTOSAVE, Save, Shelf, autosaves
    from runner.story.files import find

    saves, out = _saves(options), options.out
    games = (
        Shelf(saves, find(options.path)).games()
        if options.path
        else [p.parent for p in autosaves(saves)]
    )
    games = [folder for folder in games if options.game in (None, folder.name)]
    if not games:
        raise Refusal(f"There is no such game in {saves}.")
    save = disk.read(games[0] / AUTOSAVE, Save)
    kind = options.format or ("html" if out and out.suffix.lower() in (".html", ".htm") else "md")
    written = journal.FORMATS[kind](save, journal.transcript(games[0], save)).encode()
    try:
        out.write_bytes(written) if out else sys.stdout.buffer.write(written)
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise Refusal(f"{out} cannot be written: {error.strerror}.") from None


def _rules(options: Namespace) -> None:
    """look up a rule"""
    from runner.table.notices import rules_page
    from runner.terminal.starting import front_end

    front_end(plain=options.plain).show([rules_page("sorcerer", " ".join(options.topic))])


def _roll(options: Namespace) -> None:
    """roll one contest"""
    from rules.dice import RandomDice
    from rules.pool import Pool
    from rules.sorcerer.contest import contest, require_rollable
    from runner.engine.events import visible
    from runner.systems.sorcerer.rolls import Rolled
    from runner.terminal.starting import front_end

    require_rollable(options.first, options.second, options.sides)
    ours = Pool("You", Pool.of(options.first, "Dice").entries, player=True)
    roll = contest(
        ours, Pool.of(options.second, "dice", "They"), RandomDice(options.sides, options.seed)
    )
    front_end(json=options.json).show(visible([Rolled(roll)]))


def _odds(options: Namespace) -> None:
    """the exact odds of one contest"""
    from rules.sorcerer.odds import odds

    found = odds(options.first, options.second, options.sides)
    if options.json:
        print(json.dumps({"win": found.win, "victories": found.victories}))
        return
    print(f"{options.first} against {options.second} on d{options.sides} wins {found.win:.2%}.\n")
    likeliest = max(found.victories.values())
    for margin, chance in sorted(found.victories.items(), reverse=True):
        if chance >= 0.00005:
            bar = "#" * round(20 * chance / likeliest)
            print(f"{'win' if margin > 0 else 'lose':>6} by {abs(margin):<2} {chance:7.2%} {bar}")


def _check(options: Namespace) -> int:
    """find the mistakes in an adventure"""
    from runner.story.loader import load
    from runner.systems import SYSTEMS

    try:
        found = load(options.path, SYSTEMS).warnings
    except AdventureError as error:
        found = error.diagnostics
    if options.json:
        print(json.dumps(msgspec.to_builtins(found)))
    else:
        _say("\n\n".join(map(str, found)) or "No mistakes found.")
    return any(diagnostic.severity == "error" for diagnostic in found)


def _playtest(options: Namespace) -> int:
    """play an adventure many times at random"""
    from runner.authoring import playtest
    from runner.story.loader import load
    from runner.systems import SYSTEMS

    if options.runs < 1:
        raise Refusal("--runs must be 1 or more.")
    report = playtest.playtest(load(options.path, SYSTEMS), options.runs, options.seed or 0)
    _say(json.dumps(msgspec.to_builtins(report)) if options.json else playtest.describe(report))
    return bool(report.faults)


def _judge(options: Namespace) -> None:
    """rule on each line of input, as the first in a scene's contest"""
    from runner.authoring import trying_lines
    from runner.story.loader import load
    from runner.systems import SYSTEMS
    from runner.terminal.model_offer import best_judge

    judge, story = best_judge(_saves(options)), load(options.path, SYSTEMS)
    offer = trying_lines.first_offer(story, options.scene)
    assert story.system is not None
    for line in sys.stdin:
        ruled = trying_lines.ruling_on(typed_line(line), offer, judge, story.system.worth)
        _say(json.dumps(ruled) if options.json else "\n".join(trying_lines.describe(ruled)))
        sys.stdout.flush()
    if judge.trouble:
        print(judge.trouble, file=sys.stderr)


def _model(options: Namespace) -> None:
    """download the judge's model"""
    from runner.judge import download

    try:
        download.fetch(download.model_folder())
    except download.FetchError as error:
        raise Refusal(str(error)) from None
    print(f"The model is in {download.model_folder()}.")


def _say(text: str) -> None:
    print(without_controls(text))
