"""One YAML file, read into dicts, lists and strings.

YAML's own guesses (`no`, `12:30`, `010`) are never made: every scalar stays text until the
format says what it is. Positions are not kept, but found again when there is a mistake to show.
"""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from runner.story import yaml_errors
from runner.story.diagnostics import AdventureError, Diagnostic, Mistake, Severity
from runner.story.safe_text import without_controls

MOST_BYTES = 32 * 2**20
MOST_SYNTAX_ERRORS = 30
DEEPEST = 100
MOST_ALIASED = 100_000  # values and characters that aliases may add to a file, in all
BROKEN = None  # stands for a value whose mistake has been reported

# A comment is "# like this". "Room #3" and "Room # 3" are text that YAML would cut short.
_CUT_SHORT = re.compile(r"[ \t]+#(?=[^\s#])| #(?= \d)")
_SWALLOWED = re.compile(r"^ *(?:go|do|once|ending|choices|call|again|return):(?= |$)", re.M)
# Text copied from a web page has no-break spaces, which YAML does not count as indenting.
_LAYOUT = re.compile(r"^(?:-?[ \xa0]+)*(?:\w+:[ \xa0]+)?", re.MULTILINE)


class Quoted(str):
    """Written in quotes or as a block, and so certainly meant as text."""


class Bracketed(list[Any]):
    """A list written on one line, which may be text that happens to open with a bracket."""


