"""What the class chose, with no names."""

from collections import Counter
from collections.abc import Iterable, Mapping

from pages.lessons.kit import stage
from pages.lessons.kit.lesson import NumberGuess, Quiz
from pages.lessons.kit.stage import Picture, Stage
from pages.live_class.slides.together import Together
from pages.ui import markup
from pages.ui.shell import room
from pages.ui.shell.fragments import fragment
from pig_core.words import plural

HEIGHTS = (400, 460)


@fragment(every=room.POLL)
def first(together: Together) -> None:
    _show(
        together.wording.prediction, {"": (one.guess for one in together.entries())}, marked=False
    )


@fragment(every=room.POLL)
def check(together: Together) -> None:
    _show(
        together.wording.check,
        {"First try": (one.first_check for one in together.entries())},
        marked=True,
    )


@fragment(every=room.POLL)
def before_and_after(together: Together) -> None:
    entries = together.entries()
    rounds = {
        "Before": (one.guess for one in entries),
        "After": (one.second_guess for one in entries),
    }
    _show(together.wording.prediction, rounds, marked=True)


def _show(
    question: Quiz | NumberGuess, rounds: Mapping[str, Iterable[int | None]], marked: bool
) -> None:
    """`marked` says which votes are right."""
    right = [one for one in question.options if marked and question.verdict(one)[0]]
    votes = {}
    for name, chosen in rounds.items():
        counts = Counter(one for one in chosen if one is not None)
        score = f"{sum(counts[one] for one in right)} of {counts.total()} right"
        votes[f"{name}: {score}" if marked else plural(counts.total(), "vote")] = counts
    markup.show("live_class/slides/ask", ask=question.ask)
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
