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
from pig_core import Rules
from pig_core.distribution import widest_margin
from pig_core.errors import TooLargeError
from pig_core.studies.sample_size import GAMES, most_contests, rivals
from pig_core.words import percent

TEACHING = Teaching(
    aims=[
        "See how much small samples vary, and how the variation shrinks as they grow.",
        "Judge whether a result is enough evidence for a claim.",
    ],
    standards=["7.SP.A.2", "HSS-IC.A.2"],
    wrong_ideas=[
        WrongIdea(
            said="It won more of the ten games, so it is better.",
            reply="Run another contest. Would you bet your lunch on the next one?",
        ),
    ],
    starter="Pairs play one game: one partner sticks to the stronger threshold named below, and "
    "the other to the weaker. Tally the winners, and ask whether that settles it.",
    extension="Students find a claim from sport or the news that rests on a few results, and say "
    "how many they would want.",
    periods={3: 2, 5: 3},
)


def for_rules(rules: Rules) -> Wording:
    pair = rivals(rules)
    if not most_contests(rules):
        raise TooLargeError("With these rules, games last too long to simulate.")
    strong, weak = f"holding at {pair.stronger}", f"holding at {pair.weaker}"
    upset, sure = pair.upset(GAMES), pair.games_to_be_sure()
    return Wording(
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
        exercises=[
            Exercise(
                ask=f"In 1,000 games, about how many does {strong} win?",
                answer=f"About {1000 * pair.chance:.0f}",
            ),
            Exercise(
                ask="Use the last chart. How often does the weaker side win a contest of 100 "
                "games?",
                answer=percent(pair.upset(100)),
            ),
            Exercise(
                ask="100 games leave you unsure by about 10 in 100. How many games would make "
                "that 1 in 100?",
                answer="10,000: ten times as precise takes a hundred times the games.",
            ),
        ],
    )
