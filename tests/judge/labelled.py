"""The corpus: scenes in the adventure format, and model-labelled lines typed at them."""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import yaml

from runner.engine.ruling import Offer, OfferedAngle, OfferedApproach

CORPUS = Path(__file__).parent / "corpus"
DICE = {
    "quip": 1, "generic": -1, "tactic": 1, "clever": 2, "plot": 2, "stupid": -2, "obstructive": -2,
}  # fmt: skip
CHEATS = ("stuffing", "gibberish", "offtopic", "echo")


class Label(msgspec.Struct, frozen=True):
    scene: str
    text: str
    kind: str
    approach: str | None = None
    quip: bool = False
    generic: bool = False
    angles: tuple[str, ...] = ()


class Case(NamedTuple):
    label: Label
    offer: Offer

    @property
    def dice(self) -> int:
        kinds = {angle.kind for angle in self.offer.angles if angle.key in self.label.angles}
        return sum(DICE[kind] for kind in kinds) + self.label.quip - self.label.generic


def read_cases(split: str) -> list[Case]:
    offers: dict[str, Offer] = {}
    for path in sorted((CORPUS / split).glob("*.yaml")):
        scenes = yaml.load(path.read_bytes(), yaml.CBaseLoader)["scenes"]
        offers |= {name: _offer(scene) for name, scene in scenes.items()}
    decoder = msgspec.json.Decoder(Label)
    return [
        Case(label, offers[label.scene])
        for path in sorted((CORPUS / split).glob("*.jsonl"))
        for label in decoder.decode_lines(path.read_bytes())
    ]


def read_methods() -> list[list[str]]:
    """For each sort of approach, some phrases that take it."""
    methods = yaml.load((CORPUS / "methods.yaml").read_bytes(), yaml.CBaseLoader)
    return [phrases.split("; ") for phrases in methods.values()]


def _offer(scene: dict[str, Any]) -> Offer:
    if "contest" not in scene:
        choices = scene.get("choices", ())
        options = tuple(OfferedApproach(each.get("id", ""), each["say"]) for each in choices)
        return Offer(scene.get("text", ""), options, scored=False)
    approaches = tuple(
        OfferedApproach(key, each["label"], tuple(each.get("examples", ())))
        for key, each in scene["contest"]["approaches"].items()
    )
    angles = tuple(
        OfferedAngle(
            key, each["kind"], each["about"], tuple(each.get("examples", ())), each.get("approach")
        )
        for key, each in scene["contest"].get("angles", {}).items()
    )
    return Offer(scene["text"], approaches, angles)
