"""A question's card: its picture, its words, and a box or choices for the answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple
from zlib import crc32

import streamlit as st

from pages.practice import pictures
from pages.ui import markup
from pages.ui.components import kit
from pages.ui.components.buttons import Button
from pages.ui.components.text_box import well_formed
from pig_core.errors import InputError
from pig_core.practice import Question
from pig_core.practice.reading import HOW_TO_WRITE


class Reply(NamedTuple):
    """What a card says of the answers so far."""

    html: str = ""
    result: Literal["", "right", "wrong"] = ""
    is_over: bool = False  # it takes no more answers
    ruled_out: Sequence[str] = ()  # choices
    is_aside: bool = False  # the student is looking elsewhere, and is led back when this ends


NO_REPLY = Reply()


@dataclass(frozen=True)
class _Press:
    question: int  # which it was made on
    text: str = ""
    action: str | None = None  # the label of a button under the answer


def show(
    key: str,
    question: Question,
    on_answer: Callable[[str], object],
    *,
    submit: str = "Check",
    typed: str = "",
    reply: Reply = NO_REPLY,
    actions: Sequence[Button] = (),
    focus: bool = False,
    picture: str = "",
) -> None:
    """Draw a card, which is sent nothing of the answer. Keep its `key` from question to question.

    `on_answer` gets the text that was typed or chosen. If it raises `InputError`, the reason shows
    under the box, and the text stays. With `focus`, each new question takes the keyboard.
    `picture` is HTML to show in place of the question's figures.
    """
    token = crc32(f"{question.seed} {question.ask}{picture}".encode())
    problems: dict[str, tuple[int, str]] = st.session_state.setdefault("unread-answers", {})

    def press(pressed: _Press) -> None:
        if pressed.question != token:
            return
        problems.pop(key, None)
        if pressed.action is None:
            try:
                on_answer(well_formed(pressed.text))
            except InputError as error:
                problems[key] = (token, str(error))
        elif chosen := next((one for one in actions if one.label == pressed.action), None):
            chosen.action()

    about, problem = problems.get(key, (token, ""))
    problem = problem if about == token else ""
    if problem and not reply.is_over:  # the reply is to an earlier answer than the one in the box
        reply = reply._replace(html="")
    takes_typing = not (question.choices or reply.is_over)
    data = {
        "question": token,
        "picture": picture or pictures.html(question),
        "ask": markup.inline(question.ask),
        "choices": question.choices,
        "hint": HOW_TO_WRITE[question.quantity] if takes_typing and not reply.html else "",
        "hasKeys": takes_typing and question.quantity == "probability",
        "submit": submit,
        "typed": typed,
        "problem": problem,
        "reply": reply.html,
        "result": reply.result,
        "isOver": reply.is_over,
        "ruledOut": reply.ruled_out,
        "isAside": reply.is_aside,
        "actions": [(one.label, "primary" if one.primary else "") for one in actions],
        "focus": focus,
    }
    kit.show_control(__name__, key, data, _Press, press)
