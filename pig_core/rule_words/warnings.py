"""Warnings about a rule that is probably a mistake, found by trying it in many situations."""

from math import gcd

import numpy as np

from pig_core.endings import Count, Decision
from pig_core.exact.expected_value import winning_score
from pig_core.rule_words.parser import WrittenRule
from pig_core.rules import MAX_GOAL, Rules
from pig_core.strategies import Situation, Strategy, decide

SCORES_TRIED = 5  # for each player, spread from 0 towards the goal
OFTEN = 1 / 3  # of those pairs of scores. Good rules do odd things in a few, near the goal.
HUGE = 10 * MAX_GOAL


def warning(rules: Rules, rule: WrittenRule) -> str:
    """A few sentences for the rule's writer, or none."""
    if rules.rounds and rule.uses("goal"):
        return (
            "A game of rounds has no goal, so here the goal is endless, and no score gets near it. "
            "Try rounds_left, which is 0 in the last round."
        )
    if not rules.rounds and rule.uses("rounds_left"):
        return "This game has no set number of rounds, so here rounds_left is endless. Try goal."
    trial = _Trial(rules, rule)
    if trial.ignores_the_turn():
        return (
            "This rule never looks at this turn, and scores do not change while you roll. So it "
            "either holds after one roll, or never stops until it wins. The points of this turn "
            "are called turn_total."
        )
    if trial.is_backwards():
        return (
            "This rule holds after a small first roll, yet it would roll on with more points. "
            "Is < or > the wrong way round? To hold at 20, write turn_total >= 20."
        )
    if total := trial.total_jumped_past():
        return (
            f"This rule holds at a turn total of {total}, but not at {total + trial.step}. A roll "
            f"can jump past {total}. To say “or more”, use >=."
        )
    if trial.is_stuck_at_0():
        result = "rolls until it pigs out"
        if not rules.ending.can_tie:
            result = "goes for the whole goal in one turn"
        return (
            f"This rule never holds while your score is 0, and every game starts there. So it "
            f"{result}. The points of this turn are called turn_total."
        )
    if rules.last_turn and trial.rolls_past_the_goal():
        return (
            "With a last turn, the starter does not win just by reaching the goal, and this rule "
            "can roll on there until it pigs out. Try adding: or score + turn_total >= goal"
        )
    if rules.rounds and not trial.ever_holds().any():
        return "This rule never holds, so it rolls until it pigs out. Try turn_total >= 20."
    return ""


class _Trial:
    """A rule tried on arrays that are by `[score, opponent, quick or slow turn, turn total]`."""

    def __init__(self, rules: Rules, rule: Strategy) -> None:
        self.rules, self.rule = rules, rule
        gains = rules.odds.gains
        self.least, self.step = min(gains), gcd(*gains)
        self.usual = int(rules.odds.mean_gain / (1 - rules.odds.risk))  # what a safe roll adds
        scale = winning_score(rules)
        scores = np.arange(SCORES_TRIED) * scale // SCORES_TRIED
        self.score, self.opponent = scores[:, None, None, None], scores[:, None, None]
        self.totals = np.arange(self.least, scale + max(gains) + 1, self.step)
        speeds = np.array([[max(gains)], [self.least]])
        self.rolls = -(-self.totals // speeds)

    def holds(self, total: Count, rolls: Count) -> Decision:
        answer = decide(self.rule, Situation(self.rules, self.score, self.opponent, total, rolls))
        return np.broadcast_to(answer, (SCORES_TRIED, SCORES_TRIED, *self.rolls.shape))

    @staticmethod
    def matters(odd: Decision) -> bool:
        """Whether an oddity happens as the game starts, or at many pairs of scores."""
        by_scores = odd.any(axis=(2, 3))
        return bool(by_scores[0, 0] or by_scores.mean() >= OFTEN)

    def ignores_the_turn(self) -> bool:
        """Whether the rule uses neither of the turn's arrays, so its answer is not an array."""
        return np.ndim(decide(self.rule, Situation(self.rules, 0, 0, self.totals, self.rolls))) == 0

    def is_backwards(self) -> bool:
        """Whether it holds after two small rolls but not later. One would catch `rolls = 1`."""
        at_once = self.holds(self.least, 1) & self.holds(2 * self.least, 2)
        return self.matters(at_once & ~self.holds(self.totals, self.rolls))

    def total_jumped_past(self) -> int | None:
        """The top of a run of totals where it holds, if a usual roll can clear the whole run."""
        top, rolls = self.totals - self.step, self.rolls
        jumped = (
            self.holds(top, rolls)
            & ~self.holds(top + self.step, rolls)
            & ~self.holds(top + self.step - self.usual, rolls)
            & (top >= self.least)
            & (self.score + self.totals < self.rules.ending.goal)  # or holding may win
        )
        return int(top[np.argwhere(jumped)[0, -1]]) if self.matters(jumped) else None

    def is_stuck_at_0(self) -> bool:
        holds = self.ever_holds()
        return bool(holds.any() and not holds[0].any())

    def ever_holds(self) -> Decision:
        return self.holds(self.totals, self.rolls) | self.holds(HUGE, HUGE)

    def rolls_past_the_goal(self) -> bool:
        """Whether, from some pair of scores, it holds neither on the goal nor far beyond it."""
        score, opponent = np.ogrid[: self.rules.goal, : self.rules.goal]
        on_goal, beyond = (
            decide(self.rule, Situation(self.rules, score, opponent, total, total))
            for total in (self.rules.goal - score, HUGE)
        )
        return not (on_goal | beyond).all()
