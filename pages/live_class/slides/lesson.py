"""A lesson on the projector: question, votes, pool, reasoning, explanations, before and after."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from pages.lessons.kit import stage
from pages.lessons.kit.lesson import Lesson, NumberGuess, Secret
from pages.lessons.kit.stage import Stage
from pages.lessons.kit.stage.controls import Slider
from pages.lessons.kit.work import Work
from pages.live_class.slides import Slide, pool, votes
from pages.live_class.slides.together import Together
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.shell import room
from pages.ui.shell.fragments import fragment


def slides(teacher: Teacher, lesson: Lesson, chosen: Mapping[int, str]) -> list[Slide]:
    wording = lesson.wording(teacher.room.plan.rules)
    both = Together(teacher, lesson, wording)
    return [
        Slide("question", "The question", partial(_question, both, False), tab="Predict"),
        Slide("votes", "Show the votes", partial(votes.first, both)),
        *_experiment_slides(both),
        *_reveal_slides(both),
        *_explain_slides(both, chosen),
        Slide("again", "Ask again", partial(_question, both, True), "again", tab="Ask again"),
        Slide("after", "Before and after", partial(votes.before_and_after, both), "again"),
    ]


def _experiment_slides(both: Together) -> list[Slide]:
    """A secret is decided about, and then told, before the class pools its trials."""
    slide, show_pool = partial(Slide, step="experiment"), partial(pool.show, both)
    if not (secret := both.lesson.secret):
        return [slide("pool", "Experiment", show_pool, tab="Experiment")]
    draw, (deciding, telling, pooling) = partial(_secret, both, secret), secret.titles
    return [
        slide("secret", deciding, draw, tab="Experiment", secret="sealed"),
        slide("truth", telling, draw, secret="told"),
        slide("pool", pooling, show_pool),
    ]


def _reveal_slides(both: Together) -> list[Slide]:
    def slide(name: str, title: str, number: int, tab: str = "") -> Slide:
        illustrate = partial(both.lesson.illustrate, both.work, number)
        return Slide(name, title, partial(_point, both, number), "reveal", tab, illustrate)

    steps = range(1, len(both.wording.steps) + 1)
    answer = slide("answer", "Reveal the answer", 0, tab="Reveal")
    return [answer, *(slide(f"why-{number}", "Why?", number) for number in steps)]


def _explain_slides(both: Together, chosen: Mapping[int, str]) -> list[Slide]:
    slide, quote = partial(Slide, step="explain"), partial(_quote, both)
    model = markup.inline(both.wording.model_explanation)
    return [
        slide("explain", "Explain", partial(_explain, both), tab="Explain"),
        *(
            slide(f"said-{student}", "An explanation", partial(quote, "One of you wrote", text))
            for student, text in chosen.items()
        ),
        slide("model", "A model answer", partial(quote, "A model answer", model)),
        slide("check", "Show the check's votes", partial(votes.check, both)),
    ]


def _question(both: Together, again: bool) -> None:
    wording, prediction = both.wording, both.wording.prediction
    markup.show("live_class/slides/question", wording=wording, again=again)
    shown = Stage("", wording.picture)
    if isinstance(prediction, NumberGuess):  # to show what a guess would mean
        shown = replace(shown, controls={"guess": Slider("A guess", prediction.options, None)})
    stage.show(both.work.attempt.item_name("question"), shown)
    if not isinstance(prediction, NumberGuess):
        markup.show("live_class/slides/choices", quiz=prediction)
    _guessed(both, again)


@fragment(every=room.POLL)
def _guessed(both: Together, again: bool) -> None:
    done = sum((one.second_guess if again else one.guess) is not None for one in both.entries())
    markup.show("live_class/slides/so_far", counts={"guessed": done}, size=both.size())


@fragment(every=room.POLL)
def _secret(both: Together, secret: Secret) -> None:
    work, students, size = both.work, both.by_nickname(), both.size()
    stage.show(work.attempt.item_name("secret"), secret.stage(work, students, size))
    decided = sum(map(secret.has_decided, students.values()))
    markup.show("live_class/slides/so_far", counts={"decided": decided}, size=size)


def _point(both: Together, number: int) -> None:
    """The answer, or with a `number` one of its steps, over the picture that shows it."""
    points = [both.wording.answer, *both.wording.steps]
    markup.show("live_class/slides/point", text=points[number], number=number, of=len(points) - 1)
    if both.lesson.reason and number >= both.lesson.reason_from:
        _reason(both.lesson.reason, both.work, number)
    else:
        pool.show(both)


@fragment()
def _reason(reason: Callable[[Work], Stage], work: Work, number: int) -> None:
    stage.show(work.attempt.item_name(f"reason{number}"), reason(work))


def _explain(both: Together) -> None:
    markup.show("live_class/slides/explain", wording=both.wording)
    _explained(both)


@fragment(every=room.POLL)
def _explained(both: Together) -> None:
    entries = both.entries()
    counts = {
        "written something": sum(one.steps["Explained"] for one in entries),
        "answered the check": sum(one.check is not None for one in entries),
    }
    markup.show("live_class/slides/so_far", counts=counts, size=both.size())


def _quote(both: Together, by: str, text: str) -> None:
    markup.show("live_class/slides/quote", ask=both.wording.explain, by=by, text=text)
