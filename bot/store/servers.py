"""Each server's settings, and whether the bot is still on it."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from bot.store.database import Database, Transaction


async def every_change(db: Database) -> dict[int, dict[str, Any]]:
    """For each server, the settings that it has changed."""
    rows = await db.read("SELECT id, settings FROM servers WHERE settings != '{}'")
    return {server_id: json.loads(settings) for server_id, settings in rows}


async def change(transaction: Transaction, server_id: int, changes: Mapping[str, Any]) -> None:
    await transaction.write(
        "INSERT INTO servers (id, settings) VALUES (?, ?)"
        " ON CONFLICT (id) DO UPDATE SET settings = json_patch(settings, excluded.settings)",
        (server_id, json.dumps(changes)),
    )


async def record_presence(
    db: Database, present_ids: Iterable[int], now: float, just_left: int | None = None
) -> None:
    """Note where the bot is. Any other server counts as left, from the first time it is missed."""
    values = {"present": json.dumps(list(present_ids)), "now": now}
    present = "SELECT value FROM json_each(:present)"
    async with db.transaction() as transaction:
        await transaction.write(f"INSERT OR IGNORE INTO servers (id) {present}", values)
        if just_left:
            await transaction.write("INSERT OR IGNORE INTO servers (id) VALUES (?)", (just_left,))
        await transaction.write(
            f"UPDATE servers SET left_at = iif(id IN ({present}), NULL, :now)"
            f" WHERE (id IN ({present})) = (left_at IS NOT NULL)",
            values,
        )


async def oldest_departure(db: Database) -> tuple[int, float] | None:
    """Of the servers whose data is still kept, the one that the bot left first, and when."""
    query = "SELECT id, left_at FROM servers WHERE left_at IS NOT NULL ORDER BY left_at LIMIT 1"
    return next(iter(await db.read(query)), None)


async def erase_server(db: Database, server_id: int) -> None:
    await db.write("DELETE FROM servers WHERE id = ?", (server_id,))
