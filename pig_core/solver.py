"""Perfect play for two players, and the best reply to a known opponent.

What is solved
--------------
Let P(i, j, k) be my chance of winning when my score is i, yours is j, and my turn total is k.
If i + k reaches the goal, I hold and P is 1. Otherwise I take the better of my two choices:

    P(i, j, k) = max(hold, roll)
    hold       = 1 - P(j, i + k, 0)
    roll       = the average, over every throw, of
                     P(i, j, k + gain)   if it gains points
                     1 - P(j, i, 0)      if it pigs out
                     1 - P(j, 0, 0)      if it wipes my score

These are the game's Bellman equations. They go in circles, because two pig outs bring a position
back, so there is no last position to work back from. Instead we guess every P, put the guesses into
the right-hand sides to get better ones, and repeat until they converge. That is value iteration
(Neller and Presser, 2004). `pig_core.studies.piglet` does it for a game with six positions.

How it is made fast
-------------------
1. `exact.value_iteration` solves a whole turn in one sweep, for every pair of scores at once.
2. `exact.anderson` makes a better next guess than the last result, so fewer sweeps are needed.
3. `exact.policy_iteration` takes over for games of hundreds of turns, where sweeps converge slowly.
"""

from dataclasses import dataclass, field

from pig_core.cache import costly
from pig_core.errors import whole_number
from pig_core.exact.anderson import fixed_point
from pig_core.exact.policy import Policy
from pig_core.exact.policy_iteration import improve
from pig_core.exact.value_iteration import TOLERANCE, first_guess, other_side, sweep
from pig_core.rules import Rules, check_rules, require_solvable
from pig_core.strategies import Decision, Situation, Strategy, check_strategy
from pig_core.turns import Floats, turn_matrix
from pig_core.words import percent, rules_name

MAX_SWEEPS = 120  # before policy iteration takes over


def solve(rules: Rules) -> "Solution":
    """Perfect play for two, to look up by position. The strategy that follows it is `Optimal()`.

    Ask the result for `holds`, `win_chance`, `roll_chance` or `hold_chance`. Each takes the mover's
    score, the opponent's score and the turn total.
    """
    check_rules(rules)
    require_solvable(rules)
    return _solve(rules)


@costly("exact", 8)
def _solve(rules: Rules) -> "Solution":
    """Solve for `ended[i, j]`, my chance once my turn has ended. That is 1 - P(j, i, 0)."""

    def step(ended: Floats) -> Floats:
        return other_side(sweep(rules, ended))

    ended, converged = fixed_point(step, first_guess(rules), TOLERANCE, MAX_SWEEPS)
    policy = Policy.for_points(rules)
    sweep(rules, ended, policy)  # once more, to write down which choice was the better
    return Solution(rules, ended if converged else improve(rules, policy), policy)


class Solution:
    """The best move, and the chance of winning by always making it, in every position.

    Only the chances between turns are stored. The others follow from the equations when asked for.
    """

    def __init__(self, rules: Rules, ended: Floats, policy: Policy) -> None:
        self._rules, self._ended, self.policy = rules, ended.clip(0, 1), policy
        self._gains = [(gain, float(chance)) for gain, chance in rules.odds.gains.items()]

    def holds(self, score: int, opponent: int, turn_total: int = 0) -> bool:
        """Whether to hold. Before the first roll of a turn the answer is always no."""
        self._check(score, opponent, turn_total)
        reach = min(score + turn_total, self._rules.goal)
        return bool(self.policy.holding[reach, score, opponent])

    def win_chance(self, score: int, opponent: int, turn_total: int = 0) -> float:
        """The chance that the player to move wins."""
        move = self.hold_chance if self.holds(score, opponent, turn_total) else self.roll_chance
        return move(score, opponent, turn_total)

    def hold_chance(self, score: int, opponent: int, turn_total: int = 0) -> float:
        """The chance of winning by holding now, and playing perfectly afterwards."""
        self._check(score, opponent, turn_total)
        reach = score + turn_total
        return 1.0 if reach >= self._rules.goal else float(self._ended[reach, opponent])

    def roll_chance(self, score: int, opponent: int, turn_total: int = 0) -> float:
        """The chance of winning by rolling now, and playing perfectly afterwards."""
        self._check(score, opponent, turn_total)
        odds, goal = self._rules.odds, self._rules.goal
        ended: list[float] = self._ended[:, opponent].tolist()
        lost = float(odds.risk - odds.wipe) * ended[score] + float(odds.wipe) * ended[0]
        best: dict[int, float] = {}

        def roll(reach: int) -> float:
            return lost + sum(chance * best.get(reach + gain, 1.0) for gain, chance in self._gains)

        for reach in range(goal - 1, score + turn_total, -1):
            best[reach] = max(ended[reach], roll(reach))
        return roll(score + turn_total)

    def __repr__(self) -> str:
        starter = percent(self.win_chance(0, 0), 2)
        return f"<Solution of {rules_name(self._rules)}: the starter wins {starter}>"

    def _check(self, score: int, opponent: int, turn_total: int) -> None:
        whole_number(score, "The score", 0, self._rules.goal - 1)
        whole_number(opponent, "The opponent's score", 0, self._rules.goal - 1)
        whole_number(turn_total, "The turn total", 0)


@dataclass(frozen=True)
class Optimal:
    """Perfect play. With three or more players it is approximate: it plays against the leader."""

    def holds(self, situation: Situation) -> Decision:
        return solve(situation.rules).policy.holds(situation)


@dataclass(frozen=True)
class BestReply:
    """The strategy that beats one known opponent most often."""

    opponent: Strategy
    _solved: dict[Rules, Policy] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def __post_init__(self) -> None:
        check_strategy(self.opponent)

    def holds(self, situation: Situation) -> Decision:
        rules = situation.rules
        if rules not in self._solved:
            require_solvable(rules)
            policy = Policy.for_points(rules)
            improve(rules, policy, turn_matrix(rules, self.opponent))
            self._solved[rules] = policy
        return self._solved[rules].holds(situation)
