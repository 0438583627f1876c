"""Which approach a line takes, and whether that is sure enough to act on."""

from collections.abc import Sequence

from runner.engine.ruling import OfferedAngle
from runner.judge import grammar
from runner.judge.line import Line
from runner.judge.parsing import Word
from runner.judge.reading import Reading
from runner.judge.study import Candidate

SURE = 0.73
SURE_AT_A_MENU = 0.78  # a contest shows its reading before the roll, but a menu acts at once
STRAY = 0.12  # a word less alike than this to all of an option's has nothing to do with it


def choose(reading: Reading, used: Sequence[OfferedAngle]) -> tuple[str | None, bool]:
    offer = reading.offer
    keys = [approach.key for approach in offer.approaches]
    if offer.picked is not None:
        return offer.picked, True
    if not keys:
        return None, False
    if other := _aimed_elsewhere(reading):
        return other, False
    chances = dict(zip(keys, reading.approaches, strict=True))
    if implied := [angle.approach for angle in used if angle.approach in chances]:
        return max(implied, key=chances.__getitem__), len(set(implied)) == 1
    if named := named_outright(reading):
        return named, True
    best = int(reading.approaches.argmax())
    if offer.scored:
        return keys[best], len(keys) == 1 or reading.sure > SURE
    line, option = reading.line, reading.line.study.candidates[best]
    sure = reading.sure > SURE_AT_A_MENU or _holds(line.words, option.passages[0].words)
    return keys[best], sure and not _is_at_odds(line, option)


def named_outright(reading: Reading) -> str | None:
    """The one approach whose label or example the line repeats, or whose label it is part of."""
    words = reading.line.words
    labels = {
        approach.key: candidate.passages[0].words
        for approach, candidate in zip(
            reading.offer.approaches, reading.line.study.candidates, strict=False
        )
    }
    same = [key for row, key in enumerate(labels) if reading.line.repeats(row)]
    holding = [key for key, label in labels.items() if _holds(label, words)]
    whole = [key for key in holding if _holds(words, labels[key])]
    named = same or whole or holding
    return named[0] if len(named) == 1 else None


def is_a_way_of_looking(reading: Reading) -> bool:
    """Whether a line that reads as a look is after all an approach, such as "Read the papers"."""
    if not reading.offer.approaches:
        return False
    option = reading.line.study.candidates[int(reading.approaches.argmax())]
    looks = any(word.text in grammar.STUDYING for word in option.passages[0].words[:1])
    return looks and not reading.offer.scored and reading.sure > SURE_AT_A_MENU


def _aimed_elsewhere(reading: Reading) -> str | None:
    """A blow at Dunphy is not "Attack Coyle", where another approach is about Dunphy."""
    study = reading.line.study
    named = study.names.among(reading.line.words)
    people = [
        study.names.among(study.candidates[row].passages[0].words) for row in study.approaches
    ]
    likeliest = people[int(reading.approaches.argmax())]
    if not likeliest or likeliest & named:
        return None
    pairs = zip(reading.offer.approaches, people, strict=True)
    return next((approach.key for approach, about in pairs if about & named), None)


def _is_at_odds(line: Line, option: Candidate) -> bool:
    """Sharing a word is not enough: "attack the guard" is not "Call the guard over"."""
    label = option.passages[0].words
    live = (line.whole.weights > 0) & ~line.refused
    if not live.any() or (_asks(line.words) and not _asks(label)):
        return True
    likeness = line.likeness.plain[option.columns]
    if likeness[:, line.refused].max(initial=0) > 0.9 and not option.is_refusal:
        return True
    spelt = line.likeness.spelling[:, live] == 1
    if (spelt.any(axis=0) & ~spelt[option.columns].any(axis=0)).any():
        return True  # one of its words belongs to another option
    likeness = likeness[:, live]
    return bool(
        likeness.max(initial=0) > 0.9
        and likeness.max(axis=0).min() < STRAY
        and likeness.max(axis=1).min() < STRAY
    )


def _holds(outer: Sequence[Word], inner: Sequence[Word]) -> bool:
    """Whether all that the one text says is in the other, with no "not" or "who" added."""
    ours, theirs = (
        {(word.entry.stem, word.negated) for word in words if word.is_content}
        for words in (inner, outer)
    )
    # "Go in" and "Go out" differ only in their small words.
    ways = _texts(inner) & grammar.DIRECTIONS <= _texts(outer)
    return bool(ours) and ours <= theirs and ways and _asks(inner) <= _asks(outer)


def _asks(words: Sequence[Word]) -> bool:
    return any(word.text in grammar.QUESTIONS or word.text == "ask" for word in words[:1])


def _texts(words: Sequence[Word]) -> set[str]:
    return {word.text for word in words}
