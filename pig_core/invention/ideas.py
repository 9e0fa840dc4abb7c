"""The wrong ideas that a student's sums about their own die can show."""

from pig_core.practice import WrongIdea

WIPE_LEFT_OUT = WrongIdea(
    "wipe-left-out",
    "A wipe is not a pig out.",
    "What happens to your turn total on a wipe?",
    "Did you leave out the wipe? It takes your turn total too, so it counts.",
)
SIZES_IGNORED = WrongIdea(
    "sizes-ignored",
    "Every part of a spinner counts once, whatever its size.",
    "If one part filled nearly all of the spinner, would it come up as often as the others?",
    "You counted the parts, but they are not all one slice big. Use their sizes.",
)
BAD_AGAINST_SAFE = WrongIdea(
    "bad-against-safe",
    "A probability is the ways to pig out over the ways to be safe.",
    "With one pig and one number, is a pig out certain? What belongs on the bottom?",
    "You compared the pig outs with the safe ones. The bottom of the fraction counts them all.",
)
ONE_BAD_FACE = WrongIdea(
    "one-bad-face",
    "Only one face comes up, so the top of the fraction is 1.",
    "Point to everything that would end your turn. How many are there?",
    "That is the chance of just one. More than one can end your turn: count them all.",
)
PIG_OUTS_LEFT_OUT = WrongIdea(
    "pig-outs-left-out",
    "A pig out scores nothing, so it is left out of the mean.",
    "If nearly every roll pigged out, would a roll be worth as much?",
    "That is the mean when you are safe. A pig out is a go too, and it gives 0 points.",
)
PLAIN_MEAN = WrongIdea(
    "plain-mean",
    "A spin is worth the plain mean of the numbers.",
    "If the top number almost never came up, would a spin be worth as much?",
    "That is the plain mean of the numbers. But a bigger part comes up more often: use the sizes.",
)
NOT_DIVIDED = WrongIdea(
    "not-divided",
    "A roll is worth all of the points added up.",
    "How many goes would it take to get that total?",
    "That is the total if each one came up once. What is it for just one go?",
)
SHARED_BY_FACES = WrongIdea(
    "shared-by-faces",
    "The total is shared between the parts, whatever their sizes.",
    "How many spins did your total take?",
    "Your total is good. But share it between all the equal slices, not between the parts.",
)
NUMBERS_COUNTED_ONCE = WrongIdea(
    "numbers-counted-once",
    "Each number is added once, whatever its size.",
    "If every slice came up once, how many times would you get that number?",
    "You added each number once. Multiply each number by its size first.",
)
