"""Announcing an action: pick it or describe it, see what the words are worth, and roll.

Contests, fights, rituals and orders all ask their question this way.
"""

from textwrap import shorten
from typing import ClassVar, Literal

from msgspec import structs

from rules.pool import Entry, Pool
from rules.sorcerer.contest import BONUS
from runner.engine.activity import Activity
from runner.engine.events import Event, Note, Uttered
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt, Refusal, Say
from runner.engine.ruling import (
    BLUNDERS,
    Award,
    AwardKind,
    Offer,
    OfferedAngle,
    OfferedApproach,
    Ruling,
)
from runner.systems.sorcerer.angles import Angle
from runner.systems.sorcerer.demons import mind, treachery
from runner.systems.sorcerer.moves import Declared, Move
from runner.systems.sorcerer.rolls import Reading, Stakes, with_entries
from runner.systems.sorcerer.state import state

Step = Literal["choosing", "inviting", "unsure", "checking", "confirming", "amending"]
MOST_READINGS = 3  # enough to mend a misreading, too few to fish for angles
CLAIMS: dict[AwardKind, str] = {
    "quip": "I said something in character",
    "tactic": "I used a sound tactic",
    "clever": "I did something especially clever",
    "plot": "I moved the plot along",
}
_NAMES = {"plot": "moves the plot", "generic": "no description", "quip": "quip"}
_NUDGE = (
    "That is a bare announcement. This once it is free, but from now on it costs a die."
    " Say how you do it, or what you say."
)


