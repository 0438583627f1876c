"""What a demon says or does at a given moment, by its own means of speech."""

from typing import Any

from rules.sorcerer import book
from rules.sorcerer.demon import Demon
from runner.engine.events import Text
from runner.engine.game import Game
from runner.systems.sorcerer import wording


class Utterance(Text):
    type = "demon"
    demon: str = ""

    def fields(self) -> dict[str, Any]:
        return {"demon": self.demon}


def need_of(demon: Demon) -> str:
    return book.choices().needs.get(demon.need, demon.need)


def speak(game: Game, demon: Demon, moment: str) -> Utterance:
    """A demon's own lines if it has any, or else those of its kind: one that talks, or a mute."""
    kind = "mute" if demon.entry.type in ("object", "parasite") else "talker"
    own = f"{demon.entry.name.lower()} {moment}"
    voice = own if own in wording.stock("voices") else f"{kind} {moment}"
    need, desire = need_of(demon), demon.entry.desire
    blanks = {"demon": demon.name, "need": need, "NEED": need.upper(), "desire": desire}
    return Utterance(wording.line(game, "voices", voice, **blanks), "demon", demon.name)
