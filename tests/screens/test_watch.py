import asyncio
from unittest.mock import AsyncMock

from starlette.websockets import WebSocketDisconnect

from pages.ui import watch


def test_stale_stamps_are_reported_one_to_a_look():
    fresh = watch.rooms().plans.of("ABCDEF")
    socket, sent_before_look = AsyncMock(), []
    script = iter([f"old {fresh} older", TimeoutError, TimeoutError, WebSocketDisconnect])

    def receive():
        sent_before_look.append(socket.send_text.await_count)
        if isinstance(step := next(script), str):
            return step
        raise step

    socket.receive_text.side_effect = receive
    asyncio.run(watch.ROUTE.endpoint(socket))
    assert sent_before_look == [0, 1, 2, 2]
    assert {call.args[0] for call in socket.send_text.await_args_list} == {"old", "older"}
