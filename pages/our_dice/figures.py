"""The charts of a class's rolls."""

import html
from collections.abc import Sequence

from pages.our_dice.example import SimulatedRolls
from pages.ui import charts
from pages.ui.charts import Chart, Trace
from pig_core.distribution import Distribution, Estimate
from pig_core.sheets.rolls import Rolls
from pig_core.studies.fairness import OddFace, Unevenness
from pig_core.words import listed

BARS = 40
A_FAIR_DIE = {"name": "A fair die"}


def _look(rolls: Rolls) -> Trace:
    """The name and colour of a trace of these rolls."""
    is_real = not isinstance(rolls, SimulatedRolls)
    name, colour = ("Our dice", charts.GAIN) if is_real else ("Simulated example", charts.SIMULATED)
    return {"name": name, "marker": {"color": colour}, "hovertemplate": None}


def faces(rolls: Rolls, odd: OddFace | None) -> Chart:
    """Each face's share of the rolls. An odd face has stripes and a label."""
    counts, fair = rolls.counts, 1 / rolls.sides
    total = sum(counts.values())
    shares = {face: count / total for face, count in counts.items()}
    bars = charts.simulated_bars(shares) | _look(rolls)
    figure = charts.figure(
        [bars, charts.exact(dict.fromkeys(counts, fair)) | A_FAIR_DIE],
        charts.axis("Face", dtick=1 + rolls.sides // 13, range=[0.4, rolls.sides + 0.6]),
        charts.percent_axis("Share of rolls"),
        barmode="overlay",
    )
    if odd:
        striped = charts.simulated_bars({odd.face: shares[odd.face]}) | _look(rolls)
        striped["marker"]["pattern"] = {"shape": "/", "fillmode": "overlay", "fgcolor": "white"}
        figure["data"].append(striped | {"showlegend": False, "hoverinfo": "skip"})
        label = f"<b>Too {'many' if odd.times > odd.expected else 'few'} {odd.face}s</b>"
        clear_of_the_bars = 1.15 * max(shares.values())
        arrow = {"ax": 0, "ayref": "y", "ay": clear_of_the_bars, "arrowhead": 2, "arrowwidth": 2}
        side = ("left", "center", "right")[3 * (odd.face - 1) // rolls.sides]
        place = arrow | {"xanchor": side, "yanchor": "bottom"}
        figure["layout"]["annotations"] = [charts.note(odd.face, shares[odd.face], label) | place]
        figure["layout"]["yaxis"]["range"] = [0, 1.2 * clear_of_the_bars]
    return Chart("How often each face came up", figure)


def groups(rolls: Rolls, followed: Sequence[int]) -> Chart:
    """Each group's share of some faces, with its 95% interval."""
    shares = {  # a hidden ending keeps apart names that begin alike
        html.escape(name[:24]) + "\u200b" * place: Estimate.of_share(
            sum(group.counts.get(face, 0) for face in followed), group.size
        )
        for place, (name, group) in enumerate(rolls.groups.items())
    }
    dots = charts.simulated_dots(shares) | _look(rolls)
    dots["marker"]["size"] = 10
    dots["error_y"]["color"] = dots["marker"]["color"]
    figure = charts.figure(
        [dots, charts.exact(dict.fromkeys(shares, len(followed) / rolls.sides)) | A_FAIR_DIE],
        charts.axis("Group", type="category"),
        charts.percent_axis("Share of " + listed(f"{face}s" for face in followed)),
    )
    return Chart("Groups side by side. Whiskers show how unsure each is.", figure)


def among_fair_classes(rolls: Rolls, test: Unevenness) -> Chart:
    width = test.largest / BARS
    end = 1.1 * BARS * width
    bars = charts.simulated_bars(Distribution.of((test.fair // width + 0.5) * width))
    whose = "example" if isinstance(rolls, SimulatedRolls) else "us"
    us = charts.vertical_line(test.ours, f"<b>{whose}</b> ", charts.GAIN)
    if test.ours > end / 2:
        us["label"]["xanchor"] = "right"
    figure = charts.figure(
        [bars | {"name": "Simulated fair classes", "width": 0.9 * width, "hovertemplate": None}],
        charts.axis("Unevenness (0 is perfectly even)", range=[0, end]),
        charts.percent_axis("Share of classes"),
        shapes=[charts.shade(test.ours, end, ""), us],
        height=260,
    )
    return Chart("Where these rolls fall among fair classes", figure)


def turns(rolls: Rolls, threshold: int, ours: Distribution, exact: Distribution) -> Chart:
    figure = charts.figure(
        [charts.simulated_bars(ours) | _look(rolls), charts.exact(exact, mode="markers")],
        charts.whole_axis("Points banked in a turn", 0, max(exact)),
        charts.percent_axis("Share of turns"),
    )
    return Chart(f"What holding at {threshold} would have banked", figure)
