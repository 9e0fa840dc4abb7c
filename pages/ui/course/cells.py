"""A lesson on screen: question, predict, experiment, exact answer, explain."""

from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.ui import frame, markup, waiting
from pages.ui.classroom import room
from pages.ui.course import tools
from pages.ui.course.lesson import Lesson, NumberGuess, Quiz, Script
from pages.ui.course.work import READY_MADE, Work
from pages.ui.fragments import fragment
from pages.ui.settings import RULES
from pig_core import PigError, Rules
from pig_core.classroom.rooms import Plan
from pig_core.rules import MAX_EXACT_GOAL

MAX_EXPLANATION = 2_000  # characters
SKIP_PARAMETER = "skip"


def _cell(title: str) -> DeltaGenerator:
    cell = st.container(key=f"cell-{title.split()[0].lower()}")
    cell.header(title, anchor=False)
    return cell


def show(lesson: Lesson) -> None:
    frame.heading(f"{lesson.icon} {lesson.title}")
    rules = RULES.get()
    try:
        with waiting.spinner("Working out the exact answers…"):
            script = lesson.script(rules)
    except PigError as error:
        st.info(f"{error} Change the rules to take this lesson.", icon=":material/info:")
        goal = MAX_EXACT_GOAL if not rules.solvable else 2 * rules.goal
        if not rules.solvable or goal < Rules().goal:
            st.button(f"Use a goal of {goal}", on_click=RULES.set, args=[replace(rules, goal=goal)])
        st.button("Use classic Pig", on_click=RULES.set, args=[Rules()])
        _next(lesson)
        return
    plan = room.leading(lesson.slug, rules)
    skip = True if SKIP_PARAMETER in st.query_params else None
    work = replace(
        lesson.work(rules, script), forced=plan.revealed if plan else skip, in_class=bool(plan)
    )
    guess, prediction = work.guess.get(), script.prediction
    if plan and guess is not None:
        room.share(
            room.topic("guess", plan), room.Guess(guess, prediction.wording(guess)), final=True
        )
    if plan and plan.revealed and not work.opened.get():
        work.opened.set(True)  # so that it stays open once the class moves on

    skipped = guess is None and work.revealed
    st.markdown(script.question + (f" **{prediction.ask}**" if skipped else ""))
    if not skipped:
        with _cell("Predict"):
            if guess is None:
                _predict(prediction, work)
                return
            st.markdown(f"{prediction.ask} You said: **{prediction.wording(guess)}**")

    with _cell("Experiment"):
        st.markdown(script.invitation)
        _experiment(lesson, work, plan, _outline(lesson, work))
        if st.session_state.pop("just-guessed", False):
            markup.component("scroll")(key="scroll")
    if not work.revealed:
        return
    with _cell("Exact answer"):
        _exact(work, script)
        lesson.evidence(work)
        _deeper(lesson, work, script)
    with _cell("Explain"):
        _explain(work, script)
    with st.container(horizontal=True, vertical_alignment="center", key="onward"):
        _next(lesson)
        st.button(
            "Predict again",
            type="tertiary",
            on_click=_restart,
            args=[work],
            help="Hides the answer and clears your guess. What you wrote is kept.",
        )


def _outline(lesson: Lesson, work: Work) -> object:
    """All that the cells below the experiment show of it."""
    return work.revealed and [lesson.follows(work)]


@fragment()
def _experiment(lesson: Lesson, work: Work, plan: Plan | None, outline: object) -> None:
    work = replace(work)  # a fragment keeps its arguments between runs
    if _outline(lesson, work) != outline:
        st.rerun()
    if results := lesson.experiment(work):
        tools.show(lesson.slug, results)
        if plan and results.sample and work.trials.seed != READY_MADE:
            room.share(room.topic("experiment", plan), results.sample, results.sample.setting)
    if work.revealed:
        return
    if plan:
        st.caption("Your teacher will reveal the exact answer.")
    elif results:
        st.button(
            "Show the exact answer",
            type="primary" if work.trials.count >= work.dial.steps[-1] else "secondary",
            on_click=work.opened.set,
            args=[True],
        )
    else:
        st.button("Skip", on_click=work.opened.set, args=[True])


def _predict(question: Quiz | NumberGuess, work: Work) -> None:
    key, options = f"draft-{work.guess.name}", question.options

    def commit() -> None:
        if st.session_state[key] in options:
            work.guess.set(st.session_state[key])
            st.session_state["just-guessed"] = True
            if work.dial.opening:
                work.add_trials(work.dial.opening)

    with st.form(f"form-{key}", border=False):
        hint = "an answer"
        if isinstance(question, Quiz):
            st.radio(question.ask, options, index=None, format_func=question.wording, key=key)
        else:
            hint = f"a number from {options[0]} to {options[-1]}"
            st.number_input(
                question.ask, value=None, step=1, placeholder=hint.capitalize(), key=key
            )
        with st.container(horizontal=True):
            refused = st.form_submit_button("Lock in my guess", type="primary", on_click=commit)
            if work.forced is None:
                st.form_submit_button("Skip", on_click=work.opened.set, args=[True])
        if refused:
            st.warning(f"Choose {hint} first. Any guess is fine!")


def _exact(work: Work, script: Script) -> None:
    with st.container(key="answer"):
        st.markdown(script.answer)
    if (guess := work.guess.get()) is not None:
        right, verdict = script.prediction.verdict(guess)
        feedback(right, f"You said: **{script.prediction.wording(guess)}**  \n{verdict}")
    st.markdown("\n".join(f"{number}. {step}" for number, step in enumerate(script.steps, 1)))


def _deeper(lesson: Lesson, work: Work, script: Script) -> None:
    if panel := frame.fold("Go deeper", "functions", key=f"deeper-{lesson.slug}"):
        with panel:
            st.markdown(script.deeper)
            if lesson.deeper:
                lesson.deeper(work)


def _explain(work: Work, script: Script) -> None:
    work.explanation.control(
        st.text_area, script.explain, max_chars=MAX_EXPLANATION, placeholder="In your own words…"
    )
    check = script.check
    chosen = work.check.control(st.radio, check.ask, check.options, format_func=check.wording)
    if chosen is not None:
        feedback(*check.verdict(chosen))


def feedback(right: bool, text: str) -> None:
    if right:
        st.success(text, icon=":material/check_circle:")
    else:
        st.info(text, icon=":material/lightbulb:")


def _next(lesson: Lesson) -> None:
    from pages.lessons import LESSONS  # each lesson's file imports this one

    place = [one.slug for one in LESSONS].index(lesson.slug)
    if following := LESSONS[place + 1 : place + 2]:
        st.page_link(following[0].page, label=f"Next: {following[0].title}")
    else:
        st.page_link(frame.script("lab"), label="Next: build a strategy of your own")


def _restart(work: Work) -> None:
    for kept in (work.guess, work.opened, work.dice):
        kept.forget()
    st.query_params.pop(SKIP_PARAMETER, None)
