"""A lesson on the projector: question, votes, pool, reasoning, explanations, before and after."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from pages.lessons.kit import stage
from pages.lessons.kit.lesson import Lesson, NumberGuess
from pages.lessons.kit.stage import Stage
from pages.lessons.kit.stage.controls import Slider
from pages.lessons.kit.work import Work
from pages.live_class.slides import Slide, pool, votes
from pages.live_class.slides.together import Together
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.shell import room, waiting
from pages.ui.shell.fragments import fragment


def slides(teacher: Teacher, lesson: Lesson, chosen: Mapping[int, str]) -> list[Slide]:
    with waiting.spinner("Working out the exact answers…"):
        wording = lesson.wording(teacher.room.plan.rules)
    both = Together(teacher, lesson, wording)

    def illustrate(number: int) -> Callable[[], None]:
        return partial(lesson.illustrate, both.work, number)

    reasons = [
        Slide(
            f"why-{number}", "Why?", partial(_why, both, number), "reveal", "", illustrate(number)
        )
        for number in range(1, len(wording.steps) + 1)
    ]
    explanations = [
        Slide(
            f"said-{who}",
            "An explanation",
            partial(_quote, both, "One of you wrote", text),
            "explain",
        )
        for who, text in chosen.items()
    ]
    model = partial(_quote, both, "A model answer", markup.inline(wording.model_explanation))
    return [
        Slide("question", "The question", partial(_question, both, False), tab="Predict"),
        Slide("votes", "Show the votes", partial(votes.first, both)),
        Slide("pool", "Experiment", partial(pool.show, both), "experiment", "Experiment"),
        Slide(
            "answer", "Reveal the answer", partial(_answer, both), "reveal", "Reveal", illustrate(0)
        ),
        *reasons,
        Slide("explain", "Explain", partial(_explain, both), "explain", "Explain"),
        *explanations,
        Slide("model", "A model answer", model, "explain"),
        Slide("check", "Show the check's votes", partial(votes.check, both), "explain"),
        Slide("again", "Ask again", partial(_question, both, True), "again", "Ask again"),
        Slide("after", "Before and after", partial(votes.before_and_after, both), "again"),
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


def _answer(both: Together) -> None:
    markup.show("live_class/slides/point", text=both.wording.answer, number=0, of=0)
    pool.show(both)


def _why(both: Together, number: int) -> None:
    steps = both.wording.steps
    markup.show("live_class/slides/point", text=steps[number - 1], number=number, of=len(steps))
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
