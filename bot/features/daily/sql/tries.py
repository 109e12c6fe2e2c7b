"""Members' tries at a challenge."""

from dataclasses import dataclass

from bot.core.round import Player
from bot.core.seat import Seat
from bot.store.database import Database, Transaction


@dataclass(frozen=True, slots=True)
class Finisher:
    game: str
    player: Player
    points: int
    squares: str
    streak: int = 0


async def tried(db: Database, seat: Seat, game: str) -> tuple[bool, int | None]:
    """Whether the seat's member has had that try, and its round's id unless that was erased."""
    rows = await db.read(
        "SELECT round_id FROM daily_tries WHERE (server_id, day, game, member_id) = (?, ?, ?, ?)",
        (seat.server_id, seat.day, game, seat.member_id),
    )
    return bool(rows), rows[0][0] if rows else None


async def finished(db: Database | Transaction, seat: Seat) -> int:
    """How many of that day's tries the seat's member has won or lost, or has had erased."""
    ((count,),) = await db.read(
        "SELECT count(*) FROM daily_tries LEFT JOIN rounds ON id = round_id"
        " WHERE (daily_tries.server_id, day, member_id) = (?, ?, ?)"
        " AND (id IS NULL OR ending IN ('won', 'lost'))",
        (seat.server_id, seat.day, seat.member_id),
    )
    return int(count)


async def add_try(transaction: Transaction, seat: Seat, game: str, round_id: int) -> None:
    await transaction.write(
        "INSERT INTO daily_tries (server_id, day, game, member_id, round_id)"
        " VALUES (?, ?, ?, ?, ?)",
        (seat.server_id, seat.day, game, seat.member_id, round_id),
    )


async def finish_try(
    transaction: Transaction, server_id: int, day: int, done: Finisher, now: float
) -> None:
    await transaction.write(
        "UPDATE daily_tries SET name = ?, points = ?, squares = ?, ended_at = ?"
        " WHERE (server_id, day, game, member_id) = (?, ?, ?, ?)",
        (
            done.player.name,
            done.points,
            done.squares,
            now,
            server_id,
            day,
            done.game,
            done.player.id,
        ),
    )


async def finishers(db: Database, server_id: int, day: int) -> list[Finisher]:
    """Best first: by points, then by fewest moves, then by who came first."""
    rows = await db.read(
        "SELECT game, member_id, name, points, squares, coalesce(length * (holds_till >= day), 0)"
        " FROM daily_tries LEFT JOIN daily_streaks USING (member_id, server_id)"
        " WHERE server_id = ? AND day = ? AND ended_at NOT NULL"
        " ORDER BY points DESC, length(squares), ended_at",
        (server_id, day),
    )
    return [Finisher(game, Player(id, name), *rest) for game, id, name, *rest in rows]


async def servers_tried_on(db: Database, member_id: int) -> list[int]:
    query = "SELECT DISTINCT server_id FROM daily_tries WHERE member_id = ? AND ended_at NOT NULL"
    return [id for (id,) in await db.read(query, (member_id,))]


async def blank_tries(transaction: Transaction, member_id: int) -> None:
    """Erase a member's results. Today's rows stay until midnight, so they get no second try."""
    await transaction.write(
        "DELETE FROM daily_tries WHERE member_id = ? AND day <"
        " (SELECT first_open_day FROM daily_servers WHERE server_id = daily_tries.server_id)",
        (member_id,),
    )
    await transaction.write(
        "UPDATE daily_tries SET (round_id, name, points, squares, ended_at)"
        " = (NULL, NULL, NULL, NULL, NULL) WHERE member_id = ?",
        (member_id,),
    )


async def drop_old_tries(db: Database, server_id: int, today: int) -> None:
    """Of the past days, keep only yesterday's results, which the card names."""
    where = f"server_id = ? AND day < {today} AND (day < {today - 1} OR ended_at IS NULL)"
    await db.erase("daily_tries", where, server_id)


async def unlist(transaction: Transaction, server_id: int, member_id: int | None) -> None:
    """Take one member's results off the card, or everyone's. Their tries stay used."""
    await transaction.write(
        "UPDATE daily_tries SET (name, points, squares, ended_at) = (NULL, NULL, NULL, NULL)"
        " WHERE server_id = ? AND member_id = coalesce(?, member_id)",
        (server_id, member_id),
    )
