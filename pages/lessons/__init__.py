"""The lessons, in teaching order. Menus, links and the teacher's pack come from this list."""

from pages.lessons import risk, samples, solver, thresholds, turns, two_dice, winning

LESSONS = [one.LESSON for one in (risk, turns, thresholds, samples, winning, two_dice, solver)]
