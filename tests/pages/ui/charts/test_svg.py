"""Each mark is read back off the picture against its own ticks, as a person would."""

import re
from xml.etree import ElementTree

import pytest

from pages.ui import charts
from pages.ui.charts import Chart, svg
from pig_core.distribution import Estimate


class Picture:
    def __init__(self, traces, x, y=None, **layout):
        figure = charts.figure(traces, x, y or charts.percent_axis("Up"), **layout)
        self.root = ElementTree.fromstring(svg.draw(Chart("A <title>", figure)))
        self.svg = self.root.find("svg")

    def text(self, words):
        return next(one for one in self.svg.iter("text") if one.text == words)

    def across(self, tick):
        return float(self.text(tick).get("x"))

    def up(self, tick):
        return float(self.text(tick).get("y")) - 4

    def paths(self, paint, colour):
        found = (one.get("d") for one in self.svg.iter("path") if one.get(paint) == colour)
        return [[float(number) for number in re.findall(r"-?[\d.]+", path)] for path in found]


def near(*places):
    return pytest.approx(places, abs=0.2)


def test_a_bar_stands_on_its_value_and_reaches_its_share():
    picture = Picture([charts.simulated_bars({2: 0.4})], charts.whole_axis("Across", 0, 5))
    ((left, foot, top, width, _),) = picture.paths("fill", charts.SIMULATED)
    expected = near(picture.across("2"), picture.up("0%"), picture.up("40%"))
    assert (left + width / 2, foot, top) == expected


def test_a_line_and_its_band_on_a_log_axis():
    shares = {10: Estimate(0.4, 0.2, 0.6), 1_000: Estimate(0.2, 0.0, 0.4)}
    picture = Picture(charts.simulated_path(shares), charts.count_axis("Across", 1_000))
    ten, hundred, thousand = map(picture.across, ["10", "100", "1,000"])
    assert (hundred - ten,) == near(thousand - hundred)
    line, _ = picture.paths("stroke", charts.SIMULATED)
    assert line == near(ten, picture.up("40%"), thousand, picture.up("20%"))
    (band,) = picture.paths("fill", charts.SIMULATED)
    assert band[1::2] == near(*map(picture.up, ["60%", "40%", "0%", "20%"]))


def test_whiskers_on_categories_fit_inside_the_axis():
    dots = charts.simulated_dots({"A": Estimate(0.2, 0.1, 0.5), "B & C": Estimate(0.3, 0.2, 0.4)})
    picture = Picture([dots], charts.axis("Across"))
    whiskers, centres = picture.paths("stroke", charts.SIMULATED)
    assert (whiskers[1], whiskers[5]) == near(picture.up("10%"), picture.up("50%"))
    assert centres[3:5] == near(picture.across("B & C"), picture.up("30%"))


def test_upright_lines_and_shading_have_their_places_and_labels():
    shapes = [charts.vertical_line(3, "you"), charts.shade(1, 2, "weaker")]
    picture = Picture([charts.exact({0: 0.5})], charts.whole_axis("Across", 0, 5), shapes=shapes)
    (upright,) = picture.paths("stroke", charts.GUIDE)
    assert upright == near(picture.across("3"), svg.BOTTOM, picture.across("3"), svg.TOP)
    (shaded,) = picture.paths("fill", shapes[1]["fillcolor"])
    assert (shaded[0], shaded[2]) == near(picture.across("1"), picture.across("2"))
    assert picture.across("1") < picture.across("weaker") < picture.across("you")


def test_a_dot_beyond_the_axis_is_not_drawn_over_the_words():
    dots = charts.exact({1: 0.1, 2: 0.9}, mode="markers")
    picture = Picture([dots], charts.axis("Across"), charts.percent_axis("Up", range=[0, 0.5]))
    (diamonds,) = (one.get("d") for one in picture.svg if one.get("fill") == charts.EXACT)
    assert diamonds.count("M") == 1


def test_it_has_a_title_a_legend_labelled_axes_and_a_gist():
    hill = {x: 0.5 - abs(x - 5) / 20 for x in range(12)}
    traces = [charts.simulated_bars({1: 0.25, 2: 0.75}), charts.exact(hill), charts.exact({})]
    picture = Picture(traces, charts.axis("Across"))
    assert picture.root.find("figcaption").text == "A <title>"
    assert "".join(picture.root.find("p").itertext()).split() == ["Simulated", "Exact"]
    assert {"Across", "Up"} <= {one.text for one in picture.svg.iter("text")}
    assert picture.svg.get("aria-label") == (
        "Up: Up. Across: Across. Simulated: 25.0% at 1; 75.0% at 2. "
        "Exact: from 25.0% at 0 to 20.0% at 11; highest is 50.0% at 5."
    )


def test_a_chart_with_nothing_in_it_still_has_axes():
    assert Picture([charts.simulated_dots({})], charts.axis("Across")).text("Across") is not None
