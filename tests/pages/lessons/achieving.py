"""How a student who has guessed reaches each lesson's goal, at their own pace."""

from pages.lessons.trees import blanks
from pig_core import Rules
from pig_core.studies.trees import Tree


def _ten_trials(visit):
    visit.to_trials().click("+10" if "+10" in visit.buttons else "All ")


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


def _turns(visit):
    stops = visit.press("stage", THOUSAND).stage["picture"]["stops"]
    ranked = sorted(stops, key=lambda hold: float(stops[hold]["tally"]["average"]))
    visit.press("stage", *_set("hold", *map(int, ranked[-4:])))


def win_warm_up(visit):
    """Go on to the friend of the lesson's question."""
    if "warm-up" in visit.stage["controls"]:
        wins = visit.stage["picture"]["wins"]
        visit.use("warm-up", int(max(wins, key=wins.get))).click("Next friend")
    return visit


def _thresholds(visit):
    stops = win_warm_up(visit).stage["controls"]["hold"]["stops"]
    visit.press("stage", THOUSAND, *_set("hold", *stops[:4]))


WAYS = {"risk": _risk, "turns": _turns, "thresholds": _thresholds, "trees": _trees}


def reach_goal(visit, slug):
    if "Show the exact answer" not in visit.buttons:
        WAYS.get(slug, _ten_trials)(visit)
