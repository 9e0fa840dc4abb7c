"""A student's side of Ask the class: the teacher's question, in a dialog over any page.

The page stays drawn beneath it, so closing the question leaves the student just where they were.
"""

from contextlib import suppress
from functools import partial

import streamlit as st

from pages.ui import markup
from pages.ui.components import buttons, choices, notice, text_box
from pages.ui.components.buttons import Button, button
from pages.ui.server.rooms import rooms
from pages.ui.shell import class_notices, owner, room
from pages.ui.shell.fragments import fragment
from pages.ui.state import dialogs
from pages.ui.state.class_folder import my_work
from pages.ui.state.items import StoredItem
from pig_core import PigError
from pig_core.classroom.access import Member
from pig_core.classroom.own_question import OwnQuestion
from pig_core.classroom.questions import may_answer
from pig_core.errors import InputError, TooLargeError

DRAFT = "answer-draft-"  # and the question's number
PROBLEM = "answer-problem"  # in session state: a draft that was refused, and why
PRIVATE = "What you write stays with you, so tell your teacher your answer, or put it on paper."
HINTS = {"words": "In your own words", "number": "Such as 12, 0.5, 1/6 or 50%"}


def show(member: Member) -> None:
    """Draw the open question, in place of any dialog but the one that switches student."""
    if not dialogs.subject(owner.DIALOG):
        dialogs.close()
        _dialog(member)


@dialogs.dialog("Your teacher asks", width="medium")
@fragment()
def _dialog(member: Member) -> None:
    code, number = member.room.code, member.room.plan.asking
    question, sent = rooms().questions.mine(code, room.TOKEN.get(), number)
    if question.choices:
        _choices(member, question, sent)
    elif may_answer(question, member.consent):
        _box(member, question, sent)
    else:
        markup.show("ui/shell/macros:teachers_question", text=question.text)
        st.write(PRIVATE)
        class_notices.ask_to_keep(may_refuse=False, key="consent-to-answer")
    button(f"Not {member.nickname}? Switch student", owner.hand_over, kind="tertiary")


def _send(member: Member, answer: str) -> None:
    rooms().questions.answer(member.room.code, room.TOKEN.get(), member.room.plan.asking, answer)


def _choices(member: Member, question: OwnQuestion, sent: str) -> None:
    html = markup.render("ui/shell/macros:teachers_choices", question=question)
    key = f"answer-{member.room.code}-{member.room.plan.asking}"
    with st.container(key="teachers-choices"):
        choices.show_html(key, html, question.choices, sent, partial(_send, member))
    markup.show("ui/shell/macros:answer_status", sent=sent, unsent=False)


def _box(member: Member, question: OwnQuestion, sent: str) -> None:
    draft = StoredItem(f"{DRAFT}{member.room.plan.asking}", str, sent)
    for name in [one for one in my_work().texts if one.startswith(DRAFT) and one != draft.name]:
        my_work().write(name, None)

    def send() -> None:
        try:
            _send(member, draft.get())
        except (InputError, TooLargeError) as error:
            st.session_state[PROBLEM] = (draft, draft.get(), str(error))

    def send_if_ready() -> None:
        """Send typing that has paused, so that it counts without Send. Half a number can wait."""
        with suppress(InputError, TooLargeError):
            _send(member, draft.get())

    markup.show("ui/shell/macros:teachers_question", text=question.text)
    lines, hint = 3 if question.kind == "words" else 1, HINTS[question.kind]
    typed = text_box.stored(
        draft, "Your answer", send, send_if_ready, lines=lines, placeholder=hint, eager=True
    )
    buttons.show(f"send-{member.room.code}-{draft.name}", [Button("Send", send, primary=True)])
    *refused, why = st.session_state.get(PROBLEM, [""])
    if refused == [draft, typed]:
        notice.show(why)
    unsent = bool(typed.strip()) and not _says_the_same(question, typed, sent)
    is_number = question.kind == "number"
    markup.show("ui/shell/macros:answer_status", sent=sent, unsent=unsent, is_number=is_number)


def _says_the_same(question: OwnQuestion, typed: str, sent: str) -> bool:
    try:
        return question.read(typed).text == sent
    except PigError:
        return False
