"""What the lesson says, to a student and to a teacher."""

from pages.lessons.kit import terms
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
from pages.lessons.trees import labels
from pages.ui.components.stage import Picture, dice
from pig_core import Rules
from pig_core.studies.trees import AT_LEAST_ONE, ENDS, EXACTLY_ONE, Tree
from pig_core.words import a_face, out_of, percent

ADD_ALONG = WrongIdea(
    said="It is this and then that, so I add them.",
    reply="Do more pigs reach the pen than took the first branch, or fewer?",
)
ONE_PATH = WrongIdea(
    said="There is only one way to get one of each.",
    reply="Point to every pen that counts. What if the rolls came the other way round?",
)
EQUAL_PATHS = WrongIdea(
    said="There are four paths, so each is 1 in 4.",
    reply="Send 1,000 pigs. Do the four pens fill equally?",
)
BAG_UNCHANGED = WrongIdea(
    said="The second pick has the same chance as the first.",
    reply="Take one out, and keep it. What is in the bag now?",
)
TEACHING = Teaching(
    aims=[
        "Fill in a tree diagram, multiply along its paths and add across them.",
        "Tell independent events from dependent ones, and change the second branches to suit.",
    ],
    skills=["tree", "at-least-one", "not-put-back"],
    standards=["7.SP.C.8", "HSS-CP.A.2", "HSS-CP.A.3"],
    wrong_ideas=[ADD_ALONG, ONE_PATH, BAG_UNCHANGED],
    starter="Everyone rolls a die, and goes left on a pig out or else right. Each group rolls and "
    "splits again. Draw the four groups on the board. Why are they not the same size?",
    extension="Pairs put numbered scraps of paper in a cup, and take two, 30 times. Do their "
    "counts fit the bag's tree?",
)


def for_rules(rules: Rules) -> Wording:
    die, bag, bad = Tree(rules), Tree(rules, is_bag=True), rules.bust_face
    pigs, answer, path = die.outcomes, die.total(EXACTLY_ONE), EXACTLY_ONE[-1]
    (safe, risk), one_path = die.along(path), die.chance(path)
    return Wording(
        question=f"**{pigs} pigs** each roll one die **twice**, even after {a_face(bad)}. "
        "Any other face is safe.",
        picture=_question(die),
        terms=[terms.SIMULATED],
        prediction=_prediction(die),
        answer=f"The probability of exactly one {bad} is **{out_of(*answer)}**. That is "
        f"{percent(answer.value)}.",
        steps=[
            f"**Multiply along a path.** {safe} of the pigs are safe first. {risk} of those then "
            f"roll {a_face(bad)}. So {safe} × {risk} = {one_path}.",
            f"**Add across the paths.** The {bad} can come first or second. "
            f"{labels.added(die, EXACTLY_ONE)}.",
            "Now swap the die for a bag of tiles. **A bag remembers. A die does not.**",
        ],
        names=[
            NamedIdea(terms.TREE_DIAGRAM, f"Each fork adds up to 1: {risk} + {safe}."),
            NamedIdea(terms.INDEPENDENT, f"Two rolls. After {a_face(bad)}, it is still {risk}."),
            NamedIdea(terms.DEPENDENT, f"Two tiles. After the {bad}, there is no {bad} left."),
        ],
        explain="A friend asks: “Why do the second branches change for the bag, but not for the "
        "die?” What do you tell them?",
        starters=["The die still has", "When you keep a tile", "So the second branches"],
        model_explanation=f"The die still has all {rules.sides} faces, so the rolls are "
        f"independent. When you keep a tile, the bag has only {rules.sides - 1} left. So the "
        "second branches depend on which tile has gone.",
        check=_CHECK,
        deeper="Each second branch is a **conditional probability**: the chance of B, given A. So "
        "P(A and B) = P(A) × P(B | A). If A and B are independent, P(B | A) is just P(B).\n\n"
        f"For at least one {bad}, 1/{rules.sides} + 1/{rules.sides} is wrong for the die "
        f"({die.total(AT_LEAST_ONE)}), but right for the bag ({bag.total(AT_LEAST_ONE)}). You may "
        f"add two chances only if they cannot both happen, and the bag has just one {bad}.",
        sheet=Sheet(
            "Send 1,000 pigs in the app, and count each pen.",
            ["Path", "Pigs in its pen"],
            {
                labels.path_name(die, end, ", "): [1000 * float(die.chance(end).value)]
                for end in ENDS
            },
        ),
        challenge=f"How many pigs does it take to get ten with two {bad}s? Guess first.",
        exit_ticket=Exercise(
            ask="A box has 2 red pens and 3 blue pens. You take one, keep it, and take another. "
            "What is the probability that both are red? Show how you know.",
            answer="2/5 × 1/4 = 2/20, or 1/10. After one red, 1 of the 4 that are left is red.",
        ),
        exercises=[
            Exercise(
                ask=f"Roll twice. What is the probability of at least one {bad}?",
                answer=f"{labels.added(die, AT_LEAST_ONE)}, or 1 − {die.chance(ENDS[-1])}",
            ),
            Exercise(
                ask="Which is more likely to be safe twice: the die or the bag?",
                answer=f"The die: {percent(die.chance(ENDS[-1]).value)} against "
                f"{percent(bag.chance(ENDS[-1]).value)}",
            ),
            Exercise(
                ask="Add up the four paths of a tree. What do you get, and why?",
                answer="1, because every pig takes exactly one path",
            ),
        ],
    )


