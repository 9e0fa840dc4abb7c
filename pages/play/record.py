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

Tally = Annotated[int, msgspec.Meta(ge=0)]


@dataclass(frozen=True)
class Finished:
    match: Match
    hinted: bool = False


RECORD: StoredItem[dict[str, tuple[int, int]]] = StoredItem(
    "record", dict[str, tuple[Tally, Tally]], {}
)
GAMES: StoredItem[tuple[Finished, ...]] = StoredItem(
    "recent-games", Annotated[tuple[Finished, ...], msgspec.Meta(max_length=MOST_GAMES)], ()
)
HINTED: StoredItem[tuple[int, int] | None] = StoredItem("hinted-game", tuple[int, int], None)


def _identity(match: Match) -> tuple[int, int]:
    return match.seed, match.deal


def note_hints(match: Match) -> None:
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


def beaten() -> list[str]:
    return [player for player, (won, _) in RECORD.get().items() if won]


class Bar(NamedTuple):
    cost: float
    won: bool
    hinted: bool
    opponent: str


def _bar(finished: Finished) -> Bar | None:
    game, table = finished.match.game, finished.match.table
    if (computer := table.lone_computer) is None:
        return None
    cost = coach.review(game).given_away[1 - computer]
    return Bar(cost, game.winner != computer, finished.hinted, table.seats[computer].player)


def bars(rules: Rules) -> list[Bar]:
    """Oldest first. Games under other rules are left out: their costs are on another scale."""
    games = (one for one in GAMES.get() if one.match.rules == rules and rules.solvable)
    return [bar for bar in map(_bar, games) if bar]


def unaided_trend(found: list[Bar]) -> Trend | None:
    return trend([bar.cost for bar in found if not bar.hinted])


def show(rules: Rules) -> None:
    panel = layout.fold("My record: are my choices getting better?", "trending_up", key="record")
    if panel is None:
        return
    with panel:
        found = bars(rules)
        markup.show(
            "play/record",
            rules=rules,
            bars=found,
            top=max([SHORTEST_AXIS, *(bar.cost for bar in found)]),
            trend=unaided_trend(found),
            needed=FEWEST_GAMES - sum(not bar.hinted for bar in found),
        )
