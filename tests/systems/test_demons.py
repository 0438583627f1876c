"""A demon's mind, piece by piece: what it remembers, and how each stage behaves."""

import pytest

from rules.sorcerer import book
from runner.authoring.walkthroughs import walking
from runner.engine.events import visible
from runner.engine.prompt import Pick, Say
from runner.engine.ruling import Ruling
from runner.story.diagnostics import AdventureError
from runner.story.loader import load
from runner.systems import SYSTEMS
from runner.systems.sorcerer.demons import voice
from tests.helpers import ROOT, Player
from tests.systems.minding import (
    ANY_STAGE,
    REGIN,
    STAGE_GRUDGE,
    at,
    deeds,
    holding,
    mind,
    moments,
    quiet,
    until,
)
from tests.systems.playing import (
    IDLING,
    Play,
    contest,
    doing,
    fight,
    loses,
    story,
    wins,
    write_story,
)

# The stages.


def test_a_content_demon_obeys_without_a_roll():
    assert holding("content").do("Hold").rolled("order") == []


def test_a_brat_balks_once_and_the_binding_counts():
    assert holding("brat").do("Hold", "Hold").rolled("order") == [4 + 2, 5]


def test_a_rebellious_demon_needs_a_roll_each_time_and_can_refuse():
    play = holding("rebellious").do("Hold").load("order", *loses()).do("Hold")
    assert len(play.rolled("order")) == 4
    assert not play.offers("Hold")
    assert "forced" in deeds(play)


def test_a_badly_bound_demon_bides_its_time():
    assert holding("rebellious", "regin: {binding: -3}").do("Hold").rolled("order") == []


def test_a_vengeful_demon_seems_sweet_and_obeys_the_letter():
    play = holding("vengeful")
    assert "Regin: easy" in play.state.status(play.game)
    told = "".join(play.do("Hold").text for _ in range(4))
    assert play.rolled("order") == []
    assert "-2 Regin obeys to the letter" in told


def test_a_vengeful_demon_betrays_only_when_it_matters():
    assert "betrays" not in holding("vengeful").do("Try").text
    desperate = at("vengeful", contest("roll: will vs 5", demons=REGIN))
    assert desperate.pools("Try") == (4, 5)
    assert "-3 Regin betrays you" in desperate.do("Try").text


def test_a_vengeful_demons_help_is_a_lie():
    play = at(
        "vengeful",
        Play("contest: {approaches: {w: {label: Try, roll: will vs 1}}}, go: a", demons=REGIN),
    )
    until(play, "volunteers", "Try")
    assert play.pools("Try") == (5, 1)
    assert play.do("Try").rolled("contest")[-2] == 3


def test_no_order_gets_the_truth_from_a_vengeful_demon():
    honest, lying = at("rebellious", quiet()), at("vengeful", quiet())
    for play in (honest, lying):
        mind(play).grievances["punished"] = 3
        play.slash("demon").do("order").send(Pick("confess")).send(Say())
    assert "resents" in moments(honest)
    assert moments(lying) == ["talk"]


@pytest.mark.parametrize(
    ("roll", "bound", "stage"), [(wins(), False, "true_rebellion"), (loses(), True, "vengeful")]
)
def test_true_rebellion_tests_the_binding_with_weeks_in_need(roll, bound, stage):
    play = at("true_rebellion", Play(demons="regin: {binding: 2, days_unfed: 14}")).load(
        "binding", *roll
    )
    until(play, "stays_bound" if bound else "breaks_free")
    assert play.rolled("binding") == [5 - 2 + 2, 4]
    assert (bool(play.state.bound), mind(play).stage) == (bound, stage)


def test_a_freed_demon_comes_back_with_its_grudge():
    play = at("rebellious", Play(demons=REGIN)).slash("demon").do("release", "Release")
    until(play.do("Move on"), "threatens")
    assert [favour.dice for favour in play.state.favours] == [-2]


def test_the_way_back_is_harder_the_further_it_has_gone():
    def relief(stage):
        return STAGE_GRUDGE[stage] - mind(at(stage, quiet()).slash("demon").do("thanks")).grudge

    assert relief("brat") > relief("rebellious") > relief("vengeful") > 0


