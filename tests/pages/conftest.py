import pytest

from pages.ui.shell import room


@pytest.fixture(autouse=True)
def _no_stragglers(monkeypatch):
    """No request is ever on its way here, and a test changes page faster than any student."""
    monkeypatch.setattr(room, "STRAGGLE", 0)
