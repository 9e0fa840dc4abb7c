import pytest


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    """The data folder, which holds no other test's classes."""
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))
    return tmp_path