@pytest.mark.parametrize("stage", ["brat", "rebellious", "vengeful", "true_rebellion"])
def test_there_is_a_way_back_from_every_stage(stage):
    play = at(stage, quiet(demons="rogg: {}"), "rogg")
    for _ in range(12):
        play.slash("demon").do("thanks").do("Wait a day").slash("demon").do("Feed")
    assert mind(play, "rogg").stage == "content"


# Dealing.


@pytest.mark.parametrize("need", [*book.choices().needs, "an unusual thing"])
def test_every_way_to_meet_a_need_is_a_scene_with_a_cost(need):
    def hungry():
        return quiet(demons=f"regin: {{need: {need}, days_unfed: 7}}").slash("demon")

    ways = [label for label in hungry().labels if label.startswith("Feed")]
    assert len(ways) >= 2
    for way in ways:
        play = hungry().do(way)
        assert play["regin"].days_unfed == 0
        assert len(play.text.split()) > 35
        assert play.minutes == 180 or [each.dice for each in play.hero.modifiers] == [-1]


def promised(words="You will have Mozart by morning"):
    play = quiet(demons="regin: {days_unfed: 5}").slash("demon")
    return play.send(Say(words, Ruling(approach="page promise", sure=True))).do("music by tomorrow")


def test_a_promise_is_tracked_and_can_be_kept():
    play = promised()
    assert "Promised" in play.slash("demons").text
    play.slash("demon").do("Feed").do("Wait a day", "Wait a day")
    assert "kept_promise" in deeds(play)
    assert "lied_to" not in deeds(play)


def test_a_broken_promise_is_quoted_back_with_its_day():
    play = promised().do("Wait a day")
    assert "lied_to" not in deeds(play)
    assert "MOZART BY MORNING" in play.do("Wait a day").text
    assert voice.when(play.game, mind(play).last("lied_to").day) == "on Monday"


def test_a_bargain_buys_obedience_until_it_falls_due():
    play = holding("rebellious").slash("demon").do("bargain", "Bargain").do("Hold")
    assert (len(play.rolled("bargain")), play.rolled("order")) == (2, [])


def test_using_a_demon_breaks_a_promise_of_rest():
    assert "lied_to" in deeds(holding("content").slash("demon").do("promise", "a rest").do("Hold"))


def test_words_for_a_demon_reach_it_from_an_ordinary_menu(tmp_path):
    player = Player(write_story(tmp_path / "s.yaml", demons=REGIN), tmp_path)
    player.type("Thank you, Regin, you were magnificent")
    assert player.table.game.progress.world.minds["regin"].last("thanked")


# What it notices.


def test_a_sanzoku_weapon_resents_a_gun_and_a_ducked_fight():
    shooting = fight(demons="bump: {}", scene="do: arm(pistol)").do("with the pistol")
    assert "gun" in deeds(shooting, "bump")
    assert [favour.dice for favour in shooting.state.favours] == [-2]
    assert "ducked" in deeds(fight("surrender: lost", demons="bump: {}").do("Give up"), "bump")
    assert "gun" not in deeds(fight(demons=REGIN, scene="do: arm(pistol)").do("with the pistol"))


def test_a_black_wheel_demon_is_bored_without_death():
    assert "bored" in deeds(quiet().do("Wait a week"))
    assert "bored" not in deeds(doing(["wait(days=4)", "kill(thug)", "wait(days=3)"], demons=REGIN))


def test_a_dark_lady_demon_is_jealous():
    assert "jealous" in deeds(
        contest("roll: will vs 1, tags: romance", demons="wahoo: {}").do("Try"), "wahoo"
    )


def test_only_a_drug_demon_misfires():
    def misfires(demon, ability):
        play = contest("roll: will vs 1, tags: [perception, stealth]", demons=f"{demon}: {{}}")
        count = 0
        for seed in range(60):
            play.game.start(seed)
            count += "misfired" in play.do(ability).text
        return count

    assert 3 <= misfires("rogg", "Shadow") <= 20
    assert misfires("regin", "Perception") == 0


def test_likes_taboos_overwork_publicity_and_rivals_are_remembered():
    assert deeds(doing(["unpardonable()", "praiseworthy()"], demons=REGIN)) == ["liked", "disliked"]
    approach = "approaches: {w: {label: Try, roll: will vs 1, tags: perception}}"
    play = quiet(f"public: true, contest: {{{approach}}}, go: a", demons=f"{REGIN}, spike: {{}}")
    play.do(*["Perception"] * 3)
    assert {"overworked", "shown_in_public"} <= set(deeds(play))
    assert "passed_over" in deeds(play, "spike")


