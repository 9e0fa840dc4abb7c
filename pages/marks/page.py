"""The Marks page: each student's mark, a live grid, the answers, the quizzes and the games."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import streamlit as st

from pages.lessons.kit import class_work
from pages.lessons.kit.lesson import Lesson
from pages.marks import (
    download,
    filters,
    games,
    gradebook,
    own_questions,
    questions,
    quiz_results,
    workbook,
)
from pages.marks.filters import (
    BY_QUESTION,
    GAMES,
    GRID,
    OWN_QUESTIONS,
    QUIZ,
    STRATEGIES,
    VIEWS,
    Filters,
)
from pages.marks.gradebook import StudentMarks
from pages.ui import markup
from pages.ui.components import buttons, csv_button, form, notice, text_box
from pages.ui.server.rooms import rooms
from pages.ui.shell import class_choice, layout, navigation, waiting
from pages.ui.shell.fragments import fragment
from pages.ui.shell.teacher import PARAMETER
from pages.ui.state.attempts import MAX_EXPLANATION
from pig_core.classroom import class_names, marks
from pig_core.classroom.access import Key, NotFoundError, Room
from pig_core.classroom.plan import FAIR, PROJECT
from pig_core.classroom.rubric import OUT_OF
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
        show_names = filters.show_names(room)
        st.space("stretch")
        if rooms().teachers.role(key) == "owner":
            _offer_downloads(key, f"marks-{class_names.for_file(room.name)}")
        query = {PARAMETER: key.code}
        st.page_link(navigation.page("lead"), label="Console", query_params=query)
    with st.container(horizontal=True, vertical_alignment="center", key="slot-marking"):
        usual = GAMES if room.plan.activity in PROJECT else GRID
        view = filters.choice(st.segmented_control, "View", VIEWS, "marks-view", usual)
        lesson = filters.lesson(room, view == GRID) if view in (GRID, BY_QUESTION) else None
        part = ""
        if view == BY_QUESTION:
            part = filters.choice(st.pills, "Question", questions.QUESTIONS, "marks-question")
        elif view == GAMES:
            usual = games.GAMES_FAIR if room.plan.activity == FAIR else games.MARK_THEM
            part = filters.choice(st.pills, "Task", games.TASKS, "marks-games", usual)
        own = filters.own_question(key) if view == OWN_QUESTIONS else None
    with st.container(key="mark-sheet"):
        _sheet(key, Filters(view, show_names, lesson, part, own))


def _offer_downloads(key: Key, name: str) -> None:
    make = partial(download.marks_workbook, key)
    buttons.download_button("Download marks", make, f"pig-{name}.xlsx", workbook.MIME)
    csv_button.show(name, partial(download.marks_csv, key), "CSV")


@fragment(every=POLL)
def _sheet(key: Key, chosen: Filters) -> None:
    room = rooms().room(key)
    every_set = gradebook.set_lessons(room.plan) if chosen.view == GRID else []
    lessons = [chosen.lesson] if chosen.lesson else every_set
    version = (rooms().work.stamp(key), room.stamp, lessons)
    work = waiting.remembered(
        "portfolios", version, partial(class_work.portfolios, key, room, lessons)
    )
    rows = gradebook.rows(key, room, lessons, work, with_names=chosen.show_names)
    html = _html(key, room, chosen, lessons, rows)
    name = str(chosen._replace(lesson=None)) + str([one.slug for one in lessons])
    form.show(f"marks-{room.code}", html, name, partial(_give_feedback, key))


def _html(
    key: Key, room: Room, chosen: Filters, lessons: Sequence[Lesson], rows: Sequence[StudentMarks]
) -> str:
    """The chosen view as HTML. What is hidden is not sent to the browser at all."""
    view, show_names, lesson, part, own = chosen
    render = partial(
        markup.render, rows=rows, lessons=lessons, show_names=show_names, plan=room.plan
    )
    if not rows:
        return markup.render("marks/macros:no_students", name=room.name)
    if view == STRATEGIES:
        return render("marks/strategies")
    if view == OWN_QUESTIONS:
        return own_questions.html(key, rows, show_names, own)
    if view == GAMES:
        return games.html(rows, room.plan, part, show_names)
    if view == QUIZ:
        return render("marks/quiz", results=quiz_results)
    if lesson is None:
        unread = [one.title for one in gradebook.with_uncounted_writing(room.plan, lessons, rows)]
        return render("marks/overview", results=quiz_results, unread=unread, game_out_of=OUT_OF)
    marked = show_names or room.plan.held_lesson != lesson.slug  # this screen may be on the wall
    if view == GRID:
        tones = Counter(
            "absent" if row.is_absent else row.marks[lesson.slug].status.tone for row in rows
        )
        return render("marks/grid", tones=tones, marked=marked)
    if not marked:
        return markup.render("marks/macros:answers_hidden")
    answers = questions.answers(rows, lesson.slug, part)
    if written := questions.WRITTEN.get(part):
        limits = {"most": marks.MAX_COMMENT, "full_score": marks.FULL_SCORE}
        return render("marks/writing", answers=answers, part=written, **limits)
    return render("marks/choices", answers=answers)


def _give_feedback(key: Key, change: form.Change) -> None:
    if own_questions.apply(key, change) or games.apply(key, change):
        return
    read = change.read[: 2 * MAX_EXPLANATION]
    give = partial(rooms().marks.give_feedback, key, change.student, change.lesson, change.part)
    match change.field:
        case "score":
            scores = range(marks.FULL_SCORE + 1)
            score = text_box.read_number(change.text, "A mark", scores) if change.text else None
            give(score=score, read=read)
        case "comment":
            give(comment=change.text, read=read)
        case "projected":
            give(projected=read if change.value else "")
