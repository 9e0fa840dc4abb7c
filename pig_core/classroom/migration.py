"""Bringing a SQLite file of any released version to the tables in `schema`."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec
from sqlalchemy import Connection, Table, inspect

from pig_core.classroom import codes, released_names, released_schemas, schema
from pig_core.classroom.plan import CLOSING_TASKS, Plan, Progress
from pig_core.classroom.schema import Rows
from pig_core.classroom.work_key import key_named, lesson_of
from pig_core.errors import PigError
from pig_core.table.stand_up import StandUp

TICK = 2  # the score that a tick in version 4 becomes


def migrate(db: Connection, version: int) -> None:
    """Build the tables, with all that a file of this version holds. Foreign keys must be off."""
    old: dict[str, Rows] = defaultdict(list)
    highest = 0  # of the numbers that students have had, none of which is used again
    if version:
        for step in released_schemas.STEPS[version - 1 :]:
            step(db.connection.driver_connection)  # type: ignore[arg-type]
        highest = schema.highest_id(db, schema.students)
        for name in inspect(db).get_table_names():
            rows = db.exec_driver_sql(f'SELECT * FROM "{name}" ORDER BY rowid').mappings()
            old[name] = list(map(dict, rows))
            db.exec_driver_sql(f'DROP TABLE "{name}"')
    schema.metadata.create_all(db)
    db.exec_driver_sql("INSERT INTO sqlite_sequence VALUES ('students', ?)", (highest,))
    new = _from_version_4(old)
    for table in schema.metadata.sorted_tables:
        _insert(db, table, new.get(table.name, old[table.name]))


def _insert(db: Connection, table: Table, rows: Iterable[Mapping[str, Any]]) -> None:
    if known := [{name: row[name] for name in row if name in table.c} for row in rows]:
        db.execute(table.insert(), known)


def _from_version_4(old: dict[str, Rows]) -> dict[str, Rows]:
    """The rows of the tables that have changed."""
    names = {row["student"]: row["name"] for row in old["real_names"]}
    unused = {row["student"]: row for row in old["return_codes"] if not row["used"]}
    scores = {row["code"]: _final_scores(row["game"]) for row in old["rooms"]}
    students = [
        row
        | {
            "identity": f"{row['id']} {row['nickname']}",  # as in any other copy that is upgraded
            "name": names.get(row["id"], ""),
            "card": codes.new_code(codes.CARD_LENGTH),
            "stand_up_score": scores[row["code"]].get(row["nickname"]),
            "return_hash": unused.get(row["id"], {}).get("hash"),
            "return_expires": unused.get(row["id"], {}).get("expires"),
        }
        for row in old["students"]
        if row["nickname"]
    ]
    code_of: dict[Any, Any] = {row["id"]: row["code"] for row in students}
    ended = {row["code"]: row for row in old["retired_keys"] if row["reason"] != "replaced"}
    for name in ("work", "shares", "feedback"):
        old[name] = [row for row in old[name] if row["student"] in code_of]
    work = [_work(row, code_of[row["student"]]) for row in old["work"]]

    def room(number: int, row: dict[str, Any]) -> dict[str, Any]:
        members = {student for student, code in code_of.items() if code == row["code"]}
        plan = _plan(row["plan"], _taught(members, work, old["feedback"]))
        return row | {"name": f"Class {number}", "plan": plan}

    return {
        "rooms": [room(number, row) for number, row in enumerate(old["rooms"], 1)],
        "students": students,
        "sign_ins": list(map(_sign_in, old["students"])),
        "invitations": [
            {
                "secret_hash": row["key_hash"],
                "code": row["code"],
                "role": "owner",
                "origin": "old link",
            }
            for row in old["rooms"]
        ],
        "ended_rooms": list(ended.values()),
        "work": work,
        "feedback": [row | {"score": TICK if row["ticked"] else None} for row in old["feedback"]],
        "changes": [row for row in old["changes"] if not row["part"].isdecimal()],
    }


def _plan(saved: bytes, taught: Iterable[str]) -> bytes:
    """A plan whose lessons ask only what they did in version 4, so that the finished stay so."""
    with suppress(msgspec.DecodeError, PigError):
        plan = msgspec.json.decode(saved, type=Plan)
        off = frozenset((lesson, task) for lesson in plan.lessons for task in CLOSING_TASKS)
        progress = Progress(opened=frozenset((lesson, "explain") for lesson in taught))
        return msgspec.json.encode(replace(plan, tasks_off=off, progress=progress))
    return saved


def _taught(students: Collection[int], work: Rows, feedback: Rows) -> set[str]:
    """A class's lessons with feedback, or that half of it explained. No list of them was kept."""
    keys = ((row["student"], key_named(row["name"])) for row in work if row["student"] in students)
    explained = {(who, key.lesson) for who, key in keys if key and key.part == "explanation"}
    counts = Counter(lesson for _, lesson in explained)
    marked = {row["lesson"] for row in feedback if row["student"] in students}
    return marked | {lesson for lesson, count in counts.items() if 2 * count >= len(students)}


def _final_scores(saved: bytes | None) -> dict[str, int]:
    """The scores of a stand-up game, if it is over. A damaged one must not stop the upgrade."""
    with suppress(msgspec.DecodeError, PigError):
        if saved and (game := msgspec.json.decode(saved, type=StandUp)).over:
            return game.scores
    return {}


def _sign_in(student: Mapping[str, Any]) -> dict[str, Any]:
    reasons = {"here": "", "left": "switched", "moved": "switched"}
    return {
        "code": student["code"],
        "token_hash": student["token_hash"],
        "student": student["id"] if student["nickname"] else None,
        "ended": reasons.get(student["status"], "removed"),
        "own_device": student["consent"] == "no",  # which alone has what they write
        "walked_in": True,
    }


def _work(row: dict[str, Any], code: str) -> dict[str, Any]:
    name = row["name"]
    if name == released_names.strategies_name(code):
        name = "strategies"
    elif (read := released_names.read_name(name)) and read.room == code:
        name = read.key.name
    return row | {"name": name, "lesson": lesson_of(name)}
