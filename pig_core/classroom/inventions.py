"""Invented games that students have handed in: their marks, and the games fair.

A classmate or the projector is given only an `Exhibit`, which has no name but an approved one.
"""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, func, select

from pig_core.classroom import access, changes, marks
from pig_core.classroom.access import Key
from pig_core.classroom.database import Repository, put
from pig_core.classroom.hand_in import HandIn, differences, digest
from pig_core.classroom.plan import FAIR, INVENT
from pig_core.classroom.rubric import EXPLANATION, Scores, evidence, suggested
from pig_core.classroom.schema import inventions, students
from pig_core.errors import InputError, NotAllowedError, TooLargeError
from pig_core.invention.project import UNNAMED, Project, tidy_name
from pig_core.rules import Rules

MAX_PROJECT = 20_000  # bytes of JSON
NOT_SHARED = "You have not agreed to share your writing, so your game stays with you."
CHANGED = "That game was handed in again just now, so your mark did not count. Look at it again."

# What the fair shows of a game. It is "new", and has no name, until the teacher has read this one.
Display = Literal["new", "named", "nameless", "hidden"]


class Invention(NamedTuple):
    """One student's game as it was last handed in, and what the teacher has made of it."""

    number: int  # at the fair, where it stays the same whoever leaves the class
    work: HandIn
    first_at: float
    at: float
    decision: Display = "new"
    seen_name: str = ""  # the one that the decision was about
    marked: HandIn | None = None  # as it was when the teacher last marked it
    # The teacher's scores in place of suggested ones, by the `evidence` that each was given on
    overrides: Mapping[str, int] = {}

    @property
    def display(self) -> Display:
        """The teacher's decision. A hidden game stays hidden, but a changed name is new."""
        holds = self.decision == "hidden" or self.seen_name == self.work.project.name
        return self.decision if holds else "new"

    @property
    def changes(self) -> list[str]:
        """The parts that have changed since it was marked, in words."""
        return differences(self.marked.project, self.work.project) if self.marked else []

    def checked_scores(self, work: HandIn) -> Scores:
        """The scores for a version's checked parts: the teacher's own, or else those suggested."""
        usual = suggested(work).items()
        return {part: self.overrides.get(evidence(work, part), score) for part, score in usual}

    def scores(self, explanation: int | None) -> Scores:
        """The scores on the rubric, given the explanation's. Without that, there are none."""
        if explanation is None or self.marked is None:
            return {}
        return {**self.checked_scores(self.marked), EXPLANATION: explanation}


class Exhibit(NamedTuple):
    """A game at the fair."""

    number: int  # from 1
    name: str  # empty unless it is approved
    rules: Rules
    is_mine: bool = False

    @property
    def title(self) -> str:
        return f"Game {self.number}" if self.name in ("", UNNAMED) else self.name

    @property
    def version(self) -> str:
        """A short text that differs for another game, or for this one with other rules."""
        return digest((self.number, self.rules))


