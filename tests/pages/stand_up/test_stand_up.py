import pytest

from pages.stand_up import projector
from pig_core import Rules
from pig_core.table.stand_up import StandUp
from tests.notices import allow_notice, expect_notice
from tests.pages.driver import Visit
from tests.pages.play.player import move


def test_the_end_of_a_stand_up_game():
    game = StandUp(Rules(), 2, ("<i>Ann", "Bob")).roll((6,)).sit(["<i>Ann"])
    game = game.roll((5,)).roll((1,)).roll((1,))
    visit = Visit("stand-up", **{"stand-up": game, "stand-up-names": "<i>Ann, Bob"})
    assert "does best" not in visit.text
    visit.unfold("hindsight")
    assert "sitting at 7 would have scored 11. On average, 20 or 21 does best" in visit.text
    assert "Sat on 6: <bdi>&lt;i&gt;Ann" in visit.text
    assert "wins with 6" in visit.component("board")["scene"]
    assert "Everyone stand up" in visit.click("New game").component("board")["scene"]


def test_a_respelling_keeps_the_score_and_can_be_overruled():
    expect_notice("the same person")
    visit = stand_up(("Jonh", "Bo", "Cy"), ["Jonh"]).type("Nicknames", "Al\nBo\nJohn\nCy")
    assert scores(visit) == {"Al": 0, "Bo": 0, "John": 6, "Cy": 0}
    assert "John keeps Jonh" in visit.text
    assert scores(visit.click("Someone new"))["John"] == 0


def test_someone_else_in_the_same_place_does_not_get_the_score_unasked():
    expect_notice("the same person")
    visit = stand_up(("Robert", "Cy"), ["Robert"]).type("Nicknames", "Bob\nCy")
    assert scores(visit)["Bob"] == 0
    assert "Robert</bdi>" not in visit.text
    assert scores(visit.click("Same person"))["Bob"] == 6


def test_a_twin_keeps_their_own_score_when_the_other_goes():
    visit = Visit("stand-up", **{"stand-up-real-die": True}).type("Nicknames", "Sam, Sam, Cy")
    move(move(visit, "faces", faces=[6]), "sit", name="Sam")
    others = visit.field("Nicknames")["text"].partition("\n")[2]
    assert scores(visit.type("Nicknames", others)) == {"Sam (2)": 0, "Cy": 0}


def stand_up(names, sat):
    game = StandUp(Rules(), names=names).roll((6,)).sit(sat)
    return Visit("stand-up", **{"stand-up": game, "stand-up-names": "\n".join(names)})


def scores(visit):
    game = visit.storage.values["stand-up"]
    return {name: game.score(name) for name in game.names}


def test_overruling_a_respelling_spares_what_was_banked_since():
    expect_notice("the same person")
    visit = stand_up(("Maria", "Cy"), ["Maria"]).type("Nicknames", "Mario\nCy")
    move(move(move(visit, "hold"), "faces", faces=[5]), "sit", name="Mario")
    assert scores(visit.click("Someone new"))["Mario"] == 5


def test_nicknames_that_cannot_be_used_are_said_to_be():
    expect_notice("have not changed")
    visit = stand_up(("Al", "Cy"), ["Al"]).type("Nicknames", "Al\n" + "x" * 30)
    assert "The nicknames have not changed" in visit.text
    assert scores(visit) == {"Al": 6, "Cy": 0}


def test_a_question_about_a_name_waits_for_its_answer():
    expect_notice("the same person")
    visit = stand_up(("Jo", "Bo"), ["Jo"]).type("Nicknames", "Joanna\nBo")
    visit = Visit("stand-up", saved=visit.type("Nicknames", "Joanna\nBo\nZed, Al, Cy").device)
    assert "Is Joanna the same person as Jo?" in visit.text
    assert scores(visit.click("Same person")) == {"Joanna": 6, "Bo": 0, "Zed": 0, "Al": 0, "Cy": 0}
    assert "same person" not in visit.text


