"""Hints about a word that a rule cannot use. A wrong guess is worse than none."""

import re
from difflib import SequenceMatcher

SAY_WHEN = "Say when to hold, as in “hold at 20”, “stop after 3 rolls” or “hold when rolls >= 3”."
JOIN = "Join tests with “and”, “or” and “not”, as in turn_total >= 20 and not opponent > 80."
POINTS = "turn_total is the points of this turn, and score is the points you have banked."
SCORES = "my_score is yours, and their_score is your opponent's. Your lead is score - opponent."
DICE = "A rule cannot see the dice. rolls is how many times you have rolled this turn."
USE_A_SIGN = "Compare with a sign, as in turn_total >= 20."
COUNT_ROLLS = "To count your rolls, write “rolls”, with an s. A rule cannot see the dice."
AT_A_SUM = "It takes one plain number. For a sum, write “when turn_total >=” in its place."
SUMS = "Write sums with signs: + to add, - to take away, * to multiply and / to divide."

# By how the text goes on from the unknown word. The first that fits is given.
HINTS = {
    r"plus|add(ed)?|minus|subtract|take away|multipl\w+|divided?|half|sum|squared?"
    r"|(double|twice) (my|the|their|turn|score|opp\w*|rolls)": SUMS,
    r"(round|floor|ceil|int)(?= ?\()|rounded": "A rule does not round, so leave it out. It can "
    "compare with any number, such as 20.5.",
    r"(my |the )?(points?|total|turn)|(i|you) (have|get|got|reach|hit)": POINTS,
    r"(their|opp\w*('s)?) (turn|rolls)": "A rule sees only their_score, not their turn.",
    r"dice|die|face|doubles?|(an?|rolled an?) \d+": DICE,
    r"throws|goes|tries": "To count your rolls, write “rolls”.",
    r"turns|rounds?": "A rule is about this turn only. It can count rolls, or in a game of rounds "
    "use rounds_left.",
    r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twice"
    r"|(twen|thir|for|fif|six|seven|eigh|nine)ty\w*|hundred": "Write numbers in digits.",
    r"don'?t|do|never|before|hold\w*": SAY_WHEN,
    r"but|except|adn|nad": JOIN,
    r"has|have|are|equal|exceeds?|hits?|between|greater|bigger|more|less": USE_A_SIGN,
    r"i am|i'm|you|yours?|they|their|lead|ahead|behind|winning|losing": SCORES,
    r"\w+(?=\()": "The only functions are min, max and abs.",
}
SOMEONES_SCORE = re.compile(r"([\w']+ ){0,2}\w*scor")
ENDS_A_VALUE = ("number", ")", "turn_total", "score", "opponent", "rolls", "goal", "rounds_left")
OFTEN_MISSPELT = (
    *("turn_total", "turn_score", "score", "my_score", "rolls", "goal", "rounds_left"),
    *("opponent", "opponent_score", "their_score", "other_score", "computer_score"),
    *("hold", "stop", "roll until", "until", "unless", "when", "while", "after", "points"),
    *("at least", "at most", "more than", "less than", "greater than"),
)
LONGEST_PHRASE = 2  # words


def _letters(text: str) -> str:
    """A text without gaps or doubled letters, where most slips are."""
    return re.sub(r"(.)\1+", r"\1", re.sub(r"[\s_'’]", "", text.lower()))


def _likeness(typed: str, known: str) -> float:
    """The similarity of a slip to a known word, or 0. `score2` is no slip, but another name."""
    typed, known = _letters(typed), _letters(known)
    if typed[:1] != known[0] or abs(len(typed) - len(known)) > 1:
        return 0
    if typed != known and known in typed:
        return 0
    matcher = SequenceMatcher(None, typed, known)
    wrong = max(len(typed), len(known)) - sum(run.size for run in matcher.get_matching_blocks())
    return matcher.ratio() if wrong <= (2 if len(known) > 9 else 1) else 0


def misspelling(text: str) -> tuple[str, str] | None:
    """The words at the start of `text` that are a slip for a known phrase, and that phrase."""
    for words in range(LONGEST_PHRASE, 0, -1):
        if found := re.match(r"\s+".join([r"(?:[^\W\d]|['’])+(?![\w'’])"] * words), text):
            likeness, known = max((_likeness(found[0], one), one) for one in OFTEN_MISSPELT)
            if likeness:
                return found[0], known
    return None


def hint(text: str, after: str) -> str | None:
    """Advice on the unknown word that starts `text`. `after` is the kind of token before it."""
    plain = " ".join(text.lower().replace("’", "'").replace("_", " ").replace("-", " ").split())
    if after == "hold" and (word := re.match(r"(\w+) \d", plain)):
        return "Did you mean at?" if re.fullmatch(r"a\w?|a*t+", word[1]) else SAY_WHEN
    for words, advice in HINTS.items():
        if re.match(rf"({words})\b", plain):
            return advice
    # After a value, the word stands where a sign should, and is no part of a name.
    return SCORES if after not in ENDS_A_VALUE and SOMEONES_SCORE.match(plain) else None
