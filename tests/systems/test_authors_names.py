"""Every name and effect that an adventure can use, and what is said of a wrong one."""

import pytest

from runner.story.diagnostics import AdventureError, StoryFault
from tests.systems.playing import (
    IDLING,
    THUG,
    Play,
    contest,
    doing,
    fight,
    foe,
    loses,
    ritual,
    story,
    wins,
)

pytestmark = pytest.mark.usefixtures("tame_demons")
CAST = f"{THUG}, wahoo: {{demon: wahoo}}, imp: {{demon: strase, outside: true}}"
HERO = "price: goofball, branch: sanzoku, job: locksmith, kicker: Debts."


def told_afterwards(text):
    return f"won: {{text: {text!r}, {IDLING}}}"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("{hero.name} {hero.he} {thug.him} {thug.his} {wahoo.he}", "Ida she him his she"),
        ("{thug.stamina} {thug.will} {thug.lore} {thug.cover} {thug.humanity}", "4 3 0 2 4"),
        (
            "{hero.price} {hero.branch} {hero.job} {hero.kicker}",
            "goofball sanzoku locksmith Debts.",
        ),
        ("{hero.demons} {demon.name} {demon.power} {demon.need}", "1 Regin 5 music"),
        (
            "{regin.desire} {regin.type} {regin.stage} {thug.fate}",
            "revenge parasite content standing",
        ),
        ("{if can(hold): yes | no} {if can(warp): yes | no}", "yes no"),
    ],
)
def test_names_give_their_values(text, told):
    assert told in Play(f"text: {text!r}, {IDLING}", cast=CAST, hero=HERO, demons="regin: {}").text


@pytest.mark.parametrize(
    ("effect", "condition", "news"),
    [
        ("hurt(hero, 2)", "hero.wounds == 3", "You are hurt"),
        ("hurt(regin, 1)", "regin.wounds == 1", "Regin is hurt"),
        ("heal(hero, 5)", "hero.wounds == 0", "recover 1 die"),
        ("kill(thug)", "thug.dead", ""),
        ("kill(regin)", "regin.dead and not demon.bound", "Regin is dead"),
        ("kill(wahoo)", "wahoo.banished and not wahoo.dead", ""),
        ("mark(hero, 4)", "hero.marked", "You are Marked"),
        ("feed(regin)", "regin.days_unfed == 0", ""),
        ("starve(regin, 4)", "regin.in_need and regin.days_unfed == 7", ""),
        ("contact(imp)", "imp.contacted and imp.outside", ""),
        ("arrive(imp)", "imp.free and not imp.outside", ""),
        ("free(regin)", "regin.free and hero.demons == 0", ""),
        ("banish(wahoo)", "wahoo.banished and wahoo.outside", ""),
        ("banish(regin)", "not can(hold)", "no longer Bound"),
        ("unpardonable()", "hero.humanity == 3", "Humanity falls to 3"),
    ],
)
def test_an_effect_makes_its_condition_true_and_tells_the_player(effect, condition, news):
    check = f"{{if {condition}: SO | NOT}}"
    play = Play(
        f"do: 'hurt(hero, 1)', text: {check!r}, choices: [{{say: Do, do: {effect!r}, go: won}}]",
        scenes=told_afterwards(check),
        cast=CAST,
        demons="regin: {days_unfed: 3}",
        dice={"humanity": loses()},
    )
    assert "NOT" in play.text
    assert "SO" in play.do("Do").text
    assert news in play.text


def test_states_that_only_play_brings_about():
    def after(name):
        return {"scenes": told_afterwards(f"{{if {name}: SO}}")}

    look = "{say: Look, text: '{if thug.held or thug.tainted: SO}'}"
    here = f"present: thug, choices: [{look}, {{say: End, ending: E}}]"
    for demon, ability in (("regin", "Hold"), ("woot", "Taint")):
        play = Play(here, demons=f"{demon}: {{}}")
        assert "SO" not in play.do("Look").text
        assert "SO" in play.call_on(ability).do("Look").text
    assert "SO" in ritual("contain", "wahoo", cast=CAST, **after("wahoo.contained")).do("snap").text
    assert "SO" in ritual("punish", "wahoo", cast=CAST, **after("wahoo.punished")).do("snap").text
    play = fight(cast=foe("one_hit: true"), **after("thug.fate == 'down'"))
    assert "SO" in play.load("action hero", [10]).do("Attack").text


def test_the_last_roll_and_the_angles_used():
    text = "{if roll.won and roll.total and used(rope): SO} "
    text += "{roll.victories} {roll.approach} {roll.ability} {roll.line}"
    play = contest(
        "roll: will vs 3, tags: [escape]",
        keys="against: thug, angles: {rope: {kind: tactic, about: Climb.}}",
        demons="regin: {}",
        scenes=told_afterwards(text),
    )
    play.load("contest", *wins(6)).do("Hold", earning=["tactic:rope"])
    assert "SO 6 way hold Well said." in play.text


