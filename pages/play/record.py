"""Games against the computer: wins and losses, and what the student's own choices cost."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

import msgspec

from pages.ui import markup
from pages.ui.shell import layout
from pages.ui.state.items import StoredItem
from pig_core import Rules, coach
from pig_core.table.match import Match
from pig_core.table.progress import FEWEST_GAMES, Trend, trend

MOST_GAMES = 20
LONGEST_KEPT = 1_000  # moves, so that the games fit in one stored item
SHORTEST_AXIS = 0.1

Count = Annotated[int, msgspec.Meta(ge=0)]


@dataclass(frozen=True)
class Finished:
    match: Match
    hinted: bool = False


RECORD = StoredItem[dict[str, tuple[int, int]]]("record", dict[str, tuple[Count, Count]], {})
GAMES: StoredItem[tuple[Finished, ...]] = StoredItem(
    "recent-games", Annotated[tuple[Finished, ...], msgspec.Meta(max_length=MOST_GAMES)], ()
)
HINTED: StoredItem[tuple[int, int] | None] = StoredItem("hinted-game", tuple[int, int], None)


def _identity(match: Match) -> tuple[int, int]:
    return match.seed, match.deal


def mark_hinted(match: Match) -> None:
    if HINTED.get() != _identity(match):
        HINTED.set(_identity(match))


def count(match: Match, step: int) -> None:
    """Add a finished game between one person and one computer, or with −1 take it back."""
    winner, table = match.game.winner, match.table
    if winner is None or table.lone_computer is None:
        return
    level = table.seats[table.lone_computer].record_key
    won, lost = RECORD.get().get(level, (0, 0))
    result = (max(won + step, 0), lost) if winner in table.people else (won, max(lost + step, 0))
    RECORD.set(RECORD.get() | {level: result})

    games = [one for one in GAMES.get() if _identity(one.match) != _identity(match)]
    if step > 0 and match.rules.solvable and len(match.throws) <= LONGEST_KEPT:
        games.append(Finished(match, HINTED.get() == _identity(match)))
    GAMES.set(tuple(games[-MOST_GAMES:]))


class GameCost(NamedTuple):
    """What the student's mistakes cost in one game, as a chance of winning."""

    cost: float
    won: bool
    hinted: bool
    opponent: str


def game_costs(rules: Rules) -> list[GameCost]:
    """The cost of each game under these rules, oldest first. Other rules have another scale."""
    costs = []
    for one in GAMES.get():
        match, computer = one.match, one.match.table.lone_computer
        if match.rules == rules and rules.solvable and computer is not None:
            cost = coach.review(match.game).given_away[1 - computer]
            won, opponent = match.game.winner != computer, match.table.seats[computer].player
            costs.append(GameCost(cost, won, one.hinted, opponent))
    return costs


def unhinted_trend(found: list[GameCost]) -> Trend | None:
    return trend([game.cost for game in found if not game.hinted])


def show(rules: Rules) -> None:
    panel = layout.fold("My record: are my choices getting better?", "trending_up", key="record")
    if panel is None:
        return
    with panel:
        found = game_costs(rules)
        markup.show(
            "play/record",
            rules=rules,
            bars=found,
            top=max([SHORTEST_AXIS, *(game.cost for game in found)]),
            trend=unhinted_trend(found),
            needed=FEWEST_GAMES - sum(not game.hinted for game in found),
        )
