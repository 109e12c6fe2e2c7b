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
    options: str = ""  # of each try's round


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


async def challenge(db: Database, server_id: int, day: int) -> Challenge | None:
    query = "SELECT word, setups, options FROM daily_challenges WHERE server_id = ? AND day = ?"
    for word, setups, options in await db.read(query, (server_id, day)):
        return Challenge(day, word, json.loads(setups), options)
    return None


async def past_words(db: Database, server_id: int) -> list[str]:
    query = "SELECT word FROM daily_challenges WHERE server_id = ?"
    return [word for (word,) in await db.read(query, (server_id,))]


async def add_challenge(transaction: Transaction, server_id: int, new: Challenge) -> None:
    await transaction.write(
        "INSERT INTO daily_challenges (server_id, day, word, setups, options)"
        " VALUES (?, ?, ?, ?, ?)",
        (server_id, new.day, new.word, json.dumps(new.setups), new.options),
    )
    await transaction.write(
        "DELETE FROM daily_challenges WHERE server_id = :id AND day <= (SELECT day FROM"
        " daily_challenges WHERE server_id = :id ORDER BY day DESC LIMIT 1 OFFSET :kept)",
        {"id": server_id, "kept": REMEMBERED_WORDS},
    )


async def drop_after(transaction: Transaction, server_id: int, last_real_day: int) -> int:
    """Take back the days that a wrong clock opened. Gives the latest day that is left, or 0."""
    for table in ("daily_challenges", "daily_tries", "daily_cards"):
        query = f"DELETE FROM {table} WHERE server_id = ? AND day > ?"
        await transaction.write(query, (server_id, last_real_day))
    query = "UPDATE daily_servers SET first_open_day = 0 WHERE server_id = ?"
    await transaction.write(query, (server_id,))
    query = "SELECT coalesce(max(day), 0) FROM daily_challenges WHERE server_id = ?"
    return int((await transaction.read(query, (server_id,)))[0][0])
