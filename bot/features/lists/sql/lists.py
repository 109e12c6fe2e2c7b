"""Each server's named lists of words."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.database import Database, Transaction

_ROWS_A_PAGE = 5_000
_TABLES = ("list_edits", "list_old_words", "list_words", "list_draws")


@dataclass(frozen=True, slots=True)
class WordList:
    id: int
    server_id: int
    name: str


async def every_list(db: Database) -> list[WordList]:
    rows = await db.read("SELECT id, server_id, name FROM word_lists")
    return [WordList(*row) for row in rows]


async def create(transaction: Transaction, server_id: int, name: str) -> WordList:
    query = "INSERT INTO word_lists (server_id, name) VALUES (?, ?)"
    await transaction.write(query, (server_id, name))
    ((id,),) = await transaction.read("SELECT last_insert_rowid()")
    return WordList(id, server_id, name)


async def size_on(transaction: Transaction, server_id: int) -> int:
    query = "SELECT count(*) FROM word_lists JOIN list_words ON list_id = id WHERE server_id = ?"
    return int((await transaction.read(query, (server_id,)))[0][0])


async def pages(db: Database, list_id: int) -> list[str]:
    """A list's words, clues and capitals, as pages of JSON. Rows would hold the GIL too long."""
    found, position = [], 0
    while position is not None:
        ((page, position),) = await db.read(
            "SELECT json_group_array(json_array(word, clue, written)), max(position) FROM"
            " (SELECT * FROM list_words WHERE list_id = ? AND position > ?"
            " ORDER BY position LIMIT ?)",
            (list_id, position, _ROWS_A_PAGE),
        )
        found.append(page)
    return found


async def census(
    db: Database, list_id: int, longest: int, banned: Iterable[str]
) -> tuple[int, int, str]:
    """A list's size, how many of its words are too long, and a line for each that may be banned."""
    ((size, too_long, suspects),) = await db.read(
        "SELECT count(*), total(letters > :longest), group_concat(word, char(10)) FILTER (WHERE"
        " letters <= :longest AND (letters < length(folded)"
        " OR folded IN (SELECT value FROM json_each(:banned))))"
        " FROM list_words WHERE list_id = :id",
        {"id": list_id, "longest": longest, "banned": json.dumps(list(banned))},
    )
    return size, int(too_long), suspects or ""


async def erase(transaction: Transaction, list_id: int, more_tables: Iterable[str]) -> None:
    for table in (*_TABLES, *more_tables):
        await transaction.write(f"DELETE FROM {table} WHERE list_id = ?", (list_id,))
    await transaction.write("DELETE FROM word_lists WHERE id = ?", (list_id,))
