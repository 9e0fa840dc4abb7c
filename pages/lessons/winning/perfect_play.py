"""Perfect play up close: positions to decide, and a game that it lost to luck."""

import streamlit as st

from pages.lessons.kit import cells
from pages.lessons.kit.work import Work
from pages.ui import markup
from pages.ui.shell import waiting
from pig_core import Rules, coach
from pig_core.studies.puzzles import lucky_win, roll_or_hold
from pig_core.words import percent, plural

MOVES = ("Roll", "Hold")
REASONS = {
    "greedy": "Another roll would gain little, and risk a lot.",
    "behind": "You are behind, so playing safe would probably lose.",
    "nearly": "You are so near the goal that it is best to finish now.",
    "ahead": "You are ahead, so you can afford to stop sooner than usual.",
}


def puzzles(work: Work) -> None:
    st.subheader("Roll or hold?", anchor=False)
    with waiting.spinner("Looking for tricky positions…"):
        positions = roll_or_hold(work.rules)
    if not positions:
        st.write("With these rules there are no close calls: it is always best to go for the goal.")
        return
    st.write(
        "These positions come from games that computers played. The solver marks your answers."
    )
    grid = st.grid(2, min_column_width=280, border=True)
    for number, (position, kind) in enumerate(positions, 1):
        with grid.container(gap="xsmall"):
            markup.show("lessons/winning/position", at=position.situation(work.rules))
            answer = work.choice(f"puzzle{number}", range(len(MOVES)))
            chosen = answer.control(
                st.radio,
                f"Puzzle {number}",
                range(len(MOVES)),
                format_func=MOVES.__getitem__,
                horizontal=True,
            )
            if chosen is not None:
                best = coach.advice(work.rules, position)
                right = chosen == best.holds
                cells.feedback(
                    right,
                    f"{'Yes!' if right else 'Not this time.'} Rolling wins {percent(best.roll)}, "
                    f"and holding wins {percent(best.hold)}. {REASONS[kind]}",
                )


def lucky_game(rules: Rules) -> None:
    if (game := lucky_win(rules)) is None:
        return
    report = coach.review(game)
    st.subheader("Winning is not the same as playing well", anchor=False)
    st.markdown(
        f"In one simulated game, Chick beat perfect Owl by {game.scores[0]} to {game.scores[1]}. "
        f"Chick made **{plural(len(report.mistakes), 'mistake')}**, and Owl made none. The dice "
        "were simply kinder to Chick. "
        "The game review in Play splits your own results into luck and choices."
    )
