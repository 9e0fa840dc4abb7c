"""An activity as slides, one at a time. Moving to a slide takes the class to its step."""

from dataclasses import dataclass

import streamlit as st

from pages.lessons import LESSONS
from pages.lessons.kit import pace
from pages.lessons.kit.lesson import Lesson
from pages.live_class import activities, dealing, remote, timed_plan
from pages.live_class.slides import Slide, dice, lesson, project, single, tables, tournament
from pages.live_class.teacher import Teacher
from pages.teacher.activities import OUR_DICE
from pages.teacher.project import PROJECT
from pages.ui.server.rooms import rooms
from pages.ui.state.items import StoredItem
from pig_core.classroom.plan import FAIR, INVENT, OWN_PACE, QUIZZES
from pig_core.classroom.work_key import PRACTICE
from pig_core.table.house_rules import with_real_dice
from pig_core.words import rules_name

OTHER_SLIDES = {
    OWN_PACE: single.own_pace,
    **dict.fromkeys(QUIZZES, single.quiz),
    PRACTICE: single.practice,
    INVENT: project.inventing,
    FAIR: project.fair,
    activities.PLAY: tables.slides,
    activities.LIVE_GAME: single.stand_up,
    activities.OUR_DICE: dice.slides,
    activities.TOURNAMENT: tournament.slides,
}


@dataclass(frozen=True)
class SavedSlide:
    """The slide on screen. It is kept in the teacher's browser: students need only the step."""

    sent: int = 0
    slide: str = ""


def _saved_slide(teacher: Teacher) -> StoredItem[SavedSlide]:
    return StoredItem(f"room-slide-{teacher.room.code}", SavedSlide, SavedSlide())


def _lesson(teacher: Teacher) -> Lesson | None:
    return next((one for one in LESSONS if one.slug == teacher.room.plan.activity), None)


def game_name(teacher: Teacher) -> str:
    """The name of the game on the slides. A stand-up game keeps the rules that it began with."""
    plan = teacher.room.plan
    if taught := _lesson(teacher):
        return taught.game_name(plan.rules)
    if period := next((one for one in PROJECT if one.slug == plan.activity), None):
        return period.game_name(plan.rules)
    game = rooms().game(teacher.room.code) if plan.activity == activities.LIVE_GAME else None
    if plan.activity == OUR_DICE.slug:
        return rules_name(with_real_dice(plan.rules))
    return game.title if game else rules_name(plan.rules)


def outline(teacher: Teacher) -> object:
    """A value that changes whenever the slides need redrawing, though the plan is the same."""
    return _saved_slide(teacher).get(), _chosen_explanations(teacher), game_name(teacher)


def _chosen_explanations(teacher: Teacher) -> dict[int, str]:
    """The explanations that the teacher chose in Marks to project, by student."""
    plan = teacher.room.plan
    given = rooms().marks.feedback(teacher.key) if plan.step == "explain" else {}
    return {
        student: one.projected
        for (student, slug, _), one in given.items()
        if slug == plan.activity and one.projected
    }


def show(teacher: Teacher) -> None:
    plan, taught = teacher.room.plan, _lesson(teacher)
    controls = st.container()  # drawn last, since making the slides can be slow
    if taught:
        slides = lesson.slides(teacher, taught, _chosen_explanations(teacher))
    else:
        slides = OTHER_SLIDES[plan.activity](teacher)
    sending, saved = f"{teacher.room.code}-{plan.sent}", _saved_slide(teacher).get()
    in_step = [one for one in slides if one.matches(plan)] or slides
    now = next((one for one in in_step if SavedSlide(plan.sent, one.name) == saved), in_step[0])

    def go(slide: Slide) -> None:
        _saved_slide(teacher).set(SavedSlide(plan.sent, slide.name))
        slide.on_arrival()
        if not slide.matches(rooms().room(teacher.key).plan):
            teacher.update_activity(step=slide.step, secret=slide.secret)

    quota = None
    if taught and taught.experiment.pooling and now.step == "experiment":
        quota = remote.Quota(taught.experiment.pooling.trial, pace.quota(taught, plan))
    with controls:
        title = activities.ACTIVITIES[dealing.current_activity(teacher)]
        remote.show(sending, title, slides, now, plan.paused, quota, go, teacher.update_activity)
    with st.container(horizontal=True, key="slide-and-plan"):
        slide = st.container(key="slide")
        timed_plan.show(plan)
    with slide:
        now.draw()
