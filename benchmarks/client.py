"""A browser tab with no browser: it speaks Streamlit's websocket protocol, and keeps saved work."""

import asyncio
import json
from collections.abc import Callable, Coroutine, Iterator
from contextlib import suppress
from itertools import count
from secrets import token_hex
from time import monotonic
from typing import Any, NamedTuple, Self

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

PATIENCE, REMIND_EVERY, ASK_AGAIN, SETTLE = 180, 5, 20, 2  # seconds
CACHED, CLAIMED = 64, 8  # large messages. One that is claimed must last until the reply comes
RESTING = "resting"  # the one timer that is not a fragment's


class Shown(NamedTuple):
    kind: str
    proto: Any
    fragment: str


def data_of(component: Any) -> Any:
    """What Python sent to one of our components."""
    return json.loads(json.loads(component.json))


class Tab:
    def __init__(self, url: str, **saved: object) -> None:
        self.url = url
        self.saved = {name: json.dumps(value) for name, value in saved.items()}
        self.visitor = ""  # tabs with the same name are in one browser
        self.cookie = f"pig_lab_browser={token_hex(8)}"  # by which nginx keeps it on one process
        self.screen: list[Shown] = []  # as the last finished run left it
        self._drawing: dict[tuple[int, ...], Shown] = {}
        self._outdated: set[tuple[int, ...]] = set()  # what this run has yet to draw again
        self._cached: dict[str, ForwardMsg] = {}
        self._timers: dict[str, asyncio.Task[None]] = {}
        self._tasks: list[asyncio.Task[None]] = []
        self._values: dict[str, WidgetState] = {}
        self._finished, self._applied = asyncio.Event(), 0
        self._presses: list[dict[str, Any]] = []  # that the server has yet to hear
        self._numbers = count(1)
        self._page = self._page_hash = self._query = self._fragment = ""

    async def open(self, address: str) -> Self:
        """Connect, and hand over the saved work if the page asks for it."""
        address, _, self._fragment = address.partition("#")
        self._page, _, self._query = address.partition("?")
        self._socket = await self._connect("_stcore/stream", Subprotocol("streamlit"))
        self._start(self._read())
        self._start(self._watch())
        await self._send()
        await self.until(lambda: self.screen)
        if self.data("tab"):
            await self.report()
            await self.until(lambda: self.data("tab")["loaded"])
        return self

    async def close(self) -> None:
        for task in (*self._tasks, *self._timers.values()):
            task.cancel()
        await self._socket.close()

    async def until(self, effect: Callable[[], object], patience: float | None = PATIENCE) -> None:
        """Wait for a finished run that shows an effect."""
        async with asyncio.timeout(patience):
            while not effect():
                self._finished.clear()
                await self._finished.wait()
                for task in filter(asyncio.Task.done, self._tasks):
                    task.result()  # they run for ever, so this raises what stopped one
                if "Something went wrong" in self.text or any(self.all("exception")):
                    raise RuntimeError(f"/{self._page} failed.")

    # What is on screen

    def all(self, kind: str) -> Iterator[Shown]:
        return (shown for shown in self.screen if shown.kind == kind)

    @property
    def text(self) -> str:
        kinds = ("markdown", "html", "heading", "alert")
        said = [data_of(stage.proto)["says"] for stage in self._components("stage")]
        return "\n".join([*(one.proto.body for one in self.screen if one.kind in kinds), *said])

    @property
    def buttons(self) -> list[str]:
        """The labels of our own buttons."""
        return list(self._places)

    @property
    def _places(self) -> dict[str, tuple[Shown, object]]:
        """Each button's component, and the value that presses it."""
        places: dict[str, tuple[Shown, object]] = {}
        for row in self._components("buttons"):
            for place, (label, *_) in enumerate(data_of(row.proto)["buttons"]):
                places[label] = row, place
        for stage in self._components("stage"):
            for name, control in data_of(stage.proto)["controls"].items():
                if control["kind"] == "button":
                    places[control["label"]] = stage, {"control": name}
        return places

    def widget(self, label: str) -> Shown | None:
        labelled = (one for one in self.screen if getattr(one.proto, "label", "").startswith(label))
        return next(labelled, None)

    def _components(self, name: str) -> list[Shown]:
        found = self.all("bidi_component")
        return [one for one in found if one.proto.component_name == f"pig_{name}"]

    @property
    def _watchers(self) -> dict[str, Shown]:
        return {data_of(one.proto)["stamp"]: one for one in self._components("watcher")}

    def data(self, component: str) -> Any:
        found = self._components(component)
        return data_of(found[0].proto) if found else None

    # What a student does

    async def use(self, label: str, **value: Any) -> None:
        """Click a button, or give another widget a value such as `string_value="x"`."""
        if label in self.buttons:
            await self._press(*self._places[label])
            return
        if (shown := self.widget(label)) is None:
            raise RuntimeError(f"/{self._page} has no “{label}”.")
        state = WidgetState(id=shown.proto.id, **(value or {"trigger_value": True}))
        if value:
            self._values[state.id] = state
        await self._send(shown.fragment, None if value else state)

    async def press(self, component: str, value: object) -> None:
        await self._press(self._components(component)[0], value)

    async def type(self, label: str, text: str) -> None:
        fields = {data_of(one.proto)["label"]: one for one in self._components("text_box")}
        await self._press(
            next(fields[one] for one in fields if one.startswith(label)), {"text": text}
        )

    async def _press(self, shown: Shown, value: object) -> None:
        data = data_of(shown.proto)
        press = {"number": next(self._numbers), "to": data["to"], "value": value}
        self._presses.append(press | {"needsPage": "needsPage" in data})
        await self._deliver(self._components("tab")[0] if "needsPage" in data else shown)

    async def _deliver(self, by: Shown) -> None:
        delivery = {"session": self.data("tab")["session"], "presses": self._presses}
        await self._trigger(by, "presses", delivery)

    async def _deliver_again(self) -> None:
        """Resend unacknowledged presses once the app is idle, as `connection.js` does."""
        await asyncio.sleep(SETTLE)
        await self._deliver(self._components("tab")[0])

    async def trigger(self, component: str, event: str, value: object) -> None:
        await self._trigger(self._components(component)[0], event, value)

    async def _trigger(self, shown: Shown, event: str, value: object) -> None:
        state = WidgetState(
            id=f"$$STREAMLIT_INTERNAL_KEY_{shown.proto.id}__events",
            json_trigger_value=json.dumps([{"event": event, "value": value}]),
        )
        await self._send(shown.fragment, state)

    async def report(self) -> None:
        snapshot = {"items": self.saved, "applied": self._applied, "visitor": self.visitor}
        snapshot["session"] = self.data("tab")["session"]
        snapshot["fragment"], self._fragment = self._fragment, ""
        await self.trigger("tab", "snapshot", snapshot)

    # The protocol

    def _connect(self, path: str, *protocols: Subprotocol) -> connect:
        address = f"{self.url.replace('http', 'ws')}/{path}"
        return connect(
            address,
            subprotocols=protocols or None,
            additional_headers={"Cookie": self.cookie},
            max_size=None,
            proxy=None,
        )

    def _start(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.append(asyncio.create_task(work))
        self._tasks[-1].add_done_callback(lambda _: self._finished.set())

    async def _send(self, fragment: str = "", pressed: WidgetState | None = None) -> None:
        message = BackMsg()
        state = message.rerun_script
        state.page_name, state.page_script_hash = self._page, self._page_hash
        state.query_string, state.fragment_id = self._query, fragment
        state.context_info.url = f"{self.url}/{self._page}"
        state.cached_message_hashes.extend(list(self._cached)[-CLAIMED:])
        state.widget_states.widgets.extend([*self._values.values(), *filter(None, [pressed])])
        await self._socket.send(message.SerializeToString())

    async def _repeat(self, fragment: str, interval: float) -> None:
        while True:
            await asyncio.sleep(interval)
            await self._send(fragment)

    async def _watch(self) -> None:
        """Watch stamps over the websocket, as `watcher.js` does."""
        await self.until(lambda: self._watchers, patience=None)
        asked: dict[str, float] = {}
        async with self._connect("watch") as socket, asyncio.TaskGroup() as both:
            both.create_task(self._tell_stamps(socket))
            while stamp := await socket.recv(decode=True):
                if stamp in self._watchers and monotonic() > asked.get(stamp, 0) + ASK_AGAIN:
                    asked[stamp] = monotonic()
                    await self._trigger(self._watchers[stamp], "stale", stamp)

    async def _tell_stamps(self, socket: ClientConnection) -> None:
        while True:
            await socket.send(" ".join(told := self._watchers))
            with suppress(TimeoutError):
                await self.until(lambda: self._watchers.keys() != told.keys(), REMIND_EVERY)

    async def _read(self) -> None:
        while True:
            message = ForwardMsg.FromString(await self._socket.recv(decode=False))
            path = tuple(message.metadata.delta_path)
            if message.ref_hash:
                message = self._cached.pop(message.ref_hash)
            if message.metadata.cacheable:
                self._cached.pop(message.hash, None)
                self._cached = dict([*self._cached.items(), (message.hash, message)][-CACHED:])
            self._receive(message, path)

    def _receive(self, message: ForwardMsg, path: tuple[int, ...]) -> None:
        self._outdated.discard(path)
        if message.delta.fragment_id and message.delta.HasField("add_block"):
            self._outdate_inside(path)
        match message.WhichOneof("type"):
            case "new_session":
                self._begin(message.metadata.run.fragment_ids)
            case "navigation":
                self._page_hash = message.navigation.page_script_hash
            case "page_info_changed":
                self._query = message.page_info_changed.query_string
            case "auto_rerun" if message.auto_rerun.fragment_id not in self._timers:
                fragment, interval = message.auto_rerun.fragment_id, message.auto_rerun.interval
                self._timers[fragment] = asyncio.create_task(self._repeat(fragment, interval))
            case "delta" if kind := message.delta.new_element.WhichOneof("type"):
                proto = getattr(message.delta.new_element, kind)
                self._drawing[path] = Shown(kind, proto, message.delta.fragment_id)
            case "delta" if (panel := message.delta.add_block.expandable).id:
                self._drawing[path] = Shown("expander", panel, message.delta.fragment_id)
            case "delta" if (panel := message.delta.add_block.popover).id:
                self._drawing[path] = Shown("popover", panel, message.delta.fragment_id)
            case "delta":
                self._drawing.pop(path, None)
            case "script_finished" if message.script_finished != message.FINISHED_EARLY_FOR_RERUN:
                self._end()

    def _begin(self, fragments: Any) -> None:
        """Mark what this run will redraw: its fragments, or else the whole page."""
        drawn = self._drawing.items()
        self._outdated = {path for path, one in drawn if not fragments or one.fragment in fragments}
        if resting := self._timers.pop(RESTING, None):
            resting.cancel()
        while self._timers and not fragments:
            self._timers.popitem()[1].cancel()

    def _outdate_inside(self, block: tuple[int, ...]) -> None:
        """Mark the fragments inside this one as outdated."""
        depth = len(block)
        self._outdated |= {path for path in self._drawing if path[:depth] == block != path}

    def _end(self) -> None:
        drawn = self._drawing.items()
        self._drawing = {path: one for path, one in drawn if path not in self._outdated}
        self.screen = [self._drawing[path] for path in sorted(self._drawing)]
        self._save()
        if self._presses and RESTING not in self._timers:
            self._timers[RESTING] = asyncio.create_task(self._deliver_again())
        self._finished.set()

    def _save(self) -> None:
        for receipt in (data_of(one.proto) for one in self._components("receipt")):
            done = receipt["acknowledged"]
            self._presses = [one for one in self._presses if one["number"] > done]
            for name, (number, text) in sorted(receipt["writes"].items(), key=lambda w: w[1][0]):
                if number > self._applied:
                    self._applied, self.saved[name] = number, text
        self.saved = {name: text for name, text in self.saved.items() if text is not None}
