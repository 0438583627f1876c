import pytest

from rules.dice import ScriptedDice
from rules.pool import Entry, Pool
from rules.sorcerer import combat
from tests.rules.cast import loose, sorcerer, thug, weapon

WORDS = (Entry(1, "quip"), Entry(-2, "stupid"))


def test_actions_go_from_the_highest_die_down_and_then_by_the_next():
    rolls = {"many": [8, 8, 8, 8], "second": [2, 9], "first": [9, 3], "slow": [1]}
    assert combat.order_of_play(rolls) == ["first", "second", "many", "slow"]


def test_a_dead_heat_keeps_the_order_of_declaring():
    assert combat.order_of_play({"z": [7, 2], "a": [2, 7]}) == ["z", "a"]


def test_a_fighter_with_no_dice_left_still_rolls_one():
    assert combat.roll_action(Pool.of(-3, "Stamina"), ScriptedDice([6])) == (6,)


@pytest.mark.parametrize(
    ("stance", "dice"),
    [("busy", 6 - 1 - 2), ("free", 6 - 1 + 1 - 2), ("guarding", 6 - 1 + 1 - 2 + 2), ("unaware", 1)],
)
def test_only_a_defender_gets_bonuses_and_the_unaware_get_one_die(stance, dice):
    assert combat.defence_pool(thug(stamina=6, lasting=1), stance, WORDS).size == dice


@pytest.mark.parametrize(("arm", "dice"), [("fists", 4), ("club", 5), ("crowbar", 6), ("knife", 4)])
def test_an_attack_is_stamina_and_a_blunt_weapon_adds_a_die_or_two(arm, dice):
    assert combat.attack_pool(thug(), weapon(arm), sorcerer()).size == dice


def test_an_attack_that_the_defence_beats_hurts_nobody():
    target = thug()
    dice = ScriptedDice([9, 1, 1, 1])
    blow = combat.strike(Pool.of(2, "a"), [8, 8], weapon("sword"), target, Pool.of(4, "d"), dice)
    assert (blow.victories, target.pain) == (0, "unhurt")


def test_a_defender_below_one_die_gives_the_attacker_nothing_even_on_a_second_roll():
    dice = ScriptedDice([7], [9, 9], [3])
    blow = combat.strike(Pool.of(2, "a"), [7, 1], weapon("knife"), thug(), Pool.of(-3, "d"), dice)
    assert blow.victories == 2


def test_an_automatic_maximum_makes_every_die_a_victory():
    target = thug()
    combat.strike(Pool.of(3, "a"), [1, 1, 1], weapon("knife"), target, None, ScriptedDice())
    assert (target.next_action, target.lasting) == (3, 3)


@pytest.mark.parametrize(
    ("next_action", "lasting", "out"), [(4, 4, False), (0, 5, True), (8, 1, True)]
)
def test_ordinary_people_drop_out_past_stamina_lasting_or_twice_it_in_all(
    next_action, lasting, out
):
    assert combat.is_out(thug(next_action=next_action, lasting=lasting)) == out


def test_wounds_alone_never_put_a_sorcerer_out():
    assert not combat.is_out(sorcerer(lasting=20))


def test_a_banished_demon_is_out_of_the_fight():
    assert combat.is_out(loose("wahoo", outside=True))
