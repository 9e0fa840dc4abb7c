"""Class lists, as teachers paste them."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig_core.classroom.class_list import MAX_ROWS, MAX_TEXT, read_names, tidy_name
from pig_core.errors import InputError, PigError, TooLargeError

CLASS = ["Ann Lee", "Ben Lee", "José de la Cruz", "Zoë O'Neil"]
LISTS = {
    "one column": "Ann Lee\nBen Lee\nJosé de la Cruz\nZoë O'Neil",
    "two columns": "Ann\tLee\r\nBen\tLee\r\nJosé\tde la Cruz\r\nZoë\tO'Neil\r\n",
    "commas": "Ann,Lee\nBen,Lee\nJosé,de la Cruz\nZoë,O'Neil",
    "surname first": "Lee, Ann\nLee, Ben\nde la Cruz, José\nO'Neil, Zoë",
    "surname first, headed": "Name\nLee, Ann\nLee, Ben\nde la Cruz, José\nO'Neil, Zoë",
    "surname first for some": "Lee, Ann\nBen Lee\nde la Cruz, José\nZoë O'Neil",
    "surname first, in a cell": "Lee, Ann\t7A\nLee, Ben\t7A\nde la Cruz, José\t7A\nO'Neil, Zoë\t7A",
    "quotes": '"Lee, Ann",F\n"Lee, Ben",M\n"de la Cruz, José",M\n"O\'Neil, Zoë",F',
    "headings decide": "Surname;Forename\nLee;Ann\nLee;Ben\nde la Cruz;José\nO'Neil;Zoë",
    "headings beat commas": "First, Last\nAnn, Lee\nBen, Lee\nJosé, de la Cruz\nZoë, O'Neil",
    "a title and gaps": "Maths set\n\nPupil's name:\nAnn Lee\n\n \nBen Lee\nJosé de la Cruz\n"
    "Zoë O'Neil\n\nTotal: 4",
    "a title alone": "7A Maths\nAnn Lee\nBen Lee\nJosé de la Cruz\nZoë O'Neil",
    "a title over two": "Maths set\t\nAnn\tLee\nBen\tLee\nJosé\tde la Cruz\nZoë\tO'Neil",
    "a repeated heading": "Name\nAnn Lee\nBen Lee\nName\nJosé de la Cruz\nZoë O'Neil",
    "numbered": "1. Ann Lee\n2) Ben Lee\n3 José de la Cruz\n• Zoë O'Neil",
    "odd spaces": "\ufeff Ann\xa0 Lee \nBen\u200b Lee\t\nJose\u0301  de la Cruz\n\u202aZoë O'Neil",
    "extra columns": "1\tF\tAnn\tLee\ta@x.org\n2\tM\tBen\tLee\tb@x.org\n"
    "3\tM\tJosé\tde la Cruz\tj@x.org\n4\tF\tZoë\tO'Neil\tz@x.org",
    "a column of houses": "Ann Lee\tRed\nBen Lee\tBlue\nJosé de la Cruz\tRed\nZoë O'Neil\tGreen",
    "other people's names": "Parent name,Student name,Notes\nMo Lee,Ann Lee,\nMo Lee,Ben Lee,"
    '"Sits at\nthe front"\nAna Ruiz,José de la Cruz,\nPat Fox,Zoë O\'Neil,',
    "a longer heading": "Name of student\nAnn Lee\nBen Lee\nJosé de la Cruz\nZoë O'Neil",
    "some preferred names": "Preferred name,Legal surname,Legal forename\n,Lee,Ann\n"
    "Ben,Lee,Benjamin\n,de la Cruz,José\n,O'Neil,Zoë",
    "side by side": "Ann Lee\tBen Lee\nJosé de la Cruz\tZoë O'Neil",
    "boys and girls": "Girls\tBoys\nAnn Lee\tBen Lee\n\tJosé de la Cruz\nZoë O'Neil\t",
    "notes": "Ann Lee (SEN)\nLee, Ben [new]\nJosé de la Cruz - EAL\nZoë O'Neil",
    "one line": "Ann Lee, Ben Lee, José de la Cruz, Zoë O'Neil",
}


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_a_list_is_read_however_it_is_laid_out(text):
    assert read_names(text)[0].names == CLASS


@pytest.mark.parametrize(
    "names",
    [
        ["Christian", "Ann", "Ben"],
        ["Sam Lee", "Sam Lee", "Sam Lee 2", "Ann Fox"],
        ["Sam B1", "Ann Fox", "Ben Fox", "Sam Lee 2"],
        ["Pupil 1", "Pupil 2"],
        ["王芳", "محمد علي", "Ольга Ким", "प्रिया शर्मा", "نیک\u200cبخت"],
        ["ann lee", "BEN McKAY", 'Robert "Bob" Fox'],
    ],
)
def test_names_are_kept_as_they_are_written(names):
    assert read_names("\n".join(names))[0].names == names


def test_a_child_whose_name_is_also_a_heading_is_a_child():
    assert read_names("Christian\tFox\nAmy\tChild")[0].names == ["Christian Fox", "Amy Child"]


def test_a_child_with_one_cell_is_kept_at_either_end_of_two_columns():
    names = read_names("Mary Jane\nAnn\tLee\nBen\tFox\nCy\tDee\nAnne-Marie")[0].names
    assert names == ["Mary Jane", "Ann Lee", "Ben Fox", "Cy Dee", "Anne-Marie"]


def test_a_row_that_was_taken_for_a_title_is_in_another_reading():
    offered = [reading.names for reading in read_names("Ann Lee\nBen Fox\nCy Dee 7A")]
    assert offered == [["Ann Lee", "Ben Fox"], ["Ann Lee", "Ben Fox", "Cy Dee 7A"]]


def test_a_suffix_is_not_a_first_name():
    assert read_names("Al Fox, Jr.\nAnn Lee")[0].names == ["Al Fox Jr.", "Ann Lee"]


def test_columns_that_could_be_read_otherwise_are_offered_each_way():
    offered = [reading.names for reading in read_names("Lee\tMorgan\nFox\tAmy")]
    assert offered[:2] == [["Lee Morgan", "Fox Amy"], ["Morgan Lee", "Amy Fox"]]
    assert ["Lee", "Morgan", "Fox", "Amy"] in offered


def test_a_plain_list_has_one_reading():
    assert len(read_names(LISTS["one column"])) == 1


def test_a_reading_says_what_it_left_out():
    reading = read_names("Set 2\nName\tForm\nAnn Lee\t7A\n\t7B\nBen Lee\t7A")[0]
    assert reading.skipped_rows == ["Set 2", "Name Form", "7B"]
    assert reading.skipped_columns == ["7A"]


@pytest.mark.parametrize("text", ["", " \n\t\n", "Name", "1\n2\n3", "ann@school.example"])
def test_a_list_with_no_names_is_refused(text):
    with pytest.raises(InputError, match="no names"):
        read_names(text)


def test_a_stray_quotation_mark_does_not_swallow_the_rest_of_the_class():
    with pytest.raises(InputError, match="Row 2 has a stray"):
        read_names('Ann Lee\n"Ben Lee\nCy Fox')


@pytest.mark.parametrize(
    "text", ["a" * (MAX_TEXT + 1), "a\n" * (MAX_ROWS + 1)], ids=["wide", "long"]
)
def test_too_much_text_is_refused(text):
    with pytest.raises(TooLargeError):
        read_names(text)


FIRSTS = st.sampled_from(["Ann", "Mary Jane", "Christian", "José", "芳", "محمد", "Jean-Luc", "M"])
LASTS = st.sampled_from(["Lee", "de la Cruz", "O'Neil", "王", "Ким", "SMITH", "No", "Best"])
COLUMNS = ["First name", "Surname", "No.", "Email", "Tutor name", "Notes"]


@given(
    children=st.lists(st.tuples(FIRSTS, LASTS), min_size=1, max_size=30),
    order=st.permutations(COLUMNS),
    mark=st.sampled_from("\t,;"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    gap=st.sampled_from(["\n", "\r\n", "\n\n"]),
    note=st.sampled_from(["", "Glasses, front row", "Late; often", 'Says "hi"']),
)
def test_any_table_with_headings_gives_its_children(children, order, mark, quoting, gap, note):
    sheet = io.StringIO()
    writer = csv.DictWriter(sheet, order, delimiter=mark, quoting=quoting, lineterminator=gap)
    writer.writeheader()
    for number, child in enumerate(children):
        row = [*child, number, f"{number}@school.example", "Ms Fox", note]
        writer.writerow(dict(zip(COLUMNS, row, strict=True)))
    assert read_names(sheet.getvalue())[0].names == [" ".join(child) for child in children]


@given(
    st.text() | st.text('ab 1,;"\t\n') | st.lists(st.sampled_from([*LISTS.values()])).map("\n".join)
)
def test_any_text_gives_tidy_names_or_a_sentence(text):
    try:
        readings = read_names(text)
    except PigError:
        return
    assert all(name == tidy_name(name) != "" for reading in readings for name in reading.names)


@given(st.lists(st.text("abé王 1-", max_size=8), max_size=12))
def test_no_line_goes_missing_unsaid(lines):
    try:
        reading = read_names("\n".join(lines))[0]
    except InputError:
        return
    filled = [line for line in lines if line.strip()]
    assert len(reading.names) + len(reading.skipped_rows) == len(filled)


@pytest.mark.parametrize("heading", ["Boys\tGirls", "Table 1\tTable 2"])
def test_groups_side_by_side_have_a_name_in_each_cell(heading):
    assert read_names(f"{heading}\nTom\tAmy\nBen\tCara")[0].names == ["Tom", "Amy", "Ben", "Cara"]


def test_a_comma_in_a_note_splits_nothing():
    assert read_names("Amy Jones (SEN, EAL)\nBen Lee\nCy Fox")[0].names[0] == "Amy Jones"
