"""The twelve demons' entries, and what each ability does."""

import pytest

from rules.dice import RuleError
from rules.sorcerer import abilities, book, combat, damage
from rules.sorcerer.damage import Damage
from tests.rules.cast import bound, loose, script, sizes, sorcerer, thug, weapon

# Type; Stamina, Will, Lore and Power; abilities.
PRINTED = {
    "regin": ("parasite", (2, 5, 4, 5), "command perception hold"),
    "strase": ("inconspicuous", (5, 6, 5, 6), "armor big daze special_damage vitality"),
    "skavos": ("object", (3, 4, 3, 4), "mark boost perception"),
    "wahoo": ("passing", (4, 5, 4, 5), "shapeshift travel psychic_force cover"),
    "yahoo": ("possessor", (5, 6, 5, 6), "hop special_damage cover armor protection perception"),
    "spike": ("object", (2, 3, 2, 3), "travel cloak"),
    "bzzt": ("object", (2, 3, 2, 3), "special_damage confuse"),
    "bump": ("object", (2, 3, 2, 3), "vitality travel"),
    "woot": ("object", (3, 4, 3, 4), "boost hint taint"),
    "ranth": ("inconspicuous", (4, 5, 4, 5), "travel warp perception shapeshift"),
    "rogg": ("inconspicuous", (3, 4, 3, 4), "spawn shadow link"),
}


@pytest.mark.parametrize("key", PRINTED)
def test_each_demon_has_the_books_scores_and_abilities(key):
    entry = book.demons()[key]
    scores = (entry.stamina, entry.will, entry.lore, entry.power)
    assert (entry.type, scores, " ".join(entry.abilities)) == PRINTED[key]


def test_the_twelfth_is_scatch_a_dark_lady_possessor_at_yahoos_level():
    assert set(book.demons()) - set(PRINTED) == {"scatch"}
    scatch = loose("scatch")
    assert (scatch.entry.type, scatch.entry.branch, scatch.power) == ("possessor", "dark_lady", 6)
    assert scatch.has("hop")


def test_each_use_past_stamina_costs_another_die_until_the_demon_is_worn_out():
    regin, pools = bound("regin"), []
    for _ in range(4):
        pools.append(abilities.ability_pool(regin, "hold").size)
        abilities.tire(regin, "hold")
    assert pools == [5, 5, 4, 3]
    with pytest.raises(RuleError, match="worn out"):
        abilities.tire(regin, "command")
    regin.end_scene()
    assert abilities.ability_pool(regin, "hold").size == 5


def test_standing_abilities_neither_tire_a_demon_nor_suffer_from_fatigue():
    standing = {name for name, rule in book.abilities().items() if rule.standing}
    assert standing == {"armor", "protection", "vitality", "cloak", "cover", "special_damage"}
    spike = bound("spike", uses=9)
    abilities.tire(spike, "cloak")
    assert (spike.uses, abilities.aid(spike, "cloak", sorcerer())) == (9, 3)


@pytest.mark.parametrize(
    ("key", "ability", "dice", "against"),
    [
        ("regin", "hold", 5 - 1, "will"),
        ("strase", "daze", 6 - 1, "will"),
        ("bzzt", "confuse", 3 - 1, "will"),
        ("skavos", "mark", 4 - 1, "humanity"),
        ("woot", "taint", 4 - 1, "humanity"),
        ("wahoo", "psychic_force", 5, "stamina"),
        ("yahoo", "hop", 6, "will"),
        ("ranth", "shapeshift", 9, "will"),
    ],
)
def test_what_each_attacking_ability_rolls_and_against_what(key, ability, dice, against):
    demon = bound(key, wasted=1)  # which tells Power from Will
    assert abilities.ability_pool(demon, ability, sorcerer(will=9)).size == dice
    assert abilities.rule_for(demon, ability).against == against


def test_punishment_weakens_even_an_ability_that_rolls_will():
    assert abilities.ability_pool(bound("wahoo", punished=2), "psychic_force").size == 3


