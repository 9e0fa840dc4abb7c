"""What a turn is worth: its spread, its mean, and where gain and risk balance."""

import streamlit as st

from pages.ui import charts, markup
from pages.ui.charts import Chart
from pages.ui.course import cells, tools
from pages.ui.course.lesson import Choice, Lesson, NumberGuess, Quiz, Results, Script, Teaching
from pages.ui.course.work import Work
from pages.ui.saved import Kept
from pig_core import Rules
from pig_core.distribution import Distribution, Estimate, Sample
from pig_core.exact.thresholds import (
    balance_point,
    best_for_points,
    best_of,
    mean_by_rolls,
    mean_turns,
    one_more_roll,
    threshold_turn,
    turn_alone,
)
from pig_core.studies.experiments import average_turn, turns_played
from pig_core.words import in_throws, number, percent, plural, shares, span

ENOUGH_FOR_AN_INTERVAL = 100  # turns that banked something

TEACHING = Teaching(
    aims=[
        "Read a distribution, and tell its mean from a usual result.",
        "Weigh the expected gain of a choice against its expected loss.",
    ],
    standards=["7.SP.C.7", "HSS-MD.A.2", "HSS-MD.A.3", "HSS-MD.B.5"],
    wrong_ideas={
        "The average turn is what you usually get.": "Point to the average on the histogram. How "
        "tall is the bar there?",
        "The best plan is to stop after so many rolls.": "Would you stop after five small rolls, "
        "just as after five big ones? What is at stake in each?",
    },
    starter="Pairs play one game. Collect the turn totals at which students held, as a dot plot "
    "on the board.",
    extension="Change the face that pigs out, or the die. Students work out the new balance point "
    "on paper, then check it.",
    periods={1: 1, 3: 1, 5: 2},
)


def _highest(rules: Rules) -> int:
    """The thresholds on offer reach far enough past the best to show the fall."""
    return min(max(rules.goal, 2 * balance_point(rules), 10), 5 * balance_point(rules) + 5)


def _gain_sum(rules: Rules) -> str:
    gains = [effect.gain for effect in rules.throws.values()]
    total = f"({' + '.join(map(str, gains))})" if len(gains) <= 8 else f"{sum(gains):,}"
    return f"{total} ÷ {len(gains)}"


def script(rules: Rules) -> Script:
    odds, best = rules.odds, best_for_points(rules)
    means, by_rolls = mean_turns(rules, _highest(rules)), mean_by_rolls(rules)
    top, mean, counts = best[0], means[best[0]], best_of(by_rolls)
    too_many = 2 * balance_point(rules)
    nothing = threshold_turn(rules, top)[0]
    lost, banked = shares([nothing, 1 - nothing])
    chances = f"You bank 0 in {lost} of turns, and {top} or more in {banked}."
    tie = f" A roll from exactly {top} changes nothing on average, so {top} and {top + 1} tie."
    wipes = (
        "\n\nIn this game a roll can wipe your score too. With points in the bank there is "
        "more to lose, so it pays to hold sooner."
    )
    counting = (
        "That is less, because it ignores what is at stake."
        if by_rolls[counts[0]] < mean - 1e-9
        else "With these dice, that comes to the same thing."
    )

    def verdict(guess: int) -> tuple[bool, str]:
        if guess in best:
            return True, "Spot on!"
        close = " Very nearly the best!" if means[guess] > 0.99 * mean else ""
        return False, f"Holding at {guess} averages {means[guess]:.2f} points a turn.{close}"

    return Script(
        question="Pick a number, your **threshold**. Roll until your turn total reaches it, then "
        "hold. A low threshold is safe but small. A high one is big but risky.",
        prediction=NumberGuess(
            "Which threshold banks the most points per turn, on average?",
            range(1, len(means) + 1),
            verdict,
        ),
        invitation="Play one turn, then thousands. Move the slider to hunt for the best average. "
        "Each turn starts from a score of 0, with no goal to stop it early.",
        answer=f"Holding at **{span(best)}** banks the most: **{mean:.2f} points a turn** "
        "on average."
        + (f" A game to {rules.goal} would stop you sooner." if top > rules.goal else ""),
        steps=[
            "**Gain.** Add up what each way of rolling scores, and share it out: "
            f"{_gain_sum(rules)} = {number(odds.mean_gain)}. One more roll gains that on average, "
            "always.",
            f"**Risk.** One more roll loses your turn total {in_throws(rules, odds.risk)} times. "
            "The more you have, the more that costs.",
            f"**They balance at {number(odds.balance)}**, because {number(odds.balance)} × "
            f"{odds.risk} = {number(odds.mean_gain)}. Below that, rolling gains more than it "
            "risks. Above it, rolling risks more than it gains.",
            f"**Why not count rolls?** The best count is {span(counts)}, and it averages "
            f"{by_rolls[counts[0]]:.2f}. {counting}",
        ],
        explain=f"Why is it a bad deal to roll again with {too_many} points at stake?",
        model_explanation=f"On average the roll gains {number(odds.mean_gain)} points but loses "
        f"{number(odds.risk * too_many)}, so you end up with less.",
        check=Quiz(
            f"You hold at {top} for one turn. What are you most likely to bank?",
            [
                Choice(
                    f"About {number(mean)}: the average.",
                    False,
                    f"That can never happen! The average is not a usual turn. {chances}",
                ),
                Choice("Nothing at all.", nothing >= 0.5, chances),
                Choice(f"{top} or more.", nothing <= 0.5, chances),
            ],
        ),
        deeper="The average over many turns is the **mean**, or **expected value**: each result "
        "times its chance, added up.\n\n"
        f"With a turn total of *t*, one more roll changes the mean by {odds.mean_gain} − "
        f"{odds.risk} × *t*. That is zero when *t* = {number(odds.balance)}."
        + (tie if odds.balance == top and len(best) == 2 else "")
        + (wipes if odds.wipe else ""),
        exercises={
            "What does one roll add on average, counting a pig out as 0?": number(odds.mean_gain),
            "With a turn total of 12, what does one "
            "more roll lose on average? Should you roll?": f"12 × {odds.risk} = "
            f"{number(12 * odds.risk)}. "
            + (
                "Yes."
                if odds.balance > 12
                else "No."
                if odds.balance < 12
                else "It makes no difference."
            ),
            "In 1,000 turns of holding at "
            f"{top}, about how many bank nothing?": f"About {1000 * nothing:.0f}",
        },
    )


