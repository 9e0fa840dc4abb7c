"""What the stages show: puzzles on a board, races against perfect play, and what it aims for."""

from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from pages.lessons.kit import trials
from pages.lessons.kit.lesson import Measure
from pages.lessons.kit.work import MOST_POOLED, Work
from pages.lessons.winning.wording import big_lead, contenders, scores
from pages.ui.components.stage import Picture, Stage, lanes
from pages.ui.components.stage.controls import Control, Menu, Slider, StageButton
from pages.ui.components.stage.goal import Goal, GoalPart
from pages.ui.state.items import StoredItem
from pig_core import HoldAt, Optimal, Rules, coach
from pig_core.exact.expected_value import usual_threshold
from pig_core.studies.experiments import games_in_budget, games_won, races
from pig_core.studies.perfect_play import first_holds
from pig_core.studies.puzzles import Puzzle, roll_or_hold
from pig_core.table.opponents import strength
from pig_core.words import percent, plural

VIEWS = {"puzzles": "Roll or hold?", "race": "Race the perfect player"}
MOVES = ("Roll", "Hold")
WINS = 50  # against the perfect player, which takes about a hundred games
REASONS = {
    "greedy": "You have a lot to lose now.",
    "behind": "You are behind. You need a big turn.",
    "nearly": "You are so near the goal. Finish now!",
    "ahead": "You are ahead. You can stop early.",
}


def goal(work: Work) -> Goal:
    rules, puzzles = work.rules, roll_or_hold(work.rules)
    likely = most_games(rules) * strength(rules, HoldAt(usual_threshold(rules)))
    wins = max(min(WINS, int(likely / 2)), 1)
    race = GoalPart("Race, to get wins for pink", int(_won(work).sum()), wins)
    tried = GoalPart("Try every puzzle", _answered(work, puzzles), len(puzzles), is_experiment=True)
    return [tried, race] if puzzles else [race]


def experiment(work: Work) -> Stage:
    puzzles = roll_or_hold(work.rules)
    if not puzzles:
        return _race(work)
    order = reversed(VIEWS) if work.is_led else VIEWS  # a class races first
    view = work.one_of("view", list(order))
    racing = view.get() == "race"
    shown = _race(work) if racing else _puzzle(work, puzzles)
    answered = _answered(work, puzzles) == len(puzzles)
    suggested = "race" if not racing and (answered or work.revealed) else None
    is_for_class = work.pacing.pool or work.trial_steps.most <= MOST_POOLED
    if racing and work.trials.count and not (answered or work.revealed or is_for_class):
        suggested = "puzzles"
    tabs = Menu("Activity", VIEWS, view.get(), view.set, "tabs", suggested)
    if not racing and answered:
        onward = StageButton("Now race!", partial(view.set, "race"), "primary")
        shown = replace(shown, controls={**shown.controls, "onward": onward})
    return replace(shown, controls={"view": tabs, **shown.controls})


def _numbers(puzzles: list[Puzzle]) -> range:
    return range(1, len(puzzles) + 1)


def _answer(work: Work, number: int) -> StoredItem[int | None]:
    return work.choice(f"puzzle{number}", range(len(MOVES)))


def _answered(work: Work, puzzles: list[Puzzle]) -> int:
    return sum(_answer(work, number).get() is not None for number in _numbers(puzzles))


