"""A figure's traces and shapes, as SVG paths. Each trace is a few paths, however long it is."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from pages.ui.charts import Trace
from pages.ui.charts.svg.scales import Scale

Point = tuple[float, float]

THINNER = 0.7  # than on a page, where a chart is larger
THINNEST_BAR = 1.5
ROOM_FOR_A_LABEL = 70


class SvgPath(NamedTuple):
    d: str
    fill: str = "none"
    stroke: str = "none"
    width: float = 0
    opacity: float = 1
    dashed: bool = False
    clipped: bool = True  # to the axes. A dot on the edge is drawn whole


class Label(NamedTuple):
    x: float
    y: float
    text: str
    anchor: str


def rounded(length: float) -> str:
    return f"{round(length, 1):g}"


def _xy(point: Point) -> str:
    return f"{rounded(point[0])} {rounded(point[1])}"


def _polyline(points: Iterable[Point]) -> str:
    """Path data for a line through the points, leaving out those inside a level stretch."""
    kept: list[Point] = []
    for x, y in points:
        point = (round(x, 1), round(y, 1))
        if len(kept) > 1 and kept[-2][1] == kept[-1][1] == point[1] and kept[-2] < kept[-1] < point:
            kept.pop()
        if point not in kept[-1:]:
            kept.append(point)
    return "M" + " ".join(map(_xy, kept))


def _stroked(path: str, pen: Mapping[str, Any]) -> SvgPath:
    width, dashed = max(pen["width"] * THINNER, 1), pen.get("dash", "solid") != "solid"
    return SvgPath(path, stroke=pen["color"], width=width, dashed=dashed)


def _markers(points: Iterable[Point], trace: Trace) -> SvgPath:
    look = trace.get("marker") or {"color": trace["line"]["color"]}
    size, places = look.get("size", 7) * THINNER, dict.fromkeys(map(_xy, points))
    if look.get("symbol") == "diamond":
        r = rounded(0.6 * size)
        path = "".join(f"M{at}m0-{r}l{r} {r}-{r} {r}-{r}-{r}z" for at in places)
        return SvgPath(path, fill=look["color"], clipped=False)
    path = "".join(f"M{at}h0" for at in places)  # the round end of a line is a dot
    return SvgPath(path, stroke=look["color"], width=size, clipped=False)


def of_trace(trace: Trace, x: Scale, y: Scale) -> Iterator[SvgPath]:
    values = list(zip(trace["x"], trace["y"], strict=True))
    points = [(x(across), y(up)) for across, up in values]
    if trace["type"] == "bar":
        width = max(trace["width"] * x.unit, THINNEST_BAR)
        bars = (f"M{_xy((a - width / 2, y(0)))}V{rounded(b)}h{rounded(width)}" for a, b in points)
        path = "".join(f"{bar}V{rounded(y(0))}z" for bar in bars)
        yield SvgPath(path, fill=trace["marker"]["color"])
    elif trace.get("fill"):
        yield SvgPath(f"{_polyline(points)}z", fill=trace["fillcolor"], opacity=trace["opacity"])
    else:
        if whiskers := trace.get("error_y"):
            ends = zip(values, whiskers["arrayminus"], whiskers["array"], strict=True)
            path = "".join(
                f"M{_xy((x(across) - 3, y(up - less)))}h6m-3 0V{rounded(y(up + more))}m-3 0h6"
                for (across, up), less, more in ends
            )
            yield SvgPath(path, stroke=whiskers["color"], width=1.2)
        if "lines" in trace["mode"]:
            yield _stroked(_polyline(sorted(points)), trace["line"])
        if "markers" in trace["mode"] or len(points) == 1:
            yield _markers([(x(a), y(b)) for a, b in values if x.shows(a) and y.shows(b)], trace)


def legend_sample(trace: Trace) -> list[SvgPath]:
    """A sample of a trace for the legend, 20 wide and 12 high."""
    if trace["type"] == "bar":
        return [SvgPath("M5 1h10v10H5z", fill=trace["marker"]["color"])]
    line = [_stroked("M1 6H19", trace["line"])] if "lines" in trace["mode"] else []
    return line + ([_markers([(10, 6)], trace)] if "markers" in trace["mode"] else [])


def _corners(shape: Mapping[str, Any], x: Scale, y: Scale) -> tuple[Point, Point]:
    def place(scale: Scale, axis: str, end: int) -> float:
        value: float = shape[f"{axis}{end}"]
        is_share = shape.get(f"{axis}ref") == "paper"
        return scale.start + value * (scale.end - scale.start) if is_share else scale(value)

    return (place(x, "x", 0), place(y, "y", 0)), (place(x, "x", 1), place(y, "y", 1))


def of_shape(shape: Mapping[str, Any], x: Scale, y: Scale) -> SvgPath:
    start, end = _corners(shape, x, y)
    if shape["type"] == "rect":
        path = f"M{_xy(start)}H{rounded(end[0])}V{rounded(end[1])}H{rounded(start[0])}z"
        return SvgPath(path, fill=shape["fillcolor"])
    return _stroked(_polyline([start, end]), shape["line"])


def label(shape: Mapping[str, Any], x: Scale, y: Scale) -> Label:
    """A shape's label: beside the top of a vertical line, or in the top corner of a band."""
    (left, _), (_, top) = _corners(shape, x, y)
    text = shape["label"]["text"].strip()
    if left > x.end - ROOM_FOR_A_LABEL:
        return Label(left - 4, top + 12, text, "end")
    return Label(max(left, x.start) + 4, top + 12, text, "start")
