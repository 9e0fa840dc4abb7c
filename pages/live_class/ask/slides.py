"""The open question on the projector, and on the teacher's press its answers, with no names."""

from collections import Counter
from functools import partial

import streamlit as st

from pages.live_class import remote
from pages.live_class.ask import dot_plot
from pages.live_class.slides import Slide
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import buttons, form
from pages.ui.components.buttons import Button
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.shell.fragments import fragment
from pig_core.classroom.questions import Asked, may_answer
from pig_core.words import plural


def show(teacher: Teacher) -> None:
    plan = teacher.room.plan
    shows_answers = rooms().questions.one(teacher.key, plan.asking).shows_answers
    draw = partial(_live, teacher, shows_answers)
    question = Slide("question", "The question", draw, tab="Question")
    answers = Slide("answers", "Show the answers", draw, tab="Answers")

    def go(slide: Slide) -> None:
        teacher.act(rooms().questions.show_answers, plan.asking, slide is answers)

    key, now = f"{teacher.room.code}-asked-{plan.asking}", answers if shows_answers else question
    slides = (question, answers)
    remote.show(
        key, "💬 Ask the class", slides, now, plan.paused, None, go, teacher.update_activity
    )
    with st.container(key="slide"):
        now.draw()


@fragment(every=room.POLL)
def _live(teacher: Teacher, shows_answers: bool) -> None:
    asked = rooms().questions.one(teacher.key, teacher.room.plan.asking)
    if asked.shows_answers != shows_answers:
        st.rerun()
    question = asked.question
    markup.show("live_class/ask/macros:question", question=question, is_alone=not shows_answers)
    if shows_answers and asked.answers:
        {"words": _writing, "number": _numbers, "choice": _votes}[question.kind](teacher, asked)
    with st.container(horizontal=True, vertical_alignment="center", key="answered"):
        _count(teacher, asked)
        if shows_answers and question.kind == "words":
            _new_answers_button(teacher, asked)


def _count(teacher: Teacher, asked: Asked) -> None:
    expected = {
        one.number
        for one in rooms().everyone(teacher.key)
        if one.status == "here" and may_answer(asked.question, one.consent)
    }
    counts, size = {"answered": len(asked.answers)}, len(expected.union(asked.answers))
    markup.show("live_class/slides/macros:progress", counts=counts, size=size)


def _votes(_teacher: Teacher, asked: Asked) -> None:
    votes = Counter(one.text for one in asked.answers.values())
    markup.show("live_class/ask/macros:votes", choices=asked.question.choices, votes=votes)


def _numbers(_teacher: Teacher, asked: Asked) -> None:
    dot_plot.show(asked)


def _writing(teacher: Teacher, asked: Asked) -> None:
    """Draw the writing that the teacher has let on, in an order that says nothing of its author."""

    def hide_or_show(change: form.Change) -> None:
        rooms().questions.set_hidden(teacher.key, asked.number, change.student, not change.value)

    cards = [(student, one) for student, one in asked.answers.items() if one.display != "new"]
    cards.sort(key=lambda card: card[1].text.casefold())
    key = f"wall-{teacher.room.code}-{asked.number}"
    form.show(key, markup.render("live_class/ask/wall", cards=cards), key, hide_or_show)


def _new_answers_button(teacher: Teacher, asked: Asked) -> None:
    """Offer what has been written or changed since the last press, so that nothing slips on."""
    new = sum(one.display == "new" for one in asked.answers.values())
    label = f"Show {plural(new, 'new answer')}" if new else "No new answers"
    let_on = partial(rooms().questions.show_answers, teacher.key, asked.number)
    with st.container(width="content"):
        key = f"new-answers-{teacher.room.code}-{asked.number}"
        buttons.show(key, [Button(label, let_on, primary=new > 0, enabled=new > 0)])
