"""A lesson on the projector: from its question and votes to its exit ticket."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter

from pages.lessons.kit.entries import Entry
from pages.lessons.kit.lesson import Lesson, NumberGuess, Secret
from pages.lessons.kit.work import Work
from pages.live_class.slides import Slide, pool, votes
from pages.live_class.slides.class_lesson import ClassLesson
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import stage
from pages.ui.components.stage import Stage
from pages.ui.components.stage.controls import Slider
from pages.ui.shell import room
from pages.ui.shell.fragments import fragment
from pig_core.classroom.plan import Task
from pig_core.practice import SKILLS

Steps = dict[str, Callable[[Entry], object]]  # whether a student has done each, by its words
CHECKED: Steps = {"answered the check": lambda one: one.check is not None}


def slides(teacher: Teacher, lesson: Lesson, chosen: Mapping[int, str]) -> list[Slide]:
    wording = lesson.wording(teacher.room.plan.rules)
    taught = ClassLesson(teacher, lesson, wording)
    again = [
        Slide("again", "Ask again", partial(_question, taught, True), "again", tab="Ask again"),
        Slide("after", "Before and after", partial(votes.before_and_after, taught), "again"),
    ]
    practise, ticket = partial(_practise, taught), partial(_ticket, taught)

    opening = "Predict" if taught.asks("guess") else "Question"

    def if_on(task: Task, *some: Slide) -> Sequence[Slide]:
        return some if taught.asks(task) else ()

    return [
        Slide("question", "The question", partial(_question, taught, False), tab=opening),
        *if_on("guess", Slide("votes", "Show the votes", partial(votes.first_guess, taught))),
        *_experiment_slides(taught),
        *_reveal_slides(taught),
        *if_on("explanation", *_explain_slides(taught, chosen)),
        *if_on("check", *_check_slides(taught)),
        *if_on("guess", *again),
        *if_on("practice", Slide("practice", "Practise", practise, "practice", tab="Practise")),
        *if_on("ticket", Slide("ticket", "Exit ticket", ticket, "ticket", tab="Exit ticket")),
    ]


def _experiment_slides(taught: ClassLesson) -> list[Slide]:
    """The slide of pooled trials, after two to decide on and reveal any secret."""
    slide, show_pool = partial(Slide, step="experiment"), partial(pool.show, taught)
    if not (secret := taught.lesson.experiment.secret):
        return [slide("pool", "Experiment", show_pool, tab="Experiment")]
    draw, (deciding, telling, pooling) = partial(_secret, taught, secret), secret.titles
    return [
        slide("secret", deciding, draw, tab="Experiment", secret="sealed"),
        slide("truth", telling, draw, secret="told"),
        slide("pool", pooling, show_pool),
    ]


def _reveal_slides(taught: ClassLesson) -> list[Slide]:
    def slide(name: str, title: str, number: int, tab: str = "") -> Slide:
        illustrate = partial(taught.lesson.reveal.illustrate, taught.work, number)
        return Slide(name, title, partial(_point, taught, number), "reveal", tab, illustrate)

    steps = range(1, len(taught.wording.steps) + 1)
    answer = slide("answer", "Reveal the answer", 0, tab="Reveal")
    named = partial(markup.show, "lessons/kit/names:cards", names=taught.wording.names)
    words = [Slide("words", "The words", named, "reveal")] if taught.wording.names else []
    return [answer, *(slide(f"why-{number}", "Why?", number) for number in steps), *words]


def _explain_slides(taught: ClassLesson, chosen: Mapping[int, str]) -> list[Slide]:
    slide, quote = partial(Slide, step="explain"), partial(_quote, taught)
    model = markup.inline(taught.wording.model_explanation)
    return [
        slide("explain", "Explain", partial(_explain, taught), tab="Explain"),
        *(
            slide(f"said-{student}", "An explanation", partial(quote, "One of you wrote", text))
            for student, text in chosen.items()
        ),
        slide("model", "A model answer", partial(quote, "A model answer", model)),
    ]


def _check_slides(taught: ClassLesson) -> list[Slide]:
    """The check, with how many have answered it, and then its votes, which give it away."""
    tab = "" if taught.asks("explanation") else "Check"
    return [
        Slide("asking", "The check", partial(_check, taught), "explain", tab),
        Slide("check", "Show its answer", partial(votes.check, taught), "explain"),
    ]


def _question(taught: ClassLesson, again: bool) -> None:
    wording, prediction = taught.wording, taught.wording.prediction
    markup.show("live_class/slides/macros:question", wording=wording, again=again)
    if note := taught.lesson.note(taught.plan.rules):
        markup.show("lessons/kit/macros:slide_note", note=note)
    shown = Stage("", wording.picture)
    if isinstance(prediction, NumberGuess):  # to show what a guess would mean
        shown = replace(shown, controls={"guess": Slider("A guess", prediction.options, None)})
    stage.show(taught.work.attempt.item_name("question"), shown)
    if not isinstance(prediction, NumberGuess):
        markup.show("live_class/slides/macros:choices", quiz=prediction)
    if taught.asks("guess"):
        guess = attrgetter("second_guess" if again else "guess")
        _progress(taught, {"guessed": lambda one: guess(one) is not None})


@fragment(every=room.POLL)
def _progress(taught: ClassLesson, steps: Steps) -> None:
    """Draw how many students have done each of some things."""
    counts = {
        what: sum(map(bool, map(is_done, taught.entries()))) for what, is_done in steps.items()
    }
    markup.show("live_class/slides/macros:progress", counts=counts, size=taught.size())


@fragment(every=room.POLL)
def _secret(taught: ClassLesson, secret: Secret) -> None:
    work, students, size = taught.work, taught.work_by_nickname(), taught.size()
    stage.show(work.attempt.item_name("secret"), secret.stage(work, students, size))
    decided = sum(map(secret.has_decided, students.values()))
    markup.show("live_class/slides/macros:progress", counts={"decided": decided}, size=size)


def _point(taught: ClassLesson, number: int) -> None:
    """Draw the answer, or with a `number` one of its steps, over the picture that shows it."""
    points = [taught.wording.answer, *taught.wording.steps]
    markup.show(
        "live_class/slides/macros:point", text=points[number], number=number, of=len(points) - 1
    )
    reveal = taught.lesson.reveal
    if reveal.stage and number >= reveal.stage_from:
        _reason(reveal.stage, taught.work, number)
    else:
        pool.show(taught)


@fragment()
def _reason(reason: Callable[[Work], Stage], work: Work, number: int) -> None:
    stage.show(work.attempt.item_name(f"reason{number}"), reason(work))


def _explain(taught: ClassLesson) -> None:
    markup.show("live_class/slides/macros:explain", wording=taught.wording)
    written: Steps = {"written something": attrgetter("is_explained")}
    _progress(taught, written | (CHECKED if taught.asks("check") else {}))


def _check(taught: ClassLesson) -> None:
    markup.show("live_class/slides/macros:ask", ask=taught.wording.check.ask)
    markup.show("live_class/slides/macros:choices", quiz=taught.wording.check)
    _progress(taught, CHECKED)


def _practise(taught: ClassLesson) -> None:
    skills = [SKILLS[key] for key in taught.lesson.teaching.skills]
    markup.show("live_class/slides/macros:practise", skills=skills)
    _progress(taught, {"tried every question": lambda one: all(one.practice)})


def _ticket(taught: ClassLesson) -> None:
    markup.show("live_class/slides/macros:ticket", ask=taught.wording.exit_ticket.ask)
    _progress(taught, {"answered": lambda one: one.ticket.strip()})


def _quote(taught: ClassLesson, by: str, text: str) -> None:
    markup.show("live_class/slides/macros:quote", ask=taught.wording.explain, by=by, text=text)
