"""The form by which a student joins a class, with their card or as someone new."""

from functools import partial

import streamlit as st

from pages.ui import markup
from pages.ui.components import buttons, notice
from pages.ui.components.buttons import Button, button
from pages.ui.shell import class_code, class_notices, navigation, room, signing_in, teacher
from pages.ui.shell.signing_in import ASKED_FOR, FAREWELL
from pig_core import PigError
from pig_core.classroom.codes import CARD_LENGTH, LENGTH, tidy_code
from pig_core.classroom.sign_ins import CardNeededError
from pig_core.errors import InputError

CARD_NEEDED = "join-card-needed"  # in session state: the class that has asked for a card
PROBLEM = "join-problem"  # in session state


def show() -> None:
    if (typed := class_code.take()) is not None:
        ASKED_FOR.set(tidy_code(typed))
        st.session_state[PROBLEM] = "" if ASKED_FOR.get() else "Type your code first."
    if ASKED_FOR.get() and room.MEMBERSHIP.get():  # of a class that cannot be found
        signing_in.sign_out()
    elif (code := ASKED_FOR.get()) and not teacher.secret():
        ASKED_FOR.forget()
        _try_code(code)
    if room.member():
        st.rerun()
    if farewell := FAREWELL.get():
        st.success(farewell, icon=":material/waving_hand:")
    if (is_teacher := bool(teacher.secret())) and not ASKED_FOR.get():
        _link_to_my_classes()
    with st.container(border=True, key="join-form", width=560):
        if ASKED_FOR.get() and teacher.secret():
            _offer_to_sign_teacher_out()
        else:
            _ask_for_code(st.session_state.get(CARD_NEEDED))
    if not is_teacher:
        st.page_link(navigation.page("lead"), label="Teaching? Go to your classes")


def _link_to_my_classes() -> None:
    with st.container(key="strip-teacher", horizontal=True, vertical_alignment="center", width=560):
        st.markdown("You are signed in as a teacher.", width="stretch")
        button("Go to My classes", partial(st.switch_page, navigation.page("lead")), kind="primary")


def _try_code(code: str, is_new: bool = False) -> None:
    state = st.session_state
    state[PROBLEM] = ""
    try:
        if len(code) not in (LENGTH, CARD_LENGTH):
            raise InputError(
                f"A class code has {LENGTH} letters and numbers, and a card has {CARD_LENGTH}."
            )
        signing_in.sign_in(code, is_new)
    except CardNeededError as asked:
        state[CARD_NEEDED] = asked
    except PigError as error:
        state[PROBLEM] = str(error)
        if len(code) == LENGTH and not is_new:
            class_code.TYPED.set(code)  # for another try
        return
    class_code.TYPED.forget()


def _ask_for_code(needed: CardNeededError | None) -> None:
    if needed:
        markup.show("live_class/macros:welcome", name=needed.name)
    class_code.box("The code on your card" if needed else "Class code, or the code on your card")
    if problem := st.session_state.get(PROBLEM):
        notice.show(problem)
    if needed:
        st.caption("Lost your code? Your teacher has it. Do not join twice.")
        with st.container(width=230):
            buttons.show(
                "new", [Button("I am new to this class", lambda: _try_code(needed.code, True))]
            )
    st.caption(class_notices.WHAT_IS_KEPT)


def _offer_to_sign_teacher_out() -> None:
    """Ask to sign the teacher out, so that a joining student cannot reach their classes."""
    st.write("**A teacher is signed in on this browser.** Joining as a student signs them out.")
    st.caption("Teachers: to see what students see, open the link in a private window.")
    is_ready = teacher.may_sign_out()
    with st.container(horizontal=True):
        button("Join as a student", teacher.sign_out, kind="primary", enabled=is_ready)
        button("Cancel", ASKED_FOR.forget)
