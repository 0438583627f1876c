"""Everything about a game that changes. A save is this and little else."""

from typing import Generic, TypeVar

from msgspec import Struct

from runner.story.vocabulary import Value

AnActivity = TypeVar("AnActivity")
AWorld = TypeVar("AWorld")


class Progress(Struct, Generic[AnActivity, AWorld], kw_only=True):
    seed: int
    scene: str
    now: int  # minutes on the story's clock
    values: dict[str, Value]
    world: AWorld
    stack: list[AnActivity] = []
    ending: tuple[str, str] | None = None  # its name and its title

    turns: int = 0
    visits: dict[str, int] = {}
    last_visit: dict[str, int] = {}  # the turn
    chosen: dict[str, int] = {}
    told: dict[str, int] = {}  # tellings of each varying text
    draws: dict[str, int] = {}  # rolls made on each occasion
    items: list[str] = []
    clues: list[str] = []
    prose: list[str] = []  # the last few passages, for the judge, for looking and for recaps
