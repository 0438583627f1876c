"""Prints the judge's figures with and without its model: python -m tests.judge.measure"""

import argparse
import time

import numpy as np

from runner.judge.download import fetch, model_folder
from runner.judge.judge import Judge
from tests.judge.labelled import Case, read_cases
from tests.judge.scoring import exact_by_kind, figures, print_table


def measure(judge: Judge, cases: list[Case]) -> dict[str, float]:
    judge.rule("I wait for the judge to load.", cases[-1].offer)
    if judge.trouble:
        raise SystemExit(judge.trouble)
    ruled, milliseconds = [], []
    for case in cases:
        start = time.perf_counter()
        ruled.append((case, judge.rule(case.label.text, case.offer)))
        milliseconds.append((time.perf_counter() - start) * 1000)
    times = {f"ms a line, percentile {at}": np.percentile(milliseconds, at) for at in (50, 95, 100)}
    return figures(ruled) | times | exact_by_kind(ruled)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", nargs="?", default="test", choices=("test", "train"))
    split = parser.parse_args().split
    cases = read_cases(split)
    fetch(model_folder())
    scenes = len({case.label.scene for case in cases})
    print(f"The {split} split: {len(cases)} model-labelled lines in {scenes} scenes")
    print(f"Always ruling no dice is exact on {np.mean([case.dice == 0 for case in cases]):.3f}")
    columns = {
        "model": measure(Judge(model_folder()), cases),
        "words only": measure(Judge(), cases),
    }
    if split == "test":
        for name, fresh in (("first set", False), ("second set", True)):
            part = [case for case in cases if case.label.scene.startswith("fresh_") == fresh]
            columns[name] = measure(Judge(model_folder()), part)
    print_table(columns)


if __name__ == "__main__":
    main()
