"""The stand-in as a whole: its routes, the network in front of them, and what members do."""

import asyncio
import math
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from email.utils import formatdate
from typing import Any, Self

from aiohttp import web

from tools.loopback import http, limits, openapi, payloads
from tools.loopback.conversations import Conversation
from tools.loopback.gateway import Gateway
from tools.loopback.http import Refused, answer
from tools.loopback.interactions import FOLLOW_UPS, TOKEN_SECONDS, Exchange, Interactions
from tools.loopback.messages import COMPONENTS_V2, Messages, Shown
from tools.loopback.payloads import BOT_ID, SERVER_ID, Json

TOKEN = "loopback.test-token"
DIRECT = 1 << 20  # plus a member's id, the channel of their direct messages
_API = "/api/v10"
_COMMAND, _CONTROL, _FORM = 2, 3, 5
_FAULT = {"code": "BASE_TYPE_CHOICES", "message": 'Value "what a member wrote" is not allowed.'}
_COMPLAINT = {"message": "Invalid Form Body", "errors": {"components": {"_errors": [_FAULT]}}}
_OPTIONS = {str: 3, int: 4, bool: 5}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


@dataclass(slots=True)
class Hold:
    """One request, kept on its way to Discord until it is released."""

    method: str
    path_end: str
    has_arrived: bool = False
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self) -> None:
        self.released.set()


