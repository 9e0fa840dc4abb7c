"""The end of a lesson: explain, practise, an exit ticket, and what is left to do."""

import streamlit as st

from pages.lessons.kit import assignments, entries, explain, pace
from pages.lessons.kit.entries import Milestone
from pages.lessons.kit.lesson import Lesson, Wording
from pages.lessons.kit.work import Work
from pages.practice import after_lesson
from pages.ui import markup
from pages.ui.components import text_box
from pages.ui.shell import class_notices, layout, room
from pages.ui.shell.fragments import fragment
from pages.ui.state.attempts import MAX_EXPLANATION

TO_DO = {
    Milestone.PREDICTED: "make a guess",
    Milestone.EXPERIMENTED: "reach the goal in the experiment",
    Milestone.FOLLOWED_UP: "try the experiment under the exact answer",
    Milestone.EXPLAINED: "explain in your own words",
    Milestone.CHECKED: "get the check question right",
    Milestone.PRACTISED: "try every practice question",
    Milestone.TICKET: "answer the exit ticket",
}


@fragment()
def show(lesson: Lesson, work: Work, wording: Wording) -> None:
    writes, checks = pace.is_open(work, "explanation"), pace.is_open(work, "check")
    if writes or checks:
        with layout.cell("Explain"):
            if writes:
                explain.show_writing(work, wording)
            if checks:
                explain.show_check(work, wording)
    if pace.is_open(work, "practice"):
        with layout.cell("Practise"):
            after_lesson.show(lesson.slug, lesson.teaching.skills)
    if pace.is_open(work, "ticket"):
        with layout.cell("Exit ticket"):
            _show_ticket(work, wording)
    entry = entries.read(lesson, wording, work)
    if entry.is_finished or entry.check is not None or not checks:
        left = [TO_DO[step] for step, done in entry.steps.items() if not done]
        may_practise = pace.is_open(work, "practice") and not all(entry.practice)
        markup.show("lessons/kit/macros:what_is_left", left=left, may_practise=may_practise)
    assignments.note_if_finished(entry)


def _show_ticket(work: Work, wording: Wording) -> None:
    member = room.member()
    written = text_box.stored(
        work.ticket,
        wording.exit_ticket.ask,
        lines=2,
        most=MAX_EXPLANATION,
        placeholder="On your own…",
        eager=True,
    )
    is_kept = member and member.consent == "yes"
    st.caption("Your teacher will read this." if is_kept else "This goes in **My notebook**.")
    class_notices.show_feedback(work.attempt.slug, written, "ticket")
