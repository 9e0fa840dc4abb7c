"""A computer with a hidden threshold, and what its turns give away about it."""

from pig_core.exact.expected_value import balance_point
from pig_core.game import Game
from pig_core.rules import Rules


def candidates(rules: Rules) -> range:
    """The thresholds that the secret is drawn from: a wide spread around the sensible ones."""
    middle = min(balance_point(rules), rules.goal // 2)
    return range(max(1, middle * 2 // 5), min(max(middle * 7 // 4, middle + 2), rules.goal) + 1)


def narrowing(game: Game, seat: int) -> list[range]:
    """The thresholds that still fit the evidence: at first, then after each of the seat's turns."""
    possible = [candidates(game.rules)]
    for turn in game.turns:
        if turn[0].seat != seat:
            continue
        low, high = possible[-1][0], possible[-1][-1]
        for move in turn:
            if not move.held:
                low = max(low, move.before.turn_total + 1)
            elif move.score < game.rules.goal:  # a hold that wins says nothing
                high = min(high, move.before.turn_total)
        possible.append(range(low, high + 1))
    return possible
