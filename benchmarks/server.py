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
PASSWORD = "several plain words"  # a teacher who is not at localhost needs one to start a class


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


def answers(url: str) -> bool:
    """Wait up to a minute for an app to answer at this address."""
    for _ in range(600):
        try:
            build_opener(ProxyHandler({})).open(f"{url}/_stcore/health", timeout=1).close()
        except HTTPError:  # it answers, but under a path prefix
            return True
        except OSError:
            time.sleep(0.1)
        else:
            return True
    return False


class Server:
    """A Streamlit process, whose data folder lasts through `kill` and `start`."""

    def __init__(
        self,
        command: Sequence[str | Path] = PIG_LAB,
        folder: Path = ROOT,
        data: Path | None = None,
        password: str = PASSWORD,
    ) -> None:
        port = free_port()
        self.url, self._folder = f"http://127.0.0.1:{port}", folder
        self._scratch = TemporaryDirectory()
        self.data = data or Path(self._scratch.name)
        flags = ["--server.address=127.0.0.1", f"--server.port={port}", "--server.headless=true"]
        self._command = [*command, *flags]
        self._password = password

    def start(self) -> Self:
        self.process = psutil.Popen(
            self._command,
            cwd=self._folder,
            env=os.environ
            | {"PIG_LAB_DATA": str(self.data), "PIG_LAB_TEACHER_PASSWORD": self._password},
            stdout=subprocess.DEVNULL,
        )
        if not answers(self.url):
            self.kill()
            raise TimeoutError("The app did not start.")
        return self

    @property
    def rooms_file(self) -> Path:
        return self.data / "rooms.sqlite3"

    def kill(self) -> None:
        if self.process.poll() is None:
            self.process.kill()
        self.process.wait()

    @property
    def megabytes(self) -> float:
        """The memory in use, with that of child processes."""
        used = 0
        for process in (self.process, *self.process.children()):
            with suppress(psutil.NoSuchProcess):
                used += process.memory_info().rss
        return used / 10**6

    @property
    def peak_megabytes(self) -> float:
        """The most memory used so far. Only Linux keeps the record."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 10**6

    @property
    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:4])

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._scratch.cleanup()
