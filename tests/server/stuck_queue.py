"""An app whose queue never moves. A page joins it with `?wait=1`, or else gives its length."""

from threading import Event, Thread

import streamlit as st

from pages.ui.server.queues import SIMULATIONS
from pages.ui.undocumented.server import stop_if_superseded


@st.cache_resource
def take_the_turn_for_ever():
    def hold():
        with SIMULATIONS.turn("Ben", lambda: None):
            taken.set()
            Event().wait()

    taken = Event()
    Thread(target=hold, daemon=True).start()
    taken.wait()


take_the_turn_for_ever()
if st.query_params.get("wait") and not st.session_state.get("has waited"):
    st.session_state["has waited"] = True
    with SIMULATIONS.turn("Ann", stop_if_superseded):
        pass
st.markdown(str(len(SIMULATIONS._waiting)))
