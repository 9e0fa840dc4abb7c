"""Short games with any ending, head start and die, for the tests of a table."""

from dataclasses import replace

from hypothesis import strategies as some

from pig_core import Rules

SPINNER = Rules(faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1])
DICE = [
    Rules(),
    Rules("two-dice"),
    Rules(faces=["out", 2, 3, 4, 5, "out"]),
    Rules(faces=[7, "out", 1, 7]),
    SPINNER,
]
ENDINGS = [{"goal": 20}, {"goal": 20, "last_turn": True}, {"rounds": 1}, {"rounds": 3}]

rules = some.builds(
    lambda dice, ending, head_start: replace(dice, **ending, head_start=head_start),
    some.sampled_from(DICE),
    some.sampled_from(ENDINGS),
    some.sampled_from([0, 4]),
)
