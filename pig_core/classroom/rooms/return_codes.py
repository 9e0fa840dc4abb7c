"""One-time codes, by which a student takes their nickname and their work to another device."""

import time
from sqlite3 import Connection

from pig_core.classroom.rooms import access, changes, codes
from pig_core.classroom.rooms.database import Database, hashed
from pig_core.classroom.rooms.endings import DAY
from pig_core.errors import NotAllowedError

VALID_FOR_DAYS = 7


class ReturnCodes:
    def __init__(self, database: Database) -> None:
        self._transaction = database.transaction

    def give(self, key: str, student: int) -> str:
        """It takes the place of any earlier one. Only its hash is kept."""
        code = codes.new_code(codes.RETURN_LENGTH)
        with self._transaction() as db:
            access.room_with(db, key, student)
            row = (student, hashed(code), time.time() + VALID_FOR_DAYS * DAY)
            db.execute("REPLACE INTO return_codes (student, hash, expires) VALUES (?, ?, ?)", row)
        return code

    def use(self, return_code: str, token: str) -> access.Member:
        """Make this token the student's, even in a locked or full class. Their old one stops."""
        with self._transaction() as db:
            found = db.execute(
                "SELECT id, code, token_hash, used FROM return_codes JOIN students ON student = id "
                "WHERE hash = ? AND expires > ?",
                [hashed(return_code), time.time()],
            ).fetchone()
            if found is None:
                raise codes.UnknownCodeError(
                    "That return code does not work. Check it, or ask your teacher for a new one."
                )
            student, code, old_hash, used = found
            if old_hash != hashed(token):
                if used:
                    raise NotAllowedError(
                        "That return code has been used. Ask your teacher for a new one."
                    )
                _move(db, code, student, old_hash, hashed(token))
            db.execute("UPDATE students SET status = 'here' WHERE id = ?", [student])
            db.execute("UPDATE return_codes SET used = 1 WHERE student = ?", [student])
            return access.member(db, code, token)


def _move(db: Connection, code: str, student: int, old_hash: str, new_hash: str) -> None:
    """The new device may have joined as someone else meanwhile. That someone leaves."""
    db.execute(
        "UPDATE students SET token_hash = hex(randomblob(32)), "
        "status = iif(status = 'here', 'left', status) WHERE code = ? AND token_hash = ?",
        [code, new_hash],
    )
    db.execute("UPDATE students SET token_hash = ? WHERE id = ?", [new_hash, student])
    query = "INSERT INTO students (code, token_hash, status) VALUES (?, ?, 'moved')"
    db.execute(query, [code, old_hash])  # so that the old device can be told why it is out
    changes.count(db, code, student)
