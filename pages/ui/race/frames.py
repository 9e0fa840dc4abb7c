"""Frames: each is one position of a match, as the board draws it for one viewer."""

from dataclasses import dataclass
from math import ceil

from cachetools.func import lru_cache

from pages.ui import markup
from pages.ui.characters import expressions, remarks
from pages.ui.race import commentary
from pig_core import Game, coach
from pig_core.errors import TooLargeError
from pig_core.table.match import MAX_MOVES, Match
from pig_core.table.moments import moment
from pig_core.table.seating import PLAYERS
from pig_core.table.track import track_length

ROLL_PAUSE_MS, TURN_PAUSE_MS = 1000, 1900  # before a computer's move, and before its first
FAST_SHARE = 0.25
USUAL_COINS, STACK, MOST_STACKS = 20, 10, 5  # a good turn is about 20 coins, under any rules


@dataclass(frozen=True)
class Viewer:
    """Who is looking at the board, and what they have asked to see."""

    series_id: str  # so that a press meant for another series of games cannot count
    seats: tuple[int, ...]  # those that this device moves. With none, it watches
    shared: bool = False  # the server holds the dice, so no throw is sent before it is made
    stand_ins: tuple[int, ...] = ()  # people's seats that a computer is playing
    fast: bool = False
    win_chance: bool = False  # these two need two players, and rules that have been solved
    hints: bool = False
    note: str = ""  # shown in the hint's place
    again: str = "Play again"  # the button at the end of a game
    challenger: str = ""  # the opponent that is offered beside it

    def is_to_move(self, game: Game) -> bool:
        return not game.is_over and game.to_play in self.seats


def position_id(series_id: str, match: Match) -> str:
    """A position's name, by which a press meant for an earlier one is refused."""
    return f"{series_id}.{match.deal}.{len(match.throws)}"


def frame(match: Match, viewer: Viewer) -> dict[str, object]:
    game, real_dice = match.game, match.table.real_dice
    over = game.is_over
    mine = viewer.is_to_move(game)
    previews = mine and not (viewer.shared or real_dice) and len(match.throws) < MAX_MOVES
    return _picture(match, viewer) | {
        "at": position_id(viewer.series_id, match),
        "pause": _pause_ms(match, viewer),
        "rolled": _picture(match.roll(), viewer) if previews else None,
        "announcement": commentary.announcement(match),
        "seat": game.to_play,
        "newTurn": bool(game.moves) and not game.turn_total,
        "open": mine,
        "noButtons": not viewer.seats or (over and not real_dice),
        "whyClosed": "The game is over." if over else "The computer is rolling its own dice.",
        "canUndo": match.undoable is not None,
    }


def _pause_ms(match: Match, viewer: Viewer) -> float:
    """How long the position before this one is left on screen. A person's move shows at once."""
    if not match.game.moves:
        return 0
    move = match.game.moves[-1]
    if move.seat in match.table.people and move.seat not in viewer.stand_ins:
        return 0
    pause = ROLL_PAUSE_MS if move.before.turn_total else TURN_PAUSE_MS
    return pause * (FAST_SHARE if viewer.fast else 1)


@lru_cache(1024)  # each is sent twice: ahead of time, and when the game has reached it
def _picture(match: Match, viewer: Viewer) -> dict[str, object]:
    """The scene, the `cue` for its sound and for the `coins` that fly, and what Hold says."""
    game, remark = match.game, remarks.remark(match)
    beaten = bool(viewer.seats) and game.is_over and set(game.winners).isdisjoint(viewer.seats)
    chance, hint = _coaching(game, viewer)
    scene = markup.render(
        "ui/race/scene",
        match=match,
        game=game,
        viewer=viewer,
        commentary=commentary,
        moods=expressions.moods(game),
        remark=remark,
        sides=_sides(game, viewer, remark.seat if remark else None),
        stacks=_stack_heights(_coins(game, game.turn_total)),
        track=track_length(game),
        challenger=PLAYERS.get(viewer.challenger) if game.winner in viewer.seats else None,
        chance=chance,
        hint=viewer.note or hint,
    )
    mine = viewer.is_to_move(game)
    at = game.position.situation(game.rules)
    return {
        "scene": scene,
        "cue": "loss" if beaten else moment(game),
        "coins": _coins(game, _points_moved(game)),
        "hold": commentary.what_a_hold_does(at) if mine else "",
        "wins": mine and at.holding_wins,
    }


def _sides(game: Game, viewer: Viewer, speaker: int | None) -> tuple[int, int]:
    """The seats pictured beside the die: the viewer's own, and whoever else matters most now."""
    own, last = next(iter(viewer.seats), 0), game.moves[-1].seat if game.moves else None
    neighbour = (own + 1) % len(game.players)
    others = (*game.winners, speaker, last, game.to_play, neighbour)
    return own, next(seat for seat in others if seat is not None and seat != own)


def _points_moved(game: Game) -> int:
    """The points that the last move put at stake, banked or lost."""
    if not game.moves or (game.is_over and not game.moves[-1].held):
        return 0
    move = game.moves[-1]
    return move.lost or abs(move.after.turn_total - move.before.turn_total)


def _coins(game: Game, points: int) -> int:
    worth = max(1, round(game.rules.odds.balance / USUAL_COINS))
    return min(ceil(points / worth), STACK * MOST_STACKS)


def _stack_heights(coins: int) -> list[int]:
    return [min(STACK, coins - below) for below in range(0, coins, STACK)]


def _coaching(game: Game, viewer: Viewer) -> tuple[float | None, str]:
    """The first seat's chance of winning and a hint, as far as the viewer has asked for them."""
    try:
        chance = coach.win_chance(game.rules, game.position, 0) if viewer.win_chance else None
        return chance, _hint(game, viewer) if viewer.hints else ""
    except TooLargeError:
        return None, commentary.TOO_HIGH


def _hint(game: Game, viewer: Viewer) -> str:
    if not viewer.is_to_move(game):
        return "Your hint comes on your turn." * (not game.is_over)
    return commentary.hint(coach.advice(game.rules, game.position))
