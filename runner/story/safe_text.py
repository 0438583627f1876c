"""Text from authors and players is shown as text, so nothing in it may drive a terminal."""

import re

_CONTROL = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]"  # colours and cursor moves
    r"|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"  # window titles, links and the clipboard
    r"|[\x00-\x08\x0b-\x1f\x7f-\x9f"
    r"\u2028\u2029\u202a-\u202e\u2066-\u2069"  # marks that reorder or break a line unseen
    r"\ud800-\udfff\ufeff\ufffe\uffff]"
)


def typed_line(text: str) -> str:
    """What a player typed or pasted, as one clean line."""
    return " ".join(without_controls(text.replace("\r", " ")).split())


def without_controls(text: str) -> str:
    """Drop control codes. Line feeds and tabs stay."""
    return _CONTROL.sub("", text)
