"""The experiment, and the evidence that is shown with the exact answer."""

from math import log10

import streamlit as st

from pages.lessons.kit import snippets
from pages.lessons.kit.lesson import Results
from pages.lessons.kit.work import Work
from pages.ui import charts, markup
from pages.ui.charts import Chart
from pages.ui.shell import waiting
from pig_core import HoldAt
from pig_core.distribution import Distribution, Sample, running_share
from pig_core.studies.experiments import set_up
from pig_core.studies.sample_size import GAMES, most_contests, play_contests, rivals
from pig_core.words import percent, plural

LENGTHS = (10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000)


def _contests(work: Work) -> int:
    return min(work.trials.count, most_contests(work.rules))


def results(work: Work) -> Results:
    rules, pair, seed, contests = work.rules, rivals(work.rules), work.trials.seed, _contests(work)
    games = play_contests(rules, contests, seed)
    wins, shares = games.sum(axis=1), running_share(games)
    own_seed = set_up(pair.stronger, HoldAt(pair.weaker), "turns", seed).seed
    upsets = f"{(wins < GAMES / 2).sum():,}"
    spread, narrowing = (
        [charts.simulated_bars(Distribution.of(wins))],
        charts.simulated_path(shares),
    )
    if work.revealed:
        spread.append(charts.exact(pair.wins(GAMES), mode="markers"))
        narrowing.append(charts.exact(dict.fromkeys(shares, pair.chance)))
    return Results(
        finding=f"The weaker strategy won **{upsets}** of {plural(contests, 'simulated contest')}."
        + (
            " These games run very long, so fewer were played."
            if contests < work.trials.count
            else ""
        ),
        charts=[
            Chart(
                "The same two players get very different results"
                if work.revealed
                else "How do the contests turn out?",
                charts.figure(
                    spread,
                    charts.axis(
                        f"Games won by holding at {pair.stronger}",
                        dtick=1,
                        range=[-0.6, GAMES + 0.6],
                    ),
                    charts.percent_axis("Share of contests"),
                    shapes=[charts.shade(-0.6, GAMES / 2 - 0.5, "weaker side wins")],
                ),
            ),
            Chart(
                "The band narrows as the games add up"
                if work.revealed
                else "Pool all the games. What happens to the band?",
                charts.figure(
                    narrowing,
                    charts.count_axis("Games so far", games.size),
                    charts.percent_axis(
                        f"Share won by holding at {pair.stronger}",
                        range=[0, 1]
                        if games.size < 1_000
                        else [pair.chance - 0.12, pair.chance + 0.12],
                    ),
                    shapes=[charts.even_chance()],
                ),
            ),
        ],
        columns=["contest", f"won_by_{pair.stronger}", f"won_by_{pair.weaker}"],
        rows=lambda: ([number, won, GAMES - won] for number, won in enumerate(wins.tolist(), 1)),
        python=snippets.program(
            rules,
            f"""
            seats = [pig.HoldAt({pair.stronger}), pig.HoldAt({pair.weaker})]
            games = pig.simulate_games(
                rules, seats, {games.size:_}, seed={own_seed}, take_turns=True
            )
            weaker_wins = games.winners.reshape(-1, {GAMES}).sum(axis=1)  # by contest
            print(f"{{(weaker_wins > {GAMES // 2}).sum():,}}")
            """,
        ),
        prints=upsets,
        sample=Sample(
            "Contests won by the weaker side",
            int((wins < GAMES / 2).sum()),
            contests,
            pair.upset(GAMES),
        ),
    )


def experiment(work: Work) -> Results | None:
    trials = work.trial_buttons("contest")
    if not trials.count:
        return None
    with waiting.spinner("Playing the contests…"):
        found = results(work)
    last = play_contests(work.rules, _contests(work), trials.seed)[-1]
    markup.show("lessons/samples/contest", pair=rivals(work.rules), games=last.tolist())
    charts.finding(found.finding)
    charts.side_by_side(*found.charts)
    st.caption("The band shows where the true win rate probably lies, going by the games so far.")
    return found


def evidence(work: Work) -> None:
    pair = rivals(work.rules)
    upsets = {games: pair.upset(games) for games in LENGTHS}
    charts.show(
        "Only a very long contest can be trusted"
        if pair.games_to_be_sure() > 500
        else "A longer contest is fairer",
        charts.figure(
            [charts.exact(upsets, mode="lines+markers")],
            charts.count_axis("Games in the contest", LENGTHS[-1], start=8),
            charts.percent_axis("Chance that the weaker side wins"),
            annotations=[
                charts.note(log10(100), upsets[100], f"100 games: {percent(upsets[100])}")
            ],
            shapes=[
                charts.even_chance()
                | {
                    "y0": 0.05,
                    "y1": 0.05,
                    "label": {"text": "1 in 20", "textposition": "start", "xanchor": "left"},
                }
            ],
        ),
    )
    st.caption("The curve can rise at first, because very short contests are often draws.")
