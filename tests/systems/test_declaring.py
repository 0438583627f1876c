"""From a typed line to dice. The judge here is a stand-in that gives the rulings it is handed."""

import pytest

from runner.engine.ruling import Award, Ruling
from tests.helpers import NIGHT_CLERK, Player

QUIP, GENERIC = Award("quip", why="It was in character."), Award("generic")
PIZZA, THREAT = Award("clever", "pizza"), Award("stupid", "threat")


class Told:
    trouble = None

    def __init__(self):
        self.ruling, self.offer, self.said = Ruling(), None, None

    def rule(self, line, offer, said):
        self.offer, self.said = offer, list(said)
        return self.ruling


def says(player, *awards, line="some words", **more):
    player.table.judge.ruling = Ruling(**{"approach": "bluff", "sure": True} | more, awards=awards)
    return player.type(line)


def dice(shown):
    return [entry["dice"] for entry in shown.fields["ledger"]]


def rolled(player):
    player.type("")
    return next(shown for shown in player.shown if shown.type == "roll")


def pick(player, words):
    player.type(next(str(n) for n, label in enumerate(player.options, 1) if words in label))


@pytest.fixture
def player(tmp_path):
    seated = Player(NIGHT_CLERK, tmp_path, Told(), seed=1)
    seated.type("2")
    return seated


@pytest.fixture
def again(tmp_path):
    """The same desk, but it can be tried over and over."""
    text = (
        NIGHT_CLERK.read_text()
        .replace("win: door", "win: desk")
        .replace("lose: alley", "lose: desk")
    )
    text = text.replace("cover: 3}", "cover: 20, weakness: He fears wasps.}")
    (tmp_path / "again.yaml").write_text(text + "\nitems: {map: {name: a map, held: true}}\n")
    seated = Player(tmp_path / "again.yaml", tmp_path, Told(), seed=1)
    seated.type("2")
    return seated


def test_odds_stand_beside_each_approach(player):
    bluff, sneak = player.table.asking.options
    assert (bluff.dice, sneak.dice) == ("Will 6 vs 3", "Stamina 2 vs 3")
    assert bluff.chance > 0.7 > 0.4 > sneak.chance


def test_a_bare_number_earns_nothing_and_invites_words(player):
    player.type("1")
    assert (player.kind, player.options) == ("say", [])
    assert dice(rolled(player)) == [6]


def test_awards_add_up_before_the_roll_and_the_angle_is_narrated(player):
    says(player, PIZZA, QUIP)
    assert dice(player.panel) == [6, 2, 1]
    assert "It was in character." in player.type("/why")
    assert len(rolled(player).fields["dice"][0]) == 9
    assert "You hoist the box" in player.text


def test_a_blunder_is_shown_as_a_deed_and_costs_only_at_the_roll(player):
    says(player, THREAT)
    assert dice(player.panel) == [6]
    assert "Taken as: Threaten a man" in player.panel.text
    assert "stupid" not in player.panel.text + player.type("/why")
    assert dice(rolled(player)) == [6, -2]
    assert player.table.game.progress.values["minutes"] == 10


def test_a_first_bare_line_gets_a_nudge_and_the_second_costs_a_die(again):
    says(again, GENERIC)
    assert "This once it is free" in again.panel.text
    assert dice(rolled(again)) == [6]
    again.type("/undo")
    says(again, GENERIC)
    says(again, GENERIC)
    assert dice(again.panel) == [6, -1]


def test_repeating_a_failure_costs_more_each_time(again):
    pools = []
    for _ in range(3):
        again.type("1")
        pools.append(dice(roll := rolled(again)))
        assert not roll.fields["won"]
    assert pools == [[6], [6, -1], [6, -2]]


def test_when_unsure_it_asks_and_keeps_the_words(player):
    says(player, QUIP, sure=False)
    assert player.kind == "unsure"
    player.type("2")
    assert dice(player.panel) == [2, 1]


def test_enter_takes_the_judges_best_guess(player):
    says(player, QUIP, sure=False, approach="sneak")
    player.type("")
    assert dice(player.panel) == [2, 1]


@pytest.mark.parametrize(("answer", "pool"), [("y", [6, 2]), ("2", [6])])
def test_a_near_miss_is_asked_about(player, answer, pool):
    says(player, maybe="pizza")
    player.type(answer)
    assert dice(player.panel) == pool


@pytest.mark.parametrize(("reading", "told"), [("crammed", "Pick one"), ("unclear", "cannot read")])
def test_a_line_that_is_not_one_move_is_sent_back(player, reading, told):
    assert told in says(player, reading=reading)
    assert player.kind == "contest"


def test_rewording_stops_after_three_readings(player):
    for _ in range(3):
        says(player)
    assert "three times" in says(player, PIZZA)
    assert dice(player.panel) == [6]


def test_meant_changes_the_approach_and_spoils_nothing(player):
    says(player, QUIP)
    player.type("/meant")
    assert "pizza" not in " ".join(player.options)
    pick(player, "Slip past")
    assert dice(player.panel) == [2, 1]


def test_meant_withdraws_a_misread_blunder(player):
    says(player, THREAT)
    player.type("/meant")
    pick(player, "I did not mean")
    assert dice(rolled(player)) == [6]


def test_one_claim_a_roll_is_taken_on_honour_and_marked_in_the_journal(player):
    says(player, reading="unclear", approach=None, sure=False)
    player.type("/meant")
    pick(player, "clever")
    pick(player, "Bluff")
    player.type("/meant")
    assert "On my honour" not in " ".join(player.options)
    pick(player, "Leave it")
    player.type("", "/journal")
    written = (player.table.slot.folder / "journal.md").read_text(encoding="utf-8")
    assert "+2 clever (claimed on your honour)" in written


def test_the_judge_is_told_what_is_spent_said_carried_and_feared(again):
    says(again, PIZZA, line="a first draft")
    says(again, PIZZA, line="pizza time")
    again.type("")
    says(again)
    judge = again.table.judge
    assert judge.said == ["pizza time"]
    assert [angle.key for angle in judge.offer.angles if angle.spent] == ["pizza"]
    offered = " ".join(angle.about for angle in judge.offer.angles)
    assert all(words in offered for words in ("a map", "fears wasps", "Desire for revenge"))
    again.type("/undo 2")
    assert again.table.said == []


def test_a_hint_points_at_the_prop_without_naming_the_deed(player):
    hint = player.type("/hint")
    assert "A pizza is going cold" in hint
    assert "deliver" not in hint


def test_the_real_judge_pays_for_an_angle_and_a_quip(tmp_path):
    player = Player(NIGHT_CLERK, tmp_path, seed=1)
    player.type("2", 'I pick up the pizza and deliver it. "Extra anchovies for 412, chief."')
    assert sorted(dice(player.panel)) == [1, 2, 6]
