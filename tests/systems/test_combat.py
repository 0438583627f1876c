"""A round: the order, defence, damage and pain."""

import pytest

from runner.engine.prompt import Refusal, Say
from runner.engine.ruling import Ruling
from tests.systems.playing import best, fight, foe, loses, stabbed, wins

pytestmark = pytest.mark.usefixtures("tame_demons")
TWO = f"{foe()}, {foe('weapon: knife', 'buddy')}"
BIG = "stamina: 20"


def test_the_books_balcony_fight_plays_as_printed():
    play = fight(
        "goals: {pool: {label: Jump, roll: stamina vs 2, win: away}}",
        foes="thug, buddy",
        cast=TWO,
        top="hero: bobby",
    )
    play.load("action hero", best(1)).do("Hold the thug", earning=["quip"])
    assert play.rolled("action hero") == [6]
    assert play["thug"].held == 1

    play.load("action hero", [8, 8, 7, 7]).load("action buddy", [10, 10]).load("answer", [8])
    play.do("Attack the thug", earning=["tactic"])
    assert play.rolled("action hero") == [6, 5]
    play.do("Carry on")
    assert play.rolled("answer")[-2:] == [2, 4]  # no bonus for one who does not abort
    assert "four victories" in play.text
    assert (play.hero.next_action, play.hero.lasting, play.hero.pain) == (2, 2, "crippled")

    assert not play.offers("Jump")
    assert play.pools("for 2 dice") == (6, 2)
    play.do("for 2 dice").load("action hero", best(1)).do("Jump")
    assert play.rolled("action hero")[-1] == 2
    assert (play.scene, play.hero.lasting) == ("away", 1)
    assert play.do("Wait a week").hero.lasting == 0


def test_everyones_intention_is_shown_before_the_hero_declares():
    panel = fight(foes="thug, buddy", cast=TWO).panel
    assert "The thug is going for you" in panel
    assert "The buddy is going for you (knife)." in panel


def test_the_highest_die_acts_first():
    play = fight(foes="thug, buddy", cast=TWO)
    play.load("action hero", [4]).load("action thug", [2]).load("action buddy", [3]).do("Attack")
    assert play.text.rindex("thug") > play.text.index("buddy") > play.text.index("thug")


def test_aborting_cancels_the_action_and_defends_with_two_more_dice():
    play = fight().load("action hero", [9, 9]).load("action thug", [10])
    play.do("Attack", earning=["clever"]).do("Drop your action")
    assert play.rolled("answer") == [4 + 2]  # and nothing from the cancelled action
    assert play["thug"].lasting == 0


def test_words_at_the_moment_of_aborting_help_the_defence():
    play = fight().load("action thug", [10]).do("Attack").do("Drop your", earning=["quip"])
    assert play.rolled("answer") == [4 + 2 + 1]


def test_one_who_carries_on_has_base_stamina_and_keeps_the_action():
    play = fight().load("action hero", [9]).load("action thug", [10])
    play.do("Attack", earning=["clever"]).do("Carry on")
    assert play.rolled("answer")[0] == 4
    assert play["thug"].lasting == 2


def test_defence_is_free_after_acting_and_keeps_the_rounds_bonuses():
    play = fight().do("Attack", earning=["quip"])
    assert play.game.prompt.kind == "fight"
    assert play.rolled("answer") == [4, 4 + 1]


def test_a_declared_defence_rolls_the_dice_that_it_showed():
    play = stabbed(1)
    assert play.pools("Defend")[0] == 4 - 1 - 1 + 2
    assert play.do("Defend").rolled("answer")[-1] == 4
    assert play.hero.next_action == 0


def test_an_unaware_foe_rolls_one_die_and_does_not_act_in_the_first_round():
    play = fight("surprised: foes")
    assert play.pools("Attack") == (4, 1)
    play.do("Attack")
    assert (play.rolled("answer"), play.rolled("action thug")) == ([1], [])
    assert play.pools("Attack") == (4, 4)


