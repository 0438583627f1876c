import json
import os
import re
import subprocess
from itertools import islice
from random import Random

import pytest

from runner.saving import disk
from runner.saving.disk import TooNew
from tests.helpers import ENVIRONMENT, NIGHT_CLERK, TALLOW, Player

STAIRS = """
    variables: {floor: 0}
    scenes:
      a:
        chapter: Ground
        text: Floor {floor}.
        choices:
          - {say: Up, do: floor += 1, text: "Floor {floor}."}
          - {say: Roof, go: b}
      b:
        chapter: Roof
        text: Wind.
        choices:
          - {say: Pace, do: floor += 10}
          - {say: Jump, ending: Down}
          - {say: Wait, ending: Dawn}
    """


@pytest.fixture
def sit(write, tmp_path):
    path, seated = write(STAIRS), []

    def sit_down(together=False, **how):
        for player in [] if together else seated:
            player.table.close()
        seated.append(Player(path, tmp_path / "saves", **how))
        return seated[-1]

    sit_down.path = path
    return sit_down


def floor(player):
    return player.table.game.progress.values["floor"]


def autosave(player):
    return player.table.slot.folder / "autosave.json"


@pytest.mark.parametrize("seed", range(3))
def test_a_game_reopened_at_every_prompt_matches_an_unbroken_one(tmp_path, seed):
    random = Random(seed)
    unbroken = Player("bobbys-kicker", tmp_path / "one", seed=seed)
    broken = Player("bobbys-kicker", tmp_path / "two", seed=seed)
    while asking := unbroken.table.asking:
        broken.table.close()
        broken.table = type(broken.table)(broken.table.story, tmp_path / "two")
        broken.table.open()
        assert broken.table.asking == asking
        quip = f'"You should see me on {random.choice(["Monday", "a good day"])}," I say'
        line = (
            str(random.randint(1, len(asking.options)))
            if asking.options
            else random.choice(["", quip])
        )
        assert broken.type(line) == unbroken.type(line)
    assert broken.table.game.snapshot() == unbroken.table.game.snapshot()


def test_resuming_gives_a_recap(sit):
    sit().type("1", "1")
    player = sit()
    assert floor(player) == 2
    assert "Lately: Up; Up." in player.text
    assert player.text.endswith("Floor 2.")


def test_a_new_game_keeps_the_old_one(sit):
    sit().type("1")
    player = sit(new=True)
    assert floor(player) == 0
    assert "game-1" in player.type("/load")
    player.type("/load game-1")
    assert floor(player) == 1


def test_undo_by_steps_chapter_and_start_survives_a_restart(sit):
    sit().type("1", "1", "2", "1", "1", "1", "/note a thought")
    player = sit()
    for command, expected in [
        ("/undo", 22),
        ("/undo chapter", 2),
        ("/undo 2", 1),
        ("/undo start", 0),
    ]:
        player.type(command)
        assert floor(player) == expected
    assert "nothing to undo" in player.type("/undo")
    assert "a thought" in player.type("/note")


def test_loading_a_named_save_loses_neither_game(sit):
    player = sit()
    player.type("1", "/save ../First: floor?", "1", "1", "/load ../first: FLOOR?")
    assert floor(player) == 1
    player.type("/undo")
    assert floor(player) == 0
    player.type("/load game-1")
    assert floor(player) == 3
    assert "no save called 'nope'" in player.type("/load nope")


def test_endings_are_listed_and_a_finished_game_starts_afresh(sit):
    assert "1 of 2: Down" in sit().type("2", "2")
    player = sit()
    assert player.options == ["Up", "Roof"]
    player.type("2", "3", "/undo")
    assert "2 of 2: Down; Dawn" in player.type("/endings")


def test_two_terminals_never_write_over_each_other(sit):
    first = sit()
    first.type("1")
    second = sit(together=True)
    assert "another terminal" in second.text
    first.type("1", "1")
    second.type("/undo")
    floors = [json.loads(autosave(p).read_text())["progress"]["values"] for p in (first, second)]
    assert floors == [{"floor": 3}, {"floor": 0}]


def test_two_adventures_of_one_name_have_their_own_saves(write, tmp_path):
    Player(write(STAIRS, "x/story.yaml"), tmp_path).type("1")
    assert floor(Player(write(STAIRS, "y/story.yaml"), tmp_path)) == 0


def test_a_damaged_autosave_is_set_aside_and_the_history_takes_over(sit):
    player = sit()
    player.type("1", "1")
    autosave(player).write_text('{"version": 1, "adven')
    with (player.table.slot.folder / "history.jsonl").open("a") as history:
        history.write('{"parent": 12, "progr')
    player = sit()
    assert "damaged" in player.text
    player.type("1", "/undo 2")
    assert floor(player) == 1
    assert list(player.table.slot.folder.glob("*.old"))


def test_a_save_from_a_newer_version_is_refused_untouched(sit):
    path = autosave(sit())
    path.write_text(newer := json.dumps({"version": disk.VERSION + 1}))
    with pytest.raises(TooNew):
        sit()
    assert path.read_text() == newer


