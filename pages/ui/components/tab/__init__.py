"""The invisible parts that begin and end each page, and link it to its browser tab."""

import msgspec
import streamlit as st

from pages.ui import markup
from pages.ui.components import kit, receipt
from pages.ui.components.kit import bundle
from pages.ui.state import presses
from pages.ui.state.browser_storage import MAX_ITEM, NAMESPACE, Snapshot, storage
from pages.ui.undocumented.server import HEARTBEAT, uninterrupted


def begin() -> None:
    """Begin a page: ask the browser for its saved work, and send a new session our scripts."""
    browser = storage()

    @uninterrupted()
    def receive() -> None:
        try:
            snapshot = msgspec.convert(st.session_state.tab["snapshot"], Snapshot)
        except msgspec.ValidationError:
            snapshot = Snapshot({}, session=browser.session, blocked=True)
        if snapshot.session == browser.session:
            browser.load(snapshot)

    data = {"session": browser.session, "loaded": browser.loaded, "heartbeat": HEARTBEAT}
    data["fragmentId"] = browser.fragment_id
    limits = {"namespace": NAMESPACE, "longest": MAX_ITEM, "mostWaiting": presses.MOST_WAITING}
    kit.show(
        __name__,
        "tab",
        data | limits | {"to": "tab"},  # the address of an empty press, which nothing handles
        on_snapshot_change=receive,
        on_presses_change=presses.receiver("tab"),
    )
    if not browser.loaded:
        bundle.send()
    st.session_state.pages_drawn = st.session_state.get("pages_drawn", 0) + 1
    markup.show("ui/components/macros:page_start", page=st.session_state.pages_drawn)


def end() -> None:
    """End a page with a receipt. A tab that sees a page begin and never end asks for it again."""
    st.session_state.receipt = _progress()
    receipt.show("page", page=st.session_state.pages_drawn)


def end_fragment(name: str) -> None:
    """Send a receipt if there is news, since a fragment's own run does not reach `end`."""
    if st.session_state.get("receipt") != _progress():
        receipt.show(name)


def _progress() -> tuple[int, int, int]:
    return storage().written, presses.inbox().acknowledged, presses.inbox().refused
