"""The kind of moment that a move makes, for players to react to. Sizes follow the rules."""

from typing import Literal

from pig_core.exact.expected_value import balance_point, winning_score
from pig_core.game import Game, Move
from pig_core.rules import MAX_GOAL, Rules

Moment = Literal[
    "start", "roll", "pig-out", "wipe", "bank", "big-bank", "comeback", "goal", "win", "draw"
]

BIG_BANK = 1.25  # high stakes


def high_stake(rules: Rules) -> int:
    """A turn total to sweat over: the balance point, or half the goal if that is less."""
    return min(balance_point(rules), int(min(rules.ending.goal, MAX_GOAL)) // 2)


def far_behind(rules: Rules) -> float:
    """The gap that makes taking the lead a comeback: a quarter of a win, or two high stakes."""
    return min(winning_score(rules) / 4, 2 * high_stake(rules))


def moment(game: Game) -> Moment:
    """The moment that the last move made."""
    return moments(game)[-1] if game.moves else "start"


def moments(game: Game) -> list[Moment]:
    """The moment of each move. A wipe of a score of 0 is only a pig out.

    "goal" is the hold that gives the others a last turn. A "win" need not be the mover's.
    """
    big, far = BIG_BANK * high_stake(game.rules), far_behind(game.rules)
    chasing: set[int] = set()  # seats that have been far behind since they last led
    found: list[Moment] = []
    for move in game.moves:
        if not move.ends_turn:
            found.append("roll")
            continue
        scores = move.after.scores
        top = max(scores)
        leader = scores.index(top) if scores.count(top) == 1 else None
        if winners := move.after.winners(game.rules):
            found.append("win" if len(winners) == 1 else "draw")
        elif max(move.before.scores) < game.rules.ending.goal <= top:
            found.append("goal")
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
