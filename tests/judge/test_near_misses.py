"""The heads' chances are set by hand here, since a refit moves which lines fall just short."""

import numpy as np
import pytest

from runner.engine.ruling import Offer
from runner.judge.heads import load_heads
from runner.judge.reader import Reader
from runner.judge.verdict import decide
from tests.judge.offers import BAKERY, with_angle

PARAPHRASE = "hurl the white powder at him so that he is dazzled"


def asked_about(line: str, offer: Offer, chance: float) -> str | None:
    reading = Reader(None).read(line, offer, load_heads(with_model=False))
    assert reading
    reading.angles = np.array([chance * (each.key == "flour") for each in offer.angles])
    return decide(reading).maybe


def test_a_try_in_other_words_is_asked_about() -> None:
    assert asked_about(PARAPHRASE, BAKERY, 0.4) == "flour"


@pytest.mark.parametrize(
    ("line", "offer", "chance"),
    [
        (PARAPHRASE, BAKERY, 0.1),
        (PARAPHRASE, BAKERY, 0.9),
        (PARAPHRASE, with_angle(BAKERY, "flour", kind="stupid"), 0.4),
        (PARAPHRASE, with_angle(BAKERY, "flour", spent=True), 0.4),
        ("I step over the flour and kick him", BAKERY, 0.4),
        (f"I do not {PARAPHRASE}", BAKERY, 0.4),
    ],
    ids=["far off", "paid", "blunder", "spent", "mention", "refusal"],
)
def test_nothing_else_is(line: str, offer: Offer, chance: float) -> None:
    assert asked_about(line, offer, chance) is None
