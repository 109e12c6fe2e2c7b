"""Keeps the bot under Discord's global limit: one queue, by priority and fair between servers.

discord.py does nothing about that limit, and retries on its own. So the gate is in aiohttp,
where every attempt passes. A request holds one of the budget's slots from when it leaves
until a second after its answer: however slow the network, Discord never sees more in a second.
"""

import asyncio
import logging
import time
from collections import OrderedDict, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum
from types import SimpleNamespace

import aiohttp
import discord

from bot.core.seat import NO_SERVER
from bot.delivery.sending.errors import REQUEST_ERRORS, AddressBanned, ban_seconds

log = logging.getLogger(__name__)

# aiohttp would let an unanswered request keep its slot for five minutes. The total is still
# generous, for slow uploads.
_TIMEOUT = aiohttp.ClientTimeout(total=120, sock_connect=10, sock_read=10)
_PROBE = "/api/v10/gateway"  # this route needs no token, and the bot uses it for nothing else
# Discord blocks a request whose agent does not have this form.
_AGENT = f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__})"
_KEPT_FREE = 5  # one slot in five is kept for the requests that a member is waiting for


class Priority(IntEnum):
    AWAITED = 0  # answers and boards
    TIDYING = 1  # deletes
    SPARE = 2  # what nobody is waiting for


@dataclass(slots=True, eq=False)
class Ticket:
    """A request's place in the queue. Once granted, it is the right to send one request."""

    server_id: int
    priority: Priority
    granted: asyncio.Future[None] = field(default_factory=asyncio.Future)
    is_spent: bool = False


_ticket: ContextVar[Ticket | None] = ContextVar("ticket", default=None)


class Outbox:
    def __init__(self, per_second: int) -> None:
        self._free = per_second
        self._reserve = per_second // _KEPT_FREE
        self._cooling: deque[float] = deque()  # when each slot of an answered request comes free
        self._queues = {priority: OrderedDict[int, deque[Ticket]]() for priority in Priority}
        self._wake: asyncio.TimerHandle | None = None
        self.bans = 0  # how many times Discord has banned the bot's address
        self.is_banned = False
        self._is_probing = False
        # Called with True when a ban begins, and False when it ends.
        self.on_ban: list[Callable[[bool], None]] = []
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._on_request)
        self.trace.on_request_end.append(self._on_answer)
        self.trace.on_request_end.append(self._look_for_ban)
        self.trace.on_request_exception.append(self._on_answer)

    @property
    def is_short(self) -> bool:
        """Whether requests are so scarce that a board should be edited rather than posted."""
        self._grant()
        deletes_waiting = sum(map(len, self._queues[Priority.TIDYING].values()))
        return self._free <= self._reserve // 2 or deletes_waiting > self._reserve

    @asynccontextmanager
    async def slot(self, ticket: Ticket) -> AsyncIterator[None]:
        """Wait for a slot for the block's first request.

        Any later request of the block queues again, with the same priority.
        """
        await self._wait(ticket)
        token = _ticket.set(ticket)
        try:
            yield
        finally:
            _ticket.reset(token)
            self._return(ticket)

    def hurry(self, ticket: Ticket, priority: Priority) -> None:
        if priority < ticket.priority and not ticket.granted.done():
            ticket.priority = priority
            self._enqueue(ticket)

    async def _on_request(
        self,
        session: aiohttp.ClientSession,
        context: SimpleNamespace,
        request: aiohttp.TraceRequestStartParams,
    ) -> None:
        session._timeout = _TIMEOUT  # discord.py builds the session, and has no option for this
        context.holds_slot, path = False, request.url.path
        if not path.startswith("/api/"):
            return
        if self.is_banned:
            raise AddressBanned("Discord has banned this address for now")
        if "/interactions/" in path or "/webhooks/" in path:
            return
        ticket = _ticket.get()
        if not ticket or ticket.is_spent:
            ticket = Ticket(*(ticket.server_id, ticket.priority) if ticket else _START_UP)
            await self._wait(ticket)
        ticket.is_spent = context.holds_slot = True

    async def _on_answer(self, _: object, context: SimpleNamespace, __: object) -> None:
        if context.holds_slot:
            self._cooling.append(asyncio.get_running_loop().time() + 1)
            self._grant()

    async def _look_for_ban(
        self, session: aiohttp.ClientSession, _: object, answer: aiohttp.TraceRequestEndParams
    ) -> None:
        """Discord blocks one route as it bans an address, so a ban takes a second route to show."""
        seconds = ban_seconds(answer.response)
        if seconds is None or self.is_banned or not answer.url.path.startswith("/api/"):
            return
        if answer.url.path == _PROBE:
            self._begin_ban(seconds)
        elif not self._is_probing:
            self._is_probing = True
            try:
                with suppress(*REQUEST_ERRORS):
                    # The probe's own answer comes through this method too.
                    probe = answer.url.with_path(_PROBE)
                    (await session.get(probe, headers={"User-Agent": _AGENT})).release()
            finally:
                self._is_probing = False

    def _begin_ban(self, seconds: float) -> None:
        """Stop all requests, since Discord counts each one against the bot."""
        until = time.strftime("%H:%M:%S", time.localtime(time.time() + seconds))
        log.warning("Discord has banned this address until %s. Nothing is sent meanwhile", until)
        self.bans += 1
        self._set_banned(True)
        asyncio.get_running_loop().call_later(seconds, self._set_banned, False)

    def _set_banned(self, is_banned: bool) -> None:
        self.is_banned = is_banned
        for tell in self.on_ban:
            tell(is_banned)
        self._grant()

    async def _wait(self, ticket: Ticket) -> None:
        self._enqueue(ticket)
        try:
            await ticket.granted
        except asyncio.CancelledError:
            if not ticket.granted.cancelled():
                self._return(ticket)
            raise

    def _return(self, ticket: Ticket) -> None:
        if not ticket.is_spent:
            ticket.is_spent = True
            self._free += 1
            self._grant()

    def _enqueue(self, ticket: Ticket) -> None:
        self._queues[ticket.priority].setdefault(ticket.server_id, deque()).append(ticket)
        self._grant()

    def _grant(self) -> None:
        if self.is_banned:
            return
        loop = asyncio.get_running_loop()
        while self._cooling and self._cooling[0] <= loop.time():
            self._cooling.popleft()
            self._free += 1
        for priority, servers in self._queues.items():
            while servers and self._free > (0 if priority == Priority.AWAITED else self._reserve):
                server_id, tickets = servers.popitem(last=False)
                ticket = tickets.popleft()
                if tickets:
                    servers[server_id] = tickets
                # A hurried ticket is in two queues, and a cancelled one needs no slot.
                if not ticket.granted.done():
                    self._free -= 1
                    ticket.granted.set_result(None)
        if self._cooling and not self._wake and any(self._queues.values()):
            self._wake = loop.call_at(self._cooling[0], self._on_wake)

    def _on_wake(self) -> None:
        self._wake = None
        self._grant()


_START_UP = (NO_SERVER, Priority.AWAITED)
