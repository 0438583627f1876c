"""After a fight: rest, lasting wounds and dying."""

import pytest

from tests.systems.playing import IDLING, best, fight, foe, stabbed

pytestmark = pytest.mark.usefixtures("tame_demons")


def test_rest_halves_only_the_latest_wounds_and_rounds_up_what_remains():
    play = stabbed(3, scene="do: 'hurt(hero, 1)'").do("Give up")
    assert play.hero.lasting == 1 + 2
    assert (play.hero.next_action, "Bandages" in play.text) == (0, True)


@pytest.mark.parametrize("breather", ["Rest", "Wait a day"])
def test_without_a_breather_wounds_are_halved_later(breather):
    play = fight("rest: false", cast=foe("weapon: knife")).load("action thug", best(4))
    assert play.do("Attack", "Carry on", "Give up").hero.lasting == 4
    assert play.do(breather).hero.lasting == 2


def maimed(victories, **parts):
    play = fight(cast=foe("weapon: auto_rifle, stamina: 12"), **parts)
    return play.load("action thug", best(victories)).do("Attack", "Carry on", "Give up")


@pytest.mark.parametrize(
    ("victories", "left", "words"), [(3, 4, "Bandages"), (7, 8, "stitches"), (8, 9, "dying")]
)
def test_severity_is_read_from_what_remains(victories, left, words):
    play = maimed(victories)
    assert play.hero.lasting == left
    assert words in play.text
    assert play.offers("hospital") == (words == "dying")


@pytest.mark.parametrize(("victories", "warned"), [(7, False), (8, True)])
def test_the_hero_is_warned_of_wounds_that_would_be_fatal(victories, warned):
    play = fight(cast=foe("weapon: auto_rifle, stamina: 12")).load("action thug", best(victories))
    assert ("can kill" in play.do("Attack", "Carry on").panel) == warned


def test_a_hospital_takes_three_days_and_saves_the_dying():
    play = maimed(8).do("hospital")
    assert (play.hero.lasting, play.minutes) == (8, 3 * 24 * 60)
    assert play.do("Wait a day").game.prompt


def test_the_dying_have_six_hours_and_an_author_can_write_the_end():
    play = maimed(8, top="death: morgue", scenes=f"morgue: {{{IDLING}}}").do("Carry on")
    assert play.do(*["Wait an hour"] * 5).scene == "lost"
    assert (play.do("Wait an hour").scene, play.hero.dead) == ("morgue", True)
