"""The sorcery chart, and everything that can be done around it."""

import pytest

from runner.engine.prompt import Refusal
from tests.systems.playing import IDLING, THUG, Play, contest, doing, loses, ritual, wins

pytestmark = pytest.mark.usefixtures("tame_demons")
WAHOO = f"{THUG}, wahoo: {{demon: wahoo}}"
CONTACTED = "do: contact(wahoo)"


def summoning(scene="", **parts):
    return ritual("summon", "wahoo", scene=f"{CONTACTED}, {scene}", **parts)


def with_wahoo(**parts):
    return Play(f"present: wahoo, {IDLING}", cast=WAHOO, **parts)


@pytest.mark.parametrize(
    ("perform", "pools"),
    [
        ("contact", (2, 5)),
        ("summon", (6 - 4, 5)),
        ("bind", (6, 5)),
        ("punish", (6, 4)),
        ("banish", (6 + 4, 5 + 5)),
    ],
)
def test_the_sorcery_chart_at_each_pace(perform, pools):
    outside = perform in ("contact", "summon")
    cast = THUG if outside else WAHOO
    play = ritual(perform, "wahoo", scene=CONTACTED, cast=cast, hero="will: 6")
    assert play.pools("properly") == pools
    assert play.pools("every care") == (pools[0] + 1, pools[1])
    assert play.pools("snap") == (1, pools[1])
    assert play.do("properly").scene == "won"


@pytest.mark.parametrize(("pace", "minutes"), [("snap", 0), ("properly", 90), ("every care", 480)])
def test_a_ritual_takes_its_time(pace, minutes):
    assert ritual("contact", "wahoo").do(pace).minutes == minutes


def test_bonus_dice_still_apply_to_a_snap():
    play = ritual("contact", "wahoo", "pace: snap").do("snap", earning=["quip", "clever"])
    assert play.rolled("contact wahoo") == [1 + 1 + 2, 5]


def test_in_a_hurry_or_a_contest_there_is_only_the_snap():
    for play in (Play(f"hurried: true, {IDLING}"), contest("roll: will vs 3")):
        play.slash("ritual", "contact").do("Wahoo")
        assert (play.offers("snap"), play.offers("properly")) == (True, False)
    assert play.do("snap").labels == ["Try"]


def test_a_contact_stays_open_an_hour_a_victory_and_can_be_prolonged():
    play = ritual("contact", "wahoo").load("contact wahoo", *wins(2)).do("properly")
    play.slash("ritual", "contact").do("Wahoo", "snap")
    assert "3 hours" in play.text
    assert "closed" not in play.do("Wait an hour", "Wait an hour").text
    assert "closed" in play.do("Wait an hour").text
    assert play.slash("ritual", "summon").offers("Wahoo")


def test_a_contacted_demon_can_be_talked_to_and_dismissed_but_not_bound():
    play = ritual("contact", "wahoo").do("snap")
    with pytest.raises(Refusal, match="no demon here without a master"):
        play.slash("ritual", "bind")
    assert "devotion" in play.slash("demon").do("wants").text
    assert play.slash("demon").do("End the Contact")["wahoo"].contact_minutes == 0


@pytest.mark.parametrize(
    ("trip", "will", "weeks_later"), [(wins(), 4, 4), (loses(2), 3, 4), (loses(3), 3, 3)]
)
def test_each_hit_adds_a_die_and_risks_will(trip, will, weeks_later):
    play = ritual("contact", "wahoo").load("drugs", *trip).do("hit", "hit", "hit", "properly")
    assert (play.rolled("contact wahoo"), play.rolled("drugs")) == ([2 + 3, 5], [4, 3])
    assert play.do("Wait a week", "Wait a week").hero.score("will") == will
    assert play.do("Wait a week").hero.score("will") == weeks_later


