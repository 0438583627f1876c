"""Need, hosts, masters and healing, on the story's clock."""

import pytest

from tests.systems.playing import THUG, Play, doing, fight, loses, ritual, wins

pytestmark = pytest.mark.usefixtures("tame_demons")
KEPT = f"{THUG}, wahoo: {{demon: wahoo, master: thug}}"


def days(play, count):
    return play.do(*["Wait a day"] * count)


def test_need_falls_due_after_a_week_and_then_costs_a_power_a_day():
    play = days(Play(demons="regin: {}"), 6)
    assert not play["regin"].in_need
    assert "Need has fallen due" in days(play, 1).text
    assert [days(play, 1)["regin"].power for _ in range(6)] == [4, 3, 2, 1, 0, 0]


def test_heavy_use_brings_the_need_closer():
    play = fight(demons="regin: {}").do("Hold", "Hold", "Hold", "Give up")
    assert days(play, 6)["regin"].in_need


def test_at_power_zero_stamina_goes_unless_full_power_beats_it_but_a_bound_demon_stays():
    play = days(Play(demons="regin: {days_unfed: 7}"), 5)
    play.load("day regin", *wins(), *loses() * 3)
    assert [days(play, 1)["regin"].score("stamina") for _ in range(4)] == [2, 1, 0, 0]
    assert (play.rolled("day regin")[:2], play["regin"].in_world) == ([5, 2], True)


@pytest.mark.parametrize(("roll", "tries"), [(wins(), True), (loses(), False)])
def test_a_starved_demon_needs_a_will_roll_to_use_any_dice(roll, tries):
    play = fight(demons="regin: {days_unfed: 7}", scene="do: wait(days=5)").load("muster", *roll)
    play.load("action hero", [10]).do("Hold")
    assert (play.rolled("muster"), bool(play["thug"].held)) == ([5, 2], tries)
    assert ("too starved" in play.text) != tries


def test_once_fed_it_regains_a_point_a_day():
    play = doing(["wait(days=3)", "feed(regin)"], demons="regin: {days_unfed: 7}")
    assert [days(play, 1)["regin"].power for _ in range(4)] == [3, 4, 5, 5]


def test_days_that_pass_at_once_leave_one_word_on_a_demons_hunger():
    text = Play(demons="regin: {days_unfed: 4}").do("Wait a week").text
    assert ("down to Power 1" in text, text.count("down to Power"), "due" in text) == (1, 1, 0)


def test_a_hostless_demon_wastes_and_can_only_hop():
    play = days(doing("unhost(yahoo)", demons="yahoo: {}"), 2)
    assert (play["yahoo"].power, "has no host" in play.text) == (4, True)
    assert play.call_on("").labels == ["Have Yahoo Hop into a passer-by", "Never mind"]
    assert days(play.do("Hop"), 1)["yahoo"].power == 5


@pytest.mark.parametrize(("demon", "power"), [("wahoo", 5 - 1), ("skavos", 4 - 2)])
def test_an_unbound_demon_wastes_and_twice_as_fast_if_it_cannot_feed(demon, power):
    play = doing("starve(it, 7)", cast=f"it: {{demon: {demon}}}")
    assert days(play, 1)["it"].power == power


def test_an_unbound_demon_is_banished_at_stamina_zero():
    play = Play(cast="wahoo: {demon: wahoo}").load("day wahoo", *loses() * 4)
    assert days(play, 5 + 3)["wahoo"].in_world
    assert (days(play, 1)["wahoo"].outside, play.state.banished) == (True, ["wahoo"])


def test_a_contain_keeps_it_from_being_banished_so():
    play = ritual("contain", "wahoo", cast="wahoo: {demon: wahoo}").do("snap")
    days(play.load("day wahoo", *loses() * 30), 12)
    assert (play["wahoo"].score("stamina"), play["wahoo"].in_world) == (0, True)


def test_a_contained_demon_cannot_find_its_own_need():
    play = ritual("contain", "wahoo", cast="wahoo: {demon: wahoo}", scene="do: 'starve(wahoo, 7)'")
    assert days(play.do("snap"), 1)["wahoo"].power == 5 - 2


def test_a_living_master_keeps_a_demon_fed():
    assert days(Play(cast=KEPT), 10)["wahoo"].power == 5


def test_a_demon_outlives_its_master_bound_until_need_lets_it_break_free():
    play = doing("kill(thug)", cast=KEPT).load("binding wahoo", *loses())
    assert days(play, 13)["wahoo"].binding
    assert days(play, 1)["wahoo"].binding is None
    assert play.rolled("binding wahoo") == [5 - 2 + 1, 3, 5 - 2 + 2, 3]


def test_a_dead_master_can_have_provided_for_it():
    play = days(doing(["kill(thug)", "provide_for(wahoo)"], cast=KEPT), 15)
    assert (play["wahoo"].power, play["wahoo"].binding.master) == (5, "thug")


def test_one_lasting_penalty_heals_each_week():
    play = doing("hurt(hero, 2)")
    assert [days(play, count).hero.lasting for count in (6, 1, 6, 1)] == [2, 1, 1, 0]
    assert "has healed" in play.text
