"""The lessons, in teaching order. The menu, Home and each "Next" link come from this list."""

from pages.lessons import risk, thresholds, turns

LESSONS = [risk.LESSON, turns.LESSON, thresholds.LESSON]