def test_a_surprised_hero_loses_the_first_round_and_is_told():
    play = fight("surprised: hero")
    assert (play.rolled("answer"), play.rolled("action hero")) == ([1], [])
    assert "before you know it" in play.text
    assert "Round 2" in play.panel


@pytest.mark.parametrize(
    ("weapon", "next_action", "lasting"),
    [
        ("fists", 3, 2),
        ("knife", 3, 3),
        ("pistol", 3, 3),
        ("magnum", 6, 4),
        ("rifle", 6, 4),
        ("auto_rifle", 9, 7),
        ("stun_gas", 3 + 3, 3),
        ("poison", 6, 3 + 2),
    ],
)
def test_each_damage_row_at_three_victories(weapon, next_action, lasting):
    play = fight(scene=f"do: arm({weapon})", cast=foe(BIG))
    play.load("action hero", best(3)).do("Attack")
    assert (play["thug"].next_action, play["thug"].lasting) == (next_action, lasting)
    assert f"-{next_action} next action, -{lasting} lasting" in play.text


@pytest.mark.parametrize(("weapon", "extra"), [("club", 1), ("crowbar", 2)])
def test_a_blunt_weapon_adds_dice_on_the_fists_row(weapon, extra):
    play = fight(scene=f"do: arm({weapon})", cast=foe(BIG))
    assert play.pools("Attack")[0] == 4 + extra
    assert play.load("action hero", best(4)).do("Attack")["thug"].lasting == 2


@pytest.mark.parametrize(
    ("armour", "weapon", "victories", "lasting"),
    [
        ("kevlar", "rifle", 3, 2),
        ("kevlar", "knife", 3, 3),
        ("mail", "knife", 3, 2),
        ("kevlar", "pistol", 1, 1),  # never worse than without
        ("kevlar", "rifle", 4, 5),  # a Total Victory finds the gap
    ],
)
def test_armour_turns_what_it_stops_into_fists(armour, weapon, victories, lasting):
    play = fight(scene=f"do: arm({weapon})", cast=foe(f"{BIG}, armour: {armour}"))
    assert play.load("action hero", best(victories)).do("Attack")["thug"].lasting == lasting


def test_the_heros_own_armour_counts():
    assert stabbed(3, scene="do: wear(mail)").hero.lasting == 2


def test_a_helpless_foe_takes_the_automatic_maximum():
    play = fight("helpless: thug", scene="do: arm(knife)", cast=foe(BIG))
    assert play.pools("Attack") == (4, None)
    assert play.do("Attack")["thug"].lasting == 4
    assert "Total Victory" in play.text


def test_an_author_can_switch_a_damage_row():
    play = fight("rows: {hero: auto_rifle}", cast=foe(BIG))
    assert play.load("action hero", best(2)).do("Attack")["thug"].lasting == 5


def test_a_switched_row_holds_at_point_blank():
    play = fight("rows: {hero: fists}, surprised: foes", scene="do: arm(pistol)", cast=foe(BIG))
    assert play.load("action hero", best(3)).do("Attack")["thug"].lasting == 2


def test_a_pistol_at_point_blank_is_a_big_handgun():
    play = fight("surprised: foes", scene="do: arm(pistol)", cast=foe(BIG))
    play.load("action hero", best(2)).do("Attack")
    assert (play["thug"].next_action, play["thug"].lasting) == (4, 3)


def test_wounds_come_off_every_score_and_the_next_action_penalty_only_once():
    play = fight(cast=foe("weapon: knife, temperament: brute"))
    play.load("action thug", best(1)).do("Attack", "Carry on")
    assert (play.pools("Attack")[0], play.pools("Face")[0]) == (2, 2)
    play.do("Attack")
    assert (play.pools("Attack")[0], play.pools("Face")[0]) == (3, 3)


