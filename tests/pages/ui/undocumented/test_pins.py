"""These fail if Streamlit changes what `pages.ui.undocumented` counts on. Others need a browser."""

import json
import re
import tomllib
from pathlib import Path

import streamlit as st
from streamlit.proto.NewSession_pb2 import NewSession
from streamlit.runtime import app_session
from streamlit.testing.v1 import AppTest

from pages.ui.markup import PAGES
from pages.ui.undocumented.containers import Container
from pages.ui.undocumented.server import read_theme_once


def test_a_figure_reaches_the_browser_unchecked():
    def page():
        import streamlit as st

        from pages.ui.undocumented.figures import UncheckedFigure

        st.plotly_chart(UncheckedFigure({"data": [{"no_such_property": 1}], "layout": {}}))

    (chart,) = AppTest.from_function(page, default_timeout=60).run().get("plotly_chart")
    assert json.loads(chart.proto.spec)["data"] == [{"no_such_property": 1}]


def test_a_theme_that_is_read_once_is_the_same(monkeypatch):
    def sent():
        session = NewSession()
        app_session._populate_theme_msg(session.custom_theme)
        for part in ("light", "dark", "sidebar"):
            app_session._populate_theme_msg(getattr(session.custom_theme, part), f"theme.{part}")
        return session

    before = sent()
    assert before.custom_theme.dark.primary_color
    monkeypatch.setattr(app_session, "_populate_theme_msg", app_session._populate_theme_msg)
    read_theme_once()
    assert sent() == before
    monkeypatch.delattr(st.config, "get_options_for_section")
    assert sent() == before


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
