import shutil
import subprocess
import sys
import threading
from pathlib import Path

import huggingface_hub
import pytest

from runner.judge import model
from runner.judge.download import FILES, NETWORK, FetchError, fetch, is_fetched, model_folder
from runner.judge.judge import Judge
from tests.judge.offers import BAKERY, earned

LINE = "I throw flour in his eyes"


@pytest.fixture
def copy(real_model: Path, tmp_path: Path) -> Path:
    return shutil.copytree(real_model, tmp_path / "model")


def serve(monkeypatch: pytest.MonkeyPatch, source: Path) -> list[str]:
    """Stand in for the hub with a folder, and list what is asked of it."""
    asked = []

    def download(repository: str, name: str, local_dir: Path, token: bool) -> None:
        asked.append(name)
        (local_dir / name).parent.mkdir(exist_ok=True)
        shutil.copy(source / name, local_dir / name)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    return asked


def corrupt(folder: Path) -> None:
    with (folder / NETWORK.name).open("r+b") as stream:
        stream.seek(NETWORK.size // 2)
        stream.write(b"not weights")


def trouble_with(folder: Path) -> str:
    judge = Judge(folder)
    assert earned(judge.rule(LINE, BAKERY)) == {"flour"}
    return judge.trouble or ""


def test_a_sound_model_loads_silently(real_model: Path, capfd: pytest.CaptureFixture[str]) -> None:
    assert trouble_with(real_model) == ""
    assert capfd.readouterr() == ("", "")


def test_a_missing_model_leaves_the_words(tmp_path: Path) -> None:
    assert not is_fetched(tmp_path / "nowhere")
    assert "is not in" in trouble_with(tmp_path / "nowhere")


def test_half_a_model_leaves_the_words(copy: Path) -> None:
    (copy / NETWORK.name).write_bytes(b"the first few bytes")
    assert not is_fetched(copy)
    assert "partly" in trouble_with(copy)


def test_a_corrupt_model_leaves_the_words(copy: Path) -> None:
    corrupt(copy)
    assert "damaged" in trouble_with(copy)


def test_a_ruling_waits_for_the_load_however_it_ends(monkeypatch: pytest.MonkeyPatch) -> None:
    released = threading.Event()

    def load(folder: Path) -> None:
        released.wait(10)
        raise RuntimeError

    monkeypatch.setattr(model, "SentenceModel", load)
    judge = Judge(Path("anywhere"))
    judge.prepare()
    assert judge.trouble is None
    threading.Timer(0.05, released.set).start()
    assert earned(judge.rule(LINE, BAKERY)) == {"flour"}
    assert "will not run" in str(judge.trouble)


def slow_imports_after(statement: str) -> set[str]:
    script = f"""
import pathlib, sys, threading, runner.judge.download
from runner.judge.judge import Judge
{statement}
for thread in set(threading.enumerate()) - {{threading.current_thread()}}:
    thread.join()
print(*sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    slow = {"numpy", "onnxruntime", "rapidfuzz", "snowballstemmer", "huggingface_hub"}
    return slow.intersection(run.stdout.split())


def test_making_a_judge_imports_nothing_slow() -> None:
    assert not slow_imports_after("Judge(); Judge(pathlib.Path('anywhere'))")


def test_preparing_loads_the_words_when_there_is_no_model() -> None:
    assert slow_imports_after("Judge().prepare()") == {"numpy", "rapidfuzz", "snowballstemmer"}


def test_the_model_is_loaded_once(monkeypatch: pytest.MonkeyPatch) -> None:
    loads: list[Path] = []
    monkeypatch.setattr(model, "SentenceModel", loads.append)
    judge = Judge(Path("anywhere"))
    for _ in range(2):
        judge.prepare()
        judge.rule(LINE, BAKERY)
    assert loads == [Path("anywhere")]


def test_the_folder_can_be_named(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.setenv("TALLOW_MODEL", str(tmp_path))
    assert model_folder() == tmp_path
    monkeypatch.delenv("TALLOW_MODEL")
    assert "tallow" in model_folder().parts


def test_fetching_again_mends_only_what_is_corrupt(
    real_model: Path, copy: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    asked = serve(monkeypatch, real_model)
    corrupt(copy)
    fetch(copy)
    assert asked == [NETWORK.name]
    assert trouble_with(copy) == ""


def test_an_interrupted_download_is_not_complete(
    copy: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (copy / FILES[-1].name).unlink()
    serve(monkeypatch, copy)
    with pytest.raises(FetchError, match="could not be downloaded"):
        fetch(tmp_path / "new")
    assert not is_fetched(tmp_path / "new")


def test_a_wrong_download_is_thrown_away(
    copy: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    corrupt(copy)
    serve(monkeypatch, copy)
    with pytest.raises(FetchError, match="thrown away"):
        fetch(tmp_path / "new")
    assert not is_fetched(tmp_path / "new")


def test_a_folder_that_cannot_be_made_is_explained(tmp_path: Path) -> None:
    (tmp_path / "file").touch()
    with pytest.raises(FetchError, match="cannot be stored"):
        fetch(tmp_path / "file" / "model")
