"""Following a link that adds classes to a teacher's: cover, the terminal's, or a private link."""

from urllib.parse import parse_qs

import streamlit as st

from pages.ui.shell import navigation, room, signing_in, teacher
from pages.ui.state.browser_storage import storage
from pig_core import PigError
from pig_core.classroom.teachers import LINK_FRAGMENT


def follow() -> None:
    """Accept the link in the address, if there is one, and go to its class or to My classes."""
    if not (secret := _secret_in_address()):
        return
    try:
        codes = teacher.accept(secret)
    except PigError as error:
        st.session_state[room.NEWS] = str(error)
        return
    if room.MEMBERSHIP.get():
        signing_in.sign_out(next_page="lead")
    else:
        only = {teacher.PARAMETER: codes[0]} if len(codes) == 1 else {}
        st.switch_page(navigation.page("lead"), query_params=only)


def _secret_in_address() -> str:
    """The link's secret, which is taken out of the address. A private link has it in `key`."""
    browser = storage()
    if secrets := parse_qs(browser.fragment).get(LINK_FRAGMENT):
        browser.fragment = ""
        return secrets[0]
    return st.query_params.pop("key", "")