def _threshold(work: Work) -> Kept[int]:
    return work.threshold(_highest(work.rules), balance_point(work.rules))


def _hunt(work: Work) -> list[Chart]:
    """The averages of the thresholds tried, once there are two to compare."""
    tried = work.tried(_highest(work.rules))
    if len(tried) < 2 or work.trials.count < ENOUGH_FOR_AN_INTERVAL:
        return []
    rules, trials = turn_alone(work.rules), work.trials
    means = {one: average_turn(rules, one, trials.count, trials.seed) for one in tried}
    figure = charts.figure(
        [charts.simulated_dots(means, charts.POINTS)],
        charts.whole_axis("Hold at", tried[0] - 1, tried[-1] + 1),
        charts.axis("Average points per turn"),
    )
    return [Chart("The thresholds that you have tried", figure)]


def results(work: Work) -> Results:
    rules, trials, threshold = turn_alone(work.rules), work.trials, _threshold(work).get()
    points, _ = turns_played(rules, threshold, trials.count, trials.seed)
    mean, exact = Estimate.of_mean(points), threshold_turn(rules, threshold)
    trusted = (points > 0).sum() >= ENOUGH_FOR_AN_INTERVAL
    traces = [charts.simulated_bars(Distribution.of(points))]
    if work.revealed:
        traces.append(charts.exact(exact, mode="markers"))
    chart = Chart(
        f"Holding at {threshold} banks nothing in {percent(exact[0])} of turns"
        if work.revealed
        else f"What does holding at {threshold} bank?",
        charts.figure(
            traces,
            charts.axis("Points banked in a turn", range=[-1, max(exact) + 1], tickformat="d"),
            charts.percent_axis("Share of turns"),
            shapes=[charts.upright(mean.value, "average")],
        ),
    )
    return Results(
        finding=f"Holding at {threshold} averaged **{mean.value:.2f}** in "
        f"{plural(trials.count, 'simulated turn')}"
        + (
            f", give or take {mean.high - mean.value:.2f}."
            if trusted
            else ": too few to trust yet."
        )
        + (f" The exact average is **{exact.mean:.2f}**." if work.revealed else ""),
        charts=[chart, *_hunt(work)],
        columns=["turn", "hold_at", "points"],
        rows=lambda: ([turn, threshold, one] for turn, one in enumerate(points.tolist(), 1)),
        python=tools.program(
            rules,
            f"""
            strategy = pig.HoldAt({threshold})
            points = pig.simulate_turns(rules, strategy, {trials.count:_}, seed={trials.seed})
            print(f"{{points.mean():.2f}}")
            """,
        ),
        prints=f"{mean.value:.2f}",
        sample=Sample(
            f"Average turn, holding at {threshold}",
            int(points.sum()),
            trials.count,
            exact.mean,
            is_share=False,
        ),
    )


def experiment(work: Work) -> Results | None:
    threshold = _threshold(work).control(st.slider, "Hold at", 1, _highest(work.rules))
    trials = work.trial_buttons("turn")
    if not trials.count:
        return None
    work.tried(_highest(work.rules), add=threshold)
    rules, found = turn_alone(work.rules), results(work)
    points, dice = turns_played(rules, threshold, trials.count, trials.seed)
    banked = f"Banked {points[-1]}" if points[-1] else "Pig out: banked 0"
    markup.show("latest", rules=rules, count=trials, throws=dice, before="Last turn:", after=banked)
    charts.finding(found.finding)
    charts.side_by_side(*found.charts)
    return found


def evidence(work: Work) -> None:
    rules = work.rules
    best, means = best_for_points(rules), mean_turns(rules, _highest(rules))
    balance, peak = float(rules.odds.balance), means[best[0]]
    gains, risks = one_more_roll(rules, 2 * balance_point(rules))
    charts.side_by_side(
        Chart(
            f"The average turn peaks at {span(best, 'and')}",
            charts.figure(
                [charts.exact(means, charts.POINTS)],
                charts.axis("Hold at"),
                charts.axis("Average points per turn", range=[0, 1.2 * peak]),
                annotations=[charts.note(best[0], peak, f"{peak:.2f}")],
            ),
        ),
        Chart(
            f"Gain and risk balance at {number(balance)}",
            charts.figure(
                [
                    charts.line(gains, "Gain", charts.GAIN, charts.POINTS),
                    charts.line(risks, "Risk", charts.RISK, charts.POINTS, dash="dash"),
                ],
                charts.axis("Turn total so far"),
                charts.axis("Average points from one more roll", rangemode="tozero"),
                annotations=[charts.note(balance, gains[0], number(balance), below=True)],
            ),
        ),
    )


LESSON = Lesson(
    "turns",
    __file__,
    "What a turn is worth",
    "💰",
    "When should you stop rolling?",
    TEACHING,
    script,
    results,
    experiment,
    evidence,
)

if __name__ == "__main__":
    cells.show(LESSON)
