import gc
import os
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import settings
from streamlit.testing.v1 import app_test, local_script_runner
from streamlit.testing.v1.local_script_runner import require_widgets_deltas
from threadpoolctl import threadpool_limits

from tests.notices import this_test

SLOW_FOLDERS = [Path(__file__).with_name(name) for name in ("browser", "server")]

settings.register_profile("short", derandomize=True, deadline=None, max_examples=40, database=None)
settings.register_profile("long", deadline=None, max_examples=600, database=None)
settings.load_profile("short")


@pytest.fixture(scope="session", autouse=True)
def _data_folder(tmp_path_factory):
    """Keeps class rooms out of the real folder."""
    os.environ["PIG_LAB_DATA"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session", autouse=True)
def _light_app_test():
    """Spare each `AppTest` a search of all installed packages, a costly mock, and its polling."""
    with (
        patch("streamlit.components.v2.manifest_scanner.scan_component_manifests", list),
        patch.object(app_test, "MagicMock", runtime_with_no_browser),
        patch.object(local_script_runner, "require_widgets_deltas", wait_for_the_run),
    ):
        yield


def runtime_with_no_browser(spec):
    return SimpleNamespace(get_client=lambda session: None)


def wait_for_the_run(runner, timeout):
    runner._script_thread.join(timeout)
    require_widgets_deltas(runner, timeout=0.1)  # which stops a run that has not ended


@pytest.fixture(scope="session", autouse=True)
def _light_process():
    """Collect garbage seldom, and keep NumPy's threads from spinning on other workers' cores."""
    gc.freeze()
    gc.set_threshold(50_000)
    threadpool_limits(1)


@pytest.fixture(scope="session", autouse=True)
def _own_computer():
    """An `AppTest` has no connection, so it stands for a browser on the server's own computer."""
    with patch("pages.ui.server.permission.is_own_computer", return_value=True):
        yield


@pytest.fixture(autouse=True)
def _notices():
    this_test.__init__()
    yield
    assert this_test.awaited == set(), "These notices were never shown."


def pytest_configure(config):
    """Leave out the slow tests, unless a path or a marker is asked for."""
    if config.args_source != config.ArgsSource.ARGS and not config.option.markexpr:
        config.option.markexpr = "not slow"


def pytest_ignore_collect(collection_path, config):
    """Spare a run with no slow tests from importing them."""
    return (collection_path in SLOW_FOLDERS and config.option.markexpr == "not slow") or None


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Give the slow tests one worker more than there are cores, since they often wait."""
    return (yield) + (config.option.markexpr == "slow")


def pytest_itemcollected(item):
    if item.path.parent in SLOW_FOLDERS:
        item.add_marker("slow")
