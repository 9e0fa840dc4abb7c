"""A class's Lessons tab: each lesson's steps and the teacher's own questions, and the quizzes."""

from dataclasses import replace
from functools import partial

import streamlit as st

from pages.lessons import LESSONS
from pages.live_class.ask import saved
from pages.live_class.teacher import Teacher
from pages.quiz import answers
from pages.teacher import class_route
from pages.ui.server.rooms import rooms
from pages.ui.state.widgets import control
from pig_core.classroom.plan import QUIZZES, Plan, QuizPlan, Task
from pig_core.errors import InputError
from pig_core.practice import LEVEL_NAMES, LEVELS, SKILLS

TASKS: dict[Task, str] = {
    "guess": "Predict",
    "explanation": "Explain in writing",
    "check": "The check question",
    "practice": "Practise",
    "ticket": "Exit ticket",
}
QUIZ, NO_LESSON = "quiz", ""
SUBJECTS = {
    **{lesson.slug: lesson.label for lesson in LESSONS},
    QUIZ: f"{answers.ICON} The quizzes",
    NO_LESSON: "💬 Questions for any lesson",
}


def show(teacher: Teacher) -> None:
    menu, beside = st.columns([2, 5], gap="medium")
    subject = menu.container(key="plan-menu").radio(
        "Lesson",
        SUBJECTS,
        format_func=SUBJECTS.__getitem__,
        key=f"subject-{teacher.room.code}",
        label_visibility="collapsed",
        width="stretch",
    )
    with beside:
        if subject == QUIZ:
            _show_quiz(teacher)
            return
        if subject != NO_LESSON:
            _show_tasks(teacher, subject)
        st.subheader("Your own questions", anchor=False)
        saved.show(teacher, subject)


def _show_tasks(teacher: Teacher, slug: str) -> None:
    def switch(task: Task, is_on: bool) -> None:
        teacher.change_plan(lambda plan: plan.with_task(slug, task, is_on))

    st.subheader("Steps", anchor=False)
    with st.container(horizontal=True):
        for task, label in TASKS.items():
            key = f"task-{teacher.room.code}-{slug}-{task}"
            is_on = not teacher.room.plan.is_off(slug, task)
            control(st.toggle, label, key=key, value=is_on, save=partial(switch, task))
    st.caption(
        "A step that is off leaves this class's screens, slides and mark. Answers already given "
        "are kept. The experiment and the exact answer always stay."
    )


def _show_quiz(teacher: Teacher) -> None:
    quiz, code = class_route.quiz(teacher.room.plan), teacher.room.code

    def change(**changes: object) -> None:
        def changed(plan: Plan) -> Plan:
            after: QuizPlan = replace(class_route.quiz(plan), **changes)  # type: ignore[arg-type]
            if not after.skills:
                raise InputError("A quiz needs at least one skill.")
            return replace(plan, quiz=after)

        teacher.change_plan(changed)

    st.subheader("The quizzes before and after", anchor=False)
    control(
        st.pills,
        "Each has one question on every skill that is chosen",
        SKILLS,
        key=f"quiz-skills-{code}",
        value=list(quiz.skills),
        save=lambda chosen: change(skills=tuple(key for key in SKILLS if key in chosen)),
        format_func=lambda key: SKILLS[key].title,
        selection_mode="multi",
        wrap=True,
    )
    begun = [one for one in QUIZZES if rooms().work.is_begun(teacher.key, [one])]
    is_begun = bool(begun)
    control(
        st.segmented_control,
        "Level",
        LEVELS,
        key=f"quiz-level-{code}",
        value=quiz.level,
        save=lambda level: change(level=level),
        format_func=LEVEL_NAMES.__getitem__,
        required=True,
        disabled=is_begun,
    )
    st.caption(
        "A quiz is open only while you send the class to it, or set it as homework. A skill that "
        "you take off leaves the mark."
        + " The level is fixed now, so that the two quizzes compare."
        * is_begun
    )
    for one in begun:
        _offer_erasing(teacher, one)


def _offer_erasing(teacher: Teacher, quiz: str) -> None:
    title, key = answers.TITLES[quiz], f"erase-{quiz}"
    with st.container(horizontal=True, vertical_alignment="center"):
        sure = st.checkbox(f"{title} was given by mistake", key=f"sure-{key}-{teacher.room.code}")
        teacher.button("Erase its answers", rooms().work.erase, quiz, key=key, enabled=sure)
