"""The quiz before a route and after it: its step in a plan, and its questions on paper."""

from math import ceil

from pages.teacher.guide import TimedStep
from pages.teacher.routes import Route
from pig_core.classroom.plan import QUIZ_AFTER, QUIZ_BEFORE
from pig_core.practice import Question, question
from pig_core.words import plural

TITLES = {QUIZ_BEFORE: "Quiz before", QUIZ_AFTER: "Quiz after"}
SIGNING_IN = 3  # minutes, the first time
SECONDS_BEFORE = 50  # for a question, since students leave out what they have not been taught
PAPER_SEEDS = {QUIZ_BEFORE: 1, QUIZ_AFTER: 2}


def step(route: Route, quiz: str) -> TimedStep:
    count = len(route.skills)
    how = f"Pick *{TITLES[quiz]}* and press **Send everyone**, or hand it out on paper."
    needs = "For the quiz, a device or a copy for each student"
    if quiz == QUIZ_BEFORE:
        text = (
            f"Students sign in. {how} It has {plural(count, 'question')}. Say: “This does not "
            "count. It shows me where to start, so leave out what you do not know.”"
        )
        minutes = SIGNING_IN + ceil(count * SECONDS_BEFORE / 60)
        return TimedStep(minutes, TITLES[quiz], text, needs=needs)
    text = (
        f"{how} Students work alone on the same {plural(count, 'skill')}, with new numbers. It "
        "counts. **Marks** shows each student's change, and what to teach again."
    )
    return TimedStep(1 + count, TITLES[quiz], text, needs=needs)


def on_paper(route: Route, quiz: str) -> list[Question]:
    """A printed quiz: one question for each of the route's skills."""
    return [question(skill, route.level, PAPER_SEEDS[quiz]) for skill in route.skills]
