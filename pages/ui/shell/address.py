"""The link in the address bar, which acts when it is opened and never when Back comes to it."""

from collections.abc import Callable, Mapping
from urllib.parse import parse_qs

import streamlit as st

from pages.ui.state.browser_storage import storage
from pages.ui.state.links import PARAMETERS, Link
from pages.ui.state.rules_query import pick
from pages.ui.state.settings import GAME_ASKED_FOR, TABLE
from pig_core import PigError, Rules

WAYS_IN = ("code", "key", "table")  # parameters that their own pages act on
READS_ITS_OWN = "invent"  # the page whose links carry a game to look at, and change no settings
FAULT = "link-fault"  # in session state: what is wrong with the link


def follow_link(url_path: str, on_seeded_link: Callable[[], None]) -> None:
    """Apply a new link's settings, or take a link that no longer holds out of the address."""
    state, browser = st.session_state, storage()
    settings = {n: text for n, text in st.query_params.items() if pick({n: text}, PARAMETERS)}
    if url_path == READS_ITS_OWN:
        settings = {}
    link = settings | {n: text for n, text in st.query_params.items() if n in WAYS_IN}
    if not browser.link_is_spent:
        if settings:
            _apply(settings, browser.opened, on_seeded_link)
            state["link-settings"] = Link.of_settings()
    elif link and (
        link != state.get("link") or (settings and state["link-settings"] != Link.of_settings())
    ):
        st.query_params.from_dict({n: t for n, t in st.query_params.items() if n not in link})
        link = {}
    state["link"], browser.link_is_spent = link, True


def take_secret(in_fragment: str, in_query: str) -> str:
    """Take a code out of the address, by its name after "#", or else by its name in the query."""
    if found := parse_qs(storage().fragment).get(in_fragment):
        storage().fragment = ""
        return found[0]
    return st.query_params.pop(in_query, "")


def _apply(query: Mapping[str, str], opened: bool, on_seeded_link: Callable[[], None]) -> None:
    """Apply a link's settings. One that was only refreshed leaves the game on the board alone."""
    try:
        link = Link.read(query)
    except PigError as error:
        link = Link(Rules())
        st.session_state[FAULT] = f"This link has a mistake, so the classic rules are on. {error}"
    if link is None:
        return
    if link.opponent and len(TABLE.get().seats) > 2:
        st.toast("This link sets a table for two. A game that has begun carries on.")
    before = Link.of_settings()
    link.apply()
    if opened or Link.of_settings() != before:
        GAME_ASKED_FOR.set(True)
    if opened and link.seed is not None:
        on_seeded_link()
