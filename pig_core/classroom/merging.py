"""Merging two rows of a register that are one child, so that one row has all that both did."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import count
from operator import itemgetter
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, Table, select

from pig_core.classroom import (
    access,
    changes,
    deals,
    invention_items,
    inventions,
    marks,
    stand_up_games,
)
from pig_core.classroom.database import put
from pig_core.classroom.plan import INVENT, QUIZZES
from pig_core.classroom.schema import answers, conduct, feedback, shares, sign_ins, students, work
from pig_core.classroom.work import FINAL, QUIZ_ANSWER, STRATEGIES
from pig_core.classroom.work_key import NO_ATTEMPTS, WorkKey, key_named
from pig_core.errors import PigError, TooLargeError
from pig_core.invention.project import INVENTION
from pig_core.rule_words import recipes
from pig_core.rule_words.recipes import MAX_SAVED, NamedRule

Record = dict[str, Any]  # a row of a table

CONSENTS = ("no", "unasked", "yes")  # of two answers, the earlier in this list stands


def merge(db: Connection, code: str, staying: int, going: int) -> None:
    """Give one student all that another has, devices included, and delete the other."""
    kept, other = (_student(db, number) for number in (staying, going))
    revision = max(kept.revision, other.revision) + 1  # so that every device fetches the work again
    _merge_invention_items(db, staying, going, revision)
    marked_on_other = _merge_work(db, staying, going, revision)
    marked_on_other |= _merge_inventions(db, code, staying, other)
    _merge_feedback(db, staying, going, marked_on_other)
    _merge_rows(db, conduct, staying, going, _joint_conduct)
    _merge_rows(db, answers, staying, going, _later_answer)
    _merge_shares(db, staying, other)
    here = {one.number for one in access.everyone(db, code) if one.status == "here"}
    deals.merge_seats(db, staying, going, kept.nickname, going in here and staying not in here)
    db.execute(sign_ins.update().where(sign_ins.c.student == going), {"student": staying})
    db.execute(students.delete().where(students.c.id == going))
    unused_code = kept if kept.return_hash else other
    scores = {kept.stand_up_score, other.stand_up_score} - {None}
    joint = {
        "name": kept.name or other.name,
        "consent": min(kept.consent, other.consent, key=CONSENTS.index),
        "stand_up_score": max(scores, default=None),
        "revision": revision,
        "return_hash": unused_code.return_hash,
        "return_expires": unused_code.return_expires,
    }
    db.execute(students.update().where(students.c.id == staying), joint)
    stand_up_games.edit(db, code, lambda game: game.merged(other.nickname, kept.nickname))
    marks.rename_entrant(db, code, other.nickname, kept.nickname)
    for part in changes.PARTS:
        changes.increment(db, code, part)


def _student(db: Connection, number: int) -> Row[Any]:
    return db.execute(select(students).where(students.c.id == number)).one()


def _records(db: Connection, table: Table, *whose: int) -> list[Record]:
    rows = db.execute(select(table).where(table.c.student.in_(whose)))
    return [dict(row) for row in rows.mappings()]


def _merge_work(db: Connection, staying: int, going: int, revision: int) -> set[str]:
    """Pool two students' work, and return the lessons where the second's attempt is marked.

    Of two attempts, the one guessed first is marked, and takes any answer that only the other has.
    An item that was contested gets the new revision, so that no change on its way replaces it.
    """
    attempts: dict[WorkKey, dict[int, list[Record]]] = defaultdict(lambda: defaultdict(list))
    others: dict[str, list[Record]] = defaultdict(list)
    for item in _records(db, work, staying) + _records(db, work, going):
        if (key := key_named(item["name"])) and key.lesson not in (*NO_ATTEMPTS, *QUIZZES):
            attempts[replace(key, part="", seed=None)][item["student"]].append(item)
        else:
            others[item["name"]].append(item)
    pooled = [_joint_item(same, revision) for same in others.values()]
    taken, marked_on_other = set(attempts), set()
    for attempt, by_student in attempts.items():
        first, *seconds = sorted(by_student.values(), key=_first_guessed)
        if first[0]["student"] == going and not attempt.earlier:
            marked_on_other.add(attempt.lesson)
        pooled += [item | {"revision": revision} for item in first] if seconds else first
        for second in seconds:
            free = next(one for n in count(1) if (one := replace(attempt, earlier=n)) not in taken)
            taken.add(free)
            given = {_key(item).answer for item in first}
            pooled += [
                _set_aside(item, free.earlier)
                if _key(item).answer in given
                else item | {"revision": revision}
                for item in second
            ]
    db.execute(work.delete().where(work.c.student.in_([staying, going])))
    if pooled:
        db.execute(work.insert(), [item | {"student": staying} for item in pooled])
    return marked_on_other


def _first_guessed(attempt: Sequence[Record]) -> tuple[float, int]:
    """A sort key for attempts: the time of their guess, or with none, how much they hold."""
    guesses = (item["at"] for item in attempt if _key(item).part == "guess")
    return min(guesses, default=float("inf")), -len(attempt)


def _key(item: Record) -> WorkKey:
    return msgspec.json.decode(item["name"], type=WorkKey)


def _set_aside(item: Record, earlier: int) -> Record:
    return item | {"name": replace(_key(item), earlier=earlier).name}


def _joint_item(same: Sequence[Record], revision: int) -> Record:
    """One item from those of one name: the first final answer, all strategies, or the fullest."""
    if len(same) == 1:
        return same[0]
    if (key := key_named(same[0]["name"])) and key.part in (*FINAL, QUIZ_ANSWER):
        return min(same, key=itemgetter("at")) | {"revision": revision}
    fullest = max(same, key=lambda item: len(item["text"])) | {"revision": revision}
    if fullest["name"] != STRATEGIES:
        return fullest
    try:
        shelf = recipes.merged(*(_strategies(item["text"]) for item in same))
    except TooLargeError:
        raise TooLargeError(
            f"Together they have more than the {MAX_SAVED} strategies that a student can keep. "
            "Ask them to delete some, and then merge."
        ) from None
    return fullest | {"text": msgspec.json.encode(shelf).decode()}


def _strategies(text: str) -> tuple[NamedRule, ...]:
    try:
        return msgspec.json.decode(text, type=tuple[NamedRule, ...])
    except (msgspec.DecodeError, PigError):
        return ()


def _merge_invention_items(db: Connection, staying: int, going: int, revision: int) -> None:
    """Keep one student's invention in hand, and put the other's among the earlier games.

    The one in hand is that of whoever last handed a game in, or else has done the most.
    """
    theirs = work.c.student.in_([staying, going]) & work.c.name.startswith(INVENTION)
    items = [dict(row) for row in db.execute(select(work).where(theirs)).mappings()]
    texts = {
        who: {item["name"]: item["text"] for item in items if item["student"] == who}
        for who in (staying, going)
    }
    if not all(texts.values()):
        return
    games = inventions.read(db, students.c.id.in_(texts))
    first, second = sorted(
        texts, key=lambda who: (-games[who].at if who in games else 0, -len(texts[who]))
    )
    latest = max(items, key=itemgetter("at")) | {"student": staying, "revision": revision}
    joint = invention_items.joined(texts[first], texts[second])
    db.execute(work.delete().where(theirs))
    db.execute(work.insert(), [latest | {"name": name, "text": joint[name]} for name in joint])


def _merge_inventions(db: Connection, code: str, staying: int, other: Row[Any]) -> set[str]:
    """Keep the later of two games, with the mark of either. The earlier is kept for the export.

    Return what `_merge_work` does: the project, if the mark is the second student's.
    """
    games = inventions.read(db, students.c.id.in_([staying, other.id]))
    if not games:
        return set()
    later, *earlier = latest_first = sorted(games, key=lambda who: -games[who].at)
    marked = next((who for who in latest_first if games[who].marked), later)
    joint = games[later]._replace(
        first_at=min(one.first_at for one in games.values()),
        marked=games[marked].marked,
        overrides={on: score for who in earlier for on, score in games[who].overrides.items()}
        | dict(games[later].overrides),
    )
    inventions.save(db, code, staying, joint)
    for who in earlier:
        topic, value = f"earlier game (merged with {other.nickname})", games[who].work.to_json()
        put(db, shares, student=staying, topic=topic, setting="", value=value)
    return {INVENT} if marked == other.id else set()


def _merge_rows(
    db: Connection, table: Table, staying: int, going: int, join: Callable[[Record, Record], Record]
) -> None:
    """Merge two students' rows of a table. `join` settles a clash."""
    about = itemgetter(*(one.name for one in table.primary_key if one.name != "student"))
    kept = {about(record): record for record in _records(db, table, staying)}
    for record in _records(db, table, going):
        joint = join(kept[about(record)], record) if about(record) in kept else record
        put(db, table, **joint | {"student": staying})


