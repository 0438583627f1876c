"""Commands for players."""

import json
import sys
from argparse import Namespace
from pathlib import Path

import msgspec

from runner.cli.options import Commands, saves_folder, say
from runner.engine.prompt import Pick, Refusal
from runner.saving import disk


def register(commands: Commands) -> None:
    play = commands.add("play", _play, "path", "--new", "--seed", "--saves", "--plain", "--json")
    play.add_argument("--real-dice", action="store_true", help="roll your own and type them in")
    play.add_argument("--gm-screen", action="store_true", help="show the GM's secrets as you go")
    rehearsal = play.add_argument_group("for authors (these touch no save)")
    rehearsal.add_argument("--watch", action="store_true", help="reload whenever a file is saved")
    rehearsal.add_argument("--at", metavar="SCENE", help="start there")
    rehearsal.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a variable, an item or a clue",
    )
    rehearsal.add_argument("--dice", default="", metavar="POOLS", help='force rolls: "10 9, 3"')
    commands.add("list", _list, "--json")
    character = commands.add("character", _character, "--seed", "--saves", "--plain", "--json")
    character.add_argument("--random", action="store_true", help="roll one up without questions")
    character.add_argument("--list", action="store_true", help="list those that are kept")
    journal = commands.add("journal", _journal, "--saves")
    journal.add_argument("path", nargs="?", help="an adventure; by default, the last one played")
    journal.add_argument("--game", help="such as game-2; by default, the last one played")
    journal.add_argument("--format", choices=("md", "html"), help="by default, as --out is named")
    journal.add_argument("-o", "--out", type=Path, help="a file; by default, standard output")
    commands.add("rules", _rules, "--plain").add_argument("topic", nargs="*", help="or any word")


def menu(options: Namespace) -> None:
    from runner.terminal import menu as opening
    from runner.terminal.starting import front_end

    opening.menu(saves_folder(options), front_end(plain=options.plain))


def _play(options: Namespace) -> None:
    """play an adventure, from where you left off"""
    from runner.table.rehearsal import Staging
    from runner.terminal import starting

    front = starting.front_end(plain=options.plain, json=options.json)
    where = options.path, saves_folder(options), front
    how = {"seed": options.seed, "gm_screen": options.gm_screen}
    if options.watch or options.at or options.set or options.dice:
        staging = Staging(options.at, options.set, options.dice)
        starting.rehearse(*where, staging, watch=options.watch, **how)
    else:
        starting.sit_down(*where, new=options.new, real_dice=options.real_dice, **how)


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

    saves = saves_folder(options)
    if options.list:
        kept, problems = characters.roster(saves, "sorcerer")
        lines = [each.about for each in kept] or ["Nobody is kept yet."]
        say(json.dumps(msgspec.to_builtins(kept)) if options.json else "\n".join(lines + problems))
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

    saves, out = saves_folder(options), options.out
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
