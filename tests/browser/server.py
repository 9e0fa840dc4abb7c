"""The real app, served on this machine for a test or a benchmark."""

import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).parents[2]
STREAMLIT = (sys.executable, "-m", "streamlit", "run", "app.py")


class Server:
    def __init__(self, command=STREAMLIT, folder=ROOT):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url, self.folder = f"http://127.0.0.1:{port}", folder
        self.command = [
            *command,
            "--server.address=127.0.0.1",
            f"--server.port={port}",
            "--server.headless=true",
        ]

    def start(self):
        self.process = subprocess.Popen(self.command, cwd=self.folder, stdout=subprocess.DEVNULL)
        for _ in range(600):
            try:
                build_opener(ProxyHandler({})).open(f"{self.url}/_stcore/health", timeout=1).close()
            except OSError:
                time.sleep(0.1)
            else:
                return self
        self.kill()
        raise TimeoutError("The app did not start.")

    def kill(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
