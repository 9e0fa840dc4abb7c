"""The wait in The risk, and the variance in What a turn is worth."""

import re
from decimal import Decimal

import pytest

from pages.lessons import turns
from pig_core import Rules
from pig_core.exact.expected_value import balance_point, threshold_turn
from tests.pages.driver import Visit
from tests.pages.lessons.test_lessons import ODD_RULES, QUICK_ODD_RULES
from tests.sweeps import sweep


def deeper(slug, rules=None):
    return Visit(slug, {"skip": "1"}, rules=rules or Rules()).unfold(f"deeper-{slug}")


def waits(visit):
    """The simulated and the exact trace of each of the two charts."""
    return [chart["data"] for chart in visit.reach_charts().charts[-2:]]


def figure(text):
    return Decimal(text.replace(",", ""))


@pytest.mark.parametrize(
    ("rules", "risk", "said"),
    [
        (Rules(), 1 / 6, ["get a 1,", "(1/6) = **6 rolls**", "it is still 6 more"]),
        (Rules(sides=8, bust_face=8), 1 / 8, ["get an 8,", "**8 rolls**"]),
        (Rules("two-dice"), 11 / 36, ["25/36 as likely", "**3.27 rolls**", "the same dice"]),
        (Rules("doubles-out", sides=20), 1 / 20, ["get a double,", "**20 rolls**"]),
    ],
)
def test_the_wait_has_one_exact_shape_before_and_after_safe_rolls(rules, risk, said):
    visit = deeper("risk", rules).click("All ")
    for simulated, exact in waits(visit):
        assert exact["y"] == pytest.approx([risk * (1 - risk) ** (w - 1) for w in exact["x"]])
        bars = dict(zip(simulated["x"], simulated["y"], strict=True))
        shares = dict.fromkeys(exact["x"], 0) | bars  # a wait that never came up has no bar
        assert list(shares.values()) == pytest.approx(exact["y"], abs=0.02)
    assert [words for words in said if words not in visit.text] == []


def test_the_simulated_waits_are_the_students_own_and_follow_the_slider():
    visit = deeper("risk").click("+100").click("+100")
    (pig_outs,) = set(re.findall(r"(\d+) pig outs in 200 simulated rolls", visit.text))
    assert f"hold {pig_outs} simulated waits" in visit.text
    before = waits(visit)
    after = waits(visit.set("slider", "Safe rolls so far", 1))
    assert (after[0] == before[0], after[1][0] == before[1][0]) == (True, False)
    assert "After 1 safe roll, it is still 6 more" in visit.text


def test_with_no_waits_the_exact_shape_stands_alone():
    assert "None began with 5 safe rolls" in deeper("risk", Rules("two-dice", sides=2)).text
    visit = deeper("risk").click("Clear")
    assert "No simulated wait has ended yet" in visit.text
    assert [(len(bars["y"]), len(exact["y"])) for bars, exact in waits(visit)] == [(0, 22)] * 2


def test_holding_at_20_has_the_reference_variance():
    text = deeper("turns").text
    for line in ("≈ <b>8.14</b>", "177.36080 − 8.14182² ≈ <b>111.07</b>", "≈ <b>10.54</b>"):
        assert line in text
    assert "With no rounding" not in text


@pytest.mark.parametrize("rules", [Rules(), *sweep(ODD_RULES, sample=QUICK_ODD_RULES)], ids=str)
def test_the_table_can_be_checked_by_hand_from_the_figures_shown(rules):
    text, rules = deeper("turns", rules).text, turns.LESSON.rules_taught(rules)
    cells = re.findall('<th scope="row">(.*?)</th>' + "<td>(.*?)</td>" * 3, text)
    *rows, sums = [[figure(cell) for cell in row[1:]] for row in cells]
    assert len(rows) <= 13
    assert [sum(column) for column in zip(*rows, strict=True)] == sums
    assert sums[0] == 1
    for (x, *_), (p, times_x, times_x_squared) in zip(cells, rows, strict=False):
        if x.endswith("+"):
            assert f"The row “{x}” adds up" in text
        else:
            assert (times_x, times_x_squared) == (int(x) * p, int(x) ** 2 * p)
    variance = sums[2] - sums[1] ** 2
    shown = [figure(one) for one in re.findall("≈ <b>(.*?)</b>", text)]
    assert shown == [round(one, 2) for one in (sums[1], variance, variance.sqrt())]
    exact = f"{threshold_turn(rules, balance_point(rules)).variance:,.2f}"
    assert f"<b>{exact}</b>" in text or f"σ² is {exact}" in text


def test_the_table_and_the_stage_share_one_threshold():
    visit = deeper("turns").use("hold", 10)
    assert "Holding at 10, a turn banks" in visit.text
    assert "≈ <b>6.87</b>" in visit.text
    visit.set("slider", "Make the table", 30)
    assert "≈ <b>7.58</b>" in visit.text
    assert visit.stage["controls"]["hold"]["value"] == 30
