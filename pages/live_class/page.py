"""A student's page for their class: joining it, and then their lessons or the stand-up game."""

from functools import partial

import streamlit as st

from pages.lab import class_tournament
from pages.lessons import LESSONS
from pages.lessons.kit import card, entries
from pages.lessons.kit.lesson import Lesson
from pages.live_class import joining, sit_button
from pages.live_class.activities import LIVE_GAME
from pages.quiz import answers
from pages.stand_up.projector import shown_game
from pages.ui import markup
from pages.ui.components import buttons
from pages.ui.components.buttons import Button
from pages.ui.components.watcher import watch
from pages.ui.server.rooms import rooms
from pages.ui.shell import class_notices, earlier_work, layout, navigation, room
from pages.ui.shell.fragments import fragment
from pages.ui.state.browser_storage import storage
from pages.ui.state.settings import RULES
from pig_core import PigError
from pig_core.classroom.access import Member
from pig_core.classroom.plan import INVENT, Plan
from pig_core.classroom.rubric import OUT_OF
from pig_core.words import listed

WITHOUT_CONSENT = (
    "Your teacher sees a made-up nickname, your guesses and results in class lessons, your "
    "stand-up scores, and any rolls or strategy that you send. What you write stays with you."
)
TOO_LATE = "Too late! The next roll came first, so that press did not count."


def show() -> None:
    if not (member := room.member()):
        layout.heading("👋 Join a class")
        joining.show()
        return
    plan = member.room.plan
    game = rooms().game(member.room.code) if room.leading(LIVE_GAME) else None
    layout.heading("📡 My class", shown_game(game, RULES.get()) if game else None)
    st.subheader(f"You are {member.nickname}", anchor=False)
    if plan.activity == LIVE_GAME:
        _stand_up_game(member, game.title if game else None)
    else:
        if not (plan.activity or plan.lessons):
            st.write(
                "You are in! When your teacher picks something, this page will take you there."
            )
        class_tournament.my_placing()
        _homework(member)
        _project(plan)
        _quizzes(plan)
        _catch_up(member)
    _what_is_kept(member)


def _homework(member: Member) -> None:
    if lessons := [one for one in LESSONS if one.slug in member.room.plan.lessons]:
        st.markdown("**Your teacher has set these lessons.** Go on until each says Finished.")
        _lesson_cards({lesson: entries.of_lesson(lesson) for lesson in lessons})


def _project(plan: Plan) -> None:
    """Link to Invent a game, if the class has been asked to, and say how the student stands."""
    if not ((game := room.game_handed_in()) or plan.has_project):
        return
    state = deadline.in_words() if (deadline := plan.deadline(INVENT)) else "To do"
    if scores := room.game_scores():
        state = f"Marked: {sum(scores.values())} out of {OUT_OF}"
    elif game:
        state = "Handed in"
    st.page_link(navigation.page(INVENT), label=f"**Invent a game** · {state}")


def _quizzes(plan: Plan) -> None:
    """Link to each quiz that is set, or that the student has finished."""
    for quiz, title in answers.TITLES.items():
        is_finished = len(answers.read(quiz, plan)) == len(answers.asked(plan).skills)
        due = deadline.in_words() if (deadline := plan.deadline(quiz)) else "To do"
        if is_finished or quiz in plan.lessons:
            state = "See how you did" if is_finished else due
            st.page_link(navigation.page(quiz), label=f"**{title}** · {state}")


def _catch_up(member: Member) -> None:
    """List the lessons that the class has done and this student has not finished."""
    set_lessons = member.room.plan.lessons
    taught = (one for one in LESSONS if room.was_taught(one.slug) and one.slug not in set_lessons)
    work = {lesson: entries.of_lesson(lesson) for lesson in taught}
    to_do = [one for one in work if not any(entry.is_finished for entry in work[one])]
    if not to_do:
        return
    st.markdown("**Catch up.** Your class has done these lessons, and you have not finished them.")
    _lesson_cards({lesson: work[lesson] for lesson in to_do})


def _lesson_cards(work: dict[Lesson, list[entries.Entry]]) -> None:
    cards = st.grid(4, min_column_width=150, gap="xsmall")
    for lesson, attempts in work.items():
        card.show(cards, LESSONS.index(lesson) + 1, lesson, attempts)


def _what_is_kept(member: Member) -> None:
    """Say what the class keeps of this student's work, and offer to hand in earlier work."""
    if member.consent != "yes":
        st.caption(WITHOUT_CONSENT)
        if member.consent == "no":
            with st.expander("Keep my work with the class"):
                class_notices.ask_to_keep(may_refuse=False)
        return
    if class_notices.TOLD.get():  # until then, it is at the top of every page
        st.caption(class_notices.WHAT_IS_KEPT)
    device = storage()
    kinds = {
        "lesson work": earlier_work.lessons(device),
        "strategies": earlier_work.strategies(device),
        "games, missions or stars": earlier_work.achievements(device),
    }
    if earlier := [kind for kind, some in kinds.items() if some]:
        with st.container(horizontal=True, vertical_alignment="center", key="strip-earlier"):
            st.write(f"This device has {listed(earlier)} from outside the class. Is it yours?")
            hand_in = partial(earlier_work.hand_in_everything, device)
            with st.container(width=230):
                buttons.show("hand-in", [Button("Hand in my earlier work", hand_in)])


@fragment()
def _stand_up_game(member: Member, title_in_heading: str | None) -> None:
    code, name = member.room.code, member.nickname

    def sit_down(seen: int) -> None:
        try:
            counted = rooms().sit(code, room.TOKEN.get(), seen)
            st.session_state["sit-news"] = "" if counted else TOO_LATE
        except PigError as error:
            st.session_state["sit-news"] = f"That did not count. {error}"
        st.session_state.pop("sit-news-at", None)

    watch("game", rooms().game_stamp(code))
    if (game := rooms().game(code)) is None:
        return
    if game.title != title_in_heading:
        st.rerun()
    can_sit = game.current is not None and name in game.standing
    fresh = st.session_state.setdefault("sit-news-at", game.edits) == game.edits
    news = st.session_state.get("sit-news") if fresh else ""
    markup.show("live_class/stand_up_status", game=game, name=name, can_sit=can_sit, news=news)
    sit_button.show(game.edits, can_sit, sit_down)
