"""Which approach a line takes, and whether that is sure enough to act on."""

from collections.abc import Sequence

from runner.engine.ruling import OfferedAngle
from runner.judge.parsing import parse
from runner.judge.passage import words_of
from runner.judge.reading import Reading

# The best approach's share of all the chances. A contest shows its reading before the roll,
# but a menu acts at once, so it needs more.
SURE = 0.6
SURE_AT_A_MENU = 0.8
NONE_OF_THEM = 0.1  # the weight given to the line's meaning something that is not on offer


def named_outright(reading: Reading) -> str | None:
    """The one approach whose label the line repeats, give or take "I" and "the"."""
    typed = _bare([word.entry.stem for word in reading.line.words])
    named = [
        approach.key
        for approach in reading.offer.approaches
        if _bare([word.entry.stem for word in words_of(parse(approach.label))]) == typed
    ]
    return named[0] if typed and len(named) == 1 else None


def choose(reading: Reading, used: Sequence[OfferedAngle]) -> tuple[str | None, bool]:
    offer = reading.offer
    keys = [approach.key for approach in offer.approaches]
    if known := offer.picked or named_outright(reading):
        return known, True
    if not keys:
        return None, False
    chances = dict(zip(keys, reading.approaches, strict=True))
    if implied := {angle.approach for angle in used if angle.approach in keys}:
        return max((key for key in keys if key in implied), key=chances.__getitem__), len(
            implied
        ) == 1
    best = max(keys, key=chances.__getitem__)
    if offer.scored and len(keys) == 1:
        return best, True
    share = chances[best] / (sum(chances.values()) + NONE_OF_THEM)
    return best, bool(share > (SURE if offer.scored else SURE_AT_A_MENU))


def _bare(stems: list[str]) -> list[str]:
    return [each for each in stems if each not in ("i", "the", "a", "an", "my", "your")]
