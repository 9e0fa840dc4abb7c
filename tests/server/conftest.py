import pytest

from benchmarks.server import Server


@pytest.fixture(scope="package")
def server():
    with Server() as running:
        yield running
