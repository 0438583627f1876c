"""Redraws the README's picture by playing a real game: python docs/picture.py"""

import io
import tempfile
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from runner.story.loader import load
from runner.systems import SYSTEMS
from runner.table.table import Table
from runner.terminal.drawing import Drawing

LINE = 'I close my right eye so she vanishes. "You are not on the syllabus."'

console = Console(record=True, width=81, file=io.StringIO(), force_terminal=True)
drawing = Drawing(console)


def draw(lines: list[Text]) -> None:
    console.print(*lines, "", sep="\n")


with tempfile.TemporaryDirectory() as saves:
    table = Table(load("bobbys-kicker", SYSTEMS), Path(saves))
    for shown in table.open(seed=4)[2:]:
        draw(drawing.shown(shown))
    for typed in (LINE, ""):
        assert table.asking
        draw([*drawing.asking(table.asking), Text(f"> {typed}", "bold")])
        result = table.enter(typed)
    for shown in result[:2]:
        draw(drawing.shown(shown))
    console.print(Text(f" {' │ '.join(table.status)} │ /help".ljust(80), "reverse"))
    table.close()

picture = console.export_svg(title="tallow", theme=MONOKAI)
picture = picture.replace("<svg ", '<svg xml:space="preserve" ', 1)  # or some viewers lose indents
Path(__file__).with_name("turn.svg").write_text(picture, encoding="utf-8")
