"""Win chances for any two fixed strategies. It is exact however long their games last.

The game is an absorbing Markov chain, with a state for each pair of scores. That is too many to
solve at once, so this works by backward induction: one small chain for each score of mine.
"""

from typing import NamedTuple

import numpy as np

from pig_core.exact.markov import absorption_chances
from pig_core.rules import Rules
from pig_core.turns import Floats, Ints, reachable


class WinChances(NamedTuple):
    """My chance of winning, by `[my score, their score]`, as each player's turn begins."""

    my_turn: Floats
    their_turn: Floats


def backward_induction(
    rules: Rules, mine: Floats, theirs: Floats, scores: Ints | None = None
) -> WinChances:
    """Play two turn matrices against each other, for `scores` of mine (or all I can reach).

    Mine may have one more column after that of a win, for a turn that loses the game.

    My score only rises, so each score is solved from the higher ones. The exception is a wipe:
    there each chance is carried as a mix of "I win", "they win" and "I am wiped while they have
    0, 1, 2, ...", and the wipes are settled at the end.
    """
    goal = rules.goal
    theirs = np.broadcast_to(theirs, (goal, goal, goal + 1))
    wipes = goal if rules.odds.wipe else 0
    ways = np.eye(2 + wipes)
    i_win, they_win, wiped = ways[0], ways[1], ways[2:]

    onward = np.zeros((mine.shape[2], goal, len(ways)))  # [my score, theirs, way], on their turn
    onward[goal], onward[goal + 1 :] = i_win, they_win
    onward[0, :wipes] = wiped
    for score in (reachable(mine, rules.head_start) if scores is None else scores)[::-1]:
        ends = np.broadcast_to(mine[:, score], (goal, len(onward)))
        new = np.flatnonzero(mine[:, score].any(axis=0))
        new = new[new != score]
        leave = (ends[:, None, new] @ onward[new].swapaxes(0, 1))[:, 0]
        reply, beaten = theirs[score, :, :goal], theirs[score, :, goal]
        onward[score] = absorption_chances(
            reply * ends[:, score], reply @ leave + np.outer(beaten, they_win)
        )

    worth = i_win.copy()
    if wipes:
        worth[2:] = absorption_chances(onward[0, :, 2:], onward[0, :, :2])[:, 0]
    their_turn = onward @ worth
    my_turn = (mine @ their_turn.T[:, :, None])[:, :, 0].T
    return WinChances(my_turn, their_turn[:goal])


def either_starting(rules: Rules, first: Floats, second: Floats) -> Floats:
    """The chances of winning for two turn matrices, by `[starter, seat]`."""
    if len(first) > len(second):  # it is quicker from the side that can reach fewer scores
        return either_starting(rules, second, first)[::-1, ::-1]
    played, ahead = backward_induction(rules, first, second), rules.head_start
    wins = np.minimum([played.my_turn[0, ahead], played.their_turn[ahead, 0]], 1)
    return np.column_stack([wins, 1 - wins])
