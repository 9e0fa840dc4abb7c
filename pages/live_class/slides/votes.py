"""The slides of the class's votes, with no names."""

from collections import Counter
from collections.abc import Iterable, Mapping

from pages.lessons.kit.lesson import NumberGuess, Quiz
from pages.live_class.slides.class_lesson import ClassLesson
from pages.ui import markup
from pages.ui.components import stage
from pages.ui.components.stage import Picture, Stage
from pages.ui.shell import room
from pages.ui.shell.fragments import fragment
from pig_core.words import plural

HEIGHTS = (400, 460)


@fragment(every=room.POLL)
def first_guess(taught: ClassLesson) -> None:
    _show(taught.wording.prediction, {"": (one.guess for one in taught.entries())}, marked=False)


@fragment(every=room.POLL)
def check(taught: ClassLesson) -> None:
    rounds = {"First try": (one.first_check for one in taught.entries())}
    _show(taught.wording.check, rounds, marked=True)


@fragment(every=room.POLL)
def before_and_after(taught: ClassLesson) -> None:
    entries = taught.entries()
    rounds = {
        "Before": (one.guess for one in entries),
        "After": (one.second_guess for one in entries),
    }
    _show(taught.wording.prediction, rounds, marked=True)


def _show(
    question: Quiz | NumberGuess, rounds: Mapping[str, Iterable[int | None]], marked: bool
) -> None:
    """Draw each round of votes. If `marked`, show which are right."""
    right = [one for one in question.options if marked and question.verdict(one)[0]]
    votes = {}
    for name, chosen in rounds.items():
        counts = Counter(one for one in chosen if one is not None)
        score = f"{sum(counts[one] for one in right)} of {counts.total()} right"
        votes[f"{name}: {score}" if marked else plural(counts.total(), "vote")] = counts
    markup.show("live_class/slides/macros:ask", ask=question.ask)
    if isinstance(question, Quiz):
        markup.show("live_class/slides/votes", quiz=question, votes=votes, right=right)
        return
    data = {
        "ends": (question.options[0], question.options[-1]),
        "right": right,
        "rounds": [(title, sorted(counts.elements())) for title, counts in votes.items()],
    }
    says = " ".join(
        f"{title}. " + ", ".join(f"{counts[one]} said {one}" for one in sorted(counts))
        for title, counts in votes.items()
    )
    stage.show("votes", Stage("", Picture("scenes/guesses", data, says, HEIGHTS, "live_class")))
