"""How a student is getting on with a lesson, in a few words."""

from typing import Literal, NamedTuple

from pages.lessons.kit import pace
from pages.lessons.kit.entries import Entry
from pig_core.classroom.plan import Plan

QUIET_MINUTES = range(3, 45)  # with work to do. After longer, they have gone, and are not stuck


class Status(NamedTuple):
    text: str
    tone: Literal["stuck", "waiting", "working", "done", "none"]


def of(entry: Entry | None, led: Plan | None, idle: int, shares_writing: bool = True) -> Status:
    """`led` is the plan, if the class is on this lesson. `idle` is in minutes."""
    if entry is None:
        due = Status("No answer yet", "waiting") if led else Status("Not started", "none")
    else:
        due = _next_to_do(entry, led, shares_writing)
    if due.tone in ("waiting", "working") and idle in QUIET_MINUTES:
        return Status(f"{due.text}. Quiet for {idle} min", "stuck")
    return due


def _next_to_do(entry: Entry, led: Plan | None, shares_writing: bool) -> Status:
    steps, revealed = entry.steps, led.revealed if led else entry.revealed
    if not steps["Predicted"] and not revealed:
        return Status("No guess yet", "waiting")
    secret = entry.lesson.experiment.secret
    if secret and led and led.secret != "past":
        has_decided = secret.has_decided(entry.work)
        return Status("Decided", "done") if has_decided else Status("Still deciding", "working")
    if led and not led.has_reached("explain"):
        needed = max(pace.quota(entry.lesson, led), 1) * (led.step == "experiment")
        if entry.trials < needed:
            return (
                Status("Experimenting", "working")
                if entry.trials
                else Status("No trials yet", "waiting")
            )
        return Status("Ready", "done")
    if not revealed:
        return Status("Experimenting", "working")
    if not shares_writing:
        return Status("The rest is private", "none")
    if entry.check is not None and not steps["Checked"]:
        return Status("Check is wrong", "stuck")
    if not steps["Explained"]:
        return Status("Nothing written yet", "waiting")
    if not steps["Checked"]:
        return Status("No check yet", "waiting")
    if led and led.step == "again" and entry.second_guess is None:
        return Status("No second guess yet", "waiting")
    return Status("Done", "done")
