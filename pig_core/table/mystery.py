"""A computer with a hidden threshold, and what its turns give away about it."""

from pig_core.game import Game
from pig_core.rules import MAX_GOAL, Rules
from pig_core.table.moments import high_stake


def candidates(rules: Rules) -> range:
    """The thresholds that the secret is drawn from: a wide spread around the sensible ones."""
    middle, most = high_stake(rules), int(min(rules.ending.goal, MAX_GOAL))
    return range(max(1, middle * 2 // 5), min(max(middle * 7 // 4, middle + 2), most) + 1)


def narrowing(game: Game, seat: int) -> list[range]:
    """The thresholds that still fit the evidence: at first, then after each of the seat's turns."""
    possible = [candidates(game.rules)]
    for turn in game.turns:
        if turn[0].seat != seat:
            continue
        low, high = possible[-1][0], possible[-1][-1]
        for move in turn:
            at = move.before.situation(game.rules)
            if at.holding_wins or at.must_catch_up:  # any threshold would have done the same
                continue
            if move.held:
                high = min(high, at.turn_total)
            else:
                low = max(low, at.turn_total + 1)
        possible.append(range(low, high + 1))
    return possible
