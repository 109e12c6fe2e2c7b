"""The servers that get no greeting, because they know the bot already."""

from bot.store.database import Database


async def mark_known(db: Database, server_id: int) -> bool:
    """Returns whether the server was new."""
    query = "INSERT OR IGNORE INTO greeted_servers (server_id) VALUES (?)"
    return await db.write(query, (server_id,))
