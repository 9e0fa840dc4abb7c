"""The threshold slider's experiment: my threshold against one opponent, simulated and exact."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Literal

import numpy as np
from cachetools import cachedmethod
from numpy.typing import NDArray

from pages.lessons.kit.tries import Tries
from pages.lessons.kit.work import Work
from pages.ui.server.queues import USUAL_GOAL
from pages.ui.shell import waiting
from pages.ui.state.items import StoredItem
from pig_core import HoldAt
from pig_core.chances import win_curve
from pig_core.exact.expected_value import times_usual, usual_threshold
from pig_core.exact.thresholds import Start
from pig_core.strategies import Strategy, depends_on
from pig_core.studies.experiments import games_in_budget, games_won
from pig_core.studies.pooling import Pool
from pig_core.table.opponents import LADDER
from pig_core.words import plural

A_THRESHOLD = "threshold"
STARTS = {"turns": "Take turns", "me": "You", "them": "They do"}
WHEN = {"turns": "taking turns to start", "me": "when you start", "them": "when they start"}
GAMES_FOR_A_SPREAD = 10  # with fewer, only the slider's own threshold is played
TRIES_NEEDED, MOST_TRIES = 4, 12
SPREAD = (0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3)  # simulated thresholds, as multiples of the usual


@dataclass(frozen=True)
class MatchUp:
    """The settings of the stage's controls, and the games that they give."""

    work: Work
    # The cache of methods that can wait in a queue. On Python 3.11, `cached_property` would wait
    # holding a lock that every visitor shares.
    _cache: dict[str, Any] = field(default_factory=dict, compare=False)

    @property
    def mine(self) -> StoredItem[int]:
        return self.work.threshold(self.work.rules.goal, usual_threshold(self.work.rules))

    @property
    def tries(self) -> Tries:
        return Tries(self.work, self.mine, self.work.rules.goal, MOST_TRIES)

    def slide_to(self, threshold: int) -> None:
        """Move the slider. Each try is slow to simulate, so few are kept once the answer shows."""
        if self.work.revealed and len(self.tries.so_far) > TRIES_NEEDED:
            self.mine.set(threshold)
        else:
            self.tries.slide_to(threshold)

    @property
    def against(self) -> StoredItem[str]:
        return self.work.item("opponent", Literal[(A_THRESHOLD, *LADDER)], A_THRESHOLD)

    @property
    def theirs(self) -> StoredItem[int]:
        return self.work.number("theirs", self.work.rules.goal, usual_threshold(self.work.rules))

    @property
    def start(self) -> StoredItem[Start]:
        return self.work.item("start", Start, "turns")

    @property
    def is_the_questions(self) -> bool:
        """Whether this is the match-up that the lesson's question asks about."""
        usual = HoldAt(usual_threshold(self.work.rules))
        return (self.against.get(), self.opponent, self.start.get()) == (
            A_THRESHOLD,
            usual,
            "turns",
        )

    @cached_property
    def opponent(self) -> Strategy:
        level = LADDER.get(self.against.get())
        return level.strategy_for(self.work.rules) if level else HoldAt(self.theirs.get())

    @property
    def opponent_name(self) -> str:
        level = LADDER.get(self.against.get())
        return level.name if level else str(self.theirs.get())

    @property
    def spread(self) -> list[int]:
        """The thresholds to simulate: those tried, and some more to lay the exact curve over."""
        rules, own = (
            self.work.rules,
            {self.mine.get(), *self.work.tried(self.work.rules.goal, most=MOST_TRIES)},
        )
        if not self.work.revealed:
            return sorted(own)
        return sorted({1, rules.goal, *own, *(times_usual(rules, times) for times in SPREAD)})

    @cachedmethod(lambda self: self._cache, key=lambda _: "exact")
    def exact(self) -> dict[int, float]:
        """The win rate of every threshold, or of just the spread if all would take too long."""
        rules = self.work.rules
        slow = rules.goal > USUAL_GOAL and depends_on(rules, self.opponent).opponent
        if not self.work.revealed:
            return {}
        mine = waiting.with_progress(self.spread if slow else range(1, rules.goal + 1))
        return win_curve(rules, self.opponent, self.start.get(), mine)

    def pool(self, threshold: int) -> Pool:
        return self.work.pool.capped(games_in_budget(self.work.rules, threshold, self.opponent))

    def games(self, threshold: int) -> int:
        return self.pool(threshold).count

    def won(self, threshold: int) -> NDArray[np.bool_]:
        play = partial(games_won, self.work.rules, threshold, self.opponent, self.start.get())
        return self.pool(threshold).outcomes(play)

    @cachedmethod(lambda self: self._cache, key=lambda _: "played")
    def played(self) -> dict[int, NDArray[np.bool_]]:
        """Whether each game was won, for each threshold that has played."""
        many = self.work.pool.count >= GAMES_FOR_A_SPREAD
        thresholds = waiting.with_progress(self.spread if many else [self.mine.get()])
        return {one: self.won(one) for one in thresholds if self.games(one)}

    @property
    def finding(self) -> str:
        won = self.won(self.mine.get())
        short = " These games run very long, so fewer were played."
        return (
            f"Holding at {self.mine.get()} won {won.sum():,} of "
            f"{plural(len(won), 'simulated game')} against {self.opponent_name}, "
            f"{WHEN[self.start.get()]}.{short * (len(won) < self.work.pool.count)}"
        )
