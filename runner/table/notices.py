"""Words from the program, which are no part of the story."""

from typing import Literal

from runner.engine.events import Shown, lines


def notice(text: str, kind: Literal["notice", "recap", "refusal", "error"] = "notice") -> Shown:
    return Shown(kind, tuple(lines(text, "bad" if kind == "error" else "dim", "  ")))


def rules_page(system: str, topic: str) -> Shown:
    """Markdown, which the full terminal lays out and the others show as it is."""
    from rules import reference

    return Shown("rules", tuple(lines(reference.look_up(system, topic))))
