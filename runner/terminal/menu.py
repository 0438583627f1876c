"""The opening menu."""

from pathlib import Path

from runner.engine.events import Row, Shown
from runner.saving.disk import SaveError
from runner.saving.shelf import Shelf, autosaves, readable
from runner.story.diagnostics import AdventureError
from runner.story.files import bundled, summary
from runner.systems import NEW_CHARACTER
from runner.table.asking import Asking
from runner.table.notices import notice, rules_page
from runner.terminal.front_end import FrontEnd
from runner.terminal.starting import sit_down

MOST_TO_CONTINUE = 3
_TAGLINE = "Tabletop adventures for one player, and no GM."


def menu(saves: Path, front: FrontEnd) -> None:
    front.show([Shown("title", (Row.of("Tallow"),)), notice(_TAGLINE)])
    while True:
        games = _games(saves)
        labels = [*games, "Read the rules", "Quit"]
        picked = labels[front.choose("", labels)]
        if picked == "Quit":
            return
        if picked not in games:
            _read_rules(front)
            continue
        adventure, new = games[picked]
        try:
            if sit_down(adventure, saves, front, new=new).leaving:
                return
        except (AdventureError, SaveError) as error:
            front.show([notice(str(error), "error")])


def _games(saves: Path) -> dict[str, tuple[str | Path, bool]]:
    """By label, each adventure and whether it is to start anew."""
    latest = {path.parents[1]: path for path in reversed(autosaves(saves))}  # by adventure
    newest_first = [path for path in autosaves(saves) if path in latest.values()]
    unfinished = [save for save in readable(newest_first) if not save.ended][:MOST_TO_CONTINUE]
    games: dict[str, tuple[str | Path, bool]] = {
        f"Continue {save.title} ({save.place})": (save.adventure, False) for save in unfinished
    }
    for name, path in bundled().items():
        top, endings = summary(path), Shelf(saves, path).endings()
        found = f" Endings found: {len(endings)}." if endings else ""
        games[f"Start {top['title']}. {top.get('about', '')}{found}"] = name, True
    return games | {"Make a character": (NEW_CHARACTER, True)}


def _read_rules(front: FrontEnd) -> None:
    asking, topic = Asking("answer", question="Type a topic or any word. Enter goes back."), ""
    while True:
        front.show([rules_page("sorcerer", topic)])
        if not (topic := front.ask(asking).strip()):
            return
