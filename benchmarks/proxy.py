"""Several processes on one data folder, behind real nginx with the settings that we ship."""

import getpass
import os
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self
from urllib.parse import urlsplit

import psutil

from benchmarks.server import PASSWORD, PIG_LAB, ROOT, Server, answers, free_port

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SHIPPED = ROOT / "deploy" / "nginx.conf"
FIRST, SECOND = "127.0.0.1:8501", "127.0.0.1:8502"  # the processes that it lists


def address(url: str) -> str:
    return urlsplit(url).netloc


def site(url: str, servers: Sequence[Server], logs: Path) -> str:
    """The shipped settings, with nothing changed but the addresses and the folder of logs."""
    lines = []
    for line in SHIPPED.read_text("utf-8").splitlines():
        if FIRST in line:
            lines += [line.replace(FIRST, address(server.url)) for server in servers]
        elif SECOND not in line:
            lines.append(line.replace("listen 80;", f"listen {address(url)};"))
    return "\n".join(lines).replace("/var/log/nginx", str(logs))


class Proxy:
    """nginx at `url`, in front of several `servers`, which can be killed and started again."""

    def __init__(
        self, processes: int = 2, command: Sequence[str | Path] = PIG_LAB, password: str = PASSWORD
    ) -> None:
        self._processes, self._command, self._password = processes, command, password

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self.folder = folder = Path(stack.enter_context(TemporaryDirectory()))
            self.servers = [
                stack.enter_context(
                    Server(self._command, data=folder / "data", password=self._password)
                )
                for _ in range(self._processes)
            ]
            self.url = f"http://127.0.0.1:{free_port()}"
            self._nginx = stack.enter_context(self._start_nginx(folder))
            stack.callback(self._nginx.terminate)
            if not answers(self.url):
                raise TimeoutError(f"nginx did not start: {(folder / 'error.log').read_text()}")
            self._stop = stack.pop_all().close
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def _start_nginx(self, folder: Path) -> subprocess.Popen[bytes]:
        if NGINX is None:
            raise FileNotFoundError("nginx is not installed.")
        (folder / "pig-lab.conf").write_text(site(self.url, self.servers, folder), "utf-8")
        shutil.copy(Path(__file__).with_name("nginx.conf"), folder)
        command = [NGINX, "-p", str(folder), "-c", "nginx.conf", "-e", "error.log"]
        if os.geteuid() == 0:  # its workers would be `nobody`, who cannot write in the folder
            command += ["-g", f"user {getpass.getuser()};"]
        return subprocess.Popen(command)

    @property
    def cpu_seconds(self) -> float:
        """The processor time that nginx has used."""
        workers = psutil.Process(self._nginx.pid).children()
        return sum(sum(worker.cpu_times()[:2]) for worker in workers)


def cookie_for(server: Server) -> str:
    """The `Cookie` header of a browser that this process is serving."""
    return f"pig_lab_process={address(server.url)}"
