"""How many games until you are sure: small samples mislead, and intervals narrow slowly."""

from math import log10

import streamlit as st

from pages.ui import charts, markup, waiting
from pages.ui.charts import Chart
from pages.ui.course import cells, tools
from pages.ui.course.lesson import Choice, Lesson, Quiz, Results, Script, Teaching, out_of_100
from pages.ui.course.work import Work
from pig_core import HoldAt, PigError, Rules
from pig_core.distribution import Distribution, Sample, running_share, widest_margin
from pig_core.studies.experiments import seats_and_seed
from pig_core.studies.sample_size import GAMES, most_contests, play_contests, rivals
from pig_core.words import percent, plural

LENGTHS = (10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000)

TEACHING = Teaching(
    aims=[
        "See how much small samples vary, and how the variation shrinks as they grow.",
        "Judge whether a result is enough evidence for a claim.",
    ],
    standards=["7.SP.A.2", "HSS-IC.A.2"],
    wrong_ideas={
        "It won more of the ten games, so it is better.": "Run another contest. Would you bet "
        "your lunch on the next one?",
    },
    starter="Pairs play one game: one partner sticks to the stronger threshold named below, and "
    "the other to the weaker. Tally the winners, and ask whether that settles it.",
    extension="Students find a claim from sport or the news that rests on a few results, and say "
    "how many they would want.",
    periods={3: 2, 5: 3},
)


def script(rules: Rules) -> Script:
    pair = rivals(rules)
    if not most_contests(rules):
        raise PigError("With these rules, games last too long to simulate.")
    strong, weak = f"holding at {pair.stronger}", f"holding at {pair.weaker}"
    upset, sure = pair.upset(GAMES), pair.games_to_be_sure()
    return Script(
        question=f"Holding at {pair.stronger} is the stronger strategy: it beats {weak} in "
        f"{percent(pair.chance)} of games. They play a **contest** of {GAMES} games, taking turns "
        "to start.",
        prediction=out_of_100("Out of 100 contests, how many will the weaker strategy win?", upset),
        invitation="Run one contest and see who wins. Then run many more.",
        answer=f"The weaker strategy wins **{percent(upset)}** of contests. To tell these two "
        f"apart you need about **{sure:,} games**.",
        steps=[
            f"Each game is a bit like flipping a coin that lands your way {percent(pair.chance)} "
            "of the time.",
            f"In {GAMES} flips, luck counts for a lot. The weaker side wins {percent(upset)} of "
            f"contests, and {percent(pair.wins(GAMES)[GAMES // 2])} are draws.",
            f"Luck evens out slowly. It takes about {sure:,} games before {strong} comes out "
            "ahead 19 times in 20.",
        ],
        explain=f"Your friend's strategy beats yours in 7 games out of {GAMES}. Is it better? How "
        "could you find out?",
        model_explanation=f"It may not be. {GAMES} games is a small sample, and luck alone often "
        "gives a result like that. Play or simulate thousands of games.",
        check=Quiz(
            "You want your estimate to be twice as precise. How many games do you need?",
            [
                Choice(
                    "Twice as many.",
                    False,
                    f"Not enough. With 100 games you may be out by {100 * widest_margin(100):.0f} "
                    f"in 100, and with 200 games by {100 * widest_margin(200):.0f}.",
                ),
                Choice(
                    "Four times as many.",
                    True,
                    f"Yes! With 100 games you may be out by {100 * widest_margin(100):.0f} in "
                    f"100, and with 400 games by {100 * widest_margin(400):.0f}.",
                ),
                Choice(
                    "More games do not help. It is all luck.",
                    False,
                    "Each game has luck in it, but over many games it evens out. Watch the band "
                    "narrow.",
                ),
            ],
        ),
        deeper="The number of wins follows a **binomial** pattern: here two of them added, since "
        f"the stronger side wins {percent(pair.starting)} when it starts and "
        f"{percent(pair.second)} when it does not.\n\n"
        "A share from *n* games is usually within about 1 ÷ √*n* of the truth. So to see an edge "
        "half as big, you need four times the games.",
        exercises={
            f"In 1,000 games, about how many does {strong} win?": f"About {1000 * pair.chance:.0f}",
            "Use the last chart. How often does the "
            "weaker side win a contest of 100 games?": percent(pair.upset(100)),
            "100 games leave you unsure by about 10 in 100. How many games would make that 1 in "
            "100?": "10,000: ten times as precise takes a hundred times the games.",
        },
    )


def _contests(work: Work) -> int:
    return min(work.trials.count, most_contests(work.rules))


def results(work: Work) -> Results:
    rules, pair, seed, contests = work.rules, rivals(work.rules), work.trials.seed, _contests(work)
    games = play_contests(rules, contests, seed)
    wins, shares = games.sum(axis=1), running_share(games)
    _, _, own_seed = seats_and_seed(pair.stronger, HoldAt(pair.weaker), "turns", seed)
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
        python=tools.program(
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
    markup.show("contest", pair=rivals(work.rules), games=last.tolist())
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


LESSON = Lesson(
    "samples",
    __file__,
    "How many games until you are sure?",
    "🔍",
    "Can ten games tell you who is better?",
    TEACHING,
    script,
    results,
    experiment,
    evidence,
)

if __name__ == "__main__":
    cells.show(LESSON)
