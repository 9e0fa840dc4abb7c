"""The experiment's results, and what is shown with the exact answer."""

import numpy as np
import streamlit as st
from numpy.typing import NDArray

from pages.lessons.kit import chart, snippets
from pages.lessons.kit.lesson import Findings
from pages.lessons.kit.work import Work
from pages.lessons.winning import figures
from pages.lessons.winning.stage import most_games
from pages.lessons.winning.wording import big_lead, contenders
from pages.ui import charts
from pages.ui.charts import Chart
from pig_core import HoldAt, Optimal, Rules, coach
from pig_core.distribution import Estimate
from pig_core.studies.experiments import games_won, set_up
from pig_core.studies.perfect_play import first_holds
from pig_core.studies.puzzles import lucky_win
from pig_core.table.opponents import strength
from pig_core.words import percent, plural


def _chart(work: Work, won: dict[int, NDArray[np.bool_]]) -> Chart:
    rates = {f"Hold at {one}": Estimate.of_hits(hits) for one, hits in won.items()}
    traces = [charts.simulated_dots(rates)]
    if work.revealed:
        exact = {f"Hold at {one}": strength(work.rules, HoldAt(one)) for one in won}
        traces.append(charts.exact(exact, mode="markers"))
    low = min(0.45, *(rate.low for rate in rates.values()))
    high = max(0.5, *(rate.high for rate in rates.values()))
    return chart.plot(
        "No threshold beats perfect play in the long run"
        if work.revealed
        else "How often can a threshold beat perfect play?",
        traces,
        charts.axis("Strategy", range=[-0.7, len(won) - 0.3]),
        charts.percent_axis("Games won", range=[max(low - 0.02, 0), min(high + 0.02, 1)]),
        shapes=[charts.even_chance()],
    )


def results(work: Work) -> Findings:
    rules, seed, thresholds = work.rules, work.trials.seed, contenders(work.rules)
    games = min(work.trials.count, most_games(rules))
    won = {one: games_won(rules, one, Optimal(), "turns", games, seed) for one in thresholds}
    usual = thresholds[0]
    own_seed = set_up(usual, Optimal(), "turns", seed).seed
    return Findings(
        finding=f"In {plural(games, 'simulated game')} each against perfect play, "
        + " and ".join(
            f"holding at {one} won **{hits.sum():,}** ({percent(hits.mean())})"
            for one, hits in won.items()
        )
        + ".",
        charts=lambda: [_chart(work, won)],
        columns=["game", "hold_at", "won"],
        rows=lambda: (
            [game, one, int(hit)] for one, hits in won.items() for game, hit in enumerate(hits, 1)
        ),
        python=snippets.program(
            rules,
            f"""
            seats = [pig.HoldAt({usual}), pig.Optimal()]
            games = pig.simulate_games(rules, seats, {games:_}, seed={own_seed}, take_turns=True)
            print(f"{{games.wins[0]:,}}")
            """,
        ),
        prints=f"{won[usual].sum():,}",
    )


def deeper(work: Work) -> None:
    rules, holds, far = work.rules, first_holds(work.rules), big_lead(work.rules)
    first = figures.first_holds(holds, [(0, 0), (0, far), (far, 0)])
    flat = Chart("Perfect play looks at both scores", first)
    raised = Chart("The same, in three dimensions", figures.landscape(holds))
    chart.side_by_side("deeper", [flat, raised])
    st.caption(
        "Each square is a position, and its colour is the turn total at which perfect play first "
        "holds. Drag the landscape to turn it. In some positions perfect play holds, yet would "
        "roll on with a few points more, to go for the goal."
    )
    _lucky_game(rules)


def _lucky_game(rules: Rules) -> None:
    if (game := lucky_win(rules)) is None:
        return
    report = coach.review(game)
    st.subheader("Winning is not the same as playing well", anchor=False)
    st.markdown(
        f"In one simulated game, Chick beat perfect Owl by {game.scores[0]} to {game.scores[1]}. "
        f"Chick made **{plural(len(report.mistakes), 'mistake')}**, and Owl made none. The dice "
        "were simply kinder to Chick. "
        "The game review in Play splits your own results into luck and choices."
    )
