from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import numpy as np
import pytest

from pig_core import Rules
from pig_core.studies.streaks import survival
from pig_core.studies.trees import AT_LEAST_ONE, BRANCHES, ENDS, EXACTLY_ONE, Tree

TREES = [
    Tree(Rules(sides=sides, bust_face=bad), is_bag)
    for sides, bad in [(2, 2), (3, 1), (6, 1), (8, 3), (20, 11)]
    for is_bag in (False, True)
]
each_tree = pytest.mark.parametrize("tree", TREES, ids=str)


def test_the_classic_trees_are_those_of_a_textbook():
    die, bag = Tree(Rules()), Tree(Rules(), is_bag=True)
    assert " ".join(str(die.branch(path)) for path in BRANCHES) == "1/6 5/6 1/6 5/6 1/6 5/6"
    assert " ".join(str(bag.branch(path)) for path in BRANCHES) == "1/6 5/6 0/5 5/5 1/5 4/5"
    assert " ".join(str(bag.chance(end)) for end in ENDS) == "0/30 5/30 5/30 20/30"
    assert (str(die.total(EXACTLY_ONE)), str(die.total(AT_LEAST_ONE))) == ("10/36", "11/36")


@each_tree
def test_multiplying_along_a_path_agrees_with_listing_every_pair(tree):
    faces = [face == tree.rules.bust_face for face in range(1, tree.rules.sides + 1)]
    pairs = Counter(permutations(faces, 2) if tree.is_bag else product(faces, repeat=2))
    assert [tree.chance(end) for end in ENDS] == [(pairs[end], pairs.total()) for end in ENDS]
    assert tree.total(ENDS).value == 1
    for first, second in ENDS:
        given = pairs[first, True] + pairs[first, False]
        assert tree.branch((first, second)).value == Fraction(pairs[first, second], given)


@pytest.mark.parametrize("sides", [2, 6, 20])
def test_two_rolls_are_as_risky_as_two_dice(sides):
    tree = Tree(Rules(sides=sides))
    assert tree.total(AT_LEAST_ONE).value == Rules("two-dice", sides=sides).odds.risk
    assert float(tree.chance(ENDS[-1]).value) == survival(tree.rules, 2)


@each_tree
def test_simulated_pigs_fill_the_pens_as_the_tree_says(tree):
    pigs = 10_000
    counts = np.bincount(tree.ends_reached(pigs, seed=3), minlength=len(ENDS))
    for end, count in zip(ENDS, counts, strict=True):
        chance = float(tree.chance(end).value)
        assert abs(count - pigs * chance) <= 4 * (pigs * chance * (1 - chance)) ** 0.5


@each_tree
def test_more_trials_extend_a_run_and_only_a_die_can_repeat(tree):
    many = tree.simulate(2_000, seed=1)
    assert (tree.simulate(7, seed=1) == many[:7]).all()
    assert set(many.ravel()) == set(range(1, tree.rules.sides + 1))
    assert (many[:, 0] == many[:, 1]).any() != tree.is_bag
