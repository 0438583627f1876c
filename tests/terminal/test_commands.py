"""The command line, as a script would use it."""

import json
import subprocess

import pytest

from tests.helpers import ENVIRONMENT, NIGHT_CLERK, TALLOW, json_lines, tallow


def play_by_json(command, **more):
    """Answer every prompt with its first option or an empty line. Return all that was written."""
    written = []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*map(str, command), "--json"], **pipes, **more) as game:
        for line in game.stdout:
            written.append(json.loads(line))
            if written[-1]["type"] == "prompt":
                print("1" if written[-1]["options"] else "", file=game.stdin, flush=True)
            assert len(written) < 10_000
    assert game.returncode == 0
    return written


def test_a_whole_game_in_json_needs_no_words_and_follows_its_seed(tmp_path):
    def game(folder, seed):
        command = [*TALLOW, "play", "bobbys-kicker", "--seed", seed, "--saves", tmp_path / folder]
        return play_by_json(command, env=ENVIRONMENT)

    first = game("a", 1)
    assert first[-1]["type"] == "ending"
    assert first[-1]["id"]
    assert first == game("b", 1) != game("c", 2)


def test_json_saves_at_the_end_of_input_and_resumes(tmp_path):
    how = ("play", NIGHT_CLERK, "--json", "--saves", tmp_path)
    assert tallow(*how, typed="2\n").returncode == 0
    prompts = [each for each in json_lines(tallow(*how).stdout) if each["type"] == "prompt"]
    assert [prompt["options"] for prompt in prompts] == [["Bluff your way up", "Slip past him"]]
    assert "> Talk to the clerk" in tallow("journal", "--saves", tmp_path).stdout
    tallow("journal", NIGHT_CLERK, "--saves", tmp_path, "-o", tmp_path / "j.html")
    assert "<blockquote>Talk to the clerk" in (tmp_path / "j.html").read_text()


def test_a_pipe_gets_plain_text_in_any_locale(write, tmp_path):
    path = write("scenes: {a: {text: Café 🗡, choices: {say: Go, ending: End}}}")
    ascii_only = ENVIRONMENT | {"PYTHONIOENCODING": "ascii"}
    played = tallow("play", path, "--saves", tmp_path, typed="é\n1\n", env=ascii_only)
    assert (played.returncode, played.stderr) == (0, "")
    assert "1. Go\n" in played.stdout
    assert "The end: End" in played.stdout
    assert "\x1b" not in played.stdout


def test_odds_and_roll():
    odds = json.loads(tallow("odds", 1, 5, "--json").stdout)
    assert odds["win"] == pytest.approx(0.13425)
    assert set(odds["victories"]) == {"-5", "-4", "-3", "-2", "-1", "1"}
    roll = json.loads(tallow("roll", 0, 3, "--sides", 6, "--json").stdout)
    assert [len(dice) for dice in roll["dice"]] == [1, 4]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (("odds", 3, 1000), "at most 50"),
        (("roll", 3, 3, "--sides", 1), "4 to 20"),
        (("play", "bobys-kicker"), "Did you mean 'bobbys-kicker'?"),
        (("judge", NIGHT_CLERK, "dsek"), "Did you mean 'desk'?"),
        (("judge", NIGHT_CLERK, "lobby"), "no contest"),
        (("journal", "--saves", "nowhere"), "no such game"),
    ],
)
def test_bad_arguments_get_a_sentence(arguments, told):
    result = tallow(*arguments)
    assert result.returncode == 1
    assert told in result.stderr
    assert "Traceback" not in result.stderr


def test_check_gives_json_and_fails_on_an_error(write):
    result = tallow("check", path := write("scenes: {a: {go: b}}"), "--json")
    (found,) = json.loads(result.stdout)
    assert result.returncode == 1
    wanted = {
        "file": str(path),
        "line": 4,
        "column": 18,
        "severity": "error",
        "code": "unknown-name",
    }
    assert wanted.items() <= found.items()


def test_every_bundled_adventure_is_sound_and_can_be_finished():
    listed = json.loads(tallow("list", "--json").stdout)
    bobby = {
        "name": "bobbys-kicker",
        "title": "Bobby's Kicker",
        "system": "sorcerer",
        "kind": "adventure",
    }
    assert bobby in listed
    for adventure in listed:
        assert json.loads(tallow("check", adventure["name"], "--json").stdout) == []
        report = json.loads(tallow("playtest", adventure["name"], "--runs", 300, "--json").stdout)
        assert report["faults"] == []
        assert len(report["endings"]) >= 3


def test_judge_rules_on_each_line(tmp_path):
    lines = f"I pick up the pizza and say I am delivering it\n\n{'ha ' * 3000}\nこんにちは\n"
    ruled = json_lines(
        tallow("judge", NIGHT_CLERK, "desk", "--json", "--saves", tmp_path, typed=lines).stdout
    )
    assert ruled[0]["approach"] == "bluff"
    assert {"kind": "clever", "dice": 2, "angle": "pizza"} in ruled[0]["awards"]
    assert [each["dice"] for each in ruled[1:]] == [0, 0, 0]


def test_a_random_character_is_kept(tmp_path):
    made = tallow("character", "--random", "--saves", tmp_path, "--seed", 1).stdout
    (kept,) = tallow("character", "--list", "--saves", tmp_path).stdout.splitlines()
    assert kept.split(",")[0] in made
