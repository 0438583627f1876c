"""The format's written values (conditions, effects, labels and passages), compiled as read."""

import re
from typing import Annotated, Any, get_args

from msgspec import Struct, field

from runner.story import effects, expressions
from runner.story.diagnostics import Mistake
from runner.story.reader import At, Compiled, Reading, key
from runner.story.templates import Order, Template, template, varying
from runner.story.vocabulary import Evaluate

Condition = Annotated[
    Evaluate, Compiled(lambda written, reading: expressions.condition(written, reading.vocabulary))
]
Effect = Annotated[
    Evaluate, Compiled(lambda written, reading: effects.effect(written, reading.vocabulary))
]
Label = Annotated[
    Template, Compiled(lambda text, reading: template(text, reading.vocabulary, may_vary=False))
]
_Words = Annotated[
    Template, Compiled(lambda text, reading: template(text, reading.vocabulary, may_vary=True))
]


def _fixed(text: str, reading: Reading) -> str:
    known = reading.vocabulary
    for name in re.findall(r"\{(\w+)", text):
        if name in known.variables or name in known.subjects or name == "if":
            message = "Placeholders are not filled in here."
            raise Mistake("bad-placeholder", message, "Use fixed words, and vary the text instead.")
    if text.lower() in ("true", "false"):
        raise Mistake("wrong-type", f"'{text}' would be shown as it stands.", "Give it a title.")
    return text


Fixed = Annotated[str, Compiled(_fixed)]


class Passage(Struct, kw_only=True):
    """A paragraph that depends on something."""

    condition: Annotated[Condition | None, key("When it is told.")] = field(name="if", default=None)
    text: Annotated["Prose | None", key("What is told.")] = None
    otherwise: Annotated["Prose | None", key("What is told when the 'if' fails.")] = field(
        name="else", default=None
    )
    first: Annotated["_Variants", key("Tells the first of these that has anything to say.")] = ()
    sequence: Annotated["_Variants", key("One each time, staying on the last.")] = ()
    cycle: Annotated["_Variants", key("One each time, starting over after the last.")] = ()
    shuffle: Annotated["_Variants", key("One each time, in a random order.")] = ()
    once: Annotated["_Variants", key("One each time, and then nothing.")] = ()
    glue: Annotated[bool, key("Carries on the paragraph before it.")] = False
    at: At = ()

    def check(self, reading: Reading) -> None:
        forms = ("text", "first", *get_args(Order))
        if sum(bool(getattr(self, form)) for form in forms) != 1:
            raise Mistake("wrong-shape", "A passage tells one thing.", f"Give one of {forms}.")
        if self.otherwise and not self.condition:
            raise Mistake("wrong-shape", "This 'else' has no 'if'.", "Add the 'if'.")


def _teller(passage: Template | Passage, reading: Reading) -> Template:
    if not isinstance(passage, Passage):
        return passage
    tell = passage.text or _first_told([_teller(each, reading) for each in passage.first])
    for order in get_args(Order):
        if variants := getattr(passage, order):
            written = repr(reading.written(passage.at)[order])
            tell = varying(order, [_teller(each, reading) for each in variants], written)
    holds, otherwise = passage.condition, passage.otherwise
    if holds is None:
        return tell
    return lambda game: tell(game) if holds(game) else otherwise(game) if otherwise else ""


def _first_told(tellers: list[Template]) -> Template:
    return lambda game: next(filter(None, (tell(game) for tell in tellers)), "")


def _joined(passages: tuple[Template | Passage, ...], reading: Reading) -> Template:
    parts = [
        (" " if isinstance(each, Passage) and each.glue else "\n\n", _teller(each, reading))
        for each in passages
    ]
    if len(parts) == 1:
        return parts[0][1]

    def tell(game: Any) -> str:
        told = ""
        for gap, part in parts:
            if more := part(game):
                told = told + gap + more if told else more
        return told

    return tell


_Variants = tuple[_Words | Passage, ...]
Prose = Annotated[Template, Compiled(_joined, _Variants)]
