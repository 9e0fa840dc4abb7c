import json


def test_a_notebook_downloads_over_plain_http(student):
    ann = student("turns?skip=1")
    ann.page.get_by_text("Python, CSV and Jupyter").click()
    ann.sees("Insecure download blocked")
    with ann.page.expect_download() as started:
        ann.button("Download the notebook").click()
    assert started.value.suggested_filename == "pig-turns.ipynb"
    cells = json.loads(started.value.path().read_bytes())["cells"]
    assert cells[0]["source"][0] == "# What a turn is worth\n"
