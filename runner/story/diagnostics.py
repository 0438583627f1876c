"""Mistakes in an adventure, told in an author's words."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning"]


class Diagnostic(Struct, frozen=True, order=True):
    file: str
    line: int
    column: int
    severity: Severity
    code: str
    message: str
    fix: str = ""
    excerpt: str = ""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        lines = [f"{place}: {self.severity}: {self.message} [{self.code}]"]
        if self.excerpt:
            start = max(self.column - 50, 0)
            lines.append(f"    {self.excerpt[start : start + 74]}")
            lines.append(f"    {' ' * (self.column - 1 - start)}^")
        if self.fix:
            lines.append(f"    Fix: {self.fix}")
        return "\n".join(lines)


class Mistake(Exception):
    """Raised by code that knows what is wrong. The reader adds where."""

    def __init__(self, code: str, message: str, fix: str = "", *, near: str = "") -> None:
        super().__init__(message)
        self.near = near  # the words at fault, where they may be lines into a long value
        self.code, self.message, self.fix = code, message, fix


class AdventureError(Exception):
    """An adventure that cannot be played, with everything that is wrong with it."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = sorted(set(diagnostics))
        super().__init__("\n\n".join(map(str, self.diagnostics)))


class StoryFault(Exception):
    """A mistake that only shows in play, such as a menu with nothing left in it."""


def closest(word: str, among: Iterable[str], most_slips: int = 0) -> str | None:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    most_slips = most_slips or (1 if len(word) < 5 else 2 + len(word) // 10)
    match = process.extractOne(
        word, sorted(among), scorer=OSA.distance, processor=str.lower, score_cutoff=most_slips
    )
    return match[0] if match else None


def suggest(word: str, among: Iterable[str], otherwise: str = "") -> str:
    """A likely fix for an unknown word."""
    known = sorted(among)
    if match := closest(word, known):
        return f"Did you mean '{match}'?"
    listed = f"Choose from: {', '.join(known)}." if 0 < len(known) <= 30 else ""
    return f"{listed} {otherwise}".strip()
