"""Exact odds of a contest, with full ties rolled again."""

from functools import lru_cache
from math import comb

from msgspec import Struct

from rules.sorcerer.contest import dice_to_roll, require_rollable


class Odds(Struct, frozen=True):
    win: float
    victories: dict[int, float]  # by margin, negative where the second side wins


@lru_cache(maxsize=1024)
def odds(first: int, second: int, sides: int = 10, *, in_fight: bool = False) -> Odds:
    require_rollable(first, second, sides)
    first, second = dice_to_roll(first, second, in_fight=in_fight)
    wins = _ways_to_win(first, second, sides)
    losses = wins if first == second else _ways_to_win(second, first, sides)
    decided = sum(wins) + sum(losses)
    by_margin = {-count: ways for count, ways in enumerate(losses)} | dict(enumerate(wins))
    return Odds(
        sum(wins) / decided,
        {margin: ways / decided for margin, ways in sorted(by_margin.items()) if ways},
    )


def _ways_to_win(ours: int, theirs: int, sides: int) -> list[int]:
    """Count our winning rolls by victories, dealing the dice out from the highest face down."""
    pairs = min(ours, theirs)
    choose = [[comb(n, k) for k in range(n + 1)] for n in range(max(ours, theirs) + 1)]
    wins = [0] * (ours + 1)
    # above[tied][lead]: ways for the faces so far to give `tied` pairs and `lead` more of ours.
    above = [[1]]
    for face in range(sides, 0, -1):
        below = [[0] * (ours - tied + 1) for tied in range(pairs)]
        for tied, by_lead in enumerate(above):
            our_left, their_left = ours - tied, theirs - tied
            # Level so far: they show `more` dice of this face, and we show at least as many.
            for more in range(pairs - tied):
                ways, row = by_lead[0] * choose[their_left][more], below[tied + more]
                for lead, picks in enumerate(choose[our_left][more:]):
                    row[lead] += ways * picks
            # Ahead: their first die of this face fixes the victories; without one, the lead grows.
            their_best_is_here = face**their_left - (face - 1) ** their_left
            row = below[tied]
            for lead, ways in enumerate(by_lead[1:], 1):
                wins[lead] += ways * their_best_is_here * face ** (our_left - lead)
                for longer, picks in enumerate(choose[our_left - lead], lead):
                    row[longer] += ways * picks
        above = below
    return wins
