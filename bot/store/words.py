"""The shipped word lists, and what each server adds, bans and has seen."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from bot.store import fingerprints
from bot.store.database import Database

ListName = Literal["server_words", "banned_words"]


async def install_list(db: Database, language: str, tsv: bytes) -> None:
    """Replace a language's words, unless the database already holds this very list."""
    subject = f"words {language}"
    if await fingerprints.matches(db, subject, tsv):
        return
    rows = [(language, *line.split("\t")) for line in tsv.decode().splitlines()[1:]]
    async with db.transaction() as transaction:
        await transaction.write("DELETE FROM words WHERE language = ?", (language,))
        await transaction.write_each(
            "INSERT INTO words (language, word, class, tier, themes) VALUES (?, ?, ?, ?, ?)", rows
        )
        await fingerprints.remember(transaction, subject, tsv)


async def dictionary(db: Database, language: str) -> list[tuple[str, str, str]]:
    """Each word with its tier and its comma-separated themes."""
    query = "SELECT word, tier, themes FROM words WHERE language = ? ORDER BY word"
    return await db.read(query, (language,))


async def seen(db: Database, server_id: int) -> list[str]:
    """The words that a server has had, from the longest ago to the latest."""
    query = "SELECT word FROM seen_words WHERE server_id = ? ORDER BY recency"
    return [word for (word,) in await db.read(query, (server_id,))]


async def mark_seen(db: Database, server_id: int, word: str) -> None:
    query = "INSERT OR REPLACE INTO seen_words (server_id, word) VALUES (?, ?)"
    await db.write(query, (server_id, word))


async def listed(db: Database, name: ListName, server_id: int) -> list[str]:
    query = f"SELECT word FROM {name} WHERE server_id = ? ORDER BY word"
    return [word for (word,) in await db.read(query, (server_id,))]


async def every_ban(db: Database) -> dict[int, frozenset[str]]:
    bans = defaultdict(set)
    for server_id, word in await db.read("SELECT server_id, word FROM banned_words"):
        bans[server_id].add(word)
    return {server_id: frozenset(words) for server_id, words in bans.items()}


async def add(db: Database, name: ListName, server_id: int, words: Iterable[str]) -> None:
    async with db.transaction() as transaction:
        query = f"INSERT INTO {name} (server_id, word) VALUES (?, ?)"
        await transaction.write_each(query, [(server_id, word) for word in words])


async def remove(db: Database, name: ListName, server_id: int, words: Iterable[str]) -> None:
    async with db.transaction() as transaction:
        query = f"DELETE FROM {name} WHERE server_id = ? AND word = ?"
        await transaction.write_each(query, [(server_id, word) for word in words])


async def erase_server(db: Database, server_id: int) -> None:
    for table in ("server_words", "banned_words", "seen_words"):
        await db.erase(table, "server_id, word", "server_id = ?", server_id)
