"""The wrong ideas that an answer can show."""

from typing import NamedTuple


class WrongIdea(NamedTuple):
    """A common misconception, with what a teacher and the app say to it."""

    key: str
    said: str  # what the student thinks, in their words
    reply: str  # a question for the teacher to ask them
    hint: str  # the app's reply, which holds none of a question's numbers


WRONG_IDEAS: dict[str, WrongIdea] = {}


def _idea(key: str, said: str, reply: str, hint: str) -> WrongIdea:
    WRONG_IDEAS[key] = WrongIdea(key, said, reply, hint)
    return WRONG_IDEAS[key]


OFF_THE_SCALE = _idea(
    "off-the-scale",
    "A probability can be any size.",
    "What is the probability of something certain? Can anything be likelier than that?",
    "A probability is never below 0 or above 1. In a fraction, the total goes on the bottom.",
)
PART_AGAINST_PART = _idea(
    "part-against-part",
    "A probability is the ways to win over the ways to lose.",
    "With one red and one blue, is red certain? What belongs on the bottom?",
    "You compared one part with the rest. The bottom of the fraction counts all of them.",
)
EQUALLY_LIKELY = _idea(
    "equally-likely",
    "Every kind of result is as likely as any other.",
    "You win the lottery or you do not. Is that an even chance?",
    "That would be right if each kind of result were equally likely. Are they?",
)
ONE_WAY = _idea(
    "one-way",
    "Only one result comes up, so the top of the fraction is 1.",
    "Point to every result that would win. How many are there?",
    "That is the chance of just one result. More than one would do: count them all.",
)
OPPOSITE = _idea(
    "opposite",
    "An event and its opposite are the same question.",
    "Point to the results that the question wants. Are they the ones that you counted?",
    "You found the opposite of what was asked. Which results does the question want?",
)
NOT_TAKEN_FROM_ONE = _idea(
    "not-taken-from-one",
    "The missing probability is the total of the others.",
    "Put your answer in, and add them all. What must they come to?",
    "That is the total of the ones you were given. What must all of them add up to?",
)
NOT_SHARED = _idea(
    "not-shared",
    "All that is left belongs to one of the missing results.",
    "How much does that leave for the other missing one?",
    "That is what is left for both missing colours together. Now share it out.",
)
SHARED_WRONGLY = _idea(
    "shared-wrongly",
    "What is left can be shared without the rule that links the two.",
    "Write both missing probabilities. Do they fit the sentence in the question?",
    "You found what is left. Now check how to share it: which colour is likelier, and by how much?",
)
EQUAL_SHARES = _idea(
    "equal-shares",
    "Each kind of result comes up equally often.",
    "If nearly all of a spinner were red, would you still expect equal shares?",
    "You gave each kind of result an equal share. Are they equally likely?",
)
NOT_SCALED = _idea(
    "not-scaled",
    "The number to expect is the number in the picture.",
    "Would you expect the same number in ten goes as in a thousand?",
    "That is how many are in the picture. How many goes are there?",
)
SMALL_SAMPLE = _idea(
    "small-sample",
    "A few trials tell you more than many.",
    "Could three flips of a fair coin all be heads? Could three hundred?",
    "A few tries can easily be lucky or unlucky. Look at how many tries each person had.",
)
SIZE_IGNORED = _idea(
    "size-ignored",
    "Every experiment counts the same, however many trials it had.",
    "If each of them did it again, whose result would change more?",
    "That treats the experiments as equally good. Did they have the same number of tries?",
)
DATA_LEFT_OUT = _idea(
    "data-left-out",
    "The best estimate uses only the largest experiment.",
    "Was anything wrong with the other trials? How could you use them too?",
    "That is the best single experiment. You can use even more tries than that.",
)
DUE = _idea(
    "due",
    "After a streak, something different is due.",
    "How would it know what came before? Count only the goes after a streak.",
    "Do you feel that a change is due? Chance has no memory. What was it on the first go?",
)
ON_A_RUN = _idea(
    "on-a-run",
    "A streak is likely to carry on.",
    "What has changed since the first go? Count only the goes after a streak.",
    "Do you feel that the streak will carry on? Chance has no memory. What was it on the first go?",
)
WHOLE_RUN = _idea(
    "whole-run",
    "The next go is as unlikely as the whole streak.",
    "Which of those goes are still uncertain?",
    "That is the chance of the whole run, from the start. The streak has already happened.",
)
TOTALS_EQUALLY_LIKELY = _idea(
    "totals-equally-likely",
    "Every total, or other result of a pair, is as likely as any other.",
    "With two dice, how many ways make 2? How many make 7?",
    "You counted the different results. But some fill more squares of the grid than others.",
)
ADDED = _idea(
    "added",
    "For one thing and then another, add the probabilities.",
    "Is it easier or harder to get both than to get one? Did your number go up or down?",
    "You added. Getting both is harder than getting one, so the chance must get smaller.",
)
ONE_STAGE = _idea(
    "one-stage",
    "The probability for one go is the answer for all of them.",
    "Which go is that the probability for? What about the other?",
    "That is the chance for just one of the goes. The question is about more than one.",
)
ONE_PATH = _idea(
    "one-path",
    "There is one path to the result, where there are really more.",
    "Trace every path that fits with a finger. How many did you trace?",
    "That is one path. Is there another way for it to happen?",
)
ORDER_IGNORED = _idea(
    "order-ignored",
    "The order does not matter, even when the question gives one.",
    "Which has to come first? Does each of your paths start that way?",
    "You counted both orders. The question says which comes first.",
)
PATHS_EQUALLY_LIKELY = _idea(
    "paths-equally-likely",
    "Every path of a tree is as likely as any other.",
    "If a hundred people went down this tree, would the same number reach each end?",
    "You counted paths, but they are not equally likely. Use the chance of each branch.",
)
OVERLAP_TWICE = _idea(
    "overlap-twice",
    "For at least one, add the chance of each go.",
    "Then seven rolls would give a 6 with probability 7/6. What is counted twice?",
    "Adding counts twice the times when it happens more than once. Try the chance of none first.",
)
EXACTLY_ONE = _idea(
    "exactly-one",
    "At least one means exactly one.",
    "If you have two sweets, do you have at least one?",
    "That is the chance of exactly one. “At least one” lets it happen more than once, too.",
)
EVERY_TIME = _idea(
    "every-time",
    "With more than one go, just multiply.",
    "Say in words what your product is the probability of. Is that what was asked?",
    "That is the chance that it happens every time. Is that what was asked?",
)
BAG_UNCHANGED = _idea(
    "bag-unchanged",
    "The chances stay the same, though nothing was put back.",
    "Draw the bag after the first pick. What is in it?",
    "That would be right if the first one went back. What is in the bag for the second pick?",
)
BAG_HALF_CHANGED = _idea(
    "bag-half-changed",
    "Taking one out changes only the top, or only the bottom, of the fraction.",
    "After the first pick, how many of that colour are left? How many are left in all?",
    "The bag has changed. Check both numbers: how many of that colour, and how many in all?",
)
PLAIN_MEAN = _idea(
    "plain-mean",
    "A game is worth the plain mean of its prizes.",
    "If the top prize almost never came up, would the game be worth as much?",
    "The plain mean of the prizes treats them as equally likely. Some come up more often.",
)
LIKELIEST_PRIZE = _idea(
    "likeliest-prize",
    "A game is worth its most likely prize.",
    "Play it a hundred times. Do the other prizes add nothing to your total?",
    "The most likely prize is not the whole story. The other prizes count too.",
)
NOT_DIVIDED = _idea(
    "not-divided",
    "A game is worth all of its prizes added up.",
    "Could one go ever win that much? How many goes is that total for?",
    "That is the total if every part came up once. What is it for each go?",
)