def test_an_unbound_demon_remembers_being_punished_once_it_is_bound():
    play = quiet(f"present: wahoo, {IDLING}", cast="wahoo: {demon: wahoo}", demons="")
    play.slash("ritual", "punish").do("Wahoo", "properly").slash("ritual", "bind").do(
        "Wahoo", "properly"
    )
    assert "punished" in deeds(play, "wahoo")


def test_demon_means_the_first_one_and_a_cast_demon_answers_to_its_own_name():
    scene = "ritual: {perform: bind, demon: imp, win: {text: '{demon.name} {if wahoo.bound: too}'}}"
    play = Play(f"{scene}, ending: E", cast="imp: {demon: wahoo}", demons=REGIN)
    assert "Regin too" in play.do("properly").text


# What it does unasked.


def test_it_offers_a_loser_dice_for_a_humanity_check():
    scene = "contest: {approaches: {w: {label: Try, roll: will vs 9}}}, go: a"
    play = Play(scene, demons=REGIN, dice={"contest": loses() * 30, "humanity": loses()})
    until(play, "offers", "Try")
    before = sum(favour.dice for favour in play.state.favours)
    play.do("help")
    assert (play.hero.humanity, sum(f.dice for f in play.state.favours) - before) == (3, 4)


def test_two_demons_feud_and_the_loser_remembers():
    play = until(Play(demons=f"{REGIN}, rogg: {{}}"), "feuds").do("Side with Rogg")
    assert "passed_over" in deeds(play)


def test_an_uninterrupted_scene_is_left_alone():
    play = quiet(demons="regin: {days_unfed: 9}")
    assert [moments(play.do("Rest")) for _ in range(20)] == [[]] * 20


def test_an_author_can_react_to_a_deed_and_give_lines():
    lines = "minds: {regin: {lines: {thanked: ['NO TROUBLE, {HERO}.']}}}"
    react = "react: {when: 'remembers(regin, thanked)', text: It blushes., return: true}"
    play = Play(demons=REGIN, top=lines, scenes=react).slash("demon").do("thanks")
    assert play.text == "NO TROUBLE, IDA.\nIt blushes."


@pytest.mark.parametrize(
    "written", ["{lines: {thnaked: Hi}}", "{lines: {fed: '{name}'}}", "{likes: jam}"]
)
def test_a_mistake_in_a_mind_is_reported(written):
    with pytest.raises(AdventureError):
        story(top=f"minds: {{regin: {written}}}")


def test_a_game_resumed_at_a_demand_shows_the_demand(tmp_path):
    path = write_story(tmp_path / "s.yaml", demons="regin: {days_unfed: 9}")
    player = Player(path, tmp_path)
    while player.kind != "demon":
        player.type("Rest")
    demand = player.shown[-1]
    player.table.close()
    assert Player(path, tmp_path).shown[-1] == demand


# The screen.


def test_the_epilogue_gives_the_binding_the_grievances_and_the_secrets():
    play = (
        quiet()
        .slash("demon")
        .do("release", "Punish Regin", "Strip 1")
        .do("Wait a week", "Wait a week")
    )
    secret = mind(play).secrets[-1]
    assert secret not in play.text
    told = play.do("End").text
    assert all(
        words in told
        for words in ("The Binding was 2 in your favour", "punished", "starved", secret)
    )


def test_the_gm_screen_shows_the_reasons_during_play_and_only_when_lifted():
    events = holding("rebellious").send(Pick("way with regin with hold")).send(Say()).game.events
    lifted, down = ("".join(s.text for s in visible(events, gm_screen=up)) for up in (True, False))
    assert all(
        words in lifted and words not in down
        for words in ("+2 the Binding", "because it is rebellious")
    )


@pytest.mark.parametrize("stage", ANY_STAGE)
def test_bobby_can_reach_each_stage_by_play_alone(stage):
    path = ROOT / "adventures/bobbys-kicker/walkthroughs" / f"{stage}.yaml"
    progress = walking.play(load("bobbys-kicker", SYSTEMS), path).progress
    assert progress.ending
    assert progress.world.minds["regin"].stage == stage
