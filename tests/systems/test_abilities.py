"""Each of the 24 abilities, with its real effect."""

import pytest

from tests.systems.playing import IDLING, Play, best, contest, doing, fight, foe, loses, wins

pytestmark = pytest.mark.usefixtures("tame_demons")
BIG = foe("stamina: 20")


def tagged(tag, demon, roll="will vs 3", **parts):
    return contest(f"roll: {roll}, tags: [{tag}]", demons=f"{demon}: {{}}", **parts)


def beside_the_thug(demon, **parts):
    return Play(f"present: thug, {IDLING}", demons=f"{demon}: {{}}", **parts)


def shot(demon, weapon, victories):
    """The hero hits a demon once, with no breather after."""
    cast = f"it: {{demon: {demon}, temperament: fanatic, host: someone}}"
    play = fight(
        "rest: false", foes="it", cast=cast, hero="stamina: 12", scene=f"do: arm({weapon})"
    )
    return play.load("action hero", best(victories)).do("Attack")


def test_armor_turns_weapons_into_fists_up_to_power():
    assert shot("strase", "rifle", 3)["it"].lasting == 2
    assert shot("strase", "knife", 7)["it"].lasting == 2 + 1
    assert shot("strase", "poison", 1)["it"].lasting == 1 + 2


def test_protection_does_the_same_for_what_is_not_a_blow():
    play = shot("yahoo", "poison", 2)
    assert (play["it"].lasting, "Protection" in play.text) == (2, True)


def test_big_adds_power_against_wounds_but_not_to_dice():
    play = fight(
        demons="strase: {}",
        cast=foe("temperament: killer, weapon: poison, stamina: 9"),
        scene="do: 'hurt(strase, 1)'",
    )
    play.load("action strase", best(1)).load("action thug", [9] * 4).do("Defend")
    assert (play["strase"].lasting, play.state.fates["strase"]) == (1 + 4 + 2, "standing")
    assert play["strase"].score("stamina") == 5


@pytest.mark.parametrize(
    ("demon", "score", "hero", "boosted"),
    [
        ("skavos", "lore", "", 2 + 4),
        ("woot", "stamina", "stamina: 5", 5 + 4),
        ("woot", "stamina", "stamina: 2", 4),
    ],
)
def test_boost_adds_power_for_the_scene_and_leaves_the_demon_one(demon, score, hero, boosted):
    play = beside_the_thug(demon, hero=hero).call_on("Boost")
    assert (play.hero.score(score), play[demon].power) == (boosted, 1)
    play.do("Move on")
    assert (play.hero.score(score), play[demon].power) == (play.hero.base(score), 4)


def test_a_boost_is_offered_where_its_score_is_rolled_and_can_be_ended():
    assert tagged("status", "skavos", "lore vs 3").pools("Boost") == (6, 3)
    assert not tagged("status", "skavos").offers("Boost")
    assert fight(demons="woot: {}").do("Boost").pools("Attack")[0] == 8
    assert beside_the_thug("woot").call_on("Boost").call_on("End the Boost")["woot"].power == 4


def test_cloak_adds_power_to_hiding_it_and_against_finding_it():
    assert tagged("smuggling", "spike").pools("Cloak") == (4 + 3, 3)
    play = contest(
        "roll: will vs will, tags: [perception]", keys="against: it", cast="it: {demon: spike}"
    )
    assert play.pools("Try") == (4, 3 + 3)


def test_command_is_the_sorcerers_will_against_three_dice():
    play = fight(demons="regin: {}", cast=foe("will: 7"))
    assert play.pools("insects") == (4, 3)
    assert play.load("action hero", best(2)).do("insects")["thug"].next_action == 2


def test_an_ability_with_no_target_is_not_aimed_at_anyone():
    play = tagged("distraction", "regin", keys="")
    assert play.labels == ["Try", "Have Regin call up a swarm of insects"]
    assert "them" not in play.do("insects").text


def test_confuse_costs_the_target_an_action():
    play = fight(demons="bzzt: {}")
    assert play.pools("Confuse") == (3, 3)
    play.load("action hero", best(1)).load("action thug", [9]).do("Confuse")
    assert (play.hero.lasting, "going for you" in play.panel) == (0, True)


def test_outside_a_fight_a_confused_opponent_has_one_die():
    play = tagged("status", "bzzt", "will vs will").call_on("Confuse")
    assert play.pools("Try") == (4, 1)


def test_cover_is_rolled_at_power():
    assert tagged("status", "wahoo", "cover vs 3").pools("talking") == (5, 3)


def test_daze_takes_its_victories_from_perception_and_attacks():
    play = tagged("stealth", "strase", "stamina vs will")
    assert play.pools("Daze") == (6, 3)
    assert play.load("daze", *wins(2)).call_on("Daze").pools("Try") == (4, 3 - 2)
    play = fight(demons="strase: {}").load("action strase", [2], best(2)).do("Daze", "Defend")
    assert play.rolled("action thug") == [4, 4 - 2]


