"""A lesson in a class: which attempt is open, how far it may go, and what finishers can do."""

from dataclasses import replace
from functools import partial

import streamlit as st

from pages.lessons.kit import goals
from pages.lessons.kit.lesson import Lesson, Wording
from pages.lessons.kit.work import Pacing, Work
from pages.ui import markup
from pages.ui.components.buttons import button
from pages.ui.components.stage import Stage
from pages.ui.components.stage.controls import StageButton
from pages.ui.components.stage.goal import Goal, is_achieved
from pages.ui.shell import earlier_work, room
from pages.ui.state.attempts import attempts
from pages.ui.state.browser_storage import storage
from pages.ui.state.items import StoredItem
from pig_core import Rules
from pig_core.classroom.plan import CLOSING_TASKS, STEP_OF, Plan, Task
from pig_core.words import plural

SKIP_PARAMETER = "skip"


def open_work(lesson: Lesson, rules: Rules, wording: Wording) -> Work:
    """The work for a lesson's page, as far as the teacher or a link has opened it."""
    plan, work = room.leading(lesson.slug), lesson.work(rules, wording)
    if plan and plan.revealed and not work.opened.get():
        work.opened.set(True)  # so that it stays open once the class moves on
    if room.is_set(lesson.slug) or plan:
        st.query_params.pop(SKIP_PARAMETER, None)
    if plan:
        return replace(work, pacing=Pacing.of(plan))
    is_skipped = SKIP_PARAMETER in st.query_params
    return replace(work, pacing=Pacing(revealed=True)) if is_skipped else work


def is_open(work: Work, task: Task) -> bool:
    """Whether the page has this task: it is not switched off, and a led class has come to it."""
    if (member := room.member()) is None:
        return True
    plan, slug = member.room.plan, work.attempt.slug
    if work.is_led and task in CLOSING_TASKS:  # which the teacher may pass over
        return plan.has_reached(STEP_OF[task]) and task in plan.tasks_set(slug)
    return not plan.is_off(slug, task)


def offer_earlier(work: Work) -> None:
    """Offer to hand in a guest's work on this lesson, which would otherwise seem lost."""
    if not room.member():
        return
    earlier = [one for one in earlier_work.lessons(storage()) if one[:2] == work.attempt[:2]]
    if work.is_led and work.guess.get() is None and _has_earlier_guess(work):
        st.caption("Your class starts this lesson afresh. Your earlier work is in **My notebook**.")
    if earlier:
        with st.container(horizontal=True, vertical_alignment="center", key="strip-earlier"):
            st.markdown(
                "This device has earlier work on this lesson. It is in **My notebook**, and your "
                "teacher cannot see it. If it is yours, you can use it here."
            )
            button("Hand it in and carry on", partial(earlier_work.hand_in, earlier[0], storage()))


def _has_earlier_guess(work: Work) -> bool:
    keys = (key for some in attempts(storage()).values() for key in some)
    return any((key.lesson, key.part) == (work.attempt.slug, "guess") for key in keys)


def quota(lesson: Lesson, plan: Plan) -> int:
    """The number of each student's trials that go into the pool, counting from their first."""
    return (plan.trials or lesson.experiment.pooling.usual) if lesson.experiment.pooling else 0


def _challenged_at(work: Work) -> StoredItem[int]:
    """The quota that the student went past, so that a new one holds them again."""
    return work.item("challenge", int, 0)


def limited_to_quota(lesson: Lesson, work: Work) -> Work:
    """The work, limited to the quota until the reveal, unless the student takes the challenge."""
    plan = room.leading(lesson.slug)
    most = quota(lesson, plan) if plan and not plan.revealed else 0
    if not most or most == _challenged_at(work).get():
        return work
    return replace(work, trial_steps=work.trial_steps.up_to(most))


def with_goal(lesson: Lesson, work: Work, wording: Wording, shown: Stage) -> Stage:
    """The stage, with the student's goal. A led class has its own, and then a challenge."""
    plan = room.leading(lesson.slug)
    most = quota(lesson, plan) if plan else 0
    goals.record(lesson, work, most)
    own = goals.own(lesson, work)
    if plan is None:
        return _at_own_pace(lesson, work, shown, own)
    goal = goals.for_class(lesson, work, most)
    if plan.secret != "past" and shown.is_aside:
        return replace(shown, goal=[part for part in own if part.in_class])
    if plan.revealed or not is_achieved(goal):
        return replace(shown, goal=goal)
    if pooling := lesson.experiment.pooling:
        trials = plural(most, pooling.trial)
        if _challenged_at(work).get() != most:
            take = StageButton("Try a challenge", partial(_challenged_at(work).set, most), "reward")
            controls, note = {**shown.controls, "challenge": take}, f"You have done your {trials}."
            return replace(shown, controls=controls, note=note, goal=goal)
        shown = replace(shown, note=f"Your first {trials} count for the class.")
    task = f"Challenge: {wording.challenge}" if is_achieved(own) else shown.task
    return replace(shown, task=task, goal=own)


def _at_own_pace(lesson: Lesson, work: Work, shown: Stage, goal: Goal) -> Stage:
    if work.pacing.revealed:  # a link that skips to the answer is for showing, and sets no goal
        return shown
    if work.revealed or not is_achieved(goal):
        return replace(shown, goal=goal)
    reveal = StageButton("Show the exact answer", partial(goals.reveal, lesson, work), "reward")
    return replace(shown, goal=goal, controls={**shown.controls, "reveal": reveal})


def wait_to_experiment(has_guessed: bool) -> None:
    title, text = "Think", "Tell a partner what you expect."
    if has_guessed:
        title = "✓ Your guess is in"
        text = "Tell a partner why you chose it. Did they guess the same?"
    markup.show("lessons/kit/macros:waiting", title=title, text=text, soon="the experiment")


def wait_to_explain() -> None:
    text = "Was your guess close? What surprised you?"
    markup.show("lessons/kit/macros:waiting", title="Think", text=text, soon="the next part")
