"""The computer players: a ladder of levels that adapt to the rules, and one to tune."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pig_core.chances import win_rate
from pig_core.exact.expected_value import usual_threshold
from pig_core.rules import MAX_EXACT_GOAL, Rules
from pig_core.solver import Optimal, solve
from pig_core.strategies import Count, Decision, HoldAt, KeepPace, Situation, Strategy
from pig_core.words import percent
from pig_core.written_rule.parser import parse_rule

MAX_CHASE = 10
SHORT_GAME = 1.7  # good turns; with a goal this near, Fox does best to race from the start


@dataclass(frozen=True)
class Chase:
    """Hold at a threshold that rises by `chase` points for every ten points behind."""

    threshold: int
    chase: int

    def target(self, situation: Situation) -> Count:
        behind = np.maximum(situation.opponent - situation.score, 0)
        return self.threshold + (behind * self.chase + 5) // 10

    def holds(self, situation: Situation) -> Decision:
        return situation.turn_total >= self.target(situation)


class Computer(NamedTuple):
    """A strategy that can talk about itself."""

    strategy: Strategy
    habit: str
    reason: Callable[[Situation], str]

    def why_it_held(self, situation: Situation) -> str:
        if situation.score + situation.turn_total >= situation.goal:
            return "I held because that wins the game."
        return self.reason(situation)


def steady(threshold: int) -> Computer:
    def reason(at: Situation) -> str:
        return f"I always stop at {threshold} or more, and I had {at.turn_total}."

    return Computer(HoldAt(threshold), f"Holds at {threshold}.", reason)


def _aimed(strategy: Chase | KeepPace, habit: str) -> Computer:
    def reason(at: Situation) -> str:
        lead = at.score - at.opponent
        gap = f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
        return f"I was {gap}, so I aimed for {max(strategy.target(at), 1)}. I had {at.turn_total}."

    return Computer(strategy, habit, reason)


def tuned(threshold: int, chase: int) -> Computer:
    if chase == 0:
        return steady(threshold)
    return _aimed(Chase(threshold, chase), f"Holds at {threshold}, or later when it is behind.")


def following(rule: str) -> Computer:
    strategy = parse_rule(rule)
    return Computer(
        strategy, strategy.english, lambda at: f"I had {at.turn_total}, and my rule said to hold."
    )


def _timid(share: float) -> Callable[[Rules], Computer]:
    return lambda rules: steady(max(1, round(share * usual_threshold(rules))))


def _pacer(rules: Rules) -> Computer:
    """Keep pace, with its classic figures scaled to the size of a turn under these rules."""
    classic, scale = KeepPace(), rules.odds.balance / Rules().odds.balance
    short = rules.goal <= SHORT_GAME * rules.odds.balance
    race_within = rules.goal if short else round(classic.race_within * scale)
    strategy = KeepPace(max(1, round(classic.threshold * scale)), race_within)
    return _aimed(strategy, "Watches the scores, and takes more risk when behind.")


def _perfect(rules: Rules) -> Computer:
    if not rules.solvable:
        habit = f"Perfect play is known for goals up to {MAX_EXACT_GOAL}, so it copies Fox."
        return _pacer(rules)._replace(habit=habit)

    def reason(at: Situation) -> str:
        best, position = solve(rules), (at.score, at.opponent, at.turn_total)
        hold, roll = percent(best.hold_chance(*position)), percent(best.roll_chance(*position))
        if hold == roll:
            return f"It was very close: holding and rolling both won about {hold} of the time."
        return f"Against perfect play, holding wins {hold} of the time and rolling wins {roll}."

    return Computer(Optimal(), "Perfect: always makes the best move.", reason)


class Level(NamedTuple):
    name: str
    icon: str
    computer: Callable[[Rules], Computer]


LADDER = {
    "chick": Level("Chick", "🐣", _timid(0.3)),
    "lamb": Level("Lamb", "🐑", _timid(0.6)),
    "goat": Level("Goat", "🐐", lambda rules: steady(usual_threshold(rules))),
    "fox": Level("Fox", "🦊", _pacer),
    "owl": Level("Owl", "🦉", _perfect),
}


def strength(rules: Rules, strategy: Strategy) -> float:
    """The share of games won against perfect play, taking turns to start."""
    return win_rate(rules, strategy, Optimal())
