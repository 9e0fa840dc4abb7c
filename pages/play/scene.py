"""What the board shows of a match, and the scoresheet."""

import streamlit as st

from pages.play import commentary, playing
from pages.ui import characters, markup
from pages.ui.components import board, dice
from pages.ui.shell import waiting
from pages.ui.state.items import StoredItem
from pig_core.table.match import MAX_MOVES, Match

FAST = StoredItem("fast", bool, False)

ROLL_PAUSE_MS, TURN_PAUSE_MS = 1000, 1700  # before a computer's move, and before its first
FAST_SHARE = 0.25
SCORESHEET_TURNS = 200


def show(match: Match) -> None:
    game, table = match.game, match.table
    over = game.winner is not None
    persons_turn = not over and game.to_play in table.people
    wins = game.position.score + game.turn_total >= match.rules.goal
    pause = (ROLL_PAUSE_MS if game.turn_total else TURN_PAUSE_MS) * (
        FAST_SHARE if FAST.get() else 1
    )
    can_move = len(match.throws) < MAX_MOVES
    can_roll = persons_turn and can_move and not table.real_dice
    board.show(
        "board",
        {
            "at": playing.token(match),
            "scene": _scene(match),
            "rolled": _scene(match.roll()) if can_roll else None,
            "pad": dice.pad(match.rules, keys=True) if table.real_dice else "",
            "dice": match.rules.dice,
            "announcement": commentary.announcement(match),
            "seat": game.to_play,
            "hold": "" if not persons_turn else "to win!" if wins else f"bank {game.turn_total}",
            "wins": persons_turn and wins,
            "newTurn": bool(game.moves) and not game.turn_total,
            "open": persons_turn,
            "whyClosed": "The game is over." if over else "The computer is rolling its own dice.",
            "canUndo": match.undoable is not None,
            "computerIn": pause if can_move and not (over or persons_turn) else None,
        },
        playing.Press,
        playing.press,
    )


def _scene(match: Match) -> str:
    icons = [characters.icon(seat.player) for seat in match.table.seats]
    return markup.render(
        "play/scene", match=match, game=match.game, icons=icons, commentary=commentary
    )


def scoresheet(match: Match) -> None:
    finished = match.throws[: len(match.throws) - match.game.position.rolls]
    if finished or (match.table.first == "roll" and not match.winners):
        key = (match.seed, match.deal, match.table, finished)
        st.html(waiting.remembered("scoresheet", key, lambda: _scoresheet(match)))


def _scoresheet(match: Match) -> str:
    turns = [turn for turn in match.game.turns if turn[-1].ends_turn]
    return markup.render(
        "play/scoresheet",
        match=match,
        names=match.table.names,
        turns=list(enumerate(turns, 1))[::-1][:SCORESHEET_TURNS],
        why=commentary.why,
    )
