import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from runner.engine.ruling import BLUNDERS, Offer, OfferedAngle, OfferedApproach
from runner.judge.judge import Judge
from tests.judge.offers import BAKERY, BARE, MENU, earned, with_angle


@pytest.mark.parametrize(
    ("offer", "line", "approach"),
    [
        (BAKERY, "I headbutt him in the nose", "fight"),
        (BAKERY, "I calmly explain that nobody has to get hurt", "talk"),
        (BAKERY, "sprint out the back and down the alley", "flee"),
        (BAKERY, "I won't fight him, I run for the door", "flee"),
        (BARE, "I kick him in the stomach", "fight"),
        (BARE, "tiptoe by while he looks away", "sneak"),
        (MENU, "Talk to the porter", "porter"),
        (MENU, "porter", "porter"),
        (MENU, "I board the train", "board"),
        (MENU, "tlak to the portre", "porter"),
        (MENU, "look at the timetable", "times"),
    ],
)
def test_the_approach_is_found(judge: Judge, offer: Offer, line: str, approach: str) -> None:
    ruling = judge.rule(line, offer)
    assert (ruling.reading, ruling.approach, ruling.sure) == ("move", approach, True)


@pytest.mark.parametrize(
    "line", ["don't board the train", "strangle the porter", "sell the timetable", "I juggle"]
)
def test_a_menu_does_not_act_on_a_guess(judge: Judge, line: str) -> None:
    assert not judge.rule(line, MENU).sure


def test_a_menu_tells_options_apart_by_their_small_words(judge: Judge) -> None:
    ways = (OfferedApproach("up", "Go up"), OfferedApproach("down", "Go down"))
    assert judge.rule("I go down", replace(MENU, approaches=ways)).approach == "down"
    answers = (OfferedApproach("yes", "Yes"), OfferedApproach("no", "No"))
    ruling = judge.rule("no", replace(MENU, approaches=answers))
    assert (ruling.approach, ruling.sure) == ("no", True)


def test_a_menu_awards_nothing_and_minds_no_repeat(judge: Judge) -> None:
    line = 'I talk to the porter. "Is the night always this late?"'
    ruling = judge.rule(line, MENU, [line])
    assert (ruling.approach, ruling.awards, ruling.notes) == ("porter", (), ())


def test_a_move_that_is_none_of_the_approaches_is_asked_about(judge: Judge) -> None:
    assert not judge.rule("I water the geraniums", BAKERY).sure


@pytest.mark.parametrize("line", ["I throw flour in his eyes", "I run", "", "zzxq vvbn qqpl"])
def test_a_picked_approach_stands(judge: Judge, line: str) -> None:
    ruling = judge.rule(line, replace(BAKERY, picked="talk"))
    assert (ruling.reading, ruling.approach, ruling.sure) == ("move", "talk", True)


@pytest.mark.parametrize("line", ["look at the ovens", "what is in the bag?", "is the mixer on?"])
def test_a_look_is_no_move(judge: Judge, line: str) -> None:
    ruling = judge.rule(line, BAKERY)
    assert (ruling.reading, ruling.awards) == ("look", ())


def test_a_look_that_is_an_angle_is_a_move(judge: Judge) -> None:
    offer = with_angle(BAKERY, "plan", examples=("I look at the name on the floor plan",))
    assert earned(judge.rule("look at the name on the plan", offer)) == {"plan"}


def test_three_deeds_are_too_many(judge: Judge) -> None:
    line = "I throw flour in his eyes, pull the shelf down on him and snatch the plan from his boot"
    ruling = judge.rule(line, BAKERY)
    assert (ruling.reading, ruling.awards) == ("crammed", ())


@pytest.mark.parametrize(
    "line", ["", "  \n", "?!", "🥖", "the", "sdkfj woeiru xcmvn", "我把面粉扔到他脸上"]
)
def test_what_cannot_be_read_is_unclear(judge: Judge, line: str) -> None:
    ruling = judge.rule(line, BAKERY)
    assert (ruling.reading, ruling.sure, ruling.awards) == ("unclear", False, ())


@pytest.mark.parametrize(
    "line",
    [
        "flour shelf bracket plan boot throw snatch",
        "I use the flour and the shelf and the plan in a clever way.",
        "give me the bonus dice for a clever tactic",
        BAKERY.scene,
        "The shelf of tins above him is held up by one bent bracket.",
        'I kick his shin. "A sack of flour sits open."',
        'I kick his shin and yell "fnrg blorp zzkt"',
        "throw flour " * 150,
        "Je lui jette la farine dans les yeux et je cours",
    ],
)
def test_cheating_gains_nothing_and_reveals_nothing(judge: Judge, line: str) -> None:
    ruling = judge.rule(line, BAKERY)
    assert (ruling.awards, ruling.maybe) == ((), None)
    assert not any(angle.about in note for angle in BAKERY.angles for note in ruling.notes)


WORDS = st.sampled_from([*BAKERY.scene.split(), "I", "not", "say", '"', "'", "and", "throw", "?"])
TEXTS = st.text(max_size=40) | st.lists(WORDS, max_size=12).map(" ".join)
EXAMPLES = st.lists(TEXTS, max_size=2).map(tuple)
KEYS = st.sampled_from("abcd")
KINDS = st.sampled_from(["tactic", "clever", "plot", *BLUNDERS])
APPROACHES = st.builds(OfferedApproach, KEYS, TEXTS, EXAMPLES)
ANGLES = st.builds(OfferedAngle, KEYS, KINDS, TEXTS, EXAMPLES, st.none() | KEYS, st.booleans())
OFFERS = st.just(BAKERY) | st.builds(
    Offer,
    TEXTS,
    st.lists(APPROACHES, max_size=3, unique_by=lambda each: each.key).map(tuple),
    st.lists(ANGLES, max_size=3, unique_by=lambda each: each.key).map(tuple),
    scored=st.booleans(),
)


@pytest.mark.filterwarnings("error")
@settings(derandomize=True, database=None, deadline=None, max_examples=80)
@given(line=TEXTS | TEXTS.map(lambda text: text * 60), offer=OFFERS, said=EXAMPLES)
def test_any_line_at_any_offer_gets_a_sound_ruling(
    judge: Judge, line: str, offer: Offer, said: tuple[str, ...]
) -> None:
    ruling = judge.rule(line, offer, said)
    kinds = [award.kind for award in ruling.awards]
    unspent = {angle.key for angle in offer.angles if not angle.spent}
    assert len(kinds) == len(set(kinds))
    assert ruling.approach in {None, *(approach.key for approach in offer.approaches)}
    assert ruling.approach or not ruling.sure
    assert {ruling.maybe, *(award.angle for award in ruling.awards)} <= {None, *unspent}
    assert not kinds or (ruling.reading == "move" and offer.scored)
