"""How a student who has guessed reaches each lesson's goal, at their own pace."""


def _ten_trials(visit):
    visit.to_trials().click("+10" if "+10" in visit.buttons else "All ")


WAYS = {}


def reach_goal(visit, slug):
    if "Show the exact answer" not in visit.buttons:
        WAYS.get(slug, _ten_trials)(visit)