@pytest.mark.parametrize(("effect", "worse"), [("please", False), ("offend", True)])
def test_an_author_can_move_a_demons_mood(effect, worse):
    play = doing(f"{effect}(regin)", demons="regin: {}")
    assert play.state.minds["regin"].memories
    assert (play.state.minds["regin"].grudge > 0) == worse


def test_an_author_can_give_a_possessor_a_host():
    play = doing(["unhost(yahoo)", "host(yahoo, 'the porter')"], demons="yahoo: {}")
    assert play.do("Wait a day")["yahoo"].power == 6
    assert "in the porter" in play.slash("demons").text


def test_gear_is_announced_and_can_be_taken_away():
    play = fight(scene="do: [arm(knife), wear(kevlar), disarm()]")
    assert all(words in play.text for words in ("with: knife", "Kevlar", "no longer have: knife"))
    assert play.labels[0] == "Attack the thug"


@pytest.mark.parametrize(
    ("effect", "roll", "humanity"),
    [
        ("unpardonable", wins(), 4),
        ("unpardonable", loses(), 3),
        ("praiseworthy", wins(), 5),
        ("praiseworthy", loses(), 4),
    ],
)
def test_humanity_rolls_against_itself_whatever_the_wounds(effect, roll, humanity):
    play = doing(["hurt(hero, 2)", f"{effect}()"], dice={"humanity": roll}, hero="price: paranoid")
    assert (play.rolled("humanity"), play.hero.humanity) == ([4, 4], humanity)


def test_humanity_zero_ends_play_by_branch_or_in_the_authors_scene():
    def lost(branch, **parts):
        hero = f"humanity: 1, branch: {branch}"
        return doing("unpardonable()", hero=hero, dice={"humanity": loses()}, **parts)

    assert lost("sanzoku").game.progress.ending[0] == "humanity_lost"
    assert "your smile" in lost("dark_lady").text
    assert "contract" in lost("black_wheel").text
    assert lost("sanzoku", top="humanity_lost: away").scene == "away"


def test_an_adventure_chooses_its_dice():
    assert Play(top="dice: d6").state.sides == 6


def _fight(keys):
    return {"scene": f"fight: {{foes: [thug], {keys}}}, go: won"}


def _contest(approach):
    return {"scene": f"contest: {{approaches: {{way: {{label: Try, {approach}}}}}}}, go: won"}


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"cast": foe("weapon: nife")}, "Did you mean 'knife'?"),
        ({"cast": foe("armour: kevler")}, "Did you mean 'kevlar'?"),
        ({"cast": foe("temperament: cowerd")}, "Did you mean 'coward'?"),
        ({"cast": foe("master: thug")}, "'master' is not for a person"),
        ({"cast": "x: {demon: regin, will: 3}"}, "'will' is not for a demon"),
        ({"cast": "x: {will: 3}"}, "has no name"),
        ({"hero": "stamina: 0"}, "1 to 20"),
        ({"hero": "price: goofbal"}, "Did you mean 'goofball'?"),
        ({"demons": "regen: {}"}, "Did you mean 'regin'?"),
        ({"top": "dice: d3"}, "d4 to d20"),
        ({"scene": "do: arm(pistle), go: won"}, "'pistle'"),
        (_contest("ability: holt"), "Did you mean 'hold'?"),
        (_contest("ability: hold"), "without the right demon"),
        (_contest("roll: wil vs 3"), "Did you mean 'will'?"),
        (_contest("roll: will vs will"), "Nobody is named"),
        (_contest("roll: will vs 51"), "1 to 50 dice"),
        (_contest("roll: will"), "is not a roll"),
        (_contest("roll: will vs 3, tags: [stelth]"), "Did you mean 'stealth'?"),
        (_fight("allies: [thug]"), "in it twice"),
        (_fight("goals: {defend: {label: X, roll: will vs 3}}"), "option called 'defend'"),
        (_fight("goals: {door: {label: X, roll: will vs routine}}"), "a real roll"),
        ({"scene": "ritual: {perform: banesh, demon: regin}, go: won"}, "Did you mean 'banish'?"),
    ],
)
def test_a_mistake_is_named_with_its_fix(parts, words):
    with pytest.raises(AdventureError) as refused:
        story(**parts)
    assert words in str(refused.value)


def test_an_effect_with_a_senseless_number_is_a_fault():
    with pytest.raises(StoryFault, match="given -1"):
        doing("hurt(hero, -1)")
