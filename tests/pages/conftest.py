from random import Random, SystemRandom

import pytest
from hypothesis import settings

from tests.notices import ANY_THAT_LEAVES_THE_PAGE_WHOLE, allow_notice


@pytest.fixture(autouse=True)
def _no_stragglers(monkeypatch):
    """No request is ever on its way here, and a test changes page faster than any student."""
    monkeypatch.setattr("pages.ui.shell.following.STRAGGLE", 0)


@pytest.fixture(autouse=True)
def luck(request, monkeypatch):
    """The app's dice and codes come from this, so that a test has the same luck each time."""
    seeded = Random(request.node.nodeid)
    for method in ("getrandbits", "randbytes"):
        monkeypatch.setattr(SystemRandom, method, getattr(seeded, method))
    return seeded


def pytest_generate_tests(metafunc):
    """Each journey is made once, or 15 times in the long profile."""
    if "random" in metafunc.fixturenames:
        metafunc.parametrize("random", range(settings().max_examples // 40), indirect=True)


@pytest.fixture
def random(luck, monkeypatch, tmp_path):
    """For a `Wanderer`, whose journey can then be repeated."""
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))
    allow_notice(ANY_THAT_LEAVES_THE_PAGE_WHOLE)
    return luck
