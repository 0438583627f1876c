"""docs/diagnostics.md has an entry for every code, and each entry's example gives that code."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from runner.authoring.checking import check, search
from runner.story.diagnostics import AdventureError
from runner.story.loader import load
from runner.systems import SYSTEMS

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "diagnostics.md").read_text(encoding="utf-8")
TOP = re.search(r"```yaml\n(.*?)```", PAGE, re.S)[1]
ENTRIES = re.findall(r"^### `([a-z-]+)`\n\n(\w+)\..*?```yaml\n(.*?)```", PAGE, re.S | re.M)
# Whatever makes a diagnostic takes its code as the first fixed word of this shape.
MAKERS = {"Mistake", "Diagnostic", "report", "_report", "warn", "refuse", "_refuse"}


@pytest.mark.parametrize(("code", "severity", "example"), ENTRIES, ids=[e[0] for e in ENTRIES])
def test_an_example_gives_its_code(tmp_path, monkeypatch, code, severity, example):
    monkeypatch.setattr(search, "SPARE_STATES", 2000)
    encoding = re.match(r"# saved as (\S+)", example)
    asked_for = re.match(r"# tallow check (\S+)", example)
    text = example if example.startswith("format:") else TOP + example
    (tmp_path / "story.yaml").write_text(text, encoding=encoding[1] if encoding else "utf-8")
    if example.startswith("# tallow play"):
        command = [sys.executable, "-m", "runner", "play", tmp_path / "story.yaml"]
        played = subprocess.run(
            [*command, "--saves", tmp_path], input="", capture_output=True, text=True, cwd=ROOT
        )
        assert f"[{code}]" in played.stdout + played.stderr
        return
    try:
        found = check(load(tmp_path / (asked_for[1] if asked_for else "story.yaml"), SYSTEMS))
    except AdventureError as error:
        found = error.diagnostics
    assert (code, severity.lower()) in [(each.code, each.severity) for each in found]
    assert all(each.fix for each in found if each.code == code)


def codes_in(path):
    source = path.read_text(encoding="utf-8")
    if not re.search("Mistake|Diagnostic|Reading", source):
        return  # a 'report' here is of something else, such as a roll
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in MAKERS:
            given = [*node.args, *(word.value for word in node.keywords if word.arg == "code")]
            words = [str(each.value) for each in given if isinstance(each, ast.Constant)]
            codes = [w for w in words if re.fullmatch("[a-z][a-z-]+", w)]
            yield from [code for code in codes if code not in ("error", "warning")][:1]


def test_every_code_has_one_entry():
    in_source = {code for path in (ROOT / "runner").rglob("*.py") for code in codes_in(path)}
    of_walkthroughs = (
        (ROOT / "docs/testing.md").read_text("utf-8").partition("| Code | Meaning |")[2]
    )
    names = re.findall(r"`([a-z-]+)`", " ".join(re.findall(r"^\|[^|]*", of_walkthroughs, re.M)))
    assert sorted([*(code for code, _, _ in ENTRIES), *names]) == sorted(in_source)
