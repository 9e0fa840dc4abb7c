"""The activities that have a single slide: the stand-up game, set lessons, quizzes and Practice."""

from collections import Counter
from functools import partial

from pages.lessons import LESSONS
from pages.lessons.kit import class_work
from pages.live_class.slides import Slide
from pages.live_class.teacher import Teacher
from pages.quiz import answers
from pages.stand_up import projector as stand_up_game
from pages.ui import markup
from pages.ui.server.rooms import rooms
from pages.ui.shell import room, waiting
from pages.ui.shell.fragments import fragment
from pig_core.practice import SKILLS
from pig_core.table.stand_up import StandUp


def stand_up(teacher: Teacher) -> list[Slide]:
    return [Slide("game", "The game", partial(_stand_up_game, teacher))]


@fragment(every=room.POLL)
def _stand_up_game(teacher: Teacher) -> None:
    code, rules = teacher.room.code, teacher.room.plan.rules

    def play(move: stand_up_game.Move) -> None:
        rooms().play(teacher.key, lambda game: move(game or StandUp(rules)))

    if game := rooms().game(code):
        stand_up_game.show(game, play, rules, room=code)


def own_pace(teacher: Teacher) -> list[Slide]:
    return [Slide("list", "The list", partial(_lesson_list, teacher))]


@fragment(every=2 * room.POLL)
def _lesson_list(teacher: Teacher) -> None:
    plan = teacher.room.plan

    def count_finishers() -> Counter[str]:
        everyone = class_work.portfolios(teacher.key, teacher.room, lessons).values()
        entries = (pair for one in everyone for pair in one.entries.items())
        return Counter(slug for slug, entry in entries if entry.is_finished)

    lessons = [one for one in LESSONS if one.slug in plan.lessons]
    done = waiting.remembered("finishers", (rooms().work.stamp(teacher.key), plan), count_finishers)
    size = len(rooms().everyone(teacher.key))
    markup.show("live_class/slides/macros:lesson_list", lessons=lessons, done=done, size=size)


def practice(_teacher: Teacher) -> list[Slide]:
    draw = partial(markup.show, "live_class/slides/macros:free_practice", skills=SKILLS.values())
    return [Slide("practice", "Practice", draw)]


def quiz(teacher: Teacher) -> list[Slide]:
    return [Slide("quiz", "The quiz", partial(_quiz, teacher))]


@fragment(every=2 * room.POLL)
def _quiz(teacher: Teacher) -> None:
    key, plan = teacher.key, teacher.room.plan
    length = len(answers.asked(plan).skills)

    def count_answers() -> dict[int, int]:
        everyone = class_work.by_student(key, plan.activity).items()
        return {n: len(answers.read(plan.activity, plan, items.copy)) for n, items in everyone}

    given = waiting.remembered("quiz-answers", (rooms().work.stamp(key), plan), count_answers)
    size = sum(one.status == "here" or bool(given.get(one.number)) for one in rooms().everyone(key))
    counts = {"finished": list(given.values()).count(length)}
    markup.show("live_class/slides/macros:quiz", title=answers.TITLES[plan.activity], count=length)
    markup.show("live_class/slides/macros:progress", counts=counts, size=size)
