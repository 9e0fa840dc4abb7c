"""The reason for the answer: good turns as jumps, over the bumps at the top of the win curve."""

from collections.abc import Mapping
from math import ceil

from pages.lessons.kit.work import Work
from pages.ui.components.stage import Picture, Stage
from pages.ui.components.stage.controls import Slider
from pig_core import HoldAt
from pig_core.chances import win_curve
from pig_core.exact.expected_value import best_of, usual_threshold
from pig_core.exact.thresholds import peaks
from pig_core.studies.outcomes import jumps
from pig_core.words import percent, plural, span


def close_up(curve: Mapping[int, float]) -> range:
    """The thresholds around the best, far enough to take in a bump on either side."""
    best = best_of(curve)[0]
    reach = max(ceil(0.45 * best), 3)
    return range(max(best - reach, 1), min(best + reach, max(curve)) + 1)


def points(curve: Mapping[int, float], stops: range) -> list[tuple[int, float, str]]:
    """Part of a win curve, as `curve.js` draws it."""
    return [(one, round(rate, 5), percent(rate)) for one, rate in curve.items() if one in stops]


def best_in_words(curve: Mapping[int, float]) -> str:
    best = best_of(curve)
    return f"★ Best: hold at {span(best)}, {percent(curve[best[0]])}"


def stage(work: Work) -> Stage:
    rules, usual = work.rules, usual_threshold(work.rules)
    rates = win_curve(rules, HoldAt(usual))
    near = close_up(rates)
    stops = range(min(usual, near[0]), max(usual, near[-1]) + 1)
    tops = peaks(rules, {one: rates[one] for one in stops})
    is_bumpy = len(tops) > 1
    data = {
        "goal": rules.goal,
        "theirs": usual,
        "jumps": {
            one: (jumps(rules)[one].needed, round(jumps(rules)[one].mean, 1)) for one in stops
        },
        "tops": {top: plural(needed, "jump") for needed, top in tops.items() if is_bumpy},
        "ends": (stops[0], stops[-1]),
        "close": True,
        "exact": points(rates, stops),
    }
    return Stage(
        "Why the bumps? Drag until you need one jump less."
        if is_bumpy
        else "Good turns are jumps. Drag, and count them.",
        Picture("thresholds/bumps", data, "Two pigs jump to the goal."),
        {"jump": Slider("Stop at", stops, usual)},
    )
