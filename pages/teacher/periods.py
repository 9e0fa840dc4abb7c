"""A topic's timed plan, fitted to its place in a route."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from pages.lessons.kit.lesson import REFUSALS, Lesson
from pages.teacher import homework, lesson_guide, quiz
from pages.teacher.guide import Guide, TimedStep, dice_for_pairs
from pages.teacher.routes import Route, Topic
from pig_core import Rules, words
from pig_core.classroom.plan import QUIZ_AFTER, QUIZ_BEFORE
from pig_core.table.examples import special_throws

SHORTEST_EXTENSION = 5  # minutes


@dataclass(frozen=True)
class Period:
    topic: Topic
    rules: Rules  # of the class's game. The guide's are those that the topic is taught with
    guide: Guide
    steps: Sequence[TimedStep]
    refusal: str  # why it is for classic Pig, if it turned down the rules in force
    number: int | None = None  # in its route
    sets_homework: bool = False
    quiz: str = ""  # the address of the one that it has, in place of an exit ticket

    @property
    def title(self) -> str:
        return f"Period {self.number}: {self.topic.title}" if self.number else self.topic.title

    @property
    def game_name(self) -> str:
        return self.topic.game_name(self.rules)

    @property
    def note(self) -> str:
        """What the topic sets aside of the class's game, in words, if anything."""
        return self.topic.note(self.rules)

    @property
    def times(self) -> list[int]:
        """The minute at which each step starts, and that at which the last one ends."""
        return list(accumulate((step.minutes for step in self.steps), initial=0))

    @property
    def equipment(self) -> list[str]:
        return [self.guide.devices, *dict.fromkeys(step.needs for step in self.steps if step.needs)]

    @property
    def needs(self) -> list[str]:
        sheets = {
            "worksheet": self.guide.worksheet,
            "exit ticket": not self.quiz,
            "homework": self.sets_homework,
        }
        copies = [name for name, is_needed in sheets.items() if is_needed]
        return ["A projector", *self.equipment, *(copies and [f"Copies: {words.listed(copies)}"])]


def of_route(route: Route, rules: Rules) -> list[Period]:
    return [in_route(route, number, rules) for number in range(1, len(route.topics) + 1)]


def single(topic: Topic, rules: Rules) -> Period:
    """A topic's plan outside any route, for a class that knows the game."""
    rules, guide, refusal = _plan_for(topic, rules)
    steps = _fit_steps(guide.minutes, [guide.starter], guide, [_exit_ticket(topic, guide)])
    return Period(topic, rules, guide, steps, refusal)


def in_route(route: Route, number: int, rules: Rules) -> Period:
    topic, sets_homework = route.topics[number - 1], number == route.homework
    (rules, guide, refusal), its_quiz = _plan_for(topic, rules), route.quiz_at(number)
    opening, closing = [], [homework.SETTING_STEP] * sets_homework
    if its_quiz == QUIZ_BEFORE:
        opening += [quiz.step(route, its_quiz), _tell_the_rules(rules)]
    elif number == 1 and not route.is_project:
        opening.append(_learn_the_game(rules))
    elif number - 1 == route.homework:
        opening.append(homework.review_step())
    if its_quiz == QUIZ_AFTER:
        closing.append(quiz.step(route, its_quiz))
    elif not its_quiz:
        closing.append(_exit_ticket(topic, guide))
    with_starter = [*opening, guide.starter, *guide.steps, *closing]
    knows_the_game = number > 1 or route.is_project
    if knows_the_game and sum(step.minutes for step in with_starter) <= route.minutes:
        opening.append(guide.starter)
    steps = _fit_steps(route.minutes, opening, guide, closing)
    return Period(topic, rules, guide, steps, refusal, number, sets_homework, its_quiz)


def _plan_for(topic: Topic, rules: Rules) -> tuple[Rules, Guide, str]:
    """These rules and the topic's guide, or else classic Pig's and the reason why."""
    guide = partial(lesson_guide.for_lesson, topic) if isinstance(topic, Lesson) else topic.guide
    try:
        return rules, guide(topic.rules_taught(rules)), ""
    except REFUSALS as error:
        return Rules(), guide(topic.rules_taught(Rules())), str(error)


def _fit_steps(
    minutes: int, opening: list[TimedStep], guide: Guide, closing: list[TimedStep]
) -> list[TimedStep]:
    """The steps, with spare time given to the extension or else to the longest. None is cut."""
    middle = list(guide.steps)
    spare = minutes - sum(step.minutes for step in [*opening, *middle, *closing])
    if spare < 0:
        raise ValueError(f"This plan needs {-spare} minutes more than its period has.")
    if spare >= SHORTEST_EXTENSION:
        middle.append(TimedStep(spare, "Go further", guide.extension))
    else:
        longest = max(middle, key=lambda step: step.minutes)
        middle[middle.index(longest)] = longest._replace(minutes=longest.minutes + spare)
    return [*opening, *middle, *closing]


def _exit_ticket(topic: Topic, guide: Guide) -> TimedStep:
    ask, answer = guide.exit_ticket
    is_lesson = isinstance(topic, Lesson)
    where = "on paper or on a device" if is_lesson else "on paper or through **Ask the class**"
    return TimedStep(4, "Exit ticket", f"Students answer alone, {where}: {ask}", answer)


def _tell_the_rules(rules: Rules) -> TimedStep:
    sentences = [
        "Play two turns against the class, and say the rules: “Roll as often as you like, and add "
        f"up your **turn total**. Roll {words.pig_out_throw(rules)}, and you **pig out** and lose "
        "it.",
        *special_throws(rules),
        "**Hold** to add it to your score.",
        words.head_start(rules),
        f"{words.how_to_win(rules)}”",
    ]
    needs = "Dice to show the class" if rules.is_numbered else dice_for_pairs(rules)
    return TimedStep(3, "Learn the game", " ".join(filter(None, sentences)), needs=needs)


def _learn_the_game(rules: Rules) -> TimedStep:
    told = _tell_the_rules(rules)
    where = "on scrap paper" if rules.is_numbered else "in *Play*"
    text = f"{told.text} Then pairs play {where}. When time is up, the higher score wins."
    return told._replace(minutes=8, text=text, needs=dice_for_pairs(rules))
