"""The libraries that the app ships are the npm packages that it declares."""

import json

import pytest

from pages.ui.markup import PAGES

VENDOR = PAGES / "ui/vendor"
PUBLISHED_AS = {"morphlex": "dist/morphlex.min.js", "preact": "dist/preact.mjs"}
VERSIONS = json.loads((PAGES.parent / "package.json").read_text("utf-8"))["dependencies"]
README = (VENDOR / "README.md").read_text("utf-8")


def test_each_is_declared_with_its_version():
    assert {path.stem for path in VENDOR.glob("*.js")} == {*VERSIONS} == {*PUBLISHED_AS}
    assert all(f"## {name} {version}\n" in README for name, version in VERSIONS.items())


@pytest.mark.parametrize("name", PUBLISHED_AS)
def test_it_is_the_published_file_and_has_its_licence(name):
    package = PAGES.parent / "node_modules" / name
    if not package.is_dir():
        pytest.skip("Run npm install.")
    published = (package / PUBLISHED_AS[name]).read_text("utf-8")
    assert json.loads((package / "package.json").read_text("utf-8"))["version"] == VERSIONS[name]
    assert (VENDOR / f"{name}.js").read_text("utf-8") == published
    assert (package / "LICENSE").read_text("utf-8").strip() in README
