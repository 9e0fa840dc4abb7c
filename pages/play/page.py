"""Play Pig."""

import streamlit as st

from pages.play import coaching, guessing, ladder, playing, scene, seating
from pages.ui.components import notice
from pages.ui.shell import layout
from pages.ui.shell.fragments import fragment
from pages.ui.state.settings import TABLE
from pig_core.table.export import game_csv
from pig_core.table.match import Match
from pig_core.words import rules_name


def show() -> None:
    match = playing.current()
    layout.heading("Play Pig", match.rules)
    latest = [match]
    table, side = st.columns([3, 2], gap="medium")

    with table:
        game(latest)

    with side:
        guessing.show(match)
        ladder.show(playing.has_changes(match))
        with st.container(horizontal=True, key="switches"):
            coaching.switches(match)
            scene.FAST.control(st.toggle, "Fast computer")
            TABLE.control(st.toggle, "Real dice", part="real_dice")
        seating.show()
        seating.chances(match)
        with st.container(horizontal=True):
            with st.popover("New game", key=f"new-game-{match.deal}"):
                st.button("End this game and start a new one", on_click=playing.new_game)
            st.download_button(
                "Download CSV",
                lambda: game_csv(latest[0].game),
                "pig-game.csv",
                "text/csv",
                icon=":material/download:",
                on_click="ignore",
            )


def outline(match: Match) -> object:
    """All that the panel beside the board shows of a match."""
    return match.deal, match.game.winner, guessing.evidence(match)


def waiting_changes(match: Match) -> None:
    """Above the board, since a student may not look below it."""
    if not playing.has_changes(match):
        return
    if match.game.winner is not None:
        st.caption("Press Play again for a game with the new settings.")
        return
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        notice.show(f"You are still playing your unfinished game of {rules_name(match.rules)}.")
        st.button("Start the next game now", on_click=playing.new_game, type="primary")


@fragment()
def game(shown: list[Match]) -> None:
    """Redrawn alone for most moves. It keeps `shown` up to date, for the download."""
    match = playing.current()
    if outline(match) != outline(shown[0]):
        st.rerun()
    shown[0] = match
    with st.container(key="slot-next-game"):  # so that the board keeps its place
        waiting_changes(match)
    scene.show(match)
    coaching.live(match)
    scene.scoresheet(match)
    coaching.review(match)