QUESTION = (
    "variables: {known: false}, questions: {q: {ask: 'Dead?', answer: thug.dead, do: known = true}}"
)


@pytest.mark.parametrize(
    ("rolls", "pools", "answered"),
    [
        (wins(2) + wins(), [4, 3, 5, 2], True),
        (wins(2) + loses(), [4, 3, 5, 2], False),
        (loses(), [4, 3], False),
    ],
)
def test_hint_takes_two_rolls_for_one_true_answer(rolls, pools, answered):
    play = beside_the_thug("woot", top=QUESTION, hero="will: 3, humanity: 5").load("hint", *rolls)
    play.call_on("Hint").do("Dead?")
    assert play.rolled("hint") == pools
    assert ("The answer is no." in play.text) == play.game.progress.values["known"] == answered


def test_hint_tires_only_past_stamina():
    play = beside_the_thug("woot")
    for _ in range(4):
        play.call_on("Hint").do("Is a demon here")
    assert play.rolled("hint")[::4] == [4, 4, 4, 3]


def test_hold_is_power_against_will_and_a_second_beats_the_foe():
    play = fight(demons="regin: {}")
    assert play.pools("Hold") == (5, 3)
    play.load("action hero", best(1), best(1)).do("Hold")
    assert play.pools("Attack") == (4 + 2, 4)
    assert play.do("Hold").scene == "won"


def test_a_held_foe_can_break_free():
    play = fight(demons="regin: {}").load("action hero", best(1)).load("hold thug", *wins())
    assert "free of the Hold" in play.do("Hold").text
    assert (play.rolled("hold thug"), play["thug"].held) == ([3, 5], 0)


def test_hop_takes_a_foe_out_and_the_host_struggles():
    play = fight(demons="yahoo: {}", foes="thug, buddy", cast=f"{foe()}, {foe('', 'buddy')}")
    play.load("action yahoo", [2], best(2)).load("host yahoo", *wins()).do("Hop into the thug")
    assert (play["yahoo"].host, play.state.fates["thug"]) == ("the thug", "yielded")
    assert play.rolled("host yahoo") == [3 - 2, 6]
    assert "Yahoo is in no state to act" in play.panel


def test_a_body_taken_to_win_a_contest_is_only_borrowed():
    play = tagged("disguise", "yahoo")
    assert play.pools("Hop") == (6, 3)
    assert (play.do("Hop").scene, play["yahoo"].host) == ("won", "a willing stranger")


def test_link_helps_scouting_and_prevents_surprise():
    assert tagged("scouting", "rogg").pools("Link") == (4 + 4, 3)
    assert "Round 1" in fight("surprised: hero", demons="rogg: {}").panel


def test_a_mark_is_power_against_humanity_and_lasts_until_lore_lifts_it():
    play = beside_the_thug("skavos", cast=foe("humanity: 6")).call_on("Mark")
    assert play.rolled("mark") == [4, 6]
    assert play.do("Wait a week")["thug"].marked_by == 4
    assert play.slash("ritual").do("Lift the Mark").pools("Lift") == (2, 4)
    assert play.do("Lift")["thug"].marked_by == 0


@pytest.mark.parametrize(
    ("demon", "tag", "power"),
    [
        ("regin", "perception", 5),
        ("skavos", "death", 4),
        ("yahoo", "persuasion", 6),
        ("scatch", "romance", 6),
        ("ranth", "scouting", 5),
    ],
)
def test_each_kind_of_perception_adds_power_where_it_bears(demon, tag, power):
    assert tagged(tag, demon).do("Perception").rolled("contest") == [4 + power, 3]
    assert not tagged("athletic", demon).offers("Perception")


def test_psychic_force_is_will_against_stamina_on_the_stunning_row_at_any_range():
    play = fight("distant: thug", demons="wahoo: {}", cast=BIG)
    play.load("action wahoo", best(2)).do("Defend")
    assert (play.rolled("action wahoo"), play.rolled("answer")) == ([5], [20])
    assert (play["thug"].next_action, play["thug"].lasting) == (2 + 5, 2)


def test_shadow_adds_power_indoors_and_blinds_every_foe():
    assert tagged("stealth", "rogg").pools("Shadow") == (4 + 4, 3)
    assert not tagged("stealth", "rogg", scene="outdoors: true").offers("Shadow")
    play = fight(demons="rogg: {}", foes="thug, buddy", cast=f"{foe()}, {foe('', 'buddy')}")
    assert play.load("action hero", best(2)).do("put out the light")["buddy"].dazed == 2


def test_a_monstrous_shapeshift_alarms_once():
    play = fight(demons="wahoo: {}").load("action wahoo", [2], best(2)).do("Shapeshift")
    assert (play["thug"].next_action, play.offers("Shapeshift")) == (2, False)


