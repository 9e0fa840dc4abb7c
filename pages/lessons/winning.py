"""Points are not wins: perfect play, and how far behind it a threshold really is."""

import streamlit as st

from pages.ui import charts, maps, waiting
from pages.ui.charts import Chart
from pages.ui.course import cells, perfect_play, tools
from pages.ui.course.lesson import Choice, Lesson, Quiz, Results, Script, Teaching, out_of_100
from pages.ui.course.work import Work
from pig_core import HoldAt, Optimal, PigError, Rules
from pig_core.distribution import Estimate, Sample
from pig_core.exact.thresholds import best_of, peaks, usual_threshold, win_curve
from pig_core.rounding import change
from pig_core.solver import always_goes_for_goal, first_holds
from pig_core.studies.experiments import games_in_budget, games_won, seats_and_seed
from pig_core.table.opponents import strength
from pig_core.words import percent, plural, shares

CLAIMED = (20, 25)  # the thresholds often compared with perfect play, in classic Pig

TEACHING = Teaching(
    aims=[
        "Explain why the best average is not always the best chance of winning.",
        "Test a published claim, and tell a good decision from a good result.",
    ],
    standards=["HSS-MD.B.5", "HSS-MD.B.7", "HSS-IC.A.2"],
    wrong_ideas={
        "The most points per turn must win the most games.": "Your opponent is one roll from "
        "winning. What use is a safe 20 now?",
        "I won, so I played well.": "Open the game review. How much was luck, and how much was "
        "choices?",
    },
    starter="Write on the board: you have 0, your opponent needs just 1 more point, and your turn "
    "total is where you would usually hold. Take a vote: roll or hold? (Roll: they will probably "
    "win on their next turn.)",
    extension="Students play Owl, open the game review, and explain their costliest choice to a "
    "partner.",
    periods={3: 3, 5: 4},
)


def _contenders(rules: Rules) -> list[int]:
    """The best scorer, and the threshold that beats it most if there is one."""
    usual = usual_threshold(rules)
    best = best_of(win_curve(rules, HoldAt(usual)))
    return [usual] if usual in best else [usual, best[0]]


def _far(rules: Rules) -> int:
    """A lead that makes a difference."""
    return rules.goal * 3 // 5


def _behind(rules: Rules, threshold: int) -> str:
    wins = strength(rules, HoldAt(threshold))
    (won, lost), gap = shares([wins, 1 - wins]), abs(change(wins, 1 - wins)) / 10
    return f"holding at {threshold} wins {won} and loses {lost}, a gap of {gap:.1f}"


def script(rules: Rules) -> Script:
    usual = usual_threshold(rules)
    wins = strength(rules, HoldAt(usual))
    if not games_in_budget(rules, usual, Optimal()):
        raise PigError("With these rules, games last too long to simulate.")
    if always_goes_for_goal(rules):
        raise PigError(
            "With these rules, perfect play just goes for the goal on every turn, so there is "
            "nothing to explore."
        )
    holds, far = first_holds(rules), _far(rules)
    claims = "; ".join(_behind(Rules(), threshold) for threshold in CLAIMED)
    return Script(
        question=f"Holding at {usual} scores the most points. A **perfect player** cares only "
        "about winning: it looks at both scores before every move.",
        prediction=out_of_100(
            f"Out of 100 games against a perfect player, how many does holding at {usual} win?",
            wins,
        ),
        invitation=f"People say that in classic Pig, holding at {CLAIMED[0]} is “8% behind” "
        f"perfect play, and holding at {CLAIMED[1]} is “4% behind”. Play some games to test that.",
        answer=f"Holding at {usual} wins **{percent(wins)}** of games against perfect play.",
        steps=[
            f"“Behind” means **losses minus wins**. In classic Pig, {claims}. So that is where "
            "the 8 and the 4 come from.",
            "A threshold aims for the same number whatever the scores. But a safe bank is no use "
            "when your opponent is about to win.",
            f"Perfect play changes its aim. It first holds at {holds[0, 0]} at the start, at "
            f"{holds[0, far]} when losing 0 to {far}, and at {holds[far, 0]} when winning {far} "
            "to 0.",
        ],
        explain="When is it right to take a risk that lowers your average score?",
        model_explanation="When you are far behind. Safe turns would lose anyway, so only a big "
        "turn gives a real chance of winning.",
        check=Quiz(
            "You just won a game. Does that show that you played well?",
            [
                Choice(
                    "Yes. Only good play wins.",
                    False,
                    f"Even holding at {max(usual // 2, 1)} beats a perfect player in "
                    f"{percent(strength(rules, HoldAt(max(usual // 2, 1))))} of games. Luck can "
                    "outweigh choices.",
                ),
                Choice(
                    "No. Winning shows that I was lucky, and nothing else.",
                    False,
                    "Choices count too. Over many games luck evens out, and the choices are what "
                    "is left.",
                ),
                Choice(
                    "I can't tell from the result. I would have to look at my choices.",
                    True,
                    "Yes! The game review in Play splits any result into luck and choices.",
                ),
            ],
        ),
        deeper="Here is the map as a landscape. Below the surface, perfect play rolls. Drag to "
        "turn it. It shows only the first hold: in some positions perfect play holds, yet would "
        "roll on with a few points more, to go for the goal.",
        exercises={
            "A strategy wins 45% of games against "
            "perfect play. How far “behind” is it?": "10: it loses 55%, and 55 − 45 = 10.",
            "Use the map. At what turn total does perfect play first hold, when losing 0 to "
            f"{far}?": str(holds[0, far]),
            f"And when winning {far} to 0? Why might that differ?": f"{holds[far, 0]}. A leader "
            "has more to lose, but may also be near enough to go for the goal.",
        },
    )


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
    _, _, own_seed = seats_and_seed(usual, Optimal(), "turns", seed)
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
        python=tools.program(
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
    tops, far = peaks(rules, rates), _far(rules)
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
            maps.first_holds(holds, [(0, 0), (0, far), (far, 0)]),
        )
        st.caption(
            "Each square is a position. Its colour is the turn total at which perfect play first "
            "holds."
        )
    perfect_play.lucky_game(rules)


def deeper(work: Work) -> None:
    charts.show("Perfect play in three dimensions", maps.landscape(first_holds(work.rules)))


LESSON = Lesson(
    "winning",
    __file__,
    "Points are not wins",
    "🦉",
    "What does a perfect player know?",
    TEACHING,
    script,
    results,
    experiment,
    evidence,
    deeper,
)

if __name__ == "__main__":
    cells.show(LESSON)
