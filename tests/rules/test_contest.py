import pytest

from rules.dice import RandomDice, RuleError, ScriptedDice
from rules.pool import Entry, Pool
from rules.sorcerer.contest import BONUS, compare, contest, dice_to_roll
from rules.sorcerer.difficulty import difficulty, foregone


def rolled(*rolls):
    first, second = (Pool.of(len(each), "dice") for each in rolls[:2])
    return contest(first, second, ScriptedDice(*rolls))


def test_the_highest_die_wins_and_the_sum_counts_for_nothing():
    assert rolled([1, 10], [9, 9, 9]).margin == 1


def test_tied_pairs_cancel_and_are_not_victories():
    assert compare([9, 9, 7, 6, 2], [9, 9, 5]) == (2, 2)


def test_a_die_equal_to_the_losers_best_is_no_victory():
    assert rolled([8, 5, 5], [5]).margin == 1


@pytest.mark.parametrize("tie", [([7, 3], [7, 3]), ([7, 3], [7])])
def test_a_tie_in_every_pair_is_rolled_again_even_with_dice_left_over(tie):
    assert rolled(*tie, [2, 2], [6] + [1] * (len(tie[1]) - 1)).margin == -1


def test_dice_that_are_already_down_are_rolled_again_after_a_full_tie():
    dice = ScriptedDice([4], [9], [2])
    assert contest(Pool.of(1, "a"), Pool.of(1, "b"), dice, rolled=[4]).first_dice == (9,)


def test_total_victory_needs_every_die_that_the_winner_rolled():
    assert rolled([3, 3, 3], [9, 8]).total
    assert not rolled([9, 8, 7], [9, 1]).total


@pytest.mark.parametrize(
    ("pools", "dice"),
    [((1, 5), (1, 5)), ((0, 5), (1, 6)), ((-2, 5), (1, 8)), ((4, -1), (6, 1)), ((-2, 0), (1, 3))],
)
def test_a_pool_below_one_rolls_one_die_and_hands_over_its_shortfall(pools, dice):
    assert dice_to_roll(*pools) == dice


def test_in_a_fight_nothing_is_handed_over():
    assert dice_to_roll(-2, 5, in_fight=True) == (1, 5)


def test_no_side_rolls_more_than_fifty_dice():
    assert dice_to_roll(-100, 3) == (1, 50)


def test_how_an_action_is_announced_is_worth_the_books_dice():
    assert BONUS == {
        "quip": 1, "tactic": 1, "clever": 2, "plot": 2,
        "generic": -1, "repeat": -1, "stupid": -2, "obstructive": -2,
    }  # fmt: skip


def test_bonuses_and_penalties_are_cumulative():
    assert Pool.of(4, "Will").plus(1, "quip").plus(2, "clever").plus(-1, "again").size == 6


@pytest.mark.parametrize(("secret", "by_hand"), [(False, [True, False]), (True, [False, False])])
def test_the_gm_rolls_the_players_dice_when_the_other_pool_is_secret(secret, by_hand):
    asked = []

    class Watched:
        def roll(self, count, *, player=False):
            asked.append(player)
            return [len(asked)] * count

    ours = Pool("you", (Entry(2, "Will"),), player=True)
    roll = contest(ours, Pool.of(2, "Will").plus(0, "the Binding", secret=secret), Watched())
    assert (asked, roll.secret) == (by_hand, secret)


def test_routine_tasks_succeed_and_impossible_ones_fail_with_no_roll():
    assert [foregone(grade) for grade in ("routine", "hard", "impossible")] == [True, None, False]


@pytest.mark.parametrize("score", range(3, 9))
def test_difficulty_is_graded_against_the_score(score):
    assert difficulty("distracting", score) == 1
    assert 1 < difficulty("tricky", score) < score
    assert difficulty("hard", score) == score
    assert difficulty("extreme", score) == score + 2


@pytest.mark.parametrize("sides", [4, 10, 20])
def test_random_dice_show_every_face_and_no_other(sides):
    assert set(RandomDice(sides, seed=1).roll(500)) == set(range(1, sides + 1))


def test_a_die_that_could_only_tie_is_refused():
    with pytest.raises(RuleError):
        RandomDice(1)


@pytest.mark.parametrize("rolls", [[], [[1, 2, 3]]])
def test_scripted_dice_refuse_a_pool_that_the_script_does_not_have(rolls):
    with pytest.raises(RuleError):
        ScriptedDice(*rolls).roll(2)
