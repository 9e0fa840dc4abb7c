from contextlib import ExitStack

import pytest

from pig_core.classroom.database import Database
from pig_core.classroom.rate_limits import WRONG_CARDS, Caller
from pig_core.errors import NotAllowedError


def test_tries_at_the_same_moment_cannot_pass_the_limit_and_right_ones_do_not_count(tmp_path):
    database = Database(tmp_path / "rooms.sqlite3")

    def attempt(tab):
        return WRONG_CARDS.count_failure(database, Caller(str(tab), "one address"))

    for _ in range(2):
        with ExitStack() as at_once:
            for tab in range(WRONG_CARDS.per_address):
                at_once.enter_context(attempt(tab))
            with pytest.raises(NotAllowedError, match="Wait a minute"), attempt("one more"):
                pass
