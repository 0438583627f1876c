"""A walkthrough file, read as adventures are, so that its mistakes are told the same way."""

import re
from pathlib import Path
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import Struct

from runner.engine.activity import Keepsake
from runner.engine.ruling import Ruling
from runner.story import expressions
from runner.story.diagnostics import AdventureError, Mistake
from runner.story.files import Files
from runner.story.reader import At, Compiled, Reading, key
from runner.story.story import Story
from runner.story.vocabulary import Evaluate, Vocabulary

_RECORDED = "It is written by --record. Remove it, or record the game again."


class Claim(Struct):
    """A condition, with the names in it, so that a failure can say what they held."""

    written: str
    holds: Evaluate
    names: dict[str, Evaluate]


def _claim(written: str, reading: Reading) -> Claim:
    claim = Claim(written, expressions.condition(written, reading.vocabulary), {})
    unquoted = re.sub(r"""'[^']*'|"[^"]*\"""", "", written)
    for name in re.findall(r"[^\W\d][\w.]*", unquoted):
        if "." in name or name in reading.vocabulary.variables:
            claim.names[name] = expressions.value(name, reading.vocabulary).read
    return claim


def _seed(written: str, reading: Reading) -> int:
    # A game's own seed has more digits than an adventure's numbers may.
    if not re.fullmatch(r"-?[0-9]{1,100}", written):
        raise Mistake("wrong-type", f"A number belongs here, not '{written}'.", "Write: seed: 1")
    return int(written)


def _ruling(written: Any, reading: Reading) -> Ruling:
    try:
        return msgspec.convert(written, Ruling, strict=False)
    except msgspec.ValidationError:
        raise Mistake("wrong-shape", "This ruling cannot be read.", _RECORDED) from None


def _keepsake(written: str, reading: Reading) -> Keepsake:
    try:
        return msgspec.json.decode(written, type=Keepsake)
    except msgspec.DecodeError:
        raise Mistake("wrong-shape", "This character cannot be read.", _RECORDED) from None


_Claims = tuple[Annotated[Claim, Compiled(_claim)], ...]


class Step(Struct, kw_only=True):
    shorthand: ClassVar[str] = "pick"
    pick: Annotated[str, key("An option's words, or a slash command.")] = ""
    say: Annotated[str, key("A line that the player types.")] = ""
    enter: Annotated[bool, key("An empty line.")] = False
    ruling: Annotated[
        Annotated[Ruling, Compiled(_ruling, Any)] | None, key("What the judge made of 'say'.")
    ] = None
    dice: Annotated[tuple[str, ...], key("The player's rolls, or win, or lose.")] = ()
    see: Annotated[tuple[str, ...], key("Words that the move must bring up.")] = ()
    not_see: Annotated[tuple[str, ...], key("Words that it must not.")] = ()
    state: Annotated[_Claims, key("Conditions that must hold afterwards.")] = ()
    at: At = ()

    @property
    def moves(self) -> bool:
        return bool(self.pick or self.say or self.enter)

    def check(self, reading: Reading) -> None:
        if bool(self.pick) + bool(self.say) + self.enter > 1:
            message = "A move has only one of 'pick', 'say' and 'enter'."
            raise Mistake("wrong-shape", message, "Give each its own dash.")
        if self.ruling and not self.say:
            raise Mistake("wrong-shape", "This ruling has no line to rule on.", "Add 'say:'.")
        if self.dice and not self.moves:
            raise Mistake("wrong-shape", "These dice have no move.", "Put them under a 'pick:'.")


class Walkthrough(Struct, kw_only=True):
    about: Annotated[str, key("What it shows.")] = ""
    seed: Annotated[Annotated[int, Compiled(_seed)], key("Fixes all that is left to chance.")] = 0
    characters: Annotated[
        tuple[Annotated[Keepsake, Compiled(_keepsake)], ...], key("The player's kept characters.")
    ] = ()
    moves: Annotated[tuple[Step, ...], key("What the player does, in order.")]
    state: Annotated[_Claims, key("Conditions that must hold after the last move.")] = ()
    ending: Annotated[str, key("The ending's title, or its scene.")] = ""


def folder_of(story: Story) -> Path:
    return story.path.parent / "walkthroughs"


def files_of(story: Story) -> list[Path]:
    found = sorted(folder_of(story).glob("*"))
    return [path for path in found if path.suffix.lower() in (".yaml", ".yml")]


def read(files: Files, vocabulary: Vocabulary) -> Walkthrough:
    # With no grafts at all, an unknown key would get advice about naming a game system.
    reading = Reading(files.data, vocabulary, {"": Struct})
    walkthrough: Walkthrough = reading.read(Walkthrough, files.data, ())
    found = [files.diagnostic(f.at, f.mistake, at_key=f.at_key) for f in reading.findings]
    if found or files.problems:
        raise AdventureError(files.problems + [d for d in found if not files.is_an_echo(d)])
    return walkthrough
