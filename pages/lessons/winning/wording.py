"""What the lesson says, to a student and to a teacher."""

from math import ceil

from cachetools.func import lru_cache

from pages.lessons.kit import questions, terms
from pages.lessons.kit.lesson import Choice, Exercise, Quiz, Sheet, Teaching, Wording, WrongIdea
from pages.lessons.kit.terms import NamedIdea
from pig_core import HoldAt, Optimal, Rules
from pig_core.chances import win_curve
from pig_core.errors import TooLargeError, UnsuitableRulesError
from pig_core.exact.expected_value import best_of, usual_threshold
from pig_core.rounding import change
from pig_core.studies.experiments import games_in_budget
from pig_core.studies.perfect_play import always_goes_for_goal, first_holds
from pig_core.table.opponents import strength
from pig_core.words import decimal, percent, shares

MOST_STOPS = 50  # of a slider
POINTS_WIN = WrongIdea(
    said="The most points per turn must win the most games.",
    reply="Your opponent is one roll from winning. What use is a safe bank now?",
)
WON_SO_GOOD = WrongIdea(
    said="I won, so I played well.",
    reply="Open the game review. How much was luck, and how much was choices?",
)
PERFECT_ALWAYS_WINS = WrongIdea(
    said="A perfect player nearly always wins.",
    reply="Can a perfect player choose what the dice do?",
)
ALL_LUCK = WrongIdea(
    said="Winning is all luck.",
    reply="Would holding at 2 win as often as you do? Try it.",
)
TEACHING = Teaching(
    aims=[
        "Explain why the best expected value does not always give the best probability of winning.",
        "Tell a good decision from a good result.",
    ],
    skills=["not", "worth"],
    standards=["HSS-MD.B.5", "HSS-MD.B.7", "HSS-IC.A.2"],
    wrong_ideas=[POINTS_WIN, WON_SO_GOOD, PERFECT_ALWAYS_WINS],
    starter="Write on the board: you have 0, your opponent needs just 1 more point, and your turn "
    "total is where you would usually hold. Take a vote: roll or hold? (Roll: they will probably "
    "win on their next turn.)",
    extension="Students play Owl, open the game review, and explain their costliest choice to a "
    "partner.",
)


def big_lead(rules: Rules) -> int:
    """A lead that makes a difference."""
    return rules.goal * 3 // 5


def scores(rules: Rules) -> list[int]:
    """The stops of a score's slider."""
    return sorted({*range(0, rules.goal, ceil(rules.goal / MOST_STOPS)), big_lead(rules)})


@lru_cache(64)
def contenders(rules: Rules) -> list[int]:
    """The best scorer, and the threshold that beats it most if there is one."""
    usual = usual_threshold(rules)
    best = best_of(win_curve(rules, HoldAt(usual)))
    return [usual] if usual in best else [usual, best[0]]


def _behind(rules: Rules, threshold: int) -> str:
    wins = strength(rules, HoldAt(threshold))
    (won, lost), gap = shares([wins, 1 - wins]), abs(change(wins, 1 - wins)) / 10
    return f"holding at {threshold} wins {won} and loses {lost}, a gap of {gap:.1f}"


def _how_far_behind(rules: Rules) -> str:
    """A test of the claim about classic Pig, with figures for the games that the lesson plays."""
    claim = (
        "People say that holding at 20 is “8% behind” perfect play, and that holding at 25 is "
        "“4% behind”. "
    )
    gaps = "; ".join(_behind(rules, threshold) for threshold in contenders(rules))
    return (
        f"{claim * (rules == Rules())}How far **behind** a strategy is means its losses minus its "
        f"wins, in 100 games. Against perfect play, {gaps}."
    )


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
    holds, far, half = first_holds(rules), big_lead(rules), max(usual // 2, 1)

    def aims(score: int, opponent: int) -> str:
        aim = holds[score, opponent]
        return "rolls until it wins" if score + aim >= rules.goal else f"holds at {aim}"

    return Wording(
        question=f"Pink always holds at {usual}. Blue is a **perfect player**. It looks at both "
        "scores, and always makes the best move.",
        picture=questions.hundred({0: f"Pink, holds at {usual}", 1: "Blue, perfect player"}),
        terms=[terms.TURN_TOTAL, terms.HOLD, terms.SIMULATED],
        prediction=questions.out_of_100(
            f"In 100 games, how many does pink win, by holding at {usual}?",
            wins,
            {range(round(70 * wins)): PERFECT_ALWAYS_WINS, range(50, 101): POINTS_WIN},
        ),
        answer=f"Holding at {usual} wins **{percent(wins)}** of games against the perfect player.",
        steps=[
            f"Pink holds at {usual} even when it is far behind. That is safe, but too slow.",
            f"The perfect player looks at the scores. At the start, it {aims(0, 0)}.",
            f"Far behind (0 to {far}), it {aims(0, far)}. Far ahead, it {aims(far, 0)}.",
        ],
        names=[
            NamedIdea(
                terms.EXPECTED_VALUE,
                f"Holding at {usual} gives a first turn the best expected value. But the prize is "
                "for winning, and not for points.",
            ),
            NamedIdea(
                terms.PROBABILITY,
                "The perfect player picks the move with the best probability of winning. Against "
                f"it, pink's probability is **{decimal(wins)}**.",
                on_scale=wins,
            ),
        ],
        explain="A big risk gets you fewer points on average. When is it still the right move?",
        starters=["It is right when", "If I play safe, then", "A big turn can"],
        model_explanation="It is right when I am far behind. If I play safe, then I will probably "
        "lose anyway. A big turn can still win the game.",
        check=Quiz(
            "You just won a game. Does that show that you played well?",
            [
                Choice(
                    "Yes. Only good play wins.",
                    False,
                    f"Even holding at {half} beats a perfect player in "
                    f"{percent(strength(rules, HoldAt(half)))} of games. That is luck.",
                    WON_SO_GOOD,
                ),
                Choice(
                    "No. Winning shows that I was lucky, and nothing else.",
                    False,
                    "Choices count too. In many games, the better player wins more.",
                    ALL_LUCK,
                ),
                Choice(
                    "I cannot tell. I must look at my choices.",
                    True,
                    "Yes! After a game in Play, the review shows your luck and your choices.",
                ),
            ],
        ),
        deeper=_how_far_behind(rules),
        sheet=Sheet(
            "Solve the puzzles. Then race, until you reach each number of games.",
            ["Games", "Won by pink", "Wins in every 100"],
            {f"{games:,}": [games * wins, 100 * wins] for games in (10, 20, 100, 200, 1_000)},
        ),
        challenge="Race on, past 1,000 games. Does pink catch up, or fall further behind?",
        exit_ticket=Exercise(
            ask="Your team is 1 goal behind, with a minute left. Why might the goalkeeper run up "
            "to attack, when that is usually a bad idea?",
            answer="Playing safe loses anyway. The risk makes the expected score worse, but it "
            "raises the probability of a draw.",
        ),
        exercises=[
            Exercise(
                ask="A strategy wins 3 games in 10 (3/10). What is the probability that it loses? "
                "How many losses do you expect in 1,000 games?",
                answer="1 − 3/10 = 7/10, so about 700",
            ),
            Exercise(
                ask=f"Drag the scores. Where does the perfect player hold, when losing 0 to {far}?",
                answer=str(holds[0, far]),
            ),
            Exercise(
                ask=f"And when winning {far} to 0? Why might that differ?",
                answer=f"{holds[far, 0]}. A leader has more to lose, but may also be near enough "
                "to go for the goal.",
            ),
        ],
    )
