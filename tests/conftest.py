import os

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.register_profile("long", deadline=None, max_examples=600, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def _data_folder(tmp_path_factory):
    """Keeps class rooms out of the real folder."""
    os.environ["PIG_LAB_DATA"] = str(tmp_path_factory.mktemp("data"))
