"""Answers a line that is no move, such as "look at the trolley", from inside the story."""

import re
from collections import Counter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runner.engine.game import Game

_SMALL_TALK = frozenset(
    "a about an and any anything are around at can check closely closer do does examine for glance "  # noqa: SIM905
    "have her here his how i in inside inspect into is it its l like look looking looks me more my "
    "of on out over peer room see some study take that the their there these this to under what "
    "whats where who x you your".split()
)
_SENTENCE = re.compile(r"""\S.*?(?:[.!?]["”’']?(?=\s+[^a-z]|$)|$)""", re.MULTILINE)


def _nouns(text: str) -> set[str]:
    words = re.findall(r"\w+", re.sub(r"['’]s\b", "", text.casefold()))
    return {word.removesuffix("s") for word in words if word not in _SMALL_TALK}


def nearest_sentence(game: "Game", words: str) -> str:
    """The scene's sentence that has most in common with these words, if any has."""
    wanted = Counter(noun for word in words.split() for noun in _nouns(word))
    sentences: list[str] = _SENTENCE.findall(game.scene_text)
    best = max(sentences, key=lambda each: sum(wanted[noun] for noun in _nouns(each)), default="")
    if best.count('"') % 2:  # it was cut from a longer speech
        best = f'"{best}' if re.search(r'\S"(?:\s|$)', best) else f'{best}"'
    return best if wanted.keys() & _nouns(best) else ""


def answer(game: "Game", line: str) -> str:
    wanted = _nouns(line)
    if not wanted:
        return game.scene_text or "There is nothing more to see."
    described = game.scene.look
    best = max(described, key=lambda names: len(wanted & _nouns(names)), default="")
    if wanted & _nouns(best) and (told := described[best](game)):
        return told
    for thing in [*game.items, *game.clues]:
        if thing.about and wanted & _nouns(thing.name):
            return thing.about
    if sentence := nearest_sentence(game, line):
        return f"You look again. {sentence}"
    return "You look, and find nothing there that changes anything."
