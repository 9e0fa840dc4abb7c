"""The experiment's results, and the charts of Go deeper."""

from math import log10

import streamlit as st

from pages.lessons.kit import chart, snippets
from pages.lessons.kit.lesson import Findings
from pages.lessons.kit.work import Work
from pages.lessons.samples.stage import Contests
from pages.ui import charts
from pages.ui.charts import Chart
from pig_core import HoldAt
from pig_core.distribution import Distribution, running_share
from pig_core.studies.experiments import set_up
from pig_core.words import percent

LENGTHS = (10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000)


def _spread(contests: Contests) -> Chart:
    pair, length, revealed = contests.pair, contests.length, contests.work.revealed
    traces = [charts.simulated_bars(Distribution.of(contests.games.sum(axis=1)))]
    if revealed:
        traces.append(charts.exact(contests.likely, mode="markers"))
    return chart.plot(
        "The same two players get different results" if revealed else "How do contests turn out?",
        traces,
        charts.whole_axis(f"Games won by holding at {pair.stronger}", 0, length),
        charts.percent_axis("Share of contests"),
        shapes=[charts.shade(-0.6, length / 2 - 0.5, "weaker side wins")],
    )


def _narrowing(contests: Contests) -> Chart:
    pair, games, revealed = contests.pair, contests.games, contests.work.revealed
    shares = running_share(games)
    traces = charts.simulated_path(shares)
    if revealed:
        traces.append(charts.exact(dict.fromkeys(shares, pair.chance)))
    heights = [0, 1] if games.size < 1_000 else [pair.chance - 0.12, pair.chance + 0.12]
    return chart.plot(
        "The band narrows as the games add up" if revealed else "What happens to the band?",
        traces,
        charts.count_axis("Games so far", games.size),
        charts.percent_axis(f"Share won by holding at {pair.stronger}", range=heights),
        shapes=[charts.even_chance()],
    )


def results(work: Work) -> Findings:
    rules, contests = work.rules, Contests(work)
    pair, length, games = contests.pair, contests.length, contests.games
    wins = games.sum(axis=1)
    own_seed = set_up(pair.stronger, HoldAt(pair.weaker), "turns", work.trials.seed).seed
    upsets = int((wins < length / 2).sum())
    return Findings(
        finding=contests.finding(games),
        charts=lambda: [_spread(contests), _narrowing(contests)],
        columns=["contest", f"won_by_{pair.stronger}", f"won_by_{pair.weaker}"],
        rows=lambda: ([number, won, length - won] for number, won in enumerate(wins.tolist(), 1)),
        python=snippets.program(
            rules,
            f"""
            seats = [pig.HoldAt({pair.stronger}), pig.HoldAt({pair.weaker})]
            games = pig.simulate_games(
                rules, seats, {games.size:_}, seed={own_seed}, take_turns=True
            )
            weaker_wins = games.winners.reshape(-1, {length}).sum(axis=1)  # by contest
            print(f"{{(weaker_wins > {length // 2}).sum():,}}")
            """,
        ),
        prints=f"{upsets:,}",
    )


def deeper(work: Work) -> None:
    pair = Contests(work).pair
    upsets = {games: pair.upset(games) for games in LENGTHS}
    longer = chart.plot(
        "Only a very long contest can be trusted"
        if pair.games_to_be_sure() > 500
        else "A longer contest is fairer",
        [charts.exact(upsets, mode="lines+markers")],
        charts.count_axis("Games in the contest", LENGTHS[-1], start=8),
        charts.percent_axis("Chance that the weaker side wins"),
        annotations=[charts.note(log10(100), upsets[100], f"100 games: {percent(upsets[100])}")],
        shapes=[charts.level(0.05, "1 in 20")],
    )
    chart.show("deeper", longer)
    st.caption("The curve can rise at first, because very short contests are often draws.")
