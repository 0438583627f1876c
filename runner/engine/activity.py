"""The two things that a game system gives the engine: its activities and its world."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from runner.engine.prompt import Invoke, Pick, Prompt, Refusal, Say
from runner.engine.ruling import Offer

if TYPE_CHECKING:
    from runner.engine.game import Game


class Activity(Struct, tag_field="activity", kw_only=True, omit_defaults=True):
    """A scene, a contest, a fight: plain data on the game's stack, so any prompt can be saved."""

    def advance(self, game: "Game") -> Prompt | None:
        """Run up to a prompt, or until this has pushed another activity or finished.

        While it waits at a prompt, this must change nothing: it runs again after every load.
        """
        raise NotImplementedError

    def pick(self, game: "Game", key: str) -> None:
        raise NotImplementedError

    def say(self, game: "Game", said: Say) -> None:
        raise Refusal("Choose one by its number.")

    def offer(self, game: "Game") -> Offer | None:
        """What the judge needs to read a typed line. With none, the words go unjudged."""
        return None

    def receive(self, game: "Game", result: str) -> None:
        """An activity above this one has finished."""

    def beats(self) -> list[str]:
        """The parts of the story that it refers to, which must exist for a save to open."""
        return []

    def rename(self, place: Callable[[str], str]) -> None:
        """Follow an author's renames. One that belongs to a beat keeps its name as `beat`."""
        if beat := getattr(self, "beat", ""):
            setattr(self, "beat", place(beat))  # noqa: B010 (only some activities have one)


class SlashCommand(Struct, frozen=True):
    about: str
    run: Callable[["Game", str], None]
    listens: bool = False  # it opens a prompt, which takes any further words as its answer


class Keepsake(Struct, frozen=True):
    """A player's own character, carried from story to story."""

    id: str
    about: str  # one line, starting with the name
    sheet: dict[str, Any]  # the game system's own record
    retired: bool = False  # dead, and not to be offered again


class World(Struct, kw_only=True):
    """The hero and everyone else. This one, with nobody in it, serves a story without dice."""

    milestones_title: ClassVar[str] = "Milestones"

    @classmethod
    def begin(cls, game: "Game", roster: Sequence[Keepsake]) -> "World":
        """`roster` holds the kept characters that the player might bring."""
        return cls()

    def resume(self, game: "Game") -> None:
        """Take in whatever the adventure has gained since the save was made."""

    def scene_changes(self, game: "Game") -> None:
        """The story has gone on to another scene."""

    def time_passes(self, game: "Game", minutes: int) -> None:
        """The clock has moved on, within one day."""

    def day_dawns(self, game: "Game") -> None:
        """The clock has passed midnight."""

    def intervene(self, game: "Game", quiet: bool) -> bool:
        """The GM's chance to act before a prompt. Return whether it did."""
        return False

    def epilogue(self, game: "Game") -> None:
        """Say what is left to say before the ending's title."""

    def keepsake(self) -> Keepsake | None:
        """The hero as they now stand, if they are the player's own."""
        return None

    def milestones(self) -> dict[str, int]:
        """For a playtest: 1 for each notable thing that has happened in this game, or else 0."""
        return {}

    def measures(self) -> dict[str, int | str]:
        """For a playtest: how the game has left things, under the report's headings."""
        return {}

    def won(self, outcome: str) -> bool | None:
        """For a playtest: whether a block's outcome is a win. None if nothing was tried."""
        return None

    def prudence(self, prompt: Prompt, key: str) -> int:
        """For a playtest: 1 for an option that a careful player takes, -1 for a careless one."""
        return 0

    def random_hero(self) -> Pick | None:
        """For a playtest: the answer that rolls up a hero, if the game opens by asking for one."""
        return None

    def roster(self, game: "Game") -> Sequence[Keepsake]:
        """For a recording: the kept characters that the opening prompt offers."""
        return ()

    def addressed(self, line: str) -> Invoke | None:
        """The command that takes a line which fits no option, if it was meant for someone here."""
        return None

    def status(self, game: "Game") -> list[str]:
        return []

    def commands(self) -> Mapping[str, SlashCommand]:
        return {}
