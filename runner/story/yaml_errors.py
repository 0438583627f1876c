"""YAML's syntax errors, put in a writer's words."""

import re

import yaml

from runner.story.diagnostics import Mistake

_UNDER_A_BAR = "Write a | there and the text, indented, on the next line."
_AS_TEXT = f"{_UNDER_A_BAR} Or put it all in quotes."
_VALUE = re.compile(r"\s*(?:- +)*(?:\w+: +)?")
_OPENERS = {
    '"': "a quote mark", "'": "an apostrophe", "{": "a brace", "[": "a bracket", "*": "a star",
    "&": "an ampersand", "@": "an @", "`": "a backtick", "%": "a % sign", ">": "a > sign",
    "|": "a bar", "!": "an exclamation mark",
}  # fmt: skip


def mended(line: str, column: int, mistake: Mistake) -> str | None:
    """The line with the letter that misled YAML blotted out, so that reading can go on."""
    if mistake.code != "needs-quotes" or column >= len(line):
        return None
    return f"{line[:column]}_{line[column + 1 :]}"


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, int, Mistake]:
    """The line, the column (both from 0) and the likely cause."""
    mark = error.problem_mark or error.context_mark
    line, column = (mark.line, mark.column) if mark else (0, 0)
    problem, context = error.problem or "", error.context or ""
    if error.context_mark and re.search("quoted scalar|flow|simple key", context):
        # The parser gives up well after the bracket or the quote mark that misled it.
        line, column = error.context_mark.line, error.context_mark.column
    line = min(line, len(lines) - 1)
    text = lines[line]
    indent = text[: len(text) - len(text.lstrip())]
    prefix = _VALUE.match(text)
    start = prefix.end() if prefix else 0

    if "\t" in indent:
        message = "This line is indented with a tab, which YAML does not allow."
        return line, indent.index("\t"), Mistake("tab", message, "Indent with spaces.")
    if text.startswith("```"):
        message = "This fence is from a page or a chat, and is no part of the adventure."
        return line, 0, Mistake("yaml", message, "Delete it, and the one at the end.")
    if "escape" in problem:
        message = "Inside double quotes, YAML reads a backslash as the start of a code."
        return line, column, Mistake("needs-quotes", message, "Double the backslash.")
    if (opener := _OPENERS.get(text[start : start + 1])) and column >= start:
        message = f"This value opens with {opener}, so YAML looks for more than plain text."
        if text[start] in "{[" and "flow" in context:
            message = f"This value opens with {opener} that is not closed as YAML expects."
        fix = _UNDER_A_BAR if text[start] in "\"'" else _AS_TEXT
        return line, start, Mistake("needs-quotes", message, f"If it is text: {fix}")
    if "mapping values" in problem and column > start and ": " in f"{text[start:]} ":
        message = "A colon in this text makes YAML take it for a key."
        fix = "To set a variable, write: do: name = value" if "do:" in text[:start] else _AS_TEXT
        return line, column, Mistake("needs-quotes", message, fix)
    if "simple key" in context:
        fix = "If it is a key, put a colon and a space after it. If it is text, indent it further."
        return line, column, Mistake("yaml", "YAML expects 'key: value' on this line.", fix)
    fix = "Line it up with the keys or the dashes that it belongs with, and check the line above."
    return line, column, Mistake("yaml", f"YAML cannot fit this line in ({problem}).", fix)
