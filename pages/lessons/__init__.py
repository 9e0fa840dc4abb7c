"""The lessons, in teaching order. Menus, links and the teacher's pack come from these lists."""

from pages.lessons import (
    averages,
    loaded_die,
    risk,
    samples,
    solver,
    thresholds,
    trees,
    turns,
    two_dice,
    winning,
)

COURSE = [
    one.LESSON for one in (risk, turns, thresholds, two_dice, trees, samples, winning, solver)
]
STATISTICS = [one.LESSON for one in (averages, loaded_die)]  # for ages 16 to 18, off the main path
LESSONS = [*COURSE, *STATISTICS]
