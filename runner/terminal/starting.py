"""Getting to a game: picking a front end, and sitting down at an adventure."""

import os
from functools import partial
from pathlib import Path

from runner.story.loader import load
from runner.systems import NEW_CHARACTER, SYSTEMS
from runner.table.rehearsal import Rehearsal, Staging
from runner.table.table import Table
from runner.terminal.front_end import FrontEnd, play
from runner.terminal.json_lines import JsonLines
from runner.terminal.model_offer import best_judge
from runner.terminal.plain import Plain


def front_end(*, plain: bool = False, json: bool = False) -> FrontEnd:
    if json:
        return JsonLines()
    if plain or not Plain().interactive or os.environ.get("TERM") == "dumb":
        return Plain()
    from runner.terminal.screen import Screen

    return Screen()


def sit_down(
    adventure: str | Path,
    saves: Path,
    front: FrontEnd,
    *,
    new: bool = False,
    seed: int | None = None,
    real_dice: bool = False,
    gm_screen: bool = False,
) -> Table:
    story = load(adventure, SYSTEMS)
    making_a_character = story.path == NEW_CHARACTER
    offered_to = front if story.system and not making_a_character else None
    table = Table(story, saves, best_judge(saves, offered_to), gm_screen=gm_screen)
    opening = table.open(new=new, seed=seed)
    if real_dice and not table.save.real_dice:
        opening += table.enter("/dice real")
    play(table, front, opening, linger=not making_a_character)
    return table


def rehearse(
    adventure: str,
    saves: Path,
    front: FrontEnd,
    staging: Staging,
    *,
    watch: bool,
    seed: int | None,
    gm_screen: bool,
) -> None:
    """Play in a scratch folder. The player's own is read only for where the model is."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as scratch:
        reload = partial(load, adventure, SYSTEMS)
        table = Rehearsal(reload, Path(scratch), best_judge(saves), staging, gm_screen=gm_screen)
        front.wake_when = table.was_edited if watch else None
        play(table, front, table.open(new=True, seed=seed))
