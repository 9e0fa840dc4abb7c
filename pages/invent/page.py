"""Invent a game, in five steps."""

from collections.abc import Collection
from functools import partial
from itertools import takewhile

import streamlit as st

from pages.invent import making, sharing, starting, study, tiles, visiting, work
from pages.invent.work import MAKE, MAKE_FAIR, PREDICT, SHARE, STEPS, WATCH
from pages.ui import markup
from pages.ui.components.buttons import button
from pages.ui.undocumented.containers import Container

BAR_WIDTH = 810  # pixels. In a narrower window, the bar goes under the title
TITLES = {
    MAKE: "Make it",
    PREDICT: "Predict",
    WATCH: "Watch",
    MAKE_FAIR: "Make it fair",
    SHARE: "Play and share",
}
BODIES = {
    PREDICT: study.predict,
    WATCH: study.watch,
    MAKE_FAIR: study.make_fair,
    SHARE: sharing.show,
}


def show() -> None:
    heading = st.container(key="heading", horizontal=True, vertical_alignment="center")
    heading.title("🎡 Invent a game", anchor=False, width="content")
    if linked := visiting.linked_game():
        visiting.show(linked)
    elif starting.is_open():
        starting.show()
    else:
        _show_steps(heading)


def _show_steps(heading: Container) -> None:
    problem = work.DRAFT.get().problem
    done = [] if problem else _done_steps()
    # A game can be played as soon as it is made. Its answers come only after a prediction.
    opened = [MAKE, *(step + 1 for step in done), *([] if problem else [SHARE])]
    step = max(one for one in opened if one <= work.STEP.get())
    with heading, st.container(width=BAR_WIDTH):
        _show_bar(step, done, opened)
    with st.container(key=f"invention-step-{step}"):
        if step == MAKE:
            making.show(problem)
        else:
            BODIES[step]()
    with st.container(key="slot-onward", horizontal=True, vertical_alignment="bottom"):
        if step == MAKE:
            making.show_name()
        if step == MAKE or step in done:
            st.space("stretch")
            onward = partial(work.STEP.set, step + 1)
            button(f"Next: {TITLES[step + 1]} →", onward, kind="primary", enabled=not problem)


def _done_steps() -> list[int]:
    """The steps of a playable game that are finished, up to the first that is not."""
    return [MAKE, *takewhile(study.is_done, (PREDICT, WATCH, MAKE_FAIR))]


def _show_bar(current: int, done: Collection[int], opened: Collection[int]) -> None:
    html = markup.render(
        "invent/macros:steps", titles=TITLES, current=current, done=done, open=opened
    )
    tiles.show("invention-steps", html, [partial(work.STEP.set, step) for step in STEPS])
