"""What the three front ends have in common, and the loop that drives a game through one."""

import re
from collections.abc import Callable, Sequence
from threading import Timer

from runner.engine.events import Shown
from runner.engine.prompt import Option, Refusal
from runner.table import slash
from runner.table.asking import Asking, Listed, named_option
from runner.table.notices import notice
from runner.table.rehearsal import Rehearsal
from runner.table.table import Table


class FrontEnd:
    interactive = False  # a person is at the keys
    wake_when: Callable[[], bool] | None = None  # `ask` may give up early, with an empty line

    def show(self, shown: Sequence[Shown]) -> None:
        raise NotImplementedError

    def ask(
        self, asking: Asking, status: Sequence[str] = (), commands: dict[str, str] | None = None
    ) -> str:
        """Show a prompt and read a line. Raises EOFError when the player leaves."""
        raise NotImplementedError

    def choose(self, question: str, labels: Sequence[str]) -> int:
        """A menu outside any game. The answer counts from 0."""
        options = [Option(str(index), label) for index, label in enumerate(labels)]
        while True:
            line = self.ask(Asking("menu", [Listed(label) for label in labels], question)).strip()
            if line.lower() in ("/quit", "q"):
                raise EOFError
            try:
                if option := named_option(line, options):
                    return int(option.key)
            except Refusal:
                pass
            typed = set(re.findall(r"\w+", line.lower().replace("'", "")))
            shared = [
                len(typed & set(re.findall(r"\w+", each.lower().replace("'", ""))))
                for each in labels
            ]
            if max(shared) and shared.count(max(shared)) == 1:
                return shared.index(max(shared))
            self.show([notice(f"Choose a number from 1 to {len(labels)}.", "refusal")])


_AFTERWARDS = Asking("ended", question="Enter leaves · /undo · /journal · /load")


def play(table: Table, front: FrontEnd, opening: list[Shown], *, linger: bool = True) -> None:
    """Play until the ending, or until the player leaves. Each turn has been saved by then."""
    warming = Timer(0.3, table.judge.prepare)
    try:
        front.show(opening)
        if front.interactive:
            # Soon enough for the first typed line, and late enough not to slow the first prompt.
            warming.start()
        while not table.leaving:
            asking = table.asking
            if asking is None and not (front.interactive and linger):
                return
            line = front.ask(asking or _AFTERWARDS, table.status, slash.commands(table))
            if isinstance(table, Rehearsal) and front.wake_when and front.wake_when():
                front.show(table.follow_edit())
                if not line or table.asking != asking:  # it answered a prompt that has gone
                    continue
            if asking is None and not line.strip():
                return
            front.show(table.enter(line))
    except (EOFError, KeyboardInterrupt):
        table.leaving = True
    finally:
        warming.cancel()
        table.close()
    if table.game.prompt:
        front.show([notice(table.parting_words())])
