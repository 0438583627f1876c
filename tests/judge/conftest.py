from pathlib import Path

import pytest

from runner.judge.download import FetchError, fetch, model_folder
from runner.judge.judge import Judge
from tests.judge.offers import BAKERY


@pytest.fixture(scope="session")
def real_model() -> Path:
    try:
        fetch(model_folder())
    except FetchError as error:
        pytest.skip(str(error))
    return model_folder()


@pytest.fixture(scope="session", params=["words only", "with the model"])
def judge(request: pytest.FixtureRequest) -> Judge:
    judge = Judge(None if request.param == "words only" else request.getfixturevalue("real_model"))
    judge.rule("", BAKERY)  # waits for the load: hypothesis trips over a half-imported numpy
    assert judge.trouble is None
    return judge