def test_the_odds_leave_out_a_penalty_that_the_foe_pays_on_their_own_roll():
    play = fight(cast=foe("stamina: 6")).load("action hero", best(2)).do("Attack")
    assert play.pools("Attack") == (4, 6 - 2)
    play.do("Attack")
    assert (play.rolled("action thug")[-1], play.rolled("answer")[-2]) == (6 - 2 - 2, 6 - 2)


def test_in_a_fight_a_pool_below_one_rolls_one_die_and_hands_nothing_over():
    play = stabbed(2).do("Attack", earning=["stupid"])
    assert (play.rolled("action hero")[-1], play.rolled("answer")[-2]) == (1, 8)


@pytest.mark.parametrize(
    ("victories", "can_attack", "can_defend"),
    [(2, True, True), (3, False, True), (5, False, False)],
)
def test_the_bands_of_pain_are_at_stamina_and_twice_stamina(victories, can_attack, can_defend):
    play = stabbed(victories)
    assert (play.offers("Attack"), play.offers("Defend")) == (can_attack, can_defend)
    assert play.offers("Master the pain")


def test_mastering_pain_is_unhindered_will_and_costs_no_action():
    play = stabbed(3, hero="will: 6").do("for 4 dice", earning=["quip"])
    assert play.rolled("pain") == [6 + 1, 4]
    assert "Round 2" in play.panel
    assert play.pools("Attack")[0] == 4


def test_pain_can_be_mastered_once_a_round_and_for_that_round():
    play = stabbed(3).load("pain", *loses()).do("for 4 dice")
    assert play.labels == ["Defend", "Give up"]
    play.do("Defend", "Master the pain", "for 3 dice")
    assert play.pools("Attack")[0] == 3
    assert play.do("Attack").pools("Attack")[0] == 1


def test_a_helpless_hero_who_cannot_master_it_has_lost_but_is_not_dead():
    play = stabbed(8).load("pain", *loses()).do("for 4 dice")
    assert (play.scene, play.state.fates["hero"], play.hero.dead) == ("lost", "down", False)


@pytest.mark.parametrize(("roll", "attacks"), [(wins(), True), (loses(), False)])
def test_another_sorcerer_can_master_pain_too(roll, attacks):
    play = fight(cast=foe("sorcerer: true")).load("pain thug", *roll)
    play.load("action hero", best(3)).do("Attack")
    assert ("going for you" in play.panel) == attacks


def test_a_foe_in_too_much_pain_loses_this_action_and_the_next():
    play = fight().load("action hero", best(3)).load("action thug", [9]).do("Attack")
    assert play.hero.lasting == 0
    assert "in no state to act" in play.panel
    assert "going for you" in play.do("Attack").panel


def test_any_hit_puts_out_a_one_hit_foe():
    play = fight(cast=foe(f"{BIG}, one_hit: true")).load("action hero", best(1)).do("Attack")
    assert (play.scene, play.state.fates["thug"]) == ("won", "down")


def test_a_distant_foe_has_to_be_closed_with_unless_one_has_a_gun():
    play = fight("distant: thug", cast=foe("weapon: rifle"))
    assert not play.offers("Attack")
    assert play.do("Close with").offers("Attack")
    armed = fight("distant: thug", scene="do: arm(pistol)")
    assert armed.offers("Attack")
    assert "closing in" in armed.panel


def test_the_hero_can_turn_to_another_foe_or_name_one():
    play = fight(foes="thug, buddy", cast=TWO).do("Turn to the buddy")
    assert play.offers("Attack the buddy")
    assert "Round 1" in play.panel
    play.send(Say("I kick the thug", Ruling(approach="attack", sure=True)))
    play.load("action hero", best(1)).send(Say())
    assert (play["thug"].lasting, play["buddy"].lasting) == (2, 0)


def test_the_judge_is_taught_the_foes_names_and_not_offered_the_turn():
    approaches = {a.key: a for a in fight(foes="thug, buddy", cast=TWO).game.offer().approaches}
    assert "turn" not in approaches
    assert {"I hit the buddy", "I sweep the thug's legs"} <= set(approaches["attack"].examples)


