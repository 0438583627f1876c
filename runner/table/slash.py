"""The slash commands that every game has."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import structs

from runner.engine.events import Row, Shown
from runner.engine.prompt import Invoke, Look, Refusal
from runner.saving import journal
from runner.saving.disk import SaveError
from runner.saving.shelf import AUTOSAVE, readable
from runner.story.diagnostics import closest
from runner.table.notices import notice, rules_page

if TYPE_CHECKING:
    from runner.table.table import Table

MOST_LISTED = 8


def commands(table: "Table") -> dict[str, str]:
    """What each command is for, by name."""
    own = {name: command.about for name, command in table.game.progress.world.commands().items()}
    return own | {name: about for name, (about, _) in _COMMANDS.items()}


def is_command(table: "Table", line: str) -> bool:
    """A command's name by itself counts too, wherever it could not be an answer."""
    prompt, word = table.game.prompt, line.lower()
    if line.startswith(("/", "\\")) or word == "?":
        return True
    if prompt and (prompt.kind == "answer" or any(o.label.lower() == word for o in prompt.options)):
        return False
    return word in ("help", "undo", "quit", "why", "hint", "sheet", "clues", "save", "load")


def run(table: "Table", line: str) -> list[Shown]:
    name, _, argument = line.lstrip("/\\ ").partition(" ")
    name = {"?": "help", "": "help", "exit": "quit"}.get(name, name).lower()
    known = commands(table)
    if name in _COMMANDS:
        return _COMMANDS[name][1](table, argument)
    if name in known:
        shown = table.play(Invoke(name, argument), "")
        listens = table.game.progress.world.commands()[name].listens
        return shown + table.enter(argument.lstrip("/\\")) if listens and " " in argument else shown
    meant = closest(name, known) or next((each for each in known if each.startswith(name)), None)
    hint = f"Did you mean /{meant}?" if meant else "/help lists them."
    raise Refusal(f"There is no /{name[:30]}. {hint}")


def _listing(rows: list[Row]) -> list[Shown]:
    return [Shown("listing", tuple(rows))]


def _help(table: "Table", argument: str) -> list[Shown]:
    how = "Give an option's number, or type what you do and say. Looking at things is free."
    listed = [Row.of(about, lead=f"  /{name:<9}") for name, about in commands(table).items()]
    return _listing([Row.of(how), *listed])


def _why(table: "Table", argument: str) -> list[Shown]:
    asked = table.asking
    rows = (asked and asked.panel and asked.panel.why) or table.why
    return _listing(list(rows) or [Row.of("Nothing has been ruled on yet.")])


def _look(table: "Table", argument: str) -> list[Shown]:
    return table.play(Look(argument), "")


def _clues(table: "Table", argument: str) -> list[Shown]:
    rows = []
    for title, things in (("You know", table.game.clues), ("You have", table.game.items)):
        rows += [Row.of(title, "strong")] * bool(things)
        rows += [Row((("plain", t.name), ("dim", f" {t.about}".rstrip())), "  - ") for t in things]
    rows += [Row.of("Your notes", "strong")] * bool(table.save.notes)
    rows += [Row.of(note, lead="  - ") for note in table.save.notes]
    return _listing(rows or [Row.of("You have found nothing yet.")])


def _note(table: "Table", words: str) -> list[Shown]:
    if not words:
        rows = [Row.of(note, lead="  - ") for note in table.save.notes]
        return _listing(rows or [Row.of("Type /note and then what you want to remember.")])
    table.save.notes.append(words)
    return [notice("Noted."), *table.autosave()]


def _undo(table: "Table", how_far: str) -> list[Shown]:
    how_far = how_far.lower() or "1"
    steps = int(how_far) if how_far.isdecimal() and len(how_far) < 9 else 0
    if not steps and how_far not in ("chapter", "start"):
        raise Refusal("Type /undo, /undo 3, /undo chapter or /undo start.")
    turns = table.slot.history.back_from(table.save.head)
    if not table.save.waiting:  # dice that were asked for belong to a turn that never finished
        next(turns, None)
    goal = None
    for place, turn in turns:
        goal, steps = (place, turn), steps - turn.stop
        opens_chapter = any(shown.fields.get("chapter") for shown in turn.shown)
        if (how_far == "chapter" and opens_chapter) or (how_far.isdecimal() and not steps):
            break
    if goal is None:
        raise Refusal("This is the start. There is nothing to undo.")
    present = table.game.snapshot()
    if not table.opens(goal[1]):
        table.game.restore(present)
        raise Refusal("That part of the adventure has changed, so undo cannot go back to it.")
    table.save.waiting = None
    return [notice("Undone."), *table.arrive_at(goal[0], recap=False)]


