"""Simulated masters, who act only through the options and commands that a player has."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from runner.engine.game import Game
from runner.engine.prompt import Invoke, Pick, Say
from runner.story.loader import load
from runner.systems import SYSTEMS
from runner.systems.sorcerer.demons.voice import Utterance

THREE_WEEKS = Path(__file__).with_name("three_weeks.yaml")
STORIES = 1000
THIRD = {"vengeful", "true_rebellion"}
STARTED = {
    "demands",
    "volunteers",
    "lashes_out",
    "offers",
    "meddles",
    "schemes",
    "feuds",
    "whines",
    "haggles",
}


@cache
def story(name):
    return load(name, SYSTEMS)


class Master:
    """Takes the first option that has a favoured word, or else any without a shunned one."""

    favours, shuns = (), ()

    def __init__(self, seed, adventure=THREE_WEEKS):
        self.game, self.random, self.spoken = Game(story(adventure)), Random(seed), []
        self.game.start(seed)
        self.world = self.game.progress.world
        if not self.world.cast_chosen:
            self.take("random")
        self.demon = self.world.bound[0]
        self.mind, self.tended = self.world.mind(self.demon), 0

    def send(self, command):
        events = self.game.send(command)
        self.spoken += [(self.game.progress.turns, e) for e in events if isinstance(e, Utterance)]

    def find(self, words):
        return next((o for o in self.game.prompt.options if words in o.label), None)

    def take(self, words):
        if option := self.find(words) or self.find("Never mind"):
            self.send(Pick(option.key))

    def deal(self, *steps):
        if self.game.prompt and self.game.prompt.quiet and self.demon in self.world.bound:
            self.send(Invoke("demon"))
            for words in steps:
                if not self.game.prompt.quiet:
                    self.take(words)

    def each_morning(self):
        pass

    def play(self):
        while prompt := self.game.prompt:
            assert self.game.progress.turns < 2000
            if (
                prompt.quiet
                and self.game.progress.scene == "morning"
                and self.tended < self.game.day
            ):
                self.tended = self.game.day
                self.each_morning()
            elif not prompt.options:
                self.send(Say())
            else:
                favoured = next(filter(None, map(self.find, self.favours)), None)
                allowed = [o for o in prompt.options if not any(w in o.label for w in self.shuns)]
                self.send(Pick((favoured or self.random.choice(allowed or prompt.options)).key))
        return self

    @property
    def stages(self):
        return set(self.world.stages_seen)

    @property
    def moments(self):
        return [(turn, each.moment) for turn, each in self.spoken if each.moment in STARTED]


class Considerate(Master):
    """Feeds on time, says thank you twice a week, and otherwise does as it pleases."""

    favours, shuns = ("Feed",), ("'s help", "Run for it", "Give up")

    def each_morning(self):
        if self.demon.days_until_need <= 1:
            self.deal("Feed")
        elif self.game.day % 3 == 0:
            self.deal("Give thanks")


class Neglectful(Master):
    shuns = ("Feed", "Promise", "Agree", "get on with it", "'s help")


class Cruel(Master):
    """Feeds it, and Punishes it every few days."""

    favours, shuns = ("Feed",), ("get on with it", "'s help")

    def each_morning(self):
        if self.game.day % 3 == 0:
            self.deal("Punish, Banish", f"Punish {self.demon.name}", "Strip")


class Penitent(Neglectful):
    """Neglects it until it is rebellious, and then makes amends."""

    def each_morning(self):
        if "rebellious" in self.stages:
            self.favours, self.shuns = Considerate.favours, Considerate.shuns
            self.deal("Feed" if self.demon.days_until_need <= 1 else "Give thanks")


@cache
def played(master):
    return [master(seed).play() for seed in range(STORIES)]


def share(games, holds):
    return mean(bool(holds(game)) for game in games)


def test_a_considerate_master_keeps_a_demon_content_or_a_brat():
    assert share(played(Considerate), lambda game: game.stages <= {"content", "brat"}) >= 0.9


@pytest.mark.parametrize("master", [Neglectful, Cruel])
def test_a_bad_master_meets_a_third_stage_of_either_kind(master):
    games = played(master)
    assert share(games, lambda game: game.stages & THIRD) >= 0.8
    firsts = Counter(
        next((s for s in game.world.stages_seen if s in THIRD), None) for game in games
    )
    assert min(firsts[stage] for stage in THIRD) >= STORIES // 10
    assert 0 < share(games, lambda game: game.demon not in game.world.bound) < 1


def test_amends_bring_back_most_rebellious_demons():
    games = [game for game in played(Penitent) if "rebellious" in game.stages]
    assert len(games) > STORIES * 0.8
    mended = lambda game: game.demon in game.world.bound and game.mind.stage in ("content", "brat")  # noqa: E731
    assert share(games, mended) > 0.5


def test_a_demon_warns_before_each_step_down():
    order = ["content", "brat", "rebellious"]
    for game in played(Neglectful) + played(Cruel):
        stage, warned_at = "content", None
        for turn, said in game.spoken:
            if said.moment == "warns":
                warned_at = turn
            elif said.moment in ("brat", "rebellious", *THIRD):
                assert stage in THIRD or turn > warned_at
                stage, warned_at = said.moment, None
            elif said.moment == "softens":
                stage = "rebellious" if stage in THIRD else order[order.index(stage) - 1]


def test_the_gm_neither_nags_nor_lets_a_demon_vanish():
    gaps = []
    for game in played(Considerate):
        turns = [turn for turn, _ in game.moments]
        gaps += [later - earlier for earlier, later in zip(turns, turns[1:], strict=False)]  # noqa: RUF007
    assert min(gaps) >= 3
    assert 5 < mean(gaps) < 12
    assert max(gaps) <= 25


def test_the_twelve_differ_in_what_they_do():
    """Any two differ by a fifth or more in how often they do at least one thing."""
    counts = defaultdict(list)
    for master in (Considerate, Neglectful, Cruel):
        for game in played(master):
            counts[game.demon.key].append(Counter(each.moment for _, each in game.spoken))
    assert len(counts) == 12
    common = STARTED | {"likes", "dislikes", "balks", "betrays", "misfires", "breaks_free"}
    rates = {key: {m: mean(c[m] for c in games) for m in common} for key, games in counts.items()}
    for one, other in combinations(rates.values(), 2):
        assert any(abs(one[m] - other[m]) > max(0.2 * max(one[m], other[m]), 0.4) for m in common)


class NeglectfulBobby(Neglectful):
    shuns = (*Neglectful.shuns, "Wagner", "music", "eleven", "tape for", "choir")


def test_a_neglectful_bobby_meets_rebellion_in_most_games():
    games = [NeglectfulBobby(seed, "bobbys-kicker").play() for seed in range(200)]
    assert share(games, lambda game: "rebellious" in game.stages) > 0.5


@pytest.mark.parametrize("master", [Master, Considerate, NeglectfulBobby])
def test_regin_starts_at_least_three_moments_for_any_bobby(master):
    assert min(len(master(seed, "bobbys-kicker").play().moments) for seed in range(200)) >= 3
