"""Win chances for any two fixed strategies, by elimination: it is exact however long games last."""

from typing import NamedTuple

import numpy as np

from pig_core.errors import TooLargeError
from pig_core.rules import MAX_EXACT_GOAL, Rules
from pig_core.turns import Floats, Ints, reachable


class Duel(NamedTuple):
    """My chance of winning, by `[my score, their score]`, as each player's turn begins."""

    my_turn: Floats
    their_turn: Floats


def check_size(rules: Rules) -> None:
    if not rules.solvable:
        raise TooLargeError(
            f"A goal of {rules.goal:,} has too many positions to work out exactly. "
            f"The highest goal for that is {MAX_EXACT_GOAL}."
        )


def _exits(moves: Floats, exits: Floats) -> Floats:
    """For a walk that makes `moves` between states, the chance of leaving by each of `exits`.

    A walk may almost never leave. So the chance of moving on is added up, never taken from 1,
    and state 0, to which long walks keep returning, is solved last by a plain division.
    """
    system = -moves
    np.fill_diagonal(system, 0)
    np.fill_diagonal(system, exits.sum(axis=1) - system.sum(axis=1))
    rest = np.linalg.solve(system[1:, 1:], np.column_stack([moves[1:, 0], exits[1:]]))
    home = exits[0] + moves[0, 1:] @ rest[:, 1:]
    home /= home.sum()
    return np.vstack([home, rest[:, 1:] + np.outer(rest[:, 0], home)])


def duel(rules: Rules, mine: Floats, theirs: Floats, scores: Ints | None = None) -> Duel:
    """Play two turn tables against each other, for `scores` of mine (or all I can reach).

    My score only rises, so each score is solved from the higher ones. The exception is a wipe:
    there each chance is carried as a mix of "I win", "they win" and "I am wiped while they have
    0, 1, 2, ...", and the wipes are settled at the end.
    """
    goal = rules.goal
    theirs = np.broadcast_to(theirs, (goal, goal, goal + 1))
    wipes = goal if rules.odds.wipe else 0
    ways = np.eye(2 + wipes)
    i_win, they_win, wiped = ways[0], ways[1], ways[2:]

    onward = np.zeros((goal + 1, goal, len(ways)))  # [my score, their score, way], on their turn
    onward[goal] = i_win
    onward[0, :wipes] = wiped
    for score in (reachable(mine) if scores is None else scores)[::-1]:
        ends = np.broadcast_to(mine[:, score], (goal, goal + 1))
        new = np.flatnonzero(mine[:, score].any(axis=0))
        new = new[new != score]
        leave = (ends[:, None, new] @ onward[new].swapaxes(0, 1))[:, 0]
        reply, beaten = theirs[score, :, :goal], theirs[score, :, goal]
        onward[score] = _exits(reply * ends[:, score], reply @ leave + np.outer(beaten, they_win))

    worth = i_win.copy()
    if wipes:
        worth[2:] = _exits(onward[0, :, 2:], onward[0, :, :2])[:, 0]
    their_turn = onward @ worth
    my_turn = (mine @ their_turn.T[:, :, None])[:, :, 0].T
    return Duel(my_turn, their_turn[:goal])
