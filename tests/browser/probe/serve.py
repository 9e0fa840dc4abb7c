"""The app, with the probe below every page."""

from pathlib import Path
from time import sleep

import streamlit as st

import app as pig_lab
from pages.ui.components import kit
from pages.ui.components.kit import bundle
from pages.ui.shell import waiting
from pages.ui.state.browser_storage import storage

MODULES = bundle.modules() | {"#tests/browser/probe/probe.js": Path(__file__).with_name("probe.js")}
bundle.modules = lambda: MODULES


def main():
    pig_lab.main()
    if not storage().loaded:
        return
    state = st.session_state
    heard = state.setdefault("probe-heard", [])
    state.version = state.get("version", 1) + st.button("New data")
    st.text(f"Version {state.version} heard {heard}")
    if st.button("Work slowly"):
        for seconds in waiting.with_progress([1] * 4):
            sleep(seconds)
    if not st.checkbox("Take away"):
        kit.show_control(
            "tests.browser.probe", "probe", {"version": state.version}, str, heard.append
        )


app = st.App(main)
