"""The ways for a game to end. Nothing else compares a score with the goal to find a winner.

Whatever the ending, the highest score wins, and equal scores share the win. A round is one turn
for each player. Every method works on numbers and on NumPy arrays alike.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, ClassVar, Literal, Protocol, TypeAlias

# A plain value for one game, or a NumPy array of them for many at once.
Count: TypeAlias = Any
Decision: TypeAlias = Any
EndingName = Literal["first-to", "last-turn", "rounds"]  # part of saved work, so never changed


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    """The seats that share the highest score."""
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


class Ending(Protocol):
    @property
    def kind(self) -> EndingName:
        """Which of the endings this is."""

    @property
    def goal(self) -> float:
        """The score to reach. It is infinite if there is none."""

    @property
    def can_tie(self) -> bool:
        """Whether the scores are compared after a whole round, so that the best can be shared."""

    def ends_game(self, best: Count, round: Count, plays_last: Decision) -> Decision:
        """Whether a turn ends the game, if it leaves `best` as the highest score."""

    def is_last_turn(self, opponent: Count, round: Count) -> Decision:
        """Whether a player who faces this best score knows that they will get no other turn."""


@dataclass(frozen=True)
class FirstTo:
    """The classic race: the game is over as soon as a score reaches the goal."""

    goal: int
    kind: ClassVar[EndingName] = "first-to"
    can_tie: ClassVar[bool] = False

    def ends_game(self, best: Count, round: Count = 1, plays_last: Decision = False) -> Decision:
        return best >= self.goal

    def is_last_turn(self, opponent: Count, round: Count) -> Decision:
        return False


@dataclass(frozen=True)
class LastTurn:
    """Once a score reaches the goal, the round is finished, so that all have as many turns."""

    goal: int
    kind: ClassVar[EndingName] = "last-turn"
    can_tie: ClassVar[bool] = True

    def ends_game(self, best: Count, round: Count, plays_last: Decision) -> Decision:
        return (best >= self.goal) & plays_last

    def is_last_turn(self, opponent: Count, round: Count) -> Decision:
        return opponent >= self.goal


@dataclass(frozen=True)
class Rounds:
    """Everyone has the same, fixed number of turns."""

    rounds: int
    kind: ClassVar[EndingName] = "rounds"
    goal: ClassVar[float] = inf
    can_tie: ClassVar[bool] = True

    def ends_game(self, best: Count, round: Count, plays_last: Decision) -> Decision:
        return (round >= self.rounds) & plays_last

    def is_last_turn(self, opponent: Count, round: Count) -> Decision:
        return round >= self.rounds
