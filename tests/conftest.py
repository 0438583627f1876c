from textwrap import dedent

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def write(tmp_path):
    """Write an adventure, given all but its first lines, and return its path."""

    def written(body, name="story.yaml", top="format: 1\ntitle: Test\nstart: a\n"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(top + dedent(body), encoding="utf-8")
        return path

    return written
