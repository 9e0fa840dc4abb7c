import re
import subprocess
import sys

from benchmarks.server import ROOT, Server


def test_the_installed_command_serves_the_same_app_from_any_folder(student, tmp_path, monkeypatch):
    target = tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", target, ROOT], check=True)
    assert {path.name for path in target.iterdir() if "dist-info" not in path.name} == {
        "bin",
        "pig_core",
    }

    monkeypatch.setenv("PYTHONPATH", str(target))
    with Server([sys.executable, target / "bin" / "pig-lab"], folder=tmp_path) as server:
        ann = student("play", at=server)
        ann.move(ann.roll.click)
        theme = ann.page.locator(".stApp").evaluate("app => getComputedStyle(app).backgroundColor")
        assert theme == "rgb(255, 249, 242)"
        assert ann.button("Deploy").count() == 0

        ann.open("risk?skip=1").page.get_by_text("Python, CSV and Jupyter").click()
        with ann.page.expect_download() as started:
            ann.button("Download the notebook").click()
        assert b"def compare(" in started.value.path().read_bytes()


def test_scripts_are_compressed_and_a_wrong_address_cannot_spoil_them(browser):
    with Server() as server:
        fetch = browser.new_context(base_url=server.url).request.get
        script = re.search(r"/static/js/index[^\"]+", fetch("/").text())[0]
        assert "html" in fetch(f"/play{script}").headers["content-type"]
        first, again = fetch(script), fetch(script)
        assert "javascript" in again.headers["content-type"]
        assert (again.headers["content-encoding"], again.body()) == ("gzip", first.body())