def test_the_drug_is_paid_for_after_a_failure_or_a_change_of_mind():
    failed = ritual("contact", "wahoo").load("contact wahoo", *loses()).do("hit", "properly")
    declined = ritual("contact", "wahoo", "declined: away").do("hit", "Think better")
    assert failed.rolled("drugs") == declined.rolled("drugs") == [4, 1]


def test_a_further_contact_costs_lore_and_stamina_until_the_next_day():
    play = ritual("contact", "wahoo").load("contact wahoo", *loses()).do("properly")
    assert play.pools("properly") == (1, 5)
    play.do("properly")
    assert (play.hero.score("lore"), play.hero.score("stamina")) == (1, 3)
    assert play.do("Wait a day").hero.score("lore") == 2


def test_at_lore_zero_the_sorcerer_is_catatonic_unless_drugs_keep_it_up():
    def twice_failed():
        return ritual("contact", "wahoo").load("contact wahoo", *loses() * 2).do("snap", "snap")

    play = twice_failed().do("collapse")
    assert (play.scene, play.minutes, play.hero.score("lore")) == ("lost", 240, 2)
    assert twice_failed().do("hit", "properly").scene == "won"


def test_at_stamina_zero_the_summoner_faints_unless_stimulants_keep_it_up():
    def twice_failed():
        play = summoning(hero="stamina: 2").load("summon wahoo", *loses() * 2)
        return play.do("snap", "snap")

    play = twice_failed()
    assert play.hero.score("lore") == 2
    assert "The floor arrives" in play.do("collapse").text
    assert twice_failed().do("stimulants", "snap").scene == "won"


def test_giving_up_after_a_failure_is_a_loss():
    play = summoning().load("summon wahoo", *loses())
    assert not play.offers("Think better")
    assert play.do("properly", "Give it up").scene == "lost"
    assert play.rolled("humanity") == []


def test_a_summons_needs_a_contact_and_the_player_is_told():
    play = ritual("summon", "wahoo")
    assert (play.scene, "Nobody has Contacted Wahoo" in play.text) == ("lost", True)


@pytest.mark.parametrize(("will", "humanity", "rolled"), [(4, 4, [1, 6]), (3, 5, [1, 8])])
def test_a_pool_below_one_hands_its_shortfall_over(will, humanity, rolled):
    play = summoning(hero=f"will: {will}, humanity: {humanity}").do("properly")
    assert play.rolled("summon wahoo") == rolled


@pytest.mark.parametrize("perform", ["summon", "bind"])
@pytest.mark.parametrize(("check", "left"), [(wins(3), 4), (loses(3), 3)])
def test_summoning_and_binding_each_check_humanity_against_power(perform, check, left):
    play = summoning() if perform == "summon" else ritual("bind", "wahoo", cast=WAHOO)
    play.load("humanity", *check).do("properly")
    assert (play.rolled("humanity"), play.hero.humanity) == ([4, 5], left)


@pytest.mark.parametrize(
    ("victim", "adds", "check"),
    [("the clerk", 3, 6 - 3), ("the goat", 1, 6 - 1), ("stray", 2, 6 - 1)],
)
def test_a_sacrifice_adds_its_stamina_once_and_costs_a_further_check(victim, adds, check):
    cast = (
        "clerk: {name: the clerk, stamina: 3, victim: person},"
        "goat: {name: the goat, stamina: 1, victim: animal}"
    )
    play = summoning("present: [clerk, goat]", cast=cast, hero="will: 8, humanity: 6")
    play.load("summon wahoo", *loses()).do(victim, "properly", "properly")
    assert play.rolled("summon wahoo") == [2 + adds, 5, 2, 5]
    assert play.rolled("humanity") == [check, 5, 6, 5]
    assert [c.name for c in play.state.people.values() if c.dead] == [victim] * (victim != "stray")


def test_a_sacrifice_can_be_spared():
    assert summoning().do("stray", "Spare").pools("properly") == (0, 5)


