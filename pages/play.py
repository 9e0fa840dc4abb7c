"""Play Pig."""

import streamlit as st

from pages.ui import frame
from pages.ui.fragments import fragment
from pages.ui.play import board, coaching, guessing, ladder, playing, seating
from pages.ui.settings import TABLE
from pig_core.export import game_csv
from pig_core.table import Match
from pig_core.words import rules_name


def outline(match: Match) -> object:
    """All that the panel beside the board shows of a match."""
    return match.deal, match.game.winner, guessing.evidence(match)


def waiting_changes(match: Match, reason: str) -> None:
    if not playing.has_changes(match):
        return
    if match.game.winner is not None:
        st.caption(f"{reason} Press Play again.")
        return
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        st.write(f"{reason} You are still playing **{rules_name(match.rules)}**.")
        st.button("Start the next game now", on_click=playing.new_game, type="primary")


@fragment()
def game(shown: list[Match]) -> None:
    """Redrawn alone for most moves. It keeps `shown` up to date, for the download."""
    match = playing.current()
    if outline(match) != outline(shown[0]):
        st.rerun()
    shown[0] = match
    if by_link := frame.came_by_link():  # a student may not look below the board
        waiting_changes(match, "This link is for a different game.")
    board.show(match)
    if not by_link:
        waiting_changes(match, "Your changes start with the next game.")
    coaching.live(match)
    board.scoresheet(match)
    coaching.review(match)


frame.heading("Play Pig")
match = playing.current()
latest = [match]
table, side = st.columns([3, 2], gap="medium")

with table:
    game(latest)

with side:
    guessing.show(match)
    ladder.show(playing.has_changes(match))
    with st.container(horizontal=True, key="switches"):
        coaching.switches(match)
        board.FAST.control(st.toggle, "Fast computer")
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