def _save(table: "Table", name: str) -> list[Shown]:
    taken = {save.name for save in table.shelf.named()}
    name = name[:60] or next(
        n for i in range(len(taken) + 1) if (n := f"save {i + 1}") not in taken
    )
    try:
        table.slot.write(table.save)
        table.shelf.keep(structs.replace(table.save, name=name))
    except OSError as error:
        raise Refusal(
            f"That could not be saved in {table.shelf.folder}: {error.strerror}."
        ) from None
    return [notice(f"Saved. To come back here: /load {name}")]


def _load(table: "Table", name: str) -> list[Shown]:
    shelf, left = table.shelf, table.slot
    others = [folder for folder in shelf.games() if folder != left.folder]
    remarks: list[str] = []
    if name and (save := shelf.by_name(name)):
        # A new game, so that neither the named save nor the game in hand is written over.
        slot = shelf.new_slot(save.game)
        save.game, save.name = slot.folder.name, ""
    elif folder := next((folder for folder in others if folder.name == name.lower()), None):
        slot, save, remarks = shelf.open(folder, table.save.title)
    else:
        saves = shelf.named() + readable([folder / AUTOSAVE for folder in others[:MOST_LISTED]])
        rows = [
            Row((("plain", s.name or s.game), ("dim", f"  {s.place}")), "  /load ") for s in saves
        ]
        missing = [notice(f"There is no save called '{name}'.", "refusal")] if name else []
        return missing + _listing(
            rows or [Row.of("There is nothing else to load. /save makes a save.")]
        )
    present = table.game.snapshot()
    try:
        shown = table.take_up(slot, save)
    except SaveError:
        slot.close()
        table.game.restore(present)
        raise
    left.close()
    remarks.append(f"Loaded. The game that you were in is kept: /load {left.folder.name}")
    return [*map(notice, remarks), *shown]


def _journal(table: "Table", kind: str) -> list[Shown]:
    kind = {"": "md", "markdown": "md"}.get(kind.lower(), kind.lower())
    if kind not in journal.FORMATS:
        raise Refusal("Type /journal for Markdown, or /journal html.")
    path = table.slot.folder / f"journal.{kind}"
    try:
        written = journal.FORMATS[kind](table.save, journal.told(table.slot.history, table.save))
        path.write_text(written, encoding="utf-8")
    except OSError as error:
        raise Refusal(f"{path} could not be written: {error.strerror}.") from None
    return [notice(f"The story so far is in {path}")]


def _dice(table: "Table", argument: str) -> list[Shown]:
    save = table.save
    if save.waiting:
        raise Refusal("Finish this roll first. An empty line leaves it to the GM.")
    settings = {"": not save.real_dice, "real": True, "on": True, "gm": False, "off": False}
    if argument.lower() not in settings:
        raise Refusal("Type /dice real to roll your own, or /dice gm to stop.")
    save.real_dice = settings[argument.lower()]
    who = "You roll your own dice, and type them in." if save.real_dice else "The GM rolls for you."
    return [notice(who), *table.autosave()]


def _rules(table: "Table", topic: str) -> list[Shown]:
    if table.story.system is None:
        raise Refusal("This story has no dice, and so no rules.")
    return [rules_page(table.story.system.name, topic)]


def endings_found(table: "Table") -> str:
    found = table.shelf.endings()
    total = len(table.story.endings | set(found))
    return f"Endings found, {len(found)} of {total}: {'; '.join(found) or 'none yet'}."


def _quit(table: "Table", argument: str) -> list[Shown]:
    table.leaving = True
    return []


_COMMANDS: dict[str, tuple[str, Callable[["Table", str], list[Shown]]]] = {
    "why": ("the last ruling, in plain words", _why),
    "look": ("at the scene, or at something in it", _look),
    "clues": ("what you know and carry", _clues),
    "note": ("write something down", _note),
    "rules": ("look up a rule", _rules),
    "dice": ("roll real dice and type them in, or stop", _dice),
    "undo": ("one choice, or a number of them, or to the chapter or the start", _undo),
    "save": ("under a name; every turn is saved anyway", _save),
    "load": ("a named save, or an earlier game", _load),
    "journal": ("write out the story so far; add html for a page", _journal),
    "endings": ("those that you have found", lambda table, _: [notice(endings_found(table))]),
    "help": ("this list", _help),
    "quit": ("leave, and lose nothing", _quit),
}
