"""`tallow new`: a folder with a short adventure in it, ready to play and to edit."""

import json
from pathlib import Path

from runner.authoring.schema import schema
from runner.engine.prompt import Refusal
from runner.story.safe_text import typed_line
from runner.story.story import Systems

SCHEMA_FILE = "tallow.schema.json"
STARTERS = Path(__file__).with_name("starters")


def create(folder: Path, system: str, systems: Systems) -> Path:
    """Return the main file. Nothing that is already there is written over."""
    title = typed_line(folder.resolve().name.replace("-", " ").replace("_", " ")) or "Untitled"
    quoted = json.dumps(title.title() if title.islower() else title, ensure_ascii=False)
    starter = (STARTERS / f"{system}.yaml").read_text(encoding="utf-8")
    text = starter.replace("title: Untitled", f"title: {quoted}", 1)
    main = folder / "adventure.yaml"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise Refusal(f"{folder} already has something in it. Choose another name.")
        (folder / SCHEMA_FILE).write_text(json.dumps(schema(systems), indent=1), encoding="utf-8")
        main.write_text(f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}", encoding="utf-8")
    except OSError as error:
        raise Refusal(f"{folder} cannot be made: {error.strerror}.") from None
    return main
