"""The quiz before a route and after it: its step in a plan, and its questions on paper."""

from collections.abc import Sequence
from math import ceil

from pages.quiz.answers import TITLES
from pages.teacher.guide import TimedStep
from pages.teacher.routes import Route
from pig_core.classroom.plan import QUIZ_BEFORE
from pig_core.practice import Question, sets
from pig_core.words import plural

SIGNING_IN = 3  # minutes, the first time
SECONDS_BEFORE = 50  # for a question, since students leave out what they have not been taught
PAPER_SEED = 0  # which no practice sheet has


def step(route: Route, quiz: str) -> TimedStep:
    count = len(route.skills)
    how = (
        f"Pick *{TITLES[quiz]}* and press **Send everyone**, or hand it out on paper. "
        "Allow calculators."
    )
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


def on_paper(route: Route) -> dict[str, Sequence[Question]]:
    """Each printed quiz, by its address: a question for each skill, with different numbers."""
    versions = sets.versions(route.skills, route.level, PAPER_SEED, len(route.skills), len(TITLES))
    return dict(zip(TITLES, versions, strict=True))