@pytest.mark.parametrize(
    ("before", "typed", "expected"),
    [
        ("Sam, Sam (2)", "Sam Brown, Sam K", {"Sam Brown": 2, "Sam K": 4}),
        ("Sam, Sam (2)", "Sam K, Sam Brown", {"Sam K": 2, "Sam Brown": 4}),
        ("Sam, Sam (2)", "Zed, Sam Brown, Sam K", {"Zed": 0, "Sam Brown": 2, "Sam K": 4}),
        ("Sam, Sam (2)", "Sam Brown, Sam", {"Sam Brown": 2, "Sam (2)": 4}),
        ("Sam, Sam (2)", "Sam (2), Sam", {"Sam (2)": 4, "Sam": 2}),
        ("Sam, Cy, Sam (2)", "Cy, Sam", {"Cy": 4, "Sam (2)": 6}),
        ("Sam, Cy, Sam (2)", "Cy, Sam K", {"Cy": 4, "Sam K": 6}),
        ("Al, Sam", "Sam, Al, Sam", {"Sam (2)": 0, "Al": 2, "Sam": 4}),
        ("Dan, Dana", "Dana B, Dana K", {"Dana B": 0, "Dana K": 4}),
        ("Jonh, Marai", "Maria, John", {"Maria": 4, "John": 2}),
    ],
)
def test_each_person_keeps_their_own_score_through_an_edit(before, typed, expected):
    allow_notice("the same person")
    game = StandUp(Rules(), names=(*before.split(", "), "Last"))
    for name in game.names[:-1]:
        game = game.roll((2,)).sit([name])
    visit = Visit("stand-up", **{"stand-up": game, "stand-up-names": "\n".join(game.names)})
    visit.type("Nicknames", f"{typed}, Last").run()
    assert list(scores(visit).items()) == [*expected.items(), ("Last", 0)]


def test_a_twin_who_has_not_sat_is_not_given_the_score_of_one_who_has():
    expect_notice("Is Sam Brown the same person as Sam?")
    visit = stand_up(("Sam", "Sam (2)"), ["Sam"]).type("Nicknames", "Sam Brown\nSam K")
    assert scores(visit.click("Same person")) == {"Sam Brown": 6, "Sam K": 0}
    assert "same person" not in visit.text


def test_nicknames_changed_after_the_end_wait_for_the_next_game():
    game = StandUp(Rules(), 1, ("Al", "Bo")).roll((6,)).sit(["Al"]).roll((1,))
    visit = Visit("stand-up", **{"stand-up": game, "stand-up-names": "Al\nBo"})
    scene = visit.type("Nicknames", "Bo\nZed").component("board")["scene"]
    assert "<bdi>Al</bdi>" in scene.partition("wins with 6")[0]
    assert "Zed" not in scene
    assert "start with the next game" in visit.text
    scene = visit.click("New game").component("board")["scene"]
    assert ("Zed" in scene, "<bdi>Al" in scene) == (True, False)


def test_a_spinner_is_spun_by_its_weights_and_named_by_its_points(monkeypatch):
    spun = []
    monkeypatch.setattr(projector, "choice", lambda throws: spun.append(throws) or throws[-1])
    visit = Visit("stand-up", rules=Rules(faces=["out", 20], weights=[1, 3]))
    assert "3 slices" in visit.component("board")["scene"]
    move(visit, "roll")
    assert spun == [[(1,), (2,), (2,), (2,)]]
    assert "Rolled 20. The total is 20." in visit.component("board")["scene"]


def test_its_length_follows_the_rounds_chosen_until_the_teacher_changes_it():
    visit = Visit("stand-up", rules=Rules(rounds=10))
    assert "Round 1 of 10" in visit.component("board")["scene"]
    move(visit.set("selectbox", "Rounds", 7), "roll")
    assert "Round 1 of 7" in visit.component("board")["scene"]
    assert "This game: Pig for 7 rounds</b><br>Elsewhere: Pig for 10 rounds" in visit.text


def test_it_says_that_it_has_no_last_turn_or_head_start():
    visit = Visit("stand-up", rules=Rules(last_turn=True, head_start=4))
    assert "This game: Pig for 5 rounds<" in visit.text
    assert "nobody needs a last turn or a head start" in visit.text
