"""The coach: a hint, the live chance of winning, and a review of the game."""

import html
from collections.abc import Collection, Sequence

import streamlit as st

from pages.play import playing
from pages.ui import charts, markup
from pages.ui.characters.habits import where_solved
from pages.ui.charts import SEATS, Figure, axis, figure, line
from pages.ui.race.commentary import TOO_HIGH, possessive
from pages.ui.race.frames import Viewer
from pages.ui.shell import layout, waiting
from pages.ui.state.items import StoredItem
from pig_core import coach, solve
from pig_core.solver import can_solve
from pig_core.table.match import Match
from pig_core.table.progress import review_if_solved
from pig_core.words import percent

HINTS = StoredItem("hints", bool, False)
LIVE_CHANCE = StoredItem("live-chance", bool, False)
FAST = StoredItem("fast", bool, False)

FOLD = "review"
MISTAKES_SHOWN = 3
WORTH_SHOWING = 0.0005  # a smaller cost would read as 0.0


def _why_unavailable(match: Match) -> str:
    if len(match.table.seats) > 2:
        return "The coach knows perfect play for two players only."
    if not can_solve(match.rules):
        return f"The coach knows perfect play {where_solved(match.rules)} only."
    return ""


def why_no_review(match: Match) -> str:
    return _why_unavailable(match) or TOO_HIGH


def is_ready(match: Match, name: str) -> bool:
    """Whether the coach can answer at once. The board does not wait while rules are solved."""
    if _why_unavailable(match):
        return False
    return bool(waiting.in_background(name, match.rules, lambda: bool(solve(match.rules))))


def show_switches(match: Match) -> None:
    if reason := _why_unavailable(match):
        st.caption(reason)
        return
    HINTS.control(st.toggle, "Coach's hints")
    LIVE_CHANCE.control(st.toggle, "Win chance bar")


def is_helping(match: Match) -> bool:
    return (HINTS.get() or LIVE_CHANCE.get()) and is_ready(match, "coach")


def viewer(match: Match, helped: bool) -> Viewer:
    """The student at this device as a viewer, with the help that they asked for if it is ready."""
    return Viewer(
        str(match.seed),
        tuple(match.table.people),
        fast=FAST.get(),
        win_chance=helped and LIVE_CHANCE.get(),
        hints=helped and HINTS.get(),
        challenger=playing.challenger(match),
    )


def _worth_showing(mistake: coach.Mistake) -> bool:
    roll, hold = mistake.advice.roll, mistake.advice.hold
    return mistake.cost >= WORTH_SHOWING and percent(roll) != percent(hold)


def mistakes(report: coach.Review, seats: Collection[int]) -> list[coach.Mistake]:
    """These seats' mistakes that are large enough to show, the costliest first."""
    return [one for one in report.mistakes if one.move.seat in seats and _worth_showing(one)]


def show_review(match: Match) -> None:
    game = match.game
    if len(game.players) > 2:
        return
    panel = layout.fold("Game review: luck or good choices?", "insights", key=FOLD)
    if panel is None:
        return
    if (report := review_if_solved(game)) is None:
        panel.caption(why_no_review(match))
        return
    if not game.moves:
        panel.caption("There is nothing to review until a turn has been played.")
        return
    with panel:
        people = match.table.people
        seat = people[0] if people else 0
        worst = mistakes(report, people or (0, 1))[:MISTAKES_SHOWN]
        chances = report.chances_of(seat)
        chart = _chance_chart(chances, html.escape(game.players[seat]), seat, worst)
        charts.show("The chance of winning, move by move", chart)
        markup.show(
            "play/review",
            game=game,
            possessive=possessive,
            seat=seat,
            report=report,
            chances=chances,
            mistakes=worst,
        )


def _chance_chart(
    chances: Sequence[float], name: str, seat: int, worst: Sequence[coach.Mistake]
) -> Figure:
    """A seat's win chance after each move, with the costliest choices numbered."""
    path = line(dict(enumerate(chances)), "Chance to win", SEATS[seat]) | {"name": name}
    flags = [
        charts.note(at, chances[at], f"<b>{n}</b>", chances[at] > 0.8)
        for n, at in enumerate((one.number - 1 for one in worst), 1)
    ]
    x, y = axis("Move"), charts.percent_axis("Chance to win", range=[-0.02, 1.02])
    return figure([path], x, y, height=280, shapes=[charts.even_chance()], annotations=flags)
