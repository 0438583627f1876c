import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from runner.engine.ruling import Ruling
from runner.table import slash
from tests.helpers import NIGHT_CLERK, ROOT, Player


@pytest.fixture
def player(tmp_path):
    return Player(NIGHT_CLERK, tmp_path, seed=1)


@pytest.mark.parametrize("line", ["2", " 2. ", "talk to the clerk", "I go and talk to the clerk"])
def test_a_choice_is_taken_by_number_or_in_words(player, line):
    assert "Guests only" in player.type(line)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/udno", "Did you mean /undo?"),
        ("/jour", "Did you mean /journal?"),
        ("/xyzzy", "/help"),
        ("7", "from 1 to 2"),
        ("0", "from 1 to 2"),
        ("", "from 1 to 2"),
        ("x" * 5000, "too long"),
        ("/undo sideways", "/undo chapter"),
        ("/meant", "before its roll"),
        ("/sides 3", "d4 to d20"),
        ("help", "/sheet"),
        ("/sheet", "college student"),
        ("/demons", "Perception"),
        ("/clues", "nothing yet"),
        ("/why", "Nothing has been ruled"),
        ("/rules banish", "Humanity"),
    ],
)
def test_a_question_or_a_slip_costs_no_turn(player, line, answer):
    before = player.table.game.snapshot(), player.table.save.head
    assert answer in player.type(line)
    assert (player.table.game.snapshot(), player.table.save.head) == before


def test_a_guess_at_a_menu_takes_a_yes_and_is_never_made_from_a_denial(tmp_path):
    class Unsure:
        trouble = None

        def rule(self, line, offer, said):
            return Ruling(approach="lobby/desk")

    player = Player(NIGHT_CLERK, tmp_path, Unsure())
    assert "none of these" in player.type("don't talk to him")
    assert "Did you mean “Talk to the clerk”" in player.type("chat")
    assert "Guests only" in player.type("yes")


def test_words_after_the_demon_command_are_said_to_the_demon(player):
    player.type("/demon Thank you")
    assert player.table.game.progress.world.minds["regin"].last("thanked").words == "Thank you"


def test_real_dice_are_asked_for_checked_and_used(player, tmp_path):
    player.type("/dice real", "2", "1", "")
    assert "6d10" in player.table.asking.question
    assert "cannot show '11'" in player.type("11 1 1 1 1 1")
    assert "needs 6" in player.type("1 2 3")
    player.table.close()
    player = Player(NIGHT_CLERK, tmp_path)
    assert player.kind == "dice"
    player.type("0, 0, 10, 10, 10, 2")
    (roll,) = [shown for shown in player.shown if shown.type == "roll"]
    assert roll.fields["dice"][0] == (10, 10, 10, 10, 10, 2)


def test_an_empty_line_leaves_real_dice_to_the_gm(player, tmp_path):
    seeded = Player(NIGHT_CLERK, tmp_path / "other", seed=1).type("2", "1", "")
    assert player.type("/dice real", "2", "1", "", "") == seeded


def test_a_fault_in_the_story_is_placed_and_undone(write, tmp_path):
    path = write(
        "scenes:\n  a: {choices: [{say: Spin, go: b}, {say: Stop, ending: End}]}\n  b: {go: b}"
    )
    player = Player(path, tmp_path)
    assert f"{path}:6:3: error" in player.type("1")
    assert "The end" in player.type("2")


LINES = st.one_of(
    st.integers(1, 6).map(str),
    st.just(""),
    st.sampled_from(["/demon", "/ritual", "/meant", "/undo", "/dice", "/hint", "/why", "/load x"]),
    st.sampled_from(["I hit him", 'I climb the rope. "Mind the gap."', "/save x", "look at it"]),
    st.text(max_size=20),
)


@settings(max_examples=25, suppress_health_check=[HealthCheck.too_slow])
@given(st.lists(LINES, min_size=40, max_size=60), st.integers(0, 1000))
def test_no_run_of_lines_breaks_a_game_or_its_save(tmp_path_factory, lines, seed):
    saves = tmp_path_factory.mktemp("saves")
    player = Player(ROOT / "tests" / "gauntlet.yaml", saves, seed=seed)
    for line in lines:
        assert "\x1b" not in player.type(line)
        assert not [shown for shown in player.shown if shown.type == "error"]
    player.table.close()
    if player.table.asking:
        assert Player(player.table.story.path, saves).table.asking == player.table.asking


def test_the_manual_lists_every_command(player):
    manual = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    assert [name for name in slash.commands(player.table) if f"`/{name}" not in manual] == []
