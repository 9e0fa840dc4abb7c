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
    together = Together(teacher, lesson, wording)
    return [
        Slide("question", "The question", partial(_question, together, False), tab="Predict"),
        Slide("votes", "Show the votes", partial(votes.first, together)),
        *_experiment_slides(together),
        *_reveal_slides(together),
        *_explain_slides(together, chosen),
        Slide("again", "Ask again", partial(_question, together, True), "again", tab="Ask again"),
        Slide("after", "Before and after", partial(votes.before_and_after, together), "again"),
    ]


def _experiment_slides(together: Together) -> list[Slide]:
    """A secret is decided about, and then told, before the class pools its trials."""
    slide, show_pool = partial(Slide, step="experiment"), partial(pool.show, together)
    if not (secret := together.lesson.experiment.secret):
        return [slide("pool", "Experiment", show_pool, tab="Experiment")]
    draw, (deciding, telling, pooling) = partial(_secret, together, secret), secret.titles
    return [
        slide("secret", deciding, draw, tab="Experiment", secret="sealed"),
        slide("truth", telling, draw, secret="told"),
        slide("pool", pooling, show_pool),
    ]


def _reveal_slides(together: Together) -> list[Slide]:
    def slide(name: str, title: str, number: int, tab: str = "") -> Slide:
        illustrate = partial(together.lesson.reveal.illustrate, together.work, number)
        return Slide(name, title, partial(_point, together, number), "reveal", tab, illustrate)

    steps = range(1, len(together.wording.steps) + 1)
    answer = slide("answer", "Reveal the answer", 0, tab="Reveal")
    return [answer, *(slide(f"why-{number}", "Why?", number) for number in steps)]


def _explain_slides(together: Together, chosen: Mapping[int, str]) -> list[Slide]:
    slide, quote = partial(Slide, step="explain"), partial(_quote, together)
    model = markup.inline(together.wording.model_explanation)
    return [
        slide("explain", "Explain", partial(_explain, together), tab="Explain"),
        *(
            slide(f"said-{student}", "An explanation", partial(quote, "One of you wrote", text))
            for student, text in chosen.items()
        ),
        slide("model", "A model answer", partial(quote, "A model answer", model)),
        slide("check", "Show the check's votes", partial(votes.check, together)),
    ]


def _question(together: Together, again: bool) -> None:
    wording, prediction = together.wording, together.wording.prediction
    markup.show("live_class/slides/question", wording=wording, again=again)
    shown = Stage("", wording.picture)
    if isinstance(prediction, NumberGuess):  # to show what a guess would mean
        shown = replace(shown, controls={"guess": Slider("A guess", prediction.options, None)})
    stage.show(together.work.attempt.item_name("question"), shown)
    if not isinstance(prediction, NumberGuess):
        markup.show("live_class/slides/choices", quiz=prediction)
    _guessed(together, again)


@fragment(every=room.POLL)
def _guessed(together: Together, again: bool) -> None:
    done = sum((one.second_guess if again else one.guess) is not None for one in together.entries())
    markup.show("live_class/slides/so_far", counts={"guessed": done}, size=together.size())


@fragment(every=room.POLL)
def _secret(together: Together, secret: Secret) -> None:
    work, students, size = together.work, together.by_nickname(), together.size()
    stage.show(work.attempt.item_name("secret"), secret.stage(work, students, size))
    decided = sum(map(secret.has_decided, students.values()))
    markup.show("live_class/slides/so_far", counts={"decided": decided}, size=size)


def _point(together: Together, number: int) -> None:
    """The answer, or with a `number` one of its steps, over the picture that shows it."""
    points = [together.wording.answer, *together.wording.steps]
    markup.show("live_class/slides/point", text=points[number], number=number, of=len(points) - 1)
    reveal = together.lesson.reveal
    if reveal.stage and number >= reveal.stage_from:
        _reason(reveal.stage, together.work, number)
    else:
        pool.show(together)


@fragment()
def _reason(reason: Callable[[Work], Stage], work: Work, number: int) -> None:
    stage.show(work.attempt.item_name(f"reason{number}"), reason(work))


def _explain(together: Together) -> None:
    markup.show("live_class/slides/explain", wording=together.wording)
    _explained(together)


@fragment(every=room.POLL)
def _explained(together: Together) -> None:
    entries = together.entries()
    counts = {
        "written something": sum(one.steps["Explained"] for one in entries),
        "answered the check": sum(one.check is not None for one in entries),
    }
    markup.show("live_class/slides/so_far", counts=counts, size=together.size())


def _quote(together: Together, by: str, text: str) -> None:
    markup.show("live_class/slides/quote", ask=together.wording.explain, by=by, text=text)
