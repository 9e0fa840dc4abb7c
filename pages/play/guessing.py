"""The puzzle of the mystery opponent: a guess at its threshold, and the evidence for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import streamlit as st

from pages.play import playing
from pages.ui import charts
from pages.ui.charts import GUIDE, SEATS, Figure, axis, figure, line
from pages.ui.components.buttons import button
from pages.ui.state.items import StoredItem
from pig_core.errors import InputError
from pig_core.table.match import Match
from pig_core.table.mystery import narrowing
from pig_core.table.seating import MYSTERY
from pig_core.words import span


@dataclass(frozen=True)
class Guess:
    threshold: int
    moves: int  # how many had been seen


GUESSES: StoredItem[dict[str, Guess]] = StoredItem("mystery-guesses", dict[str, Guess], {})


def mystery_seats(match: Match) -> list[int]:
    return [seat for seat, one in enumerate(match.table.seats) if one.player == MYSTERY]


def _key(match: Match, seat: int | str = "") -> str:
    return f"{match.seed}.{match.deal}.{seat}"


def reminder(match: Match) -> str:
    """A reminder to guess, at the end of a game with no guess, or an empty string."""
    seats = mystery_seats(match)
    if not match.game.is_over or all(_key(match, seat) in GUESSES.get() for seat in seats):
        return ""
    return "Guess Mystery’s number below first. The next game has a new one."


def show(match: Match) -> None:
    for seat in mystery_seats(match):
        with st.container(border=True):
            _show_puzzle(match, seat)


def _show_puzzle(match: Match, seat: int) -> None:
    game_key, key, possible = _key(match), _key(match, seat), narrowing(match.game, seat)
    several = len(mystery_seats(match)) > 1
    st.markdown("**🎭 What is the secret number?**" + (f" (seat {seat + 1})" if several else ""))

    if (guess := GUESSES.get().get(key)) is None:

        def save_guess() -> None:
            if (threshold := st.session_state[f"secret-{key}"]) is None:
                raise InputError("Choose a number first.")
            others = {k: g for k, g in GUESSES.get().items() if k.startswith(game_key)}
            GUESSES.set(others | {key: Guess(threshold, len(playing.current().throws))})

        st.write(
            f"It holds once its turn total reaches a number from {possible[0][0]} to "
            f"{possible[0][-1]}. Watch when it rolls on and when it stops. You get one guess."
        )
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.selectbox(
                "Your guess", possible[0], index=None, placeholder="Choose", key=f"secret-{key}"
            )
            button("Guess", save_guess, key=f"guess-{key}", kind="primary")
        return

    secret = match.secret(seat)
    seen = narrowing(replace(match, throws=match.throws[: guess.moves]).game, seat)
    if guess.threshold == secret:
        st.success(f"Yes! It holds at {secret}.")
    elif guess.threshold in seen[-1]:
        st.info(
            f"It holds at {secret}. Your guess, {guess.threshold}, fitted all that you had seen."
        )
    else:
        st.info(
            f"It holds at {secret}. Its turns had already ruled out your guess, {guess.threshold}."
        )
    title = f"When you guessed, the evidence left {span(seen[-1])}"
    charts.show(title, _narrowing_chart(possible, secret))
    st.caption(
        "Rolling on from a total rules out that number and all below. Holding rules out all above."
        + " A roll while behind on its last turn rules out nothing." * match.rules.ending.can_tie
    )


def _narrowing_chart(possible: Sequence[range], secret: int) -> Figure:
    """The thresholds that fitted the evidence after each turn, as a shrinking bar."""
    bars = {
        "type": "bar",
        "name": "Still possible",
        "x": list(range(len(possible))),
        "base": [span[0] - 0.5 for span in possible],
        "y": [len(span) for span in possible],
        "hovertext": [f"{span[0]} to {span[-1]}" for span in possible],
        "hoverinfo": "text",
        "marker": {"color": SEATS[1]},
    }
    truth = line(
        {-1: secret, len(possible): secret}, "The secret", GUIDE, ".0f", dash="dash", width=2
    )
    x = axis("Its turns so far", range=[-0.6, len(possible) - 0.4], dtick=1 + len(possible) // 10)
    return figure([bars, truth], x, axis("Threshold", tickformat="d"), height=240)
