"""Reads YAML data into the format's Structs, led by their annotations, and reports every mistake.

A validation library was turned down for this: msgspec stops at the first error, and pydantic
takes half of the time allowed for reaching the first prompt.
"""

import re
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import NODEFAULT, Meta, Struct

from runner.story.diagnostics import Mistake, closest, suggest
from runner.story.source import BROKEN, Bracketed
from runner.story.vocabulary import Vocabulary

# The way to a value: (the way to its parent, its key or index), or () for the top.
At = tuple[Any, ...]
Read = Callable[[Any, At, "Reading"], Any]

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
WHOLE_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,11})")
_USUALLY_MEANT = {"when": "if", "goto": "go", "next": "go", "options": "choices", "set": "do"}
_PROSE = ("text", "else")
_IN_QUOTES = "If it is meant as text, put it all in quotes."


class Compiled(Struct, frozen=True):
    """Marks a value that is `written` as one type, and that `build` turns into another."""

    build: Callable[[Any, "Reading"], Any]
    written: Any = str


class Graft(Struct, frozen=True):
    """Marks a field whose keys the game system supplies. Authors write them beside the others."""

    part: str


class Finding(Struct):
    at: At
    mistake: Mistake
    at_key: bool = False
    warning: bool = False


class Reading:
    """One pass over one adventure."""

    def __init__(self, data: Any, vocabulary: Vocabulary, grafts: dict[str, type[Struct]]) -> None:
        self.data = data
        self.vocabulary = vocabulary
        self.grafts = grafts
        self.findings: list[Finding] = []
        self._records: dict[type[Struct], _Record] = {}

    def read(self, shape: Any, node: Any, at: At) -> Any:
        """The value, or BROKEN once its mistakes are reported."""
        return _attempt(_reader(shape), node, at, self)

    def written(self, at: At) -> Any:
        """What the author wrote there. A step that a shorthand left out is passed over."""
        node = self.written(at[0]) if at else self.data
        return node[at[1]] if at and not isinstance(node, str) else node

    def report(self, at: At, code: str, message: str, fix: str, *, at_key: bool = False) -> None:
        self.findings.append(Finding(at, Mistake(code, message, fix), at_key))

    def warn(self, at: At, code: str, message: str, fix: str) -> None:
        self.findings.append(Finding(at, Mistake(code, message, fix), warning=True))

    def record(self, shape: type[Struct]) -> "_Record":
        if shape not in self._records:
            self._records[shape] = _Record(shape, self.grafts)
        return self._records[shape]


def key(description: str) -> Meta:
    """Marks a field as a key that authors write. Any other is filled in by the loader."""
    return Meta(description=description)


def among(what: str) -> Compiled:
    """Marks the name of a scene, an item or the like."""
    return Compiled(lambda name, reading: reading.vocabulary.keys[what].require(name))


def _attempt(read: Read, node: Any, at: At, reading: Reading) -> Any:
    if node is BROKEN:
        return BROKEN
    try:
        return read(node, at, reading)
    except Mistake as mistake:
        reading.findings.append(Finding(at, mistake))
        return BROKEN


@cache
def _reader(shape: Any) -> Read:
    origin, arguments = get_origin(shape), get_args(shape)
    if origin is Annotated:
        if compiled := next((note for note in arguments if isinstance(note, Compiled)), None):
            return _compiled(compiled)
        limits = next((n for n in arguments if isinstance(n, Meta) and n.le is not None), None)
        return _whole_number(limits) if limits else _reader(arguments[0])
    if origin in (Union, UnionType):
        return _either([each for each in arguments if each is not NoneType])
    if origin is Literal:
        return _one_of(arguments)
    if origin is tuple:
        return _list_of(_reader(arguments[0]))
    if origin is dict:
        return _map_of(_reader(arguments[0]), _reader(arguments[1]))
    if isinstance(shape, type) and issubclass(shape, Struct):
        return lambda node, at, reading: reading.record(shape).read(node, at, reading)
    return {str: _text, bool: _truth, int: _whole_number(Meta()), Any: _as_written}[shape]


def _as_written(node: Any, at: At, reading: Reading) -> Any:
    return node


