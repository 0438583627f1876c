"""Need and rebellion. Spike has Stamina 2, Will 3 and Power 3."""

import pytest

from rules.dice import RuleError, ScriptedDice
from rules.sorcerer import abilities, book, need, rebellion
from tests.rules.cast import bound, loose, outside, script, sizes, sorcerer


def powers(demon, days, **how):
    """Its Power at the end of each day."""
    found = []
    for _ in range(days):
        need.pass_day(demon, ScriptedDice(), **how)
        found.append(demon.power)
    return found


def test_need_falls_due_on_the_seventh_day():
    demon = bound("spike")
    assert [need.pass_day(demon, ScriptedDice()) for _ in range(7)] == [None] * 6 + ["due"]


def test_a_demon_past_its_need_loses_a_point_of_power_a_day():
    assert powers(bound("spike"), 10) == [3] * 7 + [2, 1, 0]


def test_every_three_uses_bring_need_a_day_closer_until_it_is_fed():
    demon = bound("strase")
    for _ in range(7):
        abilities.tire(demon, "daze")
    assert demon.days_until_need == 5
    need.feed(demon)
    assert demon.days_until_need == 7


@pytest.mark.parametrize(("margin", "stamina"), [(1, 2), (-2, 1)])
def test_at_power_zero_stamina_goes_unless_full_power_beats_full_stamina(margin, stamina):
    demon = bound("spike", days_unfed=10, wasted=3)
    need.pass_day(demon, script((3, 2, margin)))
    assert demon.score("stamina") == stamina


def test_at_power_zero_it_takes_a_will_roll_to_use_any_dice():
    assert not need.is_spent(bound("spike", wasted=2))
    demon = bound("spike", wasted=3)
    assert need.is_spent(demon) and need.muster(demon, 2, script((3, 2, 1))).won


def test_a_fed_demon_regains_a_point_a_day_stamina_first():
    demon = bound("spike", days_unfed=12, wasted=3, withered=1)
    need.feed(demon)
    assert powers(demon, 5) == [0, 1, 2, 3, 3]
    assert demon.score("stamina") == 2


@pytest.mark.parametrize(
    "demon", [loose("wahoo"), bound("regin", host=""), bound("yahoo", host="", wasted=1)]
)
def test_an_unbound_or_hostless_demon_wastes_even_when_fed(demon):
    assert powers(demon, 3, fed=True) == [4, 3, 2]


def test_an_unbound_demon_that_cannot_feed_wastes_twice_as_fast():
    assert powers(loose("wahoo", days_unfed=7), 2) == [3, 1]


@pytest.mark.parametrize(
    ("demon", "banished"),
    [
        (loose("spike"), True),
        (loose("spike", contained=True), False),
        (bound("regin", host=""), False),
    ],
)
def test_at_stamina_zero_only_an_unbound_demon_outside_a_contain_is_banished(demon, banished):
    demon.wasted, demon.withered = demon.entry.power, 1
    change = need.pass_day(demon, script((demon.entry.power, 2, -1)), fed=True)
    assert (change == "banished", demon.outside) == (banished, banished)


def test_a_demon_that_is_outside_needs_nothing():
    assert powers(outside("spike"), 10) == [3] * 10


def test_a_demon_that_is_provided_for_outlasts_its_master_in_health():
    assert powers(bound("spike", master="the late rival"), 30, fed=True) == [3] * 30


@pytest.mark.parametrize(("strength", "dice"), [(3, (6 + 3, 3)), (-3, (6, 3 + 3))])
def test_an_order_is_will_against_will_with_the_binding_on_the_favoured_side(strength, dice):
    ours, theirs = rebellion.order_pools(sorcerer(), bound("spike", strength))
    assert sizes((ours, theirs)) == dice
    assert ours.secret and theirs.secret  # or the one that is not would give it away


def test_another_masters_binding_plays_no_part_in_an_order():
    assert sizes(rebellion.order_pools(sorcerer(), bound("spike", 3, master="rival"))) == (6, 3)


def test_getting_no_respect_costs_a_die_on_orders():
    hero = sorcerer(price=book.choices().prices["no_respect"])
    assert rebellion.order_pools(hero, loose("spike"))[0].size == 5


@pytest.mark.parametrize("strength", [3, -3])
@pytest.mark.parametrize("margin", [1, -1])
def test_breaking_free_repeats_the_binding_roll_less_its_strength_plus_weeks_unfed(
    strength, margin
):
    demon = bound("yahoo", strength, days_unfed=20)
    demon.binding.score = "lore"
    roll = rebellion.break_binding(demon, sorcerer(), script((6 - 3 + 2, 2, margin)))
    assert roll.secret and (demon.binding is None) == (margin > 0)


def test_a_binding_can_be_tested_once_a_week():
    demon = bound("yahoo")
    rebellion.break_binding(demon, sorcerer(), script((5, 6, -1)))
    powers(demon, 6)
    with pytest.raises(RuleError, match="once a week"):
        rebellion.break_binding(demon, sorcerer(), script((5, 6, -1)))
    powers(demon, 1)
    assert rebellion.may_break_binding(demon)
