"""Following a link that adds classes to a teacher's: cover, the terminal's, or a private link."""

import streamlit as st

from pages.ui.shell import navigation, room, signing_in, teacher
from pages.ui.shell.address import take_secret
from pig_core import PigError
from pig_core.classroom.teachers import LINK_FRAGMENT


def follow() -> None:
    """Accept the link in the address, if there is one, and go to its class or to My classes."""
    if not (secret := take_secret(LINK_FRAGMENT, "key")):  # a private link has it in `key`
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
