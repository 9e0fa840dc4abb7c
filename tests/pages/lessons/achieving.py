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


WAYS = {"trees": _trees}


def reach_goal(visit, slug):
    if "Show the exact answer" not in visit.buttons:
        WAYS.get(slug, _ten_trials)(visit)
