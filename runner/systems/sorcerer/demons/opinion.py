"""What a demon carries in its head. All of it is saved with the game."""

from typing import Literal

from msgspec import Struct

from rules.sorcerer.rebellion import Stage

LONG_AGO = -1000  # the day, or the turn, of anything that happened in an earlier story
Promised = Literal["need", "desire", "rest"]


class Memory(Struct, omit_defaults=True):
    deed: str
    day: int
    words: str = ""  # what the player typed at the time


class Promise(Struct):
    what: Promised
    words: str
    made: int
    due: int  # the last day for it
    truce: bool = False  # the demon obeys without a roll until then


class Favour(Struct):
    """Dice that a demon has put on the hero's next roll, or taken off it."""

    demon: str
    dice: int
    reason: str
    false: bool = False  # shown as help, and turned against the hero at the roll


class Mind(Struct, omit_defaults=True):
    stage: Stage = "content"
    grudge: float = 0.0
    grievances: dict[str, float] = {}  # all that each kind of deed has ever added to the grudge
    memories: list[Memory] = []
    promise: Promise | None = None
    warned_at: int | None = None  # the turn on which it warned of its next step
    stepped_at: int = LONG_AGO  # the turn on which it last changed stage
    sated_on: int = 0  # the last day on which it had what its branch craves
    did: dict[str, int] = {}  # the last day on which it did each thing of its own accord
    secrets: list[str] = []  # what it has done behind the hero's back
    trace: str = ""  # of the last of those, still to be noticed
    said: list[int] = []  # the lines that it has used, oldest first
    strength: int | None = None  # of its Binding to the hero, kept for the epilogue
    temperament: str = ""  # so that an author's demon stays itself in other stories

    def last(self, deed: str) -> Memory | None:
        return next((memory for memory in reversed(self.memories) if memory.deed == deed), None)

    def recall(self, deed: str, today: int) -> Memory | None:
        """The last time before today, if there was one: that is what it would bring up."""
        earlier = (
            each for each in reversed(self.memories) if each.deed == deed and each.day < today
        )
        return next(earlier, None) or self.last(deed)

    def worst_grievances(self) -> list[str]:
        return sorted(self.grievances, key=self.grievances.__getitem__, reverse=True)

    def carried_over(self) -> "Mind":
        """What it takes into another story."""
        return Mind(
            stage=self.stage,
            grudge=self.grudge,
            grievances=self.grievances,
            memories=[Memory(each.deed, LONG_AGO, each.words) for each in self.memories],
            temperament=self.temperament,
        )
