"""These fail if Streamlit changes what `pages.ui.undocumented` counts on. Others need a browser."""

import json
import re
import tomllib
from pathlib import Path

import pytest
import streamlit as st
from streamlit.proto.NewSession_pb2 import NewSession
from streamlit.runtime import app_session
from streamlit.runtime.state import SafeSessionState
from streamlit.testing.v1 import AppTest

from pages.ui.markup import PAGES
from pages.ui.undocumented.containers import Container
from pages.ui.undocumented.server import finish_callbacks, read_theme_once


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


@pytest.mark.parametrize("widget", ["toggle", "button"])
def test_a_callback_is_not_cut_short_by_the_next_request(monkeypatch, widget):
    def page():
        import streamlit as st
        from streamlit.runtime.scriptrunner import RerunData, get_script_run_ctx

        steps = st.session_state.setdefault("steps", [])

        def save():
            get_script_run_ctx().script_requests.request_rerun(RerunData(query_string="next=1"))
            st.session_state.get("anything")
            steps.append("read")
            st.toast("Saved")
            steps.append("drew")

        st.toggle("Same dice", on_change=save)
        st.button("Start", on_click=save)
        st.text(st.query_params.get("next", ""))

    def steps_taken():
        app = AppTest.from_function(page, default_timeout=60).run()
        app.get(widget)[0].set_value(True).run()
        assert app.text[0].value == "1"  # the next request is still answered
        return app.session_state.steps

    assert steps_taken() == []  # or else the patch can go
    name = "on_script_will_rerun"
    monkeypatch.setattr(SafeSessionState, name, getattr(SafeSessionState, name))
    finish_callbacks()
    assert steps_taken() == ["read", "drew"]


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
