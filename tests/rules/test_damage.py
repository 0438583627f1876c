import pytest

from rules.dice import RuleError
from rules.sorcerer import book, damage, rituals
from rules.sorcerer.damage import Damage
from tests.rules.cast import bound, loose, script, sorcerer, thug, weapon

KEVLAR = book.arms().armour["kevlar"]


def hit(target, arm, victories, **how):
    found = damage.damage_to(target, weapon(arm), victories, **how)
    return found.next_action, found.lasting


@pytest.mark.parametrize("x", [1, 3, 4])
def test_the_eight_rows_of_the_damage_table(x):
    power = 5
    assert {row: damage.damage(row, x, power) for row in book.arms().rows} == {
        "fists": Damage(x, 2),
        "edged": Damage(x, x),
        "handgun": Damage(x, x),
        "big_handgun": Damage(2 * x, x + 1),
        "rifle": Damage(2 * x, x + 1),
        "auto_rifle": Damage(3 * x, 2 * x + 1),
        "stunning": Damage(x + power, x),
        "lethal": Damage(2 * x, x + power),
    }


def test_a_blunt_weapon_uses_the_fists_row():
    assert hit(thug(), "crowbar", 4) == (4, 2)


def test_a_pistol_at_point_blank_uses_a_heavier_row():
    assert (hit(thug(), "pistol", 3), hit(thug(), "pistol", 3, point_blank=True)) == (
        (3, 3),
        (6, 4),
    )


def test_kevlar_turns_bullets_into_fists_but_not_blades():
    vest = thug(armour=KEVLAR)
    assert (hit(vest, "rifle", 4), hit(vest, "knife", 4)) == ((4, 2), (4, 4))


def test_armour_never_makes_a_hit_worse():
    assert hit(thug(armour=KEVLAR), "pistol", 1) == hit(loose("yahoo"), "knife", 1) == (1, 1)


def test_a_total_victory_goes_round_worn_armour_but_not_the_ability():
    assert hit(thug(armour=KEVLAR), "rifle", 4, total=True) == (8, 5)
    assert hit(loose("strase"), "rifle", 4, total=True) == (4, 2)


def test_armor_covers_victories_only_up_to_power():
    assert hit(loose("strase", punished=2), "sword", 6) == (6, 2 + 2)


def test_weak_armor_does_not_cancel_a_vest():
    assert hit(loose("yahoo", punished=5, armour=KEVLAR), "rifle", 4) == (4, 2)


def test_fire_takes_protection_and_not_armor():
    assert (hit(loose("yahoo"), "fire", 3), hit(loose("strase"), "fire", 3)) == ((3, 2), (6, 4))


def test_a_demons_own_armor_does_not_cover_its_master():
    assert hit(sorcerer(), "sword", 4, demons=[bound("strase")]) == (4, 4)


@pytest.mark.parametrize("score", ["stamina", "will", "lore", "cover"])
def test_wounds_come_off_every_score_and_acting_clears_only_the_next_action(score):
    hero = sorcerer(**{score: 8})
    damage.wound(hero, Damage(2, 1))
    damage.wound(hero, Damage(1, 1))
    assert hero.pool(score).size == 8 - 5
    hero.acted()
    assert hero.pool(score).size == 8 - 2


@pytest.mark.parametrize(
    ("penalties", "pain", "stopped"),
    [(4, "shaken", False), (5, "crippled", True), (8, "crippled", True), (9, "helpless", True)],
)
def test_pain_is_banded_at_stamina_and_twice_stamina(penalties, pain, stopped):
    hurt = thug(next_action=penalties - 1, lasting=1)
    assert (hurt.pain, hurt.stopped_by_pain) == (pain, stopped)


def test_mastering_pain_wins_back_only_the_dice_asked_for_and_for_one_action():
    hero = sorcerer(lasting=5)
    damage.master_pain(hero.bare("will"), hero, 3, script((6, 3, 1)))
    assert (hero.pool("will").size, hero.pool("stamina").size) == (3, 2)
    hero.acted()
    assert hero.pool("will").size == 1 and hero.stopped_by_pain


@pytest.mark.parametrize("wanted", [1, 6])
def test_mastering_pain_can_win_back_from_one_die_to_the_full_score(wanted):
    hero = sorcerer(lasting=9)
    damage.master_pain(hero.bare("will"), hero, wanted, script((6, wanted, 1)))
    assert hero.pool("will").size == wanted


def test_failing_to_master_pain_changes_nothing():
    hero = sorcerer(lasting=3)
    damage.master_pain(hero.bare("will"), hero, 2, script((6, 2, -1)))
    assert hero.stopped_by_pain


def test_only_a_sorcerer_can_master_pain():
    hurt = thug(lasting=5)
    with pytest.raises(RuleError, match="Only a sorcerer"):
        damage.master_pain(hurt.bare("will"), hurt, 2, script((3, 2, 1)))


@pytest.mark.parametrize("wanted", [0, 7])
def test_mastering_pain_asks_for_no_more_than_a_full_score(wanted):
    hero = sorcerer(lasting=3)
    with pytest.raises(RuleError, match="1 to 6"):
        damage.master_pain(hero.bare("will"), hero, wanted, script())


@pytest.mark.parametrize(("lasting", "left"), [(1, 1), (4, 2), (5, 3)])
def test_rest_halves_lasting_penalties_rounding_up_what_remains(lasting, left):
    hurt = thug(lasting=lasting)
    damage.rest(hurt)
    assert hurt.lasting == left


def test_old_wounds_are_not_halved_twice():
    hurt = thug(lasting=4 + 2)
    damage.rest(hurt, before=4)
    assert hurt.lasting == 4 + 1


@pytest.mark.parametrize(
    ("lasting", "band"),
    [(0, "unhurt"), (4, "bruised"), (5, "injured"), (8, "injured"), (9, "dying")],
)
def test_severity_is_banded_at_stamina_and_twice_stamina(lasting, band):
    assert damage.severity(thug(lasting=lasting)) == band


def test_one_lasting_penalty_heals_each_week():
    hurt = thug(lasting=2)
    assert [day for day in range(1, 30) if damage.heal_for_a_day(hurt)] == [7, 14]
    assert hurt.lasting == 0


def test_the_dice_never_kill_a_person():
    hero = sorcerer()
    damage.wound(hero, Damage(30, 30))
    assert not hero.dead


def test_an_unbound_demon_past_twice_its_stamina_in_lasting_damage_is_banished():
    demon = loose("wahoo")
    damage.wound(demon, Damage(20, 8))
    assert demon.in_world
    damage.wound(demon, Damage(0, 1))
    assert demon.outside and not rituals.obstacle("contact", sorcerer(), demon)


def test_a_bound_demon_that_is_killed_stays_dead_whatever_is_done_to_it():
    demon = bound("wahoo")
    damage.wound(demon, Damage(0, 9))
    damage.wound(demon, Damage(0, 1))
    demon.send_outside()
    assert demon.dead and not demon.serves(sorcerer())
    assert "gone for good" in rituals.obstacle("contact", sorcerer(), demon)
