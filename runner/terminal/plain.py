"""Plain lines of text with no colour, drawing or wrapping: for screen readers and for pipes."""

import sys
from collections.abc import Sequence

from runner.engine.events import Shown
from runner.story.safe_text import without_controls
from runner.table.asking import Asking, Listed
from runner.terminal.front_end import FrontEnd


def read_line() -> str:
    sys.stdout.flush()
    if not (line := sys.stdin.readline()):
        raise EOFError
    return line.rstrip("\r\n")


def odds_of(option: Listed) -> list[str]:
    chance = "" if option.chance is None else f"{option.chance:.0%}"
    return [option.dice, chance, option.remark]


class Plain(FrontEnd):
    def __init__(self) -> None:
        self.interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._status: Sequence[str] = ()

    def show(self, shown: Sequence[Shown]) -> None:
        for each in shown:
            if each.rows:
                _print("\n".join(str(row).strip() for row in each.rows) + "\n")

    def ask(
        self, asking: Asking, status: Sequence[str] = (), commands: dict[str, str] | None = None
    ) -> str:
        if status and status != self._status:
            _print(f"Status: {'; '.join(status)}.\n")
        self._status = status
        self.show([asking.panel] if asking.panel else [])
        for number, option in enumerate(asking.options, 1):
            odds = ", ".join(filter(None, odds_of(option)))
            _print(f"{number}. {option.label}" + f" ({odds})" * bool(odds))
        if asking.question:
            _print(
                asking.question.replace(" · ", ", ")
                + f" (Enter for {asking.default})" * bool(asking.default)
            )
        print("> ", end="")
        try:
            line = read_line()
        except (EOFError, KeyboardInterrupt):
            print()
            raise
        _print("" if self.interactive else f"{line}\n")  # a pipe shows no echo of its own
        return line


def _print(text: str) -> None:
    print(without_controls(text))
