"""The puzzle of the mystery opponent: a guess at its threshold, and the evidence for it."""

from dataclasses import dataclass, replace

import streamlit as st

from pages.play import figures, playing
from pages.ui import charts
from pages.ui.components.buttons import button
from pages.ui.state.items import StoredItem
from pig_core.table.match import Match
from pig_core.table.mystery import narrowing
from pig_core.table.seating import MYSTERY
from pig_core.words import span


@dataclass(frozen=True)
class Guess:
    threshold: int
    moves: int  # how many had been seen


GUESSES: StoredItem[dict[str, Guess]] = StoredItem("mystery-guesses", dict[str, Guess], {})


def has_mystery(match: Match) -> bool:
    return any(seat.player == MYSTERY for seat in match.table.seats)


def _key(match: Match, seat: int | str = "") -> str:
    return f"{match.seed}.{match.deal}.{seat}"


def reminder(match: Match) -> str:
    """A reminder to guess, at the end of a game with no guess, or an empty string."""
    seats = (seat for seat, one in enumerate(match.table.seats) if one.player == MYSTERY)
    if match.game.winner is None or all(_key(match, seat) in GUESSES.get() for seat in seats):
        return ""
    return "Guess Mystery’s number below first. The next game has a new one."


def show(match: Match) -> None:
    for number, seat in enumerate(match.table.seats):
        if seat.player == MYSTERY:
            with st.container(border=True):
                _show_puzzle(match, number)


def _show_puzzle(match: Match, seat: int) -> None:
    game_key, key, possible = _key(match), _key(match, seat), narrowing(match.game, seat)
    several = sum(one.player == MYSTERY for one in match.table.seats) > 1
    st.markdown("**🎭 What is the secret number?**" + (f" (seat {seat + 1})" if several else ""))

    if (guess := GUESSES.get().get(key)) is None:

        def save_guess() -> None:
            if (threshold := st.session_state[f"secret-{key}"]) is None:
                st.toast("Choose a number first.")
                return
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
    charts.show(title, figures.narrowing(possible, secret))
    st.caption(
        "Rolling on from a total rules out that number and all below. Holding rules out all above."
    )
