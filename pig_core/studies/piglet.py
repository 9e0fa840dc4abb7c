"""Value iteration on Piglet to 2, a coin game small enough to solve by hand.

Heads adds 1 to the turn total, and tails pigs out. We guess the chance of winning in each of the
six positions, and then improve all six with `sweep`, again and again, until they converge.
"""

from fractions import Fraction

from cachetools.func import lru_cache

from pig_core.distribution import Estimate
from pig_core.endings import FirstTo
from pig_core.game import HOLD, Position
from pig_core.rules import Rules
from pig_core.simulation import simulate_games
from pig_core.solver import Optimal, solve
from pig_core.variants import Faces

PIGLET = Rules(goal=2, sides=2, bust_face=2)  # heads is the face 1, and tails the face 2
HEADS, TAILS = PIGLET.throws
SETTLED = 0.002

Place = tuple[int, int, int]  # a position on my turn: my score, their score, my turn total

PLACES: list[Place] = [
    (mine, theirs, total)
    for mine in range(PIGLET.goal)
    for theirs in range(PIGLET.goal)
    for total in range(PIGLET.goal - mine)
]


def sweep(chances: dict[Place, float]) -> dict[Place, float]:
    """Better guesses from these ones: the Bellman update, which the lesson calls a step."""

    def worth(after: Position) -> float:
        """My chance after a move, by the old guesses. On their turn, I win if they do not."""
        mine, theirs = after.scores
        if FirstTo(PIGLET.goal).ends_game(mine + after.turn_total):
            return 1
        if after.to_play == 0:
            return chances[mine, theirs, after.turn_total]
        return 1 - chances[theirs, mine, 0]

    def best(mine: int, theirs: int, total: int) -> float:
        """The better of flipping, which is the average over heads and tails, and holding."""
        now, flips = Position((mine, theirs), 0, total), PIGLET.throws
        flip = sum(worth(now.after(PIGLET, faces)) for faces in flips) / len(flips)
        return max(flip, worth(now.after(PIGLET, HOLD))) if total else flip

    return {place: best(*place) for place in PLACES}


def after_flip(place: Place, faces: Faces) -> Place | None:
    """The next position, as the player who is then to flip sees it. None if the flip wins."""
    mine, theirs, total = place
    after = Position((mine, theirs), 0, total).after(PIGLET, faces)
    if FirstTo(PIGLET.goal).ends_game(mine + after.turn_total):
        return None
    return (mine, theirs, after.turn_total) if after.to_play == 0 else (theirs, mine, 0)


def as_fraction(chance: float) -> Fraction:
    """Piglet's chances are all simple fractions, so the nearest one is exact."""
    return Fraction(chance).limit_denominator(1000)


@lru_cache(64)
def simulated_start(games: int, seed: int) -> Estimate:
    """The share of simulated games that the starter wins."""
    return Estimate.of_hits(simulate_games(PIGLET, [Optimal()] * 2, games, seed).winners == 0)


def settled(chances: dict[Place, float]) -> list[bool]:
    """Whether each guess is within `SETTLED` of the chance that it is heading for."""
    return [abs(solve(PIGLET).win_chance(*place) - p) < SETTLED for place, p in chances.items()]


def steps(count: int) -> list[dict[Place, float]]:
    """The chances after 0, 1, 2, ... steps, from a first guess of a half for each."""
    history = [dict.fromkeys(PLACES, 0.5)]
    for _ in range(count):
        history.append(sweep(history[-1]))
    return history