def _puzzle(work: Work, puzzles: list[Puzzle]) -> Stage:
    current = work.one_of("puzzle", _numbers(puzzles))
    number, answer = current.get(), _answer(work, current.get())
    (position, kind), chosen = puzzles[number - 1], answer.get()
    at, best = position.situation(work.rules), coach.advice(work.rules, position)
    data: dict[str, object] = {
        "goal": at.goal,
        "scores": (at.score, at.opponent),
        "total": at.turn_total,
    }
    says = f"You have {at.score}. They have {at.opponent}. Your turn total is {at.turn_total}."
    if chosen is not None:
        verdict = "Yes!" if chosen == best.holds else f"{MOVES[best.holds]} is better."
        data["answer"] = {
            "right": chosen == best.holds,
            "verdict": (verdict, REASONS[kind]),
            "moves": [
                (m, p, percent(p)) for m, p in zip(MOVES, (best.roll, best.hold), strict=True)
            ],
        }
        says += (
            f" {verdict} Rolling wins {percent(best.roll)}, and holding wins {percent(best.hold)}. "
            f"{REASONS[kind]}"
        )

    def choose(move: int) -> None:
        if answer.get() is None:
            answer.set(move)

    last, is_open = number == len(puzzles), chosen is None
    controls = {
        move.lower(): StageButton(
            move, partial(choose, place), "primary" if is_open else "", is_open
        )
        for place, move in enumerate(MOVES)
    }
    controls["next"] = StageButton(
        "First puzzle" if last else "Next puzzle",
        partial(current.set, number % len(puzzles) + 1),
        "" if is_open or last else "primary",
        not is_open,
    )
    task = f"Puzzle {number} of {len(puzzles)}. What would you do?"
    return Stage(task, Picture("winning/board", data, says), controls)


def most_games(rules: Rules) -> int:
    return max(min(games_in_budget(rules, one, Optimal()) for one in contenders(rules)), 1)


def _pink(work: Work) -> StoredItem[int]:
    return work.one_of("pink", contenders(work.rules))


def measure(work: Work) -> Measure:
    rules, hold, most = work.rules, _pink(work).get(), most_games(work.rules)
    return Measure(
        "Games won by pink",
        lambda games, seed: games_won(rules, hold, Optimal(), "turns", min(games, most), seed),
        lambda: strength(rules, HoldAt(hold)),
    )


def _won(work: Work) -> NDArray[np.bool_]:
    """Whether pink won each game."""
    play = partial(games_won, work.rules, _pink(work).get(), Optimal(), "turns")
    return work.pool.capped(most_games(work.rules)).outcomes(play)


def _race(work: Work) -> Stage:
    rules, pink, most = work.rules, _pink(work), most_games(work.rules)
    hold, options = pink.get(), {one: str(one) for one in contenders(rules)}
    pool, won = work.pool.capped(most), _won(work)

    def watch(watched: range) -> list[object]:
        return lanes.races(pool.watch(watched, partial(races, rules, hold, Optimal(), "turns")))

    exact = work.revealed and f"exact: {percent(strength(rules, HoldAt(hold)))}"
    data = {"goal": rules.goal, "hold": hold, "exact": exact}
    says = f"Holding at {hold} won {won.sum():,} of {plural(len(won), 'simulated game')}."
    controls: dict[str, Control] = {**trials.buttons(work, "game", most)}
    if len(options) > 1 and (work.revealed or work.pacing.pool or hold != usual_threshold(rules)):
        controls["pink"] = Menu("Pink holds at", options, hold, pink.set)
    return Stage(
        f"Pink always holds at {hold}. How often does pink win?",
        Picture("winning/race", data, says if len(won) else "No games yet."),
        controls,
        trials.reel(work, hold, lambda count: int(won[:count].sum()), watch, most, show_last=False),
    )


def _your_score(work: Work) -> StoredItem[int]:
    return work.one_of("yours", scores(work.rules))


def aim(work: Work) -> Stage:
    rules, stops = work.rules, scores(work.rules)
    data = {
        "goal": rules.goal,
        "usual": usual_threshold(rules),
        "scores": stops,
        "aims": first_holds(rules)[stops][:, stops].tolist(),
    }
    return Stage(
        "Drag both scores. Where does the perfect player hold?",
        Picture("winning/aim", data, "A board.", (310, 290)),
        {
            "its": Slider("Its score", stops, 0, seat=1),
            "yours": Slider("Your score", stops, _your_score(work).get()),
        },
    )


def illustrate(work: Work, number: int) -> None:
    work.one_of("view", list(VIEWS)).set("race")
    _pink(work).forget()
    _your_score(work).set(big_lead(work.rules) if number == 3 else 0)
