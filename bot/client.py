"""The bot: its parts put together, and its cogs listed by name."""

import asyncio
import json
import logging
from collections import OrderedDict
from random import Random

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import Config
from bot.core.background import Background
from bot.core.round import NO_SERVER
from bot.core.workers import Workshop
from bot.delivery.boards import PACE_SECONDS, Announcer
from bot.delivery.cooldown import Cooldown
from bot.delivery.permissions import REQUEST_ERRORS
from bot.delivery.translator import Translator
from bot.engine.engine import Referee
from bot.features.settings.options import ServerSettings
from bot.features.settings.settings import Servers
from bot.features.words.dictionary import Dictionary
from bot.store import fingerprints
from bot.store.database import Database

log = logging.getLogger(__name__)

COGS = (
    "inbox",
    "errors",
    "housekeeping",
    "retention",
    "hangman",
    "hunt",
    "submarine",
    "rounds",
    "scores",
    "words",
    "config",
    "help",
)
_REMEMBERED_EVENTS = 10_000
_SHUTDOWN_SECONDS = 3.5


class Recre(commands.AutoShardedBot):
    def __init__(
        self,
        config: Config,
        db: Database,
        *,
        dice: Random | None = None,
        pace: float = PACE_SECONDS,
        cooldown: Cooldown | None = None,
    ) -> None:
        super().__init__(
            command_prefix=_prefixes,
            strip_after_prefix=True,
            help_command=None,
            intents=discord.Intents(
                guilds=True, messages=True, message_content=config.message_content
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
        )
        self.db = db
        self.dice = dice or Random()
        self.cooldown = cooldown or Cooldown()
        self.background = Background()
        self.workshop = Workshop()
        self.servers = Servers(db, ServerSettings(config.language, config.prefix))
        self.dictionary = Dictionary(db)
        self.announcer = Announcer(self, db, self.servers, self.background, pace)
        self.referee = Referee(
            db, self.servers, self.dictionary, self.announcer, self.background, self.dice
        )
        self._recent_events: OrderedDict[int, None] = OrderedDict()
        self._is_closing = False

    async def setup_hook(self) -> None:
        assert self.user
        if not self.intents.message_content:
            self.servers.only_prefix = f"@{self.user.name} "
        await self.servers.load()
        await self.dictionary.load()
        await self.referee.restore()
        for name in COGS:
            await self.load_extension(f"cogs.{name}")
        await self._sync_slash_commands()

    async def on_message(self, message: discord.Message, /) -> None:
        """Left to `cogs.inbox`, which keeps commands and moves in one order."""

    def accept(self, event_id: int) -> bool:
        """Whether to handle an event: Discord may deliver one twice. A shutdown then awaits it."""
        if self._is_closing or event_id in self._recent_events:
            return False
        self._recent_events[event_id] = None
        if len(self._recent_events) > _REMEMBERED_EVENTS:
            self._recent_events.popitem(last=False)
        if handler := asyncio.current_task():
            self.background.watch(handler)
        return True

    async def close(self) -> None:
        """Take no more events, send the boards that are owed, and then disconnect."""
        self._is_closing = True
        self.announcer.pace = 0
        await self.background.finish(within=_SHUTDOWN_SECONDS)
        await super().close()

    async def _sync_slash_commands(self) -> None:
        """Discord limits syncs, so only a change is sent."""
        translator = Translator()
        await self.tree.set_translator(translator)
        payloads = [
            await command.get_translated_payload(self.tree, translator)
            for command in self.tree.get_commands()
        ]
        content = json.dumps([self.application_id, payloads], sort_keys=True).encode()
        if await fingerprints.matches(self.db, "slash commands", content):
            return
        try:
            await self.tree.sync()
        except REQUEST_ERRORS as error:
            log.warning("The slash commands will be synced at the next start: %s", error)
            return
        async with self.db.transaction() as transaction:
            await fingerprints.remember(transaction, "slash commands", content)


def _prefixes(bot: Recre, message: discord.Message) -> list[str]:
    assert bot.user
    prefix = bot.servers.settings(message.guild.id if message.guild else NO_SERVER).prefix
    return [f"<@{bot.user.id}>", f"<@!{bot.user.id}>", prefix]
