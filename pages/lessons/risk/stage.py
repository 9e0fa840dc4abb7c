"""What the stages show: rolls falling into piles, and a crowd of pigs thinning."""

import numpy as np
from numpy.typing import NDArray

from pages.lessons.kit import rolling, trials
from pages.lessons.kit.lesson import Measure
from pages.lessons.kit.work import Work
from pages.lessons.risk.wording import STREAK, longest_turn
from pages.ui.components.stage import Picture, Stage, dice
from pages.ui.components.stage.controls import Menu, Slider
from pages.ui.components.stage.goal import Goal, GoalPart
from pages.ui.state.items import StoredItem
from pig_core.studies.outcomes import group_numbers, groups
from pig_core.studies.streaks import Run, survival
from pig_core.studies.targets import rolls_to_count
from pig_core.variants import Faces
from pig_core.words import decimal, percent, plural, throws_and_fraction

VIEWS = {"every": "Every roll", "streak": f"After {STREAK} safe rolls"}
MANY = 2_000  # rolls that count, after which their share gets a decimal place
ENOUGH = 100  # rolls, after which the second view is suggested


def _view(work: Work) -> StoredItem[str]:
    return work.one_of("view", list(VIEWS))


def measure(work: Work) -> Measure:
    return rolling.measure(work, STREAK * (_view(work).get() == "streak"))


def _after_streak(work: Work, streak: int) -> NDArray[np.bool_]:
    """Whether each roll on the stage came after so many safe ones."""
    follows = work.pool.outcomes(lambda n, seed: Run(work.rules, n, seed).follows_streak(streak))
    return follows.astype(bool)


def goal(work: Work) -> Goal:
    is_testing, needed = _view(work).get() == "streak", rolls_to_count(work.rules, STREAK)
    counted = int(_after_streak(work, STREAK).sum()) if is_testing else 0
    return [
        GoalPart(f"Roll {ENOUGH} times", work.trials.count, ENOUGH),
        GoalPart(f"Tap “{VIEWS['streak']}”", is_testing, in_class=True),
        GoalPart(f"Roll until {needed:,} count", counted, needed),
    ]


def _as_sum(pig_outs: int, rolls: int) -> str:
    """An experimental probability as its fraction and its decimal."""
    sign = "≈" if 1000 * pig_outs % rolls else "="
    return f"{pig_outs:,}/{rolls:,} {sign} {decimal(pig_outs / rolls)}"


def _comparison(work: Work, pigged_out: NDArray[np.bool_], counts: NDArray[np.bool_]) -> list[str]:
    """Two lines to set side by side: both probabilities, or before the reveal both views."""
    counted, risk = pigged_out[counts], work.rules.odds.risk
    if work.revealed:
        own = _as_sum(int(counted.sum()), len(counted)) if len(counted) else "no rolls yet"
        exact = _as_sum(int(risk * len(work.rules.throws)), len(work.rules.throws))
        return [f"experimental: {own}", f"theoretical: {exact}"]
    if len(pigged_out) < ENOUGH or not len(counted):
        return []
    places = int(len(counted) >= MANY)  # or 16.6 and 16.4 would look a whole pig apart
    lines = [f"Every roll: {100 * pigged_out.mean():.{places}f} in 100 pig out"]
    if _view(work).get() == "streak":
        lines.append(f"After {STREAK} safe: {100 * counted.mean():.{places}f} in 100 pig out")
    return lines


def rolls(work: Work) -> Stage:
    rules, thrown, view = work.rules, rolling.throws(work), _view(work)
    streak, piles = STREAK * (view.get() == "streak"), groups(rules)
    landed = np.take(group_numbers(rules), thrown)
    counts, pigged_out = _after_streak(work, streak), rolling.pigged_out(rules, thrown)

    def tally(rolls: int) -> list[int]:
        return [int(n) for n in np.bincount(landed[:rolls][counts[:rolls]], minlength=len(piles))]

    def replay(some: range, seed: int) -> list[list[Faces]]:
        run = Run(rules, some.stop, seed)
        return [run.faces(roll - streak, roll + 1) for roll in some]

    def trial(roll: int, lately: list[Faces]) -> dict[str, object]:
        *before, last = (dice.throw(rules, faces) for faces in lately)
        pile = {"pile": int(landed[roll]), "counts": bool(counts[roll])}
        return {"dice": last, "before": before, **pile}

    def watch(watched: range) -> list[object]:
        return list(map(trial, watched, work.pool.watch(watched, replay)))

    data = {
        "dice": rules.dice,
        "streak": streak,
        "groups": [dice.label(rules, pile) for pile in piles],
        "chances": work.revealed and [len(pile.throws) / len(rules.throws) for pile in piles],
        "comparison": _comparison(work, pigged_out, counts),
    }
    says = rolling.says(rules, thrown)
    if streak and len(thrown):
        says += (
            f" {plural(int(counts.sum()), 'roll')} came after {STREAK} safe ones, and "
            f"{pigged_out[counts].sum():,} of those pigged out."
        )
    is_time = (work.is_led or len(thrown) >= ENOUGH) and not (streak or work.revealed)
    suggested = "streak" if is_time else None
    return Stage(
        f"Now count only rolls after {STREAK} safe rolls. Do the piles change?"
        if streak
        else "Roll! Which pile is tallest? Does it stay that way?",
        Picture("risk/rolls", data, says),
        {
            "view": Menu("Rolls to count", VIEWS, view.get(), view.set, "tabs", suggested),
            **trials.buttons(work, "roll"),
        },
        trials.reel(work, streak, tally, watch),
    )


def crowd(work: Work) -> Stage:
    rules = work.rules
    stops = range(longest_turn(rules) + 1)
    chances = [survival(rules, rolls) for rolls in stops]
    data = {
        "left": [round(100 * chance) for chance in chances],
        "chances": [percent(chance) for chance in chances],
        "risk": throws_and_fraction(rules, rules.odds.risk),
    }
    return Stage(
        "100 pigs roll again and again. Drag. How many are still safe?",
        Picture("risk/crowd", data, "A crowd of 100 pigs.", (330, 400)),
        {"rolls": Slider("Rolls", stops, 0)},
    )


def illustrate(work: Work, number: int) -> None:
    _view(work).set("streak" if number == 2 else "every")
