"""Making a sorcerer, and carrying one from story to story."""

import json

import pytest

from runner.engine.prompt import Say
from runner.table import table
from tests.helpers import Player
from tests.systems.playing import IDLING, Cup, Play, loses, wins, write_story

pytestmark = pytest.mark.usefixtures("tame_demons")
NEW = "hero: new"


def create(spread="Stamina 2", cover="student", demon="Regin", binds="Will", dice=None):
    play = Play(top=NEW, dice={"creation": dice or []}).do("step by step").send(Say("Vera"))
    play.do("She", spread, "Scrapper", "Rage", "Dark Lady", cover, demon, "Gossip", binds)
    return play.do("Paranoid").send(Say("They have my dog.")).send(Say("A kidney"))


def test_every_list_in_the_book_is_offered():
    play, sizes = Play(top=NEW).do("step by step").send(Say("Vera")).do("She"), []
    while play.labels:
        sizes.append(len(play.labels))
        play.do(play.labels[0])
    # Spreads, two descriptions, branches, Covers, demons, Needs and one's own, scores, Prices.
    assert sizes == [3, 3, 3, 4, 11, 12, 9 + 1, 3, 7]
    assert "Kicker" in play.game.prompt.question


@pytest.mark.parametrize(
    ("spread", "cover", "scores"),
    [
        ("Stamina 2", "student", [2, 6, 2, 6, 6]),
        ("Stamina 2", "biker", [2, 6, 2, 2, 6]),
        ("Stamina 4", "Drifter", [4, 4, 2, 4, 4]),
        ("Stamina 5", "Model", [5, 3, 2, 5, 5]),
        ("Stamina 5", "detective", [5, 3, 2, 3, 5]),
    ],
)
def test_cover_and_humanity_follow_from_the_spread(spread, cover, scores):
    hero = create(spread, cover).hero
    assert [hero.stamina, hero.will, hero.lore, hero.cover, hero.humanity] == scores


def test_the_answers_reach_the_sheet():
    play = create()
    for words in (
        "Vera",
        "scrapper",
        "rage",
        "Dark Lady",
        "Paranoid",
        "my dog",
        "kidney",
        "gossip",
    ):
        assert words in play.text


def test_the_first_binding_is_against_will_and_the_humanity_check_against_power():
    play = create(demon="Skavos", binds="Lore", dice=loses(3) + loses())
    assert play.rolled("creation") == [2, 4, 6, 4]  # and the Price does not touch them
    assert (play["skavos"].binding.strength, play.hero.humanity) == (-3, 5)


def test_a_need_can_be_the_players_own():
    play = Play(top=NEW).do("step by step").send(Say())
    while not play.offers("Something else"):
        play.do(play.labels[0])
    play.do("Something else").send(Say("wet socks")).do("Will", "Arrogant").send(Say()).send(Say())
    assert (play["regin"].need, play.hero.name) == ("wet socks", "Sam")


def test_a_random_sorcerer_is_legal_and_has_a_kicker():
    play = Play(top=NEW).do("random")
    hero = play.hero
    assert (hero.stamina, hero.will, hero.lore) in [(2, 6, 2), (4, 4, 2), (5, 3, 2)]
    assert hero.kicker and hero.price and len(play.state.bound) == 1


class Campaign:
    """One player's stories, with one folder of saves."""

    def __init__(self, folder):
        self.folder, self.cup, self.count = folder, Cup(), 0

    def begin(self, scene=IDLING, top="hero: any", **parts):
        self.count += 1
        path = write_story(self.folder / f"{self.count}.yaml", scene, top=top, **parts)
        return Player(path, self.folder / "saves", seed=self.count)

    def play(self, *scene, **parts):
        """Take the kept character into a story."""
        player = self.begin(*scene, **parts)
        assert player.options[0].startswith("Vera")
        player.type("1")
        return player

    def sheet(self):
        return self.play().table.game.progress.world


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    """Vera is kept: 2, 6 and 2, with Humanity 6 and Regin."""
    made = Campaign(tmp_path)
    monkeypatch.setattr(table, "SeededDice", made.cup)
    made.cup.script["creation"] += wins(2)
    made.begin("ending: Made", top=NEW).type("1", "Vera", *"1" * 10, "", "")
    return made


def test_wounds_humanity_grudges_and_the_binding_go_on_to_the_next_story(campaign):
    campaign.cup.script["humanity"] += loses()
    effects = ["hurt(hero, 2)", "unpardonable()", "offend(demon)", "starve(demon, 3)"]
    before = campaign.play(f"do: {effects!r}, ending: E").table.game.progress.world
    after = campaign.sheet()
    (regin,) = after.bound
    assert (after.hero.lasting, after.hero.humanity) == (2, 5)
    assert (regin.days_unfed, regin.binding.strength) == (3, 2)
    assert after.minds["regin"].grudge == before.minds["regin"].grudge > 0


def test_demons_gained_and_lost_stay_so_and_a_namesake_is_another_demon(campaign):
    cast = "wahoo: {demon: wahoo}"
    player = campaign.play(
        "do: kill(regin), ritual: {perform: bind, demon: wahoo}, ending: E", cast=cast
    )
    player.type("1", "")
    again = campaign.play("do: banish(wahoo), ending: E", cast=cast)
    assert len(again.table.game.progress.world.bound) == 1
    assert [demon.key for demon in campaign.sheet().bound] == ["wahoo"]


def test_each_score_that_beats_humanity_improves_at_a_storys_end(campaign):
    campaign.cup.script["improvement"] += wins() + loses() + wins()
    player = campaign.play("contest: {approaches: {a: {label: A, roll: will vs 3}}}, ending: E")
    assert "Stamina rises to 3" in player.type("1", "")
    assert campaign.cup.counts["improvement"] == [2, 6, 6, 6, 2, 6]
    hero = campaign.sheet().hero
    assert (hero.stamina, hero.will, hero.lore) == (3, 6, 3)


def test_humanity_zero_takes_the_character_until_treatment_gives_back_one(campaign):
    campaign.cup.script["humanity"] += loses() * 6
    player = campaign.play(f"do: {['unpardonable()'] * 6!r}, {IDLING}")
    assert player.table.game.progress.ending[0] == "humanity_lost"
    assert "after long treatment" in campaign.begin().options[0]
    assert campaign.sheet().hero.humanity == 1


def test_the_dead_are_not_offered_again(campaign):
    campaign.play(f"do: kill(hero), {IDLING}")
    assert not any("Vera" in label for label in campaign.begin().options)


@pytest.mark.parametrize(
    ("will", "words"), [(0, "Will is 0, and must be 1 to 50"), ("six", "the sheet is damaged")]
)
def test_an_illegal_kept_sheet_is_named_and_the_game_goes_on(campaign, will, words):
    (path,) = (campaign.folder / "saves" / "characters").rglob("*.json")
    kept = json.loads(path.read_text(encoding="utf-8"))
    kept["character"]["sheet"]["hero"]["will"] = will
    path.write_text(json.dumps(kept), encoding="utf-8")
    player = campaign.begin()
    assert words in player.panel.text
    assert player.options[0].startswith("Ida")
