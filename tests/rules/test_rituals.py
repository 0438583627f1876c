import pytest

from rules.dice import RuleError, ScriptedDice
from rules.pool import Pool
from rules.sorcerer import rituals
from rules.sorcerer.rituals import RITUALS, Contain
from tests.rules.cast import bound, decided, loose, outside, script, sizes, sorcerer, thug


def subject(ritual):
    """Wahoo (Stamina 4, Will 5, Power 5) in the state that the ritual needs."""
    return loose("wahoo", outside=ritual in ("contact", "summon"))


@pytest.mark.parametrize(
    ("ritual", "dice"),
    [
        ("contact", (2, 5)),
        ("summon", (6 - 4, 5)),
        ("bind", (6, 5)),
        ("punish", (6, 4)),
        ("banish", (6 + 4, 5 + 5)),
        ("contain", (2, 5)),
    ],
)
def test_the_sorcery_chart(ritual, dice):
    assert sizes(rituals.pools(ritual, sorcerer(humanity=4), subject(ritual))) == dice


@pytest.mark.parametrize(
    ("ritual", "dice"),
    [("contact", 2), ("summon", 2), ("bind", 5), ("banish", 2 + 5), ("contain", 2)],
)
def test_only_a_binding_is_resisted_by_will_in_place_of_power(ritual, dice):
    demon = subject(ritual)
    demon.punished = 3  # every demon in the book has Will equal to Power
    assert rituals.pools(ritual, sorcerer(), demon)[1].size == dice


@pytest.mark.parametrize("ritual", RITUALS)
def test_a_snap_ritual_has_a_whole_base_pool_of_one(ritual):
    assert rituals.pools(ritual, sorcerer(), subject(ritual), "snap")[0].size == 1


def test_a_careful_ritual_gains_a_die():
    assert rituals.pools("contact", sorcerer(), outside("wahoo"), "careful")[0].size == 3


def test_each_pace_takes_a_time_within_the_books_range():
    assert 30 <= rituals.MINUTES["proper"] <= 3 * 60
    assert 6 * 60 <= rituals.MINUTES["careful"] <= 24 * 60


def test_wounds_come_off_a_ritual_once_however_many_scores_it_adds():
    assert rituals.pools("banish", sorcerer(lasting=2), loose("wahoo"))[0].size == 6 + 5 - 2


@pytest.mark.parametrize("ritual", RITUALS)
def test_demons_and_ordinary_people_can_work_no_ritual(ritual):
    for caster in (loose("yahoo"), thug()):
        with pytest.raises(RuleError, match="no sorcerer"):
            rituals.pools(ritual, caster, subject(ritual))


def test_a_contact_stays_open_an_hour_per_victory_and_another_roll_prolongs_it():
    demon = outside("wahoo")
    rituals.contact(demon, decided(2))
    assert demon.contact_minutes == 120
    rituals.contact(demon, decided(1))
    assert demon.contact_minutes == 180


def test_only_a_contacted_demon_can_be_summoned():
    demon = outside("wahoo")
    rituals.contact(demon, decided(-1))
    assert rituals.obstacle("summon", sorcerer(), demon)
    rituals.contact(demon, decided(1))
    assert not rituals.obstacle("summon", sorcerer(), demon)


@pytest.mark.parametrize("ritual", ["bind", "punish", "banish"])
def test_a_contact_alone_lets_nobody_touch_or_bind_the_demon(ritual):
    assert rituals.obstacle(ritual, sorcerer(), loose("wahoo", outside=True))


@pytest.mark.parametrize(
    ("margin", "will_by_day"), [(1, (6, 6, 6)), (-2, (5, 5, 6)), (-3, (5, 5, 5))]
)
def test_hallucinogens_cost_will_for_three_weeks_or_by_three_victories_for_good(
    margin, will_by_day
):
    hero, seen = sorcerer(lasting=1), []
    rituals.come_down(hero, 4, script((6, 4, margin)))
    hero.end_scene()
    for _ in range(22):
        seen.append(hero.score("will"))
        hero.end_day()
    assert (seen[0], seen[20], seen[21]) == will_by_day


@pytest.mark.parametrize(("ritual", "left"), [("contact", (3, 1)), ("summon", (3, 3))])
def test_each_further_try_costs_stamina_and_for_a_contact_lore_until_the_next_day(ritual, left):
    hero = sorcerer(stamina=5, lore=3)
    rituals.try_again(ritual, hero)
    rituals.try_again(ritual, hero)
    assert (hero.score("stamina"), hero.score("lore")) == left
    hero.end_day()
    assert (hero.score("stamina"), hero.score("lore")) == (5, 3)


def test_lore_zero_is_catatonia_unless_hallucinogens_prop_it_up():
    hero = sorcerer(stamina=5, lore=1)
    rituals.try_again("contact", hero)
    assert (rituals.collapse(hero), rituals.collapse(hero, hits=1)) == ("catatonic", None)


@pytest.mark.parametrize(("stimulants", "outcome"), [(False, "fainted"), (True, None)])
def test_stamina_zero_is_a_faint_unless_stimulants_prop_it_up(stimulants, outcome):
    hero = sorcerer(stamina=1)
    rituals.try_again("summon", hero, stimulants=stimulants)
    assert rituals.collapse(hero) == outcome


def test_a_summoned_demon_is_unbound_and_costs_a_check_against_its_power():
    hero, demon = sorcerer(), loose("skavos", outside=True)
    rituals.summon(hero, demon, decided(1), script((5, 4, -1)))
    assert (demon.in_world, demon.binding, hero.humanity) == (True, None, 4)


