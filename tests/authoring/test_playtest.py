import json
import shlex
from functools import cache

import pytest

from runner.authoring.playtesting import games as playtest_games
from runner.authoring.playtesting.playtest import playtest
from runner.cli import main
from runner.story.loader import load
from runner.systems import SYSTEMS
from tests.helpers import NIGHT_CLERK, ROOT

PATCHY = """
    variables: {key: false, coins: 2}
    scenes:
      a:
        text:
          - You have {coins} coins.
          - {if: key, text: The key is warm., else: Your pocket is empty.}
        choices:
          - {say: Unlock it, if: key, go: vault}
          - {say: Leave, text: You go., ending: Out}
      vault: {text: Gold., ending: Rich}
"""

RUNS_DRY = """
    scenes:
      a:
        choices:
          - {say: Home, ending: Home}
          - {say: Pub, ending: Pub}
          - {say: Park, ending: Park}
          - {say: Cellar, go: cellar}
      cellar:
        choices:
          - {say: Climb out, once: true, ending: Out, if: turns > 5}
          - {say: Shout, once: true, text: Nobody comes.}
"""


@cache
def three_weeks(style):
    return playtest(load(ROOT / "tests/systems/three_weeks.yaml", SYSTEMS), 60, 0, style=style)


def run(capsys, *arguments):
    status = main([*map(str, arguments)])
    return status, *capsys.readouterr()


def test_it_lists_what_was_never_seen_and_nothing_else(write):
    report = playtest(load(write(PATCHY), SYSTEMS), 5, 0)
    assert report.unvisited == ["vault"]
    assert [(each.scene, each.words) for each in report.untaken] == [("a", "Unlock it")]
    assert [each.words for each in report.untold] == ["The key is warm."]
    assert (report.endings, report.lengths, report.choices) == ({"a": 5}, {1: 5}, 5)


def test_the_report_says_when_passages_come_from_fewer_games(write, capsys):
    runs = playtest_games.GAMES_READ + 1
    _, out, _ = run(capsys, "playtest", write(PATCHY), "--runs", runs, "--jobs", 1)
    assert "Passages never seen in the first 1,000 games: 1" in out


def test_a_contests_wins_are_the_games_that_took_its_winning_branch():
    report = playtest(load(NIGHT_CLERK, SYSTEMS), 100, 0)
    assert 0 < report.contests["desk"].won == report.endings["door"]
    assert report.contests["desk"].won < report.contests["desk"].played < 100
    assert sum(report.measures["Humanity at the end"].values()) == 100
    assert list(report.stages) == ["brat", "rebellious", "vengeful", "true_rebellion"]


def test_the_number_of_jobs_changes_nothing_but_the_time(capsys):
    reports = []
    for jobs in (1, 2):
        how = ("--runs", 250, "--style", "exploring", "--jobs", jobs, "--json")
        reports.append(json.loads(run(capsys, "playtest", NIGHT_CLERK, *how)[1]))
        assert reports[-1].pop("seconds") > 0
    assert json.dumps(reports[0]) == json.dumps(reports[1])


@pytest.mark.parametrize("style", ["random", "exploring", "skilled", "careless"])
def test_a_faults_command_shows_the_game_that_met_it(write, capsys, style):
    path = write(RUNS_DRY, "my story.yaml")
    status, out, _ = run(capsys, "playtest", path, "--runs", 50, "--seed", 1, "--style", style)
    assert status == 1
    status, out, _ = run(capsys, *shlex.split(out.splitlines()[-1])[1:])
    assert status == 1
    assert out.count("> Cellar") == 1
    assert out.index("> Shout") < out.index("Nobody comes.") < out.index("no choices left")


def test_an_endless_loop_is_a_fault(write):
    story = load(write("scenes: {a: {choices: {say: Again, go: a}}}"), SYSTEMS)
    assert "No ending came" in playtest(story, 1, 0).faults[0]


def test_an_explorer_tries_everything_before_it_repeats_itself(write):
    choices = ", ".join(f"{{say: Door {n}, ending: Room {n}}}" for n in range(30))
    story = load(write(f"scenes: {{a: {{choices: [{choices}]}}}}"), SYSTEMS)
    assert not playtest(story, 36, 0, style="exploring").untaken
    assert playtest(story, 36, 0).untaken


def test_a_skilled_bot_wins_more():
    story = load(NIGHT_CLERK, SYSTEMS)
    won = {s: playtest(story, 300, 0, style=s).contests["desk"].won for s in ("random", "skilled")}
    assert won["skilled"] > 1.1 * won["random"]


def test_a_careless_bot_meets_more_rebellion():
    assert (
        three_weeks("careless").stages["rebellious"] > three_weeks("skilled").stages["rebellious"]
    )


def test_any_hero_is_tried_with_all_twelve_demons():
    assert len(three_weeks("careless").measures["The hero's first demon"]) == 12


def test_the_report_fits_80_columns_and_a_pipe_gets_no_progress_bar(capsys):
    status, out, err = run(capsys, "playtest", "bobbys-kicker", "--runs", 10)
    assert (status, err) == (0, "")
    assert max(map(len, out.splitlines())) <= 80
    for title in ("Endings", "Contests won", "Humanity", "Stages of rebellion", "Length of play"):
        assert f"\n{title}" in out


@pytest.mark.parametrize("option", ["--runs", "--jobs"])
def test_a_count_of_none_is_refused(capsys, option):
    assert run(capsys, "playtest", NIGHT_CLERK, option, 0)[::2] == (
        1,
        f"{option} must be 1 or more.\n",
    )
