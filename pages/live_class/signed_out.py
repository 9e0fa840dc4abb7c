"""What /lead shows to a browser with no classes: starting a first one, or signing in."""

import streamlit as st

from pages.live_class import new_class
from pages.ui import markup
from pages.ui.components import notice
from pages.ui.components.buttons import submit_button
from pages.ui.server import network, permission
from pages.ui.shell import teacher

TYPED_KEY, PROBLEM = "typed-key", "sign-in-problem"  # in session state


def show() -> None:
    markup.show("live_class/macros:how_it_works")
    new, returning = st.columns(2, gap="medium", border=True)
    with new, st.container(key="first-class"):
        st.subheader("New here?", anchor=False)
        new_class.button(kind="primary")
    with returning:
        st.subheader("Have classes already?", anchor=False)
        if teacher.could_be_locked_out():
            st.write("To use another key, sign out first.")
        else:
            _sign_in_form()
        with st.expander("I have lost my key"):
            _lost_key_help()


def _sign_in_form() -> None:
    form = st.form("sign-in", border=False)
    with form.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("Your sign-in key", key=TYPED_KEY, type="password", autocomplete="off")
        submit_button("Sign in", _sign_in, kind="secondary")
    notice.show_deferred(PROBLEM)


def _sign_in() -> None:
    with notice.deferred(PROBLEM):
        teacher.sign_in(st.session_state[TYPED_KEY])


def _lost_key_help() -> None:
    st.write("Any browser where you are still signed in can show it, in **My classes**.")
    if permission.is_own_computer():
        st.write("Or open a second terminal window, paste this in, and press Enter:")
        st.code(network.recovery_command(), language=None, wrap_lines=True)
        st.write("Open the link that it prints. It lets you back in to every class here.")
    else:
        st.write(
            "Or ask whoever looks after Pig Lab for a link to each class. They type "
            "`pig-lab classes link` and the class's code, on the computer that runs it."
        )
