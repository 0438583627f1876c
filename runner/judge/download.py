"""Fetching the sentence model: the only part of the judge that uses the network."""

import hashlib
import os
from pathlib import Path
from typing import NamedTuple


class ModelFile(NamedTuple):
    name: str
    size: int
    sha256: str


REPOSITORY = "Xenova/all-MiniLM-L6-v2"
# The fitted weights suit these very files, so no others are accepted.
NETWORK = ModelFile(
    "onnx/model_quantized.onnx",
    22_972_370,
    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
)
TOKENIZER = ModelFile(
    "tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
)
FILES = (TOKENIZER, NETWORK)
MEGABYTES = round(sum(file.size for file in FILES) / 1e6)


class FetchError(Exception):
    """The model could not be downloaded; the message is fit to show to a player."""


def model_folder() -> Path:
    if named := os.environ.get("TALLOW_MODEL"):
        return Path(named).expanduser()
    import platformdirs

    return platformdirs.user_cache_path("tallow") / "model"


def is_fetched(folder: Path) -> bool:
    """Whether every file is there at its full size. Loading checks the contents."""
    try:
        return all((folder / file.name).stat().st_size == file.size for file in FILES)
    except OSError:
        return False


def is_sound(folder: Path, file: ModelFile) -> bool:
    try:
        with (folder / file.name).open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256
    except OSError:
        return False


def fetch(folder: Path) -> None:
    """Download whatever is missing or damaged. The hub moves a file into place only when whole."""
    for file in FILES:
        if is_sound(folder, file):
            continue
        _download(folder, file)
        if not is_sound(folder, file):
            (folder / file.name).unlink(missing_ok=True)
            raise FetchError(
                f"The download of {file.name} from {REPOSITORY} is not the file that Tallow "
                "expects, so it was thrown away. Try again later."
            )


def _download(folder: Path, file: ModelFile) -> None:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # read once, when the library is imported
    from huggingface_hub import hf_hub_download

    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Left in place, a damaged file would pass with the hub's client as up to date.
        (folder / file.name).unlink(missing_ok=True)
    except OSError as error:
        raise FetchError(f"The model cannot be stored in {folder}: {error.strerror}.") from error
    try:
        hf_hub_download(REPOSITORY, file.name, local_dir=folder, token=False)
    except Exception as error:  # the client's errors share no base, and change between versions
        raise FetchError(
            f"The model could not be downloaded from the Hugging Face hub ({type(error).__name__})."
            " Check the connection and the free disk space, then try again."
        ) from error
