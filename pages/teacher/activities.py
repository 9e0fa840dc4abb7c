"""Guides for the stand-up game, Our dice and the lab, and the list of all that is not a lesson."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pages.lessons import turns
from pages.lessons.kit.lesson import Exercise, WrongIdea
from pages.lessons.kit.needs import ONE_DIE, ONE_TURN, Needs
from pages.teacher import club, review
from pages.teacher.guide import Guide, TimedStep, dice_for_pairs
from pages.teacher.statistics import fixed_test, variance, waits
from pig_core import Rules
from pig_core.studies.fairness import SURPRISING
from pig_core.studies.sample_size import by_luck
from pig_core.studies.tournament import require_win_rates
from pig_core.words import number, pig_out_throw, rules_name, wipe_throw

ROLLS = 60  # by each pair, in Our dice


@dataclass(frozen=True)
class Activity:
    """A topic that is not a lesson, or that teaches a lesson's page another way."""

    slug: str  # the address of the page that it uses
    title: str
    icon: str
    teaser: str
    guide: Callable[[Rules], Guide]  # it may refuse the rules, as a lesson does
    needs: Needs | None = None  # None if it follows any rules

    def rules_taught(self, rules: Rules) -> Rules:
        return self.needs.rules_taught(rules) if self.needs else rules

    def game_name(self, rules: Rules) -> str:
        return self.needs.game_name(rules) if self.needs else rules_name(rules)

    def note(self, rules: Rules) -> str:
        return self.needs.note(rules) if self.needs else ""


def _stand_up(rules: Rules) -> Guide:
    wipe = f" With {wipe_throw(rules)}, they lose their whole score." if rules.odds.wipe else ""
    return Guide(
        rules=rules,
        aims=[
            "Tell what is choice from what is chance.",
            "State a plan as a rule that someone else could follow, and test it.",
        ],
        standards=["7.SP.C.6", "HSS-MD.B.7"],
        devices="No student devices for the game",
        starter=TimedStep(
            8,
            "Starter",
            "Pairs list three games that are all luck, all skill, and some of each. Where on that "
            "line does Pig go? Take a vote.",
        ),
        steps=[
            TimedStep(
                9,
                "First game",
                "Hand out the worksheet, and project *The stand-up game*, under Activities. "
                "Everyone stands, and you press **Roll**. After any roll, a student may sit and "
                "write down the total. "
                f"Roll {pig_out_throw(rules)}, and all who still stand get 0 for the "
                f"round.{wipe} Play five rounds, one for each letter of SKUNK.",
            ),
            TimedStep(
                4, "Make a plan", "Ask a few how they chose. Each writes a rule: “I sit when…”"
            ),
            TimedStep(
                8,
                "Second game",
                "Press **New game**. Everyone must follow their own rule, however it feels.",
            ),
            TimedStep(
                6,
                "Discuss",
                "List the top scorers' rules. Would they win again? Students answer part 4. Leave "
                f"**When was it best to sit?** closed if *{turns.LESSON.title}* is still to come: "
                "it gives that lesson away.",
            ),
        ],
        extension="Play a third game with the same plans. Do the same students win? (SKUNK is "
        "often played with two dice: that is Two-Dice Pig, under **Change game**.)",
        challenge="Write a rule that also looks at your score, and at the rounds that are left.",
        exit_ticket=Exercise(
            ask="In today's game, what was choice and what was chance? Jo stood longest, and won "
            "a round. Does that prove that Jo's plan is best?",
            answer="When to sit is choice, and the rolls are chance. No: one round can be luck. "
            "A plan is judged over many.",
        ),
        wrong_ideas=[
            WrongIdea("I won, so my plan is best.", "Would it have won the other game too?"),
            WrongIdea("It is all luck.", "Who would do well by never sitting down?"),
        ],
        live="Pick the stand-up game and press **Send everyone**. Students sit by pressing a "
        "button on their own devices, and the scores add themselves up.",
        worksheet="stand_up",
    )


