"""The Marks page: a live grid, the answers to each question, and the class's strategies."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import streamlit as st

from pages.lessons.kit import class_work
from pages.marks import download, filters, gradebook, questions
from pages.marks.filters import BY_QUESTION, GRID, STRATEGIES, VIEWS, Filters
from pages.marks.gradebook import StudentMarks
from pages.ui import markup
from pages.ui.components import csv_button, form, notice
from pages.ui.server.rooms import rooms
from pages.ui.shell import class_choice, layout, navigation, waiting
from pages.ui.shell.fragments import fragment
from pages.ui.shell.teacher import PARAMETER
from pages.ui.state.attempts import MAX_EXPLANATION
from pig_core.classroom import class_names, marks
from pig_core.classroom.access import Key, NotFoundError, Room
from pig_core.errors import StorageError

TITLE = "📝 Marks"
POLL = 1.5  # seconds


def show() -> None:
    key = Key("", "")
    try:
        key = class_choice.chosen() or key
        room = rooms().room(key)
    except (NotFoundError, StorageError) as error:
        layout.heading(TITLE)
        if key.code or isinstance(error, StorageError):
            notice.show(str(error))
        st.write(
            "Marks are for the teacher of a live class. They show who understood. Sign in to see "
            "yours."
        )
        st.page_link(navigation.page("lead"))
        return
    rooms().expiry.note_use(key)
    st.set_page_config(page_title=f"{room.name} · Marks · Pig Lab")
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        st.title(TITLE, anchor=False, width="content")
        class_choice.show(key)
        view = filters.choice(st.segmented_control, "View", VIEWS, "marks-view")
        show_names = filters.show_names(room)
        st.space("stretch")
        file_name = f"marks-{class_names.for_file(room.name)}"
        if rooms().teachers.role(key) == "owner":
            csv_button.show(file_name, partial(download.marks_csv, key), "Download marks")
        query = {PARAMETER: key.code}
        st.page_link(navigation.page("lead"), label="Console", query_params=query)
    with st.container(horizontal=True, vertical_alignment="center", key="slot-marking"):
        lessons = [] if view == STRATEGIES else filters.lessons(room, may_be_all=view == GRID)
        question = ""
        if view == BY_QUESTION:
            question = filters.choice(st.pills, "Question", questions.QUESTIONS, "marks-question")
    with st.container(key="mark-sheet"):
        _sheet(key, Filters(view, show_names, lessons, question))


@fragment(every=POLL)
def _sheet(key: Key, chosen: Filters) -> None:
    room, lessons = rooms().room(key), chosen.lessons
    version = (rooms().work.stamp(key), room.stamp, lessons)
    work = waiting.remembered(
        "portfolios", version, partial(class_work.portfolios, key, room, lessons)
    )
    rows = gradebook.rows(key, room, lessons, work, with_names=chosen.show_names)
    name = str([chosen.view, chosen.show_names, chosen.question, *(one.slug for one in lessons)])
    form.show(f"marks-{room.code}", _html(room, chosen, rows), name, partial(_give_feedback, key))


def _html(room: Room, chosen: Filters, rows: Sequence[StudentMarks]) -> str:
    """The chosen view as HTML. What is hidden is not sent to the browser at all."""
    view, show_names, lessons, question = chosen
    render = partial(
        markup.render, rows=rows, lessons=lessons, show_names=show_names, plan=room.plan
    )
    is_unrevealed = [room.plan.activity] == [one.slug for one in lessons] and not room.plan.revealed
    marked = show_names or not is_unrevealed  # since this screen may be on the wall
    if not rows:
        return markup.render("marks/macros:no_students", name=room.name)
    if view == STRATEGIES:
        return render("marks/strategies")
    if view == BY_QUESTION and not marked:
        return markup.render("marks/macros:answers_hidden")
    if view == BY_QUESTION:
        answers = questions.answers(rows, lessons[0].slug, question)
        template = "marks/explanations" if question == questions.EXPLANATION else "marks/choices"
        return render(template, answers=answers, most=marks.MAX_COMMENT)
    if len(lessons) > 1:
        return render("marks/overview")
    tones = Counter(
        "absent" if row.is_absent else row.marks[lessons[0].slug].status.tone for row in rows
    )
    return render("marks/grid", tones=tones, marked=marked)


def _give_feedback(key: Key, change: form.Change) -> None:
    student, read = change.student, change.read[: 2 * MAX_EXPLANATION]
    give = partial(rooms().marks.give_feedback, key, student, change.lesson)
    match change.field:
        case "ticked":
            give(score=2 if change.value else None, read=read)
        case "comment":
            give(comment=change.text, read=read)
        case "projected":
            give(projected=read if change.value else "")
