"""A playtest's report, laid out for 80 columns."""

from collections import Counter
from collections.abc import Mapping
from statistics import median_low
from textwrap import wrap
from typing import Any

from runner.authoring.playtesting.coverage import Unseen
from runner.authoring.playtesting.playtest import Report
from runner.story.story import Story

WIDTH = 80
BAR = 20
MOST_LISTED = 15
MOST_BANDS = 8


def describe(report: Report, story: Story) -> str:
    runs = report.runs
    played = f"{runs:,} {report.style} game{'s' * (runs != 1)}"
    sample = f" in the first {report.games_read:,} games" * (report.games_read < runs)
    contests = [
        _bar(record.won / record.played, name, f" ({record.won:,} of {record.played:,})")
        for name, record in report.contests.items()
    ]
    stages_title = story.system.world.milestones_title if story.system else ""
    sections = [
        [f"{played}, {report.choices:,} choices, {report.seconds:.1f} s"],
        _section("Endings", _shares(report.ending_titles, runs) or ["  No game reached one."]),
        _section("Contests won", contests),
        *(_section(title, _shares(counts, runs)) for title, counts in report.measures.items()),
        _section(stages_title, _shares(report.stages, runs)),
        _lengths(report.lengths, runs),
        _listed("Scenes never seen", report.unvisited),
        _listed("Choices never taken", _quoted(report.untaken)),
        _listed(f"Passages never seen{sample}", _quoted(report.untold)),
        _faults(report.faults),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _section(title: str, lines: list[str]) -> list[str]:
    return [title, *lines] if lines else []


def _cut(line: str, width: int = WIDTH) -> str:
    return line if len(line) <= width else f"{line[: width - 3]}..."


def _bar(share: float, label: str, note: str = "") -> str:
    # Rounding must not turn "seldom" into "never", nor "nearly always" into "always".
    percent = "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"
    bar = "#" * max(round(BAR * share), share > 0)
    return _cut(f"  {percent:>4} {bar:.<{BAR}} {label}", WIDTH - len(note)) + note


def _shares(counts: Mapping[Any, int], runs: int) -> list[str]:
    return [_bar(count / runs, str(name)) for name, count in counts.items()]


def _lengths(lengths: dict[int, int], runs: int) -> list[str]:
    if not lengths:
        return []
    least, most, middle = min(lengths), max(lengths), median_low(Counter(lengths).elements())
    step, bands = (most - least) // MOST_BANDS + 1, {}
    for low in range(least, most + 1, step):
        label = f"{low} to {low + step - 1}" if step > 1 else str(low)
        bands[label] = sum(lengths.get(length, 0) for length in range(low, low + step))
    title = f"Length of play, in choices: {least} to {most}, with a median of {middle}"
    return [title, *_shares(bands, runs)]


def _quoted(unseen: list[Unseen]) -> list[str]:
    return [f"{each.scene}: {each.words}" for each in unseen]


def _listed(title: str, entries: list[str]) -> list[str]:
    lines = [f"{title}: {len(entries) or 'none'}"]
    lines += [_cut(f"  {entry}") for entry in entries[:MOST_LISTED]]
    if (more := len(entries) - MOST_LISTED) > 0:
        lines.append(f"  and {more:,} more, which --json lists")
    return lines


def _faults(faults: list[str]) -> list[str]:
    lines = [f"Faults: {len(faults) or 'none'}"]
    for fault in faults:
        what, _, command = fault.rpartition("\n")
        wrapped = wrap(what, WIDTH - 2, break_long_words=False, break_on_hyphens=False)
        lines += [f"  {line}" for line in wrapped]
        lines.append(f"    {command}")  # whole, so that it can be pasted
    return lines
