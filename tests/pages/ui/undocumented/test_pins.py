"""These fail if Streamlit changes what `pages.ui.undocumented` counts on. Others need a browser."""

import json
import re
import tomllib
from pathlib import Path

import pytest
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


@pytest.mark.parametrize("where", ["callback", "page"])
def test_a_change_is_not_cut_short_by_the_next_request(where):
    def page(where, is_guarded):
        from contextlib import nullcontext

        import streamlit as st
        from streamlit.runtime.scriptrunner import RerunData, get_script_run_ctx

        from pages.ui.undocumented.server import uninterrupted

        steps = st.session_state.setdefault("steps", [])

        def save():
            with uninterrupted() if is_guarded else nullcontext():
                get_script_run_ctx().script_requests.request_rerun(RerunData(query_string="next=1"))
                st.session_state.get("anything")
                steps.append("read")
                st.toast("Saved")
                steps.append("drew")

        is_on = st.toggle("Same dice", on_change=save if where == "callback" else None)
        if is_on and where == "page" and "next" not in st.query_params:
            save()
        st.text(st.query_params.get("next", ""))

    def steps_taken(is_guarded):
        app = AppTest.from_function(page, args=(where, is_guarded), default_timeout=60).run()
        app.toggle[0].set_value(True).run()
        assert app.text[0].value == "1"  # the next request is still answered
        return app.session_state.steps

    assert steps_taken(False) == []  # or else `uninterrupted` can go
    assert steps_taken(True) == ["read", "drew"]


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
    assert "global" in config
    for section in config.keys() - {"theme"}:
        for name in config[section]:
            st.get_option(f"{section}.{name}")  # raises for one that it does not know
