"""Perfect play in the classic race, where the first to the goal wins at once."""

from pig_core.endings import Decision
from pig_core.exact.anderson import fixed_point
from pig_core.exact.perfect import Outlook
from pig_core.exact.policy import Policy
from pig_core.exact.policy_iteration import improve
from pig_core.exact.value_iteration import TOLERANCE, first_guess, other_side, sweep
from pig_core.rules import Rules
from pig_core.strategies import Situation
from pig_core.turns import Floats

MAX_SWEEPS = 120  # before policy iteration takes over


class PerfectRace:
    """Solves for `ended[i, j]`, my chance once my turn has ended. That is 1 - P(j, i, 0)."""

    def __init__(self, rules: Rules) -> None:
        def step(ended: Floats) -> Floats:
            return other_side(sweep(rules, ended))

        ended, converged = fixed_point(step, first_guess(rules), TOLERANCE, MAX_SWEEPS)
        self.policy = Policy.for_points(rules)
        sweep(rules, ended, self.policy)  # once more, to write down which choice was the better
        self._ended = (ended if converged else improve(rules, self.policy)).clip(0, 1)

    def holds(self, situation: Situation) -> Decision:
        return self.policy.holds(situation)

    def outlook(self, situation: Situation) -> Outlook:
        ended = self._ended[:, situation.opponent].tolist()
        return Outlook(ended[0], [*ended[situation.score :], 1.0])

    def __sizeof__(self) -> int:
        return self._ended.nbytes + self.policy.holding.nbytes