class Declaring(Activity, kw_only=True):
    personal: ClassVar[bool] = False  # between master and demon, so no demon helps or hinders
    step: Step = "choosing"
    picked: str = ""
    named: bool = False  # the player picked the move, so rewording leaves it alone
    words: str = ""
    ruling: Ruling = Ruling()
    readings: int = 0

    # What each kind of action supplies.

    def moves(self, game: Game) -> list[Move]:
        raise NotImplementedError

    def commit(self, game: Game, declared: Declared) -> None:
        raise NotImplementedError

    def angles(self, game: Game) -> dict[str, Angle]:
        return {}

    def menu(self, game: Game, options: list[Option]) -> Prompt:
        return Prompt("contest", options, "What do you do, and what do you say?", quiet=True)

    def usual_move(self, game: Game) -> str | None:
        """The move that words stand for, where they could not tell one from another."""
        return None

    # The exchange itself.

    def advance(self, game: Game) -> Prompt | None:
        # Picking a move changes nothing about the others, so they need no pricing afresh.
        moves = self._as_offered(game) if self.step == "inviting" else self._moves(game)
        prompt = self._prompt(game, moves)
        prompt.basis = moves
        return prompt

    def _as_offered(self, game: Game) -> list[Move]:
        return game.prompt.basis if game.prompt and game.prompt.basis else self._moves(game)

    def _prompt(self, game: Game, moves: list[Move]) -> Prompt:
        move = self._move(moves)
        if self.step == "amending":
            return Prompt("meant", self._amendments(game, moves), "What did you mean?")
        if self.step == "unsure":
            options = [self._option(game, move) for move in moves]
            guess = (str(n) for n, m in enumerate(moves, 1) if m.key == self.ruling.approach)
            question = f"Which of these is “{shorten(self.words, 40, placeholder='...')}”?"
            return Prompt("unsure", options, question, next(guess, ""))
        if move is None or self.step == "choosing":
            return self.menu(game, [self._option(game, move) for move in moves])
        if self.step == "inviting":
            return Prompt(
                "say", question="How do you do it, and what do you say? Enter just rolls."
            )
        if self.step == "checking" and (angle := self.angles(game).get(self.ruling.maybe or "")):
            options = [Option("yes", "Yes"), Option("no", "No")]
            return Prompt("check", options, f"Is this the idea? {angle.about}")
        reword = " · or reword it" if self.readings < MOST_READINGS else ""
        return Prompt(
            "confirm", [], f"Enter rolls{reword} · /meant", panel=self._reading(game, move)
        )

    def pick(self, game: Game, key: str) -> None:
        if self.step == "checking":
            self._settle_doubt(game, key == "yes")
        elif self.step == "amending" and key.startswith(" "):
            self._amend(*key.split(maxsplit=1))
        else:
            self._take(game, next(move for move in self._as_offered(game) if move.key == key))

    def say(self, game: Game, said: Say) -> None:
        moves = self._moves(game) if said.words else self._as_offered(game)  # words can re-aim
        move, asked = self._move(moves), self.step in ("inviting", "confirming")
        if asked and move and not said.words:
            self._commit(game, move)
        elif asked and said.words in map(str, range(1, len(moves) + 1)):
            self._take(game, moves[int(said.words) - 1])
        elif not said.words or self.step in ("checking", "amending"):
            raise Refusal("Choose one by its number.")
        elif self.readings >= MOST_READINGS:
            raise Refusal("That has been read three times. Go on with it, or use /meant.")
        else:
            self._hear(game, said.words, said.ruling or Ruling("unclear"), moves)

    def offer(self, game: Game) -> Offer | None:
        if self.step in ("checking", "amending"):
            return None
        spent = state(game).spent
        moves = self._moves(game)
        keys = {move.key for move in moves}
        return Offer(
            game.scene_text,
            tuple(OfferedApproach(move.key, move.label, move.examples) for move in moves),
            tuple(
                OfferedAngle(
                    name,
                    angle.kind,
                    angle.about,
                    angle.examples,
                    angle.approach if angle.approach in keys else None,
                    name in spent,
                )
                for name, angle in self.open_angles(game).items()
            ),
            self.picked if self.named and self.picked in keys else None,
        )

    def open_angles(self, game: Game) -> dict[str, Angle]:
        found = self.angles(game).items()
        return {name: a for name, a in found if a.condition is None or a.condition(game)}

    def start_over(self) -> None:
        self.step, self.picked, self.named = "choosing", "", False
        self.words, self.ruling, self.readings = "", Ruling(), 0

    def amend(self) -> None:
        if not self.words:
            raise Refusal("Describe what you do first. /meant mends how that was read.")
        self.step = "amending"

    def _moves(self, game: Game) -> list[Move]:
        moves = self.moves(game)
        for favour in () if self.personal else state(game).favours:
            for move in moves:
                move.ours = move.ours.plus(favour.dice, favour.reason) if move.ours else None
        return moves

    def _move(self, moves: list[Move]) -> Move | None:
        return next((m for m in moves if m.key == self.picked and m.ours), None)

    def _option(self, game: Game, move: Move) -> Option:
        return Option(
            move.key, move.label, self._stakes(game, move, move.ours) if move.ours else None
        )

    def _stakes(self, game: Game, move: Move, ours: Pool) -> Stakes:
        return Stakes(ours, move.theirs, state(game).sides, move.in_fight, move.remark)

    def _take(self, game: Game, move: Move) -> None:
        if self.step == "choosing":  # any earlier words were not understood, and are let go
            self.words, self.ruling = "", Ruling()
        if move.ours is None:
            self._commit(game, move)
        else:
            self.picked, self.named = move.key, True
            self.step = self._once_read() if self.words else "inviting"

    def _once_read(self) -> Step:
        return "checking" if self.ruling.maybe else "confirming"

    def _hear(self, game: Game, words: str, ruling: Ruling, moves: list[Move]) -> None:
        if ruling.reading == "crammed":
            game.emit(Note("That is three deeds or more, and there is time for one. Pick one."))
            return
        self.words, self.ruling = words, ruling
        if not self.named:
            meant = ruling.approach if ruling.sure else self.usual_move(game)
            move = next((move for move in moves if move.key == meant), None)
            if answer := _plain_answer(words, moves):
                move = answer
            elif ruling.reading != "move" and not self.personal:  # a demon can be told anything
                game.emit(
                    Note("I cannot read that as a move. Say it another way, or give a number.")
                )
                self.step = "choosing"
                return
            if move and move.ours is None:
                self._commit(game, move)
                return
            self.picked = move.key if move else ""
        self.readings += 1
        self.step = self._once_read() if self.picked else "unsure"
        now = state(game)
        if not now.nudged and any(award.kind == "generic" for award in ruling.awards):
            now.nudged = True
            self._award(None, instead_of="generic")
            self.ruling = structs.replace(self.ruling, notes=(*ruling.notes, _NUDGE))

    def _award(self, award: Award | None, *, instead_of: str = "") -> None:
        """Each kind pays once a roll, and a line with an idea in it is not bare."""
        dropped = (instead_of, *((award.kind, "generic") if award else ()))
        kept = tuple(each for each in self.ruling.awards if each.kind not in dropped)
        self.ruling = structs.replace(self.ruling, awards=(*kept, award) if award else kept)

    def _settle_doubt(self, game: Game, meant: bool) -> None:
        name = self.ruling.maybe or ""
        if meant and (angle := self.angles(game).get(name)):
            self._award(Award(angle.kind, name, "The judge asked, and you said that you meant it."))
        self.ruling, self.step = structs.replace(self.ruling, maybe=None), "confirming"

    def _amendments(self, game: Game, moves: list[Move]) -> list[Option]:
        """Keys that open with a space cannot be the keys of moves."""
        awards, angles = self.ruling.awards, self.angles(game)
        options = [self._option(game, m) for m in moves if m.ours and m.key != self.picked]
        options += [
            Option(f" drop {award.kind}", f"I did not mean: {angles[award.angle].about}")
            for award in awards
            if award.angle in angles and award.angle
        ]
        if not any(award.claimed for award in awards):
            earned = [award.kind for award in awards]
            options += [
                Option(f" claim {kind}", f"On my honour, {words} ({BONUS[kind]:+})")
                for kind, words in CLAIMS.items()
                if kind not in earned
            ]
        return [*options, Option(" keep it", "Leave it as it is")]

    def _amend(self, action: str, kind: str) -> None:
        if action == "drop":
            self._award(None, instead_of=kind)
        for claim in CLAIMS:
            if action == "claim" and claim == kind:
                self._award(Award(claim, why="You claimed this on your honour.", claimed=True))
        self.step = "confirming" if self.picked else "unsure"

    def _bonuses(self, game: Game, awards: list[Award]) -> tuple[Entry, ...]:
        angles, entries = self.angles(game) if awards else {}, []
        for award in awards:
            reason = _NAMES.get(award.kind, award.kind)
            if award.claimed:
                reason += " (claimed on your honour)"
            elif angle := angles.get(award.angle or ""):
                reason += f": {angle.about.rstrip('.')}"
            entries.append(Entry(BONUS[award.kind], reason))
        return tuple(entries)

    def _reading(self, game: Game, move: Move) -> Event:
        angles, awards = self.angles(game), self.ruling.awards
        open_awards = [award for award in awards if award.kind not in BLUNDERS]
        pool = Declared(move, bonuses=self._bonuses(game, open_awards)).pool
        return Reading(
            move.label,
            self._stakes(game, move, pool),
            tuple(
                angles[a.angle].about for a in awards if a.kind in BLUNDERS and a.angle in angles
            ),
            self.ruling.notes,
            tuple(award.why for award in open_awards if award.why),
        )

    def _commit(self, game: Game, move: Move) -> None:
        awards = list(self.ruling.awards) if move.ours else []
        reasons = tuple(award.why for award in awards if award.why)
        declared = Declared(move, self.words, self._bonuses(game, awards), reasons)
        self.start_over()
        now = state(game)
        if declared.words:
            now.last_words = declared.words
        if declared.words and move.ours:
            game.emit(Uttered(declared.words))
        for award in awards:
            if award.angle and (angle := self.angles(game).get(award.angle)):
                now.spent.append(award.angle)
                if award.angle not in now.used:
                    now.used.append(award.angle)
                for effect in angle.do:
                    effect(game)
                if angle.text:
                    game.tell(angle.text(game))
        if move.ours and not self.personal:
            turned = treachery.at_the_roll(game, declared.pool, move.theirs, move.demon)
            move.ours = with_entries(move.ours, turned)
            mind.witness(game, *move.tags)
        self.commit(game, declared)


def _plain_answer(words: str, moves: list[Move]) -> Move | None:
    """Answers such as "no thanks" are too short to judge, but are among a move's examples."""
    typed = words.casefold().strip(" .!?")
    examples = ((e, move) for move in moves if move.ours is None for e in move.examples)
    return next((move for e, move in examples if e.casefold().strip(" .!?") == typed), None)
