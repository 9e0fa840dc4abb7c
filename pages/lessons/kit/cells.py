"""A lesson on screen: question, predict, experiment, exact answer, and its ending."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import streamlit as st

from pages.lessons.kit import (
    assignments,
    chart,
    ending,
    explain,
    goals,
    pace,
    predict,
    terms,
    tools,
)
from pages.lessons.kit.lesson import REFUSALS, Lesson, Wording
from pages.lessons.kit.pace import SKIP_PARAMETER
from pages.lessons.kit.work import Work
from pages.ui.components import stage
from pages.ui.components.buttons import button
from pages.ui.shell import layout, navigation, peeking, room
from pages.ui.shell.fragments import fragment
from pages.ui.state.class_folder import folder
from pages.ui.state.settings import RULES
from pig_core import Rules
from pig_core.classroom.plan import Step
from pig_core.errors import PigError, TooLargeError
from pig_core.rules import MAX_EXACT_GOAL

# At these steps, a class's pages scroll to a container with this key, and not to the stage.
IN_VIEW: dict[Step | None, str] = {
    "explain": "cell-explain",
    "again": "cell-predict",
    "practice": "cell-practise",
    "ticket": "cell-exit",
}
EXAMPLE = "This is an example. Press + to start your own."
RESTARTING = "Hides the answer, and clears your guess and trials. What you wrote is kept."


class NextPage(NamedTuple):
    address: str
    words: str


def show(lesson: Lesson, following: NextPage) -> None:
    if st.session_state.get("lesson") != lesson.slug:
        st.session_state.lesson = lesson.slug
        chart.forget()
    chosen, rules = RULES.get(), lesson.rules_taught(assignments.rules_for(lesson))
    if not lesson.needs.is_same_game(rules, chosen):
        st.caption("Your teacher has set this lesson, so it stays on the game that you began with.")
    elif note := lesson.note(chosen, rules):
        st.caption(note)
    try:
        wording = lesson.wording(rules)
    except REFUSALS as error:
        st.info(f"{error} Change the game to take this lesson.", icon=":material/info:")
        if lesson.needs.whole_games and (goal := _goal_to_try(rules, error)):
            changed = chosen.with_ending(goal, last_turn=chosen.last_turn)
            button(f"Use a goal of {goal}", partial(RULES.set, changed))
        button("Use classic Pig", partial(RULES.set, Rules()))
        _show_next_link(lesson, following)
        tools.show(lesson, None)
        return
    work = pace.open_work(lesson, rules, wording)
    peeking.note_answers(lesson.slug, work.revealed)
    pace.offer_earlier(work)
    if _show_question(work, wording):
        _show_rest(lesson, work, wording, following)
        tools.show(lesson, pace.limited_to_quota(lesson, replace(work)))
    else:
        tools.show(lesson, None)


def _goal_to_try(rules: Rules, refusal: PigError) -> int | None:
    """A lower goal for a game that is too large, or a higher one for one that is too short."""
    if isinstance(refusal, TooLargeError):
        return max(rules.goal // 2, 2) if rules.has_solvable_goal else MAX_EXACT_GOAL
    return 2 * rules.goal if 2 * rules.goal < Rules().goal else None


def _show_question(work: Work, wording: Wording) -> bool:
    """Draw the question and the guess, and return whether the experiment is open."""
    if work.pacing.step == "again" and work.second_guess.get() is None:
        st.markdown(wording.question)
        with layout.cell("Predict again"):
            predict.show(work, wording, work.second_guess)
        return False
    guess, prediction = work.guess.get(), wording.prediction
    skipped = guess is None and (work.revealed or not pace.is_open(work, "guess"))
    st.markdown(wording.question + (f" **{prediction.ask}**" if skipped else ""))
    if not skipped:
        with layout.cell("Predict"):
            if guess is None:
                predict.show(work, wording, work.guess)
                return False
            st.markdown(f"{prediction.ask} You said: **{prediction.label(guess)}**")
    if (second := work.second_guess.get()) is not None and work.revealed:
        right, verdict = prediction.verdict(second)
        explain.feedback(
            right, f"Asked again, you said: **{prediction.label(second)}**  \n{verdict}"
        )
    if work.pacing.step == "predict":
        pace.wait_to_experiment(guess is not None)
        return False
    return True


def _show_rest(lesson: Lesson, work: Work, wording: Wording, following: NextPage) -> None:
    with layout.cell("Experiment"):
        _show_experiment(lesson, work, wording)
    if not work.revealed:
        return
    with layout.cell("Exact answer"):
        _show_answer(lesson, work, wording)
        _show_deeper(lesson, work, wording)
    if work.pacing.step == "reveal":
        pace.wait_to_explain()
        return
    ending.show(lesson, work, wording)
    with st.container(horizontal=True, vertical_alignment="center", key="onward"):
        _show_next_link(lesson, following)
        if not folder():  # a class's first prediction is final
            button("Predict again", partial(_restart, work), kind="tertiary", tooltip=RESTARTING)


def _show_experiment(lesson: Lesson, work: Work, wording: Wording) -> None:
    _show_stage(lesson, work, wording, [])
    if work.is_led and not work.revealed:
        st.caption("Your teacher will reveal the exact answer.")


class _Outline(NamedTuple):
    """All that the rest of the page shows of the experiment."""

    revealed: bool
    experimented: bool  # which the end of a revealed lesson says
    followed: object
    results: object


def _outline(lesson: Lesson, work: Work) -> _Outline:
    count = work.trials.count
    unfolded = any(st.session_state.get(f"{panel}-{lesson.slug}") for panel in ("deeper", "tools"))
    return _Outline(
        work.revealed,
        work.revealed and goals.has_experimented(lesson, work),
        work.revealed and lesson.reveal.depends_on(work),
        count and (not unfolded or lesson.experiment.results(work).python),
    )


@fragment()
def _show_stage(lesson: Lesson, work: Work, wording: Wording, drawn: list[_Outline]) -> None:
    """Draw the stage, and rerun the page if its outline is no longer the one in `drawn`."""
    work = pace.limited_to_quota(lesson, replace(work))  # new, since a fragment keeps its arguments
    shown = pace.with_goal(lesson, work, wording, lesson.experiment.stage(work))
    outline = _outline(lesson, work)
    if drawn not in ([], [outline]):
        st.rerun()
    drawn[:] = [outline]
    if work.shows_example and shown.shows_trials:
        shown = replace(shown, note=f"{shown.note} {EXAMPLE}".strip())
    further = IN_VIEW.get(work.pacing.step, "answer" * work.revealed)
    stage.show(work.attempt.item_name("stage"), shown, work.pacing.step not in IN_VIEW, further)


def _show_answer(lesson: Lesson, work: Work, wording: Wording) -> None:
    with st.container(key="answer"):
        st.markdown(wording.answer)
    if (guess := work.guess.get()) is not None:
        right, verdict = wording.prediction.verdict(guess)
        explain.feedback(right, f"You said: **{wording.prediction.label(guess)}**  \n{verdict}")
    st.markdown("\n".join(f"{number}. {step}" for number, step in enumerate(wording.steps, 1)))
    if lesson.reveal.stage:
        is_tried = lesson.reveal.is_tried or (lambda _: True)
        _show_reason(lesson.reveal.stage, work, is_tried, is_tried(work))
    if lesson.reveal.chart:
        lesson.reveal.chart(work)
    terms.show_named(wording.names)


@fragment()
def _show_reason(
    reason: Callable[[Work], stage.Stage],
    work: Work,
    is_tried: Callable[[Work], bool],
    was_tried: bool,
) -> None:
    if is_tried(work) != was_tried:  # which the end of the lesson says
        st.rerun()
    stage.show(work.attempt.item_name("reason"), reason(replace(work)))


def _show_deeper(lesson: Lesson, work: Work, wording: Wording) -> None:
    if panel := layout.fold("Go deeper", "functions", key=f"deeper-{lesson.slug}"):
        with panel:
            st.markdown(wording.deeper)
            if work.trials.count:
                results = lesson.experiment.results(work)
                st.markdown(results.finding)
                chart.side_by_side("results", results.charts())
            lesson.reveal.deeper(work)


def _show_next_link(lesson: Lesson, following: NextPage) -> None:
    if room.is_set(lesson.slug) or room.was_taught(lesson.slug):
        following = NextPage("class", "back to your list of lessons")
    st.page_link(navigation.page(following.address), label=f"Next: {following.words}")


def _restart(work: Work) -> None:
    work.restart()
    st.query_params.pop(SKIP_PARAMETER, None)
