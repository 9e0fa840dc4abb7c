import msgspec
import pytest

from pig_core import Rules
from pig_core.rule_words.recipes import NamedRule
from pig_core.table.seating import MINE, Seat, Table
from tests.pages.driver import Visit

BOLD, SHY = NamedRule("Bold", "hold at 30"), NamedRule("Shy", "hold at 8")
ANN, BEN, OPPONENT = Seat(name="Ann"), Seat(name="Ben"), Seat(MINE, strategy=BOLD)


def lab(**items):
    return Visit("lab", strategies=[SHY, BOLD], rules=Rules(goal=40), **items)


@pytest.mark.parametrize("written", [None, " ", "hold at 30", " Hold  AT 8"])
def test_a_copy_goes_straight_to_the_editor_if_nothing_is_lost(written):
    visit = lab(**({} if written is None else {"lab-rule": written})).click("Edit a copy")
    assert visit.field("Hold when")["text"] == BOLD.rule
    assert visit.component("scroll_to")["key"] == "lab-top"


@pytest.mark.parametrize(("answer", "left"), [("Keep my", "rolls > 4"), ("Replace", BOLD.rule)])
def test_a_copy_asks_before_it_replaces_an_unsaved_rule(answer, left):
    visit = lab(**{"lab-rule": "rolls > 4"}).click("Edit a copy")
    assert visit.device["lab-rule"] == '"rolls > 4"'
    assert visit.click(answer).field("Hold when")["text"] == left
    assert "Replace it" not in visit.buttons


@pytest.mark.parametrize(
    ("before", "after", "replaced"),
    [
        (Table((Seat("fox"), ANN), "roll"), Table((OPPONENT, ANN), "roll"), None),
        (Table((ANN, BEN), 1), Table((Seat(), OPPONENT)), "2 people"),
        (Table((Seat("fox"), Seat("goat"))), Table((Seat(), OPPONENT)), "2 computers"),
        (Table((*[Seat("goat")] * 9, ANN), 7), Table((ANN, OPPONENT)), "1 person and 9 computers"),
    ],
)
def test_play_against_it_is_always_the_student_against_the_strategy(before, after, replaced):
    visit = lab(table=before)
    assert "you against <b><bdi>Bold</bdi></b>, at Pig to 40." in visit.text
    assert (f"table of {replaced}." in visit.text) if replaced else ("table of" not in visit.text)
    visit.click("Play against it")
    assert msgspec.json.decode(visit.device["table"], type=Table) == after
