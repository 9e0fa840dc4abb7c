"""Sets of questions, in versions."""

import pytest

from pig_core.errors import InputError
from pig_core.practice import SKILLS
from pig_core.practice.sets import versions


def test_versions_ask_the_same_things_and_have_no_answer_in_common():
    made = versions(list(SKILLS), 1, seed=3, count=10, how_many=6)
    for skill, same_place in zip(SKILLS, zip(*made, strict=True), strict=True):
        assert {(one.skill, one.level) for one in same_place} == {(skill, 1)}
        assert len({one.answer for one in same_place}) == 6


def test_more_versions_leave_the_first_alone_and_another_seed_does_not():
    [first] = versions(["tree", "not"], 2, seed=1, count=5)
    assert [one.skill for one in first] == ["tree"] * 3 + ["not"] * 2
    assert versions(["tree", "not"], 2, seed=1, count=5, how_many=3)[0] == first
    assert set(versions(["tree", "not"], 2, seed=2, count=5)[0]).isdisjoint(first)


def test_with_no_level_the_questions_get_harder():
    [rising] = versions(["tree", "not"], None, seed=1, count=6)
    assert [(one.skill, one.level) for one in rising] == [
        (skill, level) for level in (1, 2, 3) for skill in ("tree", "not")
    ]


@pytest.mark.parametrize(
    ("skills", "count", "how_many", "cause"),
    [([], 5, 1, "at least one skill"), (["not"], 41, 1, "1 to 40"), (["not"], 5, 7, "1 to 6")],
)
def test_limits(skills, count, how_many, cause):
    with pytest.raises(InputError, match=cause):
        versions(skills, 1, 0, count, how_many)
