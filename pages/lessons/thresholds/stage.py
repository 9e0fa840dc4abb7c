"""What the stage shows: two pigs racing, and the curve that their games build."""

from functools import partial
from math import ceil

import numpy as np

from pages.lessons.kit import trials
from pages.lessons.kit.lesson import Measure
from pages.lessons.kit.work import Work
from pages.lessons.thresholds.match_up import A_THRESHOLD, GAMES_FOR_A_SPREAD, STARTS, MatchUp
from pages.ui import characters
from pages.ui.components.stage import Picture, Stage, lanes
from pages.ui.components.stage.controls import Control, Menu, Slider
from pig_core import HoldAt
from pig_core.chances import win_curve, win_rate
from pig_core.exact.expected_value import best_of, usual_threshold
from pig_core.studies.experiments import races
from pig_core.studies.outcomes import jumps
from pig_core.studies.pooling import Pool
from pig_core.table.opponents import LADDER
from pig_core.words import percent

VIEWS = {"whole": "Whole curve", "close": "Close-up"}


def close_up(curve: dict[int, float]) -> range:
    """The thresholds around the best, far enough to take in a bump on either side."""
    best = best_of(curve)[0]
    reach = max(ceil(0.45 * best), 3)
    return range(max(best - reach, 1), min(best + reach, max(curve)) + 1)


def _opponents(match_up: MatchUp) -> Menu:
    def choose(opponent: str | int) -> None:
        match_up.against.set(opponent if isinstance(opponent, str) else A_THRESHOLD)
        if isinstance(opponent, int):
            match_up.theirs.set(opponent)

    levels = {key: characters.title(key) for key in LADDER}
    thresholds = {one: f"Holds at {one}" for one in range(1, match_up.work.rules.goal + 1)}
    against = match_up.against.get()
    chosen = against if against in levels else match_up.theirs.get()
    return Menu("Play against", levels | thresholds, chosen, choose)


def _tally(match_up: MatchUp, games: int) -> list[tuple[int, int, int, str]]:
    """The dots of the curve: each threshold, its wins, its games, and its win rate."""
    return [
        (one, wins, len(some), percent(wins / len(some)))
        for one, won in match_up.played().items()
        if len(some := won[:games]) and (games >= GAMES_FOR_A_SPREAD or one == match_up.mine.get())
        for wins in [int(np.count_nonzero(some))]
    ]


def measure(work: Work) -> Measure:
    rules, match_up = work.rules, MatchUp(work)
    mine, opponent, start = match_up.mine.get(), match_up.opponent, match_up.start.get()
    return Measure(
        f"Wins, holding at {mine}",
        lambda games, seed: MatchUp(work.with_pool(Pool.of({seed: games}))).won(mine),
        lambda: win_rate(rules, HoldAt(mine), opponent, start),
    )


def race(work: Work) -> Stage:
    rules, match_up, view = work.rules, MatchUp(work), work.one_of("view", list(VIEWS))
    mine, opponent, start = match_up.mine.get(), match_up.opponent, match_up.start.get()
    exact, close = match_up.exact(), work.revealed and view.get() == "close"
    stops = close_up(exact) if close else range(1, rules.goal + 1)

    def watch(watched: range) -> list[object]:
        if watched.stop > match_up.games(mine):
            return [None] * len(watched)
        return lanes.races(
            match_up.pool(mine).watch(watched, partial(races, rules, mine, opponent, start))
        )

    def look(chosen: str) -> None:
        view.set(chosen)
        if chosen == "close" and mine not in (near := close_up(exact)):
            match_up.mine.set(min(max(mine, near[0]), near[-1]))

    # A new opponent can move the top of the curve away from the slider.
    stops = range(min(mine, stops[0]), max(mine, stops[-1]) + 1)
    controls: dict[str, Control] = {
        "hold": Slider("Hold at", stops, mine, match_up.slide_to),
        "against": _opponents(match_up),
        "start": Menu("Who starts", STARTS, start, match_up.start.set),
        **trials.buttons(work, "game"),
    }
    if work.revealed:
        suggested = None if close else "close"
        controls["view"] = Menu("View", VIEWS, view.get(), look, "tabs", suggested)
    theirs = opponent.threshold if isinstance(opponent, HoldAt) else None
    name = match_up.opponent_name if match_up.against.get() in LADDER else "Your friend"
    data = {
        "goal": rules.goal,
        "hold": mine,
        "name": name,
        "theirs": theirs,
        "jumps": work.revealed
        and {one: (its.needed, round(its.mean, 1)) for one, its in jumps(rules).items()},
        "ends": (stops[0], stops[-1]),
        "close": close,
        "exact": [(one, round(p, 5), percent(p)) for one, p in exact.items() if one in stops],
    }
    rival = f"{name} holds at {theirs}." if theirs else f"You play against {name}."
    return Stage(
        "Drag the slider, and watch the jumps. Where do you win most?"
        if work.revealed
        else f"{rival} Where should you hold?",
        Picture("thresholds/race", data, match_up.finding if work.pool.count else "No games yet."),
        controls,
        trials.reel(
            work,
            (mine, match_up.against.get(), theirs, start),
            partial(_tally, match_up),
            watch,
            show_last=False,
        ),
        "These games are very long, so fewer were played."
        * (match_up.games(mine) < work.pool.count),
    )


def illustrate(work: Work, number: int) -> None:
    """Set the controls to the answer's match-up: the usual opponent, taking turns to start."""
    match_up, usual = MatchUp(work), usual_threshold(work.rules)
    for item in (match_up.against, match_up.theirs, match_up.start):
        item.forget()
    best = best_of(win_curve(work.rules, HoldAt(usual)))
    match_up.mine.set(usual if usual in best else best[0])
