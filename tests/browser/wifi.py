"""A school's wifi: a proxy that is slow, and can drop its connections or go silent."""

import asyncio
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Wifi:
    def __init__(self, server, delay=0.0):
        self._port, self._delay = urlsplit(server.url).port, delay
        self._loop = asyncio.new_event_loop()
        self._writers, self._websockets, self._up = set(), set(), True
        self._silent = {"up": set(), "down": set()}  # the connections that carry nothing that way
        self._lost = 0  # pieces, since the last stall began
        self._losing, self.lost_handshake = False, threading.Event()

    def __enter__(self):
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._wait(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *_):
        self._wait(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def stall(self, *ways):
        """The open websockets lose all that is sent, for good, and nobody is told."""
        self._up, self._lost = False, 0
        self._wait(self._abort(self._writers - self._websockets))
        for way in ways or self._silent:
            self._silent[way] |= self._websockets

    def has_lost_something(self):
        return self._lost > 0

    def lose_next_handshake(self):
        """The server accepts the next websocket, and the browser never hears of it."""
        self._losing = True

    def drop(self):
        self._up = False
        self._wait(self._abort(self._writers))

    def restore(self):
        self._up = True

    def _wait(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _abort(self, writers):
        for writer in writers:
            writer.transport.abort()

    async def _stop(self):
        self._listener.close()
        await self._abort(self._writers)
        others = asyncio.all_tasks() - {asyncio.current_task()}
        await asyncio.gather(*others, return_exceptions=True)

    async def _connect(self, reader, writer):
        with suppress(OSError):
            if self._up:
                answers, onward = await asyncio.open_connection("127.0.0.1", self._port)
                self._writers |= {writer, onward}
                await asyncio.gather(
                    self._carry(reader, onward, "up"), self._carry(answers, writer, "down")
                )
        writer.close()

    async def _carry(self, reader, writer, way):
        """Each piece arrives `delay` after it was sent, in order."""
        pieces = asyncio.Queue()

        async def pass_on():
            while (piece := await pieces.get())[1]:
                await asyncio.sleep(piece[0] - self._loop.time())
                if writer in self._silent[way]:
                    self._lost += 1
                elif not writer.is_closing():
                    writer.write(piece[1])
            if writer not in self._silent[way]:
                writer.close()

        passing = asyncio.create_task(pass_on())
        with suppress(OSError):
            while data := await reader.read(2**18):
                if b"upgrade: websocket" in data[:1000].lower():
                    self._websockets.add(writer)
                    if self._losing and way == "down":
                        self._losing = False
                        self._silent[way].add(writer)
                        self.lost_handshake.set()
                pieces.put_nowait((self._loop.time() + self._delay, data))
        pieces.put_nowait((0, b""))
        await passing
