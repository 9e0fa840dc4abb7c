"""For each notebook, mistakes that a student might make, and what must be said to them."""

# The bug that the notebook invites, as a change to its text, and which comparisons then agree.
# None is one that could go either way.
PLANTED = {
    "risk": ("randint(1, 6)", "randint(1, 5)", [False, False]),
    "turns": ("total < hold_at", "total <= hold_at", [True, False]),
    "thresholds": ("[player] + total >= 100", "[player] + total >= 20", [None, False]),
    "averages": ("sum(play_turn() for _ in range(n))", "sum([play_turn()] * n)", [None, False] * 2),
    "loaded-die": ("sum(ones >= 15", "sum(ones > 15", [False, True]),
}

# For each challenge in turn, changes to its solution, each with some of the reply.
WRONG = {
    "risk": [
        [
            ("(5 / 6) ** rolls", "1 - (5 / 6) ** rolls", "You want the opposite"),
            ("(5 / 6) ** rolls", "1 - rolls / 6", "Risks do not add up"),
        ],
        [
            ("rolls = 1", "rolls = 0", "counts too"),
            ("return rolls", "return 6", "gives 6 every time"),
            ("return rolls", "return random.randint(5, 7)", "0 of 6,000 waits"),
        ],
        [
            ("return best", "return streak", "not only the last"),
            ("in faces", "in faces[:-1]", "gives 3, but it should give 4"),
        ],
    ],
    "turns": [
        [("score * chance for", "score / len(chances) for", "must count for more")],
        [
            ("min(20, goal - score)", "20", "even below 20"),
            ("score = turns = 0", "score, turns = 0, -1", "but the exact mean is"),
        ],
        [
            ("needed <= 0", "needed < 0", "exactly 0 more"),
            ("needed <= 0", "needed == 0", "RecursionError"),
        ],
    ],
    "thresholds": [
        [
            ("math.ceil(goal / size)", "goal // size", "stop short"),
            ("math.ceil(goal / size)", "goal // size + 1", "Landing exactly"),
        ],
        [
            ("mine <= theirs", "mine < theirs", "same number of turns"),
            ("mine <= theirs", "mine >= theirs", "fewer turns"),
        ],
        [
            ("    if max", "    return turn_total >= 25\n    if max", "exactly 51.17%"),
            ("return False", "return 'roll'", "not True or False"),
        ],
    ],
    "averages": [
        [("math.ceil", "int", "one too few")],
        [
            ("<= margin", "> margin", "counts the misses"),
            ("abs(", "(", "both sides"),
            (" / n**0.5", "", "gives True every time"),
        ],
        [("totals.get(one + other, 0) + ", "", "1: 0.25, 2: 0.25}, but it should give")],
    ],
    "loaded-die": [
        [
            ("range(ones, rolls + 1)", "[ones]", "exactly so many"),
            ("range(ones, ", "range(ones + 1, ", "just as many"),
            ("rolls + 1", "rolls", "p_value(2, 2) gives 0"),
        ],
        [("return ones", "return ones - 1", "still has a p-value above")],
        [("if ones >=", "if rolls == most and ones >=", "only once")],
    ],
}
