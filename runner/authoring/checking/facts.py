"""What a search knows of a game, and a stand-in game on which compiled expressions can run."""

from collections.abc import Sequence
from enum import Enum
from typing import Any, NoReturn

# Its kind, named after the field of Progress that holds it, and its own name.
Fact = tuple[str, str]
# Only those that differ from the start of the story.
Facts = dict[Fact, Any]


class Doubt(Enum):
    OUTSIDE = "it depends on a sheet, a demon, the clock or the like"
    BLURRED = "the search merged states that disagreed about it"


class InDoubt(Exception):
    def __init__(self, doubt: Doubt = Doubt.OUTSIDE) -> None:
        self.doubt = doubt


class NeedsDraw(Exception):
    def __init__(self, count: int) -> None:
        self.count = count


class Blank:
    """A game of which nothing is known."""

    def __getattr__(self, name: str) -> NoReturn:
        raise InDoubt


class _Shelf:
    """One kind of fact, passing for the list or the dict in which Progress keeps it."""

    def __init__(self, game: "StandIn", kind: str) -> None:
        self._game, self._kind = game, kind

    def __getitem__(self, name: str) -> Any:
        value = self._game.value(self._game.facts, (self._kind, name))
        if isinstance(value, Doubt):
            raise InDoubt(value)
        return list(value) if isinstance(value, tuple) else value

    def __setitem__(self, name: str, value: Any) -> None:
        self._game.written[self._kind, name] = frozen(value)

    def __contains__(self, name: str) -> bool:
        return bool(self[name])

    def get(self, name: str, default: int) -> Any:
        return self[name]


class StandIn(Blank):
    """Serves as both Game and Progress. To ask it for anything but a fact raises InDoubt."""

    def __init__(self, starting: Facts) -> None:
        self.starting = starting
        self.facts: Facts = {}
        self.written: Facts = {}
        self.draws_ahead: Sequence[int] = ()
        self.progress = self
        self.values, self.items, self.clues, self.visits, self.chosen = (
            _Shelf(self, kind) for kind in ("values", "items", "clues", "visits", "chosen")
        )

    def value(self, facts: Facts, fact: Fact) -> Any:
        return facts[fact] if fact in facts else self.starting.get(fact, 0)

    def gain(self, item: str) -> None:
        self.items[item] = 1

    def lose(self, item: str) -> None:
        self.items[item] = 0

    def learn(self, clue: str) -> None:
        self.clues[clue] = 1

    def draw(self, purpose: str, count: int) -> int:
        if not self.draws_ahead:
            raise NeedsDraw(count)
        drawn, *self.draws_ahead = self.draws_ahead
        return drawn


def frozen(value: Any) -> Any:
    """Conditions cannot tell the order of a list, so it need not tell states apart."""
    return tuple(sorted(value)) if isinstance(value, list) else value
