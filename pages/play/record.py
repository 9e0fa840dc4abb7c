"""Games against the computer: wins, losses and draws, and what the student's own choices cost."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

import msgspec

from pages.ui import markup
from pages.ui.shell import layout
from pages.ui.state.items import StoredItem
from pig_core import Rules
from pig_core.solver import can_solve
from pig_core.table.match import Match
from pig_core.table.progress import FEWEST_GAMES, Trend, review_if_solved, trend

MOST_GAMES = 20
LONGEST_KEPT = 1_000  # moves, so that the games fit in one stored item
SHORTEST_AXIS = 0.1

Count = Annotated[int, msgspec.Meta(ge=0)]
Outcome = Literal["won", "lost", "drawn"]


@dataclass(frozen=True)
class Finished:
    match: Match
    hinted: bool = False


class Tally(NamedTuple):
    won: Count = 0
    lost: Count = 0
    drawn: Count = 0


RECORD = StoredItem[dict[str, Tally]]("record", dict[str, Tally], {})
GAMES: StoredItem[tuple[Finished, ...]] = StoredItem(
    "recent-games", Annotated[tuple[Finished, ...], msgspec.Meta(max_length=MOST_GAMES)], ()
)
HINTED: StoredItem[tuple[int, int] | None] = StoredItem("hinted-game", tuple[int, int], None)


def _identity(match: Match) -> tuple[int, int]:
    return match.seed, match.deal


def mark_hinted(match: Match) -> None:
    if HINTED.get() != _identity(match):
        HINTED.set(_identity(match))


def _outcome(match: Match) -> Outcome:
    """How a finished game against one computer went for the person."""
    winner = match.game.winner
    return "drawn" if winner is None else "won" if winner in match.table.people else "lost"


def count(match: Match, step: int) -> None:
    """Add a finished game between one person and one computer, or with −1 take it back."""
    table = match.table
    if not match.game.is_over or table.lone_computer is None:
        return
    level = table.seats[table.lone_computer].record_key
    tally, outcome = RECORD.get().get(level, Tally()), _outcome(match)
    counted = tally._replace(**{outcome: max(getattr(tally, outcome) + step, 0)})
    RECORD.set(RECORD.get() | {level: counted})

    games = [one for one in GAMES.get() if _identity(one.match) != _identity(match)]
    if step > 0 and can_solve(match.rules) and len(match.throws) <= LONGEST_KEPT:
        games.append(Finished(match, HINTED.get() == _identity(match)))
    GAMES.set(tuple(games[-MOST_GAMES:]))


class GameCost(NamedTuple):
    """What the student's mistakes cost in one game, as a chance of winning."""

    cost: float
    outcome: Outcome
    hinted: bool
    opponent: str


def game_costs(rules: Rules) -> list[GameCost]:
    """The cost of each game under these rules, oldest first. Other rules have another scale."""
    costs = []
    for one in GAMES.get():
        match, computer = one.match, one.match.table.lone_computer
        if match.rules != rules or computer is None:
            continue
        if review := review_if_solved(match.game):
            cost = review.given_away[1 - computer]
            opponent = match.table.seats[computer].player
            costs.append(GameCost(cost, _outcome(match), one.hinted, opponent))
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
            can_judge=can_solve(rules),
            bars=found,
            top=max([SHORTEST_AXIS, *(game.cost for game in found)]),
            trend=unhinted_trend(found),
            needed=FEWEST_GAMES - sum(not game.hinted for game in found),
        )
