import pytest

from runner.judge.judge import Judge
from tests.judge.offers import BAKERY, BARE, earned, with_angle

FLOUR = "I fling a handful of flour in his face"
QUIP = '"You picked the wrong night to get fresh, pal."'


@pytest.mark.parametrize(
    ("line", "awards"),
    [
        (FLOUR, {"flour"}),
        ("yank the bracket so the tins fall on his head", {"shelf"}),
        ("grab the plan out of his boot", {"plan"}),
        ("i stick my hand in the mixer", {"mixer"}),
        ("i sit on the bench and eat some buns", {"buns"}),
        ("thorw the fluor in his eyse", {"flour"}),
        ("I attack", {"generic"}),
        ("I feint left and drive my elbow into his ribs", set()),
        (f"{QUIP} I punch him.", {"quip"}),
        ("i duck and say youre going to need a bigger knife than that, sunshine", {"quip"}),
        (f"{FLOUR}. {QUIP}", {"flour", "quip"}),
        (f"{FLOUR} and then pull the shelf down on him", {"flour", "shelf"}),
    ],
)
def test_a_line_earns_what_it_does(judge: Judge, line: str, awards: set[str]) -> None:
    ruling = judge.rule(line, BAKERY)
    assert (ruling.reading, earned(ruling)) == ("move", awards)
    assert all(award.why.endswith(".") for award in ruling.awards)


def test_an_award_has_its_angles_kind_and_says_what_it_was_for(judge: Judge) -> None:
    (award,) = judge.rule("i stick my hand in the mixer", BAKERY).awards
    assert award.kind == "stupid"
    assert "Reach into the mixer." in award.why


@pytest.mark.parametrize(
    ("line", "angle"),
    [
        ("I unlock the side door with the brass key", "key"),
        ("use key", "key"),
        ("I compliment him on his hair", "hair"),
        ("I promise Regin all the mayhem he wants", "desire"),
    ],
)
def test_an_angle_needs_no_examples(judge: Judge, line: str, angle: str) -> None:
    assert angle in earned(judge.rule(line, BARE))


def test_an_authors_example_always_counts(judge: Judge) -> None:
    offer = with_angle(BAKERY, "shelf", examples=("The tins are about to go",))
    assert "shelf" in earned(judge.rule("the tins are about to go!", offer))


def test_naming_a_demon_is_not_playing_on_its_desire(judge: Judge) -> None:
    assert "desire" not in earned(judge.rule("I tell Regin to grab his arms", BARE))


@pytest.mark.parametrize(
    "line",
    [
        "I don't throw the flour, I just kick his shin",
        "instead of pulling the shelf down I run for the street",
        "leave the flour alone. i jab at his throat",
        "I could throw the flour in his eyes, but I kick his shin",
        "no way am i putting my arm in the mixer. i kick his shin",
        "the mixer thumps away as i kick his shin",
        "I run past the sack of flour and out of the door",
    ],
)
def test_refusing_or_mentioning_is_neither_paid_nor_asked_about(judge: Judge, line: str) -> None:
    ruling = judge.rule(line, BAKERY)
    assert (ruling.reading, earned(ruling), ruling.maybe) == ("move", set(), None)


def test_an_angle_may_itself_be_a_refusal(judge: Judge) -> None:
    offer = with_angle(BAKERY, "buns", about="Refuse to get involved.", examples=("I do not help",))
    assert "buns" in earned(judge.rule("I refuse to get involved", offer))


def test_each_kind_pays_once(judge: Judge) -> None:
    offer = with_angle(BAKERY, "flour", kind="clever")
    ruling = judge.rule(f"{FLOUR} and then pull the shelf down on him", offer)
    assert [award.kind for award in ruling.awards] == ["clever"]
    assert "once" in ruling.notes[0]


def test_a_spent_angle_gives_the_approach_but_no_dice(judge: Judge) -> None:
    ruling = judge.rule(FLOUR, with_angle(BAKERY, "flour", spent=True, approach="flee"))
    assert (ruling.approach, ruling.sure, ruling.awards) == ("flee", True, ())
    assert "once a scene" in ruling.notes[0]


@pytest.mark.parametrize(
    "again",
    [FLOUR, FLOUR.upper() + "!!", FLOUR + " again", "i flign a handful of the flour in his face 2"],
)
def test_a_line_used_before_earns_nothing(judge: Judge, again: str) -> None:
    said = [FLOUR, *(f"I count to {number} and wait" for number in range(3000))]
    ruling = judge.rule(again, BAKERY, said)
    assert (ruling.approach, ruling.awards) == ("fight", ())
    assert "before" in ruling.notes[0]


def test_another_line_in_the_same_pattern_is_no_repeat(judge: Judge) -> None:
    assert earned(judge.rule(FLOUR, BAKERY, ["I fling a chair in his face"])) == {"flour"}


def test_an_old_quip_with_a_new_deed_pays_only_for_the_deed(judge: Judge) -> None:
    ruling = judge.rule(f"{FLOUR}. {QUIP}", BAKERY, [f"{QUIP} I kick the door open."])
    assert earned(ruling) == {"flour"}
    assert "said that before" in ruling.notes[0]


@pytest.mark.parametrize("line", ["I attack", "i stick my hand in the mixer"])
def test_a_repeat_still_costs_what_it_cost(judge: Judge, line: str) -> None:
    assert judge.rule(line, BAKERY, [line]).awards == judge.rule(line, BAKERY).awards != ()
