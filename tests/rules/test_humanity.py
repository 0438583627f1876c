import pytest

from rules.sorcerer import abilities, book, humanity
from tests.rules.cast import bound, loose, script, sorcerer


@pytest.mark.parametrize(("margin", "left"), [(3, 5), (-1, 4), (-4, 4)])
def test_a_check_against_itself_costs_one_point_at_most_and_never_adds_one(margin, left):
    hero = sorcerer()
    humanity.check(hero, script((5, 5, margin)))
    assert hero.humanity == left


def test_a_check_against_power_ignores_the_binding_wounds_and_price():
    hero = sorcerer(lasting=3, price=book.choices().prices["paranoid"])
    roll = humanity.check(hero, script((5, 4, 1)), bound("skavos", strength=3))
    assert (roll.first.size, roll.second.size, roll.secret) == (5, 4, False)


@pytest.mark.parametrize(("margin", "left"), [(2, 6), (-2, 5)])
def test_a_praiseworthy_act_can_gain_a_point_and_never_loses_one(margin, left):
    hero = sorcerer()
    humanity.praiseworthy(hero, script((5, 5, margin)))
    assert hero.humanity == left


def test_at_humanity_zero_the_character_is_lost_until_treatment_restores_one():
    hero = sorcerer(humanity=1)
    assert not humanity.is_lost(hero)
    humanity.check(hero, script((1, 1, -1)))
    assert humanity.is_lost(hero)
    humanity.treat(hero)
    assert hero.humanity == 1


def test_a_taint_alone_loses_nobody():
    hero = sorcerer(humanity=1)
    abilities.afflict(loose("woot"), "taint", hero, 1)
    assert hero.score("humanity") == 0 and not humanity.is_lost(hero)


def test_each_score_that_beats_humanity_rises_by_one_whatever_the_wounds():
    hero = sorcerer(lasting=2)
    humanity.improve(hero, script((2, 5, 2), (6, 5, -1), (2, 5, 1)))
    assert (hero.stamina, hero.will, hero.lore, hero.cover, hero.humanity) == (3, 6, 3, 4, 5)
