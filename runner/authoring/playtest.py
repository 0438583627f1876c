"""Plays an adventure many times with random choices, on the real engine."""

import gc
import time
from collections import Counter
from random import Random

from msgspec import Struct

from rules.dice import RuleError
from runner.engine.game import Game
from runner.engine.prompt import Pick, Refusal, Say
from runner.story.diagnostics import StoryFault
from runner.story.story import Story

MOST_CHOICES = 5000  # in one game; a random player who needs more is going round in circles


class Report(Struct):
    runs: int
    choices: int
    seconds: float
    endings: dict[str, int]
    unvisited: list[str]
    faults: list[str]
    stages: dict[str, int]


def play_out(game: Game, random: Random) -> int:
    """Play a started game to its end, and count the commands."""
    pick = random.random
    for count in range(MOST_CHOICES):
        if game.prompt is None:
            return count
        options = game.prompt.options
        game.send(Pick(options[int(pick() * len(options))].key) if options else Say())
    raise StoryFault(f"No ending came in {MOST_CHOICES:,} choices.")


def playtest(story: Story, runs: int, seed: int) -> Report:
    game, choices = Game(story), 0
    endings, stages, visited = Counter[str](), Counter[str](), set[str]()
    faults: dict[tuple[str, str], int] = {}
    gc.freeze()  # the story is here to stay, so the collector need not keep searching it
    started = time.perf_counter()
    for run_seed in range(seed, seed + runs):
        try:
            game.start(run_seed)
            choices += play_out(game, Random(run_seed))
        except (StoryFault, Refusal, RuleError) as fault:
            faults.setdefault((game.progress.scene, str(fault)), run_seed)
        progress = game.progress
        endings.update(progress.ending[:1] if progress.ending else ())
        stages.update(progress.world.milestones() if progress.world else {})
        visited.update(progress.visits)
    seconds = time.perf_counter() - started
    gc.unfreeze()
    return Report(
        runs,
        choices,
        seconds,
        dict(endings.most_common()),
        [scene for scene in story.adventure.scenes if scene not in visited],
        [f"{scene}: {fault} (--seed {first} --runs 1)" for (scene, fault), first in faults.items()],
        dict(stages),
    )


def describe(report: Report) -> str:
    lines = [
        f"{report.runs:,} games, {report.choices:,} choices, {report.seconds:.1f} s",
        "",
        "Endings",
    ]
    for name, count in report.endings.items():
        share = count / report.runs
        lines.append(f"  {share:4.0%} {'#' * round(20 * share):<20} {name}")
    if report.stages:
        lines += ["", "Stages of rebellion reached"]
        lines += [f"  {count / report.runs:4.0%} {stage}" for stage, count in report.stages.items()]
    lines += ["", f"Scenes never seen: {', '.join(report.unvisited) or 'none'}"]
    return "\n".join(
        [*lines, f"Faults: {len(report.faults) or 'none'}", *(f"  {f}" for f in report.faults)]
    )
