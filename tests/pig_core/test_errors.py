import ast
from pathlib import Path

import pages
import pig_core


def test_every_refusal_names_its_cause():
    folders = [Path(package.__file__).parent for package in (pig_core, pages)]
    made = [
        (ast.unparse(node.func), f"{path}:{node.lineno}")
        for folder in folders
        for path in folder.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
    ]
    assert "InputError" in dict(made)
    assert [place for name, place in made if name == "PigError"] == []
