"""A feature as one value, and the services that it is built from."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeVar

import discord

from bot.core.reply import Reply
from bot.core.seat import Seat
from bot.core.spec import Games
from bot.core.wording import Wording
from bot.delivery.boards.painter import Caption
from bot.delivery.boards.routing import Boards
from bot.delivery.sending.sender import Sender
from bot.engine.engine import Engine, Listener, TimeLimit, Writer
from bot.plumbing.background import Background
from bot.plumbing.worker_pool import Workers
from bot.services.agenda import Agenda
from bot.services.bans import Bans
from bot.services.server_settings import Change, Settings
from bot.services.setting import Setting
from bot.services.uptime import AfterOutage, Uptime
from bot.services.wordings import Wordings
from bot.store.database import Database, Transaction

T = TypeVar("T")
Task = Callable[[], Awaitable[None]]
TaskFor = Callable[[int], Awaitable[None]]  # takes the id of a member, a server or an agenda's row


class Post(NamedTuple):
    reply: Reply
    on_posted: Callable[[Seat, int], Awaitable[None]] | None = None  # takes the message's id


@dataclass(frozen=True, slots=True)
class Announcement:
    """Something to post at 8:00, on the servers that have asked for announcements."""

    subject: str
    # Takes a server's id, and returns the day to announce, or None. A day is announced only once.
    day: Callable[[int], int | None]
    # Takes a server's id and a number of characters, and returns the message, if there is one.
    write: Callable[[int, int], Awaitable[Post | None]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Feature:
    """All that one feature does. It names only what it needs, and the client does the rest."""

    parts: Sequence[object] = ()  # the objects that its cogs and later features may use
    cogs: Sequence[str] = ()  # the dotted names of the modules with its commands
    locales: Sequence[Path] = ()  # if its messages are not in `data/locales`
    load: Sequence[Task] = ()  # these run before the bot connects
    close: Sequence[Task] = ()  # these run as the bot stops

    settings: Sequence[Setting[Any]] = ()
    # Runs inside the commit that changes a setting.
    on_settings_change: Sequence[Callable[[Transaction, Change], Awaitable[None]]] = ()
    # Runs once a changed setting is on disk.
    after_settings_change: Sequence[Callable[[Change], Awaitable[None]]] = ()
    # Takes a server's id, and may return the key of a warning for the foot of `!config`.
    config_warnings: Sequence[Callable[[int], Awaitable[str | None]]] = ()

    # Runs inside the commit that bans words on a server, or lets them back in.
    on_bans_change: Sequence[Callable[[Transaction, int], Awaitable[None]]] = ()

    on_round_end: Sequence[Writer] = ()  # runs inside the commit that ends a round
    on_commit: Sequence[Listener] = ()  # is called once a start, a move or an end is on disk
    time_limits: Sequence[TimeLimit] = ()  # a later feature's limit overrules an earlier one's
    captions: Sequence[Caption] = ()

    # The handler of each kind of row in the agenda.
    when_due: Mapping[str, TaskFor] = field(default_factory=dict)
    announcements: Sequence[Announcement] = ()
    after_outage: Sequence[AfterOutage] = ()  # runs inside a commit, once members can play again
    # Runs inside the commit that clears points on a server: one member's, or everyone's for None.
    clear_points: Sequence[Callable[[Transaction, int, int | None], Awaitable[None]]] = ()
    # Runs inside the commit that excludes a member. Takes the ids of the server and of the member.
    on_exclusion: Sequence[Callable[[Transaction, int, int], Awaitable[None]]] = ()
    # Takes the ids of a server and of a member, and may return a line for the member's profile.
    profile_lines: Sequence[Callable[[int, int, Wording], Awaitable[str | None]]] = ()

    # An erasure deletes these tables' rows by their `member_id`, `server_id` or `list_id`.
    member_tables: Sequence[str] = ()
    server_tables: Sequence[str] = ()
    list_tables: Sequence[str] = ()
    # Is called first when a member is erased, so that nothing starts a new round in their name.
    stop_naming_member: Sequence[Callable[[int], None]] = ()
    # These erase whatever the tables above do not cover, such as a cache.
    erase_member: Sequence[TaskFor] = ()
    erase_server: Sequence[TaskFor] = ()
    # Takes an id, and erases what began outside the servers before Discord gave that id.
    erase_outside_servers: Sequence[TaskFor] = ()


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
    uptime: Uptime
    games: Games
    engine: Engine
    sender: Sender
    boards: Boards
    features: list[Feature] = field(default_factory=list)

    def part(self, kind: type[T]) -> T:
        """The object of that class which an earlier feature lists in its `parts`."""
        for feature in self.features:
            for part in feature.parts:
                if isinstance(part, kind):
                    return part
        raise LookupError(f"No earlier feature offers {kind.__name__}")
