import pytest

from pages.lessons.trees import LESSON, blanks
from pages.ui.state.settings import CLASS_SEED
from pig_core import Rules
from pig_core.classroom.work_key import WorkKey
from pig_core.rules import MAX_SIDES
from pig_core.studies.trees import Tree
from tests.pages.driver import Visit
from tests.pages.lessons.achieving import fill_in
from tests.pages.lessons.test_stages import csv_rows, watched

DIE, BAG = Tree(Rules()), Tree(Rules(), is_bag=True)


def filling(filled=0):
    saved = {WorkKey("trees", "filled").name: {"filled": filled}}
    return Visit("trees", **saved).guess(10).use("view", "Fill it in")


def test_every_blank_offers_its_answer_once_among_mistakes():
    for sides in range(2, MAX_SIDES + 1):
        for is_bag in (False, True):
            for blank in blanks.of_tree(Tree(Rules(sides=sides), is_bag)):
                values = [offer.chance.value for offer in blank.offers]
                assert blank.right in blank.offers
                assert 2 <= len(set(values)) == len(values) <= blanks.MOST_CHOICES


@pytest.mark.parametrize(
    ("tree", "place", "chosen", "reply"),
    [
        (DIE, 0, "1/2", "they are not equal"),
        (DIE, 1, "0/5", "A die cannot remember"),
        (DIE, 5, "2/6", "You added"),
        (DIE, 9, "5/36", "only one path"),
        (DIE, 9, "25/1296", "You multiplied"),
        (DIE, 10, "2/6", "counts two 1s twice"),
        (BAG, 1, "1/6", "The 1 has gone"),
        (BAG, 4, "4/6", "not 6 tiles now"),
        (BAG, 8, "49/30", "You added"),
    ],
)
def test_a_mistake_has_its_own_reply(tree, place, chosen, reply):
    replies = {str(offer.chance): offer.reply for offer in blanks.of_tree(tree)[place].offers}
    assert reply in replies[chosen]


def test_a_wrong_fraction_keeps_the_blank_and_a_double_press_fills_only_one():
    visit = filling().click("1/2")
    assert visit.stage["note"].startswith("✗ Not 1/2. There are two branches")
    assert visit.stage["picture"]["branches"][1] is False
    visit.click("5/6", "5/6")
    assert visit.stage["note"] == "✓ Yes! 5 of the 6 faces are safe."
    again = Visit("trees", saved=visit.device).stage
    assert (
        again["task"] == "The first roll was a 1. What is the probability that the second is a 1?"
    )
    assert sum(map(bool, again["picture"]["branches"])) == 2


def test_the_answer_waits_for_a_full_tree_and_a_pig_in_every_pen():
    visit = filling(10).click("11/36")
    assert "Your tree is full" in visit.text
    assert "Show the exact answer" not in visit.buttons
    assert "Show the exact answer" in visit.use("view", "Send pigs").click("+1,000").buttons


def test_the_watched_pigs_are_those_in_the_csv_and_in_the_pens():
    visit = Visit("trees", rules=Rules("big-pig", 60, 4, 3), **{CLASS_SEED.name: 5}).guess(2)
    visit.click("+100").click("+10")
    rolls = [row[1:3] for row in csv_rows(visit, "trees")]
    assert [[die["face"] for die in pig["dice"]] for pig in watched(visit)] == rolls[100:]
    ends = [2 * (first != 3) + (second != 3) for first, second in rolls]
    assert visit.tally == [ends.count(end) for end in range(4)]


def test_the_bag_has_its_own_pigs_and_shows_its_fractions_once_they_are_filled_in():
    visit = Visit("trees", {"skip": "1"})
    die, to = visit.tally, visit.stages[1]["to"]
    bag = visit.send_to(to, {"control": "add-1000"}).stages[1]
    pens = bag["reel"]["frames"][-1][1]
    assert (pens[0], sum(pens), visit.tally, bag["picture"]["exact"]) == (0, 1000, die, False)
    fill_in(visit.send_to(to, {"control": "view", "value": 1}), BAG)
    bag = visit.send_to(to, {"control": "view", "value": 0}).stages[1]
    assert bag["picture"]["exact"]["ends"][-1] == ["5/6 × 4/5", "20/30"]


def test_it_is_finished_only_once_the_bag_has_been_tried():
    right = [one.right for one in LESSON.wording(Rules()).check.choices].index(True)
    visit = Visit("trees").guess(10).reveal().press("choices", right)
    visit.send_to(visit.fields[-2]["to"], {"text": "Fewer tiles remain"})
    assert "try the experiment under the exact answer" in visit.text
    visit.send_to(visit.stages[1]["to"], {"control": "add-100"})
    assert "To finish" not in visit.text
    assert "✓ Finished" in visit.go("home").text
