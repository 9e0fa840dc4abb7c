"""The docs and the source send a reader only to files and headings that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
DOCS = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]


@pytest.mark.parametrize("file", DOCS, ids=lambda file: file.name)
def test_every_path_and_link_leads_somewhere(file):
    text = file.read_text("utf-8")
    paths = re.findall(r"`((?:pig_core|pages|tests|benchmarks)/[\w/.]*)(?:`|::)", text)
    links = re.findall(r"\]\((?!http)([^)#]+)", text) + re.findall(r'src="(docs/.*?)"', text)
    targets = [ROOT / path for path in paths] + [file.parent / link for link in links]
    assert [target for target in targets if not target.exists()] == []


def anchors(file):
    headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings}


@pytest.mark.parametrize("file", DOCS, ids=lambda file: file.name)
def test_every_link_to_a_heading_finds_it(file):
    links = re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", file.read_text("utf-8"))
    lost = [(to, at) for to, at in links if at not in anchors(file.parent / (to or file.name))]
    assert lost == []


def test_every_doc_that_the_source_names_exists():
    folders = ("benchmarks", "deploy", "pages", "pig_core", "tests")
    files = [*ROOT.glob("*.*"), *(file for name in folders for file in (ROOT / name).rglob("*"))]
    suffixes = {".conf", ".css", ".html", ".js", ".py", ".service", ".toml"}
    source = "\n".join(file.read_text("utf-8") for file in files if file.suffix in suffixes)
    named = set(re.findall(r"docs/[\w/-]+\.md", source))
    assert "docs/notebooks.md" in named  # the club's plan sends teachers there
    assert [doc for doc in named if not (ROOT / doc).exists()] == []
