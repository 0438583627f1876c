"""The adventure format. A field marked `key` is one that authors write."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any, ClassVar, cast

from msgspec import Meta, Struct, field

from runner.story.clock import starting_time
from runner.story.diagnostics import Mistake, suggest
from runner.story.prose import Condition, Effect, Fixed, Label, Prose
from runner.story.reader import At, Compiled, Graft, Reading, among, key
from runner.story.vocabulary import Keys

FORMAT = 1
SceneName = Annotated[str, among("scene")]
When = Annotated[Condition | None, key("It counts only while this is true.")]


class Block(Struct, kw_only=True):
    """A game system's part of a scene, such as a contest."""

    at: At = ()
    flawed: bool = False

    def outcomes(self) -> dict[str, tuple["Beat", ...]]:
        """Each way that it can turn out, by name. With no beats, the story just carries on."""
        raise NotImplementedError

    def activity(self, game: Any, beat: str) -> Any:
        """The engine Activity that plays it, and finishes with an outcome's name."""
        raise NotImplementedError


class Way(Struct):
    shorthand: ClassVar[str] = "go"
    go: Annotated[SceneName, key("The scene to go to.")]
    condition: When = field(name="if", default=None)


class Question(Struct, kw_only=True):
    question: Annotated[Label, key("What the player is asked.")]
    into: Annotated[str, among("text variable"), key("The variable that takes the answer.")]


class Beat(Struct, kw_only=True, eq=False):
    """A stretch of story. Its parts happen in the order in which they are listed here."""

    shorthand: ClassVar[str] = "go"
    id: Annotated[str | None, key("A name for saves, and for chosen(...).")] = None
    condition: When = field(name="if", default=None)
    do: Annotated[tuple[Effect, ...], key("Effects, which come before the text.")] = ()
    cue: Annotated[tuple[str, ...], key("Signals for a program that reads --json.")] = ()
    text: Annotated[Prose | None, key("One passage, or a list of them.")] = None
    call: Annotated[SceneName | None, key("A scene to play, which returns here.")] = None

    # At most one of these five.
    choices: Annotated[tuple["Choice", ...], key("A menu.")] = ()
    branch: Annotated[tuple["Beat", ...], key("Plays the first whose 'if' holds.")] = ()
    draw: Annotated[Annotated[str, among("deck")] | None, key("Calls a storylet.")] = None
    ask: Annotated[Question | None, key("Has the player type a name or a line.")] = None
    blocks: Annotated[Any, Graft("blocks")] = None

    then: Annotated[tuple["Beat", ...], key("Where the branches above rejoin.")] = ()

    # At most one of these four.
    go: Annotated[tuple[Way, ...], key("The next scene, or a list of 'if' and 'go'.")] = ()
    ending: Annotated[Fixed | None, key("Ends the story, under this title.")] = None
    returns: Annotated[bool, key("Goes back to whatever called this scene.")] = field(
        name="return", default=False
    )
    again: Annotated[bool, key("Goes back to the menu that led here.")] = False

    at: At = ()
    flawed: bool = False
    name: str = ""  # how a save refers to it
    block: Block | None = None
    trigger: str = ""  # its `go`, in the scene graph
    loops: bool = False  # nothing follows its menu, so a choice that goes nowhere comes back
    next_step: "Beat | None" = None  # the one after it under `then`

    def with_all_inside(self) -> Iterator["Beat"]:
        yield self
        outcomes = self.block.outcomes().values() if self.block else ()
        for beats in (self.choices, self.branch, *outcomes, self.then):
            for beat in beats:
                yield from beat.with_all_inside()


class Choice(Beat, kw_only=True):
    shorthand: ClassVar[str] = ""
    say: Annotated[Label | None, key("The option as the player reads it.")] = None
    once: Annotated[bool, key("It goes once it has been taken.")] = False
    alias: str = ""  # a second name, by its words, so that `once` outlasts a change of the first
    fallback: Annotated[bool, key("Taken unasked, when nothing else is left.")] = False
    examples: Annotated[tuple[str, ...], key("Ways that a player might type it.")] = ()
    menu: Annotated[
        Annotated[str, among("menu")] | None, key("Stands for the choices of a shared menu.")
    ] = None

    def check(self, reading: Reading) -> None:
        if self.menu:
            if len(reading.written(self.at)) > 1:
                raise Mistake("wrong-shape", "'menu' stands alone.", "Move the rest to the menu.")
        elif not self.say and not self.fallback:
            raise Mistake("missing-key", "This choice has no words.", "Add 'say:'.")


