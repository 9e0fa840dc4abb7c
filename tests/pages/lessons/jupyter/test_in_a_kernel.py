"""Every notebook, as it is downloaded, in a real Jupyter kernel."""

import os
from importlib import import_module

import jupytext
import nbformat
import pytest

from pages.lessons import LESSONS
from pages.lessons.kit import jupyter
from pages.lessons.kit.lesson import folder
from pages.ui.markup import PAGES
from tests.pages.lessons.jupyter.mistakes import PLANTED, WRONG

load = import_module if os.environ.get("PIG_LAB_NEED_KERNEL") else pytest.importorskip
nbclient, jupyter_client, *_ = map(load, ["nbclient", "jupyter_client", "ipykernel", "matplotlib"])

SLUGS = [lesson.slug for lesson in LESSONS if jupyter.exists(lesson.slug)]
pytestmark = [pytest.mark.slow, pytest.mark.parametrize("slug", SLUGS)]


def downloaded(slug):
    return nbformat.reads(jupyter.build(slug), as_version=4)


def run(notebook):
    """In this Python, whatever kernels the machine has. A traceback in any cell fails the test."""
    notebook.cells.insert(0, nbformat.v4.new_code_cell("import random; random.seed(1)"))
    only_ours = jupyter_client.kernelspec.KernelSpecManager(kernel_dirs=[])
    kernel = jupyter_client.AsyncKernelManager(kernel_spec_manager=only_ours)
    nbclient.NotebookClient(notebook, kernel).execute(cwd=PAGES.parent, cleanup_kc=True)
    return notebook


def outputs(*cells):
    return [output for cell in cells for output in cell.get("outputs", [])]


def printed(*cells):
    return "".join(output.get("text", "") for output in outputs(*cells))


def challenges(notebook):
    return [cell for cell in notebook.cells if "challenge" in cell.metadata.get("tags", [])]


def solutions(slug):
    file = PAGES / "lessons" / folder(slug) / "solutions.md"
    return [cell.source for cell in jupytext.read(file).cells if cell.cell_type == "code"]


def agreements(notebook):
    lines = printed(*notebook.cells).splitlines()
    return ["They agree" in line for line in lines if line.startswith(("✅ They", "❌ They"))]


def check_it_ran_untouched(notebook):
    shown = outputs(*notebook.cells)
    assert [output.text for output in shown if output.get("name") == "stderr"] == []
    assert any("image/png" in output.get("data", {}) for output in shown)
    assert set(agreements(notebook)) == {True}
    assert [printed(cell)[:10] for cell in challenges(notebook)] == ["⏳ Not yet."] * 3


def test_the_bug_that_it_invites_is_noticed(slug):
    notebook, (right, wrong, expected) = downloaded(slug), PLANTED[slug]
    (cell,) = (one for one in notebook.cells if one.cell_type == "code" and right in one.source)
    cell.source = cell.source.replace(right, wrong)
    for found, wanted in zip(agreements(run(notebook)), expected, strict=True):
        assert wanted in (found, None)


def test_it_runs_untouched_and_then_each_challenge_accepts_only_its_solution(slug):
    notebook, tries = downloaded(slug), []
    for cell, solution, mistakes in zip(
        challenges(notebook), solutions(slug), WRONG[slug], strict=True
    ):
        assert solution not in "".join(one.source for one in notebook.cells)
        check = cell.source.splitlines()[-1]
        codes = [(solution.replace(right, wrong), "⏳", says) for right, wrong, says in mistakes]
        for code, mark, says in [*codes, (solution, "✅", "Solved!")]:
            tries.append((nbformat.v4.new_code_cell(f"{code}\n{check}"), mark, says))
    notebook.cells += [cell for cell, _, _ in tries]
    run(notebook)
    del notebook.cells[-len(tries) :]
    check_it_ran_untouched(notebook)
    for cell, mark, says in tries:
        assert printed(cell).startswith(mark), cell.source
        assert says in printed(cell)
