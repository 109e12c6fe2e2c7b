"""A feature as one value, and the services that it is built from."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import discord

from bot.core.background import Background
from bot.core.reply import Reply
from bot.core.seat import Seat
from bot.core.spec import Games
from bot.core.wording import Wording
from bot.core.workers import Workers
from bot.delivery.boards import Boards
from bot.delivery.painter import Caption
from bot.delivery.sender import Sender
from bot.engine.engine import Engine, Listener, TimeLimit, Writer
from bot.services.agenda import Agenda
from bot.services.bans import Bans
from bot.services.setting import Setting
from bot.services.settings import Change, Settings
from bot.services.wordings import Wordings
from bot.store.database import Database, Transaction

T = TypeVar("T")
Task = Callable[[], Awaitable[None]]
TaskFor = Callable[[int], Awaitable[None]]  # is given an id


@dataclass(frozen=True, slots=True)
class Announcement:
    """Something to post at 8:00, on the servers that have asked for announcements."""

    subject: str
    # The day that it would be for on a server, if one is due now. Each day has one at most.
    day: Callable[[int], int | None]
    # What there is to say on a server, within so many characters.
    write: Callable[[int, int], Awaitable[Reply | None]]
    on_posted: Callable[[Seat, int, Reply], Awaitable[None]] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Feature:
    """All that one feature does. It names only what it needs, and the client does the rest."""

    parts: Sequence[object] = ()  # what its cog and the later features may use
    cogs: Sequence[str] = ()  # the dotted names of the modules with its commands
    locales: Sequence[Path] = ()  # if its messages are not in `data/locales`
    load: Sequence[Task] = ()  # before the bot connects
    close: Sequence[Task] = ()  # as it stops

    settings: Sequence[Setting[Any]] = ()
    # The first write in the commit that changes a setting. The second run once it is on disk.
    on_settings_change: Sequence[Callable[[Transaction, Change], Awaitable[None]]] = ()
    after_settings_change: Sequence[Callable[[Change], Awaitable[None]]] = ()
    # Each is given a server's id, and may name a message for the foot of `!config`.
    config_warnings: Sequence[Callable[[int], Awaitable[str | None]]] = ()

    on_round_end: Sequence[Writer] = ()  # these write in the commit that ends a round
    on_commit: Sequence[Listener] = ()  # these are told of a start, a move or an end on disk
    time_limits: Sequence[TimeLimit] = ()  # for a seat, a later feature's overrules an earlier's
    captions: Sequence[Caption] = ()

    when_due: Mapping[str, TaskFor] = field(default_factory=dict)  # by kind of the agenda's rows
    announcements: Sequence[Announcement] = ()
    # These write as a manager clears points: one member's on a server, or with None everyone's.
    clear_points: Sequence[Callable[[Transaction, int, int | None], Awaitable[None]]] = ()
    # Each is given the ids of a server and of a member, and may add a line to their profile.
    profile_lines: Sequence[Callable[[int, int, Wording], Awaitable[str | None]]] = ()

    # An erasure deletes these tables' rows by their `member_id` or their `server_id`.
    member_tables: Sequence[str] = ()
    server_tables: Sequence[str] = ()
    # These erase the rest. The first come before any round is touched, so that none starts anew.
    stop_naming_member: Sequence[Callable[[int], None]] = ()
    erase_member: Sequence[TaskFor] = ()
    erase_server: Sequence[TaskFor] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Services:
    client: discord.Client
    db: Database
    background: Background
    workers: Workers
    random: Random
    settings: Settings
    bans: Bans
    wordings: Wordings
    agenda: Agenda
    games: Games
    engine: Engine
    sender: Sender
    boards: Boards
    features: list[Feature] = field(default_factory=list)

    def part(self, kind: type[T]) -> T:
        """A feature is built from the parts of earlier ones only, so features form no circle."""
        for feature in self.features:
            for part in feature.parts:
                if isinstance(part, kind):
                    return part
        raise LookupError(f"No earlier feature offers {kind.__name__}")
