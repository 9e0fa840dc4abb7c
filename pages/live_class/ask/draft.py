"""The form in which a teacher writes a question. The browser keeps it until it is used."""

import streamlit as st

from pages.ui.components import text_box
from pages.ui.state.items import StoredItem
from pig_core.classroom.own_question import KINDS, Kind, OwnQuestion

KIND_NAMES: dict[Kind, str] = {"words": "Words", "number": "A number", "choice": "A choice"}


class Draft:
    """A question that is being written. Each `place` that has a form has its own."""

    def __init__(self, place: str) -> None:
        self._text = StoredItem(f"room-question-text-{place}", str, "")
        self._kind: StoredItem[Kind] = StoredItem(f"room-question-kind-{place}", Kind, "words")
        self._choices = StoredItem(f"room-question-choices-{place}", str, "")

    def show(self, focus: bool = False) -> None:
        text_box.stored(self._text, "Your question", focus=focus)
        self._kind.control(
            st.segmented_control,
            "They answer with",
            KINDS,
            format_func=KIND_NAMES.__getitem__,
            required=True,
        )
        if self._kind.get() == "choice":
            label = "The choices, one on each line"
            text_box.stored(self._choices, label, lines=4, placeholder="Yes\nNo\nI am not sure")

    def question(self) -> OwnQuestion:
        """The question as it stands, or a `PigError` that says what it lacks."""
        return OwnQuestion.typed(self._text.get(), self._kind.get(), self._choices.get())

    def fill(self, question: OwnQuestion) -> None:
        self._text.set(question.text)
        self._kind.set(question.kind)
        self._choices.set("\n".join(question.choices))

    def clear(self) -> None:
        for item in (self._text, self._kind, self._choices):
            item.forget()


def answered_with(question: OwnQuestion) -> str:
    """A question's choices, or else its kind, in a few words."""
    return " / ".join(question.choices) or KIND_NAMES[question.kind]
