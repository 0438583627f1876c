import re
import shutil
from textwrap import dedent

import pytest

from runner.authoring.walkthroughs import walking
from runner.cli import main
from runner.engine.ruling import Award, Ruling
from runner.judge.judge import Judge
from runner.story.files import bundled
from runner.systems import NEW_CHARACTER
from tests.helpers import NIGHT_CLERK, ROOT, Player


@pytest.fixture
def story(tmp_path):
    (tmp_path / "walkthroughs").mkdir()
    return shutil.copy(NIGHT_CLERK, tmp_path / "adventure.yaml")


@pytest.fixture
def run(story, capsys):
    def ran(written=None, *options):
        if written is not None:
            (story.parent / "walkthroughs/w.yaml").write_text(dedent(written), encoding="utf-8")
        return main(["test", str(story), *map(str, options)]), "".join(capsys.readouterr())

    return ran


@pytest.mark.parametrize("name", bundled())
def test_every_bundled_adventure_passes_its_walkthroughs(name, capsys):
    assert main(["test", name]) == 0, capsys.readouterr().out


def test_the_manuals_example_passes(run):
    manual = (ROOT / "docs/testing.md").read_text(encoding="utf-8")
    assert run(re.search(r"```yaml\n(.*?)```", manual, re.S)[1]) == (
        0,
        "passed  w.yaml\n1 passed, 0 failed.\n",
    )


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("dice", "ending"), [("win", "door"), ("lose", "What She Left")])
def test_forced_dice_decide_a_contest_whatever_the_seed(run, seed, dice, ending):
    moves = f"[Talk to the clerk, {{pick: Bluff, dice: {dice}}}]"
    assert run(f"seed: {seed}\nmoves: {moves}\nending: {ending}")[0] == 0


@pytest.mark.parametrize(
    ("written", "line", "words"),
    [
        ("moves:\n- Wait\n- Sing", 3, "2. Talk to the clerk"),
        ("moves:\n- the", 2, "no one option fits 'the'"),
        ("moves:\n- pick: Wait\n  see:\n  - says 412\n  - says 413", 5, "did not say 'says 413'"),
        ("moves:\n- pick: Wait\n  not_see: says 412", 3, "said 'says 412'"),
        ("moves:\n- pick: Wait\n  state: minutes == 5", 3, "minutes is 20"),
        ("moves: Wait\nstate:\n- knows_room\n- hero.will > 9", 4, "hero.will is 6"),
        ("moves: Wait\nending: door", 2, "still going, in lobby"),
        ("moves: [Wait, Go round]\nending: door", 2, "ended in alley"),
        ("moves:\n- Wait\n- Go round\n- Wait", 4, "over before this move"),
        ("moves:\n- pick: Wait\n  dice: win", 3, "made no roll"),
        ("moves:\n- Talk\n- pick: Bluff\n  dice: 11", 4, "cannot show '11'"),
        ("moves:\n- /dance", 2, "no /dance"),
        ("moves: Wait\nendng: door", 2, "Did you mean 'ending'?"),
        ("moves: Wait\nstate: minuets > 1", 2, "Did you mean 'minutes'?"),
        ("moves: Wait\nseed: three", 2, "A number belongs here"),
        ("moves:\n- {pick: Wait, say: hello}", 2, "only one of"),
        ("moves:\n- say: hello\n  ruling: good", 3, "ruling cannot be read"),
        ("moves:\n\t- Wait", 2, "tab"),
        ("", 1, "Keys belong here"),
    ],
)
def test_a_failure_or_a_mistake_is_told_with_its_line(run, written, line, words):
    status, out = run(written)
    assert status == 1
    assert f"w.yaml:{line}:" in out
    assert words in out


class Generous(Judge):
    """Stands for the model: it finds an idea that words alone would not."""

    def rule(self, line, offer, said=()):
        return Ruling("move", "bluff", True, (Award("clever", "pizza"),))


def recorded(run, player, saves):
    """Record the player's game, and require it to replay to the very same state."""
    player.table.close()
    status, out = run(None, "--record", "mine", "--saves", saves)
    assert status == 0, out
    story = player.table.story
    path = story.path.parent / "walkthroughs/mine.yaml"
    assert walking.play(story, path).snapshot() == player.table.game.snapshot()
    return path.read_text(encoding="utf-8")


def test_a_recording_keeps_rulings_and_real_dice_and_drops_what_was_undone(run, story, tmp_path):
    player = Player(story, tmp_path / "saves", Generous(), seed=2**47)
    player.type("Talk to the clerk", "/undo", "1", "/dice real", "Talk to the clerk")
    player.type("Room #4: “ça va”", "")
    assert "hoist the box" in player.text
    player.type(" ".join(["10"] * player.table.save.waiting.count))
    written = recorded(run, player, tmp_path / "saves")
    assert written.count("Talk to the clerk") == 1
    assert "ending: Face to Face" in written
    assert "minutes == 20" in written
    assert "there already" in run(None, "--record", "mine", "--saves", tmp_path / "saves")[1]


def test_a_recording_carries_a_kept_character(run, story, tmp_path):
    maker = Player(NEW_CHARACTER, tmp_path / "saves", seed=1)
    maker.type("Roll one up at random")
    story.write_text(story.read_text().replace("hero: bobby", "hero: any"))
    player = Player(story, tmp_path / "saves", seed=1)
    player.type("1", "Talk to the clerk", "1", "")
    assert "characters:" in recorded(run, player, tmp_path / "saves")


def test_recording_refuses_what_it_cannot_do(run, story, tmp_path):
    saves = ("--saves", tmp_path / "saves")
    assert "Play it first" in run(None, "--record", "mine", *saves)[1]
    Player(story, saves[1], seed=1).type("Talk to the clerk")
    assert "short name" in run(None, "--record", "../mine", *saves)[1]
    story.write_text(story.read_text().replace("go: desk", "go: door"))
    assert "has changed" in run(None, "--record", "mine", *saves)[1]
    assert not [*(tmp_path / "walkthroughs").iterdir()]
