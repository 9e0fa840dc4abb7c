"""The Predict cell: a picture of the question, and a guess that is locked in."""

from dataclasses import replace
from functools import partial

import streamlit as st

from pages.lessons.kit import terms
from pages.lessons.kit.lesson import NumberGuess, Quiz, Wording
from pages.lessons.kit.work import Work
from pages.ui.components import buttons, choices, notice, stage, text_box
from pages.ui.components.buttons import Button
from pages.ui.components.stage import Stage
from pages.ui.components.stage.controls import Slider
from pages.ui.shell import room
from pages.ui.shell.fragments import fragment
from pages.ui.state.items import StoredItem
from pig_core import PigError
from pig_core.errors import InputError


def _picked(work: Work) -> StoredItem[int | None]:
    return work.choice("picked", work.questions.guesses)


def _typed(work: Work) -> StoredItem[str]:
    return work.item("typed", str, "")


def _chosen(work: Work, question: Quiz | NumberGuess) -> int:
    """The guess that has been picked or typed. Raises `InputError` if there is none."""
    options = question.options
    if isinstance(question, Quiz):
        if (place := _picked(work).get()) is None:
            raise InputError("Choose an answer first. Any guess is fine!")
        return place
    if not (typed := _typed(work).get()):
        raise InputError(
            f"Choose a number from {options[0]} to {options[-1]} first. Any guess is fine!"
        )
    return text_box.read_number(typed, "Your guess", options)


def _lock_in(work: Work, question: Quiz | NumberGuess, item: StoredItem[int | None]) -> None:
    try:
        guess = _chosen(work, question)
    except PigError as error:
        st.session_state[f"refused-{item.name}"] = str(error)
        return
    if item.get() is None:
        item.set(guess)
        _picked(work).forget()
        _typed(work).forget()


def _slider(work: Work, question: NumberGuess) -> Slider:
    """A slider for the guess, which shares its value with the text box under it."""
    try:
        value = _chosen(work, question)
    except PigError:
        value = None
    return Slider("My guess", question.options, value, lambda new: _typed(work).set(str(new)))


@fragment()
def show(work: Work, wording: Wording, item: StoredItem[int | None]) -> None:
    """Ask the question, and save the answer in `item`: the first guess or the second."""
    if item.get() is not None or (work.revealed and not work.is_led):
        st.rerun()
    question, key = wording.prediction, work.attempt.item_name("question")
    lock_in, scene = partial(_lock_in, work, question, item), Stage("", wording.picture)
    row = [Button("Lock in my guess", lock_in, primary=True)]
    if work.pacing.revealed is None and not room.is_set(work.attempt.slug):
        row.append(Button("Skip to the answer", partial(work.opened.set, True)))

    if isinstance(question, Quiz):
        stage.show(key, scene)
        choices.show(_picked(work), question.ask, [one.text for one in question.choices])
        buttons.show(item.name, row)
    else:
        controls = {"guess": _slider(work, question)}
        stage.show(key, replace(scene, task=question.ask, controls=controls))
        with st.container(horizontal=True, vertical_alignment="bottom"):
            hint = f"{question.options[0]} to {question.options[-1]}"
            text_box.stored(
                _typed(work), "Or type it", lock_in, placeholder=hint, numeric=True, width=100
            )
            with st.container():
                buttons.show(item.name, row)
    with st.container(key="slot-refusal"):
        if problem := st.session_state.pop(f"refused-{item.name}", None):
            notice.show(problem)
    terms.show(wording.terms)
