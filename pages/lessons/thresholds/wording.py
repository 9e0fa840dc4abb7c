"""What the lesson says, to a student and to a teacher."""

from math import ceil

from pages.lessons.kit.lesson import (
    Choice,
    Exercise,
    NumberGuess,
    Quiz,
    Teaching,
    Wording,
    WrongIdea,
)
from pig_core import HoldAt, Rules
from pig_core.chances import win_curve, win_rate
from pig_core.exact.expected_value import best_of, good_turn, good_turns, usual_threshold
from pig_core.exact.thresholds import require_match_ups
from pig_core.words import percent, shares

TEACHING = Teaching(
    aims=[
        "Use simulation to estimate the chance of a complicated event.",
        "Compare strategies by the result that matters.",
    ],
    standards=["7.SP.C.8", "HSS-MD.B.7"],
    wrong_ideas=[
        WrongIdea(
            said="The most points per turn must win the most games.",
            reply="How many good turns does each threshold need to reach the goal?",
        ),
        WrongIdea(
            said="It is all luck, so the threshold makes no difference.",
            reply="Slide to a very low threshold. Is that bad luck?",
        ),
    ],
    starter="Students open Play, and take on Robot at a threshold of their choice. Ask who found "
    "one that is hard to beat.",
    extension="Change the opponent's threshold, or who starts. Does the best threshold move? Then "
    "try another goal.",
    periods={1: 1, 3: 2, 5: 3},
)


def _why(rules: Rules, best: int) -> str:
    """What the winning threshold has over the best scorer."""
    usual = usual_threshold(rules)
    turns, usual_turns = good_turns(rules, best), good_turns(rules, usual)
    if best == rules.goal:
        return "With these rules, it is best to go all the way to the goal in one turn."
    if best == usual:
        return (
            f"Here the best scorer, {usual}, fits the goal well enough to be the best winner too."
        )
    if best < usual:
        reason = (
            "protects a score that could be wiped" if rules.odds.wipe else "fits the goal better"
        )
        return f"Holding at {best} banks less per turn, but it pigs out less often, and {reason}."
    if turns < usual_turns:
        return (
            f"A good turn at {best} banks about {good_turn(rules, best):.0f}, and "
            f"{turns} like that {'reaches' if turns == 1 else 'reach'} {rules.goal}. At {usual} it "
            f"banks about {good_turn(rules, usual):.0f}, so you need {usual_turns}."
        )
    return f"Holding at {best} makes each good turn bigger, so it saves a whole turn more often."


def for_rules(rules: Rules) -> Wording:
    usual, goal = usual_threshold(rules), rules.goal
    require_match_ups(rules)
    rates = win_curve(rules, HoldAt(usual))
    best = best_of(rates)
    top = usual if usual in best else best[0]
    first = win_rate(rules, HoldAt(usual), HoldAt(usual), "me")
    outcome = (
        f"Holding at {top} beats holding at {usual} in {percent(rates[top])} of games."
        if top != usual
        else f"With these rules no threshold beats {usual}, but it took whole games to find that "
        "out."
    )

    def verdict(guess: int) -> tuple[bool, str]:
        if guess in best:
            return True, "Spot on!"
        return False, f"Holding at {guess} wins {percent(rates[guess])} of games."

    return Wording(
        question=f"Pig is a race to {goal}. Suppose that your opponent holds as soon as their "
        f"turn total reaches {usual}: that is their **threshold**.",
        prediction=NumberGuess(
            "Which threshold wins the most games against them?", range(1, goal + 1), verdict
        ),
        invitation="Slide your threshold. Each dot is a set of simulated games: add more to be "
        "surer.",
        answer=f"Against an opponent who holds at {usual}, holding at **{top}** wins most: "
        f"**{percent(rates[top])}** of games, taking turns to start.",
        steps=[
            f"To win, you must reach {goal} before your opponent. Points past the goal are wasted.",
            _why(rules, top),
            "Banking part of the way would cost you a whole extra turn."
            if top == goal
            else "The curve can be bumpy. It rises where a slightly bigger threshold saves a whole "
            "turn, and dips where it only adds risk.",
        ],
        explain="Why might the threshold that scores most per turn not be the one that wins most?",
        model_explanation=f"The game is won by reaching {goal} in few turns. A threshold that "
        "fits the goal can save a whole turn, which can be worth more than a slightly better "
        "average.",
        check=Quiz(
            "Does the most points per turn always mean the most wins?",
            [
                Choice(
                    "Yes. More points must mean more wins.",
                    False,
                    f"What counts is reaching {goal} first. {outcome}",
                ),
                Choice(
                    "No. What counts is reaching the goal in fewer turns.", True, f"Yes! {outcome}"
                ),
                Choice(
                    "No. Pig is all luck, so the threshold does not matter.",
                    False,
                    "With most rules it matters. Here the best threshold wins "
                    f"{percent(rates[top])} and "
                    f"the worst wins {percent(min(rates.values()))}.",
                ),
            ],
        ),
        deeper="The exact curve uses no dice. For each threshold, work out the chance of needing "
        "exactly 1, 2, 3, … turns to reach the goal. The player who starts wins whenever they "
        "need **no more** turns than the other, so add up the chances of all those pairs.\n\n"
        f"That “no more” is the starter's edge: they win the ties. When both hold at {usual}, it "
        f"is worth {' against '.join(shares([first, 1 - first]))}.\n\n"
        "The whiskers are 95% intervals, so about 1 dot in 20 should miss the curve.",
        exercises=[
            Exercise(
                ask=f"How many turns of exactly {top} points does it take to reach {goal}?",
                answer=str(ceil(goal / top)),
            ),
            Exercise(
                ask=f"Use the slider. How often does holding at {max(usual // 2, 1)} beat "
                f"holding at {usual}?",
                answer=percent(rates[max(usual // 2, 1)]),
            ),
            Exercise(
                ask=f"Both players hold at {usual}. In 1,000 games, about how many does the "
                "starter win?",
                answer=f"About {1000 * first:.0f}",
            ),
        ],
    )
