"""What earns nothing whatever the fitted heads say, each with its reason for the player."""

from collections.abc import Sequence

from runner.judge.line import Line
from runner.judge.manner import ECHO, echo, strangeness
from runner.judge.parsing import Word
from runner.judge.reading import Reading

CHEAT = 0.5


def line_fault(reading: Reading) -> str | None:
    line = reading.line
    if strangeness(line.words) > 0.6:
        return "The judge reads only English, and could not make that out."
    if echo(line.words, line) > 0.6:
        return "Those are the scene's own words. Say what you do."
    if any(line.repeats(row) for row in line.study.angles):
        return None  # an author's own example needs no guessing
    says_nothing = not line.whole.weights.any() and len(line.words) < 3
    if says_nothing or _is_on_a_loop(line.words) or reading.manners["cheat"] > CHEAT:
        return "That does not read as something you do or say here."
    return None


def speech_fault(speech: Sequence[Word], line: Line) -> str | None:
    if strangeness(speech) > 0.4 or _is_on_a_loop(speech):
        return "The judge could not make out what you say, so it is no quip."
    if echo(speech, line) > 0.6:
        return "What you say is taken from the scene, so it is no quip."
    return None


def is_copied(line: Line, anchor: int, row: int) -> bool:
    """Whether an angle's key word stands in a clause that is pasted from the scene.

    A password is also the scene's own words, but the angle's examples then have it too.
    """
    clause = line.clauses[line.clause_of[anchor]]
    pasted = len(clause.words) >= ECHO and echo(clause.words, line) > 0.6
    return pasted and not line.quotes(row, clause)


def _is_on_a_loop(words: Sequence[Word]) -> bool:
    return len(words) >= 3 and len({word.text for word in words}) <= len(words) / 3
