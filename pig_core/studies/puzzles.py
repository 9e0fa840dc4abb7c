"""Positions and games worth studying, taken from games that computers really played."""

from typing import Literal, NamedTuple, get_args

from pig_core.cache import costly
from pig_core.coach import advice
from pig_core.exact.expected_value import usual_threshold
from pig_core.game import Game, Position
from pig_core.rules import Rules, require_classic_race
from pig_core.solver import solve
from pig_core.strategies import Situation
from pig_core.table.match import Match
from pig_core.table.opponents import PERFECT
from pig_core.table.seating import CUSTOM, Seat, Table

GAMES_SEARCHED, MOVES_SEARCHED = 20, 200
CLEAR = 0.004  # the least that the better move must be better by


PuzzleKind = Literal["greedy", "behind", "nearly", "ahead"]  # in the order that they are asked


class Puzzle(NamedTuple):
    position: Position
    kind: PuzzleKind


def _play(rules: Rules, seats: tuple[Seat, Seat], seed: int) -> Game:
    return Match(rules, Table(seats), seed).played_out(MOVES_SEARCHED)


def _kind(at: Situation, holds: bool) -> PuzzleKind | None:
    """The kind of puzzle in a position. The usual threshold gets all but "greedy" wrong."""
    usual, needed = usual_threshold(at.rules), at.goal - at.score - at.turn_total
    if at.turn_total == 0 or needed <= 0:
        return None
    if at.turn_total < usual:
        return "ahead" if holds and at.score > at.opponent else None
    if holds:
        return "greedy"
    if at.score + at.turn_total < at.opponent:
        return "behind"
    return "nearly" if needed <= usual / 2 else None


@costly("exact", 8)
def roll_or_hold(rules: Rules) -> list[Puzzle]:
    """Up to four positions: the clearest that was found of each kind."""
    require_classic_race(rules, "A puzzle")
    bold = min(usual_threshold(rules) * 3 // 2, rules.goal)
    seats = Seat(PERFECT), Seat(CUSTOM, threshold=bold)
    clearest: dict[PuzzleKind, tuple[float, Position]] = {}
    for seed in range(GAMES_SEARCHED):
        for move in _play(rules, seats, seed).moves:
            at = move.before.situation(rules)
            if kind := _kind(at, solve(rules).holds(at.score, at.opponent, at.turn_total)):
                best = advice(rules, move.before)
                if (margin := abs(best.roll - best.hold)) > clearest.get(kind, (CLEAR,))[0]:
                    clearest[kind] = (margin, move.before)
    return [Puzzle(clearest[kind][1], kind) for kind in get_args(PuzzleKind) if kind in clearest]


@costly("exact", 8)
def lucky_win(rules: Rules) -> Game | None:
    """A game in which the weakest computer, in seat 0, beat perfect play."""
    games = (_play(rules, (Seat("chick"), Seat(PERFECT)), seed) for seed in range(GAMES_SEARCHED))
    return next((game for game in games if game.winners == (0,)), None)