def test_the_masters_wounds_hinder_only_a_conferred_ability():
    hurt = sorcerer(lasting=2)
    assert abilities.ability_pool(bound("regin"), "hold", hurt).size == 5 - 2
    assert abilities.ability_pool(bound("strase"), "daze", hurt).size == 6


def test_only_an_ability_with_range_reaches_a_distant_target():
    assert not abilities.obstacle(bound("regin"), "hold", distant=True)
    assert abilities.obstacle(bound("bzzt"), "confuse", distant=True)


def test_a_demon_cannot_use_an_ability_that_it_lacks_or_from_inside_a_contain():
    assert abilities.obstacle(bound("regin"), "warp")
    assert abilities.obstacle(bound("regin", contained=True), "hold")


def test_wahoo_will_not_travel_while_ordinary_people_watch():
    assert abilities.obstacle(bound("wahoo"), "travel", watched=True)
    assert not abilities.obstacle(bound("wahoo"), "travel")
    assert not abilities.obstacle(bound("bump"), "travel", watched=True)


def test_command_is_the_sorcerers_will_against_three_dice():
    pool = abilities.ability_pool(bound("regin"), "command", sorcerer())
    assert sizes((pool, abilities.SWARM)) == (6, 3)


@pytest.mark.parametrize(
    ("key", "ability", "dice"),
    [("regin", "perception", 5), ("spike", "cloak", 3), ("rogg", "shadow", 4), ("rogg", "link", 4)],
)
def test_an_aiding_ability_adds_power(key, ability, dice):
    assert book.abilities()[ability].aids
    assert abilities.aid(bound(key), ability, sorcerer()) == dice


def test_a_swarm_takes_its_victories_off_the_targets_next_action():
    target = thug()
    abilities.afflict(bound("regin"), "command", target, 2)
    assert (target.next_action, target.lasting) == (2, 0)


def test_cover_is_as_good_as_power():
    assert [d.score("cover") for d in (bound("wahoo"), bound("yahoo", punished=2))] == [5, 4]


def test_a_second_hold_stops_speech_and_will_against_power_breaks_it():
    regin, target = bound("regin"), thug()
    for level in (1, 2, 2):
        abilities.afflict(regin, "hold", target, 1)
        assert target.held == level
    abilities.break_hold(target, script((3, 5, -1)))
    assert target.held
    abilities.break_hold(target, script((3, 5, 1)))
    assert not target.held


def test_someone_paranoid_who_fights_a_hold_counts_as_attacked():
    hero = sorcerer(held=1, held_by=5, price=book.choices().prices["paranoid"])
    assert abilities.break_hold(hero, script((6, 5, 1))).won


def test_daze_takes_its_victories_off_perception_for_the_scene():
    target = thug(will=5)
    abilities.afflict(bound("strase"), "daze", target, 2)
    assert (target.pool("will", ("perception",)).size, target.pool("will").size) == (3, 5)
    target.end_scene()
    assert target.pool("will", ("perception",)).size == 5


def test_confuse_lasts_for_one_action():
    target = thug()
    abilities.afflict(bound("bzzt"), "confuse", target, 3)
    assert target.confused
    target.acted()
    assert not target.confused


def test_a_mark_is_permanent_and_takes_lore_against_power_to_lift():
    target = thug()
    abilities.afflict(bound("skavos"), "mark", target, 1)
    target.end_scene()
    target.end_day()
    assert sizes(abilities.mark_pools(sorcerer(), target)) == (2, 4)


def test_taint_takes_one_point_of_humanity_for_three_days():
    target, seen = thug(), []
    abilities.afflict(bound("woot"), "taint", target, 3)
    for _ in range(4):
        seen.append(target.score("humanity"))
        target.end_day()
    assert seen == [3, 3, 3, 4]


def test_a_host_resists_with_will_less_the_victories_of_the_hop():
    yahoo = bound("yahoo")
    abilities.afflict(yahoo, "hop", thug(will=5), 2)
    assert yahoo.host == "Thug"
    assert abilities.host_resists(yahoo, script((5 - 2, 6, 1))).won


