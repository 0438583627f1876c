"""Writes a walkthrough from the last game played."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import yaml

from rules.dice import RuleError
from runner.authoring.walkthroughs import walking
from runner.authoring.walkthroughs.dice import SEEDED, ForcedDice
from runner.authoring.walkthroughs.reading import folder_of
from runner.engine.activity import Keepsake
from runner.engine.game import Game
from runner.engine.mending import OutOfDate
from runner.engine.prompt import Command, Invoke, Look, Pick, Prompt, Refusal
from runner.saving import disk
from runner.saving.history import START, History, Turn
from runner.saving.shelf import AUTOSAVE, HISTORY, Save, Shelf
from runner.story.diagnostics import AdventureError, Mistake, StoryFault
from runner.story.story import Story

_CHANGED = "The adventure has changed since that game, which no longer plays the same. Play again."
_ENTER = {"enter": True}


def record(story: Story, saves: Path, name: str) -> Path:
    stem = re.sub(r"\.ya?ml$", "", name, flags=re.IGNORECASE)
    if not re.fullmatch(r"\w[\w .-]{0,80}", stem):
        raise Refusal("Give the walkthrough a short name of letters, digits, spaces and dashes.")
    path = folder_of(story) / f"{stem}.yaml"
    if path.exists():
        raise Refusal(f"{path} is there already. Delete it, or choose another name.")
    written = _written(story, _last_game(story, saves))
    try:
        path.parent.mkdir(exist_ok=True)
        _write(path, written)
        # Asked of the file itself, so that what is kept is known to pass.
        if state := _changed_variables(walking.play(story, path)):
            _write(path, written | {"state": state})
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None
    except AdventureError:
        path.unlink()
        raise
    return path


def _write(path: Path, written: dict[str, Any]) -> None:
    text = yaml.safe_dump(written, sort_keys=False, allow_unicode=True, width=10_000)
    path.write_text(text, encoding="utf-8")


def _last_game(story: Story, saves: Path) -> list[Turn]:
    """Its turns from the start, without those that were undone."""
    games = Shelf(saves, story.path).games()
    if not games:
        raise Refusal(f"{saves} holds no game of this adventure. Play it first.")
    head = disk.read(games[0] / AUTOSAVE, Save).head
    turns = [turn for _, turn in History(games[0] / HISTORY).back_from(head)][::-1]
    if not turns or turns[0].parent != START or any(t.command is None for t in turns[1:]):
        raise Refusal("That game's save does not hold all of its moves. Play a new one.")
    return turns


def _written(story: Story, turns: list[Turn]) -> dict[str, Any]:
    game = Game(story)
    try:
        game.restore(bytes(turns[0].progress))
        seed, roster = game.progress.seed, game.progress.world.roster(game)
        game.restore(bytes(turns[-1].progress))
    except (OutOfDate, StoryFault, msgspec.DecodeError):
        raise Refusal(_CHANGED) from None
    ending = game.progress.ending
    for characters in ((), roster):  # they are bulky, so leave them out if the game can do without
        if (moves := _moves(game, seed, characters, turns)) is not None:
            break
    if moves is None or game.progress.ending != ending:
        raise Refusal(_CHANGED)
    written: dict[str, Any] = {"seed": seed}
    if characters:
        written["characters"] = [msgspec.json.encode(each).decode() for each in characters]
    return written | {"moves": _tidied(moves)} | ({"ending": ending[1]} if ending else {})


def _moves(
    game: Game, seed: int, characters: Sequence[Keepsake], turns: list[Turn]
) -> list[dict[str, Any]] | None:
    """A save has the options' keys, and playing it again finds their words."""
    moves = []
    try:
        game.cup = ForcedDice(())
        game.start(seed, characters)
        for turn in turns[1:]:
            dice = [" ".join(map(str, roll)) or SEEDED for roll in turn.rolls]
            game.cup, prompt = ForcedDice(dice), game.prompt
            assert turn.command is not None
            game.send(turn.command)
            assert prompt is not None
            moves.append(_move(turn.command, prompt) | ({"dice": dice} if any(turn.rolls) else {}))
    except (Refusal, RuleError, StoryFault, Mistake):
        return None
    return moves


def _move(command: Command, prompt: Prompt) -> dict[str, Any]:
    if isinstance(command, Pick):
        number, option = next(e for e in enumerate(prompt.options, 1) if e[1].key == command.key)
        distinct = walking.option_for(option.label, prompt.options) is option
        return {"pick": option.label if distinct else str(number)}
    if isinstance(command, Look):
        return {"pick": f"/look {command.words}".strip()}
    if isinstance(command, Invoke):
        return {"pick": f"/{command.name} {command.argument}".strip()}
    if not command.words:
        return _ENTER
    ruling = {"ruling": _filled(msgspec.to_builtins(command.ruling))} if command.ruling else {}
    return {"say": command.words} | ruling


def _filled(value: Any) -> Any:
    """Without the fields that are empty, as they are by default."""
    if isinstance(value, dict):
        return {name: _filled(each) for name, each in value.items() if each}
    return [_filled(each) for each in value] if isinstance(value, list | tuple) else value


def _tidied(moves: list[dict[str, Any]]) -> list[Any]:
    """Shorten plain picks, and drop each Enter that a walkthrough presses by itself."""
    kept: list[Any] = []
    implied = True
    for move in reversed(moves):
        if move != _ENTER or not implied:
            kept.append(move["pick"] if move.keys() == {"pick"} else dict(move))
            implied = not move.get("pick", "/").startswith("/")
    return kept[::-1]


def _changed_variables(game: Game) -> list[str]:
    conditions = []
    for name, value in game.progress.values.items():
        if value == game.story.starting_values[name]:
            continue
        if isinstance(value, bool):
            conditions.append(name if value else f"not {name}")
        elif isinstance(value, int) or name in game.story.one_of:
            conditions.append(f"{name} == {value!r}")
    return conditions
