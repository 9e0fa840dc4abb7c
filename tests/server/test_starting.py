"""What a start does and says, in a real process that listens on 127.0.0.1 only."""

import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import psutil
import pytest

from benchmarks.server import ROOT
from pig_core import Rules
from pig_core.classroom.store import Rooms

# A free port stands in for 8501, which a real Pig Lab on this machine may be using.
START = """
import faulthandler, sys
from streamlit import config
from pages.ui.server import startup
from {module} import main
faulthandler.dump_traceback_later(120, exit=True)  # so that a silent start cannot hang a test
startup.USUAL_PORT = {port}
config._config_options_template["server.port"](lambda: startup.USUAL_PORT)
{before}
main()
"""
BARE_TERMINAL = {"PATH": os.defpath, "PYTHONPATH": str(ROOT)}
COMMANDS = {"streamlit": ("streamlit.web.cli", "run", "app.py"), "pig-lab": ("pig_core.cli",)}


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture
def start(port, tmp_path):
    """Gives the process, and what it printed until it was ready or had stopped."""

    def run(*flags, command="streamlit", before=""):
        module, *words = COMMANDS[command]
        script = START.format(module=module, port=port, before=before)
        process = psutil.Popen(
            [sys.executable, "-c", script, *words, "--server.address=127.0.0.1", *flags],
            cwd=ROOT,
            env=os.environ | {"PIG_LAB_DATA": str(tmp_path)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        running.enter_context(process)
        running.callback(lambda: process.poll() is None and process.kill())
        said = ""
        while "Ctrl+C" not in said and "URL:" not in said and (line := process.stdout.readline()):
            said += line
        return process, " ".join(said.split())

    with ExitStack() as running:
        yield run


def free_port_above(port):
    """In twos, since Linux gives the ports in between to other tests' outgoing connections."""
    while True:
        port += 2
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


@contextmanager
def another_program(port):
    class Agreeable(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"Hello")

    with HTTPServer(("127.0.0.1", port), Agreeable) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield
        server.shutdown()


def test_a_start_says_what_to_open_and_to_leave_the_window_open(start, port):
    _, said = start()
    assert f"On this computer, open http://localhost:{port} " in said
    assert "Leave this window open" in said
    assert "Streamlit" not in said


def test_the_line_for_a_locked_out_teacher_works_when_pasted_anywhere(start, port, tmp_path):
    code = Rooms(tmp_path / "rooms.sqlite3").create(Rules()).code
    line = start()[1].partition("second terminal window:")[2].partition("Leave this")[0]
    said = subprocess.check_output(line, shell=True, cwd=tmp_path, text=True, env=BARE_TERMINAL)
    link = re.search(rf"http://localhost:{port}/lead#link=(\S+)", said)[1]
    assert Rooms(tmp_path / "rooms.sqlite3").teachers.accept("mine", link) == [code]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_second_start_says_where_the_first_is_and_stops(start, port, command):
    start("--server.baseUrlPath=pig-lab")
    second, said = start(command=command)
    assert said == f"Pig Lab is already running. Open http://localhost:{port}/pig-lab"
    assert second.wait() == 1


def test_another_program_on_the_port_is_not_taken_for_pig_lab(start, port):
    with another_program(port):
        _, said = start()
        assert f"Something else on this computer is using port {port}" in said
        assert "already running" not in said
        address = said.partition("On this computer, open ")[2].split()[0]
        assert start()[1] == f"Pig Lab is already running. Open {address}"


def test_a_port_that_was_asked_for_is_used_or_refused(start, port):
    start()
    assert f"Port {port} is not available" in start(f"--server.port={port}")[1]
    for asked in (free_port_above(port), 0):
        _, said = start(f"--server.port={asked}")
        assert "Pig Lab is running" in said
        assert "Something else" not in said


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux shows another process's limits.")
@pytest.mark.parametrize("most", [4096, 256])
def test_the_open_file_limit_is_raised_or_the_teacher_is_told(start, most):
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, {most}))"
    process, said = start(before=limit)
    assert process.rlimit(psutil.RLIMIT_NOFILE)[0] == most
    assert ("enough for about 20 students" in said) == (most == 256)