def test_big_adds_power_for_bearing_damage_but_not_for_attack_or_defence():
    strase = bound("strase", big=True)
    assert combat.attack_pool(strase, weapon("fangs"), thug()).size == 5
    assert combat.defence_pool(strase, "free").size == 5
    damage.wound(strase, Damage(0, 2 * (5 + 6)))
    assert not strase.dead
    damage.wound(strase, Damage(0, 1))
    assert strase.dead


def test_a_boost_adds_power_to_the_master_and_leaves_the_demon_one():
    hero, skavos = sorcerer(), bound("skavos")
    abilities.boost(skavos, hero)
    assert (hero.score("lore"), skavos.power) == (2 + 4, 1)
    with pytest.raises(RuleError):
        abilities.boost(skavos, hero)
    abilities.end_boost(skavos, hero)
    assert (hero.score("lore"), skavos.power) == (2, 4)


@pytest.mark.parametrize(("stamina", "boosted"), [(2, 4), (5, 9)])
def test_woots_boost_at_most_doubles_stamina_and_ends_with_the_scene(stamina, boosted):
    hero = sorcerer(stamina=stamina)
    abilities.boost(bound("woot"), hero)
    assert hero.score("stamina") == boosted
    hero.end_scene()
    assert hero.score("stamina") == stamina


def test_hint_is_power_against_will_and_then_humanity_against_the_victories():
    rolls = abilities.hint(bound("woot"), sorcerer(), script((4, 6, 3), (5, 3, 1)))
    assert [roll.won for roll in rolls] == [True, True]


def test_a_hint_that_loses_its_first_roll_has_no_second():
    assert len(abilities.hint(bound("woot"), sorcerer(), script((4, 6, -1)))) == 1


def test_each_spawn_costs_a_point_of_power_until_it_is_resorbed():
    rogg = bound("rogg")
    abilities.spawn(rogg, 3)
    assert rogg.power == 1
    for too_many in (1, -4):
        with pytest.raises(RuleError):
            abilities.spawn(rogg, too_many)
    abilities.spawn(rogg, -2)
    assert rogg.power == 3


def test_a_demon_with_no_power_can_be_asked_for_all_the_spawn_that_it_has_to_give():
    rogg = bound("rogg", wasted=4)
    abilities.spawn(rogg, abilities.aid(rogg, "spawn", sorcerer()))
    assert rogg.spawn == 0


@pytest.mark.parametrize(("key", "power"), [("strase", 6), ("yahoo", 6), ("bzzt", 3)])
def test_the_three_demons_with_special_damage_are_lethal(key, power):
    demon = bound(key)
    arm = combat.weapon_of(demon, weapon(demon.entry.weapon))
    assert damage.damage_to(thug(), arm, 2) == Damage(4, 2 + power)


def test_psychic_force_stuns_and_protection_softens_it():
    force = combat.psychic_force(bound("wahoo"))
    assert damage.damage_to(loose("strase"), force, 3) == Damage(3 + 5, 3)
    assert damage.damage_to(loose("yahoo"), force, 3) == Damage(3, 2, "Protection")


@pytest.mark.parametrize(("punished", "left"), [(0, 8 - 6), (5, 4)])
def test_strases_vitality_heals_its_power_and_never_less_than_half(punished, left):
    strase = bound("strase", lasting=8, punished=punished)
    damage.rest(strase)
    assert strase.lasting == left


def test_bumps_vitality_adds_its_power_to_its_own_wielders_stamina_after_a_fight():
    hero = sorcerer(lasting=5)
    assert damage.severity(hero, [bound("bump")]) == "bruised"
    assert damage.severity(hero, [bound("bump", master="rival")]) == "dying"


def test_warp_shapes_power_squared_in_kilograms_for_power_in_hours():
    assert abilities.warp_limits(bound("ranth")) == (25, 5)
