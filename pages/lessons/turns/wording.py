"""What the lesson says, to a student and to a teacher."""

from math import ceil

from pages.lessons.kit import questions, terms
from pages.lessons.kit.lesson import (
    Choice,
    Exercise,
    NumberGuess,
    Quiz,
    Sheet,
    Teaching,
    Wording,
    WrongIdea,
)
from pages.lessons.kit.terms import NamedIdea
from pig_core import Rules
from pig_core.exact.expected_value import (
    balance_point,
    best_for_points,
    best_of,
    mean_by_rolls,
    mean_turns,
    threshold_turn,
)
from pig_core.words import number, span

MOST_STOPS = 40
AVERAGE_IS_USUAL = WrongIdea(
    said="The average turn is what you usually get.",
    reply="Point to the average on the number line. How tall is the pile there?",
)
COUNT_ROLLS = WrongIdea(
    said="The best plan is to stop after so many rolls.",
    reply="Would you stop after five small rolls, just as after five big ones? What is at "
    "stake in each?",
)
PLAY_SAFE = WrongIdea(
    said="Stopping early is safest, so it gets the most.",
    reply="With a small total, what can one more roll lose? What can it win?",
)
AIM_HIGH = WrongIdea(
    said="A bigger target gets more points.",
    reply="How often do you get there? Look at the pile at 0.",
)
USUALLY_SAFE = WrongIdea(
    said="One roll is mostly safe, so a whole turn is too.",
    reply="How many rolls does the turn need? Which pile is tallest?",
)
USUALLY_LOST = WrongIdea(
    said="Most turns end in a pig out, whatever the dice.",
    reply="Add up the piles that are not at 0. Which is more?",
)
TEACHING = Teaching(
    aims=[
        "Find an expected value by experiment and in theory, and tell it from a usual result.",
        "Weigh the expected gain of a choice against its expected loss.",
    ],
    skills=["expect", "worth"],
    standards=["7.SP.C.7", "HSS-MD.A.2", "HSS-MD.A.3", "HSS-MD.B.5"],
    wrong_ideas=[AVERAGE_IS_USUAL, PLAY_SAFE, COUNT_ROLLS],
    starter="Pairs play one game. Collect the turn totals at which students held, as a dot plot "
    "on the board. In a live class, Deal into tables does this for you.",
    extension="Change the die, or the face that pigs out if the game has one. Students work out "
    "the new balance point on paper, then check it.",
)


def highest_threshold(rules: Rules) -> int:
    """The highest threshold on offer, which is far enough past the best to show the fall."""
    return min(max(rules.goal, 2 * balance_point(rules), 10), 5 * balance_point(rules) + 5)


def stops(rules: Rules, *also: int) -> list[int]:
    """The stops of a slider. Each is simulated, so with large dice some thresholds are skipped."""
    top = max(2 * balance_point(rules), 10)
    step = ceil(top / MOST_STOPS)
    return sorted({*range(step, top + 1, step), *also})


def _gain_sum(rules: Rules) -> str:
    gains = [effect.gain for effect in rules.throws.values()]
    total = f"({' + '.join(map(str, gains))})" if len(gains) <= 8 else f"{sum(gains):,}"
    return f"{total} ÷ {len(gains)}"


def _should_roll(rules: Rules, turn_total: int) -> str:
    if turn_total == rules.odds.balance:
        return "It makes no difference."
    return "Yes." if turn_total < rules.odds.balance else "No."


def counting_rolls(rules: Rules) -> str:
    by_rolls = mean_by_rolls(rules)
    counts, best = best_of(by_rolls), max(mean_turns(rules, balance_point(rules)).values())
    verdict = (
        "That is less, because it ignores what is at stake."
        if by_rolls[counts[0]] < best - 1e-9
        else "With these dice, that comes to the same thing."
    )
    return (
        f"**Why not count rolls?** The best count is {span(counts)}, and it averages "
        f"{by_rolls[counts[0]]:.2f}. {verdict}"
    )


def _steps(rules: Rules) -> list[str]:
    gains = [effect.gain for effect in rules.throws.values() if effect.gain]
    bad, balance = len(rules.throws) - len(gains), rules.odds.balance
    added = f"{' + '.join(map(str, gains))} = " * (1 < len(gains) <= 8)
    return [
        f"Think of all the ways that the next roll can land. The safe ones win {added}"
        f"**{sum(gains):,}** in all.",
        "The bad one loses your turn total."
        if bad == 1
        else f"Each of the {bad} bad ones loses your turn total.",
        f"Below **{number(balance)}**, there is more to win. Above it, there is more to lose.",
    ]


