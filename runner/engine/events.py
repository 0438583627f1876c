"""What a game reports. An event fixes its values when emitted, and is worded only when shown."""

from typing import Any, ClassVar, Literal, Self

from msgspec import Struct

# How a piece of text is meant. Front ends choose the look, and the words alone must be enough.
Role = Literal["plain", "dim", "strong", "good", "bad", "demon"]
Span = tuple[Role, str]


class Row(Struct, frozen=True, array_like=True):
    """One line. The spans wrap, and stay clear of the lead."""

    spans: tuple[Span, ...] = ()
    lead: str = ""

    @classmethod
    def of(cls, text: str, role: Role = "plain", lead: str = "") -> "Row":
        return cls(((role, text),), lead)

    def __str__(self) -> str:
        return self.lead + "".join(text for _, text in self.spans)


class Shown(Struct, frozen=True, omit_defaults=True):
    """An event as the player sees it: what front ends draw, and what the journal keeps."""

    type: str
    rows: tuple[Row, ...] = ()
    fields: dict[str, Any] = {}
    why: tuple[Row, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(map(str, self.rows))


class Event(Struct):
    type: ClassVar[str]

    def rows(self) -> list[Row]:
        return []

    def fields(self) -> dict[str, Any]:
        """Values for programs."""
        return {}

    def why(self) -> list[Row]:
        """The longer explanation that /why gives."""
        return []

    def veiled(self) -> Self | None:
        """The event with everything removed that belongs behind the GM's screen."""
        return self


def show(event: Event, *, gm_screen: bool = False) -> Shown | None:
    """The only way from an event to the player, and so the one place where secrets are kept."""
    seen = event if gm_screen else event.veiled()
    if seen is None:
        return None
    return Shown(seen.type, tuple(seen.rows()), seen.fields(), tuple(seen.why()))


def visible(events: list[Event], *, gm_screen: bool = False) -> list[Shown]:
    return [shown for event in events if (shown := show(event, gm_screen=gm_screen))]


def lines(text: str, role: Role = "plain", lead: str = "") -> list[Row]:
    return [Row.of(line, role, lead) if line else Row() for line in text.split("\n")]


class Text(Event):
    type = "text"
    text: str
    role: Role = "plain"

    def rows(self) -> list[Row]:
        return lines(self.text, self.role)


class Note(Event):
    """The game speaking, as opposed to the story."""

    type = "note"
    text: str
    role: Role = "dim"

    def rows(self) -> list[Row]:
        return lines(self.text, self.role, "  ")


class Listing(Event):
    """An answer to a slash command, such as a character sheet."""

    type = "listing"
    body: list[Row]

    def rows(self) -> list[Row]:
        return self.body


class Heading(Event):
    type = "heading"
    title: str
    time: str = ""
    chapter: bool = False

    def rows(self) -> list[Row]:
        return [Row.of(f"{self.title} ({self.time})" if self.time else self.title, "strong")]

    def fields(self) -> dict[str, Any]:
        return {"title": self.title, "time": self.time, "chapter": self.chapter}


class Cue(Event):
    type = "cue"
    cues: tuple[str, ...]

    def fields(self) -> dict[str, Any]:
        return {"cues": self.cues}


class Uttered(Event):
    """The player's words have gone to a roll, and will earn nothing a second time."""

    type = "uttered"
    words: str

    def veiled(self) -> None:
        return None


class Ending(Event):
    type = "ending"
    id: str
    title: str

    def rows(self) -> list[Row]:
        return [Row.of(f"The end: {self.title}", "strong")]

    def fields(self) -> dict[str, Any]:
        return {"id": self.id, "title": self.title}
