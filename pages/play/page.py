"""Play Pig."""

from dataclasses import replace

import streamlit as st

from pages.play import (
    coaching,
    friends,
    guessing,
    ladder,
    playing,
    practice,
    record,
    scoresheet,
    seating,
    verdict,
)
from pages.ui import race
from pages.ui.components import csv_button, notice
from pages.ui.shell import layout
from pages.ui.shell.fragments import fragment
from pages.ui.shell.rules_control import being_played
from pages.ui.state.settings import RULES, TABLE
from pig_core import Rules
from pig_core.table.export import game_csv
from pig_core.table.match import Match
from pig_core.table.seating import Table
from pig_core.words import listed, rules_name


def show() -> None:
    if table := friends.my_table():
        friends.show(table, game_name(RULES.get(), TABLE.get()))
        return
    playing.start_game_asked_for()
    match = playing.current()
    latest = [match]
    with (
        layout.heading("Play Pig", being_played(match.rules)),
        st.container(key="play-tools", horizontal=True, gap="xsmall", width="content"),
    ):
        settings(match)
        friends.ways_in()
    with st.container(key="slot-above-board"):  # so that the board keeps its place
        waiting_changes(match)
        helped = coaching.is_helping(match)
    game(latest, helped)
    guessing.show(match)
    ladder.show(match)
    with st.container(key="play-folds", gap="xsmall"):
        record.show(match.rules)
        coaching.review(match)
        scoresheet.show(match)
        seating.show()
        seating.chances(match)
    with st.container(horizontal=True):
        with st.popover("New game", key=f"new-game-{match.deal}"):
            st.button("End this game and start a new one", on_click=playing.new_game)
        csv_button.show("game", lambda: game_csv(latest[0].game))


def settings(match: Match) -> None:
    with st.popover("Settings", icon=":material/settings:"):
        coaching.switches(match)
        coaching.FAST.control(st.toggle, "Fast computer")
        TABLE.control(st.toggle, "Real dice", part="real_dice")


def outline(match: Match) -> object:
    """All that the rest of the page shows of a match."""
    listing = any(st.session_state.get(fold) for fold in (scoresheet.FOLD, coaching.REVIEW))
    turns = sum(move.ends_turn for move in match.game.moves)
    listed_turns = turns * (listing or guessing.is_on(match))
    return match.deal, match.rules, match.game.winner, playing.has_changes(match), listed_turns


def game_name(rules: Rules, table: Table) -> str:
    """As in "Pig to 100 against Lamb"."""
    names = table.names
    if len(table.people) == 1 and len(names) <= 3:
        others = (name for seat, name in enumerate(names) if seat not in table.people)
        return f"{rules_name(rules)} against {listed(others)}"
    return f"{rules_name(rules)} for {len(names)} players"


def waiting_changes(match: Match) -> None:
    """Above the board, since a student may not look below it."""
    if not playing.has_changes(match):
        return
    now, then = game_name(match.rules, match.table), game_name(RULES.get(), TABLE.get())
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if match.game.winner is None:
            waits = f"Next is {then}." if then != now else "Your changes wait for the next one."
            notice.show(f"You are still playing your unfinished game of {now}. {waits}")
        else:
            notice.show(f"This game is over. Next is {then}.")
        st.button("Start the next game now", on_click=playing.new_game, type="primary")


@fragment()
def game(shown: list[Match], helped: bool) -> None:
    """Redrawn alone for most moves. It keeps `shown` up to date, for the download."""
    match = playing.current()
    if outline(match) != outline(shown[0]):
        st.rerun()
    shown[0] = match
    if trying := practice.under_way():
        practice.show(trying, helped)
        return
    viewer = replace(coaching.viewer(match, helped), note=guessing.reminder(match))
    if viewer.hints and match.game.turn_total:  # with nothing at stake, the hint is no help
        record.note_hints(match)
    race.show("board", race.ahead(match), viewer, playing.press)
    verdict.show(match, match.table.people)
