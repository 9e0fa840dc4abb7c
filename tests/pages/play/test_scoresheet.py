from tests.pages.play.player import play


def test_it_opens_before_any_turn_has_ended():
    assert "No turn has ended yet" in play().unfold("scoresheet").text
