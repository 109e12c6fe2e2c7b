"""Each server's named lists of words."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.store.database import Database

T = TypeVar("T")

_ROWS_A_BATCH = 500
_ROWS_A_PAGE = 5_000


@dataclass(frozen=True, slots=True)
class WordList:
    id: int
    server_id: int
    name: str


async def every_list(db: Database) -> list[WordList]:
    return [WordList(*row) for row in await db.read("SELECT id, server_id, name FROM word_lists")]


async def create(db: Database, server_id: int, name: str) -> WordList:
    async with db.transaction() as transaction:
        query = "INSERT INTO word_lists (server_id, name) VALUES (?, ?)"
        await transaction.write(query, (server_id, name))
        ((id,),) = await transaction.read("SELECT last_insert_rowid()")
    return WordList(id, server_id, name)


async def size_on(db: Database, server_id: int) -> int:
    query = "SELECT count(*) FROM word_lists JOIN list_words ON list_id = id WHERE server_id = ?"
    return int((await db.read(query, (server_id,)))[0][0])


async def words(db: Database, list_id: int) -> str:
    """A word a line. One string, since a row each would hold the GIL for long."""
    query = "SELECT group_concat(word, char(10)) FROM list_words WHERE list_id = ?"
    return (await db.read(query, (list_id,)))[0][0] or ""


async def pages(db: Database, list_id: int) -> list[str]:
    """The words with their clues, as JSON."""
    found, position = [], 0
    while position is not None:
        ((page, position),) = await db.read(
            "SELECT json_group_array(json_array(word, clue)), max(position) FROM (SELECT * FROM"
            " list_words WHERE list_id = ? AND position > ? ORDER BY position LIMIT ?)",
            (list_id, position, _ROWS_A_PAGE),
        )
        found.append(page)
    return found


async def census(
    db: Database, list_id: int, longest: int, suspects: Iterable[str]
) -> tuple[int, int, list[str]]:
    """Its size, how many words are too long, and the others that are phrases or suspects."""
    ((size, too_long),) = await db.read(
        "SELECT count(*), total(letters > ?) FROM list_words WHERE list_id = ?", (longest, list_id)
    )
    rows = await db.read(
        "SELECT word FROM list_words WHERE list_id = ? AND letters <= ?"
        " AND (letters < length(folded) OR folded IN (SELECT value FROM json_each(?)))",
        (list_id, longest, json.dumps(list(suspects))),
    )
    return size, int(too_long), [word for (word,) in rows]


async def add(db: Database, list_id: int, rows: Sequence[tuple[str, str, int, str]]) -> None:
    """Each row is a word, its folded form, its number of letters and its clue."""
    query = "SELECT coalesce(max(position), 0) FROM list_words WHERE list_id = ?"
    ((position,),) = await db.read(query, (list_id,))
    for batch in _batches(rows):
        async with db.transaction() as transaction:
            # As one statement: a call for each row would trade the GIL back and forth.
            await transaction.write(
                "INSERT INTO list_words (list_id, position, word, folded, letters, clue)"
                " SELECT ?, ? + key + 1, json_extract(value, '$[0]'), json_extract(value, '$[1]'),"
                " json_extract(value, '$[2]'), json_extract(value, '$[3]') FROM json_each(?)",
                (list_id, position, json.dumps(batch)),
            )
        position += len(batch)


async def set_clues(db: Database, list_id: int, clues: Sequence[tuple[str, str]]) -> int:
    """Each row is a clue and its word. Gives how many were different."""
    changed = 0
    for batch in _batches(clues):
        async with db.transaction() as transaction:
            changed += await transaction.write_each(
                "UPDATE list_words SET clue = ? WHERE list_id = ? AND word = ? AND clue != ?",
                [(clue, list_id, word, clue) for clue, word in batch],
            )
    return changed


async def remove(db: Database, list_id: int, old_words: Sequence[str]) -> None:
    for batch in _batches(old_words):
        await db.write(
            "DELETE FROM list_words WHERE list_id = ? AND word IN (SELECT value FROM json_each(?))",
            (list_id, json.dumps(batch)),
        )


async def erase(db: Database, list_id: int) -> None:
    for table in ("list_words", "list_draws", "list_word_results", "list_member_results"):
        await db.erase(table, "list_id = ?", list_id)
    await db.write("DELETE FROM word_lists WHERE id = ?", (list_id,))


def _batches(rows: Sequence[T]) -> Iterator[Sequence[T]]:
    return (rows[start : start + _ROWS_A_BATCH] for start in range(0, len(rows), _ROWS_A_BATCH))
