"""What the stages show: the student's die or many cases, and then power against rolls."""

from dataclasses import replace
from functools import partial

from pages.lessons.kit.work import Work
from pages.lessons.loaded_die import cases, fooled, suspect, your_die
from pages.ui.components.stage import Picture, Stage
from pages.ui.components.stage.controls import Menu, Slider
from pages.ui.components.stage.goal import Goal, GoalPart
from pages.ui.state.items import StoredItem
from pig_core.studies.loaded_die import LEVEL, most_rolls, tests, usual_rolls

VIEWS = {"die": "Your die", "cases": "Many cases"}
PAIRS = 100  # enough to see how often the rule is wrong
CATCH = 8  # loaded dice in 10


def _view(work: Work) -> StoredItem[str]:
    """The open tab, which turns to the many cases at the reveal, or when the class does."""
    if work.pacing.secret != "past":
        return work.one_of(f"view-{work.pacing.secret}", list(VIEWS))
    if work.is_led or work.revealed:
        return work.one_of("view-after", list(reversed(VIEWS)))
    return work.one_of("view", list(VIEWS))


def goal(work: Work) -> Goal:
    """Judge a die, see the rule judge many, and then give it the rolls to catch most of them."""
    caught = cases.Cases(work).accused(cases.length(work).get())[:, 1]
    is_powerful = len(caught) >= PAIRS and 10 * int(caught.sum()) >= CATCH * len(caught)
    has_judged = bool(fooled.verdicts(work))
    return [
        GoalPart("Give a verdict on your die", has_judged, in_class=True, is_experiment=True),
        GoalPart("Test pairs, in Many cases", len(caught), PAIRS),
        GoalPart(f"Drag, to catch {CATCH} in 10", is_powerful),
    ]


def experiment(work: Work) -> Stage:
    if work.pacing.pool:
        return cases.stage(work)
    view = _view(work)
    held, is_die = suspect.current(work), view.get() == "die"
    shown = your_die.stage(held, partial(view.set, "cases")) if is_die else cases.stage(work)
    is_finished = held.is_known or (held.is_sealed and held.outcome)
    suggested = "cases" if is_die and is_finished else None
    if not (is_die or work.revealed or fooled.verdicts(work)):
        suggested = "die"
    tabs = Menu("Activity", VIEWS, view.get(), view.set, "tabs", suggested)
    return replace(shown, controls={"view": tabs, **shown.controls}, is_aside=is_die)


def power(work: Work) -> Stage:
    rules, every = work.rules, tests(work.rules)
    data = {
        "level": LEVEL,
        "face": rules.bust_face,
        "byRolls": [
            (test.critical, round(test.false_alarm, 4), round(test.power, 4))
            for test in every.values()
        ],
    }
    start = work.number("power", most_rolls(rules), usual_rolls(rules)).get()
    return Stage(
        "Drag. How many rolls does it take to catch 9 loaded dice in 10?",
        Picture("loaded_die/power", data, "Power against rolls.", (330, 380)),
        {"rolls": Slider("Rolls", list(every), start)},
    )


def illustrate(work: Work, number: int) -> None:
    most = most_rolls(work.rules)
    cases.length(work).forget()
    work.number("power", most, most).set(most if number == 3 else usual_rolls(work.rules))