class Storylet(Struct, kw_only=True):
    shorthand: ClassVar[str] = "deck"
    deck: Annotated[str, key("The name that 'draw' uses.")]
    condition: When = field(name="if", default=None)
    priority: Annotated[int, key("The highest is drawn. Chance settles a tie.")] = 0
    once: Annotated[bool, key("Whether it leaves the deck when played.")] = True


class Scene(Beat, kw_only=True):
    shorthand: ClassVar[str] = ""
    title: Annotated[Label | None, key("A heading.")] = None
    chapter: Annotated[Fixed | None, key("Starts a chapter, which /undo can go back to.")] = None
    look: Annotated[dict[str, Prose], key("Answers to 'look at ...', by the thing's names.")] = {}
    storylet: Annotated[Storylet | None, key("Puts the scene in a deck.")] = None
    when: Annotated[Condition | None, key("Calls the scene, once, when this comes true.")] = None
    uninterrupted: Annotated[bool, key("Neither 'when' nor the GM breaks in here.")] = False
    setting: Annotated[Any, Graft("setting")] = None

    can_return: bool = False  # a `return` lies somewhere ahead

    def check(self, reading: Reading) -> None:
        if self.condition:
            fix = "Put the 'if' on the choice that leads here, or under 'storylet'."
            reading.report((self.at, "if"), "wrong-shape", "A scene has no 'if'.", fix, at_key=True)


class Thing(Struct, kw_only=True):
    """An item or a clue."""

    shorthand: ClassVar[str] = "name"
    name: Annotated[Fixed, key("What the player reads.")]
    about: Annotated[Fixed, key("More about it, for /clues.")] = ""
    held: Annotated[bool, key("Whether the hero starts with it.")] = False


class Renamed(Struct, kw_only=True):
    """Old names with the present ones, so that saves made before the change still open."""

    scenes: Annotated[dict[str, SceneName], key("Old names of scenes.")] = {}
    choices: Annotated[dict[str, str], key("Old ids of choices.")] = {}
    variables: Annotated[dict[str, str], key("Old names of variables.")] = {}
    items: Annotated[dict[str, Annotated[str, among("item")]], key("Old keys of items.")] = {}
    clues: Annotated[dict[str, Annotated[str, among("clue")]], key("Old keys of clues.")] = {}
    at: At = ()

    def check(self, reading: Reading) -> None:
        known = reading.vocabulary
        present: dict[str, Collection[str]] = {
            "scenes": known.keys["scene"].words,
            "choices": cast(Keys, known.functions["chosen"].parameters["id"]).words,
            "variables": known.variables,
            "items": known.keys["item"].words,
            "clues": known.keys["clue"].words,
        }
        for part, names in present.items():
            for old, new in getattr(self, part).items():
                at = ((self.at, part), old)
                if old in names:
                    message, fix = f"'{old}' is still in use.", "Write it as: old name: new name"
                    reading.report(at, "bad-name", message, fix, at_key=True)
                elif new not in names:
                    message = f"There is nothing called '{new}' among the {part}."
                    reading.report(at, "unknown-name", message, suggest(new, names))


class Adventure(Struct, kw_only=True):
    format: Annotated[int, Meta(ge=1, le=FORMAT, description="The format's version.")]
    title: Annotated[str, key("The adventure's title.")]
    about: Annotated[str, key("A line for the menu.")] = ""
    author: Annotated[str, key("Who wrote it.")] = ""
    note: Annotated[str, key("A content note, shown once before play.")] = ""
    system: Annotated[str | None, key("The game whose rules it uses, if any.")] = None
    include: Annotated[tuple[str, ...], key("More files, from the same folder.")] = ()
    start: Annotated[SceneName, key("The first scene.")]
    clock: Annotated[
        Annotated[int, Compiled(lambda written, _: starting_time(written))] | None,
        key("When the story starts, such as: Thursday 11:40 pm"),
    ] = None
    variables: Annotated[dict[str, Any], key("Names with their starting values.")] = {}
    definitions: Annotated[dict[str, Any], key("Names for expressions that recur.")] = {}
    items: Annotated[dict[str, Thing], key("What the hero can carry.")] = {}
    clues: Annotated[dict[str, Thing], key("What the hero can find out.")] = {}
    menus: Annotated[dict[str, tuple[Choice, ...]], key("Choices that scenes share.")] = {}
    renamed: Annotated[Renamed | None, key("Old names, for saves made under them.")] = None
    header: Annotated[Any, Graft("header")] = None
    scenes: Annotated[dict[str, Scene], key("The scenes, by name.")]
