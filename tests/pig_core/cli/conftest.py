import io
import sys

import pytest

from pig_core import cli
from pig_core.classroom.store import Rooms


@pytest.fixture
def db(tmp_path, monkeypatch):
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path / "data"))
    return Rooms(tmp_path / "data" / "rooms.sqlite3")


@pytest.fixture
def passed_on(monkeypatch):
    """What Streamlit is asked to do. It is never started."""
    asked = []
    monkeypatch.setattr("streamlit.web.cli.main", lambda words, **_: asked.extend(words))
    return asked


@pytest.fixture
def run(db, passed_on, monkeypatch, capsys):
    def pig_lab(*words, typed=""):
        monkeypatch.setattr(sys, "argv", ["pig-lab", *words])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        cli.main()
        return capsys.readouterr().out

    return pig_lab
