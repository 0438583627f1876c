"""A game written out as Markdown or as one HTML page. All of its text stays text."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from runner.engine.events import Shown
from runner.saving.history import History
from runner.saving.shelf import HISTORY, Save
from runner.story.safe_text import without_controls

_PROSE = ("text", "demon", "deed")
_STYLE = """
:root { color-scheme: light dark }
body { font: 1.1rem/1.55 Georgia, serif; max-width: 42rem; margin: 2rem auto; padding: 0 1rem }
p { white-space: pre-wrap }
blockquote { margin-left: 0; padding-left: 1rem; border-left: 3px solid #a66; font-weight: bold }
pre { font-size: .8rem; white-space: pre-wrap; opacity: .8 }
"""
_MARKS = {"h1": "# ", "h2": "## ", "h3": "### ", "blockquote": "> ", "p": ""}


def transcript(folder: Path, save: Save) -> list[Shown]:
    return told(History(folder / HISTORY), save)


def told(history: History, save: Save) -> list[Shown]:
    turns = [turn.shown for _, turn in history.back_from(save.head)]
    return [shown for turn in reversed(turns) for shown in turn]


def _blocks(save: Save, shown: list[Shown]) -> Iterator[tuple[str, str]]:
    """Each piece of the journal, with the HTML element that it belongs in."""
    yield "h1", save.title
    for each in shown:
        if each.type in ("heading", "ending"):
            yield (
                "h3" if each.type == "heading" and not each.fields.get("chapter") else "h2",
                each.text,
            )
        elif each.type == "said":
            yield "blockquote", each.text
        elif each.type in _PROSE:
            yield from (("p", paragraph) for paragraph in each.text.split("\n\n"))
        elif each.rows:
            yield "pre", "\n".join(str(row).rstrip() for row in each.rows)
    if save.notes:
        yield "h2", "Notes"
        yield from (("p", note) for note in save.notes)


def markdown(save: Save, shown: list[Shown]) -> str:
    pieces = []
    for element, text in _blocks(save, shown):
        if element == "pre":  # a fence longer than any inside cannot be closed early
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
            pieces.append(f"{fence}text\n{text}\n{fence}")
        else:
            lines = [_escaped(line.strip()) for line in text.split("\n")]
            pieces.append(_MARKS[element] + ("\\\n" if element == "p" else " ").join(lines))
    return without_controls("\n\n".join(pieces)) + "\n"


def _escaped(line: str) -> str:
    line = re.sub(r"[\\`*_\[\]#|~$]|^[-+=]|(?<=\d)[.)](?= |$)|:(?=//)", r"\\\g<0>", line)
    return html.escape(line, quote=False)


def page(save: Save, shown: list[Shown]) -> str:
    body = "\n".join(f"<{tag}>{html.escape(text)}</{tag}>" for tag, text in _blocks(save, shown))
    return without_controls(
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n'
        f"<title>{html.escape(save.title)}</title>\n<style>{_STYLE}</style>\n{body}\n</html>\n"
    )


FORMATS = {"md": markdown, "html": page}
