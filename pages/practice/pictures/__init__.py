"""The still picture of a practice question, for the screen and for paper."""

from markupsafe import Markup

from pages.practice.pictures import describe, layout
from pages.ui import markup
from pig_core.practice import Question
from pig_core.practice.figures import Drawing, Figure, Grid, Run, Table, Tree

FOLDER = "practice/pictures"


def html(question: Question) -> Markup:
    """A question's figures side by side, each with its facts in words for a screen reader."""
    colours = {
        outcome.name: outcome
        for device in question.experiment.stages
        for outcome in device.outcomes
        if outcome.colour and any(map(_has_initials, question.figures))
    }
    figures = [Markup(_figure(figure)) for figure in question.figures]
    return Markup(_macro("picture", figures=figures, colours=list(colours.values())))


def _has_initials(figure: Figure) -> bool:
    """Whether a figure marks outcomes by their initials, which a legend must then explain."""
    return not figure.is_closed if isinstance(figure, Drawing) else not isinstance(figure, Table)


def _figure(figure: Figure) -> str:
    match figure:
        case Drawing(device) if device.kind in ("die", "cards") or (
            device.kind == "coin" and device.countable
        ):
            return _macro("faces", device=device, says=describe.drawing(figure))
        case Drawing():
            source = markup.data_url(_svg(figure))
            return _macro("drawing", drawing=figure, source=source, says=describe.drawing(figure))
        case Table():
            return _macro("table", table=figure)
        case Grid():
            return _macro("grid", grid=figure)
        case Tree():
            branches = layout.tree(figure)
            lines = markup.data_url(markup.render(f"{FOLDER}/drawings:lines", branches=branches))
            says = describe.tree(figure)
            return _macro("tree", tree=figure, branches=branches, lines=lines, says=says)
        case Run():
            return _macro("run", run=figure, says=describe.run(figure))


def _svg(drawing: Drawing) -> str:
    device = drawing.device
    match device.kind:
        case "spinner":
            return markup.render(f"{FOLDER}/drawings:spinner", sectors=layout.sectors(drawing))
        case "bag":
            return markup.render(f"{FOLDER}/drawings:bag", balls=layout.balls(device))
    return markup.render(f"{FOLDER}/drawings:two_ways", device=device)


def _macro(name: str, **values: object) -> str:
    return markup.render(f"{FOLDER}/macros:{name}", **values)
