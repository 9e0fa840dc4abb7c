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
from pages.lessons.thresholds.warm_up import friend_for
from pig_core import HoldAt, Rules
from pig_core.chances import win_curve, win_rate
from pig_core.exact.expected_value import best_of, mean_turns, usual_threshold
from pig_core.exact.thresholds import require_match_ups
from pig_core.studies.outcomes import Jumps, jumps
from pig_core.words import decimal, percent, shares

POINTS_WIN = WrongIdea(
    said="The most points per turn must win the most games.",
    reply="How many good turns does each threshold need to reach the goal?",
)
ALL_LUCK = WrongIdea(
    said="It is all luck, so the threshold makes no difference.",
    reply="Slide to a very low threshold. Is that bad luck?",
)
PLAY_SAFE = WrongIdea(
    said="Small, safe turns win the race.",
    reply="How many of those turns do you need? How many does your friend need?",
)
AIM_HIGH = WrongIdea(
    said="Bigger jumps always win more.",
    reply="Slide far to the right. How often does such a jump land?",
)
TEACHING = Teaching(
    aims=[
        "Estimate a probability by simulation, and compare the experimental with the theoretical.",
        "Compare strategies by the result that matters.",
    ],
    skills=["experiment"],
    standards=["7.SP.C.8", "HSS-MD.B.7"],
    wrong_ideas=[POINTS_WIN, ALL_LUCK],
    starter="Students open Play, and take on Robot at a threshold of their choice. Ask who found "
    "one that is hard to beat.",
    extension="After the reveal, change the opponent, or who starts. Does the best threshold "
    "move? Can any beat Fox? Then try another goal.",
)


def _sized(some: Jumps, goal: int) -> str:
    """The jumps, named by their least size if that many of those reach the goal."""
    if some.needed * some.least >= goal:
        return f"jumps of {some.least}"
    return f"jumps that average {some.mean:.1f}"


def _why(rules: Rules, best: int) -> list[str]:
    """What the winning threshold has over the best scorer."""
    usual, goal = usual_threshold(rules), rules.goal
    ours, theirs = jumps(rules)[best], jumps(rules)[usual]
    if best == goal:
        return ["With these rules, it is best to go all the way in one jump."]
    if best == usual:
        return [f"Here, {usual} scores the most points. It also wins the most games."]
    if best < usual:
        reason = "protects your score" if rules.odds.wipe else "fits the goal better"
        return [f"Holding at {best} gets fewer points. But it pigs out less, and it {reason}."]
    if (saved := theirs.needed - ours.needed) > 0:
        land = "land on" if ours.needed * ours.least == goal else "reach"
        return [
            f"With {_sized(theirs, goal)}, you need **{theirs.needed}** of them.",
            f"But **{ours.needed}** {_sized(ours, goal)} {land} {goal}. That saves "
            f"{'a whole turn' if saved == 1 else f'{saved} turns'}!",
        ]
    return [f"Holding at {best} makes bigger jumps. So it saves a whole turn more often."]


