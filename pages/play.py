"""Play Pig."""

import streamlit as st

from pages.ui import board, coaching, frame, guessing, ladder, playing, seating
from pages.ui.settings import TABLE
from pig_core.export import game_csv
from pig_core.words import rules_name

frame.heading("Play Pig")
match = playing.current()
table, side = st.columns([3, 2], gap="medium")

with table:
    board.show(match)
    if playing.has_changes(match):
        with st.container(border=True):
            st.write(
                f"This game stays as it began: **{rules_name(match.rules)}**, with the same "
                "players. Your changes start with the next game."
            )
            st.button("Start the next game now", on_click=playing.new_game, type="primary")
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
