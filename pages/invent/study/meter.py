"""The fairness meter: a needle that follows a head start or another ending."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from pages.invent import work
from pages.ui.components.stage import Picture
from pages.ui.components.stage.controls import Control, Menu, Slider
from pages.ui.server.jobs import Job
from pages.ui.state.browser_storage import storage
from pig_core import Rules
from pig_core.endings import EndingName
from pig_core.invention import fixes
from pig_core.invention.answers import Answers
from pig_core.invention.fairness import MARGIN, Fairness, by_head_start, fairest
from pig_core.invention.fixes import KINDS, Fix
from pig_core.rules import MAX_ROUNDS
from pig_core.words import percent, plural, shares

ENDINGS: dict[EndingName, str] = {
    "first-to": "First to the goal",
    "last-turn": "Last turn",
    "rounds": "Rounds",
}
GOALS = (10, 20, 30, 50, 75, 100, 150, 200)
FEWEST_STOPS = 10  # head starts on the slider, after 0
SLIDER = "start"  # the name of the head start's control
SPANS = (10, 20, 50)  # the dial's reach either side of 50%
HEIGHTS = (250, 270)


def _readings(rules: Rules) -> Sequence[Fairness]:
    """The fairness at each of the slider's stops, which go well past the best but suit a finger."""
    if not Answers(rules).fairness:
        return ()
    best, usual = fairest(rules).head_start, ceil(2 * rules.odds.mean_gain)
    return by_head_start(rules)[: 1 + max(FEWEST_STOPS, ceil(2.5 * best), usual, rules.head_start)]


def picture(rules: Rules) -> Picture:
    """The dial, with a reading for every stop of the slider, or with none if there is no answer."""
    readings = _readings(rules)
    widest = max((100 * one.gap for one in readings[:1]), default=0)
    data = {
        "readings": [_reading(one) for one in readings],
        "margin": MARGIN,
        "span": next(span for span in SPANS if widest <= span),
        "ending": KINDS.index(rules.ending.kind),
        "length": list(_lengths(rules)).index(rules.rounds or rules.goal),
    }
    now = Answers(rules).fairness
    says = f"The starter wins {percent(now.starter)}. {now.verdict}." if now else "No reading."
    return Picture("study/meter", data, says, HEIGHTS, under="invent")


def _reading(fairness: Fairness) -> dict[str, object]:
    return {
        "chance": fairness.starter,
        "shares": shares([fairness.starter, 1 - fairness.starter]),
        "favours": fairness.favours,
        "verdict": fairness.verdict,
    }


def _lengths(rules: Rules) -> dict[int, str]:
    if rules.rounds:
        return {rounds: plural(rounds, "round") for rounds in range(1, MAX_ROUNDS + 1)}
    return {goal: plural(goal, "point") for goal in sorted({*GOALS, work.made().goal, rules.goal})}


def _untried(rules: Rules, tried: Sequence[Fix]) -> dict[EndingName, Rules]:
    earlier = [fix.rules for fix in tried]
    games, used = fixes.endings(rules, *earlier), {one.ending.kind for one in earlier}
    return {kind: game for kind, game in games.items() if kind not in used}


def solve_ahead(rules: Rules, tried: Sequence[Fix]) -> None:
    """Solve the endings that are still to be tried, while the student looks at this one."""
    if games := _untried(rules, tried):
        Job(storage().visitor, lambda: [Answers(game).fairness for game in games.values()])


def controls(rules: Rules, tried: Sequence[Fix]) -> dict[str, Control]:
    """The tabs of the endings, a menu for the goal or the rounds, and the head start's slider.

    There is no slider if no head start can be worked out.
    """
    earlier = [fix.rules for fix in tried]

    def end_by(kind: EndingName) -> None:
        work.fix().set(fixes.endings(work.finished(), *earlier)[kind])

    def set_length(length: int) -> None:
        if rules.rounds:
            changed = rules.with_ending(rounds=length)
        else:
            changed = rules.with_ending(length, last_turn=work.finished().last_turn)
        work.fix().set(fixes.as_last_used(changed, *earlier))

    stops = range(len(_readings(rules)))
    slider = Slider("Head start", stops, rules.head_start, _give, seat=1)
    suggested = next(iter(_untried(rules, tried)), None)
    return {
        "ending": Menu("Ending", ENDINGS, rules.ending.kind, end_by, "tabs", suggested),
        **({SLIDER: slider} if len(stops) > 1 else {}),
        "length": Menu(
            "Play for" if rules.rounds else "Goal",
            _lengths(rules),
            rules.rounds or rules.goal,
            set_length,
        ),
    }


def _give(head_start: int) -> None:
    """Set the head start of the present ending, which may have changed during the drag."""
    level = replace(work.finished(), head_start=0)
    if stops := len(_readings(level)):
        work.fix().set(replace(level, head_start=min(head_start, stops - 1)))
