"""Importing our code, or reading a sheet, leaves the process as it was.

Each test runs this file as a new process, which prints the settings that changed.
"""

import ast
import csv
import decimal
import gc
import locale
import logging
import mimetypes
import os
import random
import signal
import socket
import subprocess
import sys
import threading
import warnings
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import plotly.io
import pytest
import streamlit.config
from threadpoolctl import threadpool_info

ROOT = Path(__file__).parents[1]
PACKAGES = ("pig_core", "pages", "benchmarks")
FILES = sorted(file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
SHEETS = ROOT / "tests/fixtures/sheets"

SETTINGS = {
    "environment": lambda: dict(os.environ),
    "folder": Path.cwd,
    "import paths": lambda: (sys.path, sys.meta_path),
    "hooks": lambda: (sys.excepthook, threading.excepthook, warnings.showwarning),
    "streams": lambda: (sys.stdout, sys.stderr, sys.stdout.encoding),
    "recursion": sys.getrecursionlimit,
    "digits": sys.get_int_max_str_digits,
    "thread switching": sys.getswitchinterval,
    "threads": threading.active_count,
    "garbage collection": lambda: (gc.isenabled(), gc.get_threshold()),
    "csv": lambda: (csv.field_size_limit(), csv.list_dialects()),
    "warnings": lambda: (id(warnings.filters), warnings.filters),
    "logging": lambda: (logging.root.level, logging.root.handlers, logging.root.manager.disable),
    "locale": lambda: locale.setlocale(locale.LC_ALL),
    "decimal": lambda: (decimal.getcontext().prec, decimal.getcontext().rounding),
    "media types": lambda: mimetypes.types_map,
    "signals": lambda: [signal.getsignal(number) for number in signal.valid_signals()],
    "sockets": socket.getdefaulttimeout,
    "random": lambda: (random.getstate(), np.random.get_state()),
    "numpy": lambda: (np.geterr(), np.get_printoptions()),
    "numpy threads": lambda: [pool["num_threads"] for pool in threadpool_info()],
    "plotly": lambda: (plotly.io.templates.default, plotly.io.json.config.default_engine),
    "streamlit": lambda: [
        option.value for option in streamlit.config.get_config_options().values()
    ],
}


def settings():
    return {name: repr(read()) for name, read in SETTINGS.items()}


def import_libraries():
    """What other people's modules do as they load is not ours."""
    for node in (node for file in FILES for node in ast.walk(ast.parse(file.read_bytes()))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for name in [node.module] if hasattr(node, "module") else [a.name for a in node.names]:
                top = name.partition(".")[0]
                if top not in PACKAGES and find_spec(top):
                    import_module(name)


def import_ours():
    for file in FILES:
        import_module(
            ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        )


def settings_while_reading(name):
    """Also looks in mid-read, where other threads would see a change that is later undone."""
    from pig_core import read_rolls

    seen = {}

    def look(frame, event, _):
        if event == "call" and "pig_core" in frame.f_code.co_filename and frame.f_code not in seen:
            seen[frame.f_code] = settings()

    sys.setprofile(look)
    read_rolls((SHEETS / name).read_bytes())
    sys.setprofile(None)
    return list(seen.values())


def changed_settings(extra_code):
    import_libraries()
    settings()  # some load their defaults when first read
    before = settings()
    import_ours()
    seen = settings_while_reading("turn-log.csv") + settings_while_reading("second-sheet.xlsx")
    exec(extra_code)
    seen.append(settings())
    return [name for name in before if any(now[name] != before[name] for now in seen)]


def changes_in_a_new_process(extra_code=""):
    """The environment is bare, since the tests' own process has already imported everything."""
    needed = {"PATH", "HOME", "USERPROFILE", "SYSTEMROOT", "LD_LIBRARY_PATH"}
    return subprocess.check_output(
        [sys.executable, "-m", "tests.test_no_side_effects", extra_code],
        cwd=ROOT,
        env={name: text for name, text in os.environ.items() if name in needed},
        text=True,
    ).splitlines()


@pytest.mark.slow
def test_importing_and_reading_change_no_setting():
    assert changes_in_a_new_process() == []


@pytest.mark.slow
def test_a_change_would_be_noticed():
    code = "os.environ['OMP_NUM_THREADS'] = '1'; csv.field_size_limit(9); warnings.resetwarnings()"
    assert changes_in_a_new_process(code) == ["environment", "csv", "warnings"]


if __name__ == "__main__":
    for setting in changed_settings(sys.argv[1]):
        print(setting)
