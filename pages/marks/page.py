"""A live grid, the answers to each question, and the class's names and return codes."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import streamlit as st

from pages.lessons import LESSONS
from pages.lessons.kit.lesson import Lesson
from pages.marks import book, download, form, questions
from pages.marks.form import Change
from pages.ui import markup
from pages.ui.server.rooms import rooms
from pages.ui.shell import layout, navigation, room, waiting
from pages.ui.shell.fragments import fragment
from pages.ui.state.attempts import MAX_EXPLANATION
from pig_core.classroom.rooms import marks, return_codes
from pig_core.classroom.rooms.access import Room
from pig_core.classroom.rooms.endings import NotFoundError, RetiredKeyError
from pig_core.errors import StorageError

TITLE = "📝 Marks"
GRID, BY_QUESTION, STUDENTS = VIEWS = ("Grid", "By question", "Names and codes")
EVERY_LESSON = ""
RETURN_CODES = "return-codes"  # in session state: those just given, until names are hidden again
POLL = 1.5  # seconds


def show() -> None:
    key = room.KEY.get()
    try:
        mine = rooms().room(key)
    except (NotFoundError, RetiredKeyError, StorageError):
        layout.heading(TITLE)
        st.write("Marks are for the teacher of a live class, in the browser that has its key.")
        st.page_link(navigation.page("class"), label="Go to Live class", icon="📡")
        return
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        st.title(TITLE, anchor=False, width="content")
        view = st.segmented_control(
            "View", VIEWS, default=GRID, required=True, label_visibility="collapsed", key="view"
        )
        showing = st.toggle("Show names and writing", key=f"showing-{mine.code}")
        st.space("stretch")
        st.download_button(
            "Download marks",
            partial(download.marks_csv, key),
            f"pig-marks-{mine.code}.csv",
            "text/csv",
            icon=":material/download:",
            on_click="ignore",
        )
        st.page_link(navigation.page("class"), label=f"Class {mine.code}")
    if not showing:
        st.session_state.pop(RETURN_CODES, None)
    with st.container(horizontal=True, vertical_alignment="center", key="slot-marking"):
        lessons = [] if view == STUDENTS else _choose_lessons(mine, may_be_all=view == GRID)
        question = _choose_question() if view == BY_QUESTION else ""
    with st.container(key="mark-sheet"):
        _sheet(key, view or GRID, lessons, question, showing)


def _choose_lessons(mine: Room, may_be_all: bool) -> list[Lesson]:
    titles = {one.slug: f"{one.icon} {one.title}" for one in LESSONS}
    options = {EVERY_LESSON: "All lessons"} | titles if may_be_all else titles
    chosen = st.session_state.get("lesson-marked", mine.plan.activity)

    def remember() -> None:
        st.session_state["lesson-marked"] = st.session_state[f"marking-{may_be_all}"]

    slug = st.selectbox(
        "Lesson",
        options,
        list(options).index(chosen) if chosen in options else 0,
        options.__getitem__,
        key=f"marking-{may_be_all}",
        on_change=remember,
        width=330,
        label_visibility="collapsed",
    )
    return [one for one in LESSONS if slug in (one.slug, EVERY_LESSON)]


def _choose_question() -> str:
    first = questions.QUESTIONS[0]
    chosen = st.pills(
        "Question", questions.QUESTIONS, default=first, required=True, label_visibility="collapsed"
    )
    return chosen or first


@fragment(every=POLL)
def _sheet(key: str, view: str, lessons: Sequence[Lesson], question: str, showing: bool) -> None:
    """What is hidden is not sent to the browser at all."""
    mine, version = rooms().room(key), (rooms().work.stamp(key), lessons)
    work = waiting.remembered("portfolios", version, partial(book.portfolios, key, lessons))
    rows = book.rows(key, lessons, work, with_names=showing)
    values = {"rows": rows, "lessons": lessons, "showing": showing, "plan": mine.plan}
    if not rows:
        html = markup.render("marks/nobody", code=mine.code)
    elif view == STUDENTS:
        limits = {"days": return_codes.VALID_FOR_DAYS, "most": marks.MAX_NAME}
        codes = st.session_state.get(RETURN_CODES, {})
        html = markup.render("marks/students", codes=codes, **limits, **values)
    elif view == BY_QUESTION:
        answers = questions.answers(rows, lessons[0].slug, question)
        template = "marks/explanations" if question == questions.EXPLANATION else "marks/choices"
        html = markup.render(template, answers=answers, most=marks.MAX_COMMENT, **values)
    elif len(lessons) > 1:
        html = markup.render("marks/overview", **values)
    else:
        tones = Counter(row.marks[lessons[0].slug].status.tone for row in rows)
        html = markup.render("marks/grid", tones=tones, **values)
    chosen = str([view, question, showing, *(one.slug for one in lessons)])
    form.show(f"marks-{mine.code}", html, chosen, partial(_record, key))


def _record(key: str, change: Change) -> None:
    student, read = change.student, change.read[: 2 * MAX_EXPLANATION]
    give = partial(rooms().marks.give_feedback, key, student, change.lesson)
    match change.field:
        case "ticked":
            give(ticked=bool(change.value), read=read)
        case "comment":
            give(comment=change.text, read=read)
        case "projected":
            give(projected=read if change.value else "")
        case "name":
            rooms().marks.name(key, student, change.text)
        case "code":
            code = rooms().return_codes.give(key, student)
            st.session_state.setdefault(RETURN_CODES, {})[student] = code
