"""The full terminal. Output scrolls, so the story stays in the terminal's own history."""

import asyncio
from collections.abc import Iterator, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.styles import Style
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text
from rich.theme import Theme

from runner.engine.events import Shown
from runner.story.safe_text import without_controls
from runner.table.asking import Asking
from runner.terminal.drawing import Drawing
from runner.terminal.front_end import FrontEnd

WATCH_SECONDS = 0.25
_KEYBOARD_ROWS = 2  # the line being typed, and the status bar
_THEME = Theme(
    {"markdown.code": "cyan", "markdown.item.bullet": "bold", "markdown.item.number": "bold"}
)


class _Completions(Completer):
    """Slash commands as they are typed, and the options' words on Tab."""

    def __init__(self) -> None:
        self.commands: dict[str, str] = {}
        self.labels: list[str] = []

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        typed = document.text_before_cursor.lower()
        if typed.startswith("/"):
            words = [f"/{name}" for name in self.commands]
        else:
            words = self.labels if complete_event.completion_requested else []
        return (Completion(word, -len(typed)) for word in words if word.lower().startswith(typed))


class Screen(FrontEnd):
    interactive = True

    def __init__(self) -> None:
        self._console = Console(highlight=False, markup=False, emoji=False, theme=_THEME)
        self._drawing = Drawing(self._console)
        self._completions = _Completions()
        self._status: Sequence[str] = ()
        self._keyboard = PromptSession[str](
            completer=self._completions,
            reserve_space_for_menu=0,
            style=Style.from_dict({"prompt": "bold"}),
        )
        # The bar repeats what /sheet says, so a terminal that cannot place it needs no warning.
        self._keyboard.app.renderer.cpr_not_supported_callback = None
        self._rows_unread = 0
        self._typed_ahead = self._half_typed = ""

    def show(self, shown: Sequence[Shown]) -> None:
        previous = None
        for each in shown:
            if each.rows:
                self._print(self._drawing.shown(each), gap=not _belong_together(previous, each))
                previous = each

    def ask(
        self, asking: Asking, status: Sequence[str] = (), commands: dict[str, str] | None = None
    ) -> str:
        self._status = status
        self._completions.commands = commands or {}
        self._completions.labels = [option.label for option in asking.options]
        self._print(self._drawing.asking(asking), gap=True)
        if line := self._typed_ahead:
            self._console.print(Text(f"> {without_controls(line)}"))
            self._rows_unread = 0
        self._typed_ahead = ""
        return line or self._read([("class:prompt", "> ")])

    def _print(self, lines: list[Text], *, gap: bool) -> None:
        """Print a block, first pausing if it would push unread lines off the screen."""
        room = max(self._console.height - _KEYBOARD_ROWS, 4)
        lines = [Text()] * gap + lines
        for start in range(0, len(lines), room):
            page = lines[start : start + room]
            if self._rows_unread + len(page) > room + 1 and not self._typed_ahead:  # a gap may go
                self._typed_ahead = self._read([("reverse", " Enter for more ")], erase=True)
            self._console.print(Text("\n").join(page), no_wrap=True, crop=False)
            self._rows_unread += len(page)

    def _read(self, message: list[tuple[str, str]], *, erase: bool = False) -> str:
        self._rows_unread = 0
        self._keyboard.app.erase_when_done = erase
        self._keyboard.bottom_toolbar = self._bar if self._status else None
        watching = self._start_watching if self.wake_when else None
        half_typed, self._half_typed = self._half_typed, ""
        return self._keyboard.prompt(list(message), default=half_typed, pre_run=watching)

    def _start_watching(self) -> None:
        app = self._keyboard.app

        async def watch() -> None:
            while self.wake_when and not self.wake_when():
                await asyncio.sleep(WATCH_SECONDS)
            if not app.is_done:
                self._half_typed = self._keyboard.default_buffer.text
                app.exit(result="")

        app.create_background_task(watch())

    def _bar(self) -> str:
        """As much as fits on one line. While a command is being typed, what it could become."""
        typed = self._keyboard.default_buffer.text.lower()
        if typed.startswith("/"):
            name = typed[1:].partition(" ")[0]
            fits = {
                f"/{n}": about
                for n, about in self._completions.commands.items()
                if n.startswith(name)
            }
            bar = "  ".join(fits) if len(fits) != 1 else ": ".join(*fits.items())
            return f" {bar}"[: self._console.width - 1]
        parts = [without_controls(part) for part in [*self._status, "/help"]]
        while len(parts) > 1 and cell_len(" │ ".join(parts)) + 2 > self._console.width:
            parts.pop(0 if len(parts) > len(self._status) else -1)  # first what changes least
        return f" {' │ '.join(parts)}"


def _belong_together(previous: Shown | None, shown: Shown) -> bool:
    """A round of a fight, or a run of notes, is one block with no blank lines in it."""
    if previous is None:
        return False
    brief = shown.type == "roll" and len(shown.rows) == 1
    in_a_round = previous.type == "deed" or (previous.type == "roll" and len(previous.rows) == 1)
    return (
        brief
        or (in_a_round and shown.type == "deed")
        or previous.type == shown.type == "note"
        or (previous.type, shown.type) in (("title", "note"), ("heading", "heading"))
    )
