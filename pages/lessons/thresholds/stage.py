"""The experiment's stage: a warm-up, then a hunt against the usual friend, then the whole curve."""

from dataclasses import replace
from functools import partial

import numpy as np

from pages.lessons.kit import trials
from pages.lessons.kit.lesson import Measure
from pages.lessons.kit.work import GoalRecord, Work
from pages.lessons.thresholds import warm_up
from pages.lessons.thresholds.bumps import best_in_words, close_up, points
from pages.lessons.thresholds.match_up import (
    A_THRESHOLD,
    GAMES_FOR_A_SPREAD,
    STARTS,
    TRIES_NEEDED,
    MatchUp,
)
from pages.ui import characters
from pages.ui.components.stage import Picture, Stage, lanes
from pages.ui.components.stage.controls import Control, Menu, Slider
from pages.ui.components.stage.goal import Goal, GoalPart, is_achieved
from pages.ui.state.items import StoredItem
from pig_core import HoldAt
from pig_core.chances import win_curve, win_rate
from pig_core.exact.expected_value import best_of, usual_threshold
from pig_core.solver import can_solve
from pig_core.studies.experiments import races
from pig_core.studies.pooling import Pool
from pig_core.table.opponents import LADDER, PERFECT
from pig_core.words import percent

VIEWS = {"whole": "Whole curve", "close": "Close-up", "warm-up": "Warm-up"}
GAMES_NEEDED, GAMES_TO_SETTLE = 1_000, 10_000


def goal(work: Work) -> Goal:
    tried, needed = MatchUp(work).tries.so_far, min(TRIES_NEEDED, work.rules.goal)
    playing = "Next friend:" if warm_up.friend_for(work.rules) else "Play"
    return [
        *warm_up.goal(work),
        GoalPart(f"{playing} {GAMES_NEEDED:,} games", work.trials.count, GAMES_NEEDED),
        GoalPart(f"Drag to try {needed} numbers", len(tried), needed),
    ]


def _view(work: Work) -> StoredItem[str]:
    return work.one_of("view", list(VIEWS))


def _opponents(match_up: MatchUp) -> Menu:
    def choose(opponent: str | int) -> None:
        match_up.against.set(opponent if isinstance(opponent, str) else A_THRESHOLD)
        if isinstance(opponent, int):
            match_up.theirs.set(opponent)

    offered = [key for key in LADDER if key != PERFECT or can_solve(match_up.work.rules)]
    levels = {key: characters.title(key) for key in offered}
    thresholds = {one: f"Holds at {one}" for one in range(1, match_up.work.rules.goal + 1)}
    against = match_up.against.get()
    chosen = against if against in levels else match_up.theirs.get()
    return Menu("Play against", levels | thresholds, chosen, choose)


def _tally(match_up: MatchUp, games: int) -> list[tuple[int, int, int, str]]:
    """The dots of the curve: each threshold, its wins, its games, and its win rate."""
    return [
        (one, wins, len(some), percent(wins / len(some), int(len(some) >= GAMES_NEEDED)))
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


def _views(match_up: MatchUp) -> Menu:
    work, view = match_up.work, _view(match_up.work)

    def look(chosen: str) -> None:
        view.set(chosen)
        if chosen == "close":
            near = close_up(match_up.exact())
            match_up.mine.set(min(max(match_up.mine.get(), near[0]), near[-1]))

    has_warm_up = warm_up.friend_for(work.rules) is not None
    views = {key: name for key, name in VIEWS.items() if has_warm_up or key != "warm-up"}
    return Menu("View", views, view.get() if view.get() in views else "whole", look, "tabs")


def _controls(match_up: MatchUp, stops: range) -> dict[str, Control]:
    """The slider and the buttons that play games. The rest wait for the goal, or for the reveal."""
    work = match_up.work
    controls: dict[str, Control] = {
        "hold": Slider("Hold at", stops, match_up.mine.get(), match_up.slide_to)
    }
    if work.revealed or not match_up.is_the_questions:
        controls["against"] = _opponents(match_up)
        controls["start"] = Menu("Who starts", STARTS, match_up.start.get(), match_up.start.set)
    achieved = (work.goal_record.get() or GoalRecord()).experimented or is_achieved(goal(work))
    has_all = work.revealed or work.is_led or achieved
    buttons = trials.buttons(work, "game").items()
    return controls | {name: one for name, one in buttons if has_all or one.look != "small"}


def _task(work: Work, rival: str) -> str:
    if work.revealed:
        return "Drag along the curve. Where do you win most?"
    if work.pacing.pool and warm_up.friend_for(work.rules) and not work.pool.count:
        return "Win the warm-up on your own screen. Then play this friend."
    return f"{rival}. Which number wins most?"


def _race(match_up: MatchUp) -> Stage:
    work, rules = match_up.work, match_up.work.rules
    mine, opponent, start = match_up.mine.get(), match_up.opponent, match_up.start.get()
    exact, close = match_up.exact(), work.revealed and _view(work).get() == "close"
    stops = close_up(exact) if close else range(1, rules.goal + 1)
    # A new opponent can move the top of the curve away from the slider.
    stops = range(min(mine, stops[0]), max(mine, stops[-1]) + 1)

    def watch(watched: range) -> list[object]:
        if watched.stop > match_up.games(mine):
            return [None] * len(watched)
        return lanes.races(
            match_up.pool(mine).watch(watched, partial(races, rules, mine, opponent, start))
        )

    theirs = opponent.threshold if isinstance(opponent, HoldAt) else None
    name = match_up.opponent_name if match_up.against.get() in LADDER else "Friend"
    rival = f"{name} holds at {theirs}" if theirs else name
    data = {
        "goal": rules.goal,
        "hold": mine,
        "rival": rival,
        "fewestToCompare": GAMES_FOR_A_SPREAD,
        "ends": (stops[0], stops[-1]),
        "close": close,
        "exact": points(exact, stops),
        "heading": best_in_words(exact) if len(exact) == rules.goal else None,
    }
    says = match_up.finding if work.pool.count else "No games yet."
    setting = (mine, match_up.against.get(), theirs, start)
    return Stage(
        _task(work, f"This friend holds at {theirs}" if name == "Friend" else f"You play {name}"),
        Picture("thresholds/race", data, says, warm_up.HEIGHTS),
        _controls(match_up, stops),
        trials.reel(work, setting, partial(_tally, match_up), watch, show_last=False),
        _note(match_up),
    )


def _note(match_up: MatchUp) -> str:
    work = match_up.work
    if match_up.games(match_up.mine.get()) < work.pool.count:
        return "These games are very long, so fewer were played."
    is_comparing = not work.revealed and GAMES_NEEDED <= work.pool.count < GAMES_TO_SETTLE
    return "Luck moves these a little. Play more games to be surer." * is_comparing


def games(work: Work) -> Stage:
    match_up, friend = MatchUp(work), warm_up.friend_for(work.rules)
    warming_up = _view(work).get() == "warm-up" if work.revealed else not warm_up.is_over(work)
    shown = warm_up.stage(work, friend) if friend and warming_up else _race(match_up)
    if not work.revealed:
        return shown
    return replace(shown, controls={**shown.controls, "view": _views(match_up)})


def illustrate(work: Work, number: int) -> None:
    """Set the controls to the answer's match-up: the usual opponent, taking turns to start."""
    match_up, usual = MatchUp(work), usual_threshold(work.rules)
    for item in (match_up.against, match_up.theirs, match_up.start, _view(work)):
        item.forget()
    best = best_of(win_curve(work.rules, HoldAt(usual)))
    match_up.mine.set(usual if usual in best else best[0])