def _our_dice(rules: Rules) -> Guide:
    return Guide(
        rules=rules,
        aims=[
            "Compare the experimental probability of each face with the theoretical one.",
            "Use a simulation to judge whether luck could explain a difference.",
        ],
        standards=["7.SP.C.6", "7.SP.C.7", "HSS-IC.A.2"],
        devices="A device for each pair",
        starter=TimedStep(
            8,
            "Starter",
            "Ask which face is hardest to roll, and tally the votes. Pairs agree on a test that "
            "would catch an unfair die. How uneven is too uneven?",
        ),
        steps=[
            TimedStep(
                4,
                "Predict",
                f"Hand out the worksheet. In {ROLLS} rolls, how often will each face come up? How "
                "far apart will the most and the least common be?",
                answer=f"Each outcome has a probability of 1/{rules.sides}, so expect "
                f"{number(ROLLS / rules.sides)} of each. The counts are almost never level.",
            ),
            TimedStep(
                10,
                "Roll",
                f"Pairs roll {ROLLS} times. One rolls, and the other taps each face into *Our "
                "dice*, under Activities. Both copy the counts. With no dice, choose **Example**.",
                needs=dice_for_pairs(replace(rules, variant="pig")),
            ),
            TimedStep(
                7,
                "Compare",
                "Pairs read **How often would a fair die look this uneven?** and fill in part 3. "
                "Hands up: who was told that their result is rare? Must their die be unfair?",
                answer=f"No. With fair dice, about 1 pair in {1 / SURPRISING:.0f} is told so.",
            ),
            TimedStep(
                6,
                "Pool",
                "Add up every pair's counts on the board. Are the class's experimental "
                f"probabilities nearer to 1/{rules.sides} than one pair's? Students write their "
                "verdict.",
            ),
        ],
        extension="One pair secretly makes up its rolls, and another really rolls. Can the class "
        "tell which is which?",
        challenge="Tap in extra rolls of one face. How many does it take until the app calls your "
        "result rare? Then undo them.",
        exit_ticket=Exercise(
            ask="Kim flips a coin 20 times, and gets 13 heads. Kim says: “This coin is unfair.” "
            "Do you agree? How could you find out?",
            answer="Not yet. A fair coin gives 13 or more heads in about "
            f"{100 * by_luck(13, 20):.0f} tries in 100. Flip it hundreds of times.",
        ),
        wrong_ideas=[
            WrongIdea(
                "A fair die gives every face the same count.",
                "Did any pair get that? Did the simulated classes?",
            ),
            WrongIdea(
                "Luck could explain it, so our die is surely fair.",
                f"Would {ROLLS} rolls catch a die that is only a little unfair?",
            ),
        ],
        live="Pick Our dice and press **Send everyone**. Pairs press **Send to the class**, and "
        "the projector pools their rolls for you.",
        worksheet="our_dice",
    )


def _lab(rules: Rules) -> Guide:
    require_win_rates(rules)
    return Guide(
        rules=rules,
        aims=[
            "Write a strategy as an exact rule.",
            "Improve it by changing one thing at a time, and measuring the chance of winning.",
        ],
        standards=["7.SP.C.8", "HSS-MD.B.7"],
        devices="A device for each student or pair",
        starter=TimedStep(
            8,
            "Starter",
            "Each student writes down when to hold. A partner plays three turns by those words "
            "alone, like a robot. Where were the words unclear?",
            needs=dice_for_pairs(rules),
        ),
        steps=[
            TimedStep(
                5,
                "Build",
                "Hand out the worksheet. Students open *Strategy lab*, under Activities, set the "
                "sliders, and note how often their strategy wins against Owl, the perfect player.",
            ),
            TimedStep(
                10,
                "Improve",
                "They work through the missions, changing one thing at a time, and note each try. "
                "Each names their best strategy, and presses **Save**.",
            ),
            TimedStep(
                7,
                "Tournament",
                "Students press **Run the round robin**, to meet every computer player. Collect "
                "the best win rates against Owl on the board, with their rules.",
            ),
            TimedStep(
                5,
                "Discuss",
                "What do the best rules have in common? Why does nobody beat Owl? Students "
                "answer part 4.",
                answer="Strong rules tend to look at both scores. Owl always makes the best "
                "move, so the most that a rule can do is tie with it.",
            ),
        ],
        extension="Students press **Watch it play**. Then they press **Play against it**, and try "
        "to beat their own strategy.",
        challenge="Choose **Write the rule**. Can you write one that the sliders cannot build, "
        "and that wins more?",
        exit_ticket=Exercise(
            ask="Sam changes the wings and the nose of a paper plane. It flies further, once. Did "
            "the new wings help? How could Sam find out?",
            answer="Sam cannot tell. Change only the wings, and throw each plane many times.",
        ),
        wrong_ideas=[
            WrongIdea(
                "More points in a turn means more wins.",
                "Watch both figures as you drag. Do they always rise together?",
            ),
            WrongIdea(
                "It lost a game, so it is a bad rule.",
                "How many games in 100 does even Owl lose?",
            ),
        ],
        live="Pick the strategy tournament and press **Send everyone**. Each student enters one "
        "strategy, and it ends on a podium.",
        worksheet="lab",
    )


STAND_UP = Activity("stand-up", "The stand-up game (SKUNK)", "🙋", "Sit, or stay?", _stand_up)
OUR_DICE = Activity("our-dice", "Our dice", "📊", "Are our real dice fair?", _our_dice, ONE_TURN)
LAB = Activity("lab", "The strategy lab", "🧪", "Whose rule wins most?", _lab)
REVIEW = Activity("practice", "Practice and review", "⭐", "Ready for the test?", review.guide)
ACTIVITIES = [STAND_UP, OUR_DICE, LAB, REVIEW]

# Three of the pages again, for a statistics class.
WAITS = Activity(
    "risk", "The risk: waiting times", "⏱️", "How long until you pig out?", waits.guide, ONE_TURN
)
VARIANCE = Activity(
    "turns",
    "What a turn is worth: variance",
    "📏",
    "How spread out is a turn?",
    variance.guide,
    ONE_TURN,
)
FIXED_TEST = Activity(
    "our-dice",
    "Our dice: a test fixed in advance",
    "✍️",
    "Sign it, then roll.",
    fixed_test.guide,
    ONE_DIE,
)

CLUB = Activity("turns", "Pig in Python", "🐍", "Can you program a turn?", club.guide)
