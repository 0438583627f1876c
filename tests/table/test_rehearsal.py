import pytest

from runner.engine.prompt import Refusal
from runner.judge.judge import Judge
from runner.story.loader import load
from runner.systems import SYSTEMS
from runner.table.rehearsal import Rehearsal, Staging
from tests.helpers import NIGHT_CLERK, text_of


def rehearse(path, folder, **staging):
    table = Rehearsal(lambda: load(path, SYSTEMS), folder / "scratch", Judge(), Staging(**staging))
    return table, text_of(table.open(new=True, seed=1))


@pytest.mark.parametrize(("dice", "told"), [("9, 2", '"45 minutes,"'), ("2, 9", "by the bins")])
def test_it_starts_anywhere_with_any_values_and_dice(tmp_path, dice, told):
    table, opening = rehearse(NIGHT_CLERK, tmp_path, at="desk", settings=["minutes=45"], dice=dice)
    assert "Guests only" in opening
    assert told in text_of(table.enter("1") + table.enter(""))


@pytest.mark.parametrize(
    ("staging", "told"),
    [
        ({"at": "dsek"}, "Did you mean 'desk'"),
        ({"settings": ["minuts=3"]}, "Did you mean 'minutes'"),
        ({"settings": ["minutes=soon"]}, "whole number"),
        ({"settings": ["knows_room"]}, "true or false"),
        ({"dice": "9, 99"}, "1 to 20"),
    ],
)
def test_bad_staging_is_explained(tmp_path, staging, told):
    with pytest.raises(Refusal, match=told):
        rehearse(NIGHT_CLERK, tmp_path, **staging)


STORY = """
    variables: {n: 0}
    scenes:
      a: {text: Start., choices: {say: In, go: b}}
      b: {do: n += 1, text: "Draft {n}.", choices: {say: Stay, go: b}}
    """


@pytest.mark.parametrize(
    ("lines", "edit", "told"),
    [
        ([], ("Start.", "Begin."), "Begin."),
        (["1", "1"], ("Draft", "Copy"), "Copy 2."),
        (["1", "1", "1", "/undo"], ("Stay", "Remain"), "Draft 2."),
        (["1", "1"], ("b", "c"), "has changed"),
    ],
)
def test_an_edit_keeps_the_place_and_does_nothing_twice(write, tmp_path, lines, edit, told):
    table, _ = rehearse(write(STORY), tmp_path)
    for line in lines:
        table.enter(line)
    write(STORY.replace(*edit).replace("variacles", "variables"))
    assert told in text_of(table.follow_edit())
    assert table.asking.options
