"""Everything that a class sent, as plain rows for a spreadsheet."""

import json
from collections.abc import Iterator

from pig_core.classroom.access import Key
from pig_core.classroom.store import Rooms

COLUMNS = ("nickname", "topic", "setting", "measure", "value")


def rows(rooms: Rooms, key: Key) -> Iterator[tuple[str, str, str, str, object]]:
    rooms.room(key, "owner")  # which refuses cover
    scores = rooms.game_scores(key)
    nicknames = {student.number: student.nickname for student in rooms.everyone(key)}
    for name in nicknames.values():
        yield name, "joined", "", "", ""
        if name in scores:
            yield name, "stand-up game", "", "score", scores[name]
    for share in rooms.shares(key):
        for measure, value in _flat("", json.loads(share.value)):
            if measure != "setting":
                yield share.nickname, share.topic, share.setting, measure, value
    for item in rooms.work.of_class(key):
        if item.student in nicknames:
            yield nicknames[item.student], "kept work", "", item.name, item.text
    for asked in rooms.questions.of_class(key):
        topic = f"question {asked.number}"
        for student, answer in asked.answers.items():
            if student in nicknames:
                yield nicknames[student], topic, "", asked.question.text, answer.text


def _flat(name: str, value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, dict):
        for part, inner in value.items():
            yield from _flat(f"{name} {part}".strip(), inner)
    elif value is not None:
        yield name, " ".join(map(str, value)) if isinstance(value, list) else value
