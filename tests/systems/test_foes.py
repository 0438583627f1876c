"""How others fight, demons among them, and the ways in which a fight ends."""

import pytest

from runner.systems.sorcerer.demons import mind
from tests.systems.playing import best, fight, foe, wins

pytestmark = pytest.mark.usefixtures("tame_demons")
PAL = foe("stamina: 8", "pal")
WALL = "goals: {wall: {label: Climb, roll: stamina vs stamina, needs: 2, win: away}}"


def hit(play, victories=1):
    return play.load("action hero", best(victories)).do("Attack")


def test_a_coward_gives_up_at_the_first_wound():
    play = hit(fight(cast=foe("temperament: coward"))).do("Defend")
    assert (play.scene, play.state.fates["thug"]) == ("won", "yielded")


def test_a_coward_runs_when_a_friend_falls():
    cast = f"{foe('one_hit: true')}, {foe('temperament: coward', 'buddy')}"
    play = hit(fight(foes="thug, buddy", cast=cast)).do("Defend")
    assert (play.scene, play.state.fates["buddy"]) == ("won", "fled")


@pytest.mark.parametrize(
    ("temperament", "wounds", "aborts"),
    [
        ("coward", 0, True),
        ("professional", 0, False),
        ("professional", 1, True),
        ("killer", 1, True),
        ("brute", 1, False),
        ("fanatic", 1, False),
    ],
)
def test_who_drops_an_action_to_defend(temperament, wounds, aborts):
    cast = foe(f"temperament: {temperament}")
    play = hit(fight(cast=cast, scene=f"do: 'hurt(thug, {wounds})'"))
    assert play.rolled("answer")[0] == 4 - wounds + 2 * aborts


@pytest.mark.parametrize(("temperament", "leaves"), [("professional", True), ("killer", False)])
def test_a_professional_leaves_when_losing_and_a_killer_stays(temperament, leaves):
    play = fight(cast=foe(f"temperament: {temperament}"), scene="do: 'hurt(thug, 4)'").do("Defend")
    assert (play.state.fates["thug"] == "fled") == leaves


def test_a_winded_professional_covers_up():
    play = hit(fight(cast=foe("temperament: professional")), 2)
    assert "covering up" in play.panel


@pytest.mark.parametrize(
    ("temperament", "target"), [("professional", "the pal"), ("fanatic", "you")]
)
def test_a_professional_goes_for_the_most_hurt_and_a_fanatic_for_the_hero(temperament, target):
    cast = f"{foe(f'temperament: {temperament}')}, {PAL}"
    play = fight("allies: pal", cast=cast, scene="do: 'hurt(pal, 1)'")
    assert f"The thug is going for {target}" in play.panel


def test_a_brute_goes_for_whoever_hit_last_and_yields_only_when_crippled():
    play = fight("allies: pal", cast=f"{foe('temperament: brute')}, {PAL}")
    play.load("action pal", best(1)).do("Defend")
    assert "The thug is going for the pal" in play.panel
    assert "has had enough" in hit(play).panel


def test_a_fanatic_fights_until_wounds_exceed_stamina_and_cannot_be_faced_down():
    play = hit(hit(fight()))
    assert (play.scene, play.offers("Face")) == ("a", False)
    assert (hit(play).scene, play.state.fates["thug"]) == ("won", "down")


@pytest.mark.parametrize(
    ("temperament", "wounds", "victories", "cowed"),
    [
        ("coward", 0, 1, True),
        ("professional", 0, 2, False),
        ("professional", 0, 3, True),
        ("professional", 1, 1, True),
        ("brute", 0, 3, False),
        ("brute", 1, 2, True),
    ],
)
def test_facing_down_is_will_against_will(temperament, wounds, victories, cowed):
    play = fight(cast=foe(f"temperament: {temperament}"), scene=f"do: 'hurt(thug, {wounds})'")
    assert play.pools("Face") == (4, 3 - wounds)
    play.load("action hero", best(victories)).do("Face")
    assert (play.scene == "won") == cowed
    assert play["thug"].next_action == (0 if cowed else victories)


def test_someone_overwhelmed_without_a_blow_is_seen_to_fall():
    play = fight(cast=foe("stamina: 1, temperament: brute"))
    play.load("action hero", best(3)).do("Face")
    assert (play.scene, play.state.fates["thug"]) == ("won", "down")
    assert "down" in play.text


def test_the_hero_can_run_only_where_there_is_a_way_out():
    assert not fight().offers("Run")
    play = fight("flee: away").do("Run")
    assert play.pools("Run") == (4 - 1, 4)  # for having tried and failed
    play.load("action hero", best(1)).do("Run")
    assert (play.scene, play.state.fates["hero"]) == ("away", "fled")


