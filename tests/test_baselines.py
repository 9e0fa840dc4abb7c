"""The solver is timed against a baseline that gets the same answers."""

import pytest

from benchmarks.engine import disagreement
from pig_core import Rules
from pig_core.variants import VARIANTS


@pytest.mark.parametrize("variant", VARIANTS)
def test_plain_value_iteration_agrees_with_the_solver(variant):
    assert disagreement(Rules(variant, goal=30)) < 1e-9
