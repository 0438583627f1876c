"""Lays out events and prompts as lines of rich Text, for a given width."""

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from runner.engine.events import Role, Row, Shown
from runner.story.safe_text import without_controls
from runner.table.asking import Asking, Listed
from runner.terminal.plain import odds_of

WIDEST = 88  # prose is hard to read in longer lines
# Only the terminal's own colours, and never yellow, white or black, so any theme can show them.
STYLES: dict[Role, str] = {
    "plain": "", "dim": "dim", "strong": "bold", "good": "bold green",
    "bad": "red", "demon": "magenta",
}  # fmt: skip


class Drawing:
    def __init__(self, console: Console) -> None:
        self.console = console

    @property
    def width(self) -> int:
        return min(self.console.width - 1, WIDEST)

    def shown(self, shown: Shown) -> list[Text]:
        if shown.type == "rules":
            return self._markdown(shown.text)
        if shown.type == "heading" and not shown.fields.get("chapter"):
            return self._rule("─", str(shown.fields.get("title")), str(shown.fields.get("time")))
        if shown.type in ("heading", "title", "ending"):
            return self._rule("═", shown.text)
        return [line for row in shown.rows for line in self.row(row)]

    def row(self, row: Row) -> list[Text]:
        # Built from spans, because rich would read a plain string as markup.
        body = Text.assemble(*((without_controls(text), STYLES[role]) for role, text in row.spans))
        return self._hanging(Text(without_controls(row.lead)), body)

    def asking(self, asking: Asking) -> list[Text]:
        lines = [*self.shown(asking.panel), Text()] if asking.panel and asking.panel.rows else []
        question = asking.question + f" (Enter for {asking.default})" * bool(asking.default)
        asked = (
            self.row(Row.of(question, "strong" if asking.options else "dim")) if question else []
        )
        options = self._options(asking.options)
        # A question that only introduces a list goes above it; one that invites words, below.
        invites = any(option.dice for option in asking.options)
        return lines + (options + asked if invites else asked + options)

    def _options(self, options: list[Listed]) -> list[Text]:
        odds = [odds_of(option) for option in options]
        widths = [max((len(each[column]) for each in odds), default=0) for column in range(3)]
        tails = [f"{d:<{widths[0]}}  {c:>{widths[1]}}  {r}".rstrip() for d, c, r in odds]
        digits = len(str(len(options)))
        room = self.width - digits - 6 - max(map(len, tails), default=0)
        fitting = [cell_len(o.label) for o in options if o.dice and cell_len(o.label) <= room]
        column = max(fitting, default=0)
        lines = []
        for number, (option, tail) in enumerate(zip(options, tails, strict=True), 1):
            lead = Text(f"  {number:>{digits}}  ", "bold")
            label = Text(without_controls(option.label))
            if tail and label.cell_len <= column:
                label.pad_right(column - label.cell_len + 2)
            elif tail:  # too wide for the table, so the odds simply follow
                label.append("  ")
                tail = ", ".join(filter(None, odds_of(option))).replace(" ", "\N{NO-BREAK SPACE}")
            lines += self._hanging(lead, label + Text(tail, "cyan"))
        return lines

    def _hanging(self, lead: Text, body: Text) -> list[Text]:
        if lead.cell_len > self.width // 2:
            lead, body = Text("  "), Text(lead.plain.lstrip()) + body
        wrapped = body.wrap(self.console, max(self.width - lead.cell_len, 1), overflow="fold")
        indent = Text(" " * lead.cell_len)
        for line in wrapped:
            line.rstrip()
        return [Text.assemble(indent if n else lead, line) for n, line in enumerate(wrapped)]

    def _rule(self, stroke: str, title: str, time: str = "") -> list[Text]:
        left = Text.assemble((stroke * 2 + " ", "dim"), (without_controls(title), "bold"), " ")
        right = f" {time} {stroke * 2}" if time else ""
        gap = self.width - left.cell_len - len(right)
        if gap < 0:
            return self.row(Row((("strong", title), ("dim", f"  {time}")), stroke * 2 + " "))
        return [left + Text(stroke * gap + right, "dim")]

    def _markdown(self, page: str) -> list[Text]:
        from rich.markdown import Markdown

        options = self.console.options.update(width=self.width)
        rendered = self.console.render_lines(Markdown(page, hyperlinks=False), options, pad=False)
        return [Text.assemble(*((s.text, s.style or "") for s in line)) for line in rendered]
