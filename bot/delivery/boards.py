"""Gets boards to Discord: one in flight a channel, paced, with the moves meanwhile merged."""

import asyncio
import logging
from collections import deque
from functools import partial

import discord

from bot.core.background import Background
from bot.core.reply import Reply, room_for
from bot.delivery.board import LiveRound
from bot.delivery.permissions import REQUEST_ERRORS, bot_permissions, is_passing
from bot.features.settings.settings import Servers
from bot.games.boards import BOARDS
from bot.store import rounds
from bot.store.database import Database
from bot.store.errors import StoreBusy

log = logging.getLogger(__name__)

# Discord allows a channel about five sends or edits in five seconds.
PACE_SECONDS = 1.1
MAX_ATTEMPTS = 6
_MAX_BACKOFF_SECONDS = 60
_MAX_OWED = 1000
_UNKNOWN_MESSAGE, _THREAD_IS_ARCHIVED = 10008, 50083


class Announcer:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        servers: Servers,
        background: Background,
        pace: float,
    ) -> None:
        self.pace = pace
        self._client = client
        self._db = db
        self._servers = servers
        self._background = background
        # A channel has a queue, in order and without repeats, while its task runs.
        self._queues: dict[int, dict[LiveRound, None]] = {}
        # Boards that ran out of attempts. They get one more once any board goes through.
        self._owed: deque[LiveRound] = deque(maxlen=_MAX_OWED)

    def announce(self, live: LiveRound, *, repost: bool) -> None:
        """Ask for a board. It is drawn when its turn comes, from the round as it is by then."""
        live.needs_repost |= repost
        if (rest := live.refused_until - asyncio.get_running_loop().time()) > 0:
            self._retry(live, rest)
            return
        channel_id = live.round.channel_id
        if channel_id not in self._queues:
            self._queues[channel_id] = {}
            self._background.spawn(self._serve(channel_id))
        self._queues[channel_id][live] = None

    def _retry(self, live: LiveRound, seconds: float) -> None:
        live.cancel_retry()
        retry = partial(self.announce, live, repost=False)
        live.retry_timer = asyncio.get_running_loop().call_later(seconds, retry)

    async def _serve(self, channel_id: int) -> None:
        loop, queue = asyncio.get_running_loop(), self._queues[channel_id]
        try:
            while queue:
                live = next(iter(queue))
                del queue[live]
                live.cancel_retry()
                started = loop.time()
                try:
                    await self._show(live)
                except Exception:
                    log.exception("A board of round %s could not be drawn", live.round.id)
                await asyncio.sleep(started + self.pace - loop.time())
        finally:
            del self._queues[channel_id]

    async def _show(self, live: LiveRound) -> None:
        allowed = bot_permissions(self._client.get_channel(live.round.channel_id))
        if live.plain_only:
            allowed &= ~discord.Permissions(embed_links=True, attach_files=True)
        # A bot that has been silenced may still edit the board that it has.
        reposts = allowed.send_messages and (live.needs_repost or not live.board_id)
        if live.is_abandoned or not (reposts or (live.board_id and allowed.view_channel)):
            await self._record(live, closed=live.round.ending is not None)
            return

        scene = live.next_scene(self._servers.wording(live.round.server_id), room_for(allowed))
        reply = BOARDS[scene.round.game.name](scene)
        is_partial, live.needs_repost = scene.round is not live.round, False
        try:
            await (self._post if reposts else self._edit)(live, reply, allowed)
        except REQUEST_ERRORS as error:
            await self._recover(live, error, reposts=reposts)
            return
        live.failures = 0
        while self._owed:
            if (owed := self._owed.popleft()).failures:
                self.announce(owed, repost=False)
        live.mark_shown(scene.round)
        if is_partial:
            self.announce(live, repost=reposts)
        await self._record(live, closed=scene.round.ending is not None)

    async def _post(self, live: LiveRound, reply: Reply, allowed: discord.Permissions) -> None:
        # The nonce names the board to be replaced. After a lost answer or a crash, Discord
        # thus hands back the message that did arrive, rather than posting a second one.
        channel, previous_id = self._channel(live), live.board_id
        message = await channel.send(
            **reply.to_message(allowed), nonce=previous_id or live.round.id
        )
        live.board_id = message.id
        if previous_id:
            self._background.spawn(_delete(channel.get_partial_message(previous_id)))
        if live.may_have_arrived and not _shows(message, reply):
            await self._edit(live, reply, allowed)
        live.may_have_arrived = False

    async def _edit(self, live: LiveRound, reply: Reply, allowed: discord.Permissions) -> None:
        assert live.board_id
        await self._channel(live).get_partial_message(live.board_id).edit(**reply.to_edit(allowed))

    async def _recover(self, live: LiveRound, error: Exception, *, reposts: bool) -> None:
        """Try again where that can help. Otherwise the moves wait for the next board."""
        log.warning("A board of round %s did not go through: %s", live.round.id, error)
        live.failures += 1
        live.needs_repost |= reposts
        backoff = min(2 ** (live.failures - 1), _MAX_BACKOFF_SECONDS)
        if is_passing(error):
            live.may_have_arrived |= reposts
            if live.failures < MAX_ATTEMPTS:
                self._retry(live, backoff)
            elif live.failures == MAX_ATTEMPTS:
                self._owed.append(live)
            return

        if getattr(error, "code", None) in (_UNKNOWN_MESSAGE, _THREAD_IS_ARCHIVED):
            channel = self._client.get_channel(live.round.channel_id)
            can_retry = live.needs_repost = bot_permissions(channel).send_messages
        else:
            # The picture may be all that was refused. If plain text is too, it was not that.
            live.plain_only = isinstance(error, discord.Forbidden) and not live.plain_only
            can_retry = live.plain_only
        if can_retry and live.failures < MAX_ATTEMPTS:
            self.announce(live, repost=False)
            return
        live.refused_until = asyncio.get_running_loop().time() + backoff
        if live.round.ending:
            await self._record(live, closed=True)

    async def _record(self, live: LiveRound, *, closed: bool) -> None:
        try:
            await rounds.record_board(
                self._db, live.round.id, live.board_id, live.moves_shown, closed=closed
            )
        except StoreBusy as error:
            # At worst, a restart shows this board again.
            log.warning("A board of round %s could not be recorded: %s", live.round.id, error)

    def _channel(self, live: LiveRound) -> discord.PartialMessageable:
        server_id = live.round.server_id or None
        return self._client.get_partial_messageable(live.round.channel_id, guild_id=server_id)


def _shows(message: discord.Message, reply: Reply) -> bool:
    shown = message.embeds[0].description if message.embeds else message.content
    return bool(shown and shown.endswith(reply.text))


async def _delete(board: discord.PartialMessage) -> None:
    try:
        await board.delete()
    except discord.NotFound:
        pass
    except REQUEST_ERRORS as error:
        log.warning("An old board could not be deleted: %s", error)
