"""Files as people save them, and adventures of several files."""

import pytest

from runner.story.diagnostics import AdventureError
from runner.story.loader import load
from runner.systems import SYSTEMS
from tests.helpers import Reader

CAFE = """\
format: 1
title: Café
start: café
variables: {thé: Yes, name: Zoë}
scenes:
  café:
    text: |
      {name} waits{if thé and name == “Zoë”: , with tea}.
    ending: Fin
"""


@pytest.mark.parametrize(
    "saved",
    [
        CAFE.encode(),
        CAFE.encode("utf-8-sig"),
        CAFE.encode("utf-16"),
        CAFE.replace("\n", "\r\n").encode(),
        CAFE.replace("\n", "\r").encode(),
        CAFE.replace("start: café", "start: cafe\u0301").encode(),
        f"---\n{CAFE}...\n".encode(),
        CAFE.replace("title: ", "title:\xa0").replace("  ", "\xa0\xa0").encode(),
        CAFE.replace("Yes", "TRUE").encode(),
    ],
)
def test_however_it_was_saved_it_reads_the_same(tmp_path, saved):
    path = tmp_path / "my story.yml"
    path.write_bytes(saved)
    assert Reader(tmp_path).text == "Zoë waits, with tea.\nThe end: Fin"


def test_an_old_windows_encoding_is_named_and_not_guessed(tmp_path):
    (tmp_path / "a.yaml").write_bytes(CAFE.encode("cp1252"))
    with pytest.raises(AdventureError, match=r"a.yaml:2:11: error: .* not saved as UTF-8"):
        load(tmp_path, SYSTEMS)


@pytest.mark.parametrize("word", ["no", "on", "12:30", "010", "null", "1e3", "Tom & Jerry"])
def test_text_is_never_taken_for_another_type(write, word):
    reader = Reader(write(f"scenes:\n  a:\n    text: {word}\n    ending: {word}"))
    assert reader.text == f"{word}\nThe end: {word}"


def test_control_codes_are_dropped_and_the_rest_is_text(write):
    path = write("""
        scenes:
          a:
            text:
              - "\\e[31mRed\\e]0;title\\a [/b] {{n}} { } :) }"
              - A \x1b[2J[sword] 🗡
            ending: End
        """)
    assert Reader(path).text == "Red [/b] {n} { } :) }\n\nA [sword] 🗡\nThe end: End"


def test_included_files_add_scenes_and_variables(write):
    write("variables: {n: 7}\nscenes: {b: {text: 'n is {n}', ending: End}}", "more/b.yaml", top="")
    path = write("include: more/*.yaml\nscenes: {a: {go: b}}", "adventure.yaml")
    assert Reader(path.parent).text.startswith("n is 7")


def test_a_mistake_is_placed_in_the_file_that_has_it(write):
    write("scenes:\n  a: {ending: Again}\n  b: {go: c}", "b.yaml", top="")
    with pytest.raises(AdventureError) as caught:
        load(write("include: b.yaml\nscenes: {a: {go: b}}"), SYSTEMS)
    found = [(d.file[-6:], d.line, d.code) for d in caught.value.diagnostics]
    assert found == [("b.yaml", 2, "repeated-key"), ("b.yaml", 3, "unknown-name")]


@pytest.mark.parametrize("way_out", ["../secret.yaml", "{secret}", "link.yaml", "l*.yaml"])
def test_nothing_outside_the_folder_is_read(write, way_out):
    secret = write("scenes: {a: {text: hush, ending: End}}", "secret.yaml", top="")
    path = write(f"include: {way_out.format(secret=secret)}", "inner/adventure.yaml")
    (path.parent / "link.yaml").symlink_to(secret)
    with pytest.raises(AdventureError, match="not a file inside this folder"):
        load(path, SYSTEMS)
