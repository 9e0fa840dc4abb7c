"""One question, from its first answer to its working: the card, its replies, and Show me."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pages.practice import card, meters, show_me
from pages.practice.answers import Answers
from pages.ui import markup
from pages.ui.components.buttons import Button
from pages.ui.components.stage.controls import StageButton


class Place(NamedTuple):
    """Where a question's answers are kept."""

    key: str  # of its card
    read: Callable[[], Answers | None]
    save: Callable[[Answers], None]


def show(place: Place, answers: Answers, onward: Button, focus: bool = False) -> None:
    """Draw a question as far as it has got. `onward` is offered once it is over."""

    def if_unchanged(action: Callable[[], object]) -> Callable[[], None]:
        """Guard an action from a second press, and from one in a tab that has fallen behind."""

        def guarded() -> None:
            if place.read() == answers:
                action()

        return guarded

    def answer(text: str) -> None:
        if place.read() == answers and not answers.is_over:
            place.save(more := answers.with_answer(text))
            meters.credit(more)

    view = show_me.View(place.key, answers)
    is_watching = bool(answers.typed) and view.is_open
    actions = [Button("▶ Show me", view.run)] if answers.typed and not is_watching else []
    move_on = if_unchanged(onward.action)
    if answers.is_over:
        actions.insert(0, Button(onward.label, move_on, primary=True))
    elif answers.typed:
        give_up = if_unchanged(lambda: place.save(replace(answers, gave_up=True)))
        actions.append(Button("See the working", give_up))
    card.show(
        place.key,
        answers.question,
        answer,
        typed=answers.typed[-1] if answers.typed else "",
        reply=_reply(answers)._replace(is_aside=is_watching),
        actions=actions,
        focus=focus,
    )
    if is_watching:
        label, leave = (onward.label, move_on) if answers.is_over else ("Try again", view.close)
        view.show(StageButton(label, leave, "primary", once=True))


def _reply(answers: Answers) -> card.Reply:
    if not answers.typed:
        return card.NO_REPLY
    meter = meters.item(answers.skill).get()
    html = markup.render(
        "practice/reply",
        answers=answers,
        has_star=answers in meter.earned,
        is_full=meter.is_full(answers.level),
    )
    wrong = answers.typed[:-1] if answers.is_right else answers.typed
    return card.Reply(html, "right" if answers.is_right else "wrong", answers.is_over, wrong)
