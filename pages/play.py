"""Play Pig."""

import streamlit as st

from pages.ui import board, coaching, frame, guessing, ladder, playing, seating
from pages.ui.settings import TABLE
from pig_core.export import game_csv
from pig_core.words import rules_name

frame.heading("Play Pig")
match = playing.current()


def waiting_changes(reason: str) -> None:
    if not playing.has_changes(match):
        return
    if match.game.winner is not None:
        st.caption(f"{reason} Press Play again.")
        return
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        st.write(f"{reason} You are still playing **{rules_name(match.rules)}**.")
        st.button("Start the next game now", on_click=playing.new_game, type="primary")


table, side = st.columns([3, 2], gap="medium")

with table:
    if frame.came_by_link():  # a student may not look below the board, where this usually goes
        waiting_changes("This link is for a different game.")
    board.show(match)
    if not frame.came_by_link():
        waiting_changes("Your changes start with the next game.")
    coaching.live(match)
    board.scoresheet(match)
    coaching.review(match)

with side:
    guessing.show(match)
    ladder.show()
    with st.container(horizontal=True, key="switches"):
        coaching.switches(match)
        board.FAST.control(st.toggle, "Fast computer")
        TABLE.control(st.toggle, "Real dice", part="real_dice")
    seating.show()
    seating.chances(match)
    with st.container(horizontal=True):
        with st.popover("New game", key=f"new-game-{match.deal}", disabled=not match.throws):
            st.button("End this game and start a new one", on_click=playing.new_game)
        st.download_button(
            "Download CSV",
            lambda: game_csv(match.game),
            "pig-game.csv",
            "text/csv",
            icon=":material/download:",
            disabled=not match.throws,
            on_click="ignore",
        )
