"""The book's own examples, with its dice."""

import pytest

from rules.dice import ScriptedDice
from rules.pool import Pool
from rules.sorcerer import abilities, combat, damage, humanity
from rules.sorcerer.contest import BONUS, contest
from tests.rules.cast import bound, loose, script, sorcerer, thug, weapon


@pytest.mark.parametrize(
    ("first", "second", "margin", "total"),
    [
        ([10, 4, 4, 1], [8, 8, 6, 5, 2, 2], 1, False),
        ([10, 8, 8, 4, 3], [2, 2, 2, 1, 1, 1], 5, True),
        ([8, 5, 5, 2], [8, 7, 6, 1], -2, False),
        ([9, 7, 2, 2], [10, 10, 1], -2, False),
        ([8, 7, 3, 3, 2], [5, 4, 2, 2, 2], 2, False),
        ([9, 9, 7, 6, 5, 1], [10, 5, 3, 3, 2, 1], -1, False),
    ],
)
def test_the_printed_rolls_give_the_printed_victories(first, second, margin, total):
    dice = ScriptedDice(first, second)
    roll = contest(Pool.of(len(first), "first"), Pool.of(len(second), "second"), dice)
    assert (roll.won, roll.victories, roll.total) == (margin > 0, abs(margin), total)


def test_the_printed_humanity_check_takes_six_to_five():
    bobby = sorcerer(humanity=6)
    dice = ScriptedDice([9, 9, 7, 6, 5, 1], [10, 5, 3, 3, 2, 1])
    humanity.check(bobby, dice, loose("strase"))  # the example rolls Power 6, which Regin lacks
    assert bobby.humanity == 5


def test_regins_hold_with_a_quip_is_six_dice():
    hold = abilities.ability_pool(bound("regin"), "hold", sorcerer())
    assert hold.plus(BONUS["quip"], "quip").size == 6


def test_stamina_two_with_a_tactic_on_a_held_target_is_five_dice():
    knee = combat.attack_pool(sorcerer(), weapon("fists"), thug(held=1))
    assert knee.plus(BONUS["tactic"], "tactic").size == 5


def test_a_knife_with_two_victories_puts_stamina_two_in_the_middle_band():
    bobby, knife = sorcerer(), weapon("knife")
    attack, defence = combat.attack_pool(thug(), knife, bobby), combat.defence_pool(bobby, "busy")
    blow = combat.strike(attack, [10, 10, 4, 2], knife, bobby, defence, ScriptedDice([8, 3]))
    assert (blow.victories, bobby.next_action, bobby.lasting) == (2, 2, 2)
    assert bobby.pool("will").size == 6 - 4
    assert bobby.pain == "crippled"


def test_will_six_beating_two_dice_frees_stamina_two_of_penalties():
    bobby = sorcerer(next_action=2, lasting=2)
    damage.master_pain(bobby.bare("will"), bobby, 2, script((6, 2, 1)))
    assert bobby.pool("stamina").size == 2
    assert not bobby.stopped_by_pain


def test_rest_takes_two_lasting_penalties_to_one():
    bobby = sorcerer(next_action=2, lasting=2)
    damage.rest(bobby)
    assert (bobby.next_action, bobby.lasting, damage.severity(bobby)) == (0, 1, "bruised")
