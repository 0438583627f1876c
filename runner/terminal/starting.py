"""Getting to a game: the front end, the judge's model, and the opening menu."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from runner.engine.events import Row, Shown, lines
from runner.judge import download
from runner.judge.judge import Judge
from runner.saving import disk
from runner.saving.disk import SaveError
from runner.saving.shelf import Shelf, autosaves, readable
from runner.story.diagnostics import AdventureError
from runner.story.files import bundled, summary
from runner.story.loader import load
from runner.systems import NEW_CHARACTER, SYSTEMS
from runner.table.asking import Asking
from runner.table.notices import notice
from runner.table.table import Table
from runner.terminal.front_end import FrontEnd, play
from runner.terminal.json_lines import JsonLines
from runner.terminal.plain import Plain


class Settings(Struct, kw_only=True):
    version: int = disk.VERSION
    model_folder: str = ""


def front_end(*, plain: bool = False, json: bool = False) -> FrontEnd:
    if json:
        return JsonLines()
    if plain or not Plain().interactive or os.environ.get("TERM") == "dumb":
        return Plain()
    from runner.terminal.screen import Screen

    return Screen()


def judge(saves: Path, front: FrontEnd | None = None) -> Judge:
    """The best judge at hand. A person who has never been asked is offered the model."""
    path, folder = saves / "settings.json", download.model_folder()
    with suppress(SaveError):
        if named := disk.read(path, Settings).model_folder:
            return Judge(folder if download.is_fetched(folder) else Path(named))
    if front and front.interactive and not path.exists() and not download.is_fetched(folder):
        settings = _offer_model(front, folder)
        with suppress(OSError):
            if settings:
                disk.write(path, settings)
        if settings and settings.model_folder:
            return Judge(Path(settings.model_folder))
    return Judge(folder if download.is_fetched(folder) else None)


def _offer_model(front: FrontEnd, folder: Path) -> Settings | None:
    """Return what to remember of the answer, or None to ask again next time."""
    pitch = (
        "What you type earns dice. A small language model helps Tallow to understand it."
        " It runs on this computer, and nothing that you type is sent anywhere."
    )
    front.show([Shown("text", tuple(lines(pitch)))])
    answers = [
        "Play without it",
        f"Download it from huggingface.co ({download.MEGABYTES} MB)",
        "I have it in a folder",
    ]
    answer = front.choose("", answers)
    if answer == 0:
        front.show([notice("To get it later: tallow model fetch")])
    elif answer == 1:
        try:
            download.fetch(folder)
        except download.FetchError as error:
            front.show([notice(f"{error} Playing without it.", "error")])
            return None
    else:
        named = Path(
            front.ask(Asking("answer", question="Which folder?")).strip(" '\"")
        ).expanduser()
        if not download.is_fetched(named):
            front.show([notice(f"The model is not in {named}. Playing without it.", "error")])
            return None
        return Settings(model_folder=str(named.resolve()))
    return Settings()


def sit_down(
    adventure: str | Path,
    saves: Path,
    front: FrontEnd,
    *,
    new: bool = False,
    seed: int | None = None,
    real_dice: bool = False,
    gm_screen: bool = False,
) -> Table:
    story = load(adventure, SYSTEMS)
    making_a_character = adventure == NEW_CHARACTER
    offered_to = front if story.system and not making_a_character else None
    table = Table(story, saves, judge(saves, offered_to), gm_screen=gm_screen)
    opening = table.open(new=new, seed=seed)
    if real_dice and not table.save.real_dice:
        opening += table.enter("/dice real")
    play(table, front, opening, linger=not making_a_character)
    return table


def menu(saves: Path, front: FrontEnd) -> None:
    front.show(
        [
            Shown("title", (Row.of("Tallow"),)),
            notice("Tabletop adventures for one player, and no GM."),
        ]
    )
    while True:
        games: dict[str, tuple[str | Path, bool]] = {}
        for save in readable(autosaves(saves)[:1]):
            if not save.ended:
                games[f"Continue {save.title} ({save.place})"] = save.adventure, False
        for name, path in bundled().items():
            about, shelf = summary(path), Shelf(saves, path)
            found = f" Endings found: {len(shelf.endings())}." * bool(shelf.endings())
            if shelf.games() and all(name != game for game, _ in games.values()):
                games |= {
                    f"Continue {s.title} ({s.place})": (name, False)
                    for s in shelf.latest()
                    if not s.ended
                }
            games[f"Start {about['title']}. {about.get('about', '')}{found}".strip()] = name, True
        games["Make a character"] = NEW_CHARACTER, False
        picked = front.choose("", [*games, "Read the rules", "Quit"]) - len(games)
        if picked == 1:
            return
        if picked == 0:
            _read_rules(front)
            continue
        adventure, new = list(games.values())[picked]
        try:
            if sit_down(adventure, saves, front, new=new).leaving:
                return
        except (AdventureError, SaveError) as error:
            front.show([notice(str(error), "error")])


def show_rules(front: FrontEnd, topic: str) -> None:
    from rules import reference

    front.show([Shown("rules", tuple(lines(reference.look_up("sorcerer", topic))))])


def _read_rules(front: FrontEnd) -> None:
    show_rules(front, "")
    while topic := front.ask(
        Asking("answer", question="Type a topic or any word. Enter goes back.")
    ).strip():
        show_rules(front, topic)
