"""The activities that have a single slide: the stand-up game, set lessons, quizzes and Practice."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from pages.lessons import LESSONS
from pages.lessons.kit import class_work
from pages.live_class.activities import ACTIVITIES
from pages.live_class.slides import Slide
from pages.live_class.teacher import Teacher
from pages.quiz import answers
from pages.stand_up import projector as stand_up_game
from pages.ui import markup
from pages.ui.server.rooms import rooms
from pages.ui.shell import room, waiting
from pages.ui.shell.fragments import fragment
from pig_core.classroom.plan import INVENT, QUIZZES
from pig_core.practice import SKILLS
from pig_core.table.stand_up import StandUp


class SetWork(NamedTuple):
    """A lesson, a quiz or the project, on the list of what to work through."""

    title: str
    finished: int  # students
    picture: str = ""  # its address, for a lesson
    icon: str = ""


def stand_up(teacher: Teacher) -> list[Slide]:
    return [Slide("game", "The game", partial(_stand_up_game, teacher))]


@fragment(every=room.POLL)
def _stand_up_game(teacher: Teacher) -> None:
    code, rules = teacher.room.code, teacher.room.plan.rules

    def play(move: stand_up_game.Move) -> None:
        rooms().play(teacher.key, lambda game: move(game or StandUp.new(rules)))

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
        done = Counter(slug for slug, entry in entries if entry.is_finished)
        length = len(answers.asked(plan).skills)
        for slug in filter(plan.lessons.__contains__, QUIZZES):
            done[slug] = list(_answers_given(teacher, slug).values()).count(length)
        return done

    lessons = [one for one in LESSONS if one.slug in plan.lessons]
    done = waiting.remembered("finishers", (rooms().work.stamp(teacher.key), plan), count_finishers)
    tasks = [SetWork(one.title, done[one.slug], one.picture) for one in lessons]
    for slug in filter(plan.lessons.__contains__, (*QUIZZES, INVENT)):
        icon, _, title = ACTIVITIES[slug].partition(" ")
        finished = len(rooms().inventions.of_class(teacher.key)) if slug == INVENT else done[slug]
        tasks.append(SetWork(title, finished, icon=icon))
    size = len(rooms().everyone(teacher.key))
    markup.show("live_class/slides/macros:lesson_list", tasks=tasks, size=size)


def practice(_teacher: Teacher) -> list[Slide]:
    draw = partial(markup.show, "live_class/slides/macros:free_practice", skills=SKILLS.values())
    return [Slide("practice", "Practice", draw)]


def quiz(teacher: Teacher) -> list[Slide]:
    return [Slide("quiz", "The quiz", partial(_quiz, teacher))]


@fragment(every=2 * room.POLL)
def _quiz(teacher: Teacher) -> None:
    key, plan = teacher.key, teacher.room.plan
    length = len(answers.asked(plan).skills)
    count_answers = partial(_answers_given, teacher, plan.activity)
    given = waiting.remembered("quiz-answers", (rooms().work.stamp(key), plan), count_answers)
    size = sum(one.status == "here" or bool(given.get(one.number)) for one in rooms().everyone(key))
    counts = {"finished": list(given.values()).count(length)}
    markup.show("live_class/slides/macros:quiz", title=answers.TITLES[plan.activity], count=length)
    markup.show("live_class/slides/macros:progress", counts=counts, size=size)


def _answers_given(teacher: Teacher, quiz: str) -> dict[int, int]:
    """How many of a quiz's questions each student has answered."""
    everyone = class_work.by_student(teacher.key, quiz).items()
    return {n: len(answers.read(quiz, teacher.room.plan, items.copy)) for n, items in everyone}
