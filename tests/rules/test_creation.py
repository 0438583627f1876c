import pytest
from msgspec import structs

from rules.dice import RandomDice, RuleError
from rules.sorcerer import book
from rules.sorcerer.creation import Picks, create
from tests.rules.cast import script, sorcerer

PICKS = Picks(
    name="Ida", spread=(4, 4, 2), stamina_from="scrapper", will_from="rage", branch="sanzoku",
    cover="detective", demon="spike", need="a lullaby", binds_with="will", price="paranoid",
)  # fmt: skip


def made(dice=None, **changes):
    return create(structs.replace(PICKS, **changes), dice or RandomDice(seed=1))


def test_the_lists_are_the_books():
    lists = book.choices()
    assert lists.spreads == ((2, 6, 2), (4, 4, 2), (5, 3, 2))
    counted = (lists.stamina, lists.will, lists.branches, lists.covers, lists.needs, lists.prices)
    assert [len(each) for each in counted] == [3, 3, 4, 11, 9, 7]


@pytest.mark.parametrize(("spread", "start"), [((2, 6, 2), 6), ((4, 4, 2), 4), ((5, 3, 2), 5)])
def test_humanity_starts_at_the_higher_of_stamina_and_will(spread, start):
    dice = script((spread[1], 3, 1), (start, 3, 1))
    assert made(dice, spread=spread).sorcerer.humanity == start


def test_losing_the_opening_check_against_power_costs_a_point():
    assert made(script((4, 3, 1), (4, 3, -1))).sorcerer.humanity == 3


@pytest.mark.parametrize("cover", book.choices().covers)
def test_cover_equals_will_but_for_the_biker_and_the_model(cover):
    expected = 5 if cover in ("biker", "model") else 3
    assert made(spread=(5, 3, 2), cover=cover).sorcerer.cover == expected


@pytest.mark.parametrize(("score", "dice"), [("stamina", 5), ("will", 3), ("lore", 2)])
def test_the_first_demon_is_bound_with_the_chosen_score_even_on_a_lost_roll(score, dice):
    new = made(script((dice, 3, -2), (5, 3, 1)), spread=(5, 3, 2), binds_with=score)
    assert new.demon.serves(new.sorcerer) and new.demon.in_world
    assert new.demon.binding.strength == -2


def test_a_need_may_be_the_players_own():
    assert made().demon.need == "a lullaby"


@pytest.mark.parametrize("demon", ["regin", "yahoo", "scatch"])
def test_a_first_demon_that_needs_a_host_has_one(demon):
    assert not made(demon=demon).demon.hostless


@pytest.mark.parametrize(
    "illegal",
    [
        {"spread": (6, 6, 2)}, {"name": " "}, {"need": ""}, {"stamina_from": "luck"},
        {"will_from": "luck"}, {"branch": "druid"}, {"cover": "astronaut"}, {"demon": "imp"},
        {"price": "none"}, {"binds_with": "humanity"}, {"binds_with": "cover"},
    ],
    ids=str,
)  # fmt: skip
def test_an_illegal_sheet_is_refused(illegal):
    with pytest.raises(RuleError):
        made(**illegal)


@pytest.mark.parametrize(
    ("price", "tag"),
    [
        ("arrogant", "status"),
        ("no_respect", "command"),
        ("injury", "athletic"),
        ("goofball", "persuasion"),
        ("sexual_coward", "romance"),
    ],
)
def test_a_price_costs_one_die_in_its_own_circumstances_only(price, tag):
    hero = sorcerer(price=book.choices().prices[price])
    assert (hero.pool("will", (tag,)).size, hero.pool("will", ("stealth",)).size) == (5, 6)


def test_the_paranoid_lose_a_die_unless_attacked():
    hero = made().sorcerer
    assert (hero.pool("will").size, hero.pool("will", ("attacked",)).size) == (3, 4)


@pytest.mark.parametrize(("minutes", "dice"), [(0, 5), (59, 5), (60, 6), (719, 6), (720, 5)])
def test_substance_abuse_costs_a_die_just_after_a_fix_and_long_after(minutes, dice):
    hero = sorcerer(price=book.choices().prices["substance_abuse"], minutes_since_fix=minutes)
    assert hero.pool("will").size == dice
