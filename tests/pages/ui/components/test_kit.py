"""No component's Python bypasses the kit. ESLint checks its scripts."""

import re

import pytest

from pages.ui.markup import PAGES

KIT = PAGES / "ui/components/kit"
# Folders with scripts that are not components. A standalone script runs outside the app.
OTHERS = (KIT, PAGES / "ui/undocumented", PAGES / "ui/server", PAGES / "ui/vendor")
FOLDERS = sorted(
    {path.parent for path in PAGES.rglob("*.js") if "standalone" not in path.parts} - {*OTHERS}
)
SCENES = [
    PAGES / "invent/study",
    PAGES / "lessons/kit/questions",
    PAGES / "live_class/scenes",
    PAGES / "live_class/ask",
    PAGES / "practice/show_me",
    *(p.parent for p in PAGES.glob("lessons/*/stage.py")),
]
COMPONENTS = [folder for folder in FOLDERS if folder not in SCENES]


@pytest.mark.parametrize("folder", COMPONENTS, ids=lambda folder: folder.name)
def test_it_is_drawn_through_the_kit(folder):
    assert (folder / f"{folder.name}.js").exists()
    python = (folder / "__init__.py").read_text("utf-8")
    assert re.search(r"kit\.(show|show_control)\(\s*__name__", python)


def test_only_the_kit_registers_a_component():
    registers = re.compile(r"components\.v[12]|unsafe_allow_javascript")
    found = [path for path in PAGES.rglob("*.py") if registers.search(path.read_text("utf-8"))]
    assert {path.parent for path in found} == {KIT}
