"""Everything that a class sent, as plain rows for a spreadsheet."""

from collections.abc import Iterator

import msgspec

from pig_core.classroom.access import Key
from pig_core.classroom.plan import QUIZZES
from pig_core.classroom.store import Rooms
from pig_core.classroom.work_key import PRACTICE, key_named
from pig_core.words import rules_name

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
        for measure, value in _flat("", _decoded(share.value)):
            if measure != "setting":
                yield share.nickname, share.topic, share.setting, measure, value
    for item in rooms.work.of_class(key):
        if item.student in nicknames:
            topic, setting, name = _in_words(item.name)
            for measure, value in _flat(name, _decoded(item.text)):
                yield nicknames[item.student], topic, setting, measure, value
    for student, game in rooms.inventions.of_class(key).items():
        if student in nicknames:
            for measure, value in _flat("", _decoded(game.work.to_json())):
                yield nicknames[student], "game handed in", "", measure, value
    for asked in rooms.questions.of_class(key):
        topic = f"question {asked.number}"
        for student, answer in asked.answers.items():
            if student in nicknames:
                yield nicknames[student], topic, "", asked.question.text, answer.text


def _in_words(name: str) -> tuple[str, str, str]:
    """The topic, setting and measure of a stored item."""
    if (key := key_named(name)) is None:
        return name, "", ""
    setting = [
        rules_name(key.rules) if key.lesson not in (PRACTICE, *QUIZZES) else "",
        key.topic,
        f"question {key.number}" if key.number else "",
        f"seed {key.seed}" if key.seed is not None else "",
        f"earlier try {key.earlier}" if key.earlier else "",
    ]
    return f"work in /{key.lesson}", ", ".join(filter(None, setting)), key.part.replace("-", " ")


def _decoded(text: str) -> object:
    """An item's value, or its text if that is damaged."""
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return text


def _flat(name: str, value: object) -> Iterator[tuple[str, object]]:
    """The plain values inside a nested one, each named by the way to it."""
    if isinstance(value, list) and any(isinstance(one, dict | list) for one in value):
        value = dict(enumerate(value, 1))
    if isinstance(value, dict):
        for part, inner in value.items():
            yield from _flat(f"{name} {part}".strip(), inner)
    elif value is not None:
        yield name, " ".join(map(str, value)) if isinstance(value, list) else value
