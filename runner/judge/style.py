"""Evidence from how a text is put, which holds in any scene."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from runner.judge import grammar
from runner.judge.heads import Evidence
from runner.judge.intent import intent_evidence
from runner.judge.line import Line
from runner.judge.parsing import Clause, Word
from runner.judge.passage import Passage

VECTOR_SCALE = 3.0  # against the named evidence, which shares one penalty with it in fitting


def style(clauses: Sequence[Clause], passage: Passage) -> Evidence:
    """Wording and meaning, but not quote marks: so quoted speech teaches the unquoted kind too."""
    named = {f"length {min(len(passage.words), 14) // 2}": 1.0}
    for clause in clauses:
        tags = ["^", *(word.entry.tag for word in clause.words), "$"]
        classes = ["^", *(_word_class(word) for word in clause.words), "$"]
        named |= {f"tags {first} {second}": 0.5 for first, second in pairwise(tags)}
        named |= {f"classes {' '.join(classes[at : at + 3])}": 0.4 for at in range(len(tags) - 2)}
        named |= {f"word {word.text}": 0.6 for word in clause.words}
        named |= {f"class {each}": 0.6 for each in classes}
        named[f"opens {clause.words[0].text}"] = 0.6
        named[f"acts {any(word.acts for word in clause.words[:3])}"] = 0.6
        if clause.introduced:
            named["introduced"] = named[f"introduced {classes[1]}"] = 0.6
        if clause.ending in ("?", "!", ":"):
            named[f"ends {clause.ending}"] = 0.6
    if passage.words:
        named[f"first {_word_class(passage.words[0])}"] = 1.0
    return Evidence(named, passage.meaning * VECTOR_SCALE)


def method(passage: Passage) -> Evidence:
    """For telling which sort of approach a text takes: force, flight, lies, flattery and so on."""
    named = {f"class {_word_class(word)}": 0.4 for word in passage.words}
    named |= {f"stem {word.entry.stem}": 0.6 for word in passage.words}
    return Evidence(named, intent_evidence(passage).vector * np.float32(VECTOR_SCALE * 1.4))


def setting(line: Line, at: int) -> Evidence:
    """The surroundings of one word: "past the cart" only mentions it, "tip the cart" uses it."""
    word, place = line.words[at], int(line.clause_of[at])
    clause = line.clauses[place]
    start = int(np.searchsorted(line.clause_of, place))
    before, after = clause.words[: at - start], clause.words[at - start + 1 :]
    links = [each.text for each in before if each.text in grammar.PREPOSITIONS]
    verbs = [each for each in before if each.is_content]
    names = [
        f"tag {word.entry.tag}",
        f"acts {word.acts}, after a verb {any(each.acts for each in before)}",
        f"link {links[-1] if links else ''}",
        f"verb {verbs[0].entry.stem if verbs else ''}",
        f"opens {clause.words[0].text}",
        f"opens as {' '.join(_word_class(each) for each in clause.words[:2])}",
        f"opens with {_word_class(clause.words[0])}, verb {bool(verbs)}, quoted {word.quoted}",
        f"before {' '.join(_word_class(each) for each in before[-2:])}",
        f"after {_word_class(after[0]) if after else ''}",
        f"next {after[0].text if after else ''}",
        f"clause {min(place, 2)} of {min(len(line.clauses), 3)}",
        f"negated {word.negated}, refused {word.refused}, quoted {word.quoted}",
    ]
    if place + 1 < len(line.clauses):
        names.append(f"next clause {line.clauses[place + 1].words[0].text}")
    named = dict.fromkeys(names, 1.0) | {f"earlier {each.text}": 0.5 for each in before[-5:]}
    vector = np.concatenate([line.whole.in_context[at], line.parts[place].meaning])
    return Evidence(named, vector * np.float32(VECTOR_SCALE * 0.7))


def _word_class(word: Word) -> str:
    for name, members in grammar.CLASSES.items():
        if word.text in members:
            return name
    return word.entry.tag
