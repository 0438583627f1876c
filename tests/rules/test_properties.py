"""What holds for any dice. The examples are the same on every run."""

from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from rules.dice import RandomDice
from rules.pool import Pool
from rules.sorcerer import abilities, book, combat, creation, damage, need, rituals
from rules.sorcerer.contest import compare, contest
from rules.sorcerer.odds import odds
from tests.rules.cast import bound, decided, loose, thug, weapon

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
rolls = some.lists(some.integers(1, 6), min_size=1, max_size=8)
pools = some.integers(-4, 12)
sides = some.integers(4, 20)
seeds = some.integers(0, 2**32)
demons = some.sampled_from(list(book.demons()))
weapons = some.sampled_from(list(book.arms().weapons))


@seeded
@given(rolls, rolls)
def test_changing_sides_changes_only_the_sign_of_the_margin(ours, theirs):
    tied, margin = compare(ours, theirs)
    assert compare(theirs, ours[::-1]) == (tied, -margin)


@seeded
@given(rolls, rolls, some.integers(1, 6))
def test_one_more_die_never_turns_a_win_into_a_loss(ours, theirs, extra):
    assert compare(ours, theirs)[1] <= 0 or compare([*ours, extra], theirs)[1] > 0


@seeded
@given(pools, pools, sides, seeds, some.booleans())
def test_a_contest_always_has_a_winner_by_a_margin_that_the_odds_allow(a, b, sides, seed, fight):
    roll = contest(Pool.of(a, "a"), Pool.of(b, "b"), RandomDice(sides, seed), in_fight=fight)
    assert 1 <= roll.victories <= len(roll.first_dice if roll.won else roll.second_dice)
    assert roll.margin in odds(a, b, sides, in_fight=fight).victories


@seeded
@given(pools, pools, sides)
def test_the_two_sides_chances_add_to_one_and_a_bonus_die_always_helps(a, b, sides):
    assert odds(a, b, sides).win + odds(b, a, sides).win == pytest.approx(1)
    assert odds(a + 1, b, sides).win > odds(a, b, sides).win


@seeded
@given(weapons, some.integers(1, 12), some.integers(0, 6), some.booleans())
def test_no_armour_makes_any_hit_worse(arm, victories, punished, total):
    bare = damage.damage_to(thug(), weapon(arm), victories)
    worn = [thug(armour=armour) for armour in book.arms().armour.values()]
    for target in [loose("yahoo", punished=punished), *worn]:
        hit = damage.damage_to(target, weapon(arm), victories, total=total)
        assert 0 < hit.next_action <= bare.next_action and 0 < hit.lasting <= bare.lasting


@seeded
@given(seeds)
def test_every_random_sorcerer_is_legal_and_survives_being_saved(seed):
    made = creation.create(creation.random_picks("Sam", Random(seed)), RandomDice(seed=seed))
    hero = made.sorcerer
    assert max(hero.stamina, hero.will) - hero.humanity == (not made.humanity_check.won)
    assert made.demon.serves(hero) and made.demon.binding.strength and not made.demon.hostless
    assert msgspec.json.decode(msgspec.json.encode(made), type=creation.Created) == made


@seeded
@given(demons, some.booleans(), some.text("dddddfps", max_size=60), seeds)
def test_a_demons_scores_stay_in_range_whatever_befalls_it(key, has_master, events, seed):
    demon, dice = bound(key) if has_master else loose(key), RandomDice(seed=seed)
    happenings = {
        "d": lambda: need.pass_day(demon, dice),
        "f": lambda: need.feed(demon),
        "p": lambda: rituals.punish(demon, decided(2)),
        "s": lambda: abilities.spawn(demon, demon.power // 2),
    }
    for event in events:
        happenings[event]()
        assert 0 <= demon.power <= demon.entry.power
        assert 0 <= demon.score("stamina") <= demon.stamina
        assert demon.in_world or not has_master


@seeded
@given(weapons, some.integers(1, 8), some.integers(1, 8), sides, seeds)
def test_trading_blows_puts_someone_out_and_kills_nobody(arm, a, b, sides, seed):
    fighters, dice = [thug(stamina=a), thug(stamina=b)], RandomDice(sides, seed)
    for _ in range(200):
        attacker, target = fighters = fighters[::-1]
        pool = combat.attack_pool(attacker, weapon(arm), target)
        rolled = combat.roll_action(pool, dice)
        attacker.acted()
        combat.strike(pool, rolled, weapon(arm), target, combat.defence_pool(target, "free"), dice)
        if combat.is_out(target):
            break
    assert combat.is_out(target) and not target.dead
