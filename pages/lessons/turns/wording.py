"""What the lesson says, to a student and to a teacher."""

from pages.lessons.kit.lesson import (
    Choice,
    Exercise,
    NumberGuess,
    Quiz,
    Teaching,
    Wording,
    WrongIdea,
)
from pig_core import Rules
from pig_core.exact.expected_value import (
    balance_point,
    best_for_points,
    best_of,
    mean_by_rolls,
    mean_turns,
    threshold_turn,
)
from pig_core.words import in_throws, number, shares, span

TEACHING = Teaching(
    aims=[
        "Read a distribution, and tell its mean from a usual result.",
        "Weigh the expected gain of a choice against its expected loss.",
    ],
    standards=["7.SP.C.7", "HSS-MD.A.2", "HSS-MD.A.3", "HSS-MD.B.5"],
    wrong_ideas=[
        WrongIdea(
            said="The average turn is what you usually get.",
            reply="Point to the average on the histogram. How tall is the bar there?",
        ),
        WrongIdea(
            said="The best plan is to stop after so many rolls.",
            reply="Would you stop after five small rolls, "
            "just as after five big ones? What is at stake in each?",
        ),
    ],
    starter="Pairs play one game. Collect the turn totals at which students held, as a dot plot "
    "on the board.",
    extension="Change the die, or the face that pigs out if the game has one. Students work out "
    "the new balance point on paper, then check it.",
    periods={1: 1, 3: 1, 5: 2},
)


def highest_threshold(rules: Rules) -> int:
    """The thresholds on offer reach far enough past the best to show the fall."""
    return min(max(rules.goal, 2 * balance_point(rules), 10), 5 * balance_point(rules) + 5)


def _gain_sum(rules: Rules) -> str:
    gains = [effect.gain for effect in rules.throws.values()]
    total = f"({' + '.join(map(str, gains))})" if len(gains) <= 8 else f"{sum(gains):,}"
    return f"{total} ÷ {len(gains)}"


def _should_roll(rules: Rules, turn_total: int) -> str:
    if turn_total == rules.odds.balance:
        return "It makes no difference."
    return "Yes." if turn_total < rules.odds.balance else "No."


def for_rules(rules: Rules) -> Wording:
    odds, best = rules.odds, best_for_points(rules)
    means, by_rolls = mean_turns(rules, highest_threshold(rules)), mean_by_rolls(rules)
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

    return Wording(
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
        exercises=[
            Exercise(
                ask="What does one roll add on average, counting a pig out as 0?",
                answer=number(odds.mean_gain),
            ),
            Exercise(
                ask="With a turn total of 12, what does one more roll lose on average? Should you "
                "roll?",
                answer=f"12 × {odds.risk} = {number(12 * odds.risk)}. {_should_roll(rules, 12)}",
            ),
            Exercise(
                ask=f"In 1,000 turns of holding at {top}, about how many bank nothing?",
                answer=f"About {1000 * nothing:.0f}",
            ),
        ],
    )
