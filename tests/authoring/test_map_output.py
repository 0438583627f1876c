"""What `tallow map` writes."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from html.parser import HTMLParser

import pytest

from runner.cli import main

AWKWARD = '</script><!-- <b>"x"] %% `$script` #35; | direction TB 🕯'
QUOTED = json.dumps(AWKWARD, ensure_ascii=False)
STORY = f"""
format: 1
title: {QUOTED}
start: end
scenes:
  end:
    title: {QUOTED}
    text: {QUOTED}
    choices:
      - {{say: {QUOTED}, go: {QUOTED}}}
      - {{say: Stay, go: end}}
  {QUOTED}: {{ending: {QUOTED}}}
"""


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], {}
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        if self.tags and data.strip():
            self.texts.setdefault(self.tags[-1][0], []).append(data)


@pytest.fixture
def story(write):
    return str(write(STORY, top=""))


def test_an_authors_words_are_only_words_in_mermaid(story, capsys):
    assert main(["map", story, "--runs", "0"]) == 0
    drawn = capsys.readouterr().out
    assert re.sub(r'"[^"\n]*"', "_", drawn).split("\n  ")[:5] == [
        "flowchart TD",
        "n0([_])",
        "n1[[_]]",
        "n0 -->|_| n1",
        "n0 -->|_| n0",
    ]
    label = re.search(r'\|"(.*)"\| n1', drawn)[1]
    assert re.fullmatch(r"([\w /!]|#\d+;)+", label) and "direction TB" not in drawn
    assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) == AWKWARD


def test_an_authors_words_are_only_words_in_the_page(story, tmp_path):
    assert main(["map", story, "-o", str(tmp_path / "map.HTML")]) == 0
    page = Page((tmp_path / "map.HTML").read_text(encoding="utf-8"))
    data, script = page.texts["script"]
    assert page.texts["h1"] == [AWKWARD]
    assert "<" not in data and "innerHTML" not in script
    assert json.loads(data)["nodes"][0]["text"][0] == ["", [AWKWARD]]
    assert not any({"src", "href"} & attributes.keys() for _, attributes in page.tags)
    (policy,) = [found["content"] for _, found in page.tags if "http-equiv" in found]
    assert b64encode(sha256(script.encode()).digest()).decode() in policy


def test_traffic_is_shown_unless_runs_is_0(story, capsys):
    main(["map", story])
    assert "<br>100%" in capsys.readouterr().out
    main(["map", story, "--runs", "0"])
    assert "%" not in capsys.readouterr().out


def test_games_that_break_off_are_reported_beside_the_map(write, capsys):
    path = write("scenes: {a: {choices: [{say: Once, once: true, text: Gone.}]}}")
    assert main(["map", str(path), "--runs", "3", "--format", "html"]) == 0
    shown = capsys.readouterr()
    assert shown.out.startswith("<!doctype html>") and "3 of 3 games broke off" in shown.err


def test_bad_options_are_refused_and_the_story_is_not_overwritten(story, tmp_path, capsys):
    for options, message in [
        (["--runs", "-1"], "0 or more"),
        (["-o", story], "named like an adventure"),
        (["-o", str(tmp_path / "missing" / "map.html")], "cannot be written"),
    ]:
        assert main(["map", story, *options]) == 1
        assert message in capsys.readouterr().err
