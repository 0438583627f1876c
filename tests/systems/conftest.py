import pytest

from runner.systems.sorcerer.demons import initiative, mind


@pytest.fixture
def tame_demons(monkeypatch):
    """Demons that always obey and never act unasked, so that a test sees one rule at a time."""
    monkeypatch.setattr(mind, "obeys", lambda *_, **__: True)
    monkeypatch.setattr(initiative, "take", lambda *_, **__: False)