def for_rules(rules: Rules) -> Wording:
    odds, best = rules.odds, best_for_points(rules)
    means = mean_turns(rules, highest_threshold(rules))
    top, mean, too_many = best[0], means[best[0]], 2 * balance_point(rules)
    nothing, throws = threshold_turn(rules, top)[0], len(rules.throws)
    slider, small = stops(rules), next(one for one in (12, 6, 30) if one not in best)
    lost, bad = round(100 * nothing), int(odds.risk * throws)
    chances = f"In 100 turns, you get 0 about {lost} times. In the rest, you get {top} or more."
    tie = f" A roll from exactly {top} changes nothing on average, so {top} and {top + 1} tie."
    wipes = (
        "\n\nIn this game a roll can wipe your score too. With points in the bank there is "
        "more to lose, so it pays to hold sooner."
    )

    def verdict(guess: int) -> tuple[bool, str]:
        if guess in best:
            return True, "That is right!"
        close = " Very nearly the best!" if means[guess] > 0.99 * mean else ""
        return False, f"Holding at {guess} gets {means[guess]:.2f} on average.{close}"

    return Wording(
        question="Pick a number. Roll until your turn total gets there. Then stop, and **hold**.",
        picture=questions.hold_line(len(means)),
        terms=[terms.TURN_TOTAL, terms.HOLD, terms.AVERAGE],
        prediction=NumberGuess(
            "Where should you hold, to get the most points on average?",
            range(1, len(means) + 1),
            verdict,
            {
                range(ceil(0.8 * top)): PLAY_SAFE,
                range(ceil(1.25 * best[-1]), len(means) + 1): AIM_HIGH,
            },
        ),
        answer=f"Hold at **{span(best)}**. You get **{mean:.2f} points a turn** on average."
        + (f" In a race to {rules.goal}, you would stop sooner." if top > rules.goal else ""),
        steps=_steps(rules),
        names=[
            NamedIdea(
                terms.EXPECTED_VALUE,
                f"Holding at {top}, it is **{mean:.2f}** points. That figure is **theoretical**: "
                "it is worked out. Your own average is **experimental**. It gets closer as you "
                "play more turns.",
            ),
            NamedIdea(
                terms.THEORETICAL,
                f"Holding at {top}, a turn gets nothing with this probability:",
                on_scale=nothing,
            ),
        ],
        explain=f"Your turn total is {too_many}. Why is one more roll a bad idea?",
        starters=["If I pig out, I lose", "The safe rolls only win", "So it is better to"],
        model_explanation=f"If I pig out, I lose {too_many}."
        + f" That can happen in {bad} ways, which makes {bad * too_many:,}." * (bad > 1)
        + f" The safe rolls only win {int(odds.mean_gain * throws):,}, all together. So it is "
        "better to hold.",
        check=Quiz(
            f"You hold at {top} for one turn. What will you most likely get?",
            [
                Choice(
                    f"About {mean:.2f}: the average.",
                    False,
                    f"Look: there is no pile at the average! {chances}",
                    AVERAGE_IS_USUAL,
                ),
                Choice(
                    "Nothing at all.",
                    nothing >= 0.5,
                    "Yes! " * (nothing >= 0.5) + chances,
                    USUALLY_LOST,
                ),
                Choice(
                    f"{top} or more.",
                    nothing <= 0.5,
                    "Yes! " * (nothing <= 0.5) + chances,
                    USUALLY_SAFE,
                ),
            ],
        ),
        sheet=Sheet(
            "Press **+1,000** to play 1,000 turns. Drag the slider to each number.",
            ["Hold at", "Turns that got 0", "Experimental average"],
            {
                str(hold): [1000 * threshold_turn(rules, hold)[0], means[hold]]
                for hold in slider[3 :: ceil(len(slider) / 6)]
            },
            explain=Exercise(
                ask="Your turn total is very big. Why is one more roll a bad idea?",
                answer="A pig out loses all of it, and a safe roll adds only a little. Above "
                f"{number(odds.balance)}, a roll loses more than it wins, on average.",
            ),
        ),
        deeper="The **expected value** is also called the **mean**. It is each outcome times its "
        "probability, added up.\n\n"
        f"One more roll gains {_gain_sum(rules)} = {number(odds.mean_gain)} on average. "
        f"With a turn total of *t*, one more roll changes the mean by {odds.mean_gain} − "
        f"{odds.risk} × *t*. That is zero when *t* = {number(odds.balance)}."
        + (tie if odds.balance == top and len(best) == 2 else "")
        + (wipes if odds.wipe else ""),
        challenge="Find a small number and a big number that get the same average. Why is the big "
        "one not better?",
        exit_ticket=Exercise(
            ask="A spinner gives 20 points with probability 1/4. The rest of the time it gives 0. "
            "What is its expected value? Can one spin give that?",
            answer="20 × 1/4 = 5. No: an expected value need not be an outcome.",
        ),
        exercises=[
            Exercise(
                ask="What is the expected value of one roll? Count a pig out as 0 points.",
                answer=f"{_gain_sum(rules)} = {number(odds.mean_gain)}",
            ),
            Exercise(
                ask=f"Your turn total is {small}. What does one more roll lose on average? "
                "Should you roll?",
                answer=f"{small} × {odds.risk * throws}/{throws} = {number(small * odds.risk)}. "
                f"{_should_roll(rules, small)}",
            ),
            Exercise(
                ask="Why is your experimental average not quite the theoretical one? How can you "
                "get it closer?",
                answer="Luck moves it. Play more turns.",
            ),
        ],
    )
