"""One JSON object a line, for programs."""

import json
from collections.abc import Sequence

import msgspec

from runner.engine.events import Shown
from runner.table.asking import Asking
from runner.terminal.front_end import FrontEnd
from runner.terminal.plain import read_line


class JsonLines(FrontEnd):
    def show(self, shown: Sequence[Shown]) -> None:
        for each in shown:
            text = "\n".join(str(row).strip() for row in each.rows)
            print(json.dumps({**each.fields, "type": each.type, "text": text}))

    def ask(
        self, asking: Asking, status: Sequence[str] = (), commands: dict[str, str] | None = None
    ) -> str:
        self.show([asking.panel] if asking.panel else [])
        prompt = {
            "type": "prompt",
            "kind": asking.kind,
            "options": [option.label for option in asking.options],
            "details": msgspec.to_builtins(asking.options),
            "question": asking.question,
            "default": asking.default,
            "status": list(status),
        }
        print(json.dumps(prompt))
        return read_line()
