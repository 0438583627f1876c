"""A fight as an author writes it."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from rules.sorcerer.book import RowName
from runner.story.diagnostics import Mistake
from runner.story.format import Block
from runner.story.reader import Reading, among, key
from runner.systems.sorcerer import approaches
from runner.systems.sorcerer.angles import Angle
from runner.systems.sorcerer.approaches import Approach, Outcome
from runner.systems.sorcerer.header import Someone

# Options that every fight has, and so names that a goal cannot take.
_BUILT_IN = ("attack", "close", "defend", "face", "flee", "ritual", "turn", "wait", "yield")


class Goal(Approach, kw_only=True):
    needs: Annotated[int, Meta(ge=1, le=10, description="Successes that it takes.")] = 1

    def check(self, reading: Reading) -> None:
        super().check(reading)
        if approaches.foregone(self) is not None or self.lose:
            fix = "Give it a real roll, and no 'lose'. After a failure, the fight goes on."
            raise Mistake("wrong-shape", "A goal is tried for, round after round.", fix)


class FightBlock(Block, kw_only=True):
    foes: Annotated[tuple[Someone, ...], key("Who fights the hero.")]
    allies: Annotated[tuple[Someone, ...], key("Who fights beside the hero.")] = ()
    goals: Annotated[dict[str, Goal], key("Other ways to end the fight.")] = {}
    angles: Annotated[dict[str, Angle], key("What the judge rewards or punishes.")] = {}
    distant: Annotated[tuple[Someone, ...], key("Foes who start out of reach.")] = ()
    surprised: Annotated[Literal["hero", "foes"] | None, key("Who starts unaware.")] = None
    helpless: Annotated[tuple[Someone, ...], key("Foes who cannot defend at all.")] = ()
    rows: Annotated[
        dict[Annotated[str, among("character")], RowName], key("Switched damage rows, by fighter.")
    ] = {}
    rest: Annotated[bool, key("Whether there is a breather afterwards.")] = True
    win: Annotated[Outcome, key("Every foe is down, gone or has given up.")] = ()
    lose: Annotated[Outcome, key("The hero is down.")] = ()
    flee: Annotated[Outcome, key("The hero has got away. Without this, they cannot.")] = ()
    surrender: Annotated[Outcome, key("The hero has given up. By default, 'lose'.")] = ()

    def check(self, reading: Reading) -> None:
        approaches.check_angles(self.angles, [*self.goals, *_BUILT_IN], self.at, reading)
        if taken := [name for name in self.goals if name in _BUILT_IN]:
            message = f"Every fight has an option called '{taken[0]}'."
            raise Mistake("bad-name", message, "Give this goal another name.")
        fighters = self.foes + self.allies
        if not self.foes or len(set(fighters)) < len(fighters):
            fix = "List each fighter once, and give each their own entry in the cast."
            raise Mistake("wrong-shape", "A fight needs foes, and nobody can be in it twice.", fix)
        if strays := [name for name in self.distant + self.helpless if name not in self.foes]:
            raise Mistake("unknown-name", f"'{strays[0]}' is not a foe here.", "Add it to 'foes'.")

    def outcomes(self) -> dict[str, Outcome]:
        optional = {"flee": self.flee, "surrender": self.surrender}
        return (
            {"win": self.win, "lose": self.lose}
            | {name: beats for name, beats in optional.items() if beats}
            | {f"goal {name}": goal.win for name, goal in self.goals.items()}
        )

    def activity(self, game: Any, beat: str) -> Any:
        from runner.systems.sorcerer.fights.fight import Fight  # which reads this block in turn

        return Fight.between(game, self, beat)
