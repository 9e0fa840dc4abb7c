"""The scoresheet: every turn of the game so far."""

from pages.ui import markup
from pages.ui.race import commentary
from pages.ui.shell import layout
from pig_core.table.match import Match

FOLD = "scoresheet"
MOST_TURNS = 200


def show(match: Match) -> None:
    panel = layout.fold("Scoresheet", "list_alt", key=FOLD)
    if panel is None:
        return
    turns = [turn for turn in match.game.turns if turn[-1].ends_turn]
    with panel:
        markup.show(
            "play/scoresheet",
            match=match,
            names=match.table.names,
            turns=list(enumerate(turns, 1))[::-1][:MOST_TURNS],
            hold_reason=commentary.hold_reason,
        )
