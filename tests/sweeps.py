"""Sweeps: tests over many like cases, of which plain `pytest` runs only a sample."""

import pytest


def sweep(cases, *, sample):
    """The cases as parameters, each marked slow unless it is in the sample."""
    assert set(sample) <= set(cases)
    return [pytest.param(one, marks=() if one in sample else pytest.mark.slow) for one in cases]
