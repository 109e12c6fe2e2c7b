"""The websocket: one session, whose events are numbered and can be resumed."""

import asyncio
import json
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress

from aiohttp import web

from tools.loopback import payloads
from tools.loopback.payloads import Json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, servers: Mapping[int, Iterable[int]]) -> None:
        self.close_code: int | None = None  # if set, the answer to IDENTIFY
        self.logins = 0
        self.resumes = 0
        self.replayed_too = 0  # how many events a RESUME repeats, though the bot has had them
        self._servers = servers  # each with its channels
        self._events: deque[Json] = deque(maxlen=1000)
        self._sequence = 0
        self._socket: web.WebSocketResponse | None = None
        self._sending = asyncio.Lock()

    async def dispatch(self, name: str, data: Json) -> None:
        self._sequence += 1
        event = {"op": _DISPATCH, "t": name, "s": self._sequence, "d": data}
        async with self._sending:
            self._events.append(event)
            if self._socket is not None and not self._socket.closed:
                with suppress(ConnectionError):
                    await self._socket.send_json(event)

    async def drop(self) -> None:
        socket, self._socket = self._socket, None
        if socket is not None:
            await socket.close(code=4000)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            if frame.type != web.WSMsgType.TEXT:
                break
            packet = json.loads(frame.data)
            if packet["op"] == _HEARTBEAT:
                await socket.send_json({"op": _HEARTBEAT_ACK})
            elif packet["op"] == _IDENTIFY and self.close_code:
                await socket.close(code=self.close_code)
            elif packet["op"] == _IDENTIFY:
                await self._identify(socket, f"ws://{request.host}/gateway")
            elif packet["op"] == _RESUME:
                await self._resume(socket, packet["d"]["seq"])
        return socket

    async def _identify(self, socket: web.WebSocketResponse, url: str) -> None:
        self._socket = socket
        ready = {
            "v": 10,
            "user": payloads.user(payloads.BOT_ID),
            "session_id": "session",
            "guilds": [{"id": str(id), "unavailable": True} for id in self._servers],
            "shard": [0, 1],
            "resume_gateway_url": url,
        }
        await self.dispatch("READY", ready)
        for id, channel_ids in self._servers.items():
            await self.dispatch("GUILD_CREATE", payloads.server(id, channel_ids))
        self._events.clear()
        self.logins += 1

    async def _resume(self, socket: web.WebSocketResponse, last_seen: int) -> None:
        async with self._sending:
            for event in self._events:
                if event["s"] > last_seen - self.replayed_too:
                    await socket.send_json(event)
            self._socket = socket
        await self.dispatch("RESUMED", {})
        self.resumes += 1
