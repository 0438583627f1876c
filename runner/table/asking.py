"""A prompt as the player sees it, and a typed line as the command that it stands for."""

import re
from collections.abc import Sequence

from msgspec import Struct

from runner.engine.activity import World
from runner.engine.events import Shown, show
from runner.engine.game import Game
from runner.engine.prompt import Command, Look, Option, Pick, Prompt, Refusal, Say
from runner.engine.ruling import Offer, OfferedApproach
from runner.judge.judge import Judge

_DENIAL = re.compile(r"\b(?:not|no|never|leave|\w+n['’]t|dont|wont)\b", re.IGNORECASE)
_NUMBER = re.compile(r"[#(]?(-?\d{1,9})[.)]?")


class Guess(Refusal):
    """The option that a line may have meant. A yes takes it."""

    def __init__(self, option: Option) -> None:
        super().__init__(f"Did you mean “{option.label}”? Say yes, or give a number.")
        self.option = option


class Listed(Struct):
    label: str
    dice: str = ""
    chance: float | None = None
    remark: str = ""


class Asking(Struct):
    kind: str
    options: list[Listed] = []
    question: str = ""
    default: str = ""
    panel: Shown | None = None


def asking(prompt: Prompt, *, gm_screen: bool = False) -> Asking:
    options = []
    for option in prompt.options:
        stakes = show(option.stakes, gm_screen=gm_screen) if option.stakes else None
        options.append(Listed(option.label, **(stakes.fields if stakes else {})))
    panel = show(prompt.panel, gm_screen=gm_screen) if prompt.panel else None
    return Asking(prompt.kind, options, prompt.question, prompt.default, panel)


def named_option(line: str, options: list[Option]) -> Option | None:
    """The option that a line gives by its number or its exact words."""
    if number := _NUMBER.fullmatch(line):
        if not 1 <= int(number[1]) <= len(options):
            raise Refusal(f"Choose a number from 1 to {len(options)}.")
        return options[int(number[1]) - 1]
    typed = {"y": "yes", "n": "no"}.get(line.lower(), line).casefold().rstrip(".!")
    return next((o for o in options if o.label.casefold().rstrip(".!") == typed), None)


def command_for(line: str, game: Game, judge: Judge, said: Sequence[str]) -> Command:
    prompt = game.prompt
    if prompt is None:
        raise Refusal("The story is over. /undo goes back.")
    if prompt.options and (option := named_option(line or prompt.default, prompt.options)):
        return Pick(option.key)
    if prompt.options and not line:
        raise Refusal(f"Give a number from 1 to {len(prompt.options)}, or say what you do.")
    offer = game.offer()
    if not prompt.options and (offer is None or not line or line.isdigit()):
        return Say(line)
    approaches = tuple(OfferedApproach(option.key, option.label) for option in prompt.options)
    offer = offer or Offer(game.scene_text, approaches, scored=False)
    ruling = judge.rule(line, offer, said)
    if ruling.reading == "look" and prompt.kind != "demon":
        return Look(line)
    if offer.scored:
        return Say(line, ruling)
    if ruling.sure and ruling.approach:
        return Pick(ruling.approach)
    world: World = game.progress.world
    if prompt.quiet and (command := world.addressed(line)):
        return command
    keys = [option.key for option in prompt.options]
    # The nearest words to "don't wipe the mirror" are the very thing that it does not mean.
    if ruling.reading == "move" and ruling.approach in keys and not _DENIAL.search(line):
        raise Guess(prompt.options[keys.index(ruling.approach)])
    raise Refusal("That is none of these. Give a number, or look at something.")
