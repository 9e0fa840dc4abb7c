"""Keeping earlier games, and making one set of inventions out of two."""

import msgspec
import pytest

from pig_core.classroom import invention_items as items
from pig_core.classroom.invention_items import MOST_KEPT, NamedDraft
from pig_core.invention.project import Draft, Project, Working

ANN, BOB = 1, 2
REAL = NamedDraft("Real one", Draft(goal=10))
STRAY = NamedDraft("", Draft(("out", 2, 3, 4, 5, 6, 7, 8), (1,) * 8, goal=10))
DRAFTS = [NamedDraft("", Draft(goal=20 + n)) for n in range(MOST_KEPT)]


def saved(game, earlier=(), studied=(), **more):
    values = {items.DRAFT: game.draft, items.NAME: game.name, items.EARLIER: earlier, **more}
    values |= {items.of_game(items.PREDICTION, one.draft.rules): "starter" for one in studied}
    return {name: msgspec.json.encode(value).decode() for name, value in values.items()}


def shelf(texts):
    return msgspec.json.decode(texts[items.EARLIER], type=items.Shelf)


def test_drafts_make_way_before_a_named_game_and_that_before_a_studied_one():
    named, texts = NamedDraft("Idea", Draft(goal=11)), saved(STRAY, studied=[STRAY])
    assert items.shelved([*DRAFTS, named, STRAY], REAL, texts) == (*DRAFTS[:-2], named, STRAY)


def test_the_game_that_has_just_been_put_by_stays_even_among_studied_ones():
    texts = saved(REAL, studied=DRAFTS)
    assert items.shelved([STRAY, *DRAFTS], REAL, texts) == (STRAY, *DRAFTS[:-1])


def test_a_full_shelf_makes_room_for_anothers_studied_games():
    old = NamedDraft("", Draft(goal=11))
    texts = items.joined(saved(STRAY, DRAFTS), saved(REAL, [old], studied=[old]))
    assert items.in_hand(texts) == STRAY
    assert shelf(texts) == (REAL, *DRAFTS[:-2], old)


def test_of_two_workings_on_one_game_the_first_stands_but_for_a_longer_explanation():
    guess, why = (items.of_game(part, REAL.draft.rules) for part in ("prediction", "explanation"))
    first = saved(REAL, **{guess: "second", why: "Luck."})
    texts = items.joined(first, saved(REAL, **{guess: "starter", why: "A head start."}))
    assert (texts[guess], texts[why], shelf(texts)) == ('"second"', '"A head start."', ())


@pytest.mark.parametrize("is_older_first", [True, False])
def test_an_older_copy_undoes_no_later_work_on_the_same_game(is_older_first):
    names = [items.of_game(part, REAL.draft.rules) for part in ("fix", "fixes", "games")]
    names.append(items.of_sum("risk-tries", REAL.draft.rules.odds.risk))
    before = [{"head_start": 11}, [{}], {"seed": 123, "count": 10}, ["1/5"]]
    after = [{"head_start": 6}, [{}, {}], {"seed": 1, "count": 20}, ["1/5", "1/6"]]
    older, newer = (saved(REAL, **dict(zip(names, one, strict=True))) for one in (before, after))
    assert (items.joined(older, newer) if is_older_first else items.joined(newer, older)) == newer


def test_a_right_first_try_is_not_replaced_by_a_longer_run_of_other_tries():
    tries = items.of_sum("risk-tries", REAL.draft.rules.odds.risk)
    first = saved(REAL, **{tries: ["1/6"]})
    assert items.joined(first, saved(REAL, **{tries: ["1/5", "1/6"]})) == first


@pytest.mark.parametrize("hands_in", [False, True])
@pytest.mark.parametrize(("staying", "going"), [(ANN, BOB), (BOB, ANN)])
def test_merging_keeps_one_game_whole_and_puts_the_other_by(db, key, staying, going, hands_in):
    db.work.keep(key.code, "ann", saved(REAL, studied=[REAL]))
    db.work.keep(key.code, "bob", saved(STRAY))
    if hands_in:
        rules = STRAY.draft.rules
        db.inventions.hand_in(key.code, "bob", Project("", rules, Working(rules)))
    db.register.merge(key, staying, going)
    texts = db.work.open(key.code, "ann").texts
    assert (items.in_hand(texts), *shelf(texts)) == ((STRAY, REAL) if hands_in else (REAL, STRAY))
    assert items.is_studied(REAL, texts)
