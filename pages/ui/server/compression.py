"""Compression for Streamlit's scripts, which it would send uncompressed."""

import asyncio
import gzip
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from pages.ui.undocumented.server import SCRIPTS_FOLDER, scripts_path

# A script's name changes whenever its content does, so it needs no ETag.
HEADERS = {"Cache-Control": "public, immutable, max-age=31536000", "Vary": "Accept-Encoding"}


class GzippedScripts:
    """Middleware that gzips each script once. Starlette's would do so again for every browser."""

    def __init__(self, app: ASGIApp, folder: Path = SCRIPTS_FOLDER) -> None:
        address = scripts_path()
        self._app = app
        self._files = {f"{address}/{file.name}": file for file in folder.glob("*.js")}
        self._gzipped: dict[Path, asyncio.Task[bytes]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") not in ("GET", "HEAD") or scope["path"] not in self._files:
            await self._app(scope, receive, send)
            return
        file = self._files[scope["path"]]
        if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            body, headers = await self._gzip_once(file), HEADERS | {"Content-Encoding": "gzip"}
        else:
            body, headers = await asyncio.to_thread(file.read_bytes), HEADERS
        await Response(body, headers=headers, media_type="text/javascript")(scope, receive, send)

    async def _gzip_once(self, file: Path) -> bytes:
        if file not in self._gzipped:
            self._gzipped[file] = asyncio.create_task(asyncio.to_thread(_gzip, file))
        try:
            return await asyncio.shield(self._gzipped[file])
        except OSError:  # such as too many open files, which passes
            self._gzipped.pop(file, None)
            raise


def _gzip(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6, mtime=0)