def test_taking_anothers_shape_is_will_against_will():
    assert tagged("disguise", "ranth").pools("shape of the thug") == (4, 3)
    assert beside_the_thug("ranth").call_on("shape of").rolled("shapeshift") == [4, 3]


def test_spawn_cost_a_power_each_until_they_are_taken_back_or_the_scene_ends():
    play = tagged("search", "rogg")
    assert play.pools("Spawn") == (4 + 3, 3)
    assert play.do("Spawn")["rogg"].power == 4  # the contest has ended the scene
    assert play.call_on("Spawn")["rogg"].power == 1
    assert play.call_on("take back")["rogg"].power == 4


@pytest.mark.parametrize(("demon", "who", "power"), [("bzzt", "hero", 3), ("yahoo", "yahoo", 6)])
def test_special_damage_is_lethal_at_the_demons_power_and_does_not_tire(demon, who, power):
    play = fight(demons=f"{demon}: {{}}", cast=BIG).load(f"action {who}", best(2)).do("Attack")
    assert (play["thug"].next_action, play["thug"].lasting) == (4, 2 + power)
    assert play[demon].uses == 0


def test_taint_takes_a_point_of_humanity_for_three_days():
    play = beside_the_thug("woot").call_on("Taint")
    assert play.rolled("taint") == [4, 4]
    assert play.do("Wait a day", "Wait a day")["thug"].score("humanity") == 3
    assert play.do("Wait a day")["thug"].score("humanity") == 4


def test_travel_rolls_power_in_the_heros_place():
    assert tagged("height", "bump").pools("Travel") == (3, 3)
    assert tagged("escape", "ranth", "stamina vs impossible").do("Travel").scene == "won"
    play = fight("flee: away", demons="bump: {}").load("action hero", best(1))
    assert (play.do("by Bump's Travel").scene, play.state.last.ability) == ("away", "travel")


def test_wahoo_will_not_travel_in_public():
    assert tagged("escape", "wahoo").offers("Travel")
    assert not tagged("escape", "wahoo", scene="public: true").offers("Travel")


@pytest.mark.parametrize(("demon", "kept"), [("Spike", True), ("Bump", False)])
def test_spike_comes_back_to_a_disarmed_hand(demon, kept):
    play = fight(demons=f"{demon.lower()}: {{}}", scene="do: disarm()")
    assert play.offers(f"with {demon}") == kept


def test_vitality_heals_a_demon_by_its_power():
    play = shot("strase", "poison", 5)
    assert (play["it"].lasting, play.do("Rest")["it"].lasting) == (7, 7 - 6)


@pytest.mark.parametrize(("wounds", "dying"), [(2 * (4 + 3), False), (2 * (4 + 3) + 1, True)])
def test_bumps_vitality_adds_to_stamina_against_dying(wounds, dying):
    assert doing(f"hurt(hero, {wounds})", demons="bump: {}").offers("hospital") == dying


def test_warp_shapes_power_squared_kilos_for_power_hours():
    play = tagged("barrier", "ranth")
    assert play.pools("Warp") == (5, 3)
    assert "25 kilos so, and for 5 hours" in play.do("Warp").text


def test_only_an_ability_with_range_reaches_a_distant_target():
    assert tagged("violence, distant", "regin").offers("Hold")
    assert tagged("violence", "bzzt").offers("Confuse")
    assert not tagged("violence, distant", "bzzt").offers("Confuse")
    assert not fight("distant: thug", demons="bzzt: {}").offers("Confuse")


def test_punishment_weakens_every_ability():
    play = fight(demons="regin: {}").slash("ritual").do("Punish", "Regin", "Strip 2")
    assert (play.pools("Hold")[0], play.pools("insects")[0]) == (5 - 2, 4 - 2)


def test_nothing_is_offered_where_demons_are_forbidden_or_for_a_routine_task():
    assert tagged("perception", "regin", scene="forbid: {demons: No.}").labels == ["Try"]
    assert tagged("perception", "regin", "will vs routine").labels == ["Try"]


def test_an_author_can_write_a_demon_and_ask_for_its_ability():
    tick = """demons: {tick: {name: Tick, type: object, stamina: 2, will: 3, lore: 2, power: 7,
        desire: order, need: winding, abilities: {hold: {}, warp: {tags: [machinery]}}}}"""
    assert tagged("machinery", "tick", top=tick).pools("Warp") == (7, 3)
    scene = """contest: {against: thug, win: won, lose: lost, approaches: {
        talk: {label: Talk, roll: will vs 3},
        stop: {label: Stop him, ability: hold, bonus: {dice: 1, reason: noon}, win: away}}}"""
    assert Play(scene, demons="bzzt: {}").labels == ["Talk"]
    play = Play(scene, demons="tick: {}", top=tick).do("Stop him")
    assert (play.rolled("contest"), play.scene) == ([7 + 1, 3], "away")