def test_an_attack_whose_target_has_fallen_goes_to_the_next_foe():
    cast = f"{foe('one_hit: true')}, {foe('', 'buddy')}, {foe('', 'pal')}"
    play = fight("allies: pal", foes="thug, buddy", cast=cast)
    play.load("action pal", best(1)).load("action hero", [9]).do("Attack the thug")
    assert play["buddy"].lasting == 2


def test_an_action_with_nobody_left_in_reach_is_not_lost_in_silence():
    cast = f"{foe('one_hit: true')}, {foe('weapon: rifle', 'buddy')}, {foe('', 'pal')}"
    play = fight("allies: pal, distant: buddy", foes="thug, buddy", cast=cast)
    assert "a moment late" in play.load("action pal", best(1)).do("Attack the thug").text


def test_an_angle_that_cripples_the_hero_does_not_lose_the_declared_action():
    play = fight("angles: {blade: {kind: stupid, about: Grab it., do: 'hurt(hero, 5)'}}")
    play.do("Attack", earning=["stupid:blade"])
    assert (play.rolled("action hero"), play.hero.lasting) == ([2], 5)


def test_a_dead_hero_loses_at_once():
    play = fight(scene="do: kill(hero)")
    assert play.game.progress.ending[0] == "death"


WAHOO = "wahoo: {demon: wahoo, temperament: fanatic}"


def test_a_snap_ritual_is_chosen_first_and_worked_when_its_turn_comes():
    play = fight(foes="wahoo", cast=WAHOO).do("snap ritual", "Never mind")
    assert "Round 1" in play.panel
    play.do("snap ritual", "Banish", "Wahoo")
    assert play.labels == ["Banish Wahoo in a snap"]
    assert play.pools("Banish") == (1, 5 + 5)
    assert play.do("Banish").scene == "won"


def test_a_snap_ritual_pays_for_wounds_and_is_not_offered_where_forbidden():
    play = fight(foes="thug, wahoo", cast=f"{foe('weapon: knife')}, {WAHOO}")
    play.load("action thug", best(1)).do("Attack", "Carry on", "snap ritual", "Banish", "Wahoo")
    assert play.pools("Banish")[0] == 1 - 2
    assert not play.offers("Master the pain")
    forbidden = fight(foes="wahoo", cast=WAHOO, scene="forbid: {rituals: Not here.}")
    assert not forbidden.offers("ritual")


@pytest.mark.parametrize(
    ("steps", "fate"), [(["Contain", "For Wahoo"], "down"), (["Bind", "Wahoo"], "yielded")]
)
def test_a_demon_that_is_contained_or_bound_stops_fighting(steps, fate):
    play = fight(foes="wahoo, thug", cast=f"{foe()}, {WAHOO}")
    play.do("snap ritual", *steps, "in a snap")
    assert play.state.fates["wahoo"] == fate
    assert "Wahoo" not in play.panel


def test_the_demon_that_a_foe_wields_can_be_banished():
    play = fight(cast=f"{foe()}, spike: {{demon: spike, master: thug}}")
    assert "(Spike)" in play.panel
    play.do("snap ritual", "Banish", "Spike", "in a snap")
    assert "(Spike)" not in play.panel


def test_pain_rules_out_a_ritual():
    with pytest.raises(Refusal, match="too much pain"):
        stabbed(3).slash("ritual")


def test_in_a_crowd_only_the_heros_exchanges_show_their_dice():
    cast = ", ".join(foe("", key) for key in ("thug", "buddy", "pal", "chum"))
    play = fight("allies: [pal, chum]", foes="thug, buddy", cast=cast)
    play.load("action pal", best(1)).do("Attack")
    assert "(-2 lasting)" in play.text
    assert play.text.count(" vs ") == 3
