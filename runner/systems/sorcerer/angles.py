"""Angles: the ideas that earn or cost dice, whether an author wrote them or the game did."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated

from msgspec import Struct, field

from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from rules.tables import read_table
from runner.engine import looking
from runner.engine.game import Game
from runner.engine.ruling import BLUNDERS, AngleKind
from runner.story.format import When
from runner.story.prose import Effect, Prose
from runner.story.reader import key
from runner.systems.sorcerer.header import DATA
from runner.systems.sorcerer.state import member

MOST_BELONGINGS = 12  # the newest; more would only give the judge chances to be wrong


class Angle(Struct, kw_only=True):
    kind: Annotated[AngleKind, key("What it is worth.")]
    about: Annotated[str, key("The deed, as an instruction.")]
    examples: Annotated[tuple[str, ...], key("Ways that a player might type it.")] = ()
    approach: Annotated[str | None, key("The approach that it implies.")] = None
    condition: When = field(name="if", default=None)
    text: Annotated[Prose | None, key("Told before the roll.")] = None
    do: Annotated[tuple[Effect, ...], key("Effects, before the roll.")] = ()
    hint: Annotated[Prose | None, key("What /hint says.")] = None


def unwritten(game: Game, foes: Iterable[Character], demons: Iterable[Demon]) -> dict[str, Angle]:
    """The angles that need no author. Their keys have a colon, which keeps them apart."""
    things = [(f"item:{item.name}", f"Use {item.name}") for item in game.items]
    things += [(f"clue:{clue.name}", f"Use what you know: {clue.name}") for clue in game.clues]
    found = {name: Angle(kind="tactic", about=about) for name, about in things[-MOST_BELONGINGS:]}
    for foe in foes:
        if weakness := member(game, foe.key).weakness:
            found[f"weakness:{foe.key}"] = Angle(kind="clever", about=weakness)
    for demon in demons:
        desire = demon.entry.desire
        found[f"desire:{demon.key}"] = Angle(
            kind="tactic",
            about=f"Appeal to {demon.name}'s Desire for {desire}",
            examples=(f"I promise it {desire}", f"Think of the {desire}"),
        )
    return found


@cache
def fight_angles() -> dict[str, Angle]:
    """Tactics that suit any fight."""
    written = read_table(DATA / "tactics.yaml", dict[str, dict[str, tuple[str, ...]]])
    return {
        f"stock:{about}": Angle(kind="tactic", about=about, examples=examples, approach=move)
        for move, tactics in written.items()  # a move that is not on offer implies nothing
        for about, examples in tactics.items()
    }


def hint(game: Game, unspent: dict[str, Angle]) -> str:
    """A nudge toward one angle, which stops short of naming the deed."""
    for name, angle in unspent.items():
        if angle.kind in BLUNDERS or ":" in name:
            continue
        if angle.hint:
            return angle.hint(game)
        if sentence := looking.nearest_sentence(game, " ".join([angle.about, *angle.examples])):
            return f"Read this again: {sentence}"
    if any(name.startswith("weakness:") for name in unspent):
        return "Your opponent has a weak spot. What have you seen or heard of them?"
    if any(name.startswith(("item:", "clue:")) for name in unspent):
        return "Something that you carry or know might help. /clues lists them."
    return "Nothing here is waiting to be found. Say something in character: that is worth a die."
