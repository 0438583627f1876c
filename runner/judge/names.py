"""The people in an offer. Their names say who is meant, and nothing of what is done."""

import re
from collections.abc import Sequence
from itertools import pairwise

from runner.engine.ruling import Offer
from runner.judge import grammar
from runner.judge.lexicon import english
from runner.judge.parsing import Word, parse, tokens

CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")
# "Have Regin Hold him" and "with Regin's Perception" name one who acts for the hero.
HELPER = re.compile(r"^(?:Have|Set|Send|Order|Let) ([A-Z][a-z]+)|([A-Z][a-z]+)['’]s [A-Z]")


class Names:
    def __init__(self, offer: Offer) -> None:
        labels = [approach.label for approach in offer.approaches]
        texts = " ".join([offer.scene, *labels, *(angle.about for angle in offer.angles)])
        self.helpers = {
            "".join(found).lower() for label in labels for found in HELPER.findall(label)
        }
        unlisted = {
            word
            for word in map(str.lower, CAPITALISED.findall(texts))
            if english().look_up(word).tag in ("P", "?")
        }
        self.others = unlisted.union(*map(_people_in, labels)) - self.helpers

    def __contains__(self, word: str) -> bool:
        return word in self.helpers or word in self.others

    def among(self, words: Sequence[Word]) -> set[str]:
        """Who is named, other than the hero's helpers."""
        return self.others.intersection(word.text for word in words)

    def replaced(self, words: Sequence[Word]) -> list[Word]:
        """The words with "him" or "my demon" for each name: "punch Coyle" is "punch him"."""
        plain: list[Word] = []
        for at, word in enumerate(words):
            if word.text in self.helpers:
                plain += parse("my demon")[0].words
            elif word.text not in self.others:
                plain.append(word)
            elif not self.among(words[at + 1 : at + 2]):  # "Mrs Okonski" is one person
                plain += parse("his" if word.shown.endswith("'s") else "him")[0].words
        return plain


def _people_in(label: str) -> set[str]:
    """Names that are also nouns, as in "Attack Teddy". The game's own terms have capitals too."""
    capitalised = {word.lower() for word in CAPITALISED.findall(label)}
    words = tokens(label)
    return {
        word
        for before, word in pairwise(words)
        if word in capitalised
        and before[0].isalpha()
        and before not in grammar.BEFORE_A_TERM
        and not before.endswith("'s")
        and (entry := english().look_up(word)).tag == "N"
        and not entry.can_be_verb
    }
