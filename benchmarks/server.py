"""A Streamlit app served on this machine, for a benchmark or a browser test."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import psutil

ROOT = Path(__file__).parents[1]
STREAMLIT = (sys.executable, "-m", "streamlit", "run")
PIG_LAB, BARE = (*STREAMLIT, "app.py"), (*STREAMLIT, "benchmarks/bare.py")


class Server:
    """It has a data folder of its own, which lasts through `kill` and `start`."""

    def __init__(self, command: Sequence[str | Path] = PIG_LAB, folder: Path = ROOT) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url, self._folder, self._data = (
            f"http://127.0.0.1:{port}",
            folder,
            TemporaryDirectory(),
        )
        flags = ["--server.address=127.0.0.1", f"--server.port={port}", "--server.headless=true"]
        self._command = [*command, *flags]

    def start(self) -> Self:
        self.process = psutil.Popen(
            self._command,
            cwd=self._folder,
            env=os.environ | {"PIG_LAB_DATA": self._data.name},
            stdout=subprocess.DEVNULL,
        )
        for _ in range(600):
            try:
                build_opener(ProxyHandler({})).open(f"{self.url}/_stcore/health", timeout=1).close()
            except HTTPError:  # it answers, but under a path prefix
                return self
            except OSError:
                time.sleep(0.1)
            else:
                return self
        self.kill()
        raise TimeoutError("The app did not start.")

    @property
    def rooms_file(self) -> Path:
        return Path(self._data.name) / "rooms.sqlite3"

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    @property
    def megabytes(self) -> float:
        """With any process that it has started."""
        used = 0
        for process in (self.process, *self.process.children()):
            with suppress(psutil.NoSuchProcess):
                used += process.memory_info().rss
        return used / 10**6

    @property
    def peak_megabytes(self) -> float:
        """On Linux, which keeps the record."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 10**6

    @property
    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:4])

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._data.cleanup()
