"""Shares a playtest's batches among processes."""

import gc
import multiprocessing
import os
import signal
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from runner.authoring.playtesting.games import Plan, Tally, play_batch
from runner.story.loader import load
from runner.story.story import Story
from runner.systems import SYSTEMS

MOST_JOBS = 61  # Windows can wait on no more


def all_cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)  # a container may have fewer than its host
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def play_all(story: Story, plan: Plan, jobs: int, advance: Callable[[int], None]) -> Tally:
    """`advance` is told the number of games in each batch as it finishes."""
    jobs = min(jobs, len(plan.batches()), MOST_JOBS)
    return _shared(story, plan, jobs, advance) if jobs > 1 else _alone(story, plan, advance)


def _alone(story: Story, plan: Plan, advance: Callable[[int], None]) -> Tally:
    tally = Tally()
    gc.freeze()  # the story is here to stay, so the collector need not keep searching it
    try:
        for seeds in plan.batches():
            play_batch(story, plan, seeds, tally)
            advance(len(seeds))
    finally:
        gc.unfreeze()
    return tally


def _shared(story: Story, plan: Plan, jobs: int, advance: Callable[[int], None]) -> Tally:
    tally, batches, busy = Tally(), plan.batches(), defaultdict[int, float](float)
    # Spawning is the one way that every OS has. Ctrl-C is left to this process.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        results = pool.map(partial(_work, story.path, plan), batches)
        for seeds, (worker, part) in zip(batches, results, strict=True):
            tally.add(part)
            busy[worker] += part.seconds
            advance(len(seeds))
    finally:
        pool.shutdown(cancel_futures=True)
    tally.seconds = max(busy.values())
    return tally


@cache
def _loaded(path: Path) -> Story:
    """A story is made of closures, which cannot be sent, so each worker loads its own."""
    story = load(path, SYSTEMS)
    gc.freeze()
    return story


def _work(path: Path, plan: Plan, seeds: range) -> tuple[int, Tally]:
    tally = Tally()
    play_batch(_loaded(path), plan, seeds, tally)
    return os.getpid(), tally