def for_rules(rules: Rules) -> Wording:
    usual, goal = usual_threshold(rules), rules.goal
    require_match_ups(rules)
    rates = win_curve(rules, HoldAt(usual))
    best = best_of(rates)
    top = usual if usual in best else best[0]
    first = win_rate(rules, HoldAt(usual), HoldAt(usual), "me")
    half = max(usual // 2, 1)
    means = mean_turns(rules, max(usual, top))
    puzzle = means[usual] > means[top] + 1e-9  # the best scorer is not the best winner
    any_rules = "The threshold that scores most does not always win most. Why not?"
    model = f"To win, you must reach {goal} first. Points after {goal} do not help. "
    model += " ".join(_why(rules, top))
    outcome = (
        f"Holding at {top} beats holding at {usual} in {percent(rates[top])} of games."
        if top != usual
        else f"With these rules, no number beats {usual}. But we had to play games to know that."
    )

    def verdict(guess: int) -> tuple[bool, str]:
        if guess in best:
            return True, "That is right!"
        return False, f"Holding at {guess} wins {percent(rates[guess])} of games."

    return Wording(
        question=f"Pig is a race to {goal}. Your friend always holds at {usual}. That number is "
        "their **threshold**.",
        picture=questions.hold_line(goal, usual),
        terms=[terms.TURN_TOTAL, terms.THRESHOLD, terms.SIMULATED],
        prediction=NumberGuess(
            "Where should you hold, to win the most games?",
            range(1, goal + 1),
            verdict,
            {
                range(usual, usual + 2): POINTS_WIN,
                range(ceil(0.8 * min(top, usual))): PLAY_SAFE,
                range(ceil(1.4 * max(top, usual)), goal + 1): AIM_HIGH,
            },
        ),
        answer=f"Your friend holds at {usual}. Then **{top}** wins most: "
        f"**{percent(rates[top])}** of games, if you take turns to start.",
        steps=[
            f"A good turn is like a jump. It often goes a little past your number. You must reach "
            f"{goal} before your friend does.",
            *_why(rules, top),
        ],
        names=[
            NamedIdea(terms.EXPERIMENTAL, "Your wins ÷ your games. New dice change it a little."),
            NamedIdea(
                terms.THEORETICAL,
                f"You hold at {top} and your friend holds at {usual}. The probability that you "
                "win is:",
                on_scale=rates[top],
            ),
        ],
        explain=f"Holding at {usual} gets more points. Holding at {top} wins more games. How can "
        "both be true?"
        if puzzle
        else any_rules,
        starters=["To win, you must", "A good turn is like", "The best threshold needs"],
        model_explanation=model,
        check=Quiz(
            "Do the most points in a turn always mean the most wins?",
            [
                Choice(
                    "Yes. More points must mean more wins.",
                    False,
                    f"You win by reaching {goal} first. {outcome}",
                    POINTS_WIN,
                ),
                Choice("No. You win by reaching the goal in fewer turns.", True, f"Yes! {outcome}"),
                Choice(
                    "No. Pig is all luck, so the threshold does not matter.",
                    False,
                    f"Look at the curve. The best number wins {percent(rates[top])}. The worst "
                    f"wins {percent(min(rates.values()))}.",
                    ALL_LUCK,
                ),
            ],
        ),
        sheet=Sheet(
            "Win the warm-up, and press **Next friend**. " * bool(friend_for(rules))
            + f"Play 1,000 games against holding at {usual}. Drag the slider to each number.",
            ["Hold at", "Games you won", "Experimental probability (%)"],
            {
                str(hold): [1000 * rates[hold], 100 * rates[hold]]
                for hold in sorted({min(ceil(usual * n / 4), goal) for n in range(2, 8)})
            },
            explain=Exercise(any_rules, model),
        ),
        deeper="The exact curve uses no dice. For each threshold, find the probability of needing "
        "exactly 1, 2, 3, … turns to reach the goal. The player who starts wins whenever they "
        "need **no more** turns than the other, so add up the chances of all those pairs.\n\n"
        f"That “no more” is the starter's edge: they win the ties. When both hold at {usual}, it "
        f"is worth {' against '.join(shares([first, 1 - first]))}.\n\n"
        "The whiskers are 95% intervals, so about 1 dot in 20 should miss the curve.",
        challenge="Find two numbers, far apart, that win about as often. Why does each one lose?",
        exit_ticket=Exercise(
            ask="Two frogs race to 60. One jumps 19 at a time, and the other 20. How many jumps "
            "does each need? A third frog wins 35 of its 50 races. What is its experimental "
            "probability of winning?",
            answer="4 and 3: three jumps of 19 stop just short. 35/50 = 0.7 = 70%.",
        ),
        exercises=[
            Exercise(
                ask=f"How many jumps of {half} points does it take to reach {goal}?",
                answer=str(ceil(goal / half)),
            ),
            Exercise(
                ask=f"Use the exact curve. What is the theoretical probability that holding at "
                f"{half} beats holding at {usual}? Write it as a decimal.",
                answer=f"{decimal(rates[half])}, which is {percent(rates[half])}",
            ),
            Exercise(
                ask=f"Both players hold at {usual}. The probability that the starter wins is "
                f"{decimal(first)}. How many wins do you expect for them in 1,000 games?",
                answer=f"About {1000 * first:.0f}",
            ),
        ],
    )
