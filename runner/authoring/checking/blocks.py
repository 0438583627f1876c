"""What the search needs to know of Sorcerer. Any other block may simply turn out every way."""

from collections.abc import Iterator

from msgspec import Struct

from runner.story.format import Adventure, Block
from runner.story.vocabulary import Evaluate
from runner.systems.sorcerer.angles import Angle
from runner.systems.sorcerer.approaches import foregone
from runner.systems.sorcerer.contest import ContestBlock
from runner.systems.sorcerer.fights.block import FightBlock
from runner.systems.sorcerer.header import Header

# Effects that can cost the hero's life or the last of their Humanity, and so end the story.
DEADLY_EFFECTS = ("unpardonable", "hurt", "kill")


class Result(Struct, frozen=True):
    outcome: str
    move: str
    condition: Evaluate | None = None
    sure: bool = True  # any hero might get it


def results(block: Block) -> Iterator[Result]:
    outcomes = block.outcomes()
    if isinstance(block, ContestBlock):
        for name, approach in block.approaches.items():
            for result in ("win", "lose"):
                own = f"{name} {result}"
                sure = not approach.ability and foregone(approach) in (None, result == "win")
                move = f"try '{name}' and {result}"
                yield Result(own if own in outcomes else result, move, approach.condition, sure)
                if own in outcomes and result in outcomes:  # a demon's means get the contest's own
                    yield Result(result, f"{result} by a demon", approach.condition, sure=False)
    elif isinstance(block, FightBlock):
        guards = {f"goal {name}": goal.condition for name, goal in block.goals.items()}
        yield from (Result(name, f"fight: {name}", guards.get(name)) for name in outcomes)
    else:
        yield from (Result(name, name) for name in outcomes)


def angles(block: Block) -> dict[str, Angle]:
    return getattr(block, "angles", {})


def is_deadly(block: Block) -> bool:
    return isinstance(block, FightBlock)


def always_pauses(block: Block) -> bool:
    """Whether a scene with `when` is sure of its chance to break in."""
    return isinstance(block, ContestBlock)


def doom_scenes(adventure: Adventure) -> list[str]:
    header = adventure.header
    named = (header.humanity_lost, header.death) if isinstance(header, Header) else ()
    return [scene for scene in named if scene]


def effects_at_any_time(adventure: Adventure) -> list[Evaluate]:
    header = adventure.header
    questions = header.questions.values() if isinstance(header, Header) else ()
    return [effect for question in questions for effect in question.do]
