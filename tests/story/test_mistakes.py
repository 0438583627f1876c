"""Each mistake is reported at its own place, with its cause, and nothing is misread in silence."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runner.story.diagnostics import AdventureError
from runner.story.loader import load
from runner.systems import SYSTEMS
from tests.helpers import NIGHT_CLERK

TOP = (
    "format: 1\ntitle: Test\nstart: a\nvariables: {n: 0, flag: no}\nitems: {key: a key}\nscenes:\n"
)


def mistakes(path):
    with pytest.raises(AdventureError) as caught:
        load(path, SYSTEMS)
    return caught.value.diagnostics


# The line goes in a scene that is otherwise sound. ^ marks where the error must point.
LINES = [
    ("text: Room ^#3", "needs-quotes", "quotes"),
    ("text: Room ^# 3", "needs-quotes", "quotes"),
    ("text: ^#3 is yours", "needs-quotes", "quotes"),
    ("text: He said^: run", "needs-quotes", "|"),
    ('text: ^"Run," he said', "needs-quotes", "|"),
    ("text: ^{n} coins", "needs-quotes", "|"),
    ("text: ^*Bang* goes the door", "needs-quotes", "quotes"),
    ("text: ^&c. and so on", "needs-quotes", "quotes"),
    ("^text: [sword]", "needs-quotes", "quotes"),
    ("text: ^!shout", "tag", "quotes"),
    ("^txet: Hello", "unknown-key", "'text'"),
    ("^text:", "empty", "remove"),
    ("text: ^You have {m} coins", "unknown-name", "double them"),
    ("text: ^You have {n coins", "bad-placeholder", "Close it"),
    ("text: ^It is {flag}", "bad-placeholder", "{if flag"),
    ("do: flag^: true", "needs-quotes", "name = value"),
    ("^goto: a", "unknown-key", "'go'"),
    ("when: ^knows the way", "bad-expression", "no spaces"),
    ("do: ^n == 1", "bad-expression", "One = sets"),
    ("do: ^n = 'one'", "wrong-type", "starting value"),
    ("do: ^n = 010", "bad-expression", "leading zero"),
    ("do: ^falg = true", "unknown-name", "'flag'"),
    ("do: ^gain(kye)", "unknown-name", "'key'"),
    ("do: ^turns = 3", "bad-expression", "effects"),
    ("do: ^__import__('os').system('id')", "bad-expression", ""),
    ("do: ^n = 9**9**9", "bad-expression", "+ - * /"),
    ("do: ^n = ().__class__", "bad-expression", ""),
    ("when: ^! flag", "tag", "not flag"),
    ("when: ^flag && n > 1", "bad-expression", "'and'"),
    ("when: ^n = 1", "bad-expression", "=="),
    ("when: ^n", "wrong-type", "n > 0"),
    ("when: ^key", "unknown-name", "has(key)"),
    ("when: ^clock.time > 12:30", "bad-expression", "clock.hour"),
    ("when: ^clock.weekday == 'Fryday'", "unknown-name", "'Friday'"),
    ("when: ^random(1, 6) > 3", "bad-expression", "luck"),
    (f"when: ^{'n + ' * 200}n > 1", "too-big", "definitions"),
    ("call: ^nowhere", "unknown-name", "Choose from: a"),
    ("uninterrupted: ^maybe", "wrong-type", "true or false"),
    ("^contest: {}", "unknown-key", "'system:'"),
    ("^text: [Hello, world]", "needs-quotes", "quotes"),
    ("chapter: ^Part {n}", "bad-placeholder", "fixed words"),
    ("chapter: ^true", "wrong-type", "title"),
    ("do: ^gain(brass-key)", "unknown-name", "key"),
    ("^ending: Twice", "repeated-key", "Rename"),
]


@pytest.mark.parametrize(("line", "code", "fix"), LINES, ids=[line[:30] for line, _, _ in LINES])
def test_a_mistake_is_placed_and_explained(write, line, code, fix):
    path = write("", top=f"{TOP}  a:\n    ending: End\n    {line.replace('^', '')}\n")
    (found,) = mistakes(path)
    assert (found.line, found.column, found.code) == (9, 5 + line.index("^"), code)
    assert fix in found.fix
    assert str(found).startswith(f"{path}:9:{found.column}: error: ")


@pytest.mark.parametrize(
    ("scenes", "code"),
    [
        ("a: {text: Hello}", "dead-end"),
        ("a: {return: true}", "dead-end"),
        ("a: {again: true}", "dead-end"),
        ("a: {choices: [{say: Wait}]}", "dead-end"),
        ("a: {choices: [{go: a}]}", "missing-key"),
        ("a: {go: [{if: flag, go: a}]}", "dead-end"),
        ("a: {branch: [{if: flag, ending: End}]}", "dead-end"),
        ("a: {then: {if: flag, ending: End}}", "dead-end"),
        ("a: {branch: [{ending: One}, {ending: Two}]}", "dead-end"),
        ("a:\n    ending: End\n    text: |\n      Hello\n      go: a", "yaml"),
        ("a: {go: a, ending: End}", "wrong-shape"),
        ("a: {if: flag, ending: End}", "wrong-shape"),
        ("a: {choices: [{id: x, say: A, go: a}, {id: x, say: B, go: a}]}", "repeated-key"),
        ("a: {choices: [{say: '{cycle: a|b}', go: a}]}", "bad-placeholder"),
        ("a: " + "[" * 200 + "]" * 200, "too-big"),
        ("\ta: {ending: End}", "tab"),
    ],
)
def test_a_story_that_cannot_go_on_is_refused(write, scenes, code):
    indent = "" if scenes.startswith("\t") else "  "
    assert [found.code for found in mistakes(write("", top=f"{TOP}{indent}{scenes}\n"))] == [code]


@pytest.mark.parametrize("value", ["010", "1.5", "1,000", "", "~"])
def test_a_starting_value_of_doubtful_type_is_refused_once(write, value):
    path = write(f"variables:\n  v: {value}\nscenes:\n  a:\n    text: It is {{v}}\n    ending: End")
    assert [(found.line, found.code) for found in mistakes(path)] == [(5, "wrong-type")]


def test_all_mistakes_come_at_once(write):
    path = write("""
        scenes:
          a:
            text: She said: wait
            choices:
              - say: "Why?" you ask
                go: bb
              - say: Room #3
                onse: true
                if: missing
                go: b
          b:
            text: The end of the line.
        """)
    assert [(found.line, found.code) for found in mistakes(path)] == [
        (7, "needs-quotes"),
        (9, "needs-quotes"),
        (10, "unknown-name"),
        (11, "needs-quotes"),
        (12, "unknown-key"),
        (13, "unknown-name"),
        (15, "dead-end"),
    ]


def test_a_mistake_deep_in_a_passage_is_placed_on_its_own_line(write):
    (found,) = mistakes(
        write("scenes:\n  a:\n    ending: End\n    text: |\n      One\n      two {x}")
    )
    assert (found.line, found.column) == (9, 11)


def test_aliases_cannot_blow_up(write):
    laughs = "".join(f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]\n" for n in range(9))
    assert [found.code for found in mistakes(write(f"l0: &l0 [ha]\n{laughs}"))] == ["too-big"]


def test_definitions_cannot_blow_up(write):
    doubling = "".join(f"  d{n + 1}: d{n} + d{n}\n" for n in range(60))
    path = write(f"definitions:\n  d0: 1\n{doubling}scenes: {{a: {{ending: End}}}}")
    assert [found.code for found in mistakes(path)] == ["too-big"]


def test_a_newer_format_is_refused_without_other_complaints(write):
    assert [f.code for f in mistakes(write("novelty: 1", top="format: 2\n"))] == ["newer-format"]


SOUND = NIGHT_CLERK.read_text(encoding="utf-8")
SLIPS = st.sampled_from([*":#-{}[]\"'*&!|>\t\n ,", "", ": ", "\n  ", "- ", "{}", "[]", "\x1b", "é"])


@settings(max_examples=400)
@given(st.lists(st.tuples(st.integers(0, len(SOUND)), st.integers(0, 30), SLIPS), max_size=3))
def test_no_damage_to_a_file_gives_a_traceback(tmp_path_factory, slips):
    text = SOUND
    for at, length, slip in slips:
        text = text[:at] + slip + text[at + length :]
    path = tmp_path_factory.getbasetemp() / "damaged.yaml"
    path.write_text(text, encoding="utf-8")
    with contextlib.suppress(AdventureError):
        assert load(path, SYSTEMS).adventure.scenes
