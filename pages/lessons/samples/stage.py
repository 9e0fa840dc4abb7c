"""What the stage shows: contests between two thresholds, falling into piles."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from pages.lessons.kit import goals, trials
from pages.lessons.kit.lesson import Measure
from pages.lessons.kit.work import Work
from pages.lessons.samples.wording import lengths
from pages.ui.components.stage import Picture, Stage
from pages.ui.components.stage.controls import Control, Menu
from pages.ui.components.stage.goal import Goal, GoalPart, is_achieved
from pages.ui.state.items import StoredItem
from pig_core.studies.sample_size import GAMES, Rivals, most_contests, pairs, play_contests, rivals
from pig_core.words import percent, plural

UNSEEN = 1e-4  # a chance too small to draw
ENOUGH = 100  # contests, to see how often blue wins
CLEAR_GAP = 0.08  # between two chances, for so many contests to tell them apart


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

    def upsets(self, games: NDArray[np.bool_]) -> int:
        return int((games.sum(axis=1) < self.length / 2).sum())

    def finding(self, games: NDArray[np.bool_]) -> str:
        upsets = self.upsets(games)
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


def goal(work: Work) -> Goal:
    """See the weaker player win, count how often, and then make that rarer with longer contests."""
    rules, chosen = work.rules, Contests(work)
    games, pair = chosen.games, rivals(rules)
    upsets, longest = chosen.upsets(games), lengths(rules, pair)[-1]
    short, long = pair.upset(GAMES), pair.upset(longest)
    enough = min(ENOUGH, most_contests(rules, pair, GAMES))
    count = GoalPart(f"Play {plural(enough, 'contest')}", len(games), enough)
    if short < CLEAR_GAP:  # the rules leave blue almost no hope
        return [count]
    parts = [GoalPart("See blue win a contest", upsets > 0), count]
    if short - long >= CLEAR_GAP and most_contests(rules, pair, longest) >= ENOUGH:
        target = round(50 * (short + long))
        is_rarer = 100 * upsets < target * len(games) and len(games) >= ENOUGH
        words = f"Go longer: blue under {target} in 100"
        parts.append(GoalPart(words, is_rarer and chosen.length > GAMES))
    return parts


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
    parts, setting = goals.progress(goal, work), (pair.weaker, length)
    task = f"Pink wins {percent(pair.chance)} of games. How often does blue win a whole contest?"
    is_free = work.revealed or work.pacing.pool is not None or (work.is_led and is_achieved(parts))
    controls: dict[str, Control] = {}
    if is_free or is_achieved(parts[:2]) or length != GAMES:
        sizes = {size: f"{size:,} games" for size in lengths(rules, pair)}
        controls["length"] = Menu("One contest is", sizes, length, chosen.games_each.set, "tabs")
    if is_free or pair != rivals(rules):
        others = {
            weaker: f"{one.stronger} against {weaker}" for weaker, one in pairs(rules).items()
        }
        controls["pair"] = Menu("The pair", others, pair.weaker, chosen.weaker.set)
    elif is_achieved(parts[:2]):
        task = "Blue needs luck to win. Do longer contests help pink?"
    elif not parts[0].is_achieved:
        task = "Pink is stronger. Can blue still win a contest?"
    return Stage(
        task,
        Picture("samples/contests", data, says),
        controls | trials.buttons(work, "contest", chosen.most),
        trials.reel(work, setting, lambda count: trials.piles(wins[:count]), watch, chosen.most),
        f"These contests are long, so only {chosen.most:,} can be played."
        * (work.trials.count >= chosen.most < work.trial_steps.most),
    )


def settings(work: Work) -> list[StoredItem[int]]:
    return [Contests(work).weaker, Contests(work).games_each]


def illustrate(work: Work, number: int) -> None:
    chosen = Contests(work)
    chosen.weaker.forget()
    options = lengths(work.rules, chosen.pair)
    chosen.games_each.set(options[-1] if number > 1 else options[0])
