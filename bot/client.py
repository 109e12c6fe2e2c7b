"""The bot: it builds the shared services, and lists the games and the features."""

import asyncio
import sys
from collections.abc import Callable, Coroutine, Sequence
from random import Random
from typing import Any, TypeVar

import discord
from cachetools import FIFOCache
from discord import app_commands
from discord.ext import commands

from bot.config import Config
from bot.core.seat import NO_SERVER
from bot.core.spec import AnySpec, Games
from bot.delivery.answering.cooldown import Cooldown
from bot.delivery.answering.slash_commands import command_mentions, offer_to_accounts, sync_commands
from bot.delivery.boards.courier import Courier
from bot.delivery.boards.lanes import PACE_SECONDS
from bot.delivery.boards.painter import Painter
from bot.delivery.boards.routing import Boards
from bot.delivery.clock import follow_discord, now
from bot.delivery.sending.outbox import Outbox
from bot.delivery.sending.sender import Sender
from bot.engine.engine import Engine
from bot.features.announcements.feature import announcements
from bot.features.config.feature import configuration
from bot.features.daily.feature import daily
from bot.features.dictionary.feature import dictionary
from bot.features.friends.feature import friends
from bot.features.greeting.feature import greeting
from bot.features.lists.feature import lists
from bot.features.match.feature import match
from bot.features.moderation.feature import moderation
from bot.features.practice.feature import practice
from bot.features.privacy.feature import privacy
from bot.features.ranking.feature import ranking
from bot.features.review.feature import review
from bot.features.rounds.feature import rounds
from bot.features.rounds.rounds import Rounds
from bot.features.submarine.feature import submarine
from bot.features.word_choice.choice import WordChoice
from bot.features.word_choice.feature import word_choice
from bot.games.hangman.spec import HangmanSpec
from bot.games.hunt.spec import HuntSpec
from bot.plumbing.background import Background
from bot.plumbing.worker_pool import Workers
from bot.services.agenda import Agenda
from bot.services.bans import Bans
from bot.services.feature import Feature, Services
from bot.services.server_settings import PREFIX, Settings
from bot.services.uptime import Uptime
from bot.services.wordings import Wordings
from bot.store.database import Database
from bot.store.errors import log_failure

T = TypeVar("T")

# A feature may use the parts of those before it. Their settings and lines are shown in this order.
FEATURES = (
    configuration,
    rounds,
    review,
    dictionary,
    lists,
    practice,
    word_choice,
    friends,
    announcements,
    ranking,
    daily,
    match,
    moderation,
    privacy,
    greeting,
    submarine,
)
COGS = ("cogs.inbox", "cogs.housekeeping", "cogs.hangman", "cogs.hunt")
_REMEMBERED_EVENTS = 10_000
_SHUTDOWN_SECONDS = 3.5


