"""The vocabulary of one adventure: its own variables, and the names that every story has."""

import keyword
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

from runner.story import clock, expressions
from runner.story.diagnostics import Mistake, StoryFault
from runner.story.reader import TRUTHS, WHOLE_NUMBER, At, Finding, Reading
from runner.story.source import BROKEN, Quoted
from runner.story.vocabulary import Attribute, Function, Keys, Name, Type, Value, Vocabulary

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_LOOKS_NUMERIC = re.compile(r"[-+]?[\d.,_]*\d([eE][-+]?\d+)?")
_LONGEST_DEFINITION = 2_000  # characters, once the definitions that it uses are written out


def section(data: Any, name: str) -> dict[str, Any]:
    """A part of the file before it is checked, taken as empty if it has the wrong shape."""
    part = data.get(name) if isinstance(data, dict) else None
    return part if isinstance(part, dict) else {}


def number_word(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def common_vocabulary(data: dict[str, Any]) -> Vocabulary:
    known = Vocabulary()
    scenes = section(data, "scenes")
    scene = known.declare("scene", scenes, "Add it under 'scenes'.")
    item = known.declare("item", section(data, "items"), "Add it under 'items'.")
    clue = known.declare("clue", section(data, "clues"), "Add it under 'clues'.")
    known.declare("menu", section(data, "menus"), "Add it under 'menus'.")
    known.declare("deck", set(_decks(scenes)), "Give some scene a 'storylet' with that deck.")
    choice = Keys("choice with an id", Found(data, _choice_id), "Give the choice an 'id'.")

    known.names["turns"] = Name("number", lambda game: game.progress.turns)
    known.subjects["clock"] = {
        "hour": Attribute("number", lambda game, _: game.progress.now % clock.DAY // 60),
        "minute": Attribute("number", lambda game, _: game.progress.now % 60),
        "day": Attribute("number", lambda game, _: game.day),
        "time": Attribute("text", lambda game, _: clock.time_of_day(game.progress.now)),
        "weekday": Attribute(
            Keys("weekday", clock.WEEKDAYS), lambda game, _: clock.weekday(game.progress.now)
        ),
    }
    two: dict[str, Type] = {"a": "number", "b": "number"}
    span: dict[str, Type] = {"minutes": "number", "hours": "number", "days": "number"}
    moment: dict[str, Type] = {"hour": "number", "minute": "number", "day": "number"}
    known.functions = {
        "visits": Function(_visits, {"scene": scene}, "number"),
        "visited": Function(lambda g, scene: scene in g.progress.visits, {"scene": scene}, "truth"),
        "turns_since": Function(_turns_since, {"scene": scene}, "number"),
        "chosen": Function(lambda g, id: id in g.progress.chosen, {"id": choice}, "truth"),
        "times_chosen": Function(_times_chosen, {"id": choice}, "number"),
        "has": Function(lambda g, item: item in g.progress.items, {"item": item}, "truth"),
        "knows": Function(lambda g, clue: clue in g.progress.clues, {"clue": clue}, "truth"),
        "count": Function(lambda g, list: len(list), {"list": "list"}, "number"),
        "min": Function(lambda g, a, b: min(a, b), two, "number"),
        "max": Function(lambda g, a, b: max(a, b), two, "number"),
        "abs": Function(lambda g, number: abs(number), {"number": "number"}, "number"),
        "words": Function(lambda g, number: number_word(number), {"number": "number"}, "text"),
        "capital": Function(lambda g, text: capital(text), {"text": "text"}, "text"),
        "random": Function(_random, two, "number", draws=True),
        "gain": Function(lambda g, item: g.gain(item), {"item": item}),
        "lose": Function(lambda g, item: g.lose(item), {"item": item}),
        "learn": Function(lambda g, clue: g.learn(clue), {"clue": clue}),
        "wait": Function(_wait, span, optional=3),
        "wait_until": Function(_wait_until, moment, optional=2),
    }  # fmt: skip
    return known


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _visits(game: Any, scene: str) -> int:
    return int(game.progress.visits.get(scene, 0))


def _times_chosen(game: Any, id: str) -> int:
    return int(game.progress.chosen.get(id, 0))


def _turns_since(game: Any, scene: str) -> int:
    last = game.progress.last_visit.get(scene)
    return -1 if last is None else int(game.progress.turns - last)


def _random(game: Any, a: int, b: int) -> int:
    return min(a, b) + int(game.draw("random", abs(b - a) + 1))


def _wait(game: Any, minutes: int = 0, hours: int = 0, days: int = 0) -> None:
    game.wait(minutes + 60 * hours + clock.DAY * days)


def _wait_until(game: Any, hour: int, minute: int = 0, day: int | None = None) -> None:
    if not (0 <= hour < 24 and 0 <= minute < 60):
        raise StoryFault(f"wait_until({hour}, {minute}) is no time on a 24-hour clock.")
    today = 60 * hour + minute - game.progress.now % clock.DAY
    game.wait(today % clock.DAY if day is None else max(today + (day - game.day) * clock.DAY, 0))


def _decks(scenes: dict[str, Any]) -> Iterator[str]:
    for scene in scenes.values():
        if isinstance(scene, dict) and (storylet := scene.get("storylet")):
            deck = storylet.get("deck") if isinstance(storylet, dict) else storylet
            if isinstance(deck, str):
                yield deck


def _choice_id(node: dict[str, Any]) -> list[Any]:
    return [node.get("id")] if "say" in node or "fallback" in node else []


class Found:
    """Names from anywhere in the adventure. Few stories ask, so the search waits until one does."""

    def __init__(self, data: Any, names_in: Callable[[dict[str, Any]], Iterable[Any]]) -> None:
        self._data, self._names_in = data, names_in

    @cached_property
    def _names(self) -> set[str]:
        waiting, found = [self._data], set[str]()
        while waiting:
            node = waiting.pop()
            if isinstance(node, dict):
                found.update(name for name in self._names_in(node) if isinstance(name, str))
                waiting += node.values()
            elif isinstance(node, list):
                waiting += node
        return found

    def __contains__(self, word: object) -> bool:
        return word in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def declare_variables(reading: Reading) -> dict[str, Value]:
    """Add the author's variables and definitions to the vocabulary. Return the starting values."""
    known = reading.vocabulary
    starting: dict[str, Value] = {}
    for part in ("variables", "definitions"):
        for name, node in section(reading.data, part).items():
            at = (((), part), name)
            try:
                _check_name(name, known)
                if part == "variables":
                    known.variables[name], starting[name] = _starting(node, at, reading)
                else:
                    known.names[name] = _definition(name, node, at, reading)
            except Mistake as mistake:
                known.broken.add(name)
                reading.findings.append(Finding(at, mistake, at_key=mistake.code == "bad-name"))
    texts = [name for name, kind in known.variables.items() if kind == "text"]
    known.declare("text variable", texts, "Declare it under 'variables', with words as its value.")
    return starting


def _check_name(name: str, known: Vocabulary) -> None:
    if name in known.variables:
        raise Mistake("bad-name", f"'{name}' is already a variable.", "Rename one.")
    if keyword.iskeyword(name) or name.lower() in ("true", "false"):
        raise Mistake("bad-name", f"'{name}' has a meaning in conditions.", f"Try '{name}_1'.")
    if not name.isidentifier() or unicodedata.normalize("NFKC", name) != name:
        fix = "Use letters, digits and _, and start with a letter."
        raise Mistake("bad-name", f"'{name}' cannot be used in a condition.", fix)


def _starting(node: Any, at: At, reading: Reading) -> tuple[Type, Value]:
    if node is BROKEN:
        raise Mistake("", "")
    if isinstance(node, list):
        return "list", list(dict.fromkeys(reading.read(tuple[str, ...], node, at)))
    if isinstance(node, dict):
        words = reading.read(tuple[str, ...], node.get("one_of"), (at, "one_of"))
        if len(node) > 1 or not words:
            fix = "Give a starting value, or {one_of: [calm, angry]}. Put text in quotes."
            raise Mistake("wrong-shape", "This is not a starting value.", fix)
        return Keys(f"value of '{at[1]}'", words), words[0]
    if not isinstance(node, Quoted):
        if node.lower() in TRUTHS:
            return "truth", TRUTHS[node.lower()]
        if WHOLE_NUMBER.fullmatch(node):
            return "number", int(node)
        if _LOOKS_NUMERIC.fullmatch(node) or node.lower() in ("", "~", "null"):
            fix = "Write a whole number in plain digits, true or false, or text in quotes."
            raise Mistake("wrong-type", f"It is not clear what type '{node}' is meant to be.", fix)
    return "text", str(node).strip()


def _definition(name: str, node: Any, at: At, reading: Reading) -> Name:
    written = reading.read(str, node, at)
    if written is BROKEN:
        raise Mistake("", "")
    # What it would come to if written out in full bounds both its time and its size.
    sizes = reading.vocabulary.compiled
    words = re.findall(r"\w+", written)
    size = len(written) + sum(sizes.get(("size", word), 0) for word in words)
    if size > _LONGEST_DEFINITION:
        raise Mistake("too-big", "This builds on too many other definitions.", "Use a variable.")
    compiled = expressions.value(written, reading.vocabulary)
    sizes["size", name] = size
    return compiled
