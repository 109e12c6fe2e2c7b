"""What the database holds, for the operator. Reading it changes nothing, and stops no move."""

from pathlib import Path
from typing import NamedTuple

from bot.store import files


class Contents(NamedTuple):
    servers: int
    rounds: int
    size: int  # in bytes, with what is still in the -wal file


class Activity(NamedTuple):
    servers: int  # those that the bot is on
    rounds: int
    players: int


class Uptime(NamedTuple):
    database_id: int
    connected_at: float | None  # by Discord's clock
    clock_offset: float  # how far Discord's clock was then ahead of the host's


def contents(path: Path) -> Contents:
    with files.connect(path, files.read_only(path)) as connection:
        counts = connection.execute(
            "SELECT (SELECT count(*) FROM"
            " (SELECT id FROM servers UNION SELECT server_id FROM rounds) WHERE id),"
            " (SELECT count(*) FROM rounds),"
            " (SELECT page_count * page_size FROM pragma_page_count, pragma_page_size)"
        )
        return Contents(*counts.fetchone())


def activity(path: Path, first_id: int) -> Activity:
    """Counts the rounds from that id on. Discord's ids grow with time."""
    with files.connect(path, files.read_only(path)) as connection:
        counts = connection.execute(
            "SELECT (SELECT count(*) FROM servers WHERE left_at IS NULL),"
            " (SELECT count(*) FROM rounds WHERE id >= :first),"
            " (SELECT count(DISTINCT nullif(player_id, 0)) FROM moves WHERE round_id >= :first)",
            {"first": first_id},
        )
        return Activity(*counts.fetchone())


def uptime(path: Path) -> Uptime:
    with files.connect(path, files.read_only(path)) as connection:
        files.format_of(connection, path)
        connected_at, offset = None, None
        if "uptime" in files.tables(connection):  # a database lacks it until its upgrade
            query = "SELECT connected_at, clock_offset FROM uptime"
            connected_at, offset = connection.execute(query).fetchone()
        return Uptime(files.id_of(connection), connected_at, offset or 0)
