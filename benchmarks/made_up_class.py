"""A class of made-up students, with work in it, written straight to the rooms."""

from collections.abc import Sequence
from random import Random

import msgspec

from pages.lessons.kit.lesson import Lesson, Wording
from pages.lessons.kit.work import Trials
from pages.lessons.loaded_die.suspect import DieVerdict, dealt
from pig_core import Rules
from pig_core.classroom.access import Key
from pig_core.classroom.store import Rooms


def fill(rooms: Rooms, key: Key, size: int, lessons: Sequence[Lesson]) -> None:
    """Add named students, who have finished these lessons."""
    wordings, random = {lesson: lesson.wording(Rules()) for lesson in lessons}, Random(0)
    rooms.register.add(key, [f"Student {number + 1}" for number in range(size)])
    for card in rooms.register.cards(key):
        rooms.sign_ins.with_card(card.code, token := f"made up {card.student}")
        items: dict[str, str] = {}
        for lesson, wording in wordings.items():
            items |= _work(lesson, wording, random)
        rooms.work.keep(key.code, token, items)


def _work(lesson: Lesson, wording: Wording, random: Random) -> dict[str, str]:
    work, words = lesson.work(Rules(), wording), wording.model_explanation.split()
    values = {
        "guess": random.choice(work.questions.guesses[:60]),
        "trials": Trials(random.randrange(1, 10**6), random.choice([10, 30, 30, 30, 1_000])),
        "revealed": True,
        "explanation": " ".join(words[: random.randint(4, len(words))]),
        "draft": " ".join(words[:4]),
        f"{work.questions.check_part}-earlier": [random.choice(work.questions.checks)],
        work.questions.check_part: random.choice(work.questions.checks),
    }
    if lesson.experiment.secret:
        part, seed = dealt(work).part, random.randrange(1, 10**6)
        values[part] = Trials(seed, random.choice([10, 50, 60, 150]))
        values[f"{part}-verdict"] = DieVerdict(seed, random.random() < 0.5)
    name = work.attempt.item_name
    return {name(part): msgspec.json.encode(value).decode() for part, value in values.items()}
