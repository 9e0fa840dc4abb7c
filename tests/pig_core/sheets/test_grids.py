import csv
import gzip
import io
import random

import pytest
import segno

from pig_core import read_rolls
from pig_core.errors import InputError

UNICODE = {
    "utf-8": lambda text: text.encode(),
    "utf-8 with BOM": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-16-le with BOM": lambda text: f"\ufeff{text}".encode("utf-16-le"),
    "utf-16-be with BOM": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-32 with BOM": lambda text: text.encode("utf-32"),
}
SAVED = UNICODE | {"cp1252": lambda text: text.encode("cp1252")}
NAMES = ["José", "Zoë", "Müller", "Ça", "Œuf", "Søren", "Núñez", "O’Neil"]


def orders(data):
    return {name: group.order for name, group in read_rolls(data, accept=True).groups.items()}


def picture(kind):
    file = io.BytesIO()
    segno.make("Pig").save(file, kind=kind)
    return file.getvalue()


@pytest.mark.parametrize("saved", SAVED)
def test_one_accented_name_in_a_tiny_sheet(saved):
    for name in NAMES:
        assert orders(SAVED[saved](f"{name},Bo\n3,4\n5,1\n")) == {name: [3, 5], "Bo": [4, 1]}
        assert list(orders(SAVED[saved](f"{name}\n3\n")).values()) == [[3]]


@pytest.mark.parametrize("saved", UNICODE)
def test_names_in_other_alphabets(saved):
    for name in ["Łukasz", "Коля", "Дима", "王芳", "محمد"]:
        assert list(orders(UNICODE[saved](f"Al;{name}\n" + "3;4\n5;1\n2;6\n" * 40))) == ["Al", name]


@pytest.mark.parametrize("saved", UNICODE)
@pytest.mark.parametrize(("marks", "sixes"), [("|||", 3), ("卌", 5), ("✓", 1)])
def test_tally_marks(saved, marks, sixes):
    assert read_rolls(UNICODE[saved](f"Face,Tally\n1,✓✓\n6,{marks}")).counts[6] == sixes


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850", "cp1250"])
def test_another_old_encoding_keeps_its_rolls(encoding):
    assert list(orders("Müller,Zoë\r3,4\r5,1".encode(encoding)).values()) == [[3, 5], [4, 1]]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_comes_at_the_end_of_a_long_sheet(encoding):
    text = "Name,Roll\n" + "Alexandra,3\nAlexandra,5\n" * 12_000 + "José,4\n"
    assert orders(text.encode(encoding))["José"] == [4]


def test_a_bytearray_is_read_as_bytes():
    assert read_rolls(bytearray(b"3 4")).together.order == [3, 4]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (picture("png"), "not a CSV"),
        (picture("pdf"), "not a CSV"),
        (b"%PDF-1.4\n1 2 3\n", "not a CSV"),
        (gzip.compress(b"3,4,5", mtime=0), "not a CSV"),
        (random.Random(1).randbytes(5000), "not a CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504), "old or locked Excel file"),
    ],
    ids=["png", "pdf", "pdf of plain letters", "gzip", "noise", "xls"],
)
def test_a_file_that_is_not_text(data, words):
    with pytest.raises(InputError, match=words):
        read_rolls(data)


def test_a_line_can_be_longer_than_a_cell():
    faces = "3615" * 40_000
    assert len(faces) > csv.field_size_limit()
    assert read_rolls(faces).together.size == len(faces)
    with pytest.raises(InputError, match="more than 131,072 characters"):
        read_rolls(f"Name,Rolls\nAl,4\nBo,{faces}")
