"""A chart as a small picture that needs no script: for a file, or for paper.

It draws bars, lines, dots, whiskers, bands, upright lines and shading, but not notes or maps.
"""

from markupsafe import Markup

from pages.ui import markup
from pages.ui.charts import Chart, Figure
from pages.ui.charts.numbers import in_words, named_traces
from pages.ui.charts.svg import paths
from pages.ui.charts.svg.scales import Scale

WIDTH, HEIGHT = 360, 230  # a phone's width, or half a page
LEFT, RIGHT, TOP, BOTTOM = 58, 348, 8, 190  # of the axes
HEADROOM = 0.1  # of the data's height, so that a label hides none of it


def _scales(figure: Figure) -> tuple[Scale, Scale]:
    across, up = [], []
    for trace in figure["data"]:
        across += trace["x"]
        up += trace["y"]
        if "error_y" in trace:
            up += [end for interval in trace["customdata"] for end in interval]
    layout = figure["layout"]
    if up and any("label" in shape for shape in layout.get("shapes", [])):
        up.append(max(up) + HEADROOM * (max(up) - min(up)))
    x = Scale.of(layout["xaxis"], across, LEFT, RIGHT)
    return x, Scale.of(layout["yaxis"], up, BOTTOM, TOP)


def draw(chart: Chart) -> Markup:
    """A `figure` element, with its title, its legend, and its gist for a screen reader."""
    x, y = _scales(chart.figure)
    traces = [trace for trace in chart.figure["data"] if trace["x"]]
    shapes = chart.figure["layout"].get("shapes", [])
    drawn = [paths.of_shape(shape, x, y) for shape in shapes]
    drawn += [path for trace in traces for path in paths.of_trace(trace, x, y)]
    html = markup.render(
        "ui/charts/svg/chart",
        title=chart.title,
        gist=in_words(chart.figure),
        legend={one["name"]: paths.legend_sample(one) for one in named_traces(chart.figure)},
        has_band=any("fill" in trace for trace in traces),
        has_whiskers=any("error_y" in trace for trace in traces),
        paths=[path for path in drawn if path.d],
        labels=[paths.label(shape, x, y) for shape in shapes if "label" in shape],
        rounded=paths.rounded,
        width=WIDTH,
        height=HEIGHT,
        x=x,
        y=y,
    )
    return Markup(html)
