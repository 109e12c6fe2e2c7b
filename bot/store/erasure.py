"""Erasing a member, or a server. A new table that holds either belongs in here too."""

from bot.core.round import NOBODY
from bot.store.database import Database

_SERVER_TABLES = ("rounds", "totals", "players", "server_words", "banned_words", "seen_words")


async def erase_member(db: Database, player_id: int) -> None:
    values = {"id": player_id, "nobody": NOBODY.id}
    async with db.transaction() as transaction:
        for statement in (
            "DELETE FROM results WHERE player_id = :id",
            "DELETE FROM totals WHERE player_id = :id",
            "DELETE FROM players WHERE id = :id",
            "UPDATE rounds SET starter_id = :nobody WHERE starter_id = :id",
            # The event id goes too, since it leads to a message that the member signed.
            "UPDATE moves SET player_id = :nobody, player_name = '', event_id = NULL"
            " WHERE player_id = :id",
        ):
            await transaction.execute(statement, values)


async def erase_server(db: Database, server_id: int) -> None:
    async with db.transaction() as transaction:
        for table in _SERVER_TABLES:  # moves and results follow their rounds
            await transaction.execute(f"DELETE FROM {table} WHERE server_id = ?", (server_id,))
        await transaction.execute("DELETE FROM servers WHERE id = ?", (server_id,))