def test_a_full_disk_is_reported_once_and_made_good_later(sit, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    player = sit()
    player.type("1")
    good = autosave(player).read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space left" in player.type("1")
        assert "No space left" not in player.type("1", "1", "/undo")
        assert autosave(player).read_bytes() == good
    player.type("1")
    player = sit()
    player.type("/undo")
    assert floor(player) == 3


def test_a_folder_that_cannot_be_made_still_lets_the_game_be_played(tmp_path):
    (tmp_path / "a file").touch()
    player = Player(NIGHT_CLERK, tmp_path / "a file")
    assert "could not be saved" in player.text
    assert "What She Left" in player.type("1", "/undo", "1", "1")


def test_a_save_finds_its_place_after_choices_and_variables_are_added(sit):
    sit().type("1")
    edited = sit.path.read_text().replace("{floor: 0}", "{floor: 0, new: 5}")
    sit.path.write_text(
        edited.replace("- {say: Up", "- {say: 'New {new}', go: b}\n      - {say: Up")
    )
    player = sit()
    assert (player.options, floor(player)) == (["New 5", "Up", "Roof"], 1)


def test_a_save_in_a_scene_that_is_gone_says_so_and_goes_back(sit):
    sit().type("1", "2", "1")
    sit.path.write_text(sit.path.read_text().replace("go: b", "go: c").replace("  b:", "  c:"))
    player = sit()
    assert "has changed" in player.text
    assert (player.options, floor(player)) == (["Up", "Roof"], 1)


@pytest.mark.parametrize(
    "choices",
    [
        "{say: Old, once: true, go: a}, {say: New, go: a}",
        "{say: Old, once: true, go: a, id: old}",
        "{say: Reworded, once: true, go: a}",
    ],
)
def test_a_spent_choice_stays_spent_when_the_menu_is_edited(write, tmp_path, choices):
    menu = "scenes: {a: {choices: [%s, {say: Stop, ending: End}]}}"
    player = Player(write(menu % "{say: Old, once: true, go: a}"), tmp_path)
    player.type("Old")
    player.table.close()
    assert set(Player(write(menu % choices), tmp_path).options) <= {"New", "Stop"}


def test_a_value_that_the_story_no_longer_has_is_not_kept_in_silence(write, tmp_path):
    story = (
        "variables: {mood: {one_of: [calm, X]}}\nscenes: {a: {choices: {say: Go, do: mood = X}}}"
    )
    player = Player(write(story.replace("X", "angry")), tmp_path)
    player.type("Go")
    player.table.close()
    assert "has changed" in Player(write(story.replace("X", "cross")), tmp_path).text


def test_a_variable_of_a_new_type_is_named_and_a_new_variable_is_not(write, tmp_path):
    story = "variables: {%s}\nscenes: {a: {choices: {say: Go, do: %s}}}"
    player = Player(write(story % ("keys: 0", "keys += 1")), tmp_path)
    player.type("Go")
    player.table.close()
    player = Player(write(story % ("keys: 0, lit: false", "keys += 1")), tmp_path)
    assert "has changed" not in player.text
    player.table.close()
    player = Player(write(story % ("keys: false, lit: false", "keys = true")), tmp_path)
    assert "Back at the starting value: keys." in player.text


def test_a_game_killed_in_mid_turn_opens_at_the_last_prompt_shown_or_later(sit, tmp_path):
    command = [*TALLOW, "play", sit.path, "--json", "--saves", tmp_path / "saves"]
    for kill_after in (3, 17, 40, 41):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=ENVIRONMENT, **pipes) as game:
            print("1\n" * 500, file=game.stdin, flush=True)
            shown = (re.findall(r"Floor (\d+)", line) for line in game.stdout)
            (last,) = list(islice(filter(None, shown), kill_after + 5))[-1]
            game.kill()
        player = sit()
        assert floor(player) >= int(last)
        assert "damaged" not in player.text
        player.table.close()


BEFORE = """
    variables: {gold: 0}
    items: {key: a key}
    scenes:
      a: {choices: {say: In, do: [gold = 5, gain(key)], go: hall}}
      hall:
        choices:
          - {say: Peek, id: peek, once: true, go: hall}
          - say: Talk
            choices: {say: "{gold} {if has(key): keyed} {visits(hall)}", go: a}
    """


def test_declared_renames_carry_a_save_across(write, tmp_path):
    player = Player(write(BEFORE), tmp_path)
    player.type("In", "Peek", "Talk")
    player.table.close()
    after = BEFORE.replace("hall", "foyer").replace("gold", "coins").replace("peek", "spy")
    after = after.replace("(key)", "(fob)").replace("{key:", "{fob:").replace("Peek", "Spy")
    renamed = (
        "scenes: {hall: foyer}, variables: {gold: coins}, items: {key: fob}, choices: {peek: spy}"
    )
    player = Player(write(f"{after}renamed: {{{renamed}}}"), tmp_path)
    assert player.options == ["5 keyed 2"]
    player.type("1", "In")
    assert player.options == ["Talk"]


def test_a_save_that_an_edit_set_back_opens_again_once_the_edit_is_undone(write, tmp_path):
    player = Player(write(BEFORE), tmp_path)
    player.type("In", "Talk")
    player.table.close()
    Player(write(BEFORE.replace("hall", "foyer")), tmp_path).table.close()
    player = Player(write(BEFORE), tmp_path)
    player.type("/load game-1 before the edit")
    assert player.options == ["5 keyed 1"]


def test_a_menu_that_an_edit_has_emptied_is_not_passed_in_silence(write, tmp_path):
    story = "scenes: {a: {choices: {say: In, go: b}}, b: {choices: {say: X, if: true}, go: a}}"
    player = Player(write(story), tmp_path)
    player.type("In")
    player.table.close()
    assert "has changed" in Player(write(story.replace("true", "false")), tmp_path).text
