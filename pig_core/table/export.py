"""CSV export, of any rows and of a game's moves."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from pig_core.game import Game, Move

# A spreadsheet that splits at semicolons or tabs takes no notice of the quotes around a cell.
_FORMULA = re.compile(r'(^|[;\t\r\n])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')


def _as_text(cell: object) -> object:
    """A cell with an apostrophe before anything that a spreadsheet would run as a formula."""
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Rows as CSV, with the byte-order mark that Excel needs to read names in any script."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        map(_as_text, row) for row in [header, *rows]
    )
    return text.getvalue().encode("utf-8-sig")


def game_csv(game: Game) -> bytes:
    """A game as CSV: a row per move, with the mover's turn total and score after it.

    Where the winner need not move last, there are also columns for the round and the winners.
    """
    rules, players = game.rules, game.players
    dice = [f"die_{number}" for number in range(1, rules.dice + 1)]
    header = ["move", "turn", "seat", "player", "action", *dice, "result", "turn_total", "score"]
    header += ["round", "winners"] * rules.ending.can_tie
    moves = [(number, move) for number, turn in enumerate(game.turns, 1) for move in turn]
    rows = [
        [
            *(number, turn, move.seat + 1, players[move.seat]),
            "hold" if move.held else "roll",
            *([""] * len(dice) if move.held else map(rules.label, move.faces)),
            *(_result(game, move), move.after.turn_total, move.score),
            1 + (turn - 1) // len(players),
            " and ".join(players[seat] for seat in move.after.winners(rules)),
        ][: len(header)]
        for number, (turn, move) in enumerate(moves, 1)
    ]
    return to_csv(header, rows)


def _result(game: Game, move: Move) -> str:
    if not move.held:
        effect = game.rules.effect(*move.faces)
        return "wiped" if effect.wipes else "pig out" if effect.pigs_out else "safe"
    if move.seat not in (winners := move.after.winners(game.rules)):
        return "banked"
    return "win" if len(winners) == 1 else "draw"