def test_a_summoned_demon_is_not_bound_and_allows_only_a_snap_before_it_leaves():
    play = doing("contact(wahoo)").slash("ritual", "summon").do("Wahoo", "properly")
    assert (play["wahoo"].in_world, play["wahoo"].binding) == (True, None)
    assert not play.slash("ritual", "bind").do("Wahoo").offers("properly")
    with pytest.raises(Refusal):
        play.do("Think better", "Move on").slash("ritual", "bind")


def test_a_summons_that_runs_past_midnight_does_not_age_the_demon():
    play = summoning(top="clock: Monday 11:00 pm").do("every care")
    assert play["wahoo"].power == 5


@pytest.mark.parametrize(("roll", "strength"), [(wins(2), 2), (loses(3), -3)])
def test_a_binding_always_works_and_its_victories_are_its_strength(roll, strength):
    play = ritual("bind", "wahoo", cast=WAHOO).load("bind", *roll).do("properly")
    assert (play.scene, play["wahoo"].binding.strength) == ("won", strength)


def test_a_binding_takes_any_of_three_scores_and_terms_that_must_be_asked_about():
    play = ritual("bind", "wahoo", cast=WAHOO, hero="stamina: 5")
    assert not play.offers("Promise")
    assert play.do("by Lore").pools("properly")[0] == 2
    play.do("by Stamina", "Ask what", "for its Need", "for its Desire", "properly")
    assert play.rolled("bind") == [5 + 1 + 1, 5]


def test_a_bound_demon_cannot_be_bound_again_until_it_is_freed():
    cast = f"{THUG}, wahoo: {{demon: wahoo, master: thug}}"
    assert "only one master" in ritual("bind", "wahoo", cast=cast).text
    play = ritual("bind", "wahoo", cast=cast, scene="do: free(wahoo)", demons="regin: {}")
    assert len(play.do("properly").state.bound) == 2


@pytest.mark.parametrize(("will", "most"), [(3, 3), (6, 4)])
def test_a_master_punishes_without_a_roll_up_to_will_and_down_to_one(will, most):
    play = ritual("punish", "regin", demons="regin: {}", hero=f"will: {will}")
    assert len(play.labels) == most
    assert play.do(f"Strip {most}")["regin"].power == 5 - most
    assert (play.scene, dict(play.cup.counts)) == ("won", {})


def test_punishment_strips_the_victories_and_stamina_rolls_win_them_back():
    cast = f"{THUG}, wahoo: {{demon: wahoo, master: thug}}"
    play = ritual("punish", "wahoo", cast=cast, hero="will: 6")
    assert play.load("punish wahoo", *wins(3)).do("properly")["wahoo"].power == 2
    assert play.load("punished wahoo", *wins(2)).do("Wait a day")["wahoo"].power == 4
    assert play.rolled("punished wahoo") == [4, 3]


@pytest.mark.parametrize("binding", [2, -2])
@pytest.mark.parametrize(("perform", "base"), [("punish", 4), ("banish", 8)])
def test_a_binding_is_a_penalty_whomever_it_favours(perform, base, binding):
    cast = f"{THUG}, wahoo: {{demon: wahoo, master: thug, binding: {binding}}}"
    play = ritual(perform, "wahoo", cast=cast).do("properly")
    assert play.rolled(f"{perform} wahoo")[0] == base - 2


def test_a_banished_demon_must_be_contacted_and_summoned_afresh():
    play = ritual("banish", "regin", demons="regin: {}").do("properly")
    assert "no longer Bound to you" in play.text
    with pytest.raises(Refusal, match="Contacted first"):
        play.slash("ritual", "summon")
    for name in ("contact", "summon", "bind"):
        play.slash("ritual", name).do("Regin", "snap")
    assert [(demon.name, demon.host) for demon in play.state.bound] == [("Regin", "Ida")]


def test_trying_a_banishment_again_costs_a_die():
    play = ritual("banish", "wahoo", cast=WAHOO).load("banish wahoo", *loses()).do("properly")
    assert play.scene == "lost"
    assert play.do("Again").pools("properly")[0] == 8 - 1


