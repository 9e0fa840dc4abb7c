"""What the stage shows: contests between two thresholds, falling into piles."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from pages.lessons.kit import trials
from pages.lessons.kit.lesson import Measure
from pages.lessons.kit.work import Work
from pages.lessons.samples.wording import lengths
from pages.ui.components.stage import Picture, Stage
from pages.ui.components.stage.controls import Menu
from pages.ui.state.items import StoredItem
from pig_core.studies.sample_size import Rivals, most_contests, pairs, play_contests
from pig_core.words import percent, plural

UNSEEN = 1e-4  # a chance too small to draw


@dataclass(frozen=True)
class Contests:
    """The pair and the length that the student has picked, and the contests played so far."""

    work: Work

    @property
    def weaker(self) -> StoredItem[int]:
        return self.work.one_of("weaker", list(pairs(self.work.rules)))

    @property
    def pair(self) -> Rivals:
        return pairs(self.work.rules)[self.weaker.get()]

    @property
    def games_each(self) -> StoredItem[int]:
        return self.work.item("length", int, 0)

    @property
    def length(self) -> int:
        options = lengths(self.work.rules, self.pair)
        return self.games_each.get() if self.games_each.get() in options else options[0]

    @property
    def most(self) -> int:
        return most_contests(self.work.rules, self.pair, self.length)

    @property
    def games(self) -> NDArray[np.bool_]:
        """Whether the stronger side won each game, with a row for each contest."""
        play = partial(play_contests, self.work.rules, self.pair, self.length)
        return self.work.pool.capped(self.most).outcomes(play).reshape(-1, self.length)

    @property
    def likely(self) -> dict[int, float]:
        """The exact chance of each number of wins, where that is large enough to draw."""
        return {wins: p for wins, p in self.pair.wins(self.length).items() if p > UNSEEN}

    def finding(self, games: NDArray[np.bool_]) -> str:
        upsets = (games.sum(axis=1) < self.length / 2).sum()
        return (
            f"The weaker strategy won **{upsets:,}** of {plural(len(games), 'simulated contest')}. "
            f"Each was {self.length:,} games of {self.pair.stronger} against {self.pair.weaker}."
        )


def measure(work: Work) -> Measure:
    chosen = Contests(work)
    pair, length, most = chosen.pair, chosen.length, chosen.most

    def upsets(count: int, seed: int) -> NDArray[np.bool_]:
        wins = play_contests(work.rules, pair, length, min(count, most), seed).sum(axis=1)
        lost: NDArray[np.bool_] = wins < length / 2
        return lost

    return Measure("Contests won by blue", upsets, lambda: pair.upset(length))


def contests(work: Work) -> Stage:
    rules, chosen = work.rules, Contests(work)
    pair, length, games = chosen.pair, chosen.length, chosen.games
    wins = games.sum(axis=1, dtype=int)

    def watch(watched: range) -> list[object]:
        return [{"games": "".join(map(str, games[one].astype(int)))} for one in watched]

    data = {
        "length": length,
        "holds": (pair.stronger, pair.weaker),
        "chances": work.revealed and [(won, round(p, 5)) for won, p in chosen.likely.items()],
        "exact": work.revealed and f"exact: blue wins {percent(pair.upset(length))}",
    }
    says = "No contests yet."
    if len(games):
        score = f"In the last contest, pink won {wins[-1]} games and blue won {length - wins[-1]}."
        says = f"{score} {chosen.finding(games).replace('**', '')}"
    rivals = {weaker: f"{one.stronger} against {weaker}" for weaker, one in pairs(rules).items()}
    sizes = {size: f"{size:,} games" for size in lengths(rules, pair)}
    setting = (pair.weaker, length)
    return Stage(
        f"Pink wins {percent(pair.chance)} of games. How often does blue win a whole contest?",
        Picture("samples/contests", data, says),
        {
            "pair": Menu("The pair", rivals, pair.weaker, chosen.weaker.set),
            "length": Menu("One contest is", sizes, length, chosen.games_each.set),
            **trials.buttons(work, "contest", chosen.most),
        },
        trials.reel(work, setting, lambda count: trials.piles(wins[:count]), watch, chosen.most),
        f"These contests are long, so only {chosen.most:,} can be played."
        * (work.trials.count >= chosen.most < work.trial_steps.most),
    )


def illustrate(work: Work, number: int) -> None:
    chosen = Contests(work)
    chosen.weaker.forget()
    options = lengths(work.rules, chosen.pair)
    chosen.games_each.set(options[-1] if number > 1 else options[0])
