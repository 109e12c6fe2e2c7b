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
from bot.core.round import NO_SERVER, AnyRound, Seat
from bot.core.spec import AnySpec, Games, locales_of
from bot.core.workers import Workers
from bot.delivery.boards import Boards
from bot.delivery.clock import now
from bot.delivery.commands import sync_commands
from bot.delivery.cooldown import Cooldown
from bot.delivery.lanes import PACE_SECONDS
from bot.delivery.outbox import Outbox
from bot.delivery.painter import Painter
from bot.delivery.private import PrivateBoards
from bot.delivery.sender import Sender
from bot.engine.engine import Engine
from bot.features.agenda.agenda import Agenda
from bot.features.announcements.announcements import Announcements
from bot.features.daily.cards import Cards
from bot.features.daily.challenges import Challenges
from bot.features.daily.tries import Tries
from bot.features.match.matches import Matches
from bot.features.moderation.exclusions import Exclusions
from bot.features.privacy.privacy import KeepsMembers, KeepsServers, Privacy
from bot.features.ranking.names import Names
from bot.features.ranking.ranking import Ranking
from bot.features.ranking.scoring import Scoring
from bot.features.review.reviews import Reviews
from bot.features.rounds.rounds import Rounds
from bot.features.rounds.solo import Solo
from bot.features.settings.options import ServerSettings
from bot.features.settings.settings import Settings
from bot.features.submarine.solving import Submarine
from bot.features.words.bans import Bans
from bot.features.words.choice import WordChoice
from bot.features.words.dictionary import Dictionary
from bot.features.words.editor import Editor
from bot.features.words.lists import WordLists
from bot.features.words.reports import Reports
from bot.games.hangman.spec import HangmanSpec
from bot.games.hunt.spec import HuntSpec
from bot.store.database import Database
from bot.store.saved import SavedRound