def _text(node: Any, at: At, reading: Reading) -> str:
    if not isinstance(node, str):
        found = "a list" if isinstance(node, list) else "a colon or braces, which make keys"
        raise Mistake("wrong-shape", f"One value belongs here, but YAML sees {found}.", _IN_QUOTES)
    if not node or node.isspace():
        raise Mistake("empty", "This has been left empty.", "Fill it in, or remove it.")
    return str(node).strip()


def _truth(node: Any, at: At, reading: Reading) -> bool:
    word = _text(node, at, reading)
    if word.lower() not in TRUTHS:
        raise Mistake("wrong-type", f"'{word}' is neither true nor false.", "Write true or false.")
    return TRUTHS[word.lower()]


def _whole_number(limits: Meta) -> Read:
    def read(node: Any, at: At, reading: Reading) -> int:
        word = _text(node, at, reading)
        if not WHOLE_NUMBER.fullmatch(word):
            fix = "Write a whole number in digits, with no leading zero."
            raise Mistake("wrong-type", f"A number belongs here, not '{word}'.", fix)
        if limits.le is not None and not (limits.ge or 0) <= int(word) <= limits.le:
            fix = f"Use a number from {limits.ge or 0} to {limits.le}."
            raise Mistake("out-of-range", f"{word} is out of range.", fix)
        return int(word)

    return read


def _one_of(allowed: tuple[str, ...]) -> Read:
    def read(node: Any, at: At, reading: Reading) -> str:
        word = _text(node, at, reading)
        plain = word.lower().replace(" ", "_")
        if plain not in allowed:
            raise Mistake("unknown-name", f"'{word}' cannot go here.", suggest(word, allowed))
        return plain

    return read


def _either(shapes: list[Any]) -> Read:
    """The first shape reads a plain value, and the last reads anything larger."""
    plain, larger = _reader(shapes[0]), _reader(shapes[-1])
    if plain is larger:
        return plain
    return lambda node, at, reading: (plain if isinstance(node, str) else larger)(node, at, reading)


def _list_of(read_item: Read) -> Read:
    def read(node: Any, at: At, reading: Reading) -> tuple[Any, ...]:
        if not isinstance(node, list):  # a list of one needs no dash
            items = [_attempt(read_item, node, at, reading)]
        elif type(node) is Bracketed and at[1] in _PROSE and _reads_as_text(node):
            message = "YAML takes text in square brackets for a list, and drops the brackets."
            raise Mistake("needs-quotes", message, _IN_QUOTES)
        else:
            items = [_attempt(read_item, item, (at, i), reading) for i, item in enumerate(node)]
        return tuple([item for item in items if item is not BROKEN])

    return read


def _reads_as_text(items: list[Any]) -> bool:
    """[sword] and [Hello, world] do. [One., Two.] is a list."""
    return all(type(item) is str for item in items) and all(
        item[:1].islower() for item in items[1:]
    )


def _map_of(read_name: Read, read_item: Read) -> Read:
    def read(node: Any, at: At, reading: Reading) -> dict[str, Any]:
        if node == "":
            return {}
        if not isinstance(node, dict):
            fix = "Give each its own line, as 'name:', with no dash before it."
            raise Mistake("wrong-shape", "Names, each with a colon, belong here.", fix)
        items = {}
        for written, child in node.items():
            try:
                name = read_name(written, at, reading)
            except Mistake as mistake:
                reading.findings.append(Finding((at, written), mistake, at_key=True))
                continue
            if name in items:
                message = f"'{name}' is here twice."
                reading.report((at, written), "repeated-key", message, "Remove one.", at_key=True)
            elif (item := _attempt(read_item, child, (at, written), reading)) is not BROKEN:
                items[name] = item
        return items

    return read


def _compiled(compiled: Compiled) -> Read:
    build = compiled.build

    def read(node: Any, at: At, reading: Reading) -> Any:
        written = _reader(compiled.written)(node, at, reading)
        return BROKEN if written is BROKEN else build(written, reading)

    return read


