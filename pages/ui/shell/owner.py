"""Whose work is on the screen, and handing the device to the next person."""

from contextlib import suppress

import streamlit as st

from pages.ui import markup
from pages.ui.components.buttons import button, download_button
from pages.ui.shell import room, signing_in, table_seat, teacher
from pages.ui.state import dialogs, notebook_file
from pages.ui.state.attempts import attempts
from pages.ui.state.browser_storage import storage
from pages.ui.state.class_folder import UNSENT
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import STRATEGIES
from pig_core import PigError
from pig_core.classroom.access import Member
from pig_core.classroom.codes import in_threes

NAME = StoredItem("name", str, "")
MAX_NAME = 60
DIALOG = "hand-over"


def _name() -> str:
    return NAME.get().strip()[:MAX_NAME] or table_seat.nickname()


def note_arrival() -> None:
    """See whether a guest's work is here already, before the page can add to it."""
    is_guest = not (teacher.secret() or room.MEMBERSHIP.get())
    if is_guest and (_name() or STRATEGIES.get() or attempts()):
        st.session_state.setdefault("greeting", _name())


def greet() -> None:
    """Welcome a guest back. On a shared device, the work here may be someone else's."""
    if "greeting" in st.session_state:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            markup.show("ui/shell/macros:greeting", name=st.session_state.greeting)
            with st.container(horizontal=True, gap="xsmall", width="content"):
                button("That's me", lambda: st.session_state.pop("greeting", None))
                button("Not you?", hand_over)


def ask_who(member: Member) -> None:
    """Ask whether this is the student who is signed in, in place of a page with their work."""
    with st.container(key="heading"):
        markup.show("ui/shell/macros:who_is_here", member=member)
    with st.container(horizontal=True, horizontal_alignment="center", key="who"):
        button("Yes, that's me", signing_in.confirm, kind="primary")
        button("No, I am someone else", signing_in.deny_identity)


def not_you() -> None:
    """Draw Not you? beside a guest's name, unless the greeting is already asking."""
    if "greeting" not in st.session_state and not room.MEMBERSHIP.get():
        button("Not you?", hand_over, key="not-you")


def save_button(where: str) -> None:
    """Draw the button that downloads the notebook file."""
    file = (notebook_file.of_my_work, "my-pig-notebook.json", "application/json")
    download_button("Save to a file", *file, key=f"save-{where}", icon="save")


def hand_over(has_gone: bool = False) -> None:
    """Switch student, or start fresh. It asks first if the person is there and could lose much."""
    member = room.member()
    if has_gone or (member and (room.is_in_doubt() or not member.card)):
        signing_in.switch_student()
    else:
        dialogs.ask(DIALOG)


def confirm_if_asked() -> None:
    if dialogs.subject(DIALOG):
        _switch_student() if room.MEMBERSHIP.get() else _start_fresh()


@dialogs.dialog("Switch student?")
def _switch_student() -> None:
    if member := room.member():
        st.write("Your class keeps your work. To get back to it, you will need your code:")
        markup.show("ui/shell/macros:card_code", code=in_threes(member.card))
    else:
        st.write("To get back to your class, you will need your card. Your teacher has its code.")
    with st.container(horizontal=True):
        button("Stay signed in", dialogs.close)
        button("Sign out", _sign_out, key="sign-student-out", kind="primary")


@dialogs.dialog("Start fresh?")
def _start_fresh() -> None:
    if name := st.session_state.get("greeting", _name()):
        markup.show("ui/shell/macros:whose_work", name=name)
    st.write(
        "This erases all the work in this browser: the name, lesson answers, strategies, games and "
        "rolls. If anyone wants that work, save it first. **My notebook** can load it again."
    )
    save_button("before-erasing")
    if teacher.secret() or teacher.RELEASED_KEYS.get():
        st.write("**It also signs the teacher out.** Their classes stay on the server.")
    is_ready = teacher.may_sign_out()
    with st.container(horizontal=True):
        button("Keep my work", dialogs.close)
        button("Erase everything", _erase, icon="delete", enabled=is_ready)


def _sign_out() -> None:
    dialogs.close()
    signing_in.switch_student()


def _erase() -> None:
    """Empty the browser, which then reloads its tabs. Only work on its way to a class stays."""
    dialogs.close()
    browser = storage()
    waiting = {name: text for name, text in browser.texts.items() if name.startswith(UNSENT)}
    table_seat.leave()
    browser.clear()
    for name, text in waiting.items():
        browser.write(name, text)
    if "greeting" in st.session_state and table_seat.JOINED in st.session_state:
        with suppress(PigError):  # whoever has just sat down asked for that table
            table_seat.join(st.session_state[table_seat.JOINED])
    st.query_params.clear()
