"""A signed-in teacher's key: keeping it, replacing it, and signing out."""

from functools import partial

import streamlit as st

from pages.ui.components import notice, secret
from pages.ui.components.buttons import button, download_button
from pages.ui.shell import room, teacher
from pages.ui.state import dialogs
from pig_core.classroom.codes import in_fours

DIALOG = "account"
PROBLEM = "key-problem"  # in session state
KEY_FILE = """\
Your sign-in key for Pig Lab is

    {key}

To sign in, open For teachers in Pig Lab's menu, and then My classes.
Anyone who has this key can see and delete your classes, so keep it from students.
"""


def show_buttons() -> None:
    """Draw the buttons for the key and for signing out."""
    if teacher.needs_key():
        button("My sign-in key", partial(dialogs.ask, DIALOG, "key"), icon="key")
    button("Sign out", partial(dialogs.ask, DIALOG, "sign out"), icon="logout")


def remind_to_keep_key() -> None:
    if teacher.could_be_locked_out():
        with st.container(key="strip-key", horizontal=True, vertical_alignment="center"):
            st.markdown(
                "🔑 **Only this browser can open your classes.** Keep a copy of your sign-in key.",
                width="stretch",
            )
            button("Keep my key", partial(dialogs.ask, DIALOG, "key"))


def show_open_dialog() -> None:
    """Draw whichever of these dialogs is open."""
    if (name := dialogs.subject(DIALOG)) and teacher.is_signed_in():
        {"key": _key_dialog, "replace": _replace_dialog, "sign out": _sign_out_dialog}[name]()


@dialogs.dialog("My sign-in key")
def _key_dialog() -> None:
    st.write(
        "It opens all your classes, on any device. **Keep it off the projector.** Save it, or "
        "write it down, where students cannot find it."
    )
    _show_key()
    is_kept = teacher.KEPT.get()
    with st.container(horizontal=True):
        if not is_kept:
            button("I have kept it", _note_kept, kind="primary")
        button("Close" if is_kept else "Later", dialogs.close)
        st.space("stretch")
        button("Replace it", _ask_to_replace, kind="tertiary")


def _show_key() -> None:
    key = in_fours(teacher.secret())
    secret.show("sign-in-key", "key", key)
    file = (lambda: KEY_FILE.format(key=key), "pig-lab-sign-in-key.txt", "text/plain")
    download_button("Save to a file", *file, icon="save", stretch=True)


def _note_kept() -> None:
    teacher.KEPT.set(True)
    dialogs.close()


def _ask_to_replace() -> None:
    teacher.choose_next_key()
    dialogs.ask(DIALOG, "replace")


@dialogs.dialog("Replace your key?")
def _replace_dialog() -> None:
    st.write(
        "Do this if someone has seen it, or you are still signed in on a shared device.\n\n"
        "The old key stops, and every other browser that has it is signed out. Your classes' cover "
        "links stop too. Students' cards still work."
    )
    with st.container(horizontal=True):
        button("Cancel", dialogs.close)
        button("Replace my key", _replace_key, kind="primary")
    notice.show_deferred(PROBLEM)


def _replace_key() -> None:
    with notice.deferred(PROBLEM):
        teacher.replace_key()
        st.session_state[room.NEWS] = "You have a new sign-in key. The old one has stopped."
        dialogs.ask(DIALOG, "key")


@dialogs.dialog("Sign out?")
def _sign_out_dialog() -> None:
    is_ready = True
    if teacher.could_be_locked_out():
        st.write("**Keep your sign-in key first.** You will need it to get back to your classes.")
        _show_key()
        is_ready = st.checkbox("I have kept my key")
    elif teacher.needs_key():
        st.write("Your classes carry on. To get back to them, you will need your sign-in key.")
    else:
        st.write("To get back to a class, you will need your key or its cover link.")
    with st.container(horizontal=True):
        button("Stay signed in", dialogs.close)
        button("Yes, sign out", _sign_out, kind="primary", enabled=is_ready)


def _sign_out() -> None:
    dialogs.close()
    teacher.sign_out()
