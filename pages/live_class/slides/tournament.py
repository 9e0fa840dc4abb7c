"""The slides of a class's tournament: its entries, its final, its podium and its table."""

from functools import partial

import streamlit as st

from pages.lab import round_robin
from pages.live_class.slides import Slide
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import stage
from pages.ui.components.stage import Picture, Stage, lanes
from pages.ui.components.stage.controls import StageButton
from pages.ui.components.stage.reel import make_reel
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.shell.fragments import fragment
from pages.ui.shell.teacher import received
from pages.ui.state.settings import new_seed
from pig_core import parse_rule
from pig_core.classroom.marks import ENTRY, Placing, Tournament
from pig_core.exact.expected_value import winning_score
from pig_core.game import Position
from pig_core.studies.tournament import after_final, final_winners, play_final
from pig_core.words import how_to_win


def slides(teacher: Teacher) -> list[Slide]:
    final = "The final" if rooms().marks.stage(teacher.key) == "played" else "Run the tournament"
    return [
        Slide("entries", "Entries", partial(_entries, teacher), tab="Entries"),
        Slide("final", final, partial(_final, teacher), "experiment", "Final"),
        Slide("podium", "The podium", partial(_podium, teacher), "reveal", "Podium"),
        Slide("table", "The whole table", partial(_table, teacher), "reveal"),
    ]


def _entries(teacher: Teacher) -> None:
    is_open = rooms().marks.stage(teacher.key) == "open"
    _entrants(is_open)
    if is_open:
        return
    with (
        st.container(horizontal=True, horizontal_alignment="center", key="slide-buttons"),
        st.popover("New tournament"),
    ):
        st.write("Each entry stays in until it is replaced. Marks keeps the last places meanwhile.")
        teacher.button("Open the entries", rooms().marks.open_entries, kind="primary")


@fragment(every=room.POLL)
def _entrants(is_open: bool) -> None:
    markup.show(
        "live_class/slides/macros:entries", names=dict(received(ENTRY, str)), is_open=is_open
    )


def _results(teacher: Teacher) -> Tournament:
    """The tournament as it was played. If it has not been, this closes the entries and plays it."""
    book, key = rooms().marks, teacher.key
    if book.stage(key) != "played":
        book.record(key, _play(teacher, book.close_entries(key)))
    played = book.tournament(key)
    assert played is not None
    return played


def _play(teacher: Teacher, entries: dict[str, str]) -> Tournament:
    rules, names = teacher.room.plan.rules, list(entries)
    strategies = [parse_rule(rule) for rule in entries.values()]
    ranking = round_robin.play_off(rules, strategies, "class")
    seats, turns = play_final(rules, strategies, ranking, new_seed())
    if turns:
        ranking = after_final(ranking, seats, final_winners(rules, turns))
    placings = tuple(
        Placing(names[row.entry], entries[names[row.entry]], row.place, row.tied, row.win_rate)
        for row in ranking
    )
    return Tournament(rules, placings, tuple(names[entry] for entry in seats), tuple(turns))


def _in_english(placing: Placing) -> str:
    return parse_rule(placing.rule).english


def _final(teacher: Teacher) -> None:
    played = _results(teacher)
    if played.final:
        _race(played)
    else:
        st.header("This tournament has no final to show.", anchor=False)


def _lane_length(played: Tournament) -> int:
    """The points that a lane has room for. Where scores can pass the goal, it shows them all."""
    scale = winning_score(played.rules)
    if not played.rules.ending.can_tie:
        return scale
    return max(scale * 5 // 4, *(turn.score for turn in played.final))


@fragment()
def _race(played: Tournament) -> None:
    watched: dict[Tournament, int] = st.session_state.setdefault("finals-watched", {})
    times, names = watched.get(played, 0), played.finalists
    rules, winners = played.rules, final_winners(played.rules, played.final)
    result = f"{names[winners[0]]} wins" if len(winners) == 1 else "A draw! Both win"
    data = {
        "goal": None if rules.rounds else rules.goal,
        "end": _lane_length(played),
        "rounds": rules.rounds,
        "start": Position.start(rules, 2, 0).scores,
        "names": names,
        "rules": [_in_english(placing) for name in names if (placing := played.placing(name))],
        "result": result,
    }
    says = f"{result} the final." if times else " against ".join(names)
    label = "Replay" if times else "Play the final"
    play = StageButton(label, partial(watched.update, {played: times + 1}), "primary", shortcut="R")
    race = lanes.races([played.final], rules.head_start)
    reel = make_reel(str(times), 0, min(times, 1), lambda _: 0, lambda _: race)
    task = "The final: the top two play one game for gold, with simulated dice."
    if rules.ending.can_tie:
        task = f"The final, with simulated dice. {how_to_win(rules)}"
    picture = Picture("scenes/final", data, says, under="live_class")
    stage.show("final", Stage(task, picture, {"play": play}, reel))


def _podium(teacher: Teacher) -> None:
    markup.show("live_class/slides/podium", played=_results(teacher), english=_in_english)


def _table(teacher: Teacher) -> None:
    markup.show("live_class/slides/table", placings=_results(teacher).placings, english=_in_english)
