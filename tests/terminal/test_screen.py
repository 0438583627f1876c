"""The real program, in a real pseudo-terminal."""

import re
import time

import pexpect
import pyte
import pytest

from tests.helpers import ENVIRONMENT, NIGHT_CLERK, TALLOW


class Terminal:
    def __init__(self, *arguments, columns=80, **variables):
        environment = ENVIRONMENT | {"TERM": "xterm-256color", "LANG": "C.UTF-8"} | variables
        for name in ("COLUMNS", "LINES", *(["NO_COLOR"] * ("NO_COLOR" not in variables))):
            environment.pop(name, None)
        command = [*TALLOW[1:], *map(str, arguments)]
        self.child = pexpect.spawn(TALLOW[0], command, env=environment, dimensions=(24, columns))
        self.child.delaybeforesend = None
        self.screen = pyte.HistoryScreen(columns, 24, history=10_000)
        self.screen.write_process_input = self.child.send
        self.stream, self.raw = pyte.ByteStream(self.screen), b""
        self.wait()

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def wait(self):
        """Read until the program has drawn a fresh prompt, or has left."""
        start, deadline = len(self.raw), time.monotonic() + 30
        while time.monotonic() < deadline:
            try:
                data = self.child.read_nonblocking(65536, timeout=0.02)
            except pexpect.EOF:
                self.child.close()
                return
            except pexpect.TIMEOUT:
                line = self.screen.display[self.screen.cursor.y].strip()
                if b"\x1b[?2004h" in self.raw[start:] and line in (">", "Enter for more"):
                    return
            else:
                self.raw += data
                self.stream.feed(data)
        raise AssertionError(f"No prompt came:\n{self.text}")

    def type(self, *lines):
        for line in lines:
            self.child.send(line if line in ("\x03", "\x04") else f"{line}\r")
            self.wait()
            while not self.child.closed and "Enter for more" in self.text:
                self.child.send("\r")
                self.wait()
        return self.text


@pytest.fixture
def saves(tmp_path):
    """A folder in which the model has already been offered."""
    (tmp_path / "settings.json").write_text('{"version": 1}')
    return tmp_path


def test_bobbys_kicker_from_the_menu_to_an_ending_with_a_break(tmp_path):
    terminal = Terminal("--saves", tmp_path)
    assert "Download it" in terminal.type("1")
    screen = terminal.type("1")
    assert re.search(r"Cover 4 vs \d +\d\d%", screen)
    assert "Humanity 5" in screen.splitlines()[-1]
    assert "+1  quip" in terminal.type("1", '"You are not on the syllabus, lady," I mutter')
    terminal.type("", "\x03")
    assert terminal.child.exitstatus == 0

    terminal = Terminal("--saves", tmp_path)
    assert "Continue Bobby's Kicker" in terminal.text
    screen = terminal.type("1")
    for _ in range(400):
        if "Enter leaves" in screen:
            break
        question = terminal.screen.display[terminal.screen.cursor.y - 1]
        screen = terminal.type("" if "rolls" in question else "1")
    assert "The end:" in screen
    assert b"Traceback" not in terminal.raw


def test_dice_are_marked_without_colour(saves):
    terminal = Terminal("play", NIGHT_CLERK, "--saves", saves, "--seed", 1, NO_COLOR="1")
    assert re.search(r"\d\*", terminal.type("2", "1", ""))
    assert not re.search(rb"\x1b\[[\d;]*\b(3[1-8]|4[1-8]|9[1-7])[;m]", terminal.raw)


def test_nothing_is_cut_off_at_forty_columns(saves):
    terminal = Terminal("play", NIGHT_CLERK, "--saves", saves, columns=40)
    screen = terminal.type("2")
    assert "His free hand rests beside a red button." in " ".join(screen.split())
    assert re.search(r"Will\s6\svs\s3,?\s+\d\d%", screen)


def test_markup_and_escape_codes_are_shown_as_text_or_dropped(write, saves):
    nasty = "[sword] [/b] Tom & Jerry <b> :smile: {{x}} \\e[2J"
    path = write(
        f'scenes: {{a: {{title: "[/b]", text: "{nasty}", choices: {{say: "{nasty}", go: a}}}}}}'
    )
    terminal = Terminal("play", path, "--saves", saves)
    assert terminal.text.count("[sword] [/b] Tom & Jerry <b> :smile: {x}\n") == 2
    assert "- [/i] & <u>" in terminal.type("/note [/i] & <u>", "/note")


def test_completion_and_ctrl_d(saves):
    terminal = Terminal("play", NIGHT_CLERK, "--saves", saves)
    terminal.child.send("/she")
    terminal.child.expect("your character")
    terminal.child.send("\t")
    terminal.child.expect("et")
    assert "college student" in terminal.type("")
    terminal.type("\x04")
    assert terminal.child.exitstatus == 0
    assert "Saved." in terminal.text


def test_watch_follows_edits_keeps_the_place_and_touches_no_save(write, saves):
    story = """
        scenes:
          a: {choices: {say: In, go: b}}
          b: {text: First draft., choices: {say: Out, go: a}}
        """
    terminal = Terminal("play", write(story), "--watch", "--saves", saves)
    assert "First draft." in terminal.type("1")
    write(story.replace("go: a", "go: nowhere"))
    terminal.wait()
    assert "no scene called 'nowhere'" in terminal.text
    write(story.replace("First", "Second"))
    terminal.wait()
    assert "Second draft." in terminal.text
    assert "1  In" in terminal.type("1").rsplit("> 1")[-1]
    assert not list(saves.rglob("autosave.json"))
