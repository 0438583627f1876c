"""Has bots play an adventure many times on the real engine, and gathers a report."""

import os
import shlex
import subprocess
from collections.abc import Callable

from msgspec import Struct

from runner.authoring.playtesting.coverage import Unseen, unseen
from runner.authoring.playtesting.games import GAMES_READ, Plan, Tally
from runner.authoring.playtesting.jobs import play_all
from runner.story.diagnostics import Mistake
from runner.story.files import bundled
from runner.story.story import Story


class Record(Struct):
    played: int = 0
    won: int = 0


class Report(Struct, kw_only=True):
    runs: int
    style: str
    choices: int
    seconds: float
    endings: dict[str, int]
    ending_titles: dict[str, int]
    unvisited: list[str]
    untaken: list[Unseen]
    untold: list[Unseen]
    games_read: int  # `untold` is of this many games
    contests: dict[str, Record]
    measures: dict[str, dict[int | str, int]]
    stages: dict[str, int]
    lengths: dict[int, int]  # games, by their number of choices
    faults: list[str]


def playtest(
    story: Story,
    runs: int,
    seed: int,
    *,
    style: str = "random",
    random_heroes: bool = True,
    jobs: int = 1,
    advance: Callable[[int], None] = lambda games: None,
) -> Report:
    plan = Plan(runs, seed, style, random_heroes)
    tally = play_all(story, plan, jobs, advance)
    untaken, untold = unseen(story, tally)
    return Report(
        runs=runs,
        style=style,
        choices=sum(length * games for length, games in tally.lengths.items()),
        seconds=tally.seconds,
        endings=dict(tally.endings.most_common()),
        ending_titles=dict(tally.ending_titles.most_common()),
        unvisited=[scene for scene in story.adventure.scenes if scene not in tally.visited],
        untaken=untaken,
        untold=untold,
        games_read=min(runs, GAMES_READ),
        contests=_contests(story, tally),
        measures=_measures(tally),
        stages=dict(tally.milestones),
        lengths=dict(sorted(tally.lengths.items())),
        faults=[_fault(story, plan, *fault, seeds) for fault, seeds in tally.faults.items()],
    )


def _contests(story: Story, tally: Tally) -> dict[str, Record]:
    found = {}
    for name in story.beats if tally.contests else ():
        won, lost = tally.contests[name, True], tally.contests[name, False]
        if won or lost:
            found[name] = Record(won + lost, won)
    return found


def _measures(tally: Tally) -> dict[str, dict[int | str, int]]:
    found: dict[str, dict[int | str, int]] = {}
    for (title, value), games in sorted(tally.measures.items()):
        found.setdefault(title, {})[value] = games
    return found


def _fault(story: Story, plan: Plan, scene: str, message: str, seeds: range) -> str:
    place = story.diagnose(scene, Mistake("fault", message))
    names = {path: name for name, path in bundled().items()}
    words = ["tallow", "playtest", names.get(story.path, str(story.path))]
    words += ["--seed", str(seeds.start), "--runs", str(len(seeds))]
    words += ["--style", plan.style] * (plan.style != "random")
    words += ["--heroes", "offered"] * (not plan.random_heroes)
    quoted = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
    return f"{place.file}:{place.line}: in {scene}: {message}\n{quoted} --replay"
