"""Times Tallow beside inkjs and icepool, in one run. Needs Node.js and npm.

python -m tests.benchmarks.run [--scenes 200 2000 20000]
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

HERE = Path(__file__).parent
TALLOW = [sys.executable, "-m", "runner"]
REPEATS = 5
OUR_ODDS = "from rules.sorcerer.odds import odds as work"
ICEPOOL_ODDS = """
import icepool

class Margin(icepool.MultisetEvaluator):
    def initial_state(self, order, outcomes, *sizes):
        if order > 0:
            raise icepool.UnsupportedOrder()
        return 0, False

    def next_state(self, state, order, outcome, ours, theirs):
        lead, settled = state
        if settled:
            return state
        if lead == 0:
            return ours - theirs, False
        if (theirs if lead > 0 else ours):
            return lead, True
        return lead + ours - theirs, False

    def final_outcome(self, state, order, outcomes, *sizes):
        lead, settled = state
        return lead if settled else icepool.Reroll

def work(a, b):
    return Margin()(icepool.d10.pool(a), icepool.d10.pool(b))
"""


def output(*command):
    return subprocess.run([*map(str, command)], check=True, capture_output=True, text=True).stdout


def whole_process(*command, repeats=REPEATS):
    """The median seconds and the peak megabytes of a command that is given no input."""
    seconds = []
    for _ in range(repeats):
        started = time.perf_counter()
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
        _, status, usage = os.wait4(subprocess.Popen([*map(str, command)], **quiet).pid, 0)
        seconds.append(time.perf_counter() - started)
        if status:
            sys.exit(f"{command} failed")
    return median(seconds), usage.ru_maxrss / 1024


def first_prompt_on_screen(saves):
    import pexpect

    (saves / "settings.json").write_text('{"version": 1}')
    arguments = [*TALLOW[1:], "play", "bobbys-kicker", "--new", "--saves", str(saves)]
    started = time.perf_counter()
    child = pexpect.spawn(
        TALLOW[0], arguments, env=os.environ | {"TERM": "xterm"}, dimensions=(40, 80)
    )
    child.expect(">")
    seconds = time.perf_counter() - started
    child.close(force=True)
    return seconds


def choices_a_second(story, runs):
    report = json.loads(output(*TALLOW, "playtest", story, "--runs", runs, "--jobs", 1, "--json"))
    return report["choices"] / report["seconds"]


def cold_odds(setup, dice):
    timed = f"import timeit; print(timeit.timeit(lambda: work({dice}, {dice}), number=1))"
    return float(output(sys.executable, "-c", f"{setup}\n{timed}"))


def turn_times(saves, turns):
    """Milliseconds for each turn of one long game, with the judge, the autosave and the drawing."""
    from rich.console import Console

    from runner.story.loader import load
    from runner.systems import SYSTEMS
    from runner.table.table import Table
    from runner.terminal.drawing import Drawing
    from runner.terminal.model_offer import best_judge

    table = Table(load("bobbys-kicker", SYSTEMS), saves, best_judge(saves))
    table.open(new=True, seed=1)
    corpus = (HERE.parent / "judge" / "corpus" / "train" / "first.jsonl").read_text().splitlines()
    lines, random, times = [json.loads(line)["text"] for line in corpus], Random(1), []
    with Path(os.devnull).open("w") as nowhere:
        console = Console(file=nowhere, width=80, force_terminal=True)
        drawing = Drawing(console)
        while len(times) < turns:
            if (asking := table.asking) is None:
                table.enter("/undo 40")
                continue
            words = random.choice(lines) if asking.kind == "say" else ""
            line = str(random.randint(1, len(asking.options))) if asking.options else words
            started = time.perf_counter()
            drawn = [text for shown in table.enter(line) for text in drawing.shown(shown)]
            console.print(*drawn, *(drawing.asking(table.asking) if table.asking else []), sep="\n")
            times.append(1000 * (time.perf_counter() - started))
    return times


def row(work, ours, peers, unit, *, more_is_better=False):
    ratio = ours / peers if more_is_better else peers / ours
    shown = [f"{n:,.0f}" if n > 100 else f"{n:.2g}" if n < 1 else f"{n:.1f}" for n in (ours, peers)]
    print(f"| {work} | {shown[0]}{unit} | {shown[1]}{unit} | {ratio:.2f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, nargs="+", default=[200, 2000, 20000])
    sizes = parser.parse_args().scenes
    # An installed program has its bytecode, so let the first run write it.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        output("npm", "install", "--prefix", scratch, "inkjs")
        ink = ["node", shutil.copy(HERE / "time_ink.js", scratch)]
        whole_process(*TALLOW, "play", "bobbys-kicker", "--saves", scratch / "saves", repeats=1)
        print("| Work | Tallow | Peer | Times better |\n|---|---|---|---|")
        smallest = None
        for size in sizes:
            story = scratch / str(size)
            output(sys.executable, HERE / "gen_story.py", size, story)
            output(*ink, "compile", story / "story.ink")
            rate = json.loads(output(*ink, "play", story / "story.json"))["perWallSecond"]
            row(
                f"Choices a second, {size:,} scenes",
                choices_a_second(story, 8000),
                rate,
                "",
                more_is_better=True,
            )
            repeats = REPEATS if size < 10_000 else 1
            ours = whole_process(
                *TALLOW, "play", story, "--saves", scratch / "saves", repeats=repeats
            )
            theirs = whole_process(*ink, "first", story / "story.ink", repeats=repeats)
            row(f"Source to first prompt, {size:,} scenes", ours[0], theirs[0], " s")
            row(f"Memory, {size:,} scenes", ours[1], theirs[1], " MB")
            smallest = smallest or (rate, theirs[0])

        rate, start = smallest
        row(
            "Choices a second, Bobby's Kicker",
            choices_a_second("bobbys-kicker", 1000),
            rate,
            "",
            more_is_better=True,
        )
        piped = whole_process(
            *TALLOW, "play", "bobbys-kicker", "--new", "--saves", scratch / "saves"
        )
        row("First prompt of Bobby's Kicker, piped", piped[0], start, " s")
        on_screen = median(first_prompt_on_screen(scratch / "saves") for _ in range(REPEATS))
        row("First prompt of Bobby's Kicker, in a terminal", on_screen, start, " s")
        for dice in (12, 30):
            ours, theirs = (1000 * cold_odds(setup, dice) for setup in (OUR_ODDS, ICEPOOL_ODDS))
            row(f"Exact odds, {dice} dice against {dice}", ours, theirs, " ms")

        times = turn_times(scratch / "saves", 5000)
        print(
            f"\nA turn takes {median(times):.1f} ms, and {quantiles(times, n=100)[-1]:.1f} ms at"
            f" the 99th percentile. The median is {median(times[:500]):.1f} ms over the first"
            f" 500 turns and {median(times[-500:]):.1f} ms over the last 500."
        )


if __name__ == "__main__":
    main()