def prepare(play, whom, successes=0):
    play.load("contain", *wins() * successes, *loses())
    return play.slash("ritual", "contain").do(whom, "properly")


def test_a_contain_gains_a_die_a_success_and_is_rolled_only_when_tested():
    play = prepare(doing("contact(wahoo)"), "For Wahoo", successes=2)
    assert (play.rolled("contain"), play.rolled("challenge wahoo")) == ([2, 4] * 3, [])
    play.slash("ritual", "summon").do("Wahoo", "properly")
    assert (play.rolled("challenge wahoo"), play["wahoo"].contained) == ([2 + 2, 5], True)
    assert play.slash("ritual", "bind").do("Wahoo").offers("every care")


@pytest.mark.parametrize(
    ("whom", "caught"), [("at all", True), ("passing", True), ("object", False)]
)
def test_a_contain_is_general_or_for_one_type(whom, caught):
    play = prepare(doing("contact(wahoo)"), whom).slash("ritual", "summon").do("Wahoo", "snap")
    assert play["wahoo"].contained == caught


def test_a_general_contain_catches_a_stranger_who_is_here_but_not_ones_own():
    play = prepare(with_wahoo(demons="regin: {}"), "at all")
    assert (play["wahoo"].contained, play["regin"].contained) == (True, False)


def test_a_contain_drawn_earlier_can_be_sprung():
    play = Play(cast=WAHOO, scenes=f"elsewhere: {{present: wahoo, {IDLING}}}")
    prepare(play, "at all").do("Move on").slash("ritual").do("Spring")
    assert play["wahoo"].contained


def test_a_snap_contain_has_no_preparation():
    play = ritual("contain", "wahoo", cast=WAHOO).load("challenge wahoo", *loses()).do("snap")
    assert (play.rolled("contain"), play.rolled("challenge wahoo")) == ([], [1, 5])
    assert (play.scene, play.state.contains) == ("lost", [])


def test_a_contain_is_tested_daily_and_the_player_hears_when_it_breaks():
    play = prepare(with_wahoo(), "For Wahoo").do("Move on")
    assert "holds" in play.do("Wait a day").text
    assert "Wahoo is loose" in play.load("challenge wahoo", *loses()).do("Wait a day").text
    assert play.slash("ritual", "banish").offers("Wahoo")


def test_a_contained_demon_can_still_be_banished():
    play = prepare(with_wahoo(), "For Wahoo").slash("ritual", "banish").do("Wahoo", "properly")
    assert (play["wahoo"].outside, play.state.contains) == (True, [])


def test_the_ritual_menu_says_why_the_others_are_closed():
    play = Play(f"forbid: {{contact: The walls are lead.}}, {IDLING}").slash("ritual")
    assert play.labels == ["Prepare a Contain", "Never mind"]
    assert "No Contact: The walls are lead." in play.panel
    assert "No Banish: there is no demon here." in play.panel


def test_an_author_can_react_to_a_ritual_that_the_player_began():
    play = with_wahoo(scenes="gone: {when: wahoo.banished, text: She is gone., return: true}")
    assert "She is gone." in play.slash("ritual", "banish").do("Wahoo", "snap").text


def test_an_authors_ritual_can_be_declined_and_has_angles():
    assert ritual("contact", "wahoo", "declined: away").do("Think better").scene == "away"
    play = ritual(
        "contact", "wahoo", "angles: {salt: {kind: clever, about: Salt., text: It hisses.}}"
    )
    assert "It hisses." in play.do("properly", earning=["clever:salt"]).text


def test_pain_can_be_mastered_before_a_ritual():
    play = ritual("contact", "wahoo", scene="do: 'hurt(hero, 2)'")
    assert play.pools("properly")[0] == 0
    assert play.do("Master the pain", "your full Lore").pools("properly")[0] == 2
    assert play.load("contact wahoo", *loses()).do("properly").offers("Master the pain")
