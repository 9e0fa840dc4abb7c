"""A period's timed plan, beside the console.

The console may be on the wall, so each step shows only its time and its name until it is opened.
"""

from pages.teacher.periods import Period
from pages.ui import markup
from pages.ui.components import kit


def show(period: Period, seconds: float | None) -> None:
    """Draw the plan, marking the step that is due `seconds` into the period, if it has begun."""
    html = markup.render("live_class/timed_plan/steps", period=period)
    kit.show(__name__, "timed-plan-steps", {"html": html, "seconds": seconds})
