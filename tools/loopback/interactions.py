"""Interactions: each takes one first answer within three seconds, then edits and follow-ups."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from aiohttp import web

from tools.loopback.http import (
    ALREADY_ANSWERED,
    BODY,
    EXPIRED_TOKEN,
    FILES,
    TOO_MANY_FOLLOW_UPS,
    UNKNOWN_INTERACTION,
    UNKNOWN_MESSAGE,
    Refused,
    answer,
)
from tools.loopback.messages import PRIVATE, Messages
from tools.loopback.payloads import Json

MESSAGE, THINKING, DEFERRED_EDIT, EDIT, FORM = 4, 5, 6, 7, 9
TOKEN_SECONDS = 15 * 60
FOLLOW_UPS = 5  # where the bot is only installed on an account


@dataclass(slots=True)
class Exchange:
    """One interaction, and what the bot has made of it."""

    channel_id: int
    original_id: int | None  # the clicked message, until an answer takes its place
    expires_at: float
    follow_ups_left: float = math.inf
    is_forced_private: bool = False
    is_text_only: bool = False
    sent_at: float = field(default_factory=time.perf_counter)
    wait: float | None = None  # seconds until the first answer
    kind: int | None = None
    is_thinking: bool = False
    requests: int = 0
    messages: list[Json] = field(default_factory=list)  # each as it was sent or edited


class Interactions:
    def __init__(self, messages: Messages, violations: list[str], now: Callable[[], float]) -> None:
        self.by_token: dict[str, Exchange] = {}
        self.callbacks: list[Json] = []
        self.deadline = 3.0  # seconds
        self._messages = messages
        self._violations = violations
        self._now = now

    async def callback(self, request: web.Request) -> web.Response:
        exchange, body = self._exchange(request), request[BODY]
        wait, kind, data = (
            time.perf_counter() - exchange.sent_at,
            body["type"],
            body.get("data", {}),
        )
        if exchange.kind:
            raise Refused(400, ALREADY_ANSWERED)
        if wait > self.deadline:
            raise Refused(404, UNKNOWN_INTERACTION)
        result: Json = {"interaction": {"id": request.match_info["id"], "type": 2}}
        if kind in (MESSAGE, THINKING):
            message = self._create(exchange, data, request)
            exchange.original_id, exchange.is_thinking = int(message["id"]), kind == THINKING
            result["interaction"]["response_message_id"] = message["id"]
            result["interaction"]["response_message_ephemeral"] = bool(message["flags"] & PRIVATE)
        elif kind == EDIT:
            message = self._change(exchange, data, request)
        if kind in (MESSAGE, EDIT):
            exchange.messages.append(message)
            result["resource"] = {"type": kind, "message": message}
        exchange.wait, exchange.kind = wait, kind
        self.callbacks.append(body)
        return answer(result)

    async def follow_up(self, request: web.Request) -> web.Response:
        exchange = self._exchange(request)
        if exchange.is_thinking:
            self._violations.append("a follow-up as the first answer is deprecated")
        if not exchange.follow_ups_left:
            raise Refused(400, TOO_MANY_FOLLOW_UPS)
        exchange.follow_ups_left -= 1
        message = self._create(exchange, request[BODY], request)
        exchange.messages.append(message)
        return answer(message)

    async def edit_original(self, request: web.Request) -> web.Response:
        exchange = self._exchange(request)
        exchange.messages.append(self._change(exchange, request[BODY], request))
        exchange.is_thinking = False
        return answer(exchange.messages[-1])

    async def delete_original(self, request: web.Request) -> web.Response:
        exchange = self._exchange(request)
        exchange.is_thinking = False
        return self._messages.remove(exchange.channel_id, exchange.original_id or 0)

    def _exchange(self, request: web.Request) -> Exchange:
        exchange = self.by_token[request.match_info["token"]]
        exchange.requests += 1
        if self._now() > exchange.expires_at:
            raise Refused(401, EXPIRED_TOKEN)
        return exchange

    def _create(self, exchange: Exchange, body: Json, request: web.Request) -> Json:
        is_rich = bool(request[FILES] or body.get("embeds"))
        if exchange.is_forced_private or (exchange.is_text_only and is_rich):
            body = body | {"flags": body.get("flags", 0) | PRIVATE}
        return self._messages.create(exchange.channel_id, body, request[FILES])

    def _change(self, exchange: Exchange, body: Json, request: web.Request) -> Json:
        if not exchange.original_id:
            raise Refused(404, UNKNOWN_MESSAGE)
        return self._messages.change(
            exchange.channel_id, exchange.original_id, body, request[FILES]
        )
