"""The daily challenges, their tries, and members' streaks."""

import json
from dataclasses import dataclass
from typing import Any

from bot.core.round import Player, Seat
from bot.store.database import Database, Transaction

REMEMBERED_WORDS = 365


@dataclass(frozen=True, slots=True)
class Challenge:
    day: int
    word: str
    setups: dict[str, Any]  # by game


@dataclass(frozen=True, slots=True)
class Finisher:
    game: str
    player: Player
    points: int
    squares: str


async def first_open_days(db: Database) -> dict[int, int]:
    return dict(await db.read("SELECT server_id, first_open_day FROM daily_servers"))


async def open_words(db: Database) -> dict[int, tuple[int, str]]:
    """By server, the day and the word of a challenge that has not been closed."""
    rows = await db.read(
        "SELECT server_id, day, word FROM daily_servers JOIN daily_challenges USING (server_id)"
        " WHERE day = first_open_day"
    )
    return {server_id: (day, word) for server_id, day, word in rows}


async def close_days_before(transaction: Transaction, server_id: int, day: int) -> None:
    await transaction.write(
        "INSERT INTO daily_servers (server_id, first_open_day) VALUES (?, ?)"
        " ON CONFLICT (server_id)"
        " DO UPDATE SET first_open_day = max(first_open_day, excluded.first_open_day)",
        (server_id, day),
    )


async def drop_tries_before(db: Database, server_id: int, day: int) -> None:
    where = f"server_id = ? AND day < {day}"
    await db.erase("daily_tries", where, server_id)


async def challenge(db: Database, server_id: int, day: int) -> Challenge | None:
    query = "SELECT word, setups FROM daily_challenges WHERE server_id = ? AND day = ?"
    rows = await db.read(query, (server_id, day))
    return Challenge(day, rows[0][0], json.loads(rows[0][1])) if rows else None


async def past_words(db: Database, server_id: int) -> list[str]:
    query = "SELECT word FROM daily_challenges WHERE server_id = ?"
    return [word for (word,) in await db.read(query, (server_id,))]


async def add_challenge(transaction: Transaction, server_id: int, new: Challenge) -> None:
    await transaction.write(
        "INSERT INTO daily_challenges (server_id, day, word, setups) VALUES (?, ?, ?, ?)",
        (server_id, new.day, new.word, json.dumps(new.setups)),
    )
    await transaction.write(
        "DELETE FROM daily_challenges WHERE server_id = :id AND day <= (SELECT day FROM"
        " daily_challenges WHERE server_id = :id ORDER BY day DESC LIMIT 1 OFFSET :kept)",
        {"id": server_id, "kept": REMEMBERED_WORDS},
    )


async def tried(db: Database, seat: Seat, game: str) -> tuple[bool, int | None]:
    """Whether the seat's member has had that try, and its round unless that has been erased."""
    rows = await db.read(
        "SELECT round_id FROM daily_tries WHERE (server_id, day, game, member_id) = (?, ?, ?, ?)",
        (seat.server_id, seat.day, game, seat.member_id),
    )
    return bool(rows), rows[0][0] if rows else None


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
        "SELECT game, member_id, name, points, squares FROM daily_tries"
        " WHERE server_id = ? AND day = ? AND ended_at NOT NULL"
        " ORDER BY points DESC, length(squares), ended_at",
        (server_id, day),
    )
    return [Finisher(game, Player(id, name), *rest) for game, id, name, *rest in rows]


async def servers_tried_on(db: Database, member_id: int) -> list[int]:
    query = "SELECT DISTINCT server_id FROM daily_tries WHERE member_id = ? AND ended_at NOT NULL"
    return [id for (id,) in await db.read(query, (member_id,))]


async def card(db: Database, server_id: int) -> tuple[Seat, int] | None:
    query = "SELECT card_channel_id, card_id FROM daily_servers WHERE server_id = ? AND card_id"
    rows = await db.read(query, (server_id,))
    return (Seat(server_id, rows[0][0]), rows[0][1]) if rows else None


async def set_card(db: Database, seat: Seat, message_id: int) -> None:
    await db.write(
        "UPDATE daily_servers SET card_channel_id = :channel, card_id = :id"
        " WHERE server_id = :server AND coalesce(card_id, 0) < :id",
        {"channel": seat.channel_id, "id": message_id, "server": seat.server_id},
    )


async def drop_card(db: Database, server_id: int, message_id: int) -> None:
    query = "UPDATE daily_servers SET card_id = NULL WHERE server_id = ? AND card_id = ?"
    await db.write(query, (server_id, message_id))


async def add_win(transaction: Transaction, seat: Seat) -> None:
    await transaction.write(
        """
        INSERT INTO daily_streaks (member_id, server_id, won_day, holds_till, length, best)
        VALUES (:member, :server, :day, :day + 1, 1, 1) ON CONFLICT (member_id, server_id) DO UPDATE
        SET won_day = :day, holds_till = :day + 1,
            length = 1 + length * (holds_till >= :day),
            best = max(best, 1 + length * (holds_till >= :day))
        WHERE won_day < :day
        """,
        {"member": seat.member_id, "server": seat.server_id, "day": seat.day},
    )


async def streak(db: Database, server_id: int, member_id: int, today: int) -> tuple[int, int]:
    """The days in a row with a win, and the most that there have been."""
    rows = await db.read(
        "SELECT length * (holds_till >= ?), best FROM daily_streaks"
        " WHERE member_id = ? AND server_id = ?",
        (today, member_id, server_id),
    )
    return rows[0] if rows else (0, 0)


async def extend_streaks(transaction: Transaction, server_id: int, today: int, till: int) -> None:
    await transaction.write(
        "UPDATE daily_streaks SET holds_till = :till"
        " WHERE server_id = :id AND holds_till >= :today AND holds_till < :till",
        {"id": server_id, "today": today, "till": till},
    )


async def blank_tries(transaction: Transaction, member_id: int) -> None:
    """The rows stay until midnight, so that being forgotten gives no second try."""
    await transaction.write(
        "UPDATE daily_tries SET (round_id, name, points, squares, ended_at)"
        " = (NULL, NULL, NULL, NULL, NULL) WHERE member_id = ?",
        (member_id,),
    )
