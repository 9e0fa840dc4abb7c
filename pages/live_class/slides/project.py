"""The slides of Invent a game and of the games fair. They name no student."""

from dataclasses import replace
from functools import partial

from pages.invent import picture, work
from pages.live_class.slides import Slide
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import stage
from pages.ui.components.stage import Picture, Stage
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.shell.fragments import fragment
from pages.ui.state.browser_storage import Items
from pig_core.invention.explanation import has_own_words
from pig_core.invention.fairness import MARGIN, MEANING, Fairness
from pig_core.words import percent

STEPS = ("Make it", "Predict", "Watch", "Make it fair", "Hand it in")
PLOT_HEIGHTS = (150, 150)
FAIR_BAND = {"from": 0.5 - MARGIN / 100, "to": 0.5 + MARGIN / 100, "name": "Fair"}
TICK_STEPS, TICKS_EACH_SIDE = (0.01, 0.02, 0.05, 0.1), 5


def inventing(teacher: Teacher) -> list[Slide]:
    return [Slide("progress", "How far we have got", partial(_progress, teacher))]


def fair(teacher: Teacher) -> list[Slide]:
    return [
        Slide("games", "The games", partial(_games, teacher)),
        Slide("fairness", "How fair were they?", partial(_fairness, teacher)),
    ]


@fragment(every=2 * room.POLL)
def _progress(teacher: Teacher) -> None:
    handed_in = rooms().inventions.of_class(teacher.key)
    saved = rooms().work.one_item(teacher.key, work.STEP.name)
    everyone = rooms().everyone(teacher.key)
    working = [one.number for one in everyone if one.status == "here"]
    steps = [_step(saved.get(student)) for student in working if student not in handed_in]
    counts = {title: steps.count(step) for step, title in zip(work.STEPS, STEPS, strict=True)}
    explained = sum(has_own_words(one.work.project.explanation) for one in handed_in.values())
    values = {"counts": counts, "done": len(handed_in), "explained": explained}
    markup.show("live_class/slides/project:inventing", **values)


def _step(text: str | None) -> int:
    """The step that a student is on, from the text of their saved item."""
    copy = Items({work.STEP.name: text} if text else {})
    return replace(work.STEP, copy=copy).get()


@fragment(every=2 * room.POLL)
def _games(teacher: Teacher) -> None:
    games = rooms().inventions.exhibits(teacher.key)
    unread = sum(one.display == "new" for one in rooms().inventions.of_class(teacher.key).values())
    markup.show("live_class/slides/project:fair", games=games, unread=unread, draw=picture.html)


@fragment(every=2 * room.POLL)
def _fairness(teacher: Teacher) -> None:
    handed_in = rooms().inventions.of_class(teacher.key).values()
    games = (one.work for one in handed_in if one.display != "hidden")
    solved = [(one.before, one.after) for one in games if one.before and one.after]
    ask = "How often does the starter win? Each pig is one game."
    markup.show("live_class/slides/macros:ask", ask=ask if solved else "No games yet.")
    if not solved:
        return
    ticks = _ticks(max(one.gap for pair in solved for one in pair))
    for when, some in zip(("At first", "At the fair"), zip(*solved, strict=True), strict=True):
        _plot(when, some, ticks)
    markup.show("live_class/slides/project:meaning", meaning=MEANING)


def _ticks(reach: float) -> list[tuple[float, str]]:
    """Labelled ticks with 50% in the middle, that go at least this far either side of it."""
    step = next((one for one in TICK_STEPS if reach <= TICKS_EACH_SIDE * one), TICK_STEPS[-1])
    chances = (0.5 + step * place for place in range(-TICKS_EACH_SIDE, TICKS_EACH_SIDE + 1))
    return [(chance, percent(chance, 0)) for chance in chances]


def _plot(when: str, games: tuple[Fairness, ...], ticks: list[tuple[float, str]]) -> None:
    dots = sorted(one.starter for one in games)
    task = f"{when}: {sum(one.is_fair for one in games)} of {len(games)} fair"
    says = f"The starter wins from {percent(dots[0])} to {percent(dots[-1])} of the time."
    plot = {"ticks": ticks, "dots": dots, "below": 0, "above": 0, "band": FAIR_BAND}
    stage.show(when, Stage(task, Picture("ask/dots", plot, says, PLOT_HEIGHTS, "live_class")))
