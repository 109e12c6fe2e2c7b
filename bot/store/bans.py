"""The words that each server bans, and the shipped bans that it has lifted."""

from collections import defaultdict
from typing import NamedTuple

from bot.store.database import Database, Transaction

_TABLES = ("banned_words", "lifted_bans")


class ServerBans(NamedTuple):
    own: frozenset[str] = frozenset()  # as spelled
    lifted: frozenset[str] = frozenset()  # folded


async def by_server(db: Database) -> dict[int, ServerBans]:
    found = defaultdict[int, list[list[str]]](lambda: [[], []])
    for index, table in enumerate(_TABLES):
        for server_id, word in await db.read(f"SELECT server_id, word FROM {table}"):
            found[server_id][index].append(word)
    return {server_id: ServerBans(*map(frozenset, words)) for server_id, words in found.items()}


async def change(
    transaction: Transaction, server_id: int, old: ServerBans, new: ServerBans
) -> None:
    for table, before, after in zip(_TABLES, old, new, strict=True):
        query = f"INSERT INTO {table} (server_id, word) VALUES (?, ?)"
        await transaction.write_each(query, [(server_id, word) for word in after - before])
        query = f"DELETE FROM {table} WHERE server_id = ? AND word = ?"
        await transaction.write_each(query, [(server_id, word) for word in before - after])


async def erase_server(db: Database, server_id: int) -> None:
    for table in _TABLES:
        await db.erase(table, "server_id = ?", server_id)
