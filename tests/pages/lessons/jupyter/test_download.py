"""The file, and a lesson's offer of it."""

import re
import subprocess
import sys
import tomllib

import nbformat
import pytest

from pages.lessons import LESSONS
from pages.lessons.kit import jupyter
from pages.ui.markup import PAGES
from pig_core import Rules
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom

WITH_ONE = ["risk", "turns", "thresholds", "averages", "loaded-die"]


def panel(slug, **items):
    return Visit(slug, **items).unfold(f"tools-{slug}")


def offers_notebook(visit):
    return any("the notebook" in label for label in visit.downloads)


@pytest.mark.parametrize("slug", [lesson.slug for lesson in LESSONS])
def test_a_lesson_offers_a_notebook_if_it_has_one(slug):
    assert offers_notebook(panel(slug)) == (slug in WITH_ONE)


@pytest.mark.parametrize("slug", WITH_ONE)
def test_the_file_is_a_clean_notebook_with_the_checks_folded(slug):
    notebook = nbformat.reads(jupyter.build(slug), as_version=4)
    nbformat.validate(notebook)
    assert list(notebook.metadata) == ["kernelspec"]  # no Jupytext is needed to open it
    for cell in notebook.cells:
        assert "```" not in cell.source
        folded = cell.metadata.get("jupyter") == {"source_hidden": True}
        assert folded == cell.source.startswith("# The check")


@pytest.mark.parametrize("slug", WITH_ONE)
def test_it_installs_from_a_file_and_never_by_name(slug):
    version = tomllib.loads((PAGES.parent / "pyproject.toml").read_text("utf-8"))["project"][
        "version"
    ]
    sources = re.findall(r"pip install (\S+)", jupyter.build(slug))
    assert sources == ["./pig-lab", f"./pig_lab-{version}-py3-none-any.whl"]


def test_it_says_when_the_rules_on_the_page_are_not_its_own():
    assert "classic Pig**" not in panel("turns").text
    assert "classic Pig**" in panel("turns", rules=Rules(goal=50)).text


@pytest.mark.parametrize(
    ("address", "warns"),
    [("http://school.test", True), ("https://school.test", False), ("http://localhost:80", False)],
)
def test_it_warns_of_chrome_only_where_chrome_warns(address, warns):
    visit = panel("risk")
    visit.app.context["url"] = f"{address}/risk"
    assert ("**Keep**" in visit.run().text) == warns


def test_it_waits_for_the_teacher_to_reveal():
    teacher, ann = classroom()
    teacher.send("turns", "pool")
    ann.run().go("turns", {"skip": "1"}).guess(12).unfold("tools-turns")
    assert not offers_notebook(ann)
    assert "opens when the lesson's answer does" in ann.text
    teacher.slide("answer")
    assert offers_notebook(ann.run())


def test_the_app_starts_without_the_library_that_builds_it():
    program = "import sys, pages.lessons.page; sys.exit('nbformat' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], cwd=PAGES.parent, check=True)
