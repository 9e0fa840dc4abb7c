"""The docs send a reader only to files that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", *sorted(one.name for one in ROOT.glob("docs/*.md"))])
def test_every_path_and_link_leads_somewhere(page):
    file = ROOT / page if page == "README.md" else ROOT / "docs" / page
    text = file.read_text("utf-8")
    paths = re.findall(r"`((?:pig_core|pages|tests|benchmarks)/[\w/.]*)(?:`|::)", text)
    links = re.findall(r"\]\((?!http)([^)#]+)", text)
    targets = [ROOT / path for path in paths] + [file.parent / link for link in links]
    assert [target for target in targets if not target.exists()] == []