def _merge_feedback(
    db: Connection, staying: int, going: int, marked_on_other: Collection[str]
) -> None:
    def join(kept: Record, other: Record) -> Record:
        """Join two rows of feedback. Both comments stay, and a score keeps its words."""
        both = (other, kept) if kept["lesson"] in marked_on_other else (kept, other)
        comments = dict.fromkeys(one["comment"] for one in both if one["comment"])
        return max(both, key=lambda one: one["score"] is not None) | {
            "comment": " / ".join(comments),
            "projected": both[0]["projected"] or both[1]["projected"],
        }

    _merge_rows(db, feedback, staying, going, join)


def _joint_conduct(kept: Record, other: Record) -> Record:
    def known(column: str) -> list[float]:
        return [one[column] for one in (kept, other) if one[column] is not None]

    return kept | {
        "finished_at": min(known("finished_at"), default=None),
        "left_at": max(known("left_at"), default=None),
        "peek": kept["peek"] or other["peek"],
    }


def _later_answer(kept: Record, other: Record) -> Record:
    """The later of two answers to a teacher's question, as if the student had changed it."""
    return max(kept, other, key=itemgetter("at"))


def _merge_shares(db: Connection, staying: int, other: Row[Any]) -> None:
    """Merge two students' shares. A second on one topic is kept for the export, renamed."""
    taken = {(one["topic"], one["setting"]) for one in _records(db, shares, staying)}
    for share in _records(db, shares, other.id):
        while (share["topic"], share["setting"]) in taken:
            share["topic"] += f" (as {other.nickname})"
        put(db, shares, **share | {"student": staying})