def test_nobody_who_is_held_gives_chase():
    play = fight("flee: away", demons="regin: {}").load("action hero", best(1)).do("Hold", "Run")
    assert (play.scene, "follow" in play.text) == ("away", True)


def test_surrender_has_its_own_outcome_or_is_a_loss():
    assert fight("surrender: away").do("Give up").scene == "away"
    play = fight(scene="do: 'hurt(hero, 1)'").do("Give up")
    assert (play.scene, play.state.fates["hero"]) == ("lost", "yielded")


def test_a_goal_takes_its_successes_against_the_best_foe():
    play = fight(WALL, foes="thug, pal", cast=f"{foe()}, {PAL}")
    assert play.pools("Climb") == (4, 8)
    play.load("action hero", best(1), best(1))
    assert play.do("Climb").scene == "a"
    assert (play.do("Climb").scene, play.state.last.approach) == ("away", "wall")


@pytest.mark.parametrize(("keys", "scene"), [("", "lost"), ("flee: away", "away")])
def test_after_twenty_rounds_the_hero_gives_ground(keys, scene):
    play = fight(keys).do(*["Defend"] * 19)
    assert (play.scene, play.do("Defend").scene) == ("a", scene)


def test_a_demon_with_a_body_fights_on_its_own_dice():
    play = fight(demons="yahoo: {}").do("Defend")
    assert play.rolled("action yahoo") == [5]
    assert fight(demons="regin: {}").do("Defend").rolled("action regin") == []


def test_an_order_is_the_heros_whole_action_and_changes_a_slower_demons():
    play = fight(demons="strase: {}").load("action strase", [2], best(2)).do("Daze the thug")
    assert (play["thug"].dazed, play["thug"].lasting) == (2, 0)
    assert play.rolled("action hero") == [4]


def test_a_faster_demon_has_moved_before_the_order_and_obeys_next_round():
    play = fight(demons="strase: {}").load("action strase", [4], best(2)).do("Daze the thug")
    assert ("already moved" in play.text, play["thug"].dazed) == (True, 0)
    assert play.do("Defend")["thug"].dazed == 2


def test_a_demon_that_refuses_costs_the_action(monkeypatch):
    monkeypatch.setattr(mind, "obeys", lambda *_: False)
    play = fight(demons="regin: {}").load("action hero", best(3)).do("Hold")
    assert (play["thug"].held, "Round 2" in play.panel) == (0, True)


def test_fatigue_starts_past_stamina_and_ends_in_exhaustion():
    play, pools = fight(demons="regin: {}"), []
    while play.offers("Hold"):
        pools.append(play.pools("Hold")[0])
        play.do("Hold")
    assert pools == [5, 5, 4, 3]
    assert play.do("Give up", "Again").pools("Hold")[0] == 5


@pytest.mark.parametrize(("master", "dead"), [("", False), (", master: thug", True)])
def test_a_demon_past_twice_its_stamina_is_banished_or_if_bound_dead(master, dead):
    cast = f"{foe()}, wahoo: {{demon: wahoo{master}}}"
    play = hit(fight(foes="wahoo", cast=cast, scene="do: arm(auto_rifle)"), 4)
    assert (play["wahoo"].dead, play["wahoo"].outside) == (dead, not dead)
    assert ("for good" in play.text) == dead
    assert play.slash("ritual", "contact").offers("Wahoo") != dead


def test_a_killer_finishes_off_the_heros_fallen_demon():
    cast = foe("temperament: killer, weapon: knife")
    play = fight(cast=cast, demons="wahoo: {}", scene="do: 'hurt(wahoo, 3)'")
    play.load("action thug", best(2)).do("Defend")
    assert (play.state.fates["wahoo"], play["wahoo"].dead) == ("down", False)
    assert "for good" in play.do("Defend").text
    assert play.state.bound == []


def held_hero():
    cast = f"{foe()}, regin: {{demon: regin, master: thug}}"
    return fight(cast=cast, dice={"action thug": [best(1)]}).do("Attack")


def test_a_foes_demon_can_hold_the_hero_who_is_told_and_can_still_speak():
    play = held_hero()
    assert "You are Held, and the move goes nowhere" in play.text
    assert "You are Held" in play.panel
    assert (play.offers("Attack"), play.offers("Defend"), play.offers("ritual")) == (0, 0, 1)


def test_a_held_hero_rolls_will_against_power_each_round():
    play = held_hero().load("hold hero", *wins()).do("Wait")
    assert play.rolled("hold hero") == [4, 5, 4, 5]
    assert play.offers("Attack")


def test_a_confused_hero_is_told_of_the_lost_action():
    cast = f"{foe()}, bzzt: {{demon: bzzt, master: thug}}"
    play = fight(cast=cast).load("action hero", [9]).load("action thug", [8])
    play.load("answer", [10]).do("Attack")
    assert "You lose the thread" in play.text
    assert "Round 3" in play.panel
