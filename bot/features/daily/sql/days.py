"""Each server's challenges, and which days are still open."""

import json
from dataclasses import dataclass
from typing import Any

from bot.store.database import Database, Transaction

REMEMBERED_WORDS = 365


@dataclass(frozen=True, slots=True)
class Challenge:
    day: int
    word: str
    setups: dict[str, Any]  # by game
    players: int = 0  # how many members have finished a try


async def reached(db: Database) -> dict[int, int]:
    """By server, the latest day that has begun. No change of time zone reopens an earlier one."""
    return dict(await db.read("SELECT server_id, first_open_day FROM daily_servers"))


async def open_words(db: Database) -> dict[int, str]:
    """By server, the word of the challenge that midnight has not closed yet."""
    rows = await db.read(
        "SELECT server_id, word FROM daily_servers JOIN daily_challenges USING (server_id)"
        " WHERE day = first_open_day"
    )
    return dict(rows)


async def reach(db: Database | Transaction, server_id: int, day: int) -> None:
    await db.write(
        "INSERT INTO daily_servers (server_id, first_open_day) VALUES (?, ?)"
        " ON CONFLICT (server_id)"
        " DO UPDATE SET first_open_day = excluded.first_open_day",
        (server_id, day),
    )


async def challenge(db: Database | Transaction, server_id: int, day: int) -> Challenge | None:
    for word, setups, players in await db.read(
        "SELECT word, setups, players FROM daily_challenges WHERE server_id = ? AND day = ?",
        (server_id, day),
    ):
        return Challenge(day, word, json.loads(setups), players)
    return None


async def count_player(transaction: Transaction, server_id: int, day: int) -> None:
    query = "UPDATE daily_challenges SET players = players + 1 WHERE server_id = ? AND day = ?"
    await transaction.write(query, (server_id, day))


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