COGS = (
    "inbox",
    "housekeeping",
    "hangman",
    "hunt",
    "submarine",
    "daily",
    "match",
    "rounds",
    "scores",
    "privacy",
    "words",
    "config",
    "moderation",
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
        self.db = db
        self.cooldown = cooldown or Cooldown()
        self.background = Background()
        self.sender = Sender(self, outbox)
        self._build_games(config, random or Random(), more_games)
        self._build_play(pace)
        self._build_features()
        # Help comes last, since it describes all the others.
        self._cogs_to_load = [*(f"cogs.{name}" for name in COGS), *more_cogs, "cogs.help"]
        self._recent_events: OrderedDict[int, None] = OrderedDict()
        self._syncing: asyncio.Task[None] | None = None
        self._is_closing = False

    def _build_games(self, config: Config, random: Random, more: Sequence[AnySpec]) -> None:
        db, defaults = self.db, ServerSettings(config.language, config.prefix)
        self.settings = Settings(db, defaults, locales_of(more))
        self.workers = Workers(self.background)
        self.agenda = Agenda(db, self.background)
        self.dictionary = Dictionary(db)
        self.word_lists = WordLists(db, self.settings)
        self.bans = Bans(db, self.settings)
        words = WordChoice(db, self.dictionary, self.word_lists, self.bans, self.settings, random)
        self.challenges = Challenges(db, self.agenda, self.settings, words, random)
        words.withheld = self.challenges.word_of
        self.hangman = HangmanSpec(words, random)
        self.hunt = HuntSpec(self.workers, random)
        self.games = Games([self.hangman, self.hunt, *more])

    def _build_play(self, pace: float) -> None:
        db, games, settings, background = self.db, self.games, self.settings, self.background
        self.engine = engine = Engine(db, games, background, now, self._idle_seconds)
        self.painter = Painter(games)
        self.boards = Boards(
            engine, self.sender, db, self.painter, settings.wording, background, pace
        )
        self.private_boards = PrivateBoards(self.painter, background)
        self.rounds = Rounds(games, engine, self.boards, self.private_boards, settings)
        self.solo = Solo(engine, self.private_boards, settings)
        engine.on_commit += [self.boards.on_commit, self.private_boards.on_commit]

    def _build_features(self) -> None:
        db, games, settings, engine = self.db, self.games, self.settings, self.engine
        agenda, challenges = self.agenda, self.challenges
        lists, bans = self.word_lists, self.bans
        self.word_editor = Editor(lists, bans, self.workers)
        self.list_reports = Reports(db, lists, bans, self.workers)
        self.reviews = Reviews(games, self.rounds, self.workers, bans)
        self.submarine = Submarine(settings, self.workers)
        self.names = Names(db, self.background)
        self.scoring = scoring = Scoring(db, settings)
        self.ranking = ranking = Ranking(db, games, settings, self.names)
        self.exclusions = Exclusions(db, agenda, settings, self.sender, self.background)
        self.matches = matches = Matches(
            db, games, engine, self.rounds, agenda, settings, self.sender
        )
        self.announcements = announcements = Announcements(db, agenda, settings, self.sender)
        self.cards = Cards(db, agenda, settings, self.sender, challenges)
        self.tries = tries = Tries(
            db, games, engine, self.private_boards, settings, challenges, self.cards
        )

        engine.on_end += [scoring.score, tries.score, matches.tally, self.list_reports.record]
        engine.on_commit += [matches.on_commit, self.names.on_commit]
        self.rounds.series = matches
        self.painter.captions += [
            bans.caption,
            self.solo.caption,
            tries.caption,
            scoring.caption,
            matches.caption,
        ]
        ranking.profile_lines.append(tries.streak_line)
        announcements.subjects += [ranking.podium, self.cards.subject]
        # The engine goes early, so that no round adds to what has been erased. Matches also
        # go before it, since a next round would name their starter again. Settings go last:
        # their row is what says that a server is still to be erased.
        of_member: list[KeepsMembers] = [
            matches,
            engine,
            self.boards,
            matches,
            scoring,
            tries,
            lists,
        ]
        of_server: list[KeepsServers] = [
            engine,
            agenda,
            matches,
            scoring,
            self.exclusions,
            self.dictionary,
            lists,
            bans,
            challenges,
            announcements,
            settings,
        ]
        self.privacy = Privacy(self, db, self.background, of_member, of_server)

    def _idle_seconds(self, seat: Seat) -> float:
        if seat.day:
            return self.challenges.end_of(seat.server_id, seat.day) - now()
        return self.settings.idle_seconds(seat)

    def _restore_board(self, saved: SavedRound, history: list[AnyRound]) -> None:
        (self.private_boards if saved.seat.is_private else self.boards).restore(saved, history)

    async def setup_hook(self) -> None:
        assert self.user
        if not self.intents.message_content:
            self.settings.only_prefix = f"@{self.user.name} "
        for part in (
            *(self.settings, self.dictionary, self.word_lists, self.bans),
            *(self.challenges, self.matches, self.exclusions),
        ):
            await part.load()
        await self.engine.restore(self._restore_board)
        for name in self._cogs_to_load:
            await self.load_extension(name)
        # Neither may hold up the start: Discord can make a sync wait for hours.
        self._syncing = asyncio.create_task(sync_commands(self.tree, self.db))
        self.background.spawn(self.scoring.recount())

    async def on_ready(self) -> None:
        self.agenda.open()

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
        self.agenda.close()
        self.workers.take_no_more()
        if self._syncing:
            self._syncing.cancel()
        await self.background.finish(within=_SHUTDOWN_SECONDS)
        await self.boards.ledger.save()
        await self.names.save()
        await self.workers.close()
        await super().close()


def _prefixes(bot: Recre, message: discord.Message) -> list[str]:
    assert bot.user
    prefix = bot.settings.of(message.guild.id if message.guild else NO_SERVER).prefix
    if message.content[: len(prefix)].lower() == prefix.lower():  # phones type a capital
        prefix = message.content[: len(prefix)]
    # Discord offers the bot's role beside the bot, under the same name.
    role = message.content.startswith("<@&") and message.guild and message.guild.self_role
    return [f"<@{bot.user.id}>", f"<@!{bot.user.id}>", *([role.mention] if role else []), prefix]