def test_a_failed_summons_costs_no_check():
    demon = subject("summon")
    assert rituals.summon(sorcerer(), demon, decided(-1), ScriptedDice()) is None
    assert demon.outside


@pytest.mark.parametrize(("victims_humanity", "dice"), [(0, 5 - 1), (3, 5 - 3)])
def test_a_sacrifice_is_a_check_at_minus_one_or_minus_a_persons_humanity(victims_humanity, dice):
    hero, victim = sorcerer(), thug(humanity=victims_humanity)
    rituals.sacrifice(hero, victim, outside("strase"), script((dice, 6, -1)))
    assert victim.dead and hero.humanity == 4


@pytest.mark.parametrize("margin", [3, -3])
def test_a_binding_always_binds_with_the_winners_victories_and_costs_a_check(margin):
    hero, demon = sorcerer(), loose("skavos")
    rituals.bind(hero, demon, decided(margin), script((5, 4, -1)))
    assert (demon.serves(hero), demon.binding.strength, hero.humanity) == (True, margin, 4)


def test_a_demon_has_one_master_at_a_time():
    with pytest.raises(RuleError, match="one master"):
        rituals.pools("bind", sorcerer(), bound("wahoo", master="rival"))


@pytest.mark.parametrize("strength", [3, -3])
@pytest.mark.parametrize(("ritual", "dice"), [("banish", 11 - 3), ("punish", 6 - 3)])
def test_a_binding_secretly_hinders_banish_and_punish_whomever_it_favours(ritual, dice, strength):
    ours, _ = rituals.pools(ritual, sorcerer(), bound("wahoo", strength, master="rival"))
    assert (ours.size, ours.secret) == (dice, True)


@pytest.mark.parametrize(("margin", "power"), [(2, 3), (-2, 5), (7, 0)])
def test_punishing_strips_a_point_of_power_per_victory(margin, power):
    demon = loose("wahoo")
    rituals.punish(demon, decided(margin))
    assert demon.power == power


@pytest.mark.parametrize(("will", "most"), [(1, 1), (3, 3), (6, 4)])
def test_a_master_punishes_without_a_roll_up_to_will_and_down_to_power_one(will, most):
    hero, demon = sorcerer(will=will), bound("wahoo")
    with pytest.raises(RuleError):
        rituals.punish_own(hero, demon, most + 1)
    rituals.punish_own(hero, demon, most)
    assert demon.power == 5 - most


def test_nobody_else_punishes_without_a_roll():
    with pytest.raises(RuleError):
        rituals.punish_own(sorcerer(), bound("wahoo", master="rival"), 1)


@pytest.mark.parametrize(("margin", "power"), [(2, 4), (4, 5), (-1, 2)])
def test_power_comes_back_by_stamina_against_the_punishment(margin, power):
    demon = loose("wahoo", punished=3)
    rituals.recover_from_punishment(demon, script((4, 3, margin)))
    assert demon.power == power


def test_a_banished_demon_must_be_contacted_and_summoned_again():
    demon = bound("wahoo", contained=True, punished=2)
    rituals.banish(demon, decided(-1))
    assert demon.in_world
    rituals.banish(demon, decided(1))
    assert (demon.outside, demon.contacted, demon.binding, demon.power) == (True, False, None, 5)


def test_a_banished_demon_keeps_its_own_name_and_need():
    demon = loose("wahoo", name="Miss Grey", pronoun="they", need="opera")
    rituals.banish(demon, decided(1))
    assert (demon.name, demon.pronoun, demon.need) == ("Miss Grey", "they", "opera")


def test_a_contain_gains_a_die_for_each_success_against_own_stamina_before_the_first_failure():
    hero = sorcerer(stamina=4)
    rolls = rituals.concentrate(hero, script((2, 4, 2), (2, 4, 1), (2, 4, -1), (2, 4, 1)))
    assert rituals.draw_contain(hero.pool("lore"), rolls).pool.size == 2 + 2


@pytest.mark.parametrize("margin", [1, -1])
def test_a_contain_is_rolled_against_power_when_a_demon_tests_it(margin):
    demon = loose("wahoo")
    rituals.challenge(Contain(Pool.of(3, "Lore")), demon, script((3, 5, margin)))
    assert demon.contained == (margin > 0)


@pytest.mark.parametrize(("strength", "dice"), [(2, (3 + 2, 5)), (-2, (3, 5 + 2))])
def test_the_binding_counts_when_a_demon_tests_its_own_masters_contain(strength, dice):
    circle = Contain(Pool.of(3, "Lore"))
    assert rituals.challenge(
        circle, bound("wahoo", strength), script((*dice, 1)), sorcerer()
    ).secret


@pytest.mark.parametrize(
    ("meant_for", "held"),
    [
        (None, ["wahoo", "yahoo", "scatch"]),
        ("possessor", ["yahoo", "scatch"]),
        ("yahoo", ["yahoo"]),
    ],
)
def test_a_contain_is_general_or_for_one_type_or_for_one_demon(meant_for, held):
    circle = Contain(Pool.of(3, "Lore"), meant_for)
    assert [key for key in ("wahoo", "yahoo", "scatch") if circle.fits(loose(key))] == held


def test_a_specific_contain_is_no_test_for_another_demon():
    with pytest.raises(RuleError, match="not drawn"):
        rituals.challenge(Contain(Pool.of(3, "Lore"), "yahoo"), loose("wahoo"), script((3, 5, 1)))
