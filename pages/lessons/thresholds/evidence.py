"""The experiment's results, and what is shown with the exact answer."""

import streamlit as st

from pages.lessons.kit import chart, snippets
from pages.lessons.kit.lesson import Findings
from pages.lessons.kit.work import Work
from pages.lessons.thresholds.match_up import WHEN, MatchUp
from pages.ui import charts
from pages.ui.charts import Chart
from pages.ui.charts.maps import Values, heatmap
from pig_core import HoldAt
from pig_core.chances import win_rate
from pig_core.distribution import Estimate
from pig_core.exact.expected_value import best_of, usual_threshold
from pig_core.exact.thresholds import match_ups
from pig_core.studies.experiments import set_up
from pig_core.words import percent


def _curve(match_up: MatchUp) -> Chart:
    exact, goal = match_up.exact(), match_up.work.rules.goal
    rates = {one: Estimate.of_hits(won) for one, won in match_up.played().items()}
    return chart.plot(
        f"Against this opponent, holding at {best_of(exact)[0]} wins most"
        if len(exact) == goal
        else "Which threshold wins most?",
        [charts.simulated_dots(rates), charts.exact(exact)],
        charts.axis("You hold at", range=[0, goal + 1]),
        charts.percent_axis("Games you win"),
        shapes=[charts.even_chance(), charts.vertical_line(match_up.mine.get(), "you")],
    )


def results(work: Work) -> Findings:
    rules, match_up = work.rules, MatchUp(work)
    mine, opponent, start = match_up.mine.get(), match_up.opponent, match_up.start.get()
    won, (seats, me, seed) = match_up.won(mine), set_up(mine, opponent, start, work.trials.seed)
    body = f"""
        games = pig.simulate_games(
            rules, seats, {len(won):_}, seed={seed}, take_turns={start == "turns"}
        )
        print(f"{{games.wins[{me}]:,}}")
        """
    return Findings(
        finding=match_up.finding,
        charts=lambda: [_curve(match_up)],
        columns=["game", "hold_at", "won"],
        rows=lambda: ([game, mine, int(one)] for game, one in enumerate(won, 1)),
        python=snippets.program(rules, body, seats)
        if len(won)
        else snippets.program(rules, "print(0)  # too long to simulate"),
        prints=f"{won.sum():,}",
    )


def _match_up_map(chances: Values) -> charts.Figure:
    bar = {
        "title": {"text": "You win"},
        "tickvals": [0.3, 0.4, 0.5, 0.6, 0.7],
        "ticktext": ["≤30%", "40%", "50%", "60%", "≥70%"],
    }
    scales = {"x0": 1, "y0": 1, "zmin": 0.3, "zmax": 0.7}
    return heatmap(chances, "You hold at", "Opponent holds at", "You win %{z:.1%}", bar, **scales)


def deeper(work: Work) -> None:
    rules, usual, start = work.rules, usual_threshold(work.rules), MatchUp(work).start.get()
    every_pair, first = match_ups(rules), win_rate(rules, HoldAt(usual), HoldAt(usual), "me")
    going_first = charts.figure(
        [charts.exact(every_pair.first_player())],
        charts.axis("Both players hold at"),
        charts.percent_axis("Games the starter wins", rangemode="normal"),
        shapes=[charts.even_chance()],
        annotations=[charts.note(usual, first, percent(first))],
        height=400,
    )
    every = Chart("Every match-up at once", _match_up_map(every_pair.chances(start)))
    chart.side_by_side("deeper", [every, Chart("Going first is an advantage", going_first)])
    st.caption(
        f"Pink squares favour you, and blue ones your opponent ({WHEN[start]}). "
        + "Blank squares are games too long to follow. " * every_pair.has_gaps
        + f"When both players hold at {usual}, the one who starts wins {percent(first)}."
    )
