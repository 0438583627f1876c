"""The GM's stock lines, from the YAML in `data`."""

from functools import cache

from rules.sorcerer.sheet import Character
from rules.tables import read_table
from runner.engine.game import Game
from runner.story.names import capital
from runner.systems.sorcerer.header import DATA

PRONOUNS = {
    "he": ("he", "him", "his"),
    "she": ("she", "her", "her"),
    "they": ("they", "them", "their"),
    "it": ("it", "it", "its"),
}


@cache
def stock(table: str) -> dict[str, list[str]]:
    return read_table(DATA / f"{table}.yaml", dict[str, list[str]])


def line(game: Game, table: str, moment: str, **values: object) -> str:
    """The next of a moment's lines. None comes twice until all have been used."""
    lines, name = stock(table)[moment], f"gm/{table}/{moment}"
    told = game.progress.told[name] = game.progress.told.get(name, -1) + 1
    return capital(lines[(told + game.progress.seed) % len(lines)].format(**values))


def called(someone: Character) -> str:
    return "you" if someone.player else someone.name


def parts(actor: Character, target: Character | None = None) -> dict[str, str]:
    """The blanks in a line about one person doing something to another."""
    you = actor.player
    found = {
        "a": called(actor),
        "s": "" if you else "s",
        "es": "" if you else "es",
        "is": "are" if you else "is",
        "his": "your" if you else PRONOUNS[actor.pronoun][2],
    }
    if target:
        found |= {"t": called(target), "ts": "your" if target.player else f"{target.name}'s"}
    return found
