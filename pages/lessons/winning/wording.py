"""What the lesson says, to a student and to a teacher."""

from pages.lessons.kit.lesson import (
    Choice,
    Exercise,
    Quiz,
    Teaching,
    Wording,
    WrongIdea,
    out_of_100,
)
from pig_core import HoldAt, Optimal, Rules
from pig_core.errors import TooLargeError, UnsuitableRulesError
from pig_core.exact.expected_value import usual_threshold
from pig_core.rounding import change
from pig_core.studies.experiments import games_in_budget
from pig_core.studies.perfect_play import always_goes_for_goal, first_holds
from pig_core.table.opponents import strength
from pig_core.words import percent, shares

CLAIMED = (20, 25)  # the thresholds often compared with perfect play, in classic Pig
TEACHING = Teaching(
    aims=[
        "Explain why the best average is not always the best chance of winning.",
        "Test a published claim, and tell a good decision from a good result.",
    ],
    standards=["HSS-MD.B.5", "HSS-MD.B.7", "HSS-IC.A.2"],
    wrong_ideas=[
        WrongIdea(
            said="The most points per turn must win the most games.",
            reply="Your opponent is one roll from winning. What use is a safe bank now?",
        ),
        WrongIdea(
            said="I won, so I played well.",
            reply="Open the game review. How much was luck, and how much was choices?",
        ),
    ],
    starter="Write on the board: you have 0, your opponent needs just 1 more point, and your turn "
    "total is where you would usually hold. Take a vote: roll or hold? (Roll: they will probably "
    "win on their next turn.)",
    extension="Students play Owl, open the game review, and explain their costliest choice to a "
    "partner.",
    periods={3: 3, 5: 4},
)


def big_lead(rules: Rules) -> int:
    """A lead that makes a difference."""
    return rules.goal * 3 // 5


def _behind(rules: Rules, threshold: int) -> str:
    wins = strength(rules, HoldAt(threshold))
    (won, lost), gap = shares([wins, 1 - wins]), abs(change(wins, 1 - wins)) / 10
    return f"holding at {threshold} wins {won} and loses {lost}, a gap of {gap:.1f}"


def for_rules(rules: Rules) -> Wording:
    usual = usual_threshold(rules)
    wins = strength(rules, HoldAt(usual))
    if not games_in_budget(rules, usual, Optimal()):
        raise TooLargeError("With these rules, games last too long to simulate.")
    if always_goes_for_goal(rules):
        raise UnsuitableRulesError(
            "With these rules, perfect play just goes for the goal on every turn, so there is "
            "nothing to explore."
        )
    holds, far = first_holds(rules), big_lead(rules)
    test = "test that" if rules == Rules() else "see how far behind a threshold is with your rules"
    races = holds[0, far] == rules.goal and holds[far, 0] == rules.goal - far
    claims = "; ".join(_behind(Rules(), threshold) for threshold in CLAIMED)
    return Wording(
        question=f"Holding at {usual} scores the most points. A **perfect player** cares only "
        "about winning: it looks at both scores before every move.",
        prediction=out_of_100(
            f"Out of 100 games against a perfect player, how many does holding at {usual} win?",
            wins,
        ),
        invitation=f"People say that in classic Pig, holding at {CLAIMED[0]} is “8% behind” "
        f"perfect play, and holding at {CLAIMED[1]} is “4% behind”. Play some games to {test}.",
        answer=f"Holding at {usual} wins **{percent(wins)}** of games against perfect play.",
        steps=[
            f"“Behind” means **losses minus wins**. In classic Pig, {claims}. So that is where "
            "the 8 and the 4 come from.",
            "A threshold aims for the same number whatever the scores. But a safe bank is no use "
            "when your opponent is about to win.",
            f"Perfect play changes its aim. It first holds at {holds[0, 0]} at the start, at "
            f"{holds[0, far]} when losing 0 to {far}, and at {holds[far, 0]} when winning {far} "
            "to 0." + " Those last two both mean rolling until it can win." * bool(races),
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
        exercises=[
            Exercise(
                ask="A strategy wins 45% of games against perfect play. How far “behind” is it?",
                answer="10: it loses 55%, and 55 − 45 = 10.",
            ),
            Exercise(
                ask="Use the map. At what turn total does perfect play first hold, when "
                f"losing 0 to {far}?",
                answer=str(holds[0, far]),
            ),
            Exercise(
                ask=f"And when winning {far} to 0? Why might that differ?",
                answer=f"{holds[far, 0]}. A leader has more to lose, but may also be near enough "
                "to go for the goal.",
            ),
        ],
    )
