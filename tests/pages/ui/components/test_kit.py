"""No component bypasses the kit. tests/browser/test_kit.py tries what the kit promises."""

import re

import pytest

from pages.ui.markup import PAGES

KIT = PAGES / "ui/components/kit"
# Folders with scripts that are not components. A standalone script runs outside the app.
OTHERS = (KIT, PAGES / "ui/undocumented", PAGES / "ui/server")
FOLDERS = sorted(
    {path.parent for path in PAGES.rglob("*.js") if "standalone" not in path.parts} - {*OTHERS}
)
SCENES = [
    PAGES / "lessons/kit/questions",
    PAGES / "live_class/scenes",
    *(p.parent for p in PAGES.glob("lessons/*/stage.py")),
]
each_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
each_component = pytest.mark.parametrize(
    "folder", [folder for folder in FOLDERS if folder not in SCENES], ids=lambda folder: folder.name
)

# These modules are meant to outlast any one component, so they keep their own listeners and timers.
LASTING = (
    "tab/clicks",
    "tab/focus",
    "tab/clipboard",
    "tab/connection",
    "tab/receipts",
    "tab/storage",
    "tab/waiting",
    "watcher/socket",
    "print_page/frame",
)
# These send what is not a press, and send it again themselves until it has had its effect.
OWN_TRIGGERS = ("tab", "watcher")


def scripts(folder):
    return {f"{folder.name}/{path.stem}": path.read_text("utf-8") for path in folder.glob("*.js")}


@each_component
def test_its_script_gives_the_kit_a_way_to_set_it_up(folder):
    script = (folder / f"{folder.name}.js").read_text("utf-8")
    assert "export default function setUp(" in script


@each_component
def test_it_is_drawn_through_the_kit(folder):
    python = (folder / "__init__.py").read_text("utf-8")
    assert re.search(r"kit\.(show|show_control)\(\s*__name__", python)


@each_folder
def test_it_leaves_listeners_and_timers_to_the_kit(folder):
    own = r"addEventListener|setTimeout|setInterval|\b(?:window|document|body)\.on[a-z]+ ="
    found = {name: re.findall(own, script) for name, script in scripts(folder).items()}
    assert {name: uses for name, uses in found.items() if uses and name not in LASTING} == {}


@each_folder
def test_it_sends_only_presses(folder):
    direct = re.search(r"set(Trigger|State)Value|outbox\.", "".join(scripts(folder).values()))
    assert bool(direct) == (folder.name in OWN_TRIGGERS)


def test_only_the_kit_registers_a_component():
    registers = re.compile(r"components\.v[12]|unsafe_allow_javascript")
    found = [path for path in PAGES.rglob("*.py") if registers.search(path.read_text("utf-8"))]
    assert {path.parent for path in found} == {KIT}


def test_the_loader_has_no_import_statement_to_slow_each_redrawing():
    assert not re.search(r"^import |^export .* from ", (KIT / "loader.js").read_text("utf-8"), re.M)
