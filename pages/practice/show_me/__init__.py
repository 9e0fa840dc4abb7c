"""Show me: a question's own experiment, run on a stage beside the student's answer."""

from typing import NamedTuple

import streamlit as st

from pages.practice.answers import Answers
from pages.practice.show_me import devices, results, wording
from pages.practice.show_me.results import TRIALS
from pages.ui.components import stage
from pages.ui.components.stage import Picture, Stage
from pages.ui.components.stage.controls import StageButton
from pages.ui.state.settings import new_seed
from pig_core.practice import Question

WATCHED, WATCHED_AGAIN = 3, 1  # trials, in a question's first run and in a later one
HEIGHTS, BAR = (288, 358), 36  # of the picture without its bars, and of each bar


class _Run(NamedTuple):
    question: Question
    seed: int
    watched: int
    was_drawn: bool = False


class View(NamedTuple):
    """The stage under one card. A refresh closes it, as does leaving the question."""

    card: str
    answers: Answers

    @property
    def key(self) -> str:
        return f"show-me-{self.card}"

    @property
    def _runs(self) -> dict[str, _Run]:
        runs: dict[str, _Run] = st.session_state.setdefault("show-me-runs", {})
        return runs

    @property
    def is_open(self) -> bool:
        run = self._runs.get(self.card)
        if run is None or run.question != self.answers.question:
            return False
        return not run.was_drawn or self.key in st.session_state  # which ends as it leaves the page

    def run(self) -> None:
        watched = WATCHED_AGAIN if self.is_open else WATCHED
        self._runs[self.card] = _Run(self.answers.question, new_seed(), watched)

    def close(self) -> None:
        self._runs.pop(self.card, None)

    def show(self, leave: StageButton) -> None:
        run = self._runs[self.card] = self._runs[self.card]._replace(was_drawn=True)
        controls = {"leave": leave, "again": StageButton("Run it again", self.run)}
        stage.show(self.key, describe(self.answers, run.seed, run.watched, controls), scroll=True)


def describe(answers: Answers, seed: int, watched: int, controls: dict[str, StageButton]) -> Stage:
    """The stage for a question that has been answered. Once over, it has the exact answer."""
    question = answers.question
    trials = question.simulate(TRIALS, seed)
    piles, top = results.piles(question), results.top_of_scale(question)
    reel = results.reel(question, trials, str(seed), watched)
    bars = results.bars(answers)
    data = {
        **devices.to_data(question.experiment),
        "piles": wording.pile_names(question, piles),
        "tallest": results.tallest(trials),
        "hasPrizes": question.quantity == "points",
        "ticks": results.ticks(question.quantity, top),
        "bars": [bar._asdict() for bar in bars],
    }
    says = ". ".join([wording.outcome(question, trials), *(bar.words for bar in bars)])
    wide, narrow = (height + BAR * (1 + len(bars)) for height in HEIGHTS)
    return Stage(
        wording.task(question, TRIALS),
        Picture("show_me/scene", data, f"{says}.", (wide, narrow), under="practice"),
        controls,
        reel,
        wording.note(question, trials, answers.is_over),
    )
