from collections import Counter
from itertools import product

import icepool
import pytest

from rules.dice import RuleError
from rules.sorcerer.odds import odds


def margin(ours, theirs):
    """The ruling on victories, written out afresh so that it shares nothing with the library."""
    ours, theirs = sorted(ours), sorted(theirs)
    while ours and theirs and ours[-1] == theirs[-1]:
        ours, theirs = ours[:-1], theirs[:-1]
    if not ours or not theirs:
        return 0
    return sum(die > theirs[-1] for die in ours) - sum(die > ours[-1] for die in theirs)


def without_ties(ways):
    decided = {by: count for by, count in ways.items() if by}
    return {by: count / sum(decided.values()) for by, count in decided.items()}


@pytest.mark.parametrize(
    ("first", "second", "chance"),
    [(1, 5, 0.13425), (2, 4, 0.2935), (4, 4, 0.5), (5, 4, 0.5767), (6, 4, 0.6383), (8, 4, 0.7298)],
)
def test_the_stated_chances_with_d10(first, second, chance):
    assert odds(first, second).win == pytest.approx(chance, abs=0.00005)


def test_total_victory_is_half_a_percent_of_wins_at_six_against_four():
    found = odds(6, 4)
    assert found.victories[6] / found.win == pytest.approx(0.005, abs=0.0005)


@pytest.mark.parametrize(
    ("first", "second", "sides"),
    [(a, b, 4) for a in (1, 2, 3) for b in (1, 2, 3, 4)]
    + [(2, 3, 6), (4, 1, 6), (2, 2, 7), (3, 1, 10), (2, 2, 12), (1, 2, 20)],
)
def test_every_margin_agrees_with_brute_force(first, second, sides):
    rolls = product(range(sides), repeat=first + second)
    ways = Counter(margin(roll[:first], roll[first:]) for roll in rolls)
    assert odds(first, second, sides).victories == pytest.approx(without_ties(ways))


@pytest.mark.parametrize(("first", "second", "sides"), [(6, 4, 4), (4, 3, 6), (3, 2, 10)])
def test_every_margin_agrees_with_icepool(first, second, sides):
    die = icepool.d(sides)
    ways = icepool.map(margin, die.pool(first).expand(), die.pool(second).expand(), star=False)
    assert odds(first, second, sides).victories == pytest.approx(without_ties(ways))


@pytest.mark.parametrize(("first", "second", "sides"), [(11, 10, 10), (3, 12, 20), (9, 5, 6)])
def test_big_pools_agree_with_icepool(first, second, sides):
    class Contest(icepool.MultisetEvaluator):
        """From the top face down: the dice that each side has shown, and the winner once known."""

        def initial_state(self, order, outcomes, *sizes):
            if order != icepool.Order.Descending:
                raise icepool.UnsupportedOrder
            return 0, 0

        def next_state(self, state, order, outcome, ours, theirs):
            level, winner = state
            if winner or level == min(first, second):
                return state
            level += min(ours, theirs)
            if ours == theirs or level == min(first, second):
                return level, 0
            return 0, 1 if ours > theirs else -1

        def final_outcome(self, state, order, outcomes, *sizes):
            return state[1]

    die = icepool.d(sides)
    ways = Contest().evaluate(die.pool(first), die.pool(second))
    assert odds(first, second, sides).win == pytest.approx(without_ties(ways)[1])


def test_odds_follow_the_ruling_on_short_pools():
    assert odds(0, 4).win == pytest.approx(0.13425, abs=0.00005)
    assert odds(-3, 5, in_fight=True).win == pytest.approx(0.13425, abs=0.00005)


@pytest.mark.parametrize("asked", [(2, 2, 3), (2, 2, 21), (51, 2, 10)])
def test_odds_refuse_dice_outside_d4_to_d20_and_huge_pools(asked):
    with pytest.raises(RuleError):
        odds(*asked)
