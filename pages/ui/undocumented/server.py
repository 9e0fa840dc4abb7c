"""What we need to know of the inside of Streamlit's server."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime import forward_msg_queue
from streamlit.runtime.scriptrunner import RerunData, ScriptRunner, get_script_run_ctx
from streamlit.runtime.state.session_state import SessionState, WStates
from streamlit.url_util import make_url_path
from streamlit.web.server.server_util import get_url
from streamlit.web.server.starlette.starlette_server_config import MAX_PORT_SEARCH_RETRIES

# The server answers this without running a page, so it tells a dead connection from a slow page.
# Pinned by test_a_quiet_line_is_not_taken_for_a_dead_one.
HEARTBEAT = list(BackMsg(app_heartbeat=True).SerializeToString())

# Where Streamlit keeps its own scripts, which we compress.
# Pinned by test_streamlits_own_script_is_gzipped_under_a_base_path.
SCRIPTS_FOLDER = Path(st.__file__).parent / "static" / "static" / "js"

# Where it serves downloads, which browsers must not cache.
# Pinned by test_a_download_is_served_from_where_we_expect.
DOWNLOADS_PATH = "/media/"


def scripts_path() -> str:
    """Where browsers ask for those scripts.

    Pinned by test_streamlits_own_script_is_gzipped_under_a_base_path.
    """
    return make_url_path(st.get_option("server.baseUrlPath"), "static/js")


def keep_unsent_output() -> None:
    """Stop Streamlit discarding a fragment's unsent output when that fragment is to run again.

    If the output was part of a page, the browser closes the gap, and the fragment then lands on its
    neighbour. If it was part of another fragment, what that one no longer draws stays on screen.
    Pinned by test_a_fragments_unsent_output_outlasts_its_next_run.
    """
    is_retained = forward_msg_queue._is_retained_on_clear

    def is_kept(msg: ForwardMsg, fragment_ids_this_run: list[str] | None) -> bool:
        return bool(fragment_ids_this_run) or is_retained(msg, fragment_ids_this_run)

    forward_msg_queue._is_retained_on_clear = is_kept


def redraw_all_that_changed() -> None:
    """Answer a request with the whole page, if it changes a widget outside its fragment.

    A browser sends the changes of one instant together, and names only the first one's fragment.
    The others would count, but never show.
    Pinned by test_a_change_outside_the_fragment_that_was_asked_for_is_drawn.
    """
    run = ScriptRunner._run_script

    def run_widely_enough(self: ScriptRunner, rerun_data: RerunData) -> None:
        if _changes_more_than_it_redraws(rerun_data, self._session_state._state):
            rerun_data = replace(rerun_data, fragment_id_queue=[])
        run(self, rerun_data)

    ScriptRunner._run_script = run_widely_enough  # type: ignore[method-assign]


def _changes_more_than_it_redraws(request: RerunData, before: SessionState) -> bool:
    if not (request.fragment_id_queue and request.widget_states):
        return False
    known = before._new_widget_state.widget_metadata
    sent = WStates(widget_metadata=known)
    for widget in request.widget_states.widgets:
        if widget.id in known and known[widget.id].fragment_id not in request.fragment_id_queue:
            if widget.json_trigger_value:  # a component's press, which has no value before
                return True
            sent.set_widget_from_proto(widget)
    return any(name in before and before[name] != sent[name] for name in sent)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Make a browser's next request wait for the end of this block. So do `st.rerun` and the like.

    Streamlit would stop the block as soon as it read the session state or drew something. A change
    would then be lost, or half made and made again.
    Pinned by test_a_change_is_not_cut_short_by_the_next_request.
    """
    context: Any = get_script_run_ctx()
    runner = context.session_state._yield_callback.__self__
    was_stoppable, runner._execing = runner._execing, False
    try:
        yield
    finally:
        runner._execing = was_stoppable


def stop_if_superseded() -> None:
    """End this run if its tab has closed, or has asked for another.

    Streamlit stops a run only when it draws something or reads the session state, and a run that
    waits in a queue does neither. Inside `uninterrupted`, this does nothing.
    Pinned by test_work_is_dropped_when_its_tab_closes_or_moves_on.
    """
    st.session_state.get("anything")


def url_at(host: str) -> str:
    """The app's address, which `st.context.url` cannot give before a browser has come.

    Pinned by test_a_second_start_says_where_the_first_is_and_stops.
    """
    return get_url(host)


def ports_passed_over(usual: int) -> range:
    """The busy ports that Streamlit skipped, in silence, on its way up from the usual one.

    Pinned by test_another_program_on_the_port_is_not_taken_for_pig_lab and
    test_a_port_that_was_asked_for_is_used_or_refused.
    """
    ports = range(usual, st.get_option("server.port"))
    given = st.config.is_manually_set("server.port")  # it forgets that port 0 was given
    return range(0) if given or len(ports) > MAX_PORT_SEARCH_RETRIES else ports
