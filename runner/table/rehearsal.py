"""An author's table: it starts anywhere, takes forced dice, and follows edits to the files."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from runner.engine.activity import Activity
from runner.engine.chance import DiceCup, SeededDice
from runner.engine.events import Shown
from runner.engine.game import Game
from runner.engine.progress import Progress
from runner.engine.prompt import Command, Refusal
from runner.engine.telling import Telling
from runner.judge.judge import Judge
from runner.saving.disk import SaveError
from runner.story.diagnostics import AdventureError, suggest
from runner.story.reader import TRUTHS, WHOLE_NUMBER
from runner.story.story import Story
from runner.story.vocabulary import Value
from runner.table.notices import notice
from runner.table.table import Table


class Staging(Struct):
    at: str | None = None
    settings: Sequence[str] = ()  # each NAME=VALUE
    dice: str = ""  # pools, with commas between them

    def apply(self, story: Story, progress: Progress[Activity, Any]) -> None:
        adventure = story.adventure
        if self.at:
            if self.at not in adventure.scenes:
                raise Refusal(
                    f"There is no scene '{self.at}'. {suggest(self.at, adventure.scenes)}"
                )
            progress.scene, progress.stack = self.at, [Telling(scene=self.at, beat=self.at)]
        for setting in self.settings:
            name, _, written = (part.strip() for part in setting.partition("="))
            if name in story.starting_values:
                progress.values[name] = _value(story, name, written)
            elif name in adventure.items or name in adventure.clues:
                held = progress.items if name in adventure.items else progress.clues
                held[:] = [each for each in held if each != name]
                held += [name] if _truth(name, written or "true") else []
            else:
                known = [*story.starting_values, *adventure.items, *adventure.clues]
                raise Refusal(
                    f"There is no variable, item or clue '{name}'. {suggest(name, known)}"
                )

    def pools(self) -> list[list[int]]:
        if not re.fullmatch(r"[\s,]*(?:(?:[1-9]|1\d|20)(?:[\s,]+|$))*", self.dice):
            raise Refusal(
                'Give --dice as numbers from 1 to 20, with commas between pools: "9 8, 3".'
            )
        return [[int(die) for die in pool.split()] for pool in self.dice.split(",") if pool.strip()]


def _truth(name: str, written: str) -> bool:
    if written.lower() not in TRUTHS:
        raise Refusal(f"'{name}' is true or false, not '{written}'.")
    return TRUTHS[written.lower()]


def _value(story: Story, name: str, written: str) -> Value:
    starting = story.starting_values[name]
    if isinstance(starting, bool):
        return _truth(name, written)
    if isinstance(starting, int):
        if not WHOLE_NUMBER.fullmatch(written):
            raise Refusal(f"'{name}' is a whole number, not '{written}'.")
        return int(written)
    if isinstance(starting, list):
        return [word.strip() for word in written.split(",") if word.strip()]
    if written not in story.one_of.get(name, [written]):
        raise Refusal(f"'{name}' cannot be '{written}'. {suggest(written, story.one_of[name])}")
    return written


class _Forced:
    """Each forced pool gives a roll's highest dice, and the rest of that roll are 1s."""

    def __init__(self, pools: list[list[int]], occasion: str, sides: int) -> None:
        self._pools, self._seeded, self._sides = pools, SeededDice(occasion, sides), sides

    def roll(self, count: int, *, player: bool = False) -> list[int]:
        if not self._pools:
            return self._seeded.roll(count)
        return [min(die, self._sides) for die in [*self._pools.pop(0), *[1] * count][:count]]


class Rehearsal(Table):
    """Give it a scratch folder for `saves`. `reload` loads the adventure afresh."""

    def __init__(
        self,
        reload: Callable[[], Story],
        saves: Path,
        judge: Judge,
        staging: Staging,
        *,
        gm_screen: bool = False,
    ) -> None:
        super().__init__(reload(), saves, judge, gm_screen=gm_screen)
        self._reload, self._staging, self._pools = reload, staging, staging.pools()
        self._stamps = self._stamp()
        # How the present screen came about, so that it can be played again after an edit.
        self._last: tuple[int, Command, str, list[list[int]]] | None = None

    def cup(self, rolls: Sequence[list[int]] | None) -> DiceCup:
        if not self._pools:
            return super().cup(rolls)
        return lambda occasion, sides: _Forced(self._pools, occasion, sides)

    def stage(self, progress: Progress[Activity, Any]) -> None:
        self._staging.apply(self.story, progress)

    def play(self, command: Command, typed: str, rolls: Sequence[list[int]] = ()) -> list[Shown]:
        head, pools = self.save.head, list(self._pools)
        shown = super().play(command, typed, rolls)
        if self.save.head != head:
            self._last = head, command, typed, pools
        return shown

    def parting_words(self) -> str:
        return "That was a rehearsal, and no save has been touched."

    def _stamp(self) -> dict[Path, int]:
        # The whole folder, since an edit may bring in a file that was not included before.
        folders = {source.path.parent for source in self.story.files.sources}
        files = [path for folder in folders for path in folder.glob("*.y*ml")]
        return {path: path.stat().st_mtime_ns for path in files if path.exists()}

    def was_edited(self) -> bool:
        return self._stamp() != self._stamps

    def follow_edit(self) -> list[Shown]:
        """Load the adventure again, and show the same place as it now reads."""
        self._stamps, running = self._stamp(), (self.story, self.game)
        try:
            self.story = self._reload()
            self.game = Game(self.story)
            self._stamps = self._stamp()
            return [
                notice("Reloaded. For earlier text, /undo or start again with --at."),
                *self._return_to_place(),
            ]
        except (AdventureError, Refusal) as error:
            self.story, self.game = running
            return [notice(f"{error}\n\nThe game goes on as it was before that edit.", "error")]

    def _return_to_place(self) -> list[Shown]:
        turns = self.slot.history.back_from(self.save.head)
        _, present = next(turns)
        earlier = next(turns, None)
        # Playing the last move again shows its text as edited. One that told none is left alone.
        told = any(shown.type == "text" for shown in present.shown)
        if (
            told
            and earlier
            and self._last
            and self._last[0] == earlier[0]
            and self.opens(earlier[1])
        ):
            head, command, typed, pools = self._last
            reached, self.save.head, self._pools[:] = self.save.head, head, pools
            with suppress(Refusal):
                return self.play(command, typed)
            self.save.head = reached
        if earlier:
            with suppress(SaveError):
                return self.take_up(self.slot, self.save)
        seed = msgspec.json.decode(present.progress)["seed"]
        self.close()
        self._pools[:], self._last = self._staging.pools(), None
        return self.open(new=True, seed=seed)
