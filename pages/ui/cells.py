"""A lesson on screen: question, predict, experiment, exact answer, explain."""

from dataclasses import replace
from typing import Annotated

import msgspec
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.ui import frame
from pages.ui.lesson import Lab, Lesson, NumberGuess, Quiz, Script
from pages.ui.saved import Kept
from pages.ui.settings import RULES

MAX_EXPLANATION = 2_000  # characters
SKIP_PARAMETER = "skip"


def _answer(lab: Lab, part: str, question: Quiz | NumberGuess) -> Kept[int | None]:
    allowed = Annotated[int, msgspec.Meta(ge=question.options[0], le=question.options[-1])]
    return lab.kept(part, allowed | None, None)


def _cell(title: str) -> DeltaGenerator:
    cell = st.container(key=f"cell-{title.split()[0].lower()}")
    cell.header(title, anchor=False)
    return cell


def show(lesson: Lesson) -> None:
    from pages.lessons import LESSONS  # each lesson's file imports this one

    place = [one.slug for one in LESSONS].index(lesson.slug)
    frame.heading(f"{lesson.icon} {lesson.title}")
    lab = Lab(lesson.slug, RULES.get())
    with st.spinner("Working out the exact answers…"):
        script = lesson.script(lab.rules)
    guess, revealed = _answer(lab, "guess", script.prediction), lab.kept("revealed", bool, False)
    lab = replace(
        lab, guess=guess.get(), revealed=revealed.get() or SKIP_PARAMETER in st.query_params
    )

    skipped = lab.guess is None and lab.revealed
    st.markdown(script.question + (f" **{script.prediction.ask}**" if skipped else ""))
    if lab.guess is None and not lab.revealed:
        with _cell("Predict"):
            _predict(script.prediction, guess, revealed)
        return
    if lab.guess is not None:
        with _cell("Predict"):
            st.markdown(
                f"{script.prediction.ask} You said: **{script.prediction.wording(lab.guess)}**"
            )

    with _cell("Experiment"):
        st.markdown(script.invitation)
        lesson.experiment(lab)
        if not lab.revealed:
            _reveal_buttons(lab, revealed)
    if not lab.revealed:
        return
    with _cell("Exact answer"):
        _exact(lab, script)
        lesson.evidence(lab)
        with st.expander("Go deeper", icon=":material/functions:"):
            st.markdown(script.deeper)
    with _cell("Explain"):
        _explain(lab, script)
    with st.container(horizontal=True, vertical_alignment="center", key="onward"):
        if following := LESSONS[place + 1 : place + 2]:
            st.page_link(following[0].page, label=f"Next: {following[0].title}")
        else:
            st.page_link(frame.script("play"), label="Next: try it out in a game")
        st.button(
            "Predict again",
            type="tertiary",
            on_click=_restart,
            args=[lab, guess, revealed],
            help="Hides the answer and clears your guess. What you wrote is kept.",
        )


def _predict(question: Quiz | NumberGuess, guess: Kept[int | None], revealed: Kept[bool]) -> None:
    key, options = f"draft-{guess.name}", question.options

    def commit() -> None:
        if st.session_state[key] is None:
            st.toast("Make a guess first. Any guess is fine!")
        else:
            guess.set(st.session_state[key])

    with st.form(f"form-{key}", border=False):
        if isinstance(question, Quiz):
            st.radio(question.ask, options, index=None, format_func=question.wording, key=key)
        else:
            hint = f"A number from {options[0]} to {options[-1]}"
            st.number_input(question.ask, options[0], options[-1], None, placeholder=hint, key=key)
        with st.container(horizontal=True):
            st.form_submit_button("Lock in my guess", type="primary", on_click=commit)
            st.form_submit_button("Skip", on_click=revealed.set, args=[True])


def _reveal_buttons(lab: Lab, revealed: Kept[bool]) -> None:
    if lab.trials.get().count:
        st.button("Show the exact answer", type="primary", on_click=revealed.set, args=[True])
    else:
        st.button("Skip", on_click=revealed.set, args=[True])


def _exact(lab: Lab, script: Script) -> None:
    with st.container(key="answer"):
        st.markdown(script.answer)
    if lab.guess is not None:
        right, verdict = script.prediction.verdict(lab.guess)
        _feedback(right, f"You said: **{script.prediction.wording(lab.guess)}**  \n{verdict}")
    st.markdown("\n".join(f"{number}. {step}" for number, step in enumerate(script.steps, 1)))


def _explain(lab: Lab, script: Script) -> None:
    words = lab.kept("explanation", str, "")
    words.control(
        st.text_area, script.explain, max_chars=MAX_EXPLANATION, placeholder="In your own words…"
    )
    check = script.check
    answer = _answer(lab, "check", check)
    chosen = answer.control(st.radio, check.ask, check.options, format_func=check.wording)
    if chosen is not None:
        _feedback(*check.verdict(chosen))


def _feedback(right: bool, text: str) -> None:
    if right:
        st.success(text, icon=":material/check_circle:")
    else:
        st.info(text, icon=":material/lightbulb:")


def _restart(lab: Lab, guess: Kept[int | None], revealed: Kept[bool]) -> None:
    for kept in (guess, revealed, lab.trials):
        kept.forget()
    st.query_params.pop(SKIP_PARAMETER, None)