def _question(die: Tree) -> Picture:
    rules, bad = die.rules, die.rules.bust_face
    safe = [face for face in range(rules.sides, 0, -1) if face != bad]
    pairs = [(bad, safe[0]), (safe[-1], bad), (bad, bad), (safe[len(safe) // 2], safe[0])]
    examples = [
        {"dice": [dice.die(rules, f, f == bad) for f in pair], "counts": pair.count(bad) == 1}
        for pair in pairs
    ]
    says = f"{die.outcomes} pigs. One {bad} counts, first or second. Two {bad}s, or none, do not."
    return Picture("trees/question", {"examples": examples, "pigs": die.outcomes}, says, (190, 190))


def _prediction(die: Tree) -> NumberGuess:
    bad, pigs, right = die.rules.bust_face, die.outcomes, die.total(EXACTLY_ONE).ways
    slips = {
        pigs // 2: (EQUAL_PATHS, "It is two of the four pens, but the pens are not equal."),
        right // 2: (ONE_PATH, f"That is one pen. The {bad} can come first or second."),
        2 * die.rules.sides: (ADD_ALONG, f"A pig with two {bad}s does not count."),
    }

    def verdict(guess: int) -> tuple[bool, str]:
        if guess == right:
            return True, "That is right!"
        hint = slips[guess][1] if guess in slips else "Look at the two middle pens."
        return False, f"It is about {right}. {hint}"

    return NumberGuess(
        f"About how many of the {pigs} roll exactly one {bad}?",
        range(pigs + 1),
        verdict,
        {range(guess, guess + 1): idea for guess, (idea, _) in slips.items()},
    )


_CHECK = Quiz(
    "A bag has 3 red tiles and 2 blue tiles. You take one, keep it, and take another. What is the "
    "probability that both are red?",
    [
        Choice(
            "3/5 × 3/5",
            False,
            "That would be right if you put the first one back. Count what is left in the bag.",
            BAG_UNCHANGED,
        ),
        Choice("3/5 × 2/4", True, "Yes! After one red, 2 of the 4 tiles that are left are red."),
        Choice(
            "3/5 + 2/4",
            False,
            "That is more than 1! Both must happen, so multiply along the path.",
            ADD_ALONG,
        ),
    ],
)
