"""Step 2: a prediction of who the game favours, and then two sums about its die."""

from functools import partial

import streamlit as st

from pages.invent import picture, work
from pages.invent.study import sums
from pages.ui import markup
from pages.ui.components import buttons, choices, notice
from pages.ui.state.items import StoredItem
from pig_core.errors import InputError
from pig_core.invention.fairness import MEANING
from pig_core.invention.project import Favoured

CHOICES: dict[Favoured, str] = {
    "starter": "The starter",
    "nobody": "Nobody: it is fair",
    "second": "The second player",
}
REFUSAL = "invention-prediction-refused"


def is_done() -> bool:
    return work.prediction().get() is not None and all(one.is_over for one in sums.both())


def show() -> None:
    if (prediction := work.prediction().get()) is None:
        _ask()
        return
    risk, worth = sums.both()
    moved_on = work.of_sum("risk", "moved-on", bool, False)
    on_second = risk.is_over and moved_on.get()
    markup.show(
        "invent/study/macros:so_far",
        prediction=CHOICES[prediction],
        risk=risk.tries if on_second else None,
        has_wipes=bool(risk.rules.odds.wipe),
    )
    if on_second:
        worth.show()
    else:
        risk.show(buttons.Button("Next question", partial(moved_on.set, True), primary=True))


def _picked() -> StoredItem[Favoured | None]:
    return work.of_game("picked", Favoured | None, None)


def _ask() -> None:
    rules, picked = work.made(), _picked()
    with st.container(key="invention-prediction"):
        markup.show("invent/study/macros:game", picture=picture.html(rules, key=True), rules=rules)
        with st.container(gap="small"):
            html = markup.render("invent/study/macros:prediction", choices=CHOICES, fair=MEANING)
            choices.show_html(picked.name, html, list(CHOICES), picked.get(), picked.set)
            buttons.button("Lock in my prediction", _lock_in, kind="primary", icon="lock")
            notice.show_deferred(REFUSAL)


def _lock_in() -> None:
    with notice.deferred(REFUSAL):
        if work.prediction().get() is not None:
            return
        if (picked := _picked().get()) is None:
            raise InputError("Choose an answer first. Any guess is fine!")
        work.prediction().set(picked)
        _picked().forget()