class Source:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = self._as_written = ""
        self.mended_lines: set[int] = set()
        self.problems: list[Diagnostic] = []
        self.data: Any = BROKEN
        try:
            self.text = self._as_written = self._decode()
            self._parse()
        except AdventureError as error:
            self.problems += error.diagnostics

    def _parse(self) -> None:
        """YAML stops at its first syntax error. Mend each in memory, to find the ones after it."""
        for _ in range(MOST_SYNTAX_ERRORS):
            try:
                self.data = self._build()
            except yaml.MarkedYAMLError as error:
                lines = self.text.split("\n")
                line, column, mistake = yaml_errors.explain(error, lines)
                if line not in self.mended_lines:
                    self.problems.append(self.diagnostic(line, column, mistake))
                if mended := yaml_errors.mended(lines[line], column, mistake):
                    lines[line] = mended
                    self.text = "\n".join(lines)
                    self.mended_lines.add(line)
                    continue
            return

    @cached_property
    def lines(self) -> list[str]:
        return self._as_written.split("\n")

    def diagnostic(
        self, line: int, column: int, mistake: Mistake, severity: Severity = "error"
    ) -> Diagnostic:
        """`line` and `column` count from 0, as the parser does."""
        excerpt = self.lines[line].replace("\t", " ") if line < len(self.lines) else ""
        return Diagnostic(
            without_controls(str(self.path)),
            line + 1,
            column + 1,
            severity,
            mistake.code,
            mistake.message,
            mistake.fix,
            excerpt,
        )

    def locate(self, path: Sequence[str | int], *, at_key: bool = False) -> tuple[int, int]:
        """Where a value is. Steps that a shorthand left out of the file are passed over."""
        node = key = self._nodes
        for step in path:
            if isinstance(node, yaml.MappingNode):
                key, node = self._members(node).get(step, (key, node))
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                key = node = node.value[step]
        found = key if at_key or not isinstance(node, yaml.ScalarNode) or not node.value else node
        return (found.start_mark.line, found.start_mark.column) if found else (0, 0)

    @cached_property
    def _nodes(self) -> Any:
        self._members_by_node: dict[int, dict[str | int, Any]] = {}
        return yaml.compose(self.text, yaml.CBaseLoader)

    def _members(self, node: yaml.MappingNode) -> dict[str | int, Any]:
        if id(node) not in self._members_by_node:
            named = [(k, v) for k, v in reversed(node.value) if isinstance(k, yaml.ScalarNode)]
            self._members_by_node[id(node)] = {k.value: (k, v) for k, v in named}
        return self._members_by_node[id(node)]

    def _refuse(self, line: int, column: int, code: str, message: str, fix: str) -> AdventureError:
        return AdventureError([self.diagnostic(line, column, Mistake(code, message, fix))])

    def _decode(self) -> str:
        try:
            with self.path.open("rb") as file:
                data = file.read(MOST_BYTES + 1)
        except OSError as error:
            message = f"This file cannot be read: {error.strerror}."
            raise self._refuse(0, 0, "unreadable", message, "Check its name.") from None
        if len(data) > MOST_BYTES:
            message = f"A file may hold at most {MOST_BYTES // 2**20} MB."
            raise self._refuse(0, 0, "too-big", message, "Split it, and use 'include'.")
        try:
            text = data.decode(json.detect_encoding(data))
        except UnicodeDecodeError as error:
            before = data[: error.start].split(b"\n")
            message = "This file is not saved as UTF-8, so its accents cannot be read."
            fix = "In your editor, choose Save As and the encoding UTF-8."
            raise self._refuse(len(before) - 1, len(before[-1]), "encoding", message, fix) from None
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if "\N{NO-BREAK SPACE}" in text:
            text = _LAYOUT.sub(lambda found: found[0].replace("\N{NO-BREAK SPACE}", " "), text)
        return without_controls(unicodedata.normalize("NFC", text))

    def _build(self) -> Any:
        loader = yaml.CBaseLoader(self.text)
        self._events: Iterator[Any] = iter(loader.get_event, None)
        self._anchors: dict[str, Any] = {}
        self._unused: dict[str, Any] = {}
        self._aliased = 0
        data: Any = ""
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                document = self._value(next(self._events), 0)
                if data and document:
                    self._report(event, "yaml", "A second document starts here.", "Remove the ---.")
                data = data or document
        for name, event in self._unused.items():
            message = f"YAML takes '&{name}' for a label, and drops it from the text."
            self._report(event, "needs-quotes", message, "Put the text in quotes.")
        return data

    def _report(self, event: Any, code: str, message: str, fix: str) -> None:
        self.problems += self._refuse(*_start(event), code, message, fix).diagnostics

    def _value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        value: Any
        if kind is yaml.ScalarEvent:
            value = event.value
            if event.style:
                if event.style in "|>" and (stray := _SWALLOWED.search(value)):
                    self._report_swallowed(event, stray[0].strip())
                value = Quoted(without_controls(value) if event.style == '"' else value)
            elif cut := _CUT_SHORT.match(self.text, event.end_mark.index):
                mistake = Mistake(
                    "needs-quotes",
                    "YAML drops everything from this # on, as a comment.",
                    "Put the text in quotes. Or start the comment with '  # '.",
                )
                column = event.end_mark.column + len(cut[0]) - 1
                self.problems.append(self.diagnostic(event.end_mark.line, column, mistake))
                value = value or BROKEN
        elif kind is yaml.AliasEvent:
            return self._alias(event, depth)
        elif depth > DEEPEST:
            raise self._too_deep(event)
        elif kind is yaml.MappingStartEvent:
            value = self._mapping(depth)
        else:
            value = Bracketed() if event.flow_style else []
            for item in self._events:
                if type(item) is yaml.SequenceEndEvent:
                    break
                value.append(self._value(item, depth + 1))
        if event.tag is not None:
            message = "YAML takes a leading ! for a tag, and drops it."
            self._report(event, "tag", message, "For 'not', write: not flag. Put text in quotes.")
            value = BROKEN
        if event.anchor is not None:
            if event.anchor in self._anchors:
                message = f"The label '&{event.anchor}' is used twice."
                raise self._refuse(*_start(event), "repeated-key", message, "Rename one.")
            self._anchors[event.anchor] = value
            if kind is yaml.ScalarEvent:
                self._unused[event.anchor] = event
        return value

    def _report_swallowed(self, event: Any, written: str) -> None:
        below = range(event.start_mark.line + 1, len(self.lines))
        line = next((n for n in below if self.lines[n].lstrip().startswith(written)), below.start)
        message = f"This '{written}' is indented as part of the text, and would be shown."
        mistake = Mistake("yaml", message, "Line it up with the 'text:' above.")
        self.problems.append(self.diagnostic(line, self.lines[line].find(written), mistake))

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for event in self._events:
            if type(event) is yaml.MappingEndEvent:
                break
            key = self._value(event, depth + 1)
            value = self._value(next(self._events), depth + 1)
            if not isinstance(key, str):
                message = "Text that opens with a brace or a bracket confuses YAML."
                self._report(event, "needs-quotes", message, "Put the text in quotes.")
            elif key in mapping:
                message = f"'{key}' is here twice, and one would be lost."
                self._report(event, "repeated-key", message, "Rename one, or join the two.")
            else:
                mapping[key] = value
        return mapping

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            message = f"YAML takes '*{event.anchor}' for a reference to a label, and finds none."
            raise self._refuse(*_start(event), "needs-quotes", message, "Put the text in quotes.")
        self._unused.pop(event.anchor, None)
        waiting = [(self._anchors[event.anchor], depth)]
        while waiting:
            value, depth = waiting.pop()
            self._aliased += 1 + len(value or "")
            if self._aliased > MOST_ALIASED:
                message = "The aliases in this file repeat too much of it."
                raise self._refuse(*_start(event), "too-big", message, "Use 'call' or 'menus'.")
            if depth > DEEPEST:
                raise self._too_deep(event)
            if isinstance(value, dict | list):
                inside = value.values() if isinstance(value, dict) else value
                waiting += [(item, depth + 1) for item in inside]
        return self._anchors[event.anchor]

    def _too_deep(self, event: Any) -> AdventureError:
        message = f"This is nested more than {DEEPEST} levels deep."
        return self._refuse(*_start(event), "too-big", message, "Move part of it to a new scene.")


def _start(event: Any) -> tuple[int, int]:
    return event.start_mark.line, event.start_mark.column
