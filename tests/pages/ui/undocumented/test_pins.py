"""These fail, with no browser, if Streamlit changes what `pages.ui.undocumented` counts on."""

import json
import re
import tomllib
from pathlib import Path

import pytest
import streamlit as st
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime import forward_msg_queue
from streamlit.runtime.scriptrunner import ScriptRunner
from streamlit.testing.v1 import AppTest

from pages.ui.markup import PAGES
from pages.ui.undocumented.containers import Container
from pages.ui.undocumented.server import keep_unsent_output, redraw_all_that_changed

OURS = "".join(path.read_text("utf-8") for path in PAGES.glob("ui/undocumented/streamlit.*"))


@pytest.fixture(scope="module")
def their_page():
    """The text of all Streamlit's scripts and styles."""
    files = (Path(st.__file__).parent / "static").rglob("*")
    return "".join(one.read_text("utf-8") for one in files if one.suffix in (".js", ".css"))


def undo_afterwards(monkeypatch, owner, name):
    monkeypatch.setattr(owner, name, getattr(owner, name))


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


def test_a_fragments_unsent_output_outlasts_its_next_run(monkeypatch):
    def left_after(next_run):
        queue, message = forward_msg_queue.ForwardMsgQueue(), ForwardMsg()
        message.delta.fragment_id, message.delta.new_element.text.body = "board", "Rolled 4"
        queue.enqueue(message)
        queue.clear(retain_lifecycle_msgs=True, fragment_ids_this_run=next_run)
        return len(queue.flush())

    assert left_after(["board"]) == 0  # or else the patch can go
    undo_afterwards(monkeypatch, forward_msg_queue, "_is_retained_on_clear")
    keep_unsent_output()
    assert left_after(["board"]) == 1
    assert left_after(None) == 0  # a whole page replaces it


def test_a_change_outside_the_fragment_that_was_asked_for_is_drawn(monkeypatch):
    def page():
        import streamlit as st
        from streamlit.runtime.scriptrunner_utils.script_run_context import ThreadState

        @st.fragment
        def part():
            st.toggle("Inside")
            st.session_state.fragment = ThreadState.get().fragment_id

        part()
        st.toggle("Outside")
        st.session_state.pages = st.session_state.get("pages", 0) + 1

    def redraws_page(*labels):
        app = AppTest.from_function(page, default_timeout=60).run()
        for toggle in app.toggle:
            toggle.set_value(toggle.label in labels)
        app._run(app._tree.get_widget_states(), fragment_id=app.session_state.fragment)
        return app.session_state.pages == 2

    assert not redraws_page("Inside", "Outside")  # or else the patch can go
    undo_afterwards(monkeypatch, ScriptRunner, "_run_script")
    redraw_all_that_changed()
    assert redraws_page("Inside", "Outside")
    assert not redraws_page("Inside")


@pytest.mark.parametrize(
    "pattern",
    [
        r"_stcore/stream",
        r"new Uint8Array\(.{0,50}this\.websocket\.send\(",
        r"this\.websocket\.addEventListener\(.close.,",
    ],
)
def test_streamlit_still_uses_its_socket_as_we_expect(their_page, pattern):
    assert re.search(pattern, their_page)


def test_a_request_for_a_run_begins_with_the_byte_that_we_look_for():
    first = BackMsg(rerun_script=ClientState(query_string="a=1")).SerializeToString()[0]
    assert f"RERUN_SCRIPT = {first:#x};" in OURS


def test_streamlit_still_pushes_the_address_of_each_page_that_arrives(their_page):
    assert re.search(r"window\.history\.pushState\(.{0,40}this\.handleNewSession=", their_page)


def test_a_container_has_the_type_that_we_name():
    assert isinstance(st.container(), Container)
    assert isinstance(st.expander("More"), Container)


def test_streamlit_still_has_every_name_that_we_use(their_page):
    name = re.compile(r"\bst[A-Z]\w+|data-test-[a-z-]+|Material Symbols Rounded")
    states = re.findall(r'State === "(\w+)"', OURS)
    assert {"stSkillsNudge", "notRunning"} <= {*name.findall(OURS), *states}
    assert set(name.findall(OURS)) - set(name.findall(their_page)) == set()
    assert [state for state in states if f"`{state}`" not in their_page] == []


def test_streamlit_still_has_every_option_that_we_set():
    config = tomllib.loads((PAGES.parent / ".streamlit/config.toml").read_text("utf-8"))
    assert "global" in config
    for section in config.keys() - {"theme"}:
        for name in config[section]:
            st.get_option(f"{section}.{name}")  # raises for one that it does not know
