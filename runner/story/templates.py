"""Text with {placeholders}, {if condition: this | that} and {cycle: one | two}."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Literal, get_args
from zlib import crc32

from runner.story import expressions
from runner.story.diagnostics import Mistake
from runner.story.vocabulary import Vocabulary

Template = Callable[[Any], str]
Order = Literal["sequence", "cycle", "shuffle", "once"]
DEEPEST = 10

_FORM = re.compile(rf"\s*(?:({'|'.join(get_args(Order))})|if\s+((?:'[^']*'|\"[^\"]*\"|[^:'\"])+)):")
# A line break inside a paragraph is only where the author's editor ran out of room.
_SOFT_BREAK = re.compile(r"(?<=[^\n\\])\n(?=\S)")


def template(written: str, vocabulary: Vocabulary, *, may_vary: bool) -> Template:
    if "\n" in written or "\t" in written:
        lines = "\n".join(line.rstrip() for line in written.replace("\t", " ").split("\n"))
        written = _SOFT_BREAK.sub(" ", lines).replace("\\\n", "\n")
    if "{" not in written and "}}" not in written:
        return lambda game: written
    return _Parser(vocabulary, may_vary).text(written, 0)


def varying(order: Order, variants: Sequence[Template], written: str) -> Template:
    """Each telling takes the next variant. The count is kept under the words, not their place."""
    name, count = f"{crc32(written.encode()):08x}", len(variants)

    def tell(game: Any) -> str:
        key = f"{game.progress.scene}/{name}"
        told = game.progress.told[key] = game.progress.told.get(key, 0) + 1
        rounds, index = divmod(int(told) - 1, count)
        if order == "shuffle":
            index = int(game.shuffled(f"{key}/{rounds}", count)[index])
        elif rounds and order != "cycle":
            return "" if order == "once" else variants[-1](game)
        return variants[index](game)

    return tell


def spoken_list(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


class _Parser:
    def __init__(self, vocabulary: Vocabulary, may_vary: bool) -> None:
        self.vocabulary, self.may_vary = vocabulary, may_vary

    def text(self, written: str, depth: int) -> Template:
        parts: list[str | Template] = []
        position = 0
        closers = _closers(written)
        for brace in re.finditer(r"\{\{|\}\}|\{", written):
            start = brace.start()
            if start < position:
                continue
            parts.append(written[position:start])
            position, end = brace.end(), closers.get(start)
            if brace[0] == "{" and end and written[position:end].strip():
                parts.append(self._placeholder(written[position:end], depth))
                position = end + 1
            else:
                if brace[0] == "{" and not end:
                    self._refuse_unclosed(written[position : position + 60])
                parts.append(brace[0][0])
        parts.append(written[position:])

        def tell(game: Any) -> str:
            told = ""
            for part in parts:
                more = part if isinstance(part, str) else part(game)
                # A variant that says nothing leaves two spaces side by side.
                told += more[1:] if more[:1] == " " and told[-1:] in " " else more
            return told.rstrip(" ")

        return tell

    def _refuse_unclosed(self, rest: str) -> None:
        """A stray brace is only text, unless a placeholder was plainly meant."""
        word = re.match(r"\w*", rest)
        known = self.vocabulary
        if _FORM.match(rest) or (
            word and (word[0] in known.variables or word[0] in known.subjects)
        ):
            message = f"The brace before '{rest[:20]}' is never closed."
            raise Mistake("bad-placeholder", message, "Close it with }, or double it to show it.")

    def _placeholder(self, inside: str, depth: int) -> Template:
        if depth >= DEEPEST:
            raise Mistake("too-big", "These braces are nested too deeply.", "Use passages.")
        if not (form := _FORM.match(inside)):
            return self._value(inside.strip())
        variants = [self.text(v.strip(), depth + 1) for v in _split(inside[form.end() :])]
        if form[1]:
            if not self.may_vary:
                message = f"A label is read again after every load, so it cannot {form[1]}."
                raise Mistake("bad-placeholder", message, "Use {if condition: this | that}.")
            order: Any = form[1]
            return varying(order, variants, inside)
        if len(variants) > 2:
            message = "An {if ...} has at most two parts, with a | between them."
            raise Mistake("bad-placeholder", message, "Put another {if ...} in the second part.")
        try:
            holds = expressions.condition(form[2].strip(), self.vocabulary)
        except Mistake as mistake:
            mistake.near = "{" + form[0]
            raise
        one, other = variants[0], variants[1] if variants[1:] else lambda game: ""
        return lambda game: one(game) if holds(game) else other(game)

    def _value(self, written: str) -> Template:
        try:
            found = expressions.value(written, self.vocabulary, may_draw=self.may_vary)
        except Mistake as mistake:
            fix = f"{mistake.fix} To show the braces themselves, double them: {{{{ and }}}}."
            raise Mistake(
                mistake.code, f"In {{{written}}}: {mistake.message}", fix, near=f"{{{written}"
            ) from None
        read = found.read
        if found.type == "truth":
            fix = f"Write {{if {written}: this | that}}. If it is a word, quote its starting value."
            raise Mistake("bad-placeholder", f"'{written}' is true or false, not words.", fix)
        if found.type == "list":
            return lambda game: spoken_list(read(game))
        return lambda game: str(read(game))


def _closers(written: str) -> dict[int, int]:
    """Where each opening brace is closed."""
    opened: list[int] = []
    closers = {}
    for brace in re.finditer(r"\{\{|[{}]", written):
        if brace[0] == "{":
            opened.append(brace.start())
        elif brace[0] == "}" and opened:
            closers[opened.pop()] = brace.start()
    return closers


def _split(written: str) -> list[str]:
    """Cut at each bar that is outside any braces."""
    variants, depth = [""], 0
    for letter in written:
        depth += (letter == "{") - (letter == "}")
        if letter == "|" and depth <= 0:
            variants.append("")
        else:
            variants[-1] += letter
    return variants
