"""What a demon says or does at a given moment: the unused line that fits most closely."""

import re
from functools import cache
from typing import Any
from zlib import crc32

from rules.sorcerer import book
from rules.sorcerer.demon import Demon
from rules.tables import read_table
from runner.engine.events import Text
from runner.engine.game import Game
from runner.story import clock
from runner.story.names import capital, number_word
from runner.systems.sorcerer.demons import nature
from runner.systems.sorcerer.demons.nature import BLANK, DATA, Line, Moment
from runner.systems.sorcerer.demons.opinion import Memory, Mind
from runner.systems.sorcerer.state import state

MOST_QUOTED = 12  # words
FRESH_FOR = 7  # days in which a memory is the first thing that it thinks of


class Utterance(Text):
    type = "demon"
    demon: str = ""
    moment: str = ""

    def fields(self) -> dict[str, Any]:
        return {"demon": self.demon, "moment": self.moment}


@cache
def voice(name: str) -> dict[Moment, list[Line]]:
    written = read_table(DATA / "voices" / f"{name}.yaml", dict[Moment, list[str | Line]])
    return {
        moment: [Line(text=line) if isinstance(line, str) else line for line in lines]
        for moment, lines in written.items()
    }


def need_of(demon: Demon) -> str:
    return book.choices().needs.get(demon.need, demon.need).replace("its master's", "your")


def speak(game: Game, demon: Demon, moment: Moment, *, rival: Demon | None = None) -> Utterance:
    line = choose(game, demon, moment, rival=rival)
    return utter(game, demon, moment, line, rival=rival)


def utter(
    game: Game, demon: Demon, moment: Moment, line: Line, *, rival: Demon | None = None
) -> Utterance:
    return Utterance(fill(game, demon, line.text, line.after, rival), "demon", demon.name, moment)


def choose(
    game: Game,
    demon: Demon,
    moment: Moment,
    *,
    rival: Demon | None = None,
    about: str | None = None,
) -> Line:
    """`about` asks for a line on that deed, or else a general one."""
    mind = state(game).mind(demon)
    has_rival = rival is not None or len(state(game).bound) > 1
    best: tuple[float, ...] = ()
    for rank, lines in enumerate(_sources(game, demon, moment)):
        for line in lines:
            if (about and line.after not in (None, about)) or (
                fit := _fit(game, mind, line, has_rival)
            ) is None:
                continue
            mark = crc32(line.text.encode())
            staleness = mind.said.index(mark) + 1 if mark in mind.said else 0
            # The seed settles ties, so that another game hears other lines.
            score = (-staleness, -rank, fit, (mark ^ game.progress.seed * 2654435761) % 9973, mark)
            if score > best:
                best, chosen = score, line
    mind.said = [mark for mark in mind.said if mark != best[-1]] + [int(best[-1])]
    return chosen


def _sources(game: Game, demon: Demon, moment: Moment) -> list[list[Line]]:
    """The author's lines, then the demon's own. Stock lines are for one that has none."""
    authored, own = (
        list(nature.written_for(game, demon).lines.get(moment, ())),
        nature.book_key(demon),
    )
    if own and moment in voice(own):
        return [authored, voice(own)[moment]]
    manner = "mute" if demon.entry.type in ("object", "parasite") else "talker"
    particular = (f"{nature.temperament_name(game, demon)}_{manner}", demon.entry.type)
    flavoured = [line for name in particular for line in voice(f"stock/{name}").get(moment, ())]
    return [authored, flavoured, voice(f"stock/{manner}")[moment]]


def _fit(game: Game, mind: Mind, line: Line, has_rival: bool) -> float | None:
    """How closely a line fits, or None if it would be untrue."""
    if line.stage not in (None, mind.stage):
        return None
    memory, text = mind.recall(line.after, game.day) if line.after else None, line.text.lower()
    quotes = "{words}" in text
    if (
        (line.after and not memory)
        or (quotes and not _words(game, memory))
        or ("{rival}" in text and not has_rival)
    ):
        return None
    age = game.day - memory.day if memory else 0
    if memory and not age and "{when}" in text and game.progress.ending is None:
        return None  # nobody dates what has only just happened
    remembers = 0 if not memory else 2 - age / FRESH_FOR if age < FRESH_FOR else -1
    # A vengeful demon's own lines are lies, and an honest one would give it away.
    return remembers + quotes + (line.stage is not None) * (4 if mind.stage == "vengeful" else 1.5)


def _words(game: Game, memory: Memory | None) -> str:
    typed = memory.words if memory else state(game).last_words
    spoken = next((part for part in re.split('["“”]', typed)[1::2] if part.strip()), typed).split()
    return " ".join(spoken[:MOST_QUOTED]).strip(" ,.") + "..." * (len(spoken) > MOST_QUOTED)


def when(game: Game, day: int) -> str:
    ago = game.day - day
    if ago >= FRESH_FOR or (ago > 1 and not game.time):
        return "a while ago" if ago >= FRESH_FOR else f"{number_word(ago)} days ago"
    return (
        ("today", "yesterday")[ago]
        if ago < 2
        else f"on {clock.weekday(game.progress.now - ago * clock.DAY)}"
    )


def fill(
    game: Game, demon: Demon, text: str, after: str | None = None, rival: Demon | None = None
) -> str:
    now = state(game)
    memory = now.mind(demon).recall(after, game.day) if after else None

    def value(blank: re.Match[str]) -> str:
        match blank[1].lower():
            case "demon":
                found = demon.name
            case "hero":
                found = now.hero.name
            case "rival":
                found = (rival or next((d for d in now.bound if d is not demon), demon)).name
            case "need":
                found = need_of(demon)
            case "desire":
                found = demon.entry.desire
            case "days":
                found = number_word(demon.days_unfed)
            case "when":
                found = when(game, memory.day if memory else game.day)
            case _:
                found = _words(game, memory)
        opens = re.search(r"""(^|[.!?]["']? )["']?$""", text[: blank.start()])
        return found.upper() if blank[1].isupper() else capital(found) if opens else found

    return BLANK.sub(value, text)
