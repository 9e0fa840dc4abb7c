"""How a student who has guessed reaches each lesson's goal, at their own pace."""

import re
from itertools import product

from pages.lessons.trees import blanks
from pig_core import Rules
from pig_core.studies.trees import Tree


def fill_in(visit, tree):
    for blank in blanks.of_tree(tree):
        stage = visit.stages[tree.is_bag]
        place = blank.offers.index(blank.right)
        visit.send_to(stage["to"], {"control": f"offer-{place}"})
    return visit


def _trees(visit):
    visit.click("+1,000", "+1,000", "+1,000").use("view", "Fill it in")
    fill_in(visit, Tree(Rules(sides=len(visit.stage["picture"]["faces"]))))
    visit.use("view", "Send pigs")


def _set(control, *values):
    return [{"control": control, "value": value} for value in values]


THOUSAND = {"control": "add-1000"}


def _risk(visit):
    visit.press("stage", THOUSAND, THOUSAND, *_set("view", 1))
    _add_until_reached(visit, "All ")


def _turns(visit):
    stops = visit.press("stage", THOUSAND).stage["picture"]["stops"]
    ranked = sorted(stops, key=lambda hold: float(stops[hold]["tally"]["average"]))
    visit.press("stage", *_set("hold", *map(int, ranked[-4:])))


def _win_warm_up(visit):
    """Go on to the friend of the lesson's question."""
    if "warm-up" in visit.stage["controls"]:
        wins = visit.stage["picture"]["wins"]
        visit.use("warm-up", int(max(wins, key=wins.get))).click("Next friend")
    return visit


def _thresholds(visit):
    stops = _win_warm_up(visit).stage["controls"]["hold"]["stops"]
    visit.press("stage", THOUSAND, *_set("hold", *stops[:4]))


def _mark_squares(visit):
    bad = int(re.search(r"you see an? (\d+)", visit.text)[1])
    edges = [die["face"] == bad for die in visit.stage["picture"]["edges"]]
    squares = [first or second for first, second in product(edges, edges)]
    visit.use("marks", [place for place, is_bad in enumerate(squares) if is_bad])


def _two_dice(visit):
    _mark_squares(visit)
    _add_until_reached(visit, "+1,000")


def _samples(visit):
    visit.click("+100")
    if lengths := visit.stage["controls"].get("length"):
        visit.use("length", lengths["options"][-1])
    _add_until_reached(visit)


def _winning(visit):
    if "view" in visit.stage["controls"]:
        visit.use("view", "Roll or hold?")
        while visit.button("Roll").enabled:
            visit.send_to(visit.stage["to"], {"control": "roll"}, {"control": "next"})
    _add_until_reached(visit.to_trials(), "+1,000")


def _solver(visit):
    visit.to_trials().click("All ")


def _averages(visit):
    visit.click("+100").use("size", 100)


def _loaded_die(visit):
    if "Accuse it" in visit.use("view", "Your die").buttons:
        visit.click("+10").click("Accuse it")
    visit.to_trials().click("+100")
    _add_until_reached(visit.use("rolls", visit.stage["controls"]["rolls"]["stops"][-1]))


def _add_until_reached(visit, more="+100"):
    """Luck can leave a share on the wrong side of its target, until there are more trials."""
    for _ in range(10):
        if not (goal := visit.stage["goal"]) or all(goal["ticks"]):
            return
        visit.click(more)


WAYS = {
    "risk": _risk,
    "turns": _turns,
    "thresholds": _thresholds,
    "two-dice": _two_dice,
    "samples": _samples,
    "winning": _winning,
    "solver": _solver,
    "averages": _averages,
    "loaded-die": _loaded_die,
    "trees": _trees,
}


def reach_goal(visit, slug):
    if "Show the exact answer" not in visit.buttons:
        WAYS[slug](visit)


def open_trials(visit):
    """Do whatever comes before the buttons that add trials."""
    controls = visit.stage["controls"]
    if (view := controls.get("view")) and (view["label"], view["value"]) == ("Activity", 0):
        visit.use("view", view["options"][1])
    elif list(controls) == ["marks"]:
        _mark_squares(visit)
    elif "75%" in visit.buttons:
        visit.click("75%").click("Clear")
    else:
        _win_warm_up(visit)
