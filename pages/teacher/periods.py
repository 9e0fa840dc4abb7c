"""A topic's timed plan, fitted to its place in a route."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from pages.lessons.kit.lesson import REFUSALS, Lesson
from pages.teacher import homework, lesson_guide
from pages.teacher.guide import Guide, TimedStep, dice_for_pairs
from pages.teacher.routes import Route, Topic
from pig_core import Rules, words
from pig_core.table.examples import special_throws

SHORTEST_EXTENSION = 5  # minutes


@dataclass(frozen=True)
class Period:
    topic: Topic
    guide: Guide
    steps: Sequence[TimedStep]
    refusal: str  # why it is for classic Pig, if it turned down the rules in force
    number: int | None = None  # in its route
    sets_homework: bool = False

    @property
    def title(self) -> str:
        return f"Period {self.number}: {self.topic.title}" if self.number else self.topic.title

    @property
    def game_name(self) -> str:
        rules, topic = self.guide.rules, self.topic
        return topic.game_name(rules) if isinstance(topic, Lesson) else words.rules_name(rules)

    @property
    def times(self) -> list[int]:
        """The minute at which each step starts, and that at which the last one ends."""
        return list(accumulate((step.minutes for step in self.steps), initial=0))

    @property
    def equipment(self) -> list[str]:
        return [self.guide.devices, *dict.fromkeys(step.needs for step in self.steps if step.needs)]

    @property
    def needs(self) -> list[str]:
        copies = ["worksheet", "exit ticket", *["homework"] * self.sets_homework]
        return ["A projector", *self.equipment, f"Copies: {words.listed(copies)}"]


def of_route(route: Route, rules: Rules) -> list[Period]:
    return [in_route(route, number, rules) for number in range(1, len(route.topics) + 1)]


def single(topic: Topic, rules: Rules) -> Period:
    """A topic's plan outside any route, for a class that knows the game."""
    guide, refusal = _guide_and_refusal(topic, rules)
    return Period(topic, guide, _fit_steps(guide.minutes, [guide.starter], guide, []), refusal)


def in_route(route: Route, number: int, rules: Rules) -> Period:
    topic, sets_homework = route.topics[number - 1], number == route.homework
    guide, refusal = _guide_and_refusal(topic, rules)
    opening = [_learn_the_game(guide.rules) if number == 1 else guide.starter]
    if number - 1 == route.homework:
        opening.insert(0, homework.review_step())
    closing = [homework.SETTING_STEP] if sets_homework else []
    steps = _fit_steps(route.minutes, opening, guide, closing)
    return Period(topic, guide, steps, refusal, number, sets_homework)


def _guide_and_refusal(topic: Topic, rules: Rules) -> tuple[Guide, str]:
    guide = partial(lesson_guide.for_lesson, topic) if isinstance(topic, Lesson) else topic.guide
    try:
        return guide(rules), ""
    except REFUSALS as error:
        return guide(Rules()), str(error)


def _fit_steps(
    minutes: int, opening: list[TimedStep], guide: Guide, closing: list[TimedStep]
) -> list[TimedStep]:
    """The steps, with spare time given to the extension or else to the longest. None is cut."""
    ask, answer = guide.exit_ticket
    ticket = TimedStep(4, "Exit ticket", f"Students answer alone, and hand it in: {ask}", answer)
    middle, ending = list(guide.steps), [*closing, ticket]
    spare = minutes - sum(step.minutes for step in [*opening, *middle, *ending])
    if spare < 0:
        raise ValueError(f"This plan needs {-spare} minutes more than its period has.")
    if spare >= SHORTEST_EXTENSION:
        middle.append(TimedStep(spare, "Go further", guide.extension))
    else:
        longest = max(middle, key=lambda step: step.minutes)
        middle[middle.index(longest)] = longest._replace(minutes=longest.minutes + spare)
    return [*opening, *middle, *ending]


def _learn_the_game(rules: Rules) -> TimedStep:
    sentences = [
        "Play two turns against the class, and say the rules: “Roll as often as you like, and add "
        f"up your **turn total**. Roll {words.pig_out_throw(rules)}, and you **pig out** and lose "
        "it.",
        *special_throws(rules),
        f"**Hold** to add it to your score. The first to {rules.goal:,} wins.” Then pairs play on "
        "scrap paper. When time is up, the higher score wins.",
    ]
    return TimedStep(12, "Learn the game", " ".join(sentences), needs=dice_for_pairs(rules))
