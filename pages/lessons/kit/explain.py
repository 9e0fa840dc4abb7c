"""The Explain cell: write, compare with a model answer, revise, and answer a check question."""

from functools import partial

import streamlit as st

from pages.lessons.kit.lesson import Wording
from pages.lessons.kit.work import Work
from pages.ui import markup
from pages.ui.components import buttons, choices, notice, text_box
from pages.ui.components.buttons import Button
from pages.ui.shell import class_notices, room
from pages.ui.state.attempts import MAX_EXPLANATION


def feedback(right: bool, text: str) -> None:
    if right:
        st.success(text, icon=":material/check_circle:")
    else:
        st.info(text, icon=":material/lightbulb:")


def _compare(work: Work, wording: Wording) -> None:
    """Save the first draft, which opens the model answer, if the student has written any."""
    written = work.explanation.get()[:MAX_EXPLANATION]
    if not wording.has_own_words(written):
        st.session_state["nothing-written"] = True
    elif not work.draft.get():
        work.draft.set(written)


def show_writing(work: Work, wording: Wording) -> None:
    text_box.stored(
        work.explanation,
        wording.explain,
        lines=3,
        most=MAX_EXPLANATION,
        placeholder="In your own words…",
        starters=wording.starters,
        eager=room.member() is not None,
    )
    with st.container():
        class_notices.show_feedback(work.attempt.slug, work.explanation.get()[:MAX_EXPLANATION])
        if draft := work.draft.get()[:MAX_EXPLANATION]:
            markup.show("lessons/kit/macros:compare", draft=draft, model=wording.model_explanation)
        else:
            compare = Button("Compare with a model answer", partial(_compare, work, wording))
            buttons.show(work.draft.name, [compare])
        if st.session_state.pop("nothing-written", False):
            notice.show("Write your own idea first. A few words are enough!")


def _is_marked(work: Work) -> bool:
    member = room.member()
    return bool(member and "check" in member.room.plan.tasks_set(work.attempt.slug))


def show_check(work: Work, wording: Wording) -> None:
    check = wording.check

    def answer(place: int) -> None:
        if room.member() and work.check.get() is None and work.first_check_right.get() is None:
            work.first_check_right.set(check.choices[place].right)
        work.answer_check(place)

    if _is_marked(work):
        st.caption("Your first answer to the next question counts for your mark.")
    chosen = choices.show(work.check, check.ask, [one.text for one in check.choices], answer)
    if chosen is not None:
        right, why = check.verdict(chosen)
        feedback(right, why if right else f"**Not yet.** {why} Try again.")
        if right and work.is_led and wording.has_own_words(work.explanation.get()):
            markup.show("lessons/kit/macros:challenges", exercises=wording.exercises)
