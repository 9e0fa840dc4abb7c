"""What whoever looks after the server can do to a room, knowing only its code."""

from pathlib import Path
from typing import NamedTuple

from pig_core.classroom.rooms import codes, endings
from pig_core.classroom.rooms.database import Database
from pig_core.errors import InputError


class Summary(NamedTuple):
    code: str
    students: int  # with those who have left
    used: float


class Admin:
    def __init__(self, path: Path) -> None:
        self.path, self._transaction = path, Database(path).transaction

    def classes(self) -> list[Summary]:
        """Empty ones first, so that a flood of them cannot scroll the real ones out of sight."""
        with self._transaction(writes=False) as db:
            rows = db.execute(
                "SELECT code, count(nickname), used FROM rooms LEFT JOIN students USING (code) "
                "GROUP BY code ORDER BY count(nickname) > 0, used"
            )
            return [Summary(*row) for row in rows]

    def find(self, code: str) -> Summary:
        for one in self.classes():
            if one.code == code:
                return one
        raise InputError(f"There is no class {code} in {self.path}. `pig-lab classes` lists them.")

    def replace_key(self, code: str) -> str:
        found, key = self.find(code), codes.new_key()
        with self._transaction() as db:
            endings.replace_key(db, found.code, key)
        return key

    def delete(self, code: str) -> None:
        found = self.find(code)
        with self._transaction() as db:
            endings.delete_room(db, found.code)