class Recre(commands.AutoShardedBot):
    def __init__(
        self,
        config: Config,
        db: Database,
        *,
        more_games: Sequence[AnySpec] = (),
        more_features: Sequence[Callable[[Services], Feature]] = (),
        more_cogs: Sequence[str] = (),
        random: Random | None = None,
        pace: float = PACE_SECONDS,
        cooldown: Cooldown | None = None,
    ) -> None:
        outbox = Outbox(config.requests_per_second)
        follow_discord(outbox.trace)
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
        self.cooldown = cooldown or Cooldown()
        self.games = Games()
        self.services = services = self._shared_services(config, db, outbox, random, pace)
        for build in (*FEATURES, *more_features):
            self._add_feature(build(services))
        own_games: list[AnySpec] = [
            HangmanSpec(self.part(WordChoice), services.random),
            HuntSpec(services.workers, services.random),
        ]
        for spec in (*own_games, *more_games):
            self._add_game(spec)
        self.rounds = self.part(Rounds)
        self._more_cogs = more_cogs
        self._recent_events = FIFOCache[int, None](_REMEMBERED_EVENTS)
        self._chores: list[asyncio.Task[None]] = []
        self._is_closing = False

    def _shared_services(
        self, config: Config, db: Database, outbox: Outbox, random: Random | None, pace: float
    ) -> Services:
        settings = Settings(db, config.language, config.prefix)
        bans = Bans(db, settings)
        wordings = Wordings(self, settings, bans)
        background, sender = Background(log_failure), Sender(self, outbox, wordings.at)
        engine = Engine(db, self.games, background, now)
        painter = Painter(self.games, wordings.at)
        courier = Courier(engine, sender, db, painter, background, pace)
        boards = Boards(engine, painter, courier, background)
        engine.on_commit.append(boards.on_commit)
        bans.after_change.append(boards.redraw_server)
        return Services(
            client=self,
            db=db,
            background=background,
            workers=Workers(background),
            random=random or Random(),
            settings=settings,
            bans=bans,
            wordings=wordings,
            agenda=Agenda(db, background),
            uptime=Uptime(db),
            games=self.games,
            engine=engine,
            sender=sender,
            boards=boards,
        )

    def _add_feature(self, feature: Feature) -> None:
        """Register a feature's listeners with the services, which import no feature."""
        services = self.services
        services.features.append(feature)
        services.wordings.locales += tuple(feature.locales)
        services.settings.rows += feature.settings
        services.settings.on_change += feature.on_settings_change
        services.settings.after_change += feature.after_settings_change
        services.bans.on_change += feature.on_bans_change
        services.engine.on_end += feature.on_round_end
        services.engine.on_commit += feature.on_commit
        services.engine.time_limits += feature.time_limits
        services.uptime.after_outage += feature.after_outage
        services.agenda.handlers.update(feature.when_due)
        services.boards.painter.captions += feature.captions

    def _add_game(self, spec: AnySpec) -> None:
        self.games.add(spec)
        if spec.locales:
            self.services.wordings.locales += (spec.locales,)

    def part(self, kind: type[T]) -> T:
        """The object of that class which a feature lists in its `parts`."""
        return self.services.part(kind)

    async def setup_hook(self) -> None:
        services = self.services
        await services.settings.load()
        await services.bans.load()
        for feature in services.features:
            for load in feature.load:
                await load()
        await services.engine.restore(services.boards.restore)
        of_features = [name for feature in services.features for name in feature.cogs]
        # Help comes last, since it describes all the others.
        for name in (*COGS, *of_features, *self._more_cogs, "cogs.help"):
            await self.load_extension(name)
        # Discord would refuse every command if one named an install that the portal has turned off.
        if self.application and self.application.user_integration_config:
            offer_to_accounts(self.tree)
        # The sync runs in the background, because Discord can make it wait for hours.
        self.while_running(self.publish_commands())

    def while_running(self, chore: Coroutine[Any, Any, None]) -> None:
        """Start work that a shutdown ends at once, rather than wait for it."""
        self._chores.append(self.services.background.spawn(chore))

    async def publish_commands(self) -> None:
        await sync_commands(self.tree, self.services.db)
        if not self.intents.message_content:
            self.services.wordings.mentions = await command_mentions(self.tree)

    async def on_ready(self) -> None:
        self.services.agenda.open()

    async def on_message(self, message: discord.Message, /) -> None:
        """Do nothing: `cogs.inbox` handles messages, to keep commands and moves in order."""

    async def on_error(self, event: str, /, *_: object, **__: object) -> None:
        log_failure(f"The handler of {event} failed", sys.exception())

    def accept(self, event_id: int) -> bool:
        """Whether to handle an event, which Discord may deliver twice.

        A shutdown waits for the tasks whose events were accepted.
        """
        if self._is_closing or event_id in self._recent_events:
            return False
        self._recent_events[event_id] = None
        if handler := asyncio.current_task():
            self.services.background.watch(handler)
        return True

    async def close(self) -> None:
        """Take no more events, send the boards that are due, and then disconnect."""
        self._is_closing = True
        services = self.services
        services.boards.courier.lanes.pace = 0
        services.agenda.close()
        services.workers.take_no_more()
        for chore in self._chores:
            chore.cancel()
        await services.background.finish(within=_SHUTDOWN_SECONDS)
        await services.boards.courier.ledger.save()
        for feature in services.features:
            for close in feature.close:
                await close()
        await services.workers.close()
        await super().close()


def _prefixes(bot: Recre, message: discord.Message) -> list[str]:
    assert bot.user
    prefix = bot.services.settings.of(message.guild.id if message.guild else NO_SERVER)[PREFIX]
    # Phones start a message with a capital.
    if message.content[: len(prefix)].lower() == prefix.lower():
        prefix = message.content[: len(prefix)]
    # Discord's autocomplete offers the bot's role under the bot's name, so both mentions must work.
    role = message.content.startswith("<@&") and message.guild and message.guild.self_role
    return [f"<@{bot.user.id}>", f"<@!{bot.user.id}>", *([role.mention] if role else []), prefix]