class _Record:
    """Reads one kind of Struct. A class may name a `shorthand` key, and may `check` itself."""

    def __init__(self, shape: type[Struct], grafts: dict[str, type[Struct]]) -> None:
        self.shape = shape
        self.fields: dict[str, tuple[str, Read]] = {}
        self.grafted: dict[str, tuple[str, type[Struct]]] = {}
        self.required: list[str] = []
        for each in keys_of(shape):
            if not isinstance(each.note, Graft):
                self.fields[each.written] = each.name, _reader(each.shape)
                self.required += [each.written] * each.required
            elif part := grafts.get(each.note.part):
                self.grafted |= dict.fromkeys(part.__struct_encode_fields__, (each.name, part))
        self.placed = "at" in shape.__struct_fields__
        self.shorthand = getattr(shape, "shorthand", None)
        self.check = getattr(shape, "check", None)

    def read(self, node: Any, at: At, reading: Reading) -> Any:
        if not isinstance(node, dict):
            node = self._expand(node)
        found_before = len(reading.findings)
        values: dict[str, Any] = {"at": at} if self.placed else {}
        parts: dict[tuple[str, type[Struct]], dict[str, Any]] = {}
        given = set(node)
        for written, child in node.items():
            if written in self.fields:
                name, read = self.fields[written]
                if (value := _attempt(read, child, (at, written), reading)) is not BROKEN:
                    values[name] = value
            elif written in self.grafted:
                parts.setdefault(self.grafted[written], {})[written] = child
            else:
                given |= self._stray(written, at, reading)
        for (name, part), children in parts.items():
            if (value := reading.read(part, children, at)) is not BROKEN:
                values[name] = value
        for written in self.required:
            if written not in given:
                reading.report(at, "missing-key", f"This needs '{written}'.", f"Add '{written}:'.")
        if any(self.fields[written][0] not in values for written in self.required):
            return BROKEN
        record = self.shape(**values)
        if len(reading.findings) > found_before or BROKEN in node.values():
            if hasattr(record, "flawed"):
                record.flawed = True
        elif self.check:
            self.check(record, reading)
        return record

    def _expand(self, node: Any) -> dict[str, Any]:
        if node == "" and not self.required and not self.placed:
            return {}
        if self.shorthand and isinstance(node, str):
            return {self.shorthand: node}
        usual = [name for name in ("say", "text", "go") if name in self.fields] or [*self.fields][
            :3
        ]
        found = "a list" if isinstance(node, list) else f"only '{node}'" if node else "nothing"
        fix = f"Indent keys under it, such as {', '.join(self.required or usual)}."
        raise Mistake("wrong-shape", f"Keys belong here, but there is {found}.", fix)

    def _stray(self, written: str, at: At, reading: Reading) -> set[str]:
        """Report an unknown key. Return the one that it was probably meant for."""
        known = [*self.fields, *self.grafted]
        meant = closest(_USUALLY_MEANT.get(written, written), known)
        fix = suggest(written, known, "Check its indentation.")
        if meant:
            fix = f"Did you mean '{meant}'?"
        elif not written.isidentifier() or reading.written(at)[written] == "":
            fix = f"A colon, a comma or a brace has made a key of it. {_IN_QUOTES}"
        elif not reading.grafts:
            fix += " For a game's keys, name the game at the top with 'system:'."
        message = f"'{written}' is not a key that can go here."
        reading.report((at, written), "unknown-key", message, fix, at_key=True)
        return {meant} if meant else set()


class Key(Struct):
    name: str
    written: str
    shape: Any
    note: Meta | Graft
    required: bool


@cache
def keys_of(shape: type[Struct]) -> list[Key]:
    """The fields that authors write, and those that a system's keys go into."""
    hints, names = get_type_hints(shape, include_extras=True), shape.__struct_fields__
    # Defaults line up with the last of the fields.
    defaults = dict(zip(names[::-1], shape.__struct_defaults__[::-1], strict=False))
    return [
        Key(name, written, hints[name], note, defaults.get(name, NODEFAULT) is NODEFAULT)
        for name, written in zip(names, shape.__struct_encode_fields__, strict=True)
        for note in getattr(hints[name], "__metadata__", ())
        if isinstance(note, Graft) or (isinstance(note, Meta) and note.description)
    ]
