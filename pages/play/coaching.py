"""The coach: a hint, the live chance of winning, and a review of the game."""

import html

import streamlit as st

from pages.play import figures
from pages.play.commentary import whose
from pages.ui import charts, markup
from pages.ui.shell import layout, waiting
from pages.ui.state.items import StoredItem
from pig_core import coach
from pig_core.rules import MAX_EXACT_GOAL
from pig_core.table.match import Match
from pig_core.words import percent

HINTS = StoredItem("hints", bool, False)
LIVE_CHANCE = StoredItem("live-chance", bool, False)

MISTAKES_SHOWN = 3
WORTH_SHOWING = 0.0005  # a smaller cost would read as 0.0


def _obstacle(match: Match) -> str:
    if len(match.table.seats) > 2:
        return "The coach knows perfect play for two players only."
    if not match.rules.solvable:
        return f"The coach knows perfect play for goals up to {MAX_EXACT_GOAL} only."
    return ""


def switches(match: Match) -> None:
    if obstacle := _obstacle(match):
        st.caption(obstacle)
        return
    HINTS.control(st.toggle, "Coach's hints")
    LIVE_CHANCE.control(st.toggle, "Win chance bar")


def live(match: Match) -> None:
    game = match.game
    if _obstacle(match) or game.winner is not None or not (HINTS.get() or LIVE_CHANCE.get()):
        return
    with waiting.spinner("The coach is thinking…"):
        advice = coach.advice(game.rules, game.position)
    if HINTS.get():
        markup.show("play/hint", text=_hint(advice) if game.to_play in match.table.people else "")
    if LIVE_CHANCE.get():
        markup.show(
            "play/odds", names=game.players, chance=coach.win_chance(game.rules, game.position, 0)
        )


def _hint(advice: coach.Advice) -> str:
    roll, hold = percent(advice.roll), percent(advice.hold)
    if roll == hold:
        return f"It is very close: your chance to win is about {roll} whether you roll or hold."
    verdict = "Hold" if advice.hold > advice.roll else "Roll"
    return f"{verdict}! Your chance to win is {roll} if you roll and {hold} if you hold."


def _worth_showing(mistake: coach.Mistake) -> bool:
    roll, hold, _ = mistake.advice
    return mistake.cost >= WORTH_SHOWING and percent(roll) != percent(hold)


def review(match: Match) -> None:
    """Folded until asked for, and open to anyone once a move has been made."""
    game = match.game
    if _obstacle(match) or not game.moves:
        return
    panel = layout.fold("Game review: luck or good choices?", "insights", key="review")
    if panel is None:
        return
    with panel, waiting.spinner("Reviewing the game…"):
        report, people = coach.review(game), match.table.people
        seat = people[0] if people else 0
        mistakes = [
            mistake
            for mistake in report.mistakes
            if _worth_showing(mistake) and mistake.move.seat in (people or (0, 1))
        ][:MISTAKES_SHOWN]
        chances = report.chances_of(seat)
        names = [html.escape(name) for name in game.players]
        charts.show(
            "The chance of winning, move by move",
            figures.game_story(chances, names[seat], seat, [m.number for m in mistakes]),
        )
        markup.show(
            "play/review",
            game=game,
            whose=whose,
            seat=seat,
            report=report,
            chances=chances,
            mistakes=mistakes,
        )
