"""A second way to each answer: read the question and its picture, and list every possibility.

It never looks at a question's experiment, so it also shows that the words and the picture are
enough to answer from, and that they ask for what is marked.
"""

import re
from fractions import Fraction
from itertools import permutations, product
from math import prod

from pig_core.practice.figures import Drawing, Run, Table, Tree

PRIMES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29}
COMPARISONS = {
    r"(\d+)": lambda got, n: got == n,
    r"(?:more|a number greater) than (\d+)": lambda got, n: got > n,
    r"(?:a number )?less than (\d+)": lambda got, n: got < n,
    r"(\d+) or more": lambda got, n: got >= n,
    r"a multiple of (\d+)": lambda got, n: got in range(0, 100, n),
    r"a factor of (\d+)": lambda got, n: n / got == n // got,
    "an even number": lambda got: str(got)[-1] in "02468",
    "an odd number": lambda got: str(got)[-1] in "13579",
    "a square number": lambda got: got in (1, 4, 9, 16, 25),
    "a prime number": lambda got: got in PRIMES,
}


def is_a(got, words):
    for pattern, holds in COMPARISONS.items():
        if found := re.fullmatch(pattern, words):
            return holds(int(got), *map(int, found.groups()))
    return got == re.sub("^(the letter|an?) ", "", words)


def shown(question, kind):
    return [figure for figure in question.figures if isinstance(figure, kind)]


def contents(question):
    """What can be counted in each drawing."""
    devices = [one.device for one in shown(question, Drawing) if one.device.countable]
    return [[one.name for one in device.outcomes for _ in range(one.weight)] for device in devices]


def filled_in(written, ask):
    """Probabilities by name, with any that are missing found by trying every hundredth."""
    known = {name: 100 * Fraction(text) for name, text in written if text != "?"}
    missing = [name for name, text in written if text == "?"]
    multiples = dict.fromkeys(missing, 1)
    if link := re.search(r"(\w+) is (twice|three|four).* as likely as", ask.lower()):
        multiples[link[1]] = {"twice": 2, "three": 3, "four": 4}[link[2]]
    for hundredths in range(1, 100):
        tried = known | {name: hundredths * multiple for name, multiple in multiples.items()}
        if sum(tried.values()) == 100:
            return [(name, Fraction(share, 100)) for name, share in tried.items()]
    raise AssertionError(f"These cannot add up to 1: {written}")


def goes(question, ask):
    """For each device: its possible results, each with its chance."""
    if countable := contents(question):
        return [[(name, Fraction(1, len(names))) for name in names] for names in countable]
    for tree in shown(question, Tree):
        forks = tree.branches, tree.branches[0].branches
        return [filled_in([(b.outcome.name, b.chance) for b in fork], ask) for fork in forks]
    for table in shown(question, Table):
        return [filled_in(list(zip(table.header[1:], table.rows[0][1:], strict=True)), ask)]
    [spinner] = shown(question, Drawing)
    names = [outcome.name for outcome in spinner.device.outcomes]
    return [filled_in(list(zip(names, spinner.chances, strict=True)), ask)]


def event(ask):
    """The test that the last sentence puts to the results."""
    combine = {"total": sum, "product": prod, "difference": lambda two: max(two) - min(two)}
    tests = {
        r"not getting (\w+)": lambda got, name: got[0] != name,
        r"at least one (\w+)": lambda got, name: name in got,
        r"exactly one (\w+)": lambda got, name: got.count(name) == 1,
        r"the same colour.*": lambda got: len(set(got)) == 1,
        r"(?:one of each colour|different colours)": lambda got: len(set(got)) == 2,
        r"(?:both are|are both) (\w+)": lambda got, name: got == (name, name),
        r"(\w+) both times": lambda got, name: got == (name, name),
        r"(\w+) and then (\w+)": lambda got, *names: got == names,
        r"(\w+) and (an? .+)": lambda got, name, words: got[0] == name and is_a(got[1], words),
        r"the (total|product|difference) is (.+)": lambda got, how, words: is_a(
            combine[how]([int(one) for one in got]), words
        ),
        r"(?:getting|to get|next \w+ is) (.+)": lambda got, words: is_a(got[0], words),
    }
    for pattern, test in tests.items():
        if found := re.search(rf"{pattern}\?$", ask.rpartition(". ")[2]):
            return lambda got: test(got, *found.groups())
    raise AssertionError(f"Nobody could tell what this asks: {ask}")


def solve(question):
    """The number to type, or the text of the choice to make."""
    ask = question.ask.replace("**", "")
    if "estimate" in ask:
        return from_results(question, ask)
    if "points" in ask:
        return worth(question, ask)
    happens = event(ask)
    if "does not put it back" in ask:
        [bag] = contents(question)
        pairs = list(permutations(bag, 2))
        if first := re.search(r"It is (\w+),", ask):
            pairs = [(second,) for one, second in pairs if one == first[1]]
        return Fraction(sum(map(happens, pairs)), len(pairs))
    stages = goes(question, ask)
    if runs := shown(question, Run):
        stages *= runs[0].to_come
    elif again := re.search(r" (twice|three times)[.,]", ask):
        stages *= 2 if again[1] == "twice" else 3
    chance = sum(
        prod(chance for _, chance in way)
        for way in product(*stages)
        if happens(tuple(name for name, _ in way))
    )
    return chance * int(re.search(r"(\d+) times", ask)[1]) if "How many" in ask else chance


def from_results(question, ask):
    [table] = shown(question, Table)
    counts = {name: [int(one) for one in cells[:-1]] for name, *cells in table.rows}
    assert [str(sum(one)) for one in counts.values()] == [row[-1] for row in table.rows]
    if "trust" in ask:
        return f"{max(counts, key=lambda name: sum(counts[name]))}’s"
    column = (
        table.header.index(re.search(r"probability that the next \w+ is (.+)[.?]$", ask)[1]) - 1
    )
    return Fraction(sum(one[column] for one in counts.values()), sum(map(sum, counts.values())))


def worth(question, ask):
    [prizes] = goes(question, ask)
    mean = sum(int(prize) * chance for prize, chance in prizes)
    if not (cost := re.search(r"costs (\d+)", ask)):
        return mean
    if mean == int(cost[1]):
        return "It is fair"
    return f"Not fair: players {'gain' if mean > int(cost[1]) else 'lose'} in the long run"
