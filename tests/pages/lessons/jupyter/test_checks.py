"""The checker that every notebook carries."""

import random
from fractions import Fraction

import numpy as np
import pytest

from pages.lessons.kit.jupyter.checks import challenge, compare, expect, expect_average


@challenge(hint="Add them.")
def check_total(total):
    faces = [1, 2]
    for _ in range(2):
        expect(total, faces, gives=3, slips={2: "That is how many."})
    return "Good."


@pytest.mark.parametrize(
    "total",
    [sum, np.sum, lambda faces: 3.0, lambda faces: faces.pop() + 1, lambda faces: print("x") or 3],
    ids=["plain", "NumPy", "a float", "changes its argument", "prints"],
)
def test_a_right_answer_passes_however_it_is_made(total, capsys):
    check_total(total)
    assert capsys.readouterr().out == "✅ Solved! Good.\n"


@pytest.mark.parametrize(
    ("total", "says"),
    [
        (len, "len([1, 2]) gives 2, but it should give 3. That is how many."),
        (print, "print([1, 2]) has no answer"),
        (lambda faces: Fraction(1, 3), "gives Fraction(1, 3)"),
        (lambda faces: "3", "gives '3'"),
        (lambda faces: float("nan"), "gives nan"),
        (np.array, "gives array([1, 2])"),
        (lambda faces: faces[2], "stopped with IndexError"),
        (lambda: 3, "stopped with TypeError"),
        (3, "not callable"),
    ],
)
def test_anything_else_is_explained_with_no_traceback(total, says, capsys):
    check_total(total)
    reply = capsys.readouterr().out
    assert reply.startswith("⏳ Not yet.")
    assert reply.endswith("Hint: Add them.\n")
    assert says in reply


@pytest.mark.parametrize(
    ("faces", "says"),
    [
        (range(1, 7), "Solved"),
        (range(1, 6), "but the exact mean is 3.500"),
        ([3.5], "every time"),
        ("123456", "It should give a number"),
        ([1, float("inf")], "It should give a number"),
    ],
)
def test_a_random_answer_is_judged_by_its_average(faces, says, capsys):
    dice = random.Random(1)
    challenge("")(lambda roll: expect_average(roll, of=3.5))(lambda: dice.choice(faces))
    assert says in capsys.readouterr().out


@pytest.mark.parametrize(("simulated", "mark"), [(0.549, "✅"), (0.551, "❌"), (0.449, "❌")])
def test_luck_is_allowed_five_standard_errors(simulated, mark, capsys):
    compare("Heads", simulated, 0.5, 0.01)
    assert mark in capsys.readouterr().out
