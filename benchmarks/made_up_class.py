"""A class of made-up students, with work in it, written straight to the rooms."""

from collections.abc import Sequence
from random import Random

import msgspec

from pages.lessons.kit.lesson import Lesson, Wording
from pages.lessons.kit.work import GoalRecord, Trials
from pages.lessons.loaded_die.suspect import DieVerdict, dealt
from pages.practice import after_lesson
from pages.practice.answers import Answers
from pages.quiz.answers import SavedAnswer
from pig_core import Rules
from pig_core.classroom.access import Key
from pig_core.classroom.plan import QUIZZES
from pig_core.classroom.store import Rooms
from pig_core.classroom.work import QUIZ_ANSWER
from pig_core.classroom.work_key import PRACTICE, WorkKey
from pig_core.practice import SKILLS, question


def fill(rooms: Rooms, key: Key, size: int, lessons: Sequence[Lesson]) -> None:
    """Add named students, who have done these lessons as homework, and both quizzes."""
    wordings, random = {lesson: lesson.wording(Rules()) for lesson in lessons}, Random(0)
    rooms.register.add(key, [f"Student {number + 1}" for number in range(size)])
    rooms.change(key, lambda plan: plan.with_only_lessons(one.slug for one in lessons))
    for card in rooms.register.cards(key):
        rooms.sign_ins.with_card(card.code, token := f"made up {card.student}")
        items: dict[str, str] = {}
        for lesson, wording in wordings.items():
            items |= _work(lesson, wording, random)
        rooms.work.keep(key.code, token, items)
        for quiz, right in zip(QUIZZES, (0.35, 0.75), strict=True):
            for skill in SKILLS:
                seed, typed = _answer(skill, 1, right, random)
                name = WorkKey(quiz, QUIZ_ANSWER, topic=skill).name
                rooms.work.record(key.code, token, name, _json(SavedAnswer(1, seed, typed)))


def _answer(skill: str, level: int, right: float, random: Random) -> tuple[int, str]:
    """A question's seed, and an answer that has this chance of being right."""
    asked = question(skill, level, seed := random.randrange(1, 10**6))
    is_right = random.random() < right
    return seed, asked.answer_words if is_right else random.choice(asked.wrong_words)[0]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _work(lesson: Lesson, wording: Wording, random: Random) -> dict[str, str]:
    work, words = lesson.work(Rules(), wording), wording.model_explanation.split()
    values = {
        "guess": random.choice(work.questions.guesses[:60]),
        "trials": Trials(random.randrange(1, 10**6), random.choice([10, 30, 30, 30, 1_000])),
        "revealed": True,
        "explanation": " ".join(words[: random.randint(4, len(words))]),
        "ticket": wording.exit_ticket.answer,
        "goal": GoalRecord(experimented=True),
        "draft": " ".join(words[:4]),
        f"{work.questions.check_part}-earlier": [random.choice(work.questions.checks)],
        work.questions.check_part: random.choice(work.questions.checks),
    }
    if lesson.experiment.secret:
        part, seed = dealt(work).part, random.randrange(1, 10**6)
        values[part] = Trials(seed, random.choice([10, 50, 60, 150]))
        values[f"{part}-verdict"] = DieVerdict(seed, random.random() < 0.5)
    items = {work.attempt.item_name(part): _json(value) for part, value in values.items()}
    for number, (skill, level) in enumerate(after_lesson.topics(lesson.teaching.skills), 1):
        seed, typed = _answer(skill, level, 0.7, random)
        name = WorkKey(PRACTICE, "first-try", topic=lesson.slug, number=number).name
        items[name] = _json(Answers(skill, level, seed, (typed,)))
    return items
