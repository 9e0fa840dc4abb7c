"""A host that serves Streamlit's own `index.html`, and strips a prefix from every other request."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread
from types import SimpleNamespace
from urllib.parse import urlsplit

import streamlit

from benchmarks.server import Server

PREFIX = "/school/pig"
PAGE = (Path(streamlit.__file__).parent / "static" / "index.html").read_bytes()
HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nConnection: close\r\n\r\n"


def copy(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(2**16):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


@contextmanager
def stock_host(server: Server) -> Iterator[SimpleNamespace]:
    def answer(browser: socket.socket, *_: object) -> None:
        request = browser.recv(2**16)
        if b"Accept: text/html" in request:
            browser.sendall(HEAD + PAGE)
            return
        with socket.create_connection(("127.0.0.1", urlsplit(server.url).port or 80)) as app:
            app.sendall(request.replace(PREFIX.encode(), b"", 1).replace(b"keep-alive", b"close"))
            Thread(target=copy, args=(browser, app), daemon=True).start()
            copy(app, browser)

    with ThreadingTCPServer(("127.0.0.1", 0), answer) as host:
        host.daemon_threads = True
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield SimpleNamespace(url=f"http://127.0.0.1:{host.server_address[1]}{PREFIX}")
        finally:
            host.shutdown()
