"""The kind of moment that a move makes, for players to react to. Sizes follow the rules."""

from typing import Literal

from pig_core.exact.expected_value import balance_point
from pig_core.game import Game, Move
from pig_core.rules import Rules

Moment = Literal["start", "roll", "pig-out", "wipe", "bank", "big-bank", "comeback", "win"]

BIG_BANK = 1.25  # high stakes


def high_stake(rules: Rules) -> int:
    """A turn total to sweat over: the balance point, or half the goal if that is less."""
    return min(balance_point(rules), rules.goal // 2)


def far_behind(rules: Rules) -> float:
    """The gap that makes taking the lead a comeback: a quarter of the goal, or two high stakes."""
    return min(rules.goal / 4, 2 * high_stake(rules))


def moment(game: Game) -> Moment:
    """The moment that the last move made."""
    return moments(game)[-1] if game.moves else "start"


def moments(game: Game) -> list[Moment]:
    """The moment of each move. A wipe of a score of 0 is only a pig out."""
    goal, big, far = game.rules.goal, BIG_BANK * high_stake(game.rules), far_behind(game.rules)
    chasing: set[int] = set()  # seats that have been far behind since they last led
    found: list[Moment] = []
    for move in game.moves:
        if not move.ends_turn:
            found.append("roll")
            continue
        scores = move.after.scores
        top = max(scores)
        leader = scores.index(top) if scores.count(top) == 1 else None
        if move.held and move.score >= goal:
            found.append("win")
        elif move.held and leader == move.seat and leader in chasing:
            found.append("comeback")
        else:
            found.append(_end_of_turn(move, big))
        chasing |= {seat for seat, score in enumerate(scores) if top - score >= far}
        chasing -= {leader}
    return found


def _end_of_turn(move: Move, big: float) -> Moment:
    if move.held:
        return "big-bank" if move.before.turn_total >= big else "bank"
    return "wipe" if move.score < move.before.score else "pig-out"
