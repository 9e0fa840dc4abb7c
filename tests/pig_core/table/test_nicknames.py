import pytest

from pig_core import PigError
from pig_core.table.nicknames import is_respelling, likely_respellings, read_names


def test_nicknames():
    assert read_names("Ann\r\n\r\n  Bo  Peep,\nAnn\nAnn (2)") == (
        "Ann",
        "Bo Peep",
        "Ann (3)",
        "Ann (2)",
    )
    assert read_names("Ann, Bob;Cy") == ("Ann", "Bob", "Cy")
    with pytest.raises(PigError, match="250"):
        read_names("a\n" * 251)


def test_each_newcomer_is_paired_with_the_absent_name_most_like_theirs():
    pairs = likely_respellings(["Dan", "Jonh"], ["John", "Ann", "Zoe"])
    assert pairs == {"John": "Jonh", "Ann": "Dan"}
    assert [is_respelling(old, new) for new, old in pairs.items()] == [True, False]
