"""Matches, their rounds, and what each round was worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from bot.core.round import Player, Result
from bot.core.seat import NO_SERVER, Seat
from bot.store.database import Database, Transaction
from bot.store.rounds import NO_STARTER

_COLUMNS = "server_id, channel_id, starter_id, starter_name, id, game, options, length"


@dataclass(frozen=True, slots=True)
class Match:
    seat: Seat
    starter: Player
    id: int
    game: str
    options: str
    length: int
    number: int = 1  # the number of its latest round, or of the round that was looked up


def _match(row: Any) -> Match:
    return Match(Seat.of_channel(*row[:2]), Player(*row[2:4]), *row[4:])


async def running(db: Database) -> list[Match]:
    latest = "SELECT max(number) FROM match_rounds WHERE match_id = id"
    rows = await db.read(f"SELECT {_COLUMNS}, ({latest}) FROM matches WHERE NOT is_over")
    return list(map(_match, rows))


async def of_round(db: Database, round_id: int) -> Match | None:
    rows = await db.read(
        f"SELECT {_COLUMNS}, number FROM match_rounds JOIN matches ON id = match_id"
        " WHERE round_id = ?",
        (round_id,),
    )
    return _match(rows[0]) if rows else None


async def add(transaction: Transaction, match: Match) -> None:
    who = (match.seat.server_id, match.seat.channel_id, match.starter.id, match.starter.name)
    await transaction.write(
        f"INSERT INTO matches ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (*who, match.id, match.game, match.options, match.length),
    )
    await add_round(transaction, match, match.id)


async def add_round(transaction: Transaction, match: Match, round_id: int) -> None:
    query = "INSERT INTO match_rounds (round_id, match_id, number) VALUES (?, ?, ?)"
    await transaction.write(query, (round_id, match.id, match.number))


async def add_points(transaction: Transaction, match: Match, results: Iterable[Result]) -> None:
    await transaction.write_each(
        "INSERT INTO match_points (match_id, number, member_id, name, points)"
        " VALUES (?, ?, ?, ?, ?)",
        [(match.id, match.number, r.player.id, r.player.name, r.points) for r in results],
    )


async def clear_points(transaction: Transaction, server_id: int, member_id: int | None) -> None:
    """Clear points in running matches only, since a podium that has been shown stays."""
    await transaction.write(
        "DELETE FROM match_points WHERE member_id = coalesce(?, member_id)"
        " AND match_id IN (SELECT id FROM matches WHERE server_id = ? AND NOT is_over)",
        (member_id, server_id),
    )


async def end(transaction: Transaction, match: Match) -> None:
    await transaction.write("UPDATE matches SET is_over = 1 WHERE id = ?", (match.id,))


async def totals(db: Database, match: Match) -> list[tuple[Player, int]]:
    """Each member's points up to the match's round, best first.

    `max(number)` makes SQLite take the name from the member's latest round.
    """
    rows = await db.read(
        "SELECT member_id, name, sum(points), max(number) FROM match_points"
        " WHERE match_id = ? AND number <= ? GROUP BY member_id"
        " ORDER BY 3 DESC, member_id",
        (match.id, match.number),
    )
    return [(Player(id, name), points) for id, name, points, _ in rows]


async def erase_starter(db: Database, member_id: int) -> None:
    """Delete the matches of a member's direct messages, and take their name off the others."""
    await db.erase("matches", f"starter_id = ? AND server_id = {NO_SERVER}", member_id, rows=10)
    await db.erase("matches", "starter_id = ?", member_id, blank=NO_STARTER)


async def erase_outside_servers(db: Database, before_id: int) -> None:
    where = f"server_id = {NO_SERVER} AND id < ? AND is_over"
    await db.erase("matches", where, before_id, rows=10)


async def erase_server(db: Database, server_id: int) -> None:
    """Erase a server's matches in small batches, since each takes its rounds and points with it."""
    await db.erase("matches", "server_id = ?", server_id, rows=10)
