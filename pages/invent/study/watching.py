"""Step 3: a thousand simulated games, and then the exact answers."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

import msgspec
import streamlit as st

from pages.invent import work
from pages.invent.study.predicting import CHOICES
from pages.ui import markup
from pages.ui.components import stage
from pages.ui.components.stage import Picture, Stage, lanes
from pages.ui.components.stage.controls import StageButton
from pages.ui.components.stage.goal import GoalPart
from pages.ui.components.stage.reel import make_reel
from pages.ui.server.jobs import Job
from pages.ui.shell.fragments import fragment
from pages.ui.state.browser_storage import storage
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import Seed, new_seed
from pig_core import Rules
from pig_core.classroom.invention_items import PLAYED
from pig_core.exact.expected_value import winning_score
from pig_core.invention import games
from pig_core.invention.answers import Answers
from pig_core.invention.fairness import MEANING, Fairness, fairness
from pig_core.invention.games import GAMES, Tally
from pig_core.invention.project import Favoured
from pig_core.rounding import tenths
from pig_core.words import percent, plural

STEPS = {1: "+1 game", 10: "+10", GAMES: f"All {GAMES:,}"}
HEIGHTS = (320, 400)
REVEAL = "Show the exact answer"

Count = Annotated[int, msgspec.Meta(ge=0, le=GAMES)]


@dataclass(frozen=True)
class Played:
    """The games so far, which are played again from their seed."""

    seed: Seed = 0
    count: Count = 0
    since: Count = 0  # the count before the latest press


def _played() -> StoredItem[Played]:
    return work.of_game(PLAYED, Played, Played())


def _revealed() -> StoredItem[bool]:
    return work.of_game("revealed", bool, False)


def is_done() -> bool:
    return _revealed().get()


def simulated() -> Tally | None:
    """The results of the student's games, if they have played any."""
    played = _played().get()
    return games.tally(work.made(), played.seed, played.count) if played.count else None


def show() -> None:
    _games(is_done())
    if is_done():
        markup.show("invent/study/answers", answers=Answers(work.made()), fair=MEANING)


@fragment()
def _games(was_revealed: bool) -> None:
    if is_done() != was_revealed:
        st.rerun()
    rules, played = work.made(), _played().get()
    stage.show("invention-games", _stage(rules, played))
    if not was_revealed and played.count in (0, GAMES):
        Job(storage().visitor, partial(_solve_ahead, Answers(rules), played.count))


def _solve_ahead(answers: Answers, count: int) -> object:
    """Cache what the next press will need, while the student looks at the stage."""
    return (answers.rounds, answers.skill) if count else answers.fairness


def _add(more: int) -> None:
    played = _played().get()
    if played.count < GAMES:
        seed = played.seed if played.count else new_seed()
        _played().set(Played(seed, min(played.count + more, GAMES), played.count))


def _play_again() -> None:
    _played().set(Played(new_seed(), GAMES))


def _buttons(count: int) -> dict[str, StageButton]:
    if count < GAMES:
        suggested = next(step for step in STEPS if count < step)
        return {
            f"add-{step}": StageButton(
                label,
                partial(_add, step),
                "primary" if step == suggested else "",
                adds=min(step, GAMES - count),
            )
            for step, label in STEPS.items()
        }
    row = {"again": StageButton(f"Play {GAMES:,} new games", _play_again, once=True)}
    if not is_done():
        row["reveal"] = StageButton(REVEAL, partial(_revealed().set, True), "reward", once=True)
    return row


def _stage(rules: Rules, played: Played) -> Stage:
    seed, count = played.seed, played.count

    def watch(watched: range) -> list[object]:
        return lanes.races([games.turns(rules, seed, game) for game in watched], rules.head_start)

    reel = make_reel(
        f"{_played().name} {seed}",
        min(played.since, count),
        count,
        partial(games.tally, rules, seed),
        None if is_done() else watch,
    )
    data = {
        "goal": None if rules.rounds else rules.goal,
        "rounds": rules.rounds,
        "length": winning_score(rules),
        "headStart": rules.head_start,
        "canDraw": rules.ending.can_tie,
        "exact": _exact(rules) if is_done() else None,
    }
    says = _result(games.tally(rules, seed, count))
    if is_done():
        says += f" The starter's exact chance is {percent(fairness(rules).starter)}."
    goal = [GoalPart(f"Watch {plural(step, 'game')}", count, step) for step in STEPS]
    return Stage(
        _headline(rules) if is_done() else "Who wins your game more often?",
        Picture("study/games", data, says, HEIGHTS, under="invent"),
        _buttons(count),
        reel,
        "Simulated games between two computers that play perfectly. "
        + ("Luck moves the piles, but not the ◆ marks." if is_done() else "Pink always starts."),
        goal=() if is_done() else goal,
    )


def _result(tally: Tally) -> str:
    if not tally.games:
        return "No games have been played yet."
    draws = f" Draws: {tally.draws:,}." * bool(tally.draws)
    return (
        f"In {plural(tally.games, 'simulated game')}, the starter won {tally.starter:,} "
        f"and the second player won {tally.second:,}.{draws}"
    )


def _headline(rules: Rules) -> str:
    found = fairness(rules)
    return "Your game is fair!" if found.is_fair else f"Your game {found.verdict.lower()}."


def _exact(rules: Rules) -> dict[str, object]:
    found, prediction = fairness(rules), work.prediction().get()
    return {
        "chance": found.starter,
        "figure": percent(found.starter),
        "wins": [tenths(found.starter), GAMES - tenths(found.starter)],
        "prediction": prediction and CHOICES[prediction],
        "wasRight": prediction == found.favours,
        "remark": _remark(prediction, found),
    }


def _remark(prediction: Favoured | None, found: Fairness) -> str:
    if prediction == found.favours:
        return "✓ You were right!"
    half = tenths(0.5)
    leans = {"starter": tenths(found.starter) > half, "second": tenths(found.starter) < half}
    if prediction and leans.get(prediction):
        return "Close! But so small a lead counts as fair."
    return "Not this time. Are you surprised?"
