"""Rebuilds the judge's data from the training scenes: python -m tests.judge.fit"""

import argparse
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from runner.judge.download import fetch, model_folder
from runner.judge.heads import Heads, weights_file
from runner.judge.model import SentenceModel
from runner.judge.reader import Reader
from runner.judge.vectors import packed
from runner.judge.verdict import decide
from tests.judge.dictionary import build_lexicon
from tests.judge.labelled import read_cases
from tests.judge.scoring import figures, print_table
from tests.judge.training import train


def save(heads: Heads, with_model: bool) -> None:
    arrays: dict[str, Any] = {}
    for name, head in heads.items():
        arrays[name] = packed(list(head.names))
        arrays |= {f"{name}/{at}": each.astype(np.float16) for at, each in enumerate(head.layers)}
    np.savez_compressed(weights_file(with_model), **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep-lexicon", action="store_true", help="refit only the heads")
    keep_lexicon = parser.parse_args().keep_lexicon
    fetch(model_folder())
    model = SentenceModel(model_folder())
    if not keep_lexicon:
        build_lexicon(model)
    columns = {}
    for name, each in (("model", model), ("words only", None)):
        heads, lessons = train(read_cases("train"), Reader(each))
        save(heads, with_model=each is not None)
        ruled = [(lesson.case, decide(lesson.reading)) for lesson in lessons if lesson.as_written]
        columns[name] = figures(ruled)
    print("Cross-validated by scene, on the training split")
    print_table(columns)


if __name__ == "__main__":
    with threadpool_limits(1):  # threads would add in another order, and so change the weights
        main()
