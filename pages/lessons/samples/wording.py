"""What the lesson says, to a student and to a teacher."""

from fractions import Fraction

from pages.lessons.kit import questions, terms
from pages.lessons.kit.lesson import Choice, Exercise, Quiz, Sheet, Teaching, Wording, WrongIdea
from pages.lessons.kit.terms import NamedIdea
from pig_core import Rules
from pig_core.distribution import widest_margin
from pig_core.errors import TooLargeError
from pig_core.studies.sample_size import GAMES, Rivals, by_luck, most_contests, rivals
from pig_core.words import decimal, out_of, percent, three_ways

FEW_GAMES_PROVE = WrongIdea(
    said="It won more of the ten games, so it is better.",
    reply="Run another contest. Would you bet your lunch on the next one?",
)
SHARE_IS_ALL = WrongIdea(
    said="Winning all of them is the best proof, however few.",
    reply="Flip a coin twice. Would two heads show that it is a trick coin?",
)
NO_DRAWS = WrongIdea(
    said="They are so close that each wins half of the contests.",
    reply="What else can happen in ten games? Look at the middle pile.",
)
TEACHING = Teaching(
    aims=[
        "See how far an experimental probability can be from the theoretical one, and how more "
        "trials close the gap.",
        "Judge whether a result is enough evidence for a claim.",
    ],
    skills=["experiment", "expect"],
    standards=["7.SP.A.2", "HSS-IC.A.2"],
    wrong_ideas=[FEW_GAMES_PROVE, SHARE_IS_ALL],
    starter="Pairs play one game: one partner sticks to the stronger threshold named below, and "
    "the other to the weaker. Tally the winners, and ask whether that settles it.",
    extension="Students find a claim from sport or the news that rests on a few results, and say "
    "how many they would want.",
)


def lengths(rules: Rules, pair: Rivals) -> list[int]:
    """The contests that can be simulated, by their number of games."""
    return [games for games in (GAMES, 30, 100, 1_000) if most_contests(rules, pair, games)]


def for_rules(rules: Rules) -> Wording:
    pair = rivals(rules)
    if not lengths(rules, pair):
        raise TooLargeError("With these rules, games last too long to simulate.")
    strong = f"holding at {pair.stronger}"
    upset, sure = pair.upset(GAMES), pair.games_to_be_sure()
    short, long = (f"{100 * pair.upset(games):.0f} in 100" for games in (GAMES, 1_000))
    return Wording(
        question=f"Pink holds at {pair.stronger}. Blue holds at {pair.weaker}. Pink is stronger, "
        f"and wins {percent(pair.chance)} of games. They play a **contest** of {GAMES} games.",
        picture=questions.hundred(
            {1: f"Blue, holds at {pair.weaker}", 0: f"Pink, holds at {pair.stronger}"}, draws=True
        ),
        terms=[terms.CONTEST, terms.SIMULATED],
        prediction=questions.out_of_100(
            "In 100 contests, how many does the weaker player win?",
            upset,
            {range(round(60 * upset)): FEW_GAMES_PROVE, range(45, 51): NO_DRAWS},
        ),
        answer=f"With {pair.stronger} against {pair.weaker}, the weaker player wins "
        f"**{percent(upset)}** of contests of {GAMES} games. To be almost sure who is better, you "
        f"need about **{sure:,} games**.",
        steps=[
            f"In {GAMES} games, luck counts for a lot. Blue wins {short} contests.",
            f"Now make each contest 1,000 games long. Blue wins {long}.",
            f"After about {sure:,} games, pink is ahead 19 times in 20.",
        ],
        names=[
            NamedIdea(
                terms.EXPERIMENTAL,
                f"Say pink wins 7 games in 10. That is **{three_ways(Fraction(7, 10))}**. The next "
                "10 games may give something quite different.",
            ),
            NamedIdea(
                terms.THEORETICAL,
                f"The probability that pink wins a game is **{decimal(pair.chance)}**. The more "
                "games you play, the closer your experiment tends to get.",
                on_scale=pair.chance,
            ),
        ],
        explain=f"Your friend beats you in 7 games out of {GAMES}. Are they a better player? How "
        "can you find out?",
        starters=["I am not sure, because", f"In only {GAMES} games,", "To find out, I would"],
        model_explanation=f"I am not sure, because luck can do that. In only {GAMES} games, the "
        "weaker player often wins. To find out, I would play thousands of games.",
        check=Quiz(
            "Which result is the best proof that a player is better?",
            [
                Choice(
                    "Winning 7 games out of 10.",
                    False,
                    "It looks big. But with equal players, luck gives you 7 or more in about "
                    f"{100 * by_luck(7, 10):.0f} contests in 100.",
                    FEW_GAMES_PROVE,
                ),
                Choice(
                    "Winning 600 games out of 1,000.",
                    True,
                    "Yes! With so many games, luck almost never does that.",
                ),
                Choice(
                    "Winning 2 games out of 2.",
                    False,
                    "That is all of them, but only 2. With equal players, luck gives you both in "
                    f"{100 * by_luck(2, 2):.0f} contests in 100.",
                    SHARE_IS_ALL,
                ),
            ],
        ),
        retired_check=Quiz(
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
        sheet=Sheet(
            "Play 100 contests. Then choose each length of contest.",
            ["Games in a contest", "Draws", "Won by pink", "Won by blue"],
            {
                f"{games:,}": [100 * draw, 100 * (1 - draw - lost), 100 * lost]
                for games in lengths(rules, pair)
                for draw, lost in [(pair.wins(games)[games // 2], pair.upset(games))]
            },
        ),
        deeper="The number of wins follows a **binomial** pattern: here two of them added, since "
        f"the stronger side wins {percent(pair.starting)} when it starts and "
        f"{percent(pair.second)} when it does not.\n\n"
        "A share from *n* games is usually within about 1 ÷ √*n* of the truth. So to see an edge "
        "half as big, you need four times the games. The band shows where the true win rate "
        "probably lies, going by the games so far.",
        challenge="Change the pair. Can you make blue win fewer than 5 contests in 100?",
        exit_ticket=Exercise(
            ask="An advert says: “3 out of 4 cats like our food best.” They asked 4 cats. What is "
            "the experimental probability? Do you trust it? What would you do?",
            answer="3/4, but not yet. If cats do not care, luck gives 3 or more "
            f"{out_of(round(16 * by_luck(3, 4)), 16)} of the time. Ask hundreds of cats.",
        ),
        exercises=[
            Exercise(
                ask=f"In 1,000 games, about how many does {strong} win?",
                answer=f"About {1000 * pair.chance:.0f}",
            ),
            Exercise(
                ask="Use the exact answer. What is the probability that blue wins a contest of "
                "100 games?",
                answer=three_ways(pair.upset(100)),
            ),
            Exercise(
                ask="Two equal players play 2 games. What is the probability that you win both?",
                answer=f"1/2 × 1/2 = {three_ways(Fraction(1, 2) ** 2)}",
            ),
        ],
    )
