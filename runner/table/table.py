"""One player at one game: a typed line in, things to show out, and a save after each."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, structs

from rules.dice import RuleError
from runner.engine.activity import Activity
from runner.engine.chance import DiceCup, SeededDice
from runner.engine.events import Ending, Event, Heading, Note, Row, Shown, Text, Uttered, visible
from runner.engine.game import Game
from runner.engine.mending import OutOfDate
from runner.engine.progress import Progress
from runner.engine.prompt import Command, Invoke, Option, Pick, Prompt, Refusal, Say
from runner.judge.judge import Judge
from runner.saving import characters
from runner.saving.disk import SaveError
from runner.saving.history import Turn
from runner.saving.shelf import Save, Shelf, Slot, Waiting
from runner.story.diagnostics import AdventureError, Mistake, StoryFault
from runner.story.safe_text import typed_line
from runner.story.story import Story
from runner.table import real_dice, slash
from runner.table.asking import Asking, Guess, asking, command_for
from runner.table.notices import notice

LONGEST_LINE = 2000
_DECISIONS = ("choice", "contest", "fight", "ritual")  # the prompts that a recap recalls


class Table:
    save: Save
    slot: Slot

    def __init__(
        self, story: Story, saves: Path, judge: Judge | None = None, *, gm_screen: bool = False
    ) -> None:
        self.gm_screen = gm_screen
        self.story = story
        self.game = Game(story)
        self.shelf = Shelf(saves, story.path)
        self.judge = judge or Judge()
        self.said: list[str] = []  # every line that has gone to a roll
        self.why: tuple[Row, ...] = ()
        self.leaving = False
        self._last_warning = ""
        self._unsaved = False
        self._guess: Option | None = None

    # Sitting down.

    def open(self, *, new: bool = False, seed: int | None = None) -> list[Shown]:
        """Resume the last game, unless it is over or a new one is wanted."""
        remarks: list[Shown] = []
        for folder in [] if new else self.shelf.games()[:1]:
            slot, save, told = self.shelf.open(folder, self.story.adventure.title)
            remarks = [notice(remark) for remark in told]
            try:
                if not save.ended:
                    shown = remarks + self.take_up(slot, save)
                    if seed not in (None, self.game.progress.seed):
                        shown.insert(
                            0, notice("This is your saved game. --new starts one from that seed.")
                        )
                    return shown
            except SaveError as error:
                remarks.append(notice(f"{error} It has been kept, and this is a new game."))
            slot.close()
        return remarks + self._begin(secrets.randbits(48) if seed is None else seed)

    def close(self) -> None:
        self.slot.close()

    def stage(self, progress: Progress[Activity, Any]) -> None:
        """A player's game starts as the adventure is written."""

    def cup(self, rolls: Sequence[list[int]] | None) -> DiceCup:
        """`rolls` are what a player with real dice has typed in so far."""
        return SeededDice if rolls is None else real_dice.Hand(rolls)

    def _begin(self, seed: int) -> list[Shown]:
        adventure, system = self.story.adventure, self.story.system
        roster, problems = characters.roster(self.shelf.saves, system.name) if system else ([], [])
        try:
            self.game.cup = self.cup(None)
            events = self.game.start(seed, roster, self.stage)
        except StoryFault as fault:
            raise self._placed(fault) from None
        self.slot = self.shelf.new_slot()
        self.save = Save(
            adventure=self.shelf.adventure, title=adventure.title, game=self.slot.folder.name
        )
        shown = self._visible(events)
        opening = [Shown("title", (Row.of(adventure.title, "strong"),))]
        opening += self._visible([Note(adventure.note)] if adventure.note else [])
        return [*map(notice, problems), *opening, *self._record(shown, [])]

    def take_up(self, slot: Slot, save: Save) -> list[Shown]:
        """Carry on from a save, or from its last turn that the adventure can still play."""
        remarks = []
        try:
            if retyped := self.game.restore(bytes(save.progress)):
                told = "The adventure has changed since you saved. Back at the starting value: "
                remarks = [notice(f"{told}{', '.join(retyped)}.")]
        except (OutOfDate, StoryFault, msgspec.DecodeError) as error:
            place = next((p for p, t in slot.history.back_from(save.head) if self.opens(t)), None)
            if place is None:
                raise SaveError("No part of that save fits the adventure as it is now.") from None
            told = "This is the last point that could be opened."
            if not isinstance(error, msgspec.DecodeError):
                told = f"The adventure has changed since you saved. {told}"
                with suppress(OSError):  # it may fit again, if the edit is taken back
                    self.shelf.keep(structs.replace(save, name=f"{save.game} before the edit"))
                    told += f" Your later place is kept as '{save.game} before the edit'."
            save.head, save.waiting, remarks = place, None, [notice(told)]
        self.slot, self.save = slot, save
        return remarks + self.arrive_at(save.head)

    def opens(self, turn: Turn) -> bool:
        """Restore a turn, if the adventure as it is now allows."""
        try:
            self.game.restore(bytes(turn.progress))
        except (OutOfDate, StoryFault, msgspec.DecodeError):
            return False
        return True

    def arrive_at(self, head: int, *, recap: bool = True) -> list[Shown]:
        """Make a restored turn the present one, and recall how things stand."""
        self.save.head, self.said, self.why = head, [], ()
        heading = None
        deeds: list[str] = []
        for _, turn in self.slot.history.back_from(head):
            self.said += [turn.said] * bool(turn.said)
            for past in reversed(turn.shown):
                self.why = self.why or past.why
                heading = heading or (past if past.type == "heading" else None)
            deeds += [
                s.text for s in turn.shown if s.fields.get("at") in _DECISIONS and len(deeds) < 3
            ]
        self.said.reverse()
        lately = [f"Lately: {'; '.join(deed.rstrip('.') for deed in reversed(deeds))}."] * bool(
            deeds
        )
        lately += [f"Last clue: {clue.name}" for clue in self.game.clues[-1:]]
        title = str(heading.fields.get("title")) if heading else self.story.adventure.title
        shown = [notice("\n".join(lately), "recap")] if lately and recap else []
        shown += self._visible(
            [Heading(title, self.game.time), *map(Text, self.game.progress.prose)]
        )
        if last := next(self.slot.history.back_from(head), None):
            # What the prompt is about may be a demon's outburst or a round, and not the scene.
            since = takewhile(lambda each: each.type not in ("text", "said"), last[1].shown[::-1])
            shown += [each for each in [*since][::-1] if each.type in ("demon", "deed", "roll")]
        if ending := self.game.progress.ending:
            shown += self._visible([Ending(*ending)])
        return self.autosave() + shown

    # Playing.

    @property
    def asking(self) -> Asking | None:
        if waiting := self.save.waiting:
            occasions = self.story.system.occasions if self.story.system else {}
            purpose = occasions.get(waiting.purpose.split()[0])
            roll = f"Roll {waiting.count}d{waiting.sides}" + f" for {purpose}" * bool(purpose)
            return Asking("dice", question=f"{roll} and type them. Enter lets the GM roll.")
        return asking(self.game.prompt, gm_screen=self.gm_screen) if self.game.prompt else None

    @property
    def status(self) -> list[str]:
        status: list[str] = self.game.progress.world.status(self.game)
        return status

    def enter(self, typed: str) -> list[Shown]:
        try:
            if len(typed) > LONGEST_LINE:
                raise Refusal(f"That is too long. A line holds {LONGEST_LINE:,} characters.")
            line, guess, self._guess = typed_line(typed), self._guess, None
            if guess and line.lower().rstrip(".!") in ("y", "yes", "yeah", "yep"):
                return self.play(Pick(guess.key), line)
            if slash.is_command(self, line):
                return slash.run(self, line)
            if waiting := self.save.waiting:
                roll = real_dice.parse(line, waiting.count, waiting.sides)
                return self.play(waiting.command, waiting.typed, [*waiting.rolls, roll])
            command = command_for(line, self.game, self.judge, self.said)
            if isinstance(command, Invoke):  # it was meant for someone, who is now listening
                return self.play(command, "") + self.enter(line)
            return self.play(command, line)
        except (Refusal, SaveError) as refusal:
            self._guess = refusal.option if isinstance(refusal, Guess) else None
            return [notice(str(refusal), "refusal")]

    def play(self, command: Command, typed: str, rolls: Sequence[list[int]] = ()) -> list[Shown]:
        """`rolls` are the player's own dice for a command that was held up for them."""
        game, save = self.game, self.save
        before, prompt = game.snapshot(), game.prompt
        seen = save.waiting.events_shown if save.waiting and rolls else 0
        try:
            events = self._send(command, rolls, before)
        except real_dice.DiceWanted as wanted:
            roll = wanted.count, wanted.sides, wanted.purpose
            save.waiting = Waiting(command, typed, list(rolls), *roll, len(wanted.events))
            return self._visible(wanted.events[seen:]) + self.autosave()
        except AdventureError as fault:
            return [notice(f"The adventure has a fault, so that is undone.\n{fault}", "error")]
        if not rolls and game.snapshot() == before:  # a look at a sheet is no turn
            return self._visible(events)
        save.waiting = None
        assert prompt is not None
        said = "".join(event.words for event in events if isinstance(event, Uttered))
        earlier = _echo(command, typed, prompt) + self._visible(events[:seen])
        shown = self._visible(events[seen:])
        return self._record(shown, earlier, said=said, command=command, rolls=list(rolls))

    def _send(self, command: Command, rolls: Sequence[list[int]], before: bytes) -> list[Event]:
        """A command that cannot be carried through leaves the game as it was."""
        game = self.game
        game.cup = self.cup(rolls if self.save.real_dice else None)
        stopped: Exception
        try:
            return game.send(command)
        except real_dice.DiceWanted as wanted:
            wanted.events, stopped = game.events, wanted
        except StoryFault as fault:
            self.save.waiting, stopped = None, self._placed(fault)
        except (Refusal, RuleError) as refusal:
            stopped = Refusal(str(refusal))
        game.restore(before)
        raise stopped

    def _visible(self, events: list[Event]) -> list[Shown]:
        return visible(events, gm_screen=self.gm_screen)

    def _placed(self, fault: StoryFault) -> AdventureError:
        mistake = Mistake("fault", f"In this scene: {fault}")
        return AdventureError([self.story.diagnose(self.game.progress.scene, mistake)])

    # Saving.

    def _record(self, shown: list[Shown], earlier: list[Shown], **move: Any) -> list[Shown]:
        """Add a turn to the history. `earlier` goes in the journal, but is already on screen."""
        prompt = self.game.prompt
        turn = Turn(
            parent=self.save.head,
            progress=Raw(self.game.snapshot()),
            shown=earlier + shown,
            **move,
            stop=bool(prompt and (prompt.options or prompt.kind == "answer")),
        )
        self.save.head = self.slot.history.add(turn)
        self.said += [turn.said] * bool(turn.said)
        self.why = next((each.why for each in reversed(shown) if each.why), self.why)
        remarks = self.autosave(newly_ended=prompt is None)
        # The ending is the last thing that a program reads.
        return shown[:-1] + remarks + shown[-1:] if prompt is None else shown + remarks

    def autosave(self, *, newly_ended: bool = False) -> list[Shown]:
        game, save, remarks = self.game, self.save, []
        save.progress, save.ended = Raw(game.snapshot()), game.prompt is None
        save.place = (
            game.progress.ending[1] if game.progress.ending else game.time or game.progress.scene
        )
        try:
            self._unsaved = True
            self.slot.write(save)
            self._unsaved = False
            if newly_ended:
                remarks = self._keep_what_outlasts_the_game()
        except OSError as error:
            return self.warn(
                f"The game could not be saved in {self.shelf.folder}: {error.strerror}."
                " Play goes on, and each turn will try again."
            )
        return remarks + self.warn(self.judge.trouble or "")

    def parting_words(self) -> str:
        if self._unsaved:
            return "The last turns could not be saved."
        return "Saved. Start Tallow again to carry on."

    def warn(self, warning: str) -> list[Shown]:
        """Say it once, and not at every turn."""
        is_new = warning and warning != self._last_warning
        self._last_warning = warning
        return [notice(warning, "error")] if is_new else []

    def _keep_what_outlasts_the_game(self) -> list[Shown]:
        progress, system = self.game.progress, self.story.system
        if system and (keepsake := progress.world.keepsake()):
            characters.keep(self.shelf.saves, system.name, keepsake)
        assert progress.ending is not None
        self.shelf.add_ending(progress.ending[1])
        return [notice(slash.endings_found(self))] if len(self.story.endings) > 1 else []


def _echo(command: Command, typed: str, prompt: Prompt) -> list[Shown]:
    """The player's answer as the journal tells it: an option's words, and not its number."""
    if isinstance(command, Pick):
        typed = next(option.label for option in prompt.options if option.key == command.key)
    elif isinstance(command, Say) and prompt.kind == "answer":
        typed = typed or prompt.default
    return [Shown("said", (Row.of(typed),), {"at": prompt.kind})] if typed else []
