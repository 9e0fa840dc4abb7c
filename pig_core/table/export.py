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
    """A game as CSV: a row per move, with the mover's turn total and score after it."""
    dice = [f"die_{number}" for number in range(1, game.rules.dice + 1)]
    header = ["move", "turn", "seat", "player", "action", *dice, "result", "turn_total", "score"]
    moves = [(number, move) for number, turn in enumerate(game.turns, 1) for move in turn]
    rows = [
        [
            *(number, turn, move.seat + 1, game.players[move.seat]),
            "hold" if move.held else "roll",
            *(move.faces or [""] * len(dice)),
            *(_result(game, move), move.after.turn_total, move.score),
        ]
        for number, (turn, move) in enumerate(moves, 1)
    ]
    return to_csv(header, rows)


def _result(game: Game, move: Move) -> str:
    if move.held:
        return "win" if move.score >= game.rules.goal else "banked"
    effect = game.rules.effect(*move.faces)
    return "wiped" if effect.wipes else "pig out" if effect.pigs_out else "safe"
