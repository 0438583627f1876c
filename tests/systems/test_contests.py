"""One roll: its opposition, its outcomes, and the Prices that bear on it."""

import pytest

from tests.systems.playing import Play, contest, fight, foe, loses, wins

pytestmark = pytest.mark.usefixtures("tame_demons")


@pytest.mark.parametrize(
    ("roll", "pools"),
    [
        ("will vs cover", (6, 2)),
        ("stamina vs stamina", (4, 4)),
        ("cover vs will", (3, 3)),
        ("will vs 7", (6, 7)),
        ("will vs hero.humanity", (6, 4)),
        ("lore vs wahoo.power", (2, 5)),
        ("will vs distracting", (6, 1)),
        ("will vs tricky", (6, 4)),
        ("will vs hard", (6, 6)),
        ("will vs extreme", (6, 8)),
    ],
)
def test_each_kind_of_opposition(roll, pools):
    assert contest(f"roll: {roll}", hero="will: 6").do("Try").rolled("contest") == list(pools)


@pytest.mark.parametrize(("grade", "scene"), [("routine", "won"), ("impossible", "lost")])
def test_the_routine_and_the_impossible_need_no_roll(grade, scene):
    play = contest(f"roll: will vs {grade}").do("Try")
    assert (play.scene, play.rolled("contest")) == (scene, [])


@pytest.mark.parametrize(
    ("awards", "dice"),
    [
        (["quip"], 5),
        (["clever"], 6),
        (["stupid"], 2),
        (["obstructive"], 2),
        (["quip", "clever", "plot"], 9),
    ],
)
def test_bonus_dice_add_up(awards, dice):
    assert contest("roll: will vs 3").do("Try", earning=awards).rolled("contest") == [dice, 3]


def test_each_failure_costs_a_die_until_the_next_day():
    play = contest("roll: will vs 3").load("contest", *loses() * 3).do(*["Try", "Again"] * 2)
    assert play.pools("Try")[0] == 2
    assert play.do("Try", "Wait a day", "Again").pools("Try")[0] == 4


def test_an_authors_bonus_counts_while_its_condition_holds():
    bonus = "[{dice: 2, reason: a, if: not thug.dead}, {dice: -1, reason: b, if: thug.dead}]"
    assert contest(f"roll: will vs 3, bonus: {bonus}").pools("Try")[0] == 6


def test_what_an_ability_costs_the_opponent_outlasts_the_roll_that_did_it():
    scene = "contest: {against: thug, approaches: {a: {label: Stun, ability: confuse},"
    scene += "b: {label: Talk, roll: will vs will}}}, then: {contest: {against: thug,"
    scene += "approaches: {b: {label: Talk, roll: will vs will}}}}, go: won"
    assert Play(scene, demons="bzzt: {}").do("Stun").pools("Talk") == (4, 1)


def test_an_ability_uses_the_contests_outcome_and_not_the_approachs():
    def play():
        return contest("roll: will vs 3, tags: [escape], win: away", demons="regin: {}")

    assert (play().do("Try").scene, play().do("Hold").scene) == ("away", "won")


@pytest.mark.parametrize(("binding", "pools"), [(2, [4 + 2, 5]), (-3, [4, 5 + 3])])
def test_the_binding_helps_the_side_that_it_favours(binding, pools):
    demons = f"regin: {{binding: {binding}}}"
    play = contest("roll: will vs will", keys="against: demon", demons=demons)
    assert play.do("Try").rolled("contest") == pools


def test_wounds_count_outside_a_fight_and_there_is_one_try_at_mastering_them():
    def hurt():
        return contest("roll: will vs 3", scene="do: 'hurt(hero, 3)'").do("Master the pain")

    mastered = hurt().load("pain", *wins()).do("for 4 dice").do("Try")
    assert (mastered.rolled("contest")[0], mastered.hero.mastered) == (4, 0)  # for one roll
    failed = hurt().load("pain", *loses()).do("for 4 dice")
    assert (failed.labels, failed.pools("Try")[0]) == (["Try"], 1)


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
def test_a_price_costs_a_die_where_its_tag_is(price, tag):
    assert contest(f"roll: will vs 3, tags: [{tag}]", hero=f"price: {price}").pools("Try")[0] == 3
    assert contest("roll: will vs 3, tags: [stealth]", hero=f"price: {price}").pools("Try")[0] == 4


def test_prices_apply_in_a_fight_by_themselves():
    cast = foe("temperament: brute")
    assert fight(hero="price: arrogant", cast=cast).pools("Face")[0] == 3
    assert fight("flee: away", hero="price: injury").pools("Run")[0] == 3
    assert fight(hero="price: no_respect", demons="regin: {}").pools("Hold")[0] == 4
    assert fight(hero="price: no_respect", demons="yahoo: {}").pools("Set Yahoo")[0] == 3


def test_the_paranoid_pay_everywhere_but_under_attack():
    hero = "price: paranoid"
    assert contest("roll: will vs 3", hero=hero).pools("Try")[0] == 3
    assert contest("roll: will vs 3, tags: [attacked]", hero=hero).pools("Try")[0] == 4
    assert fight(hero=hero).pools("Attack")[0] == 4
    assert Play(hero=hero).slash("ritual", "contact").do("Wahoo").pools("properly")[0] == 1


@pytest.mark.parametrize(("hours", "dice"), [(0, 3), (1, 4), (11, 4), (12, 3)])
def test_substance_abuse_costs_a_die_just_after_a_fix_and_long_after(hours, dice):
    play = contest("roll: will vs 3", hero="price: substance_abuse").do("Try").slash("fix")
    assert play.do(*["Wait an hour"] * hours, "Again").pools("Try")[0] == dice


def test_an_author_can_add_a_price_a_weapon_and_armour():
    top = """prices: {vertigo: {name: vertigo, tags: [height]}},
        weapons: {taser: {name: taser, row: stunning, harm: edged, power: 5}},
        armour: {leathers: {name: leathers, stops: [edged]}}"""
    play = contest("roll: will vs 3, tags: [height]", hero="price: vertigo", top=top)
    assert play.pools("Try")[0] == 3
    for armour, next_action in (("kevlar", 1 + 5), ("leathers", 1)):
        play = fight(top=top, scene="do: arm(taser)", cast=foe(f"stamina: 9, armour: {armour}"))
        assert play.load("action hero", [10]).do("Attack")["thug"].next_action == next_action
