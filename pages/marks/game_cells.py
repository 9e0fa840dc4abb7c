"""A student's invented game and its mark, as cells of the download."""

from pages.marks.game_mark import GameMark
from pages.marks.workbook import Cells
from pig_core.classroom.hand_in import HandIn
from pig_core.classroom.rubric import RUBRIC
from pig_core.invention.fairness import VERDICTS
from pig_core.words import rules_name

TITLE = "Invent a game"
COLUMNS = (
    *("progress", "mark", *(f"{one.title.lower()}: mark" for one in RUBRIC.values()), "comment"),
    *("name", "faces", "sizes", "first game", "finished game", "prediction", "prediction right"),
    *("pig out: tries", "pig out: exact", "roll's worth: tries", "roll's worth: exact"),
    *("starter's chance before", "starter's chance after", "explanation"),
    *("due", "finished on", "late"),
)


def of(mark: GameMark) -> Cells:
    """The cells, with None for a blank."""
    cells: dict[str, object] = dict.fromkeys(COLUMNS)
    cells |= {"progress": mark.status.text, "comment": mark.feedback.comment}
    if scores := mark.scores:
        cells["mark"] = sum(scores.values())
        cells |= {f"{one.title.lower()}: mark": scores[key] for key, one in RUBRIC.items()}
    if mark.game:
        cells |= _working(mark.game.work)
    if mark.timing:
        cells |= mark.timing.cells
    return cells


def _working(work: HandIn) -> Cells:
    project, rules, prediction = work.project, work.project.rules, work.project.working.prediction
    return {
        "name": project.name,
        "faces": ", ".join(map(str, rules.faces or ())),
        "sizes": ", ".join(map(str, rules.weights or ())),
        "first game": rules_name(project.working.rules),
        "finished game": rules_name(rules),
        "prediction": prediction and VERDICTS[prediction],
        "prediction right": prediction and work.before and int(prediction == work.before.favours),
        "pig out: tries": " | ".join(work.risk.typed),
        "pig out: exact": round(float(work.risk.question.answer), 4),
        "roll's worth: tries": " | ".join(work.worth.typed),
        "roll's worth: exact": round(float(work.worth.question.answer), 4),
        "starter's chance before": work.before and round(work.before.starter, 4),
        "starter's chance after": work.after and round(work.after.starter, 4),
        "explanation": project.explanation,
    }
