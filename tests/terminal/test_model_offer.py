import pytest

from runner.engine.ruling import Offer, OfferedApproach
from runner.judge import download
from runner.terminal.front_end import FrontEnd
from runner.terminal.model_offer import best_judge

OFFER = Offer(
    "A door.", (OfferedApproach("kick", "Kick the door"), OfferedApproach("knock", "Knock"))
)


class Person(FrontEnd):
    interactive = True

    def __init__(self, *answers):
        self.answers, self.text = list(answers), ""

    def show(self, shown):
        self.text += "".join(each.text for each in shown)

    def ask(self, asking, *_):
        return self.answers.pop(0)


@pytest.fixture(autouse=True)
def offline(tmp_path, monkeypatch):
    def fetch(folder):
        raise download.FetchError("The hub cannot be reached.")

    monkeypatch.setenv("TALLOW_MODEL", str(tmp_path / "model"))
    monkeypatch.setattr(download, "fetch", fetch)


def was_offered(saves):
    person = Person("1")
    best_judge(saves, person)
    return not person.answers


def test_a_no_is_remembered(tmp_path):
    assert [was_offered(tmp_path), was_offered(tmp_path)] == [True, False]


@pytest.mark.parametrize(
    ("answers", "told"), [(["2"], "cannot be reached"), (["3", "~x/y"], "not in")]
)
def test_a_failure_is_told_play_goes_on_and_the_offer_comes_again(tmp_path, answers, told):
    person = Person(*answers)
    judge = best_judge(tmp_path, person)
    assert told in person.text
    assert judge.rule("I kick the door in", OFFER).approach == "kick"
    assert was_offered(tmp_path)


def test_a_named_folder_is_remembered_and_a_damaged_model_there_is_reported(tmp_path):
    for name in ("tokenizer.json", "onnx/model_quantized.onnx"):
        (tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "mine" / name).write_text("rubbish")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(download, "is_fetched", lambda folder: folder.name == "mine")
        best_judge(tmp_path, Person("3", str(tmp_path / "mine")))
    judge = best_judge(tmp_path)
    assert judge.rule("I kick the door in", OFFER).approach == "kick"
    assert "words alone" in judge.trouble


def test_a_program_is_never_asked(tmp_path):
    program = Person("2")
    program.interactive = False
    best_judge(tmp_path, program)
    assert (program.answers, program.text) == (["2"], "")