class Inventions(Repository):
    # A student

    def hand_in(self, code: str, token: str, project: Project) -> None:
        """Give the teacher a project, in place of any earlier one."""
        if len(msgspec.json.encode(project)) > MAX_PROJECT:
            raise TooLargeError("That is too much to hand in. Shorten your explanation.")
        project = replace(project, name=tidy_name(project.name))
        work = HandIn.of(project)  # which may be slow, so is done before the lock
        with self._transaction() as db:
            me, now = access.member(db, code, token), time.time()
            if me.consent != "yes":
                raise NotAllowedError(NOT_SHARED)
            before = read(db, students.c.id == me.number).get(me.number)
            before = before or Invention(_next_number(db, code), work, now, now)
            at = before.at if before.work.project == work.project else now
            save(db, code, me.number, before._replace(work=work, at=at))

    def mine(self, code: str, token: str) -> Invention | None:
        with self._transaction(writes=False) as db:
            me = access.member(db, code, token).number
            return read(db, students.c.id == me).get(me)

    def fair(self, code: str, token: str) -> list[Exhibit]:
        """The games at the fair. There are none while it is closed."""
        with self._transaction(writes=False) as db:
            me = access.member(db, code, token)
            return _exhibits(db, code, me.number) if me.room.plan.activity == FAIR else []

    def approved_names(self, code: str, token: str) -> set[str]:
        """The names that this student's class may be shown."""
        with self._transaction(writes=False) as db:
            access.member(db, code, token)
            return {one.name for one in _exhibits(db, code) if one.name}

    # The teacher

    def of_class(self, key: Key) -> dict[int, Invention]:
        """Each student's game, in the order that they were first handed in."""
        with self._transaction(writes=False) as db:
            return read(db, students.c.code == access.authorise(db, key).code)

    def exhibits(self, key: Key) -> list[Exhibit]:
        """The games as the class sees them, for the projector."""
        with self._transaction(writes=False) as db:
            return _exhibits(db, access.authorise(db, key).code)

    def decide(self, key: Key, student: int, name: str, decision: Display) -> None:
        """Show a game with this name or with none, or hide it. `name` is what the teacher read."""
        with self._transaction() as db:
            game = _one(db, key, student)
            save(db, key.code, student, game._replace(decision=decision, seen_name=name))
            if game.display == "named":  # so that it leaves the screens of those who are playing it
                changes.increment(db, key.code, "plan")

    def approve(self, key: Key, names: Mapping[int, str]) -> None:
        """Approve these students' names, but for any that has changed or been decided since."""
        with self._transaction() as db:
            code = access.authorise(db, key).code
            for student, game in read(db, students.c.code == code).items():
                if game.display == "new" and (name := game.work.project.name) == names.get(student):
                    save(db, code, student, game._replace(decision="named", seen_name=name))

    def score(self, key: Key, student: int, version: str, part: str, score: int | None) -> None:
        """Score one part of the rubric, on the `version` of a game that the teacher was shown.

        Scoring the explanation marks the game, and accepts the scores that were suggested.
        """
        marks.check_score(score)
        with self._transaction() as db:
            game = _one(db, key, student)
            if game.work.version != version:
                raise NotAllowedError(CHANGED)
            if part == EXPLANATION:
                written = game.work.project.explanation
                marks.save_feedback(db, student, INVENT, score=score, read=written)
                game = game._replace(marked=None if score is None else game.work)
            elif part in suggested(game.work) and score is not None:
                game = game._replace(overrides={**game.overrides, evidence(game.work, part): score})
            else:
                raise InputError("That is not a score on the rubric.")
            save(db, key.code, student, game)


def read(db: Connection, whose: ColumnElement[bool]) -> dict[int, Invention]:
    query = select(inventions).join(students).where(whose)
    return {
        row.student: Invention(
            row.number,
            HandIn.from_json(row.work),
            row.first_at,
            row.at,
            row.decision,
            row.seen_name,
            HandIn.from_json(row.marked) if row.marked else None,
            msgspec.json.decode(row.overrides, type=dict[str, int]),
        )
        for row in db.execute(query.order_by(inventions.c.first_at, students.c.id))
    }


def save(db: Connection, code: str, student: int, game: Invention) -> None:
    texts = {
        "work": game.work.to_json(),
        "marked": game.marked and game.marked.to_json(),
        "overrides": msgspec.json.encode(game.overrides).decode(),
    }
    put(db, inventions, student=student, **game._asdict() | texts)
    changes.increment(db, code, "game")
    changes.notify(db, student)
    access.update_room(db, code)


def _one(db: Connection, key: Key, student: int) -> Invention:
    access.authorise_for_student(db, key, student)
    if (game := read(db, students.c.id == student).get(student)) is None:
        raise NotAllowedError("That student has not handed in a game.")
    return game


def _next_number(db: Connection, code: str) -> int:
    highest = select(func.max(inventions.c.number)).join(students).where(students.c.code == code)
    return (db.scalar(highest) or 0) + 1


def _exhibits(db: Connection, code: str, me: int | None = None) -> list[Exhibit]:
    return [
        Exhibit(
            game.number,
            game.seen_name * (game.display == "named"),
            game.work.project.rules,
            who == me,
        )
        for who, game in read(db, students.c.code == code).items()
        if game.display != "hidden"
    ]
