"""Answering the question that a page shows."""

from pages.lessons import LESSONS
from pages.practice import after_lesson, meters, pictures
from pages.ui import markup
from pages.ui.state.settings import PRACTICE_SEED
from pig_core.practice import SKILLS, question


def _dealt(visit):
    """Every question that the visitor's saved work could lead to."""
    for skill in SKILLS:
        for one in (visit.saved(meters.item(skill).name) or {}).get("in_hand", ()):
            yield question(skill, one["level"], one["seed"])
    for lesson in LESSONS:
        for number, topic in enumerate(after_lesson.topics(lesson.teaching.skills), 1):
            student = visit.saved(PRACTICE_SEED.name)
            yield question(*topic, after_lesson.question_seed(student, lesson.slug, number))


def asked(visit):
    """The question on the card, in Practice or at the end of a lesson."""
    card = visit.component("card")
    return next(
        one
        for one in _dealt(visit)
        if markup.inline(one.ask) == card["ask"] and pictures.html(one) == card["picture"]
    )


def answer(visit, *texts):
    """Send answers to the card, all in one delivery."""
    about = visit.component("card")["question"]
    return visit.press("card", *({"question": about, "text": text} for text in texts))


def solve(visit):
    return answer(visit, asked(visit).answer_words)


def slip(visit):
    """Give a known wrong answer."""
    return answer(visit, asked(visit).wrong_words[0][0])
