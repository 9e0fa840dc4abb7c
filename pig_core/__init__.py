"""The dice game Pig and its mathematics.

    >>> import pig_core as pig
    >>> rules, players = pig.Rules(), [pig.HoldAt(25), pig.HoldAt(20)]
    >>> round(pig.win_chances(rules, players)[0], 4)
    0.5435

To play            Rules, Game, review
Strategies         HoldAt, RollTimes, KeepPace, Optimal, BestReply, parse_rule
Exact answers      turn_distribution, turns_to_goal, win_chances, solve
Simulated dice     simulate_turns, simulate_games
Real dice          read_rolls
A bad argument     PigError, RuleError

The names in `__all__` are the public API, described in docs/programming/api.md. The submodules
serve the app, and may change.
"""

from pig_core.chances import turns_to_goal, win_chances
from pig_core.coach import review
from pig_core.errors import PigError
from pig_core.game import Game
from pig_core.rule_words.parser import parse_rule
from pig_core.rule_words.tokens import RuleError
from pig_core.rules import Rules
from pig_core.sheets.reader import read_rolls
from pig_core.simulation import simulate_games, simulate_turns
from pig_core.solver import BestReply, Optimal, solve
from pig_core.strategies import HoldAt, KeepPace, RollTimes
from pig_core.turns import turn_distribution

__all__ = [
    "BestReply",
    "Game",
    "HoldAt",
    "KeepPace",
    "Optimal",
    "PigError",
    "RollTimes",
    "RuleError",
    "Rules",
    "parse_rule",
    "read_rolls",
    "review",
    "simulate_games",
    "simulate_turns",
    "solve",
    "turn_distribution",
    "turns_to_goal",
    "win_chances",
]
