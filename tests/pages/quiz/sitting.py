"""Sitting a quiz."""

from zlib import crc32

from pages.quiz import answers
from pages.ui import markup
from pig_core.practice import LEVELS, SKILLS, question
from tests.pages.practice.solving import answer


def asked(visit):
    """The question on the card, found from the secret that only the server should know."""
    member, card = visit.app.session_state["member"], visit.component("card")
    secret = member.card_hash if member else visit.saved("quiz-seed")
    seeds = (
        (skill, level, crc32(f"{secret} {skill} {draw}".encode()))
        for draw in range(answers.DRAWS)
        for level in LEVELS
        for skill in SKILLS
    )
    return next(
        one
        for one in (question(*each) for each in seeds)
        if crc32(f"{one.seed} {one.ask}".encode()) == card["question"]
        and markup.inline(one.ask) == card["ask"]
    )


def pass_over(visit):
    about = visit.component("card")["question"]
    return visit.press("card", {"question": about, "action": "I don't know"})


def sit(visit, quiz, pattern):
    """Answer in turn: `+` rightly, `-` with a known wrong answer, and `?` with "I don't know"."""
    visit.run().go(quiz)
    for way in pattern:
        if way == "?":
            pass_over(visit)
        else:
            posed = asked(visit)
            answer(visit, posed.answer_words if way == "+" else posed.wrong_words[0][0])
    return visit
