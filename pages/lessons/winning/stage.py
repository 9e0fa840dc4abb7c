"""The experiment, and the evidence that is shown with the exact answer."""

import streamlit as st

from pages.lessons.kit import snippets
from pages.lessons.kit.lesson import Results
from pages.lessons.kit.work import Work
from pages.lessons.winning import figures, perfect_play
from pages.lessons.winning.wording import big_lead
from pages.ui import charts
from pages.ui.charts import Chart
from pages.ui.shell import waiting
from pig_core import HoldAt, Optimal, Rules
from pig_core.chances import win_curve
from pig_core.distribution import Estimate, Sample
from pig_core.exact.expected_value import best_of, usual_threshold
from pig_core.exact.thresholds import peaks
from pig_core.studies.experiments import games_in_budget, games_won, set_up
from pig_core.studies.perfect_play import first_holds
from pig_core.table.opponents import strength
from pig_core.words import percent, plural


def _contenders(rules: Rules) -> list[int]:
    """The best scorer, and the threshold that beats it most if there is one."""
    usual = usual_threshold(rules)
    best = best_of(win_curve(rules, HoldAt(usual)))
    return [usual] if usual in best else [usual, best[0]]


def results(work: Work) -> Results:
    rules, seed, thresholds = work.rules, work.trials.seed, _contenders(work.rules)
    budget = min(games_in_budget(rules, one, Optimal()) for one in thresholds)
    games = min(work.trials.count, max(budget, 1))
    won = {one: games_won(rules, one, Optimal(), "turns", games, seed) for one in thresholds}
    rates = {f"Hold at {one}": Estimate.of_hits(hits) for one, hits in won.items()}
    traces = [charts.simulated_dots(rates)]
    if work.revealed:
        traces.append(
            charts.exact(
                {f"Hold at {one}": strength(rules, HoldAt(one)) for one in won}, mode="markers"
            )
        )
    low, high = (
        min(0.45, *(r.low for r in rates.values())),
        max(0.5, *(r.high for r in rates.values())),
    )
    usual = thresholds[0]
    own_seed = set_up(usual, Optimal(), "turns", seed).seed
    return Results(
        finding=f"In {plural(games, 'simulated game')} each against perfect play, "
        + " and ".join(
            f"holding at {one} won **{hits.sum():,}** ({percent(hits.mean())})"
            for one, hits in won.items()
        )
        + ".",
        charts=[
            Chart(
                "No threshold beats perfect play in the long run"
                if work.revealed
                else "How often can a threshold beat perfect play?",
                charts.figure(
                    traces,
                    charts.axis("Strategy", range=[-0.7, len(won) - 0.3]),
                    charts.percent_axis(
                        "Games won", range=[max(low - 0.02, 0), min(high + 0.02, 1)]
                    ),
                    shapes=[charts.even_chance()],
                ),
            )
        ],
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
        sample=Sample(
            f"Games won by holding at {usual}",
            int(won[usual].sum()),
            games,
            strength(rules, HoldAt(usual)),
        ),
    )


def experiment(work: Work) -> Results | None:
    if not work.trial_buttons("game").count:
        return None
    with waiting.spinner("Playing the games…"):
        found = results(work)
    charts.finding(found.finding)
    charts.show(*found.charts[0])
    return found


def evidence(work: Work) -> None:
    rules, usual, holds = work.rules, usual_threshold(work.rules), first_holds(work.rules)
    perfect_play.puzzles(work)
    every = win_curve(rules, HoldAt(usual))
    rates = {one: rate for one, rate in every.items() if usual * 0.7 <= one <= usual * 1.9 + 1}
    tops, far = peaks(rules, rates), big_lead(rules)
    left, right = st.columns(2, gap="medium")
    with left:
        charts.show(
            "Why the win curve has bumps" if tops else "With these rules the win curve is smooth",
            charts.figure(
                [charts.exact(rates, mode="lines+markers")],
                charts.axis("You hold at", tickformat="d"),
                charts.percent_axis(f"Games won against holding at {usual}", rangemode="normal"),
                shapes=[charts.upright(top, plural(turns, "turn")) for turns, top in tops.items()],
                height=400,
            ),
        )
        st.caption(
            "A threshold does well when a whole number of its good turns just reaches "
            f"{rules.goal}. A little higher only adds risk, until a whole turn can be saved."
        )
    with right:
        charts.show(
            "Perfect play looks at both scores",
            figures.first_holds(holds, [(0, 0), (0, far), (far, 0)]),
        )
        st.caption(
            "Each square is a position. Its colour is the turn total at which perfect play first "
            "holds."
        )
    perfect_play.lucky_game(rules)


def deeper(work: Work) -> None:
    charts.show("Perfect play in three dimensions", figures.landscape(first_holds(work.rules)))
