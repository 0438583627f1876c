"""`tallow playtest` and `tallow test`."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec

from runner.cli.options import Commands, saves_folder, say
from runner.engine.prompt import Refusal
from runner.story.diagnostics import AdventureError


def register(commands: Commands) -> None:
    playtest = commands.add("playtest", _playtest, "path", "--seed", "--json")
    playtest.add_argument("--runs", type=int, default=1000, help="games to play (1000)")
    playtest.add_argument("--jobs", type=int, help="processes to use (one for each core)")
    playtest.add_argument(
        "--style",
        choices=("random", "exploring", "skilled", "careless"),
        default="random",
        help="how the bots choose (random)",
    )
    playtest.add_argument(
        "--heroes",
        choices=("random", "offered"),
        default="random",
        help="where any hero will do: roll one up, or choose from the menu (random)",
    )
    playtest.add_argument("--replay", action="store_true", help="show the last game, not a report")
    test = commands.add("test", _test, "path", "--saves")
    test.add_argument("--record", metavar="NAME", help="write one from the last game played")


def _playtest(options: Namespace) -> int:
    """have bots play an adventure many times"""
    from runner.authoring.playtesting.games import Plan
    from runner.authoring.playtesting.jobs import all_cores
    from runner.authoring.playtesting.playtest import playtest
    from runner.authoring.playtesting.replay import replay
    from runner.authoring.playtesting.report import describe
    from runner.story.loader import load
    from runner.systems import SYSTEMS

    jobs = all_cores() if options.jobs is None else options.jobs
    for name, number in (("--runs", options.runs), ("--jobs", jobs)):
        if number < 1:
            raise Refusal(f"{name} must be 1 or more.")
    if options.replay and options.json:
        raise Refusal("--replay shows a game as text, so leave out --json.")
    story = load(options.path, SYSTEMS)
    plan = Plan(options.runs, options.seed or 0, options.style, options.heroes == "random")
    if options.replay:
        return replay(story, plan, say)
    with _progress_bar(plan.runs) as advance:
        report = playtest(story, **msgspec.structs.asdict(plan), jobs=jobs, advance=advance)
    say(json.dumps(msgspec.to_builtins(report)) if options.json else describe(report, story))
    return bool(report.faults)


@contextmanager
def _progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda games: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=total)
        yield lambda games: bar.advance(task, games)


def _test(options: Namespace) -> int:
    """play an adventure's walkthroughs, or record one"""
    from runner.authoring.walkthroughs import reading, recording, walking
    from runner.story.loader import load
    from runner.systems import SYSTEMS

    story = load(options.path, SYSTEMS)
    if options.record is not None:
        say(f"Wrote {recording.record(story, saves_folder(options), options.record)}")
        return 0
    paths, failed = reading.files_of(story), 0
    if not paths:
        say(f"There are no walkthroughs in {reading.folder_of(story)}.")
        say("Play a game, and then add --record NAME to this command.")
        return 0
    for path in paths:
        try:
            walking.play(story, path)
            say(f"passed  {path.name}")
        except AdventureError as error:
            failed += 1
            say(f"FAILED  {path.name}\n{error}\n")
    say(f"{len(paths) - failed} passed, {failed} failed.")
    return bool(failed)
