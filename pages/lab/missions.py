"""A student's missions: which are done under these rules, which is next, and a nudge towards it."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

import msgspec

from pages.ui.state.items import StoredItem
from pig_core import Rules
from pig_core.classroom.work_key import LAB, WorkKey
from pig_core.rule_words.tokens import MAX_LENGTH
from pig_core.studies.missions import MISSIONS, Mission, met, possible
from pig_core.table.opponents import LADDER, PERFECT

NUDGES = {
    "chick": "{name} holds at {threshold}. Is that too soon, or too late?",
    "lamb": "{name} holds at {threshold}. Is one more roll worth the risk?",
    "goat": "{name} holds at {threshold}. How many good turns do you need to reach {goal}?",
    "fox": "Someone is about to win. Is that a good time to hold?",
    PERFECT: "Should you take the same risks when you are behind as when you are ahead?",
}
NUDGES_FOR_ROUNDS = NUDGES | {
    "goat": "{name} holds at {threshold}. Should you, when you are far behind?",
    "fox": "You are far ahead. Do you need to take as much risk?",
    PERFECT: "How much should the gap matter? Try the third slider, or write rounds_left.",
}


class MissionProgress(NamedTuple):
    offered: list[Mission]
    done: dict[Mission, str]  # each with the first rule that did it

    @property
    def by_level(self) -> dict[str, Mission]:
        """Every mission, even if it is not on offer."""
        return MISSIONS | {mission.level: mission for mission in self.offered}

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
    done = met(rates, possible(rules))
    new = [mission for mission in done if not _winning_rule(rules, mission).get()]
    for mission in new:
        _winning_rule(rules, mission).set(rule)
    return new


def nudge(rules: Rules, mission: Mission) -> str:
    level = LADDER[mission.level]
    threshold = getattr(level.strategy_for(rules), "threshold", None)
    nudges = NUDGES_FOR_ROUNDS if rules.rounds else NUDGES
    return nudges[mission.level].format(name=level.name, threshold=threshold, goal=rules.goal)
