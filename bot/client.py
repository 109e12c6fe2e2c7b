"""The bot: the one place where its parts are built and joined."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from random import Random

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import Config
from bot.core.background import Background
from bot.core.round import NO_SERVER
from bot.core.spec import AnySpec, Games, locales_of
from bot.core.workers import Workers
from bot.delivery.boards import Boards
from bot.delivery.clock import now
from bot.delivery.commands import sync_commands
from bot.delivery.cooldown import Cooldown
from bot.delivery.lanes import PACE_SECONDS
from bot.delivery.outbox import Outbox
from bot.delivery.sender import Sender
from bot.engine.engine import Engine
from bot.features.privacy.privacy import Privacy
from bot.features.ranking.ranking import Ranking
from bot.features.review.reviews import Reviews
from bot.features.rounds.rounds import Rounds
from bot.features.settings.options import ServerSettings
from bot.features.settings.settings import Settings
from bot.features.words.choice import WordChoice
from bot.features.words.dictionary import Dictionary
from bot.features.words.lists import WordLists
from bot.games.hangman import HangmanSpec
from bot.games.hunt import HuntSpec
from bot.store.database import Database

COGS = (
    "inbox",
    "errors",
    "housekeeping",
    "hangman",
    "hunt",
    "submarine",
    "rounds",
    "scores",
    "privacy",
    "words",
    "config",
)
_REMEMBERED_EVENTS = 10_000
_SHUTDOWN_SECONDS = 3.5


class Recre(commands.AutoShardedBot):
    def __init__(
        self,
        config: Config,
        db: Database,
        *,
        more_games: Sequence[AnySpec] = (),
        more_cogs: Sequence[str] = (),
        random: Random | None = None,
        pace: float = PACE_SECONDS,
        cooldown: Cooldown | None = None,
    ) -> None:
        outbox = Outbox(config.requests_per_second)
        super().__init__(
            http_trace=outbox.trace,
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
        random = random or Random()
        self.db = db
        self.cooldown = cooldown or Cooldown()
        self.background = background = Background()
        self.workers = Workers(background)
        self.sender = Sender(self, outbox)
        defaults = ServerSettings(config.language, config.prefix)
        self.settings = settings = Settings(db, defaults, locales_of(more_games))
        self.dictionary = Dictionary(db)
        self.word_lists = WordLists(db, self.dictionary)

        self.hangman = HangmanSpec(WordChoice(db, self.dictionary, settings, random), random)
        self.hunt = HuntSpec(self.workers, random)
        self.games = games = Games([self.hangman, self.hunt, *more_games])

        self.engine = engine = Engine(db, games, background, now, settings.idle_seconds)
        self.boards = Boards(self.sender, db, games, settings.wording, background, pace)
        self.rounds = Rounds(games, engine, self.boards, settings)
        self.reviews = Reviews(games, self.rounds, self.workers)
        self.ranking = Ranking(db, games, settings)
        engine.on_end.append(self.ranking.score)
        engine.on_commit.append(self.boards.hear)
        self.boards.on_unseen.append(self.rounds.withdraw)

        # The engine goes first, so that no round adds to what has been erased. Settings go
        # last: their row is what says that a server is still to be erased.
        self.privacy = Privacy(
            self,
            db,
            background,
            of_member=[part.erase_member for part in (engine, self.boards, self.ranking)],
            of_server=[
                part.erase_server for part in (engine, self.ranking, self.dictionary, settings)
            ],
        )
        # Help comes last, since it describes all the others.
        self._cogs_to_load = [*(f"cogs.{name}" for name in COGS), *more_cogs, "cogs.help"]
        self._recent_events: OrderedDict[int, None] = OrderedDict()
        self._syncing: asyncio.Task[None] | None = None
        self._is_closing = False

    async def setup_hook(self) -> None:
        assert self.user
        if not self.intents.message_content:
            self.settings.only_prefix = f"@{self.user.name} "
        await self.settings.load()
        await self.dictionary.load()
        await self.engine.restore(self.boards.restore)
        for name in self._cogs_to_load:
            await self.load_extension(name)
        # Neither may hold up the start: Discord can make a sync wait for hours.
        self._syncing = asyncio.create_task(sync_commands(self.tree, self.db))
        self.background.spawn(self.ranking.recount())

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
        """Take no more events, send the boards that are due, and then disconnect."""
        self._is_closing = True
        self.boards.lanes.pace = 0
        if self._syncing:
            self._syncing.cancel()
        await self.background.finish(within=_SHUTDOWN_SECONDS)
        await self.workers.close()
        await super().close()


def _prefixes(bot: Recre, message: discord.Message) -> list[str]:
    assert bot.user
    prefix = bot.settings.of(message.guild.id if message.guild else NO_SERVER).prefix
    # Discord offers the bot's role beside the bot, under the same name.
    role = message.content.startswith("<@&") and message.guild and message.guild.self_role
    return [f"<@{bot.user.id}>", f"<@!{bot.user.id}>", *([role.mention] if role else []), prefix]
