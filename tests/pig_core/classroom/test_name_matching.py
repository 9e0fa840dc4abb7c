"""Pasting a list into a class that already has students."""

from hypothesis import given
from hypothesis import strategies as st

from pig_core.classroom.name_matching import NameMatch, match_names


def newcomers(names, in_class):
    return [one.name for one in match_names(names, in_class) if not one.known_as]


def test_a_name_is_known_in_any_case_accent_or_order():
    listed = ["LEE Ann", "Jose Ruiz", "Zoe O’Neil", "Cy Fox"]
    assert newcomers(listed, ["Ann Lee", "José Ruiz", "O'Neil, Zoë"]) == ["Cy Fox"]


def test_twins_and_namesakes_are_different_children():
    assert match_names(["Ann Lee", "Sam Lee", "Sam Lee"], ["Sam Lee", "Ben Lee"]) == [
        NameMatch("Ann Lee"),
        NameMatch("Sam Lee", known_as="Sam Lee", is_repeated=True),
        NameMatch("Sam Lee", is_repeated=True),
    ]


def test_an_exact_match_is_paired_before_one_in_another_order():
    assert newcomers(["Morgan Lee", "Lee Morgan"], ["Lee Morgan"]) == ["Morgan Lee"]


def test_vowel_signs_tell_names_apart():
    assert newcomers(["रीना"], ["राना"]) == ["रीना"]


def test_part_of_a_name_is_pointed_out_and_not_taken_for_a_match():
    assert match_names(["Ann Lee", "Cy Fox"], ["ann", ""]) == [
        NameMatch("Ann Lee", resembles="ann"),
        NameMatch("Cy Fox"),
    ]


NAMES = st.lists(st.text("abAé ", min_size=1, max_size=5).filter(str.strip), max_size=20)


@given(NAMES, NAMES, st.randoms())
def test_a_list_pasted_again_adds_only_as_many_as_it_has_gained(before, gained, random):
    again = before + gained
    random.shuffle(again)
    assert len(newcomers(again, before)) == len(gained)
