"""The practice page: every skill's meter, or one question. The address says which."""

from functools import partial

import streamlit as st

from pages.practice import asking, meters, picker
from pages.practice.answers import Answers
from pages.practice.meters import Meter
from pages.practice.picker import Picked
from pages.ui import markup
from pages.ui.components import notice
from pages.ui.components.buttons import Button
from pages.ui.shell import navigation, room
from pages.ui.shell.fragments import fragment
from pages.ui.state.settings import new_seed
from pig_core.classroom.plan import QUIZZES
from pig_core.practice import LEVEL_NAMES, LEVELS, SKILLS
from pig_core.words import listed

ALL_SKILLS = Picked("")


@fragment()
def show() -> None:
    skill, level = (st.query_params.get(name, "").strip().lower() for name in ("skill", "level"))
    levels = {str(one): one for one in LEVELS}
    if skill in SKILLS:
        _show_question(skill, levels.get(level) or _usual_level(meters.item(skill).get()))
    else:
        _show_skills()
    if skill and skill not in SKILLS:
        notice.show(f"This link has a mistake. The skill must be {listed(SKILLS, 'or')}.")
    elif level and level not in levels:
        notice.show(f"This link has a mistake. The level must be {listed(LEVELS, 'or')}.")


def _show_title(title: str) -> None:
    """Draw the heading without the rules in force, which no question depends on."""
    st.container(key="heading").title(title, anchor=False)


def _show_skills() -> None:
    _show_title("⭐ Practice")
    every = meters.of_every_skill()
    html = markup.render(
        "practice/skills",
        skills=SKILLS,
        meters=every,
        total=meters.total(every.values()),
        most=meters.MOST_STARS,
        suggestion=meters.suggestion(),
    )
    picker.show(html, _open)
    if not room.member():  # a class's teacher opens its quizzes
        with st.container(horizontal=True, vertical_alignment="center", key="strip-quizzes"):
            st.markdown("**Test yourself**, with one question on each skill:", width="content")
            for quiz in QUIZZES:
                st.page_link(navigation.page(quiz))


def _show_question(skill: str, level: int) -> None:
    saved = meters.item(skill)
    answers = saved.get().at(level) or _deal(skill, level)
    _show_title(f"{SKILLS[skill].icon} {SKILLS[skill].title}")
    bar = markup.render(
        "practice/macros:levels", answers=answers, meter=saved.get(), names=LEVEL_NAMES
    )
    picker.show(bar, _open)
    place = asking.Place(
        "practice-question",
        lambda: saved.get().at(level),
        lambda more: saved.set(saved.get().holding(more)),
    )
    asking.show(place, answers, _onward(answers, saved.get()), focus=True)


def _usual_level(meter: Meter) -> int:
    """The level for a link that names none: the one last worked at, or the first to fill."""
    return meter.in_hand[-1].level if meter.in_hand else meter.next_level() or LEVELS[-1]


def _onward(answers: Answers, meter: Meter) -> Button:
    """The way on from a question: another like it, unless it has just filled its level."""
    if not (meter.is_full(answers.level) and answers in meter.earned):
        return Button("Next question", partial(_deal, answers.skill, answers.level))
    if level := meter.next_level(answers.level):
        return Button(f"On to level {level}", partial(_open, Picked(answers.skill, level)))
    if following := meters.suggestion(after=answers.skill):
        return Button(f"Next: {SKILLS[following[0]].title}", partial(_open, Picked(*following)))
    return Button("See all your stars", partial(_open, ALL_SKILLS))


def _deal(skill: str, level: int) -> Answers:
    """Save a new question at this level, and return it."""
    saved, answers = meters.item(skill), Answers(skill, level, new_seed())
    saved.set(saved.get().holding(answers))
    return answers


def _open(picked: Picked) -> None:
    """Go to a skill's level, with a new question if its last is over, or else to all the skills."""
    if picked.skill not in SKILLS or picked.level not in LEVELS:
        st.query_params.clear()
        return
    if (last := meters.item(picked.skill).get().at(picked.level)) and last.is_over:
        _deal(picked.skill, picked.level)
    st.query_params.from_dict({"skill": picked.skill, "level": str(picked.level)})
