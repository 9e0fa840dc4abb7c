"""The console's Ask the class button, and the dialog in which a question is written or picked."""

from functools import partial

import streamlit as st

from pages.lessons import LESSONS
from pages.live_class import period
from pages.live_class.ask.draft import Draft, answered_with
from pages.live_class.teacher import Teacher
from pages.ui.components import notice
from pages.ui.components.buttons import button
from pages.ui.server.rooms import rooms
from pages.ui.shell.fragments import fragment
from pages.ui.state import dialogs
from pages.ui.state.widgets import control
from pig_core.classroom.plan import Plan
from pig_core.classroom.saved_questions import Saved

DIALOG = "ask-the-class"
PROBLEM, PICKED, SAVE_WITH = "ask-problem", "ask-picked", "ask-save-with"  # in session state
NOT_SAVED = "not-saved"
TITLES = {lesson.slug: lesson.title for lesson in LESSONS}
DRAFT = Draft("console")


def open_button(teacher: Teacher) -> None:
    code = teacher.room.code
    button("Ask the class", partial(dialogs.ask, DIALOG, code))
    if dialogs.subject(DIALOG) == code:
        _dialog(teacher)


@dialogs.dialog("Ask the class", width="medium")
@fragment()
def _dialog(teacher: Teacher) -> None:
    state, lesson = st.session_state, _current_lesson(teacher.room.plan)

    @notice.deferred(PROBLEM)
    def ask() -> None:
        save_with = state.get(SAVE_WITH, NOT_SAVED) if teacher.role == "owner" else NOT_SAVED
        question = DRAFT.question()
        rooms().questions.ask(teacher.key, question, None if save_with == NOT_SAVED else save_with)
        DRAFT.clear()
        _close()

    _saved_menu(teacher, lesson)
    DRAFT.show(focus=True)
    if teacher.role == "owner":
        _save_menu(lesson)
    notice.show_deferred(PROBLEM)
    with st.container(horizontal=True, vertical_alignment="center"):
        button("Put it on every screen", ask, kind="primary")
        button("Cancel", _close)
        st.space("stretch")
        _reopen_button(teacher)


def _current_lesson(plan: Plan) -> str:
    """The lesson that the class is on, was last on in this period, or is planned. Or else empty."""
    likely = (plan.activity, *reversed(plan.progress.visited), period.planned_activity(plan))
    return next((one for one in likely if one in TITLES), "")


def _saved_menu(teacher: Teacher, lesson: str) -> None:
    """Draw the saved questions, with this lesson's first. Picking one fills in the form."""
    order = [lesson, "", *TITLES]
    saved = [one for one in rooms().saved_questions.offered(teacher.key) if one.lesson in order]
    saved.sort(key=lambda one: order.index(one.lesson))
    by_label = {_label(one): one for one in saved}

    def pick(label: str | None) -> None:
        st.session_state[PICKED] = label
        if label in by_label:
            DRAFT.fill(by_label[label].question)
            st.session_state[SAVE_WITH] = by_label[label].lesson

    if saved:
        control(
            st.selectbox,
            "Saved questions",
            list(by_label),
            key=PICKED,
            value=st.session_state.get(PICKED),
            save=pick,
            placeholder="Pick one, or type a new one below",
        )


def _label(saved: Saved) -> str:
    lesson = f"{TITLES[saved.lesson]}: " if saved.lesson else ""
    return f"{lesson}{saved.question.text} ({answered_with(saved.question)})"


def _save_menu(lesson: str) -> None:
    places = {slug: f"Save it with “{title}”" for slug, title in TITLES.items()}
    places |= {NOT_SAVED: "Do not save it", "": "Save it with no lesson"}
    control(
        st.selectbox,
        "For your other classes",
        list(dict.fromkeys([NOT_SAVED, lesson, "", *TITLES])),
        key=SAVE_WITH,
        value=st.session_state.get(SAVE_WITH, NOT_SAVED),
        save=lambda place: st.session_state.update({SAVE_WITH: place}),
        format_func=places.__getitem__,
    )


def _reopen_button(teacher: Teacher) -> None:
    if (last := rooms().questions.latest(teacher.key)) is None:
        return

    def reopen() -> None:
        teacher.act(rooms().questions.reopen, last.number)
        _close()

    key = f"reopen-{last.number}"
    button("Reopen the last question", reopen, key=key, kind="tertiary", tooltip=last.question.text)


def _close() -> None:
    dialogs.close()
    for name in (PICKED, SAVE_WITH):
        st.session_state.pop(name, None)
