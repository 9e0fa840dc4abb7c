"""These fail if Streamlit changes what `pages.ui.undocumented` counts on. Others need a browser."""

import json
import re
import tomllib
from pathlib import Path

import streamlit as st
from streamlit.testing.v1 import AppTest

from pages.ui.markup import PAGES
from pages.ui.undocumented.containers import Container


def test_a_figure_reaches_the_browser_unchecked():
    def page():
        import streamlit as st

        from pages.ui.undocumented.figures import UncheckedFigure

        st.plotly_chart(UncheckedFigure({"data": [{"no_such_property": 1}], "layout": {}}))

    (chart,) = AppTest.from_function(page, default_timeout=60).run().get("plotly_chart")
    assert json.loads(chart.proto.spec)["data"] == [{"no_such_property": 1}]


def test_a_container_has_the_type_that_we_name():
    assert isinstance(st.container(), Container)
    assert isinstance(st.expander("More"), Container)


def test_streamlit_still_has_every_name_that_we_use():
    ours = "".join(path.read_text("utf-8") for path in PAGES.glob("ui/undocumented/streamlit.*"))
    scripts = (Path(st.__file__).parent / "static").rglob("*.js")
    name = re.compile(r"\bst[A-Z]\w+")
    theirs = {found for path in scripts for found in name.findall(path.read_text("utf-8"))}
    assert "stSkillsNudge" in ours
    assert set(name.findall(ours)) - theirs == set()


def test_streamlit_still_has_every_option_that_we_set():
    config = tomllib.loads((PAGES.parent / ".streamlit/config.toml").read_text("utf-8"))
    for section in ("browser", "client", "logger", "runner", "server"):
        for name in config[section]:
            st.get_option(f"{section}.{name}")  # raises for one that it does not know
