"""A text to its words and clauses: what is quoted, what is refused and what is misspelt."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from runner.judge import grammar
from runner.judge.lexicon import UNKNOWN, Entry, english

MOST_MENDED = 25  # past this many misspellings the text is not English, and mending is slow
PLAIN_MARKS = str.maketrans("“”„«»‘’`—–…", '"""""' + "'''" + ";;.")
SINGLE_QUOTED = re.compile(r"(?<!\w)'(\w(?:[^']|(?<=\w)'(?=\w))*)'(?!\w)")
TOKEN = re.compile(r"""[^\W_]+(?:'[^\W_]+)*|[".,;:!?()*\n]|(?<=\s)-+(?=\s)""")
SPELT = {"u": "you", "ur": "your", "n": "and", "w": "with", "abt": "about", "thru": "through"}


@dataclass(slots=True)
class Word:
    text: str  # in lower case, mended, with no apostrophe
    shown: str  # as the sentence model should read it
    entry: Entry
    quoted: bool
    mended: bool
    is_authors: bool  # the offer has it too, so if it is unlisted it is a name and no gibberish
    negated: bool = False  # follows a "not" of anyone's
    refused: bool = False  # names what the hero does not do
    acts: bool = False  # stands where the verb of a deed would

    @property
    def is_content(self) -> bool:
        return self.text not in grammar.FUNCTION_WORDS

    @property
    def is_known(self) -> bool:
        return self.entry.row != UNKNOWN or self.is_authors or not self.is_content


@dataclass(slots=True)
class Clause:
    words: list[Word] = field(default_factory=list)
    ending: str = ""  # the mark that closed it, if one did
    introduced: bool = False  # by "I say" or the like

    @property
    def quoted(self) -> bool:
        return self.words[0].quoted


def tokens(text: str) -> list[str]:
    """Lower-case words without accents, and the marks between them."""
    text = unicodedata.normalize("NFKD", text.translate(PLAIN_MARKS).lower())
    text = "".join(letter for letter in text if not unicodedata.combining(letter))
    return TOKEN.findall(SINGLE_QUOTED.sub(r'"\1"', text))


def parse(text: str, expected: Collection[str] | None = None) -> list[Clause]:
    """Misspellings are mended only where there are `expected` words: an author needs no help."""
    clauses = [part for run in _runs(text, expected) for part in _split(run)]
    for clause, following in zip_longest(clauses, clauses[1:]):
        _mark_negation(clause, following)
        _mark_verbs(clause)
    return clauses


def _runs(text: str, expected: Collection[str] | None) -> Iterator[Clause]:
    """The stretches between punctuation marks."""
    lexicon = english()
    run, quoted, mends = Clause(), False, 0
    for token in [*tokens(text), "\n"]:
        if not token[0].isalnum():
            if run.words:
                yield Clause(run.words, token.strip('"\n'))
            run, quoted = Clause(), quoted != (token == '"')
            continue
        token = SPELT.get(token, token)
        typed = word = token.removesuffix("'s") if _is_possessive(token) else token.replace("'", "")
        odd = len(word) > 2 and word.isalpha() and not lexicon.knows(word)
        if odd and expected is not None and word not in expected and mends < MOST_MENDED:
            word, mends = lexicon.mend(word, expected), mends + 1
        shown = token if word == typed else word
        is_authors = expected is None or word in expected
        entry = lexicon.look_up(word)
        run.words.append(Word(word, shown, entry, quoted, word != typed, is_authors))


def _is_possessive(token: str) -> bool:
    return token.endswith("'s") and token.replace("'", "") not in grammar.FUNCTION_WORDS


def _split(run: Clause) -> list[Clause]:
    parts = [Clause()]
    for at, (word, following) in enumerate(zip_longest(run.words, run.words[1:])):
        so_far = parts[-1].words
        if (
            following
            and any(each.is_content for each in so_far)
            and _opens(word, so_far, following)
        ):
            parts.append(Clause())
        elif len(run.words) - at > 2 and _begins_speech(word, so_far) and not parts[-1].introduced:
            parts.append(Clause(introduced=True))
        parts[-1].words.append(word)
    parts[-1].ending = run.ending
    return parts


def _begins_speech(word: Word, so_far: list[Word]) -> bool:
    texts = [each.text for each in so_far[-2:]]
    if not texts or word.quoted or word.text in grammar.REPORTING:
        return False
    if texts[-1] in grammar.LISTENERS:
        return texts[0] in grammar.SAYING
    is_addressed = texts[-1].startswith(("tell", "told", "ask")) or word.text in grammar.LISTENERS
    return texts[-1] in grammar.SAYING and not is_addressed


def _opens(word: Word, so_far: list[Word], following: Word) -> bool:
    if word.text in grammar.OPENERS:
        return True
    if word.text in grammar.JOINERS:
        if following.text in grammar.SELF or following.text in ("just", "then"):
            return True
        verb = following.entry.can_be_verb or following.entry.tag in ("R", "?")
        return word.text == "and" and (verb or following.text in grammar.NEGATORS)
    reported = any(each.text in grammar.SAYING for each in so_far)
    linked = so_far[-1].text in grammar.LINKS or so_far[-1].text in grammar.QUESTIONS
    return word.text == "i" and not reported and not linked


def _mark_verbs(clause: Clause) -> None:
    expected = True
    for word in clause.words:
        word.acts = expected and word.is_content and (word.entry.can_be_verb or not word.is_known)
        if word.text in grammar.SELF or word.text in ("to", "and", "then"):
            expected = True
        elif word.acts or word.text in grammar.DETERMINERS or word.entry.tag in ("N", "J"):
            expected = False


def _mark_negation(clause: Clause, following: Clause | None) -> None:
    texts = [word.text for word in clause.words]
    negated = False
    refused = _is_withdrawn(texts, following) and not clause.quoted
    own = not (clause.quoted or clause.introduced)
    # A "not" is the hero's own until someone else becomes the subject.
    for at, word in enumerate(clause.words):
        turns_down = word.text in grammar.REFUSALS or (
            tuple(texts[at : at + 2]) in grammar.REFUSING_PAIRS
        )
        if word.text in grammar.NEGATORS or turns_down:
            negated = True
            refused = refused or own or texts[at + 1 : at + 2] == ["to"]
        elif word.text in grammar.OTHERS or word.text in grammar.SAYING or word.text == "so":
            own = False
        word.negated, word.refused = negated or refused, refused


def _is_withdrawn(texts: list[str], following: Clause | None) -> bool:
    """Whether a clause with no "not" in it still names something that the hero does not do."""
    if grammar.LEAVING.intersection(texts[:3]) and grammar.LEFT_AS_IT_IS.intersection(texts[2:]):
        return True
    if texts[0] == "leave" and texts[-1] in ("off", "out", "it", "there"):
        return True
    if texts[0].endswith("ing") and "would" in texts:  # "tripping him would be cheap"
        return True
    if texts[0] in ("he", "she") and texts[2:3] == ["me"] and texts[1].endswith("s"):
        return True  # "he shoves me" is no deed of the hero's
    if following is None:
        return False
    after = [word.text for word in following.words]
    if after[0] == "but" and grammar.MUSING.intersection(texts):
        return True
    return " ".join(after) in grammar.SECOND_THOUGHTS
