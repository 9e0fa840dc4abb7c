"""A quiz's page: one question at a time, with no feedback until it is over."""

from functools import partial

import streamlit as st

from pages.practice import card, pictures
from pages.quiz import answers
from pages.quiz.answers import ICON, TITLES
from pages.ui import markup
from pages.ui.components.buttons import Button
from pages.ui.shell import navigation, room
from pages.ui.shell.fragments import fragment
from pig_core.classroom.plan import QUIZ_BEFORE, QUIZZES, Plan
from pig_core.errors import NotAllowedError
from pig_core.practice import SKILLS, Question

SHUT = "This quiz is open only when your teacher opens it."


def pages() -> list[st.Page]:
    """The two pages. They are in no menu: a teacher sends a class, and Practice links to them."""
    return [
        st.Page(partial(_show, quiz), title=title, icon=ICON, url_path=quiz, visibility="hidden")
        for quiz, title in TITLES.items()
    ]


def _plan() -> Plan | None:
    return member.room.plan if (member := room.member()) else None


def _is_open(quiz: str) -> bool:
    """Whether it takes answers: always from a guest, and from a class while it is led or set."""
    if (plan := _plan()) is None:
        return room.sign_in() is None
    return quiz == plan.activity or quiz in plan.lessons


def _show(quiz: str) -> None:
    st.container(key="heading").title(f"{ICON} {TITLES[quiz]}", anchor=False)
    _show_next(quiz)


@fragment()
def _show_next(quiz: str) -> None:
    asked, given = answers.asked(_plan()), answers.read(quiz, _plan())
    left = [skill for skill in asked.skills if skill not in given]
    if not left:
        _show_result(quiz)
    elif not _is_open(quiz):
        st.write(SHUT + " The answers that you gave are kept." * bool(given))
        st.page_link(navigation.page("class"), label="Back to your class")
    else:
        posed = answers.my_question(quiz, left[0], asked.level)
        if (member := room.member()) and member.consent != "yes":
            st.caption("Your teacher will see your answers to this quiz.")
        counts = {"done": len(given), "count": len(asked.skills)}
        markup.show("quiz/macros:progress", is_before=quiz == QUIZ_BEFORE, **counts)
        card.show(
            quiz,
            posed,
            partial(_answer, quiz, posed),
            submit="Next" if left[1:] else "Finish",
            actions=[Button("I don't know", partial(_save, quiz, posed, ""))],
            focus=True,
        )


def _answer(quiz: str, posed: Question, typed: str) -> None:
    posed.judge(typed)  # which refuses what cannot be read, at no cost
    _save(quiz, posed, typed)


def _save(quiz: str, posed: Question, typed: str) -> None:
    if not _is_open(quiz):
        raise NotAllowedError("The quiz has closed, so that answer did not count.")
    answers.save(quiz, posed, typed)


def _show_result(quiz: str) -> None:
    """Draw the score and the working, unless classmates may still be sitting the quiz."""
    if any(map(room.leading, QUIZZES)):
        markup.show("quiz/macros:handed_in")
        return
    given, before = answers.read(quiz, _plan()), answers.read(QUIZ_BEFORE, _plan())
    was = answers.score(before) if quiz != QUIZ_BEFORE and len(before) == len(given) else None
    scores = {"score": answers.score(given), "was": was}
    markup.show("quiz/macros:result", given=given, skills=SKILLS, picture=pictures.html, **scores)
    if missed := [skill for skill, one in given.items() if not one.verdict.right]:
        label = f"Practise: {SKILLS[missed[0]].title}"
        st.page_link(navigation.page("practice"), label=label, query_params={"skill": missed[0]})