class LoopbackDiscord:
    def __init__(
        self,
        channel_ids: Iterable[int],
        *,
        latency: float = 0,
        has_limits: bool = False,
        server_of: Callable[[int], int] = lambda _: SERVER_ID,
    ) -> None:
        servers = defaultdict(list)
        for id in channel_ids:
            servers[server_of(id)].append(id)
        self.latency = latency
        self.has_limits = has_limits
        self.application = payloads.application()
        self.commands: list[Json] = []
        self.archived: set[int] = set()  # threads that exist, though the gateway does not list them
        self.conversations: dict[int, Conversation] = {}  # by channel
        self.locales = defaultdict[int, str](lambda: "fr")  # of each member's Discord
        self.arrived: list[tuple[str, str]] = []  # method and path, before the latency
        self.requests: list[tuple[str, str, int]] = []  # method, path, status
        self.refusals: defaultdict[str, deque[Refused]] = defaultdict(deque)  # by method, in turn
        self.violations: list[str] = []  # what Discord's documents forbid
        self.silences = 0  # how many of the next requests are taken, and never answered
        self.ban_seconds = 0  # what a ban says is left of it. It lasts until this is 0 again
        self.limits_uploads = False
        self.upload_rate = math.inf  # the bot's uplink, in bytes a second
        self.refuses_layouts = False  # whether every panel and embed is called malformed
        self.seconds_ahead = 0.0  # of this machine's clock, to skip time
        self.port = 0
        self.gateway = Gateway(servers)
        self.limits = limits.Limits()
        self.messages = Messages(self.now)
        self.interactions = Interactions(self.messages, self.violations, self.now)
        self.shown, self.standing = self.messages.shown, self.messages.standing
        self._server_of = server_of
        self._holds: list[Hold] = []

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[self._through_the_network], client_max_size=1 << 24)
        channel, hook = _API + "/channels/{channel}", _API + "/webhooks/{id}/{token}"
        messages, interactions = self.messages, self.interactions
        app.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get("/files/{id}/{name}", messages.download),
                web.get(_API + "/users/@me", _always(lambda _: payloads.user(BOT_ID))),
                web.post(_API + "/users/@me/channels", _always(_direct_channel)),
                web.get(_API + "/oauth2/applications/@me", _always(lambda _: self.application)),
                web.get(_API + "/gateway", _always(_gateway_address)),
                web.get(_API + "/gateway/bot", _always(_gateway_address)),
                web.put(_API + "/applications/{id}/commands", _always(self._set_commands)),
                web.get(_API + "/applications/{id}/commands", _always(lambda _: self.commands)),
                web.get(_API + "/guilds/{server}/members/{id}", _always(_member)),
                web.get(channel, _always(self._channel)),
                web.post(channel + "/messages", messages.post),
                web.patch(channel + "/messages/{id}", messages.edit),
                web.delete(channel + "/messages/{id}", messages.delete),
                web.post(_API + "/interactions/{id}/{token}/callback", interactions.callback),
                web.post(hook, interactions.follow_up),
                web.patch(hook + "/messages/@original", interactions.edit_original),
                web.delete(hook + "/messages/@original", interactions.delete_original),
            ]
        )
        app.on_response_prepare.append(self._set_date)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        messages.origin = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()
        assert not self.violations, self.violations

    def now(self) -> float:
        return time.time() + self.seconds_ahead

    def count(self, status: int) -> int:
        return sum(request[2] == status for request in self.requests)

    def hold(self, method: str, path_end: str) -> Hold:
        """Hold the next such request."""
        self._holds.append(Hold(method, path_end))
        return self._holds[-1]

    async def move_clock(self, seconds: float = 0, *, runs: bool = True) -> None:
        """For a bot run by `tools.loopback.clock`, which obeys before it reads any later event."""
        self.seconds_ahead += seconds
        await self.gateway.dispatch("LOOPBACK_CLOCK", {"skip": seconds, "runs": runs})

    async def say(
        self, channel_id: int, author_id: int, text: str, *files: bytes, **fields: Any
    ) -> Json:
        """Returns the event, for `deliver` to repeat."""
        id, named = next(self.messages.ids), {f"input{n}.txt": f for n, f in enumerate(files) if f}
        message = payloads.message(id, channel_id, author_id, content=text, **fields)
        if channel_id == DIRECT + author_id:
            del message["member"]
        else:
            message["guild_id"] = str(self._server_of(channel_id))
        if named:
            message["attachments"] = self.messages.attach(id, named)
        await self.deliver(message)
        return message

    async def ask(self, channel_id: int, author_id: int, text: str, *files: bytes) -> Shown:
        """Say something, and wait for the bot's next message there."""
        shown = self.messages.next_shown(channel_id)
        await self.say(channel_id, author_id, text, *files)
        try:
            return await asyncio.wait_for(shown, 60)
        except TimeoutError as error:
            error.add_note(f"No answer to {text!r}, after {self.shown[channel_id][-1:]}")
            raise

    async def slash(self, channel_id: int, author_id: int, name: str, **options: object) -> Json:
        given = [{"name": key, "type": _OPTIONS[type(v)], "value": v} for key, v in options.items()]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        return await self._interact(channel_id, author_id, _COMMAND, data)

    async def use_menu(self, channel_id: int, author_id: int, name: str, message: Json) -> Json:
        """Pick a command from a message's Apps menu."""
        data = {"id": "1", "name": name, "type": 3, "target_id": message["id"]}
        data["resolved"] = {"messages": {message["id"]: message}}
        return await self._interact(channel_id, author_id, _COMMAND, data)

    async def use(self, channel_id: int, author_id: int, message_id: int, data: Json) -> Json:
        """Use a control of a message: `data` is from `payloads.button`, `menu` or `form`."""
        type = _FORM if "components" in data else _CONTROL
        return await self._interact(channel_id, author_id, type, data, message_id)

    def command_names(self, member_id: int) -> set[str]:
        """A member sees each name in their own locale, or else the default one."""
        locale = self.locales[member_id]
        return {each["name_localizations"].get(locale, each["name"]) for each in self.commands}

    async def invite(self, server_id: int, channel_id: int, *unlisted_threads: int) -> None:
        """Add the bot to a server in which members had been using it from their accounts."""
        channel_ids, server_of = (channel_id, *unlisted_threads), self._server_of
        for id in channel_ids:
            del self.conversations[id]
        self._server_of = lambda id: server_id if id in channel_ids else server_of(id)
        server = payloads.server(server_id, [channel_id])
        del server["unavailable"]
        await self.gateway.dispatch("GUILD_CREATE", server)

    def exchange(self, interaction: Json) -> Exchange:
        return self.interactions.by_token[interaction["token"]]

    async def deliver(self, event: Json) -> None:
        name = "INTERACTION_CREATE" if "token" in event else "MESSAGE_CREATE"
        await self.gateway.dispatch(name, event)

    async def _interact(
        self, channel_id: int, author_id: int, type: int, data: Json, clicked: int | None = None
    ) -> Json:
        if conversation := self.conversations.get(channel_id):
            place = conversation.place_of(channel_id, author_id)
        elif channel_id == DIRECT + author_id:
            place = payloads.place_with_bot(channel_id, author_id)
        else:
            place = payloads.place_on_server(self._server_of(channel_id), channel_id, author_id)
        locale = self.locales[author_id]
        event = payloads.interaction(next(self.messages.ids), type, data, locale, place)
        if clicked:
            message = self.messages.private.get(clicked) or self.standing[channel_id].get(clicked)
            event["message"] = message or payloads.message(clicked, channel_id, BOT_ID)
        exchange = self.interactions.by_token[event["token"]] = Exchange(
            channel_id, clicked, expires_at=self.now() + TOKEN_SECONDS
        )
        if conversation:
            exchange.follow_ups_left = FOLLOW_UPS
            exchange.is_forced_private = author_id in conversation.muted
            exchange.is_text_only = author_id in conversation.text_only
        await self.deliver(event)
        return event

    async def _set_date(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers["Date"] = formatdate(self.now(), usegmt=True)

    def _set_commands(self, request: web.Request) -> list[Json]:
        given = {"application_id": str(BOT_ID), "description": ""}
        self.commands = [
            given | each | {"id": str(n)} for n, each in enumerate(request[http.BODY], 1)
        ]
        return self.commands

    def _channel(self, request: web.Request) -> Json:
        id = int(request.match_info["channel"])
        if id not in self.archived:
            raise Refused(404, http.UNKNOWN_CHANNEL)
        return payloads.channel(id, self._server_of(id))

    async def _wait_if_held(self, method: str, path: str) -> None:
        for hold in self._holds:
            if not hold.has_arrived and method == hold.method and path.endswith(hold.path_end):
                hold.has_arrived = True
                await hold.released.wait()
                return

    @web.middleware
    async def _through_the_network(
        self, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        if not request.path.startswith(_API):
            return await handler(request)
        try:
            await http.read(request)  # now: the bot may be gone by the time that it is acted on
        except ConnectionResetError:  # it was killed in mid-request
            return web.Response(status=400)
        path = request.path.removeprefix(_API)
        self.violations += openapi.violations(request.method, path, request[http.BODY])
        self.arrived.append((request.method, path))
        await self._wait_if_held(request.method, path)
        uploaded = sum(map(len, request[http.FILES].values()))
        if delay := self.latency + uploaded / self.upload_rate:
            await asyncio.sleep(delay)
        if self.silences:
            self.silences -= 1
            await asyncio.Future()
        headers = {}
        try:
            if self.ban_seconds:
                raise http.Banned(self.ban_seconds)
            if self.limits_uploads and request[http.FILES]:
                raise Refused(403, http.UPLOADS_ARE_LIMITED)
            if self.refuses_layouts and _has_layout(request[http.BODY]):
                raise Refused(400, http.INVALID_BODY, **_COMPLAINT)
            if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
                raise Refused(401)
            if int(request.match_info.get("channel", 0)) in self.conversations:
                raise Refused(403, http.MISSING_ACCESS)
            headers = self.limits.count(request) if self.has_limits else {}
            if self.refusals[request.method]:
                raise self.refusals[request.method].popleft()
            response = await handler(request)
        except Refused as refusal:
            response = refusal.response
        if response.status != 429:
            is_write = "channel" in request.match_info and request.method in ("POST", "PATCH")
            response.headers.update(
                headers or limits.headers("writes" if is_write else request.method)
            )
        self.requests.append((request.method, request.path, response.status))
        return response


def _always(make: Callable[[web.Request], object]) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        return answer(make(request))

    return handle


def _has_layout(body: Any) -> bool:
    message = body.get("data", body) if isinstance(body, dict) else {}
    return bool(message.get("embeds") or message.get("flags", 0) & COMPONENTS_V2)


def _member(request: web.Request) -> Json:
    return payloads.member(int(request.match_info["id"]))


def _direct_channel(request: web.Request) -> Json:
    member_id = int(request[http.BODY]["recipient_id"])
    return {"id": str(DIRECT + member_id), "type": 1, "recipients": [payloads.user(member_id)]}


def _gateway_address(request: web.Request) -> Json:
    limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": f"ws://{request.host}/gateway", "shards": 1, "session_start_limit": limit}
