"""Positions and games worth studying, taken from games that computers really played."""

from pig_core.cache import shared
from pig_core.coach import advice
from pig_core.game import Game, Position
from pig_core.rules import Rules
from pig_core.table import Match, Seat, Table
from pig_core.thresholds import usual_threshold

GAMES_SEARCHED, MOVES_SEARCHED = 20, 200
CLEAR = 0.004  # the least that the better move must be better by


def _play(rules: Rules, players: tuple[str, str], seed: int) -> Game:
    return Match(rules, Table(tuple(map(Seat, players))), seed).played_out(MOVES_SEARCHED).game


@shared(8)
def roll_or_hold(rules: Rules) -> list[Position]:
    """Up to four positions with a clear answer, where possible one that a threshold gets wrong."""
    found: dict[bool, list[tuple[bool, Position]]] = {False: [], True: []}
    for seed in range(GAMES_SEARCHED):
        picked: dict[bool, tuple[bool, Position]] = {}
        for move in _play(rules, ("owl", "goat"), seed).moves:
            at, best = move.before, advice(rules, move.before)
            undecided = at.turn_total and at.score + at.turn_total < rules.goal
            if undecided and abs(best.roll - best.hold) > CLEAR:
                obvious = best.holds == (at.turn_total >= usual_threshold(rules))
                if picked.get(best.holds, (True,))[0]:
                    picked[best.holds] = (obvious, at)
        for holds, one in picked.items():
            found[holds].append(one)
    rolls, holds_ = (
        list(dict.fromkeys(at for _, at in sorted(found[answer], key=lambda one: one[0])))[:2]
        for answer in (False, True)
    )
    return sorted([*rolls, *holds_], key=lambda at: sum(at.scores) * 7 % 11)  # in no pattern


@shared(8)
def lucky_win(rules: Rules) -> Game | None:
    """A game in which the weakest computer, in seat 0, beat perfect play."""
    games = (_play(rules, ("chick", "owl"), seed) for seed in range(GAMES_SEARCHED))
    return next((game for game in games if game.winner == 0), None)
