"""The Play page: the board, the choice of opponent, and the panels below."""

from dataclasses import replace

import streamlit as st

from pages.play import (
    coaching,
    guessing,
    ladder,
    named_game,
    playing,
    practice,
    record,
    seating,
    verdict,
)
from pages.play.friends import joining
from pages.play.friends import page as friends_page
from pages.ui import markup, race
from pages.ui.components import csv_button, notice
from pages.ui.components.buttons import button
from pages.ui.race import commentary
from pages.ui.shell import layout
from pages.ui.shell.fragments import fragment
from pages.ui.shell.rules_control import being_played
from pages.ui.state.settings import RULES, TABLE
from pig_core import Rules
from pig_core.table.export import game_csv
from pig_core.table.match import Match
from pig_core.table.seating import Table
from pig_core.words import listed, rules_name

SCORESHEET_FOLD = "scoresheet"
MOST_TURNS_LISTED = 200


def show() -> None:
    if table := joining.my_table():
        friends_page.show(table, _game_name(RULES.get(), TABLE.get()))
        return
    playing.start_game_asked_for()
    match = playing.current()
    with (
        layout.heading("Play Pig", being_played(match.rules)),
        st.container(key="play-tools", horizontal=True, gap="xsmall", width="content"),
    ):
        _show_settings(match)
        joining.show_invite_and_join()
    with st.container(key="slot-above-board"):  # so that the board keeps its place
        named_game.show(match.rules)
        _show_pending_settings(match)
        helped = coaching.is_helping(match)
    _show_board(_outline(match), helped)
    guessing.show(match)
    ladder.show(match)
    with st.container(key="play-folds", gap="xsmall"):
        record.show(match.rules)
        coaching.show_review(match)
        _show_scoresheet(match)
        seating.show()
        seating.show_chances(match)
    with st.container(horizontal=True):
        with st.popover("New game", key=f"new-game-{match.deal}"):
            button("End this game and start a new one", playing.new_game)
        csv_button.show("game", lambda: game_csv(playing.current().game))


def _show_settings(match: Match) -> None:
    with st.popover("Settings", icon=":material/settings:"):
        coaching.show_switches(match)
        coaching.FAST.control(st.toggle, "Fast computer")
        TABLE.control(st.toggle, "Real dice", part="real_dice")


def _outline(match: Match) -> object:
    """The facts of a match that the page outside the board shows. A change redraws the page."""
    listing = any(st.session_state.get(fold) for fold in (SCORESHEET_FOLD, coaching.FOLD))
    turns = sum(move.ends_turn for move in match.game.moves)
    listed_turns = turns if listing or guessing.mystery_seats(match) else 0
    is_pending = playing.has_pending_settings(match)
    return match.deal, match.rules, match.game.winners, is_pending, listed_turns


def _game_name(rules: Rules, table: Table) -> str:
    """A game's name, such as "Pig to 100 against Lamb"."""
    names, game = table.names, named_game.name_of(rules) or rules_name(rules)
    if len(table.people) == 1 and len(names) <= 3:
        others = (name for seat, name in enumerate(names) if seat not in table.people)
        return f"{game} against {listed(others)}"
    return f"{game} for {len(names)} players"


def _show_pending_settings(match: Match) -> None:
    """Say that new settings wait for the next game, above the board, where a student looks."""
    if not playing.has_pending_settings(match):
        return
    now, then = _game_name(match.rules, match.table), _game_name(RULES.get(), TABLE.get())
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if not match.game.is_over:
            waits = f"Next is {then}." if then != now else "Your changes wait for the next one."
            notice.show(f"You are still playing your unfinished game of {now}. {waits}")
        else:
            notice.show(f"This game is over. Next is {then}.")
        button("Start the next game now", playing.new_game, kind="primary")


@fragment()
def _show_board(outline: object, helped: bool) -> None:
    """Draw the board, which is redrawn alone for most moves."""
    match = playing.current()
    if _outline(match) != outline:
        st.rerun()
    if trying := practice.current():
        practice.show(trying, helped)
        return
    viewer = replace(coaching.viewer(match, helped), note=guessing.reminder(match))
    if viewer.hints and match.game.turn_total:  # with nothing at stake, the hint is no help
        record.mark_hinted(match)
    race.show("board", race.with_computer_moves(match), viewer, playing.on_press)
    verdict.show(match, match.table.people)


def _show_scoresheet(match: Match) -> None:
    if panel := layout.fold("Scoresheet", "list_alt", key=SCORESHEET_FOLD):
        ended = [turn for turn in match.game.turns if turn[-1].ends_turn]
        turns = list(enumerate(ended, 1))[::-1][:MOST_TURNS_LISTED]
        with panel:
            markup.show("play/scoresheet", match=match, turns=turns, commentary=commentary)
