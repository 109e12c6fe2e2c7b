"""The REST side, with latency, per-channel limits and faults; and what members do."""

import asyncio
import itertools
import json
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any, Self

from aiohttp import web
from discord.utils import time_snowflake, utcnow

from tools.loopback import payloads
from tools.loopback.gateway import Gateway
from tools.loopback.payloads import BOT_ID, Json

TOKEN = "loopback.test-token"
_UPDATE_MESSAGE = 7
_WRITES_A_WINDOW, _WINDOW_SECONDS = 5, 5.0

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


@dataclass(frozen=True, slots=True)
class Shown:
    """A message of the bot's, at the moment that it appeared or was edited."""

    at: float
    id: int
    text: str


@dataclass(frozen=True, slots=True)
class Fault:
    status: int
    code: int = 0
    after_posting: bool = False  # the message is posted, but the bot is told that it failed


class LoopbackDiscord:
    def __init__(
        self, channel_ids: Iterable[int], *, latency: float = 0, has_limits: bool = False
    ) -> None:
        self.gateway = Gateway(channel_ids)
        self.latency = latency
        self.has_limits = has_limits
        self.has_intent = True
        self.faults: deque[Fault] = deque()  # each answers one send
        self.requests: list[tuple[str, str, int]] = []  # method, path, status
        self.shown: defaultdict[int, list[Shown]] = defaultdict(list)
        self.standing: defaultdict[int, dict[int, Json]] = defaultdict(dict)
        self.callbacks: list[Json] = []
        self.port = 0
        self._clicked: dict[str, tuple[int, int]] = {}
        self._files: dict[str, bytes] = {}
        self._nonces: dict[tuple[int, str], Json] = {}
        self._windows: dict[int, tuple[float, int]] = {}
        self._ids = itertools.count(time_snowflake(utcnow()))
        self._waiters: defaultdict[int, list[asyncio.Future[Shown]]] = defaultdict(list)

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[self._through_the_network], client_max_size=1 << 24)
        message = "/api/v10/channels/{channel}/messages"
        original = "/api/v10/webhooks/{id}/{token}/messages/@original"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get("/files/{name}", self._download),
                web.get("/api/v10/users/@me", self._me),
                web.get("/api/v10/oauth2/applications/@me", self._application),
                web.get("/api/v10/gateway/bot", self._gateway_address),
                web.put("/api/v10/applications/{id}/commands", self._sync_commands),
                web.post(message, self._post),
                web.patch(message + "/{id}", self._edit),
                web.delete(message + "/{id}", self._delete),
                web.post("/api/v10/interactions/{id}/{token}/callback", self._callback),
                web.delete(original, self._no_content),
                web.patch(original, self._edit_original),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    async def say(self, channel_id: int, author_id: int, text: str, file: bytes = b"") -> Json:
        """Returns the event, for `deliver` to repeat."""
        message = payloads.message(next(self._ids), channel_id, author_id, content=text)
        if file:
            self._files[message["id"]] = file
            url = f"http://127.0.0.1:{self.port}/files/{message['id']}"
            attachment = {"id": message["id"], "filename": "input.txt", "size": len(file)}
            message["attachments"] = [attachment | {"url": url, "proxy_url": url}]
        await self.deliver(message)
        return message

    async def slash(self, channel_id: int, author_id: int, name: str, **options: str) -> Json:
        given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        interaction = payloads.interaction(next(self._ids), channel_id, author_id, 2, data)
        await self.deliver(interaction)
        return interaction

    async def use(self, channel_id: int, author_id: int, message_id: int, data: Json) -> Json:
        """Use a control of a message: `data` is from `payloads.button`, `menu` or `form`."""
        type = 5 if "components" in data else 3
        interaction = payloads.interaction(next(self._ids), channel_id, author_id, type, data)
        interaction["message"] = payloads.message(message_id, channel_id, BOT_ID)
        self._clicked[interaction["token"]] = channel_id, message_id
        await self.deliver(interaction)
        return interaction

    async def deliver(self, event: Json) -> None:
        await self.gateway.dispatch(
            "INTERACTION_CREATE" if "token" in event else "MESSAGE_CREATE", event
        )

    def next_shown(self, channel_id: int) -> asyncio.Future[Shown]:
        self._waiters[channel_id].append(asyncio.get_running_loop().create_future())
        return self._waiters[channel_id][-1]

    async def ask(self, channel_id: int, author_id: int, text: str, file: bytes = b"") -> Shown:
        """Say something, and wait for the bot's next message there."""
        answer = self.next_shown(channel_id)
        await self.say(channel_id, author_id, text, file)
        return await asyncio.wait_for(answer, 60)

    @web.middleware
    async def _through_the_network(
        self, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        if not request.path.startswith("/api"):
            return await handler(request)
        await _body(request)  # read now: the bot may be gone by the time that it is acted on
        if self.latency:
            await asyncio.sleep(self.latency)
        is_known = request.headers.get("Authorization", f"Bot {TOKEN}") == f"Bot {TOKEN}"
        response = await self._within_limits(request, handler) if is_known else _error(401)
        self.requests.append((request.method, request.path, response.status))
        return response

    async def _within_limits(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        limit, remaining, reset_after = 1000, 999, 1.0
        is_write = "channel" in request.match_info and request.method != "DELETE"
        if self.has_limits and is_write:
            channel_id, now = int(request.match_info["channel"]), time.monotonic()
            closes, used = self._windows.get(channel_id, (now, 0))
            if closes <= now:
                closes, used = now + _WINDOW_SECONDS, 0
            self._windows[channel_id] = closes, used + 1
            limit, remaining, reset_after = (
                _WRITES_A_WINDOW,
                _WRITES_A_WINDOW - used - 1,
                closes - now,
            )
        response = (
            await handler(request) if remaining >= 0 else _error(429, retry_after=reset_after)
        )
        response.headers["X-RateLimit-Bucket"] = "writes" if is_write else request.method
        response.headers["X-RateLimit-Limit"] = str(limit)
        response.headers["X-RateLimit-Remaining"] = str(max(0, remaining))
        response.headers["X-RateLimit-Reset-After"] = f"{reset_after:.3f}"
        return response

    async def _me(self, _: web.Request) -> web.Response:
        return _json(payloads.user(BOT_ID))

    async def _application(self, _: web.Request) -> web.Response:
        return _json(payloads.application(has_intent=self.has_intent))

    async def _gateway_address(self, request: web.Request) -> web.Response:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return _json(
            {"url": f"ws://{request.host}/gateway", "shards": 1, "session_start_limit": limit}
        )

    async def _sync_commands(self, _: web.Request) -> web.Response:
        return _json([])

    async def _download(self, request: web.Request) -> web.Response:
        return web.Response(body=self._files.pop(request.match_info["name"]))

    async def _no_content(self, _: web.Request) -> web.Response:
        return web.Response(status=204)

    async def _callback(self, request: web.Request) -> web.Response:
        self.callbacks.append(body := await _body(request))
        if body["type"] == _UPDATE_MESSAGE:
            self._show(*self._clicked[request.match_info["token"]], body["data"])
        return _json({"interaction": {"id": request.match_info["id"], "type": 2}})

    async def _edit_original(self, request: web.Request) -> web.Response:
        return _json(self._show(*self._clicked[request.match_info["token"]], await _body(request)))

    async def _post(self, request: web.Request) -> web.Response:
        channel_id, body = int(request.match_info["channel"]), await _body(request)
        fault = self.faults.popleft() if self.faults else None
        if fault and not fault.after_posting:
            return _error(fault.status, fault.code)
        key = channel_id, body["nonce"]
        if key not in self._nonces:
            self._nonces[key] = self._show(channel_id, next(self._ids), body)
        return _error(fault.status) if fault else _json(self._nonces[key])

    async def _edit(self, request: web.Request) -> web.Response:
        channel_id, id = int(request.match_info["channel"]), int(request.match_info["id"])
        if id not in self.standing[channel_id]:
            return _error(404, 10008)
        return _json(self._show(channel_id, id, await _body(request)))

    async def _delete(self, request: web.Request) -> web.Response:
        channel_id, id = int(request.match_info["channel"]), int(request.match_info["id"])
        was_there = self.standing[channel_id].pop(id, None)
        return web.Response(status=204) if was_there else _error(404, 10008)

    def _show(self, channel_id: int, id: int, body: Json) -> Json:
        content, embeds = body.get("content") or "", body.get("embeds") or []
        message = payloads.message(id, channel_id, BOT_ID, content=content, embeds=embeds)
        self.standing[channel_id][id] = message
        shown = Shown(time.perf_counter(), id, text_of(message))
        self.shown[channel_id].append(shown)
        for waiter in self._waiters.pop(channel_id, ()):
            if not waiter.done():
                waiter.set_result(shown)
        return message


def text_of(message: Json) -> str:
    parts = [message["content"]]
    for embed in message["embeds"]:
        parts += [embed.get("title"), embed.get("description")]
        parts += [field["value"] for field in embed.get("fields", ())]
    return "\n".join(filter(None, parts))


async def _body(request: web.Request) -> Any:
    if request.content_type == "multipart/form-data":
        return json.loads(str((await request.post())["payload_json"]))
    return await request.json() if request.body_exists else {}


def _json(data: object, status: int = 200) -> web.Response:
    # discord.py wants exactly this content type, and retries a 429 only if it came through a proxy.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _error(status: int, code: int = 0, retry_after: float = 0.2) -> web.Response:
    return _json({"message": "Refused", "code": code, "retry_after": retry_after}, status)
