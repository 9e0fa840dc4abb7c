"""A student's missions: which are done under these rules, which is next, and a nudge towards it."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

import msgspec

from pages.ui.characters import habits
from pages.ui.state.items import StoredItem
from pig_core import Rules
from pig_core.classroom.work_key import LAB, WorkKey
from pig_core.rule_words.tokens import MAX_LENGTH
from pig_core.studies.missions import Mission, met, possible
from pig_core.table.opponents import LADDER, PERFECT
from pig_core.table.seating import Seat

NUDGES = {
    "chick": "{name} {habit} Is that too soon, or too late?",
    "lamb": "{name} {habit} Is one more roll worth the risk?",
    "goat": "{name} {habit} How many good turns do you need to reach {goal}?",
    "fox": "Someone is about to win. Is that a good time to hold?",
    PERFECT: "Should you take the same risks when you are behind as when you are ahead?",
}


class MissionProgress(NamedTuple):
    offered: list[Mission]
    done: dict[Mission, str]  # each with the first rule that did it

    @property
    def next(self) -> Mission | None:
        return next((mission for mission in self.offered if mission not in self.done), None)


def _winning_rule(rules: Rules, mission: Mission) -> StoredItem[str]:
    """The stored rule that did a mission. Each has an item, so that copies of work can merge."""
    kind = Annotated[str, msgspec.Meta(max_length=MAX_LENGTH)]
    return StoredItem(WorkKey(LAB, f"mission-{mission.level}", rules).name, kind, "")


def progress(rules: Rules) -> MissionProgress:
    offered = possible(rules)
    saved = {mission: _winning_rule(rules, mission).get() for mission in offered}
    return MissionProgress(offered, {mission: rule for mission, rule in saved.items() if rule})


def award(rules: Rules, rule: str, rates: Mapping[str, float]) -> list[Mission]:
    """Save the missions that this rule is the first to do, and return them."""
    new = [mission for mission in met(rates) if not _winning_rule(rules, mission).get()]
    for mission in new:
        _winning_rule(rules, mission).set(rule)
    return new


def nudge(rules: Rules, mission: Mission) -> str:
    habit = habits.habit(rules, Seat(mission.level))
    return NUDGES[mission.level].format(
        name=LADDER[mission.level].name, habit=habit[0].lower() + habit[1:], goal=rules.goal
    )
