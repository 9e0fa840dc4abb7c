"""The two sums of step 2, each on a practice question's card."""

from functools import partial
from typing import NamedTuple

from pages.invent import picture, work
from pages.practice import card
from pages.ui import markup
from pages.ui.components.buttons import Button
from pages.ui.state.items import StoredItem
from pig_core import Rules
from pig_core.invention.answers import Answers
from pig_core.invention.sums import MOST_TRIES, Tries
from pig_core.practice import Question


class Sum(NamedTuple):
    """A question about the student's die, and the items that hold their work on it."""

    rules: Rules
    question: Question
    typed: StoredItem[tuple[str, ...]]
    hinted: StoredItem[bool]
    gave_up: StoredItem[bool]

    @property
    def tries(self) -> Tries:
        return Tries(self.question, self.typed.get())

    @property
    def is_over(self) -> bool:
        return self.tries.is_over or self.gave_up.get()

    def answer(self, text: str) -> None:
        if not self.is_over:
            self.typed.set(self.tries.with_try(text))

    def show(self, onward: Button | None = None) -> None:
        """Draw the card. `onward` is offered once the sum is over."""
        typed = self.typed.get()
        card.show(
            "invention-sum",
            self.question,
            self.answer,
            typed=typed[-1] if typed else "",
            reply=self._reply(),
            actions=self._help() if not self.is_over else [onward] if onward else [],
            picture=picture.html(self.rules, key=True),
        )

    def _help(self) -> list[Button]:
        replies = [verdict.reply for verdict in self.tries.verdicts[-1:]]
        offered = []
        if not self.hinted.get() and self.question.hint not in replies:
            offered.append(Button("Give me a hint", partial(self.hinted.set, True)))
        if replies:
            offered.append(Button("See the working", partial(self.gave_up.set, True)))
        return offered

    def _reply(self) -> card.Reply:
        tries = self.tries
        if not (tries.typed or self.hinted.get()):
            return card.NO_REPLY
        html = markup.render(
            "invent/study/macros:reply",
            tries=tries,
            left=MOST_TRIES - len(tries.typed),
            is_over=self.is_over,
            hinted=self.hinted.get(),
        )
        if not tries.typed:
            return card.Reply(html)
        return card.Reply(html, "right" if tries.is_right else "wrong", self.is_over)


def both() -> tuple[Sum, Sum]:
    """The probability of a pig out, and the points that a roll is worth."""
    rules = work.made()

    def make(which: work.SumName, question: Question) -> Sum:
        hinted, gave_up = (work.of_sum(which, part, bool, False) for part in ("hint", "shown"))
        return Sum(rules, question, work.tries(which), hinted, gave_up)

    return make("risk", Answers(rules).risk), make("worth", Answers(rules).worth)
