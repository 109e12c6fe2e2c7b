"""Each server's settings."""

import json
from collections.abc import Mapping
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


async def erase_server(db: Database, server_id: int) -> None:
    await db.write("DELETE FROM servers WHERE id = ?", (server_id,))
