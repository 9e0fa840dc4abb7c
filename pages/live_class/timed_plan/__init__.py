"""A period's timed plan, beside the console.

The console may be on the wall, so each step shows only its time and its name until it is opened.
"""

import time
from functools import partial

import streamlit as st

from pages.teacher import class_route, periods
from pages.ui import markup
from pages.ui.components import kit, notice
from pages.ui.shell import waiting
from pig_core.classroom.plan import Plan


def show(plan: Plan) -> None:
    """Draw the period's steps, if the class's route has any, and mark the one that is due."""
    place, started = class_route.place(plan), plan.progress.started
    if not ((route := place.route) and place.topic):
        return
    with st.container(key="period-plan", width="content"), notice.if_refused():
        make = partial(periods.in_route, route, place.period, plan.rules)
        period = waiting.remembered("period", (route.key, place.period, plan.rules), make)
        html = markup.render("live_class/timed_plan/steps", period=period)
        seconds = time.time() - started if started else None
        kit.show(__name__, "timed-plan-steps", {"html": html, "seconds": seconds})
