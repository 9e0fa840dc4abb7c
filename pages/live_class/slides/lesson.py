"""A lesson on the projector: question, votes, pool, reasoning, explanations, before and after."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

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


def slides(teacher: Teacher, lesson: Lesson, chosen: Mapping[int, str]) -> list[Slide]:
    wording = lesson.wording(teacher.room.plan.rules)
    taught = ClassLesson(teacher, lesson, wording)
    return [
        Slide("question", "The question", partial(_question, taught, False), tab="Predict"),
        Slide("votes", "Show the votes", partial(votes.first_guess, taught)),
        *_experiment_slides(taught),
        *_reveal_slides(taught),
        *_explain_slides(taught, chosen),
        Slide("again", "Ask again", partial(_question, taught, True), "again", tab="Ask again"),
        Slide("after", "Before and after", partial(votes.before_and_after, taught), "again"),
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
    return [answer, *(slide(f"why-{number}", "Why?", number) for number in steps)]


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
        slide("check", "Show the check's votes", partial(votes.check, taught)),
    ]


def _question(taught: ClassLesson, again: bool) -> None:
    wording, prediction = taught.wording, taught.wording.prediction
    markup.show("live_class/slides/macros:question", wording=wording, again=again)
    shown = Stage("", wording.picture)
    if isinstance(prediction, NumberGuess):  # to show what a guess would mean
        shown = replace(shown, controls={"guess": Slider("A guess", prediction.options, None)})
    stage.show(taught.work.attempt.item_name("question"), shown)
    if not isinstance(prediction, NumberGuess):
        markup.show("live_class/slides/macros:choices", quiz=prediction)
    _guess_progress(taught, again)


@fragment(every=room.POLL)
def _guess_progress(taught: ClassLesson, again: bool) -> None:
    done = sum((one.second_guess if again else one.guess) is not None for one in taught.entries())
    markup.show("live_class/slides/macros:progress", counts={"guessed": done}, size=taught.size())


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
    _explain_progress(taught)


@fragment(every=room.POLL)
def _explain_progress(taught: ClassLesson) -> None:
    entries = taught.entries()
    counts = {
        "written something": sum(one.steps["Explained"] for one in entries),
        "answered the check": sum(one.check is not None for one in entries),
    }
    markup.show("live_class/slides/macros:progress", counts=counts, size=taught.size())


def _quote(taught: ClassLesson, by: str, text: str) -> None:
    markup.show("live_class/slides/macros:quote", ask=taught.wording.explain, by=by, text=text)
