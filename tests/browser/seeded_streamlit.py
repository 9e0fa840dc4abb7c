"""Streamlit's command, for a server whose dice and codes follow a cookie in each browser."""

import os
import secrets
import sys
from functools import cache
from pathlib import Path
from random import Random, SystemRandom

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.web import cli

SEEDED = (sys.executable, "-m", "tests.browser.seeded_streamlit", "run", "app.py")
COOKIE = "seed"


def count_this_start():
    """How many servers have started on this data folder. None repeats the dice of another."""
    folder = Path(os.environ["PIG_LAB_DATA"])
    folder.mkdir(exist_ok=True)
    with (folder / "starts").open("a") as starts:
        starts.write("|")
        return starts.tell()


def seed_each_browser(start):
    """Give each size of draw its own stream, so that a page's redraws do not move its dice."""
    stream = cache(lambda *name: Random(repr(name)))

    def seeded(method):
        unseeded = getattr(SystemRandom(), method)

        def draw(size):
            seed = get_script_run_ctx(suppress_warning=True) and st.context.cookies.get(COOKIE)
            return getattr(stream(seed, start, size), method)(size) if seed else unseeded(size)

        return staticmethod(draw)

    SystemRandom.getrandbits, SystemRandom.randbytes = seeded("getrandbits"), seeded("randbytes")
    secrets.randbits = SystemRandom.getrandbits


if __name__ == "__main__":
    seed_each_browser(count_this_start())
    cli.main()
