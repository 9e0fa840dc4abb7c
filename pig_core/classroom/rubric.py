"""The rubric for an invented game, which Marks, the student and the printed sheet all show."""

from collections.abc import Mapping
from typing import NamedTuple

from pig_core.classroom.hand_in import HandIn, digest
from pig_core.classroom.marks import FULL_SCORE
from pig_core.invention.explanation import has_own_words
from pig_core.invention.sums import Tries

Scores = Mapping[str, int]  # by the key of a criterion


class Criterion(NamedTuple):
    title: str
    levels: tuple[str, str, str]  # what earns 0, 1 and 2


_SUM = ("Not right yet.", "Right on a later try.", "Right first time.")
EXPLANATION = "explanation"
RUBRIC = {
    "risk": Criterion("Probability of a pig out", _SUM),
    "worth": Criterion("What a roll is worth", _SUM),
    "fairness": Criterion(
        "Making it fair",
        (
            "No fairer than at first.",
            "Fairer than at first, but not fair yet.",
            "Fair, or as near as this die can get.",
        ),
    ),
    EXPLANATION: Criterion(
        "Explanation",
        (
            "Missing, or gives no reason.",
            "Says who the game favoured, and what was changed.",
            "Says what was changed and why that works, with figures from before and after.",
        ),
    ),
}
OUT_OF = FULL_SCORE * len(RUBRIC)


def suggested(work: HandIn) -> Scores:
    """The scores for the parts that can be checked. Only a person judges the explanation."""
    return {"risk": _sum(work.risk), "worth": _sum(work.worth), "fairness": _fairness(work)}


def falls_short(new: HandIn, old: HandIn) -> list[str]:
    """The titles of the parts in which a new version has less to show than the old."""

    def shown(work: HandIn) -> dict[str, int]:
        project = work.project
        scores = {**suggested(work), EXPLANATION: has_own_words(project.explanation)}
        titled = {RUBRIC[part].title: score for part, score in scores.items()}
        return {"Prediction": project.working.prediction is not None, **titled}

    had = shown(old)
    return [title for title, score in shown(new).items() if score < had[title]]


def evidence(work: HandIn, part: str) -> str:
    """A text that stands for all that one of the checked parts is scored on."""
    project = work.project
    shown = {
        "risk": (str(work.risk.question.answer), work.risk.typed),
        "worth": (str(work.worth.question.answer), work.worth.typed),
        "fairness": (project.working.rules, project.rules, work.is_fairest),
    }
    return f"{part} {digest(shown[part])}"


def _sum(tries: Tries) -> int:
    rights = [verdict.right for verdict in tries.verdicts]
    return FULL_SCORE if any(rights[:1]) else int(any(rights))


def _fairness(work: HandIn) -> int:
    if work.is_fairest:
        return FULL_SCORE
    return int(bool(work.before and work.after and work.after.gap < work.before.gap))
