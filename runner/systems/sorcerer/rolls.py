"""Pools, odds and rolls as the player reads them."""

from typing import Any, Self

from msgspec import structs

from rules.pool import Entry, Pool
from rules.sorcerer.contest import MOST_DICE, Roll, dice_to_roll
from rules.sorcerer.odds import odds
from runner.engine.events import Event, Note, Role, Row, Span
from runner.story.names import capital, number_word
from runner.story.templates import spoken_list

_LONGEST_OWNER = 18


def in_the_open(pool: Pool) -> Pool:
    return structs.replace(pool, entries=tuple(e for e in pool.entries if not e.secret))


def ledger(pool: Pool) -> str:
    first, *rest = pool.entries
    return ", ".join([f"{first.reason} {first.dice}", *(f"{e.dice:+} {e.reason}" for e in rest)])


def counted(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def victories(number: int) -> str:
    return f"{number_word(number)} {'victory' if number == 1 else 'victories'}"


def _entries(pool: Pool) -> list[dict[str, Any]]:
    return [{"dice": entry.dice, "reason": entry.reason} for entry in pool.entries]


class Aside(Note):
    """What only the GM knows."""

    type = "aside"

    def rows(self) -> list[Row]:
        return [Row.of(self.text, "dim", "  GM: ")]

    def veiled(self) -> None:
        return None


class Stakes(Event):
    """The dice on each side, beside an option."""

    type = "stakes"
    ours: Pool
    theirs: Pool | None
    sides: int
    in_fight: bool = False
    remark: str = ""
    hidden: bool = False

    def veiled(self) -> Self:
        if not self.ours.secret and not (self.theirs and self.theirs.secret):
            return self
        return structs.replace(self, ours=in_the_open(self.ours), theirs=None, hidden=True)

    def fields(self) -> dict[str, Any]:
        base, size = self.ours.entries[0], self.ours.size
        score = base.reason if base.reason.istitle() else "Dice"
        dice = f"{score} {base.dice}" + (f"{size - base.dice:+}" if size != base.dice else "")
        return {"dice": dice + self.opposition(), "chance": self.chance(), "remark": self.remark}

    def opposition(self) -> str:
        return f" vs {self.theirs.size}" if self.theirs else " vs ?" if self.hidden else ""

    def chance(self) -> float | None:
        if self.theirs is None:
            return None
        rolled = dice_to_roll(self.ours.size, self.theirs.size, in_fight=self.in_fight)
        return odds(*rolled, self.sides).win


class Reading(Event):
    """What the judge made of a line, shown before the roll."""

    type = "reading"
    label: str
    stakes: Stakes
    taken_as: tuple[str, ...] = ()  # blunders, whose cost comes with the roll
    notes: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()

    def veiled(self) -> Self:
        return structs.replace(self, stakes=self.stakes.veiled())

    def rows(self) -> list[Row]:
        stakes, pool = self.stakes, self.stakes.ours
        rows = [Row.of(self.label, "strong", "  ")]
        rows += [Row.of(deed, "plain", "  Taken as: ") for deed in self.taken_as]
        for index, entry in enumerate(pool.entries):
            role: Role = "plain" if not index else "good" if entry.dice > 0 else "bad"
            rows.append(Row.of(entry.reason, role, f"{entry.dice:{'+' if index else ''}6}  "))
        total = f"{'die' if pool.size == 1 else 'dice'}{stakes.opposition()}"
        if self.taken_as:  # odds would be false
            total += ", before the GM has ruled on that"
        elif (chance := stakes.chance()) is not None:
            total += f", {chance:.0%}"
        elif stakes.hidden:
            total += ", rolled behind the GM's screen"
        rows.append(Row.of(total, "strong", f"{pool.size:6}  "))
        return rows + [Row.of(note, "dim", "  ") for note in self.notes]

    def fields(self) -> dict[str, Any]:
        ledger = _entries(self.stakes.ours)
        chance = None if self.taken_as else self.stakes.chance()
        return {"approach": self.label, "ledger": ledger, "chance": chance}

    def why(self) -> list[Row]:
        found = self.reasons or ("Your words neither earn nor cost a die.",)
        return [Row.of(f"Read as: {self.label}."), *map(Row.of, found + self.notes)]


class Rolled(Event):
    type = "roll"
    roll: Roll
    what: str = ""
    brief: bool = False  # one line, as in a fight
    reasons: tuple[str, ...] = ()

    def veiled(self) -> Self:
        roll = self.roll
        if not roll.secret:
            return self
        # Even the margin says something about how many dice there were.
        bare = Roll(
            in_the_open(roll.first), in_the_open(roll.second), (), (), 0, 1 if roll.won else -1
        )
        return structs.replace(self, roll=bare)

    def rows(self) -> list[Row]:
        roll = self.roll
        good = roll.won == (not roll.second.player)
        role: Role = "good" if good else "bad"
        if self.brief and roll.first_dice:
            margin = f"  {victories(roll.victories)}" if roll.won else "  fails"
            spans = (*self._dice(True), ("dim", "vs "), *self._dice(False), (role, margin))
            return [Row(spans, "    ")]
        sums = f"{ledger(roll.first)} against {ledger(roll.second)}"
        rows = [Row.of(f"{self.what}: {sums}" if self.what else sums, "dim", "  ")]
        if not roll.first_dice:
            verdict = f"The GM rolls behind the screen. {self._verdict()}."
            return [*rows, Row.of(verdict, role, "  ")]
        names = [self._owner(roll.first), self._owner(roll.second)]
        width = max(map(len, names))
        rows += [Row(self._dice(not n), f"  {name:{width}}  ") for n, name in enumerate(names)]
        return [*rows, Row((("plain", self._comparison()), (role, self._result())), "  ")]

    def fields(self) -> dict[str, Any]:
        roll = self.roll
        found = {"what": self.what, "won": roll.won, "ledger": _entries(roll.first)}
        if roll.first_dice:
            dice = [roll.first_dice, roll.second_dice]
            found |= {"dice": dice, "victories": roll.margin, "total": roll.total}
        return found

    def why(self) -> list[Row]:
        roll = self.roll
        said = [f"{self._owner(pool)}: {ledger(pool)}." for pool in (roll.first, roll.second)]
        said += self.reasons
        if not roll.first_dice:
            said.append("The Binding took part. Its strength is secret, and so were the dice.")
        else:
            if (len(roll.first_dice), len(roll.second_dice)) != (roll.first.size, roll.second.size):
                said.append(
                    f"A pool is 1 to {MOST_DICE} dice. Outside a fight, each die that one side"
                    " falls short of 1 goes to the other."
                )
            said.append(
                "The highest die wins, once equal pairs (in brackets) have cancelled. Each of the"
                " winner's dice above the loser's best is a victory (starred)."
            )
            said.append(self._comparison() + self._result())
        return [Row.of(line) for line in said]

    def _owner(self, pool: Pool) -> str:
        name = "You" if pool.player else capital(pool.owner)
        return name if len(name) <= _LONGEST_OWNER else "They"

    def _dice(self, first: bool) -> tuple[Span, ...]:
        roll = self.roll
        winners = roll.tied + roll.victories if first == roll.won else 0
        lit: Role = "good" if first != roll.second.player else "bad"
        spans: list[Span] = []
        for index, die in enumerate(roll.first_dice if first else roll.second_dice):
            role: Role = "dim" if index < roll.tied else lit if index < winners else "plain"
            face = f"({die})" if role == "dim" else f"{die}" if role == "plain" else f"{die}*"
            spans.append((role, f"{face} " if self.brief else f"{face:<4} "))
        return tuple(spans)

    def _comparison(self) -> str:
        roll = self.roll
        winner, loser = (roll.first_dice, roll.second_dice)[:: 1 if roll.won else -1]
        above = [str(die) for die in winner[roll.tied : roll.tied + roll.victories]]
        beat = f"{spoken_list(above)} beat{'s' * (len(above) == 1)} the {loser[roll.tied]}. "
        tied = [f"{die}s" for die in dict.fromkeys(winner[: roll.tied])]
        return f"The {spoken_list(tied)} cancel; {beat}" if tied else beat

    def _result(self) -> str:
        total = ", a Total Victory" if self.roll.total else ""
        by = victories(self.roll.victories) if self.roll.won else number_word(self.roll.victories)
        return f"{self._verdict()} {'with' if self.roll.won else 'by'} {by}{total}."

    def _verdict(self) -> str:
        first, verb = self.roll.first, "win" if self.roll.won else "lose"
        return f"You {verb}" if first.player else f"{capital(first.owner)} {verb}s"


def with_entries(pool: Pool, entries: tuple[Entry, ...]) -> Pool:
    return Pool(pool.owner, pool.entries + entries, pool.player) if entries else pool
