"""What the author wrote. A loaded story holds its words compiled, so they are looked up again."""

import re
from collections.abc import Iterator
from typing import Any

from runner.story.reader import At
from runner.story.safe_text import typed_line
from runner.story.story import Story

_TELLING_KEYS = ("text", "first", "sequence", "cycle", "shuffle", "once")


def keys_at(story: Story, at: At) -> dict[str, Any]:
    """The keys written there. A shorthand, such as `win: door`, has none."""
    node = _node_at(story, at)
    return node if isinstance(node, dict) else {}


def _node_at(story: Story, at: At) -> Any:
    node = _node_at(story, at[0]) if at else story.files.data
    return node[at[1]] if at and not isinstance(node, str) else node


def as_list(node: Any) -> list[Any]:
    return node if isinstance(node, list) else [node]


def line(node: Any) -> str:
    return typed_line(node) if isinstance(node, str) else ""


def paragraphs(prose: Any) -> Iterator[str]:
    """Every variant, each after a note of when it is told."""
    for passage in as_list(prose):
        if isinstance(passage, str):
            yield from filter(None, map(line, re.split(r"\n\s*\n", passage)))
        elif isinstance(passage, dict):
            condition = f"if {line(passage['if'])}" if "if" in passage else ""
            for key in _TELLING_KEYS:
                note = ", ".join(filter(None, [condition, "" if key == "text" else key]))
                yield from _noted(note, passage.get(key))
            yield from _noted("otherwise", passage.get("else"))


def _noted(note: str, prose: Any) -> Iterator[str]:
    return (f"[{note}] {each}" if note else each for each in paragraphs(prose))
