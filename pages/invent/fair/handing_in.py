"""Handing a game in, and what has become of it: whether the teacher has it, and its mark."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from pages.invent import work
from pages.ui import markup
from pages.ui.components import notice
from pages.ui.components.buttons import button
from pages.ui.server.rooms import rooms
from pages.ui.shell import class_notices, layout, room
from pig_core.classroom import rubric
from pig_core.classroom.hand_in import HandIn, differences, is_same_work
from pig_core.classroom.inventions import NOT_SHARED, Invention
from pig_core.classroom.marks import FULL_SCORE
from pig_core.classroom.plan import INVENT
from pig_core.invention.explanation import has_own_words
from pig_core.words import listed, plural

NOT_HANDED_IN = "not-handed-in"  # in session state: why the last press did not count
IN_DOUBT = "hand-in-in-doubt"  # in session state: a project that has less than the teacher's


def show() -> None:
    """Draw Hand in, with what the teacher has and any mark. A guest sees nothing."""
    if (member := room.member()) is None:
        return
    if member.consent != "yes":
        st.write(NOT_SHARED)
        if member.consent == "no":  # anyone else is being asked at the top of the page
            class_notices.ask_to_keep(may_refuse=False, key="consent-to-hand-in")
        return
    project, game = work.current(), room.game_handed_in()
    changed = differences(game.work.project, project) if game else []
    is_current = game is not None and game.work.project == project

    hand_in = partial(_hand_in, member.room.code)
    with st.container(horizontal=True, vertical_alignment="center"):
        label = "Hand in" if game is None else "Hand in again"
        button(label, hand_in, key="hand-in-game", kind="secondary" if is_current else "primary")
        markup.show(
            "invent/fair/macros:status",
            game=game,
            changed=changed,
            due=member.room.plan.deadline(INVENT),
            is_explained=has_own_words(project.explanation),
        )
    if game and st.session_state.get(IN_DOUBT) == project:
        _ask_if_sure(game, partial(hand_in, is_sure=True))
    notice.show_deferred(NOT_HANDED_IN)
    _show_mark(game)


def _hand_in(code: str, is_sure: bool = False) -> None:
    """Hand the game in, but ask first if it has less than the one that it would replace."""
    with notice.deferred(NOT_HANDED_IN):
        project, game = work.current(), room.game_handed_in()
        if game and not is_sure and rubric.falls_short(HandIn.of(project), game.work):
            st.session_state[IN_DOUBT] = project
            return
        _stop_asking()
        rooms().inventions.hand_in(code, room.TOKEN.get(), project)


def _ask_if_sure(game: Invention, hand_in: Callable[[], None]) -> None:
    if not (parts := rubric.falls_short(HandIn.of(work.current()), game.work)):
        return
    st.warning(
        "**Are you sure? Your mark could go down.** The one that your teacher has is better "
        f"in {plural(len(parts), 'part')}: {listed([one.lower() for one in parts])}."
    )
    with st.container(horizontal=True):
        button("Keep the one my teacher has", _stop_asking, kind="primary")
        button("Replace it anyway", hand_in)


def _stop_asking() -> None:
    st.session_state.pop(IN_DOUBT, None)


def _show_mark(game: Invention | None) -> None:
    values = {"rubric": rubric.RUBRIC, "full_score": FULL_SCORE}
    if game and game.marked and (given := room.game_scores()):
        is_old = not is_same_work(game.marked.project, work.current())
        markup.show("invent/fair/macros:mark", scores=given, is_old=is_old, **values)
    class_notices.show_feedback(INVENT)
    if panel := layout.fold("How it is marked", "checklist", "game-rubric"):
        with panel:
            markup.show("invent/fair/macros:rubric_table", **values)
