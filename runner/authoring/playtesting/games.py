"""Plays a playtest's games in batches, and tallies what happens in them."""

import time
from collections import Counter

from msgspec import Struct, field

from rules.dice import RuleError
from runner.authoring.playtesting.bots import STYLES
from runner.engine.game import Game
from runner.engine.prompt import Refusal
from runner.engine.telling import Telling
from runner.story.diagnostics import StoryFault
from runner.story.story import Story

BATCH = 100  # fixed, so that the games are the same however many processes share them
GAMES_READ = 1000  # noting the text of every game would slow a long playtest
FAULTS = (StoryFault, Refusal, RuleError)


class Plan(Struct, frozen=True):
    runs: int
    seed: int
    style: str = "random"
    random_heroes: bool = True

    def batches(self) -> list[range]:
        seeds = range(self.seed, self.seed + self.runs)
        return [seeds[start : start + BATCH] for start in range(0, self.runs, BATCH)]


class Tally(Struct):
    seconds: float = 0
    lengths: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    ending_titles: Counter[str] = field(default_factory=Counter)  # a scene may have several
    milestones: Counter[str] = field(default_factory=Counter)
    measures: Counter[tuple[str, int | str]] = field(default_factory=Counter)
    contests: Counter[tuple[str, bool]] = field(default_factory=Counter)  # by beat, and if won
    visited: set[str] = set()
    taken: set[str] = set()
    told: set[tuple[str, str]] = set()  # a beat, and its text
    faults: dict[tuple[str, str], range] = {}  # by scene and message: the seeds that lead to it

    def add(self, later: "Tally") -> None:
        """Take in all but the seconds, which overlap between processes."""
        self.lengths.update(later.lengths)
        self.endings.update(later.endings)
        self.ending_titles.update(later.ending_titles)
        self.milestones.update(later.milestones)
        self.measures.update(later.measures)
        self.contests.update(later.contests)
        self.visited |= later.visited
        self.taken |= later.taken
        self.told |= later.told
        for fault, seeds in later.faults.items():
            self.faults.setdefault(fault, seeds)


class _Scored(Game):
    """Notes how each contest turns out."""

    def __init__(self, story: Story, tally: Tally) -> None:
        super().__init__(story)
        self.tally = tally

    def finish(self, result: str = "") -> None:
        stack = self.progress.stack
        if result and len(stack) > 1 and isinstance(beneath := stack[-2], Telling):
            block, won = self.story.beats[beneath.beat].block, self.progress.world.won(result)
            if block and won is not None and result in block.outcomes():
                self.tally.contests[beneath.beat, won] += 1
        super().finish(result)


class _Read(_Scored):
    """Also notes what each beat tells."""

    def tell(self, text: str) -> None:
        # A beat's effects come before its text, and may have pushed something above it.
        for activity in reversed(self.progress.stack):
            if type(activity) is Telling:
                self.tally.told.add((activity.beat, text))
                break
        Game.tell(self, text)


def play_batch(story: Story, plan: Plan, seeds: range, tally: Tally) -> None:
    game = (_Read if seeds.start - plan.seed < GAMES_READ else _Scored)(story, tally)
    bot = STYLES[plan.style]()
    started = time.perf_counter()
    for seed in seeds:
        try:
            tally.lengths[bot.play(game, seed, tally.taken, random_hero=plan.random_heroes)] += 1
        except FAULTS as fault:
            leading_to_it = range(seeds.start if bot.remembers else seed, seed + 1)
            tally.faults.setdefault((game.progress.scene, str(fault)), leading_to_it)
        progress = game.progress
        tally.visited.update(progress.visits)
        if progress.ending:
            tally.endings[progress.ending[0]] += 1
            tally.ending_titles[progress.ending[1]] += 1
        if story.system and progress.world:
            tally.milestones.update(progress.world.milestones())
            tally.measures.update(progress.world.measures().items() if progress.ending else ())
    tally.seconds += time.perf_counter() - started
