"""Changing a list's words, so that the change can be undone.

Rows come in batches, each a JSON array that is written by one statement. What a batch replaces
is saved in the same commit, so an edit that was cut short can be undone all the same.
"""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Database, Transaction

_ROWS_A_BATCH = 500
_IN_BATCH = "list_id = :list AND word IN (SELECT json_extract(value, '$[0]') FROM json_each(:rows))"


class LatestEdit(NamedTuple):
    id: int
    is_creation: bool
    last_position: int
    made_at: float


async def latest(db: Database, list_id: int) -> LatestEdit | None:
    query = "SELECT id, is_creation, last_position, made_at FROM list_edits WHERE list_id = ?"
    return next((LatestEdit(*row) for row in await db.read(query, (list_id,))), None)


async def begin(
    transaction: Transaction, list_id: int, edit_id: int, is_creation: bool, now: float
) -> None:
    await transaction.write(
        "INSERT INTO list_edits (list_id, id, is_creation, last_position, made_at)"
        " SELECT :list, :id, :is_creation, coalesce(max(position), 0), :now"
        " FROM list_words WHERE list_id = :list",
        {"list": list_id, "id": edit_id, "is_creation": is_creation, "now": now},
    )


async def make_final(db: Database, list_id: int) -> None:
    await db.write("DELETE FROM list_edits WHERE list_id = ?", (list_id,))
    await db.erase("list_old_words", "list_id = ?", list_id, rows=_ROWS_A_BATCH)


async def add(db: Database, list_id: int, batches: Iterable[str]) -> None:
    """Each row is a word, its folded form, its number of letters, its clue and its capitals."""
    fields = ", ".join(f"json_extract(value, '$[{index}]')" for index in range(5))
    for batch in batches:
        await db.write(
            "INSERT INTO list_words (list_id, position, word, folded, letters, clue, written)"
            " SELECT :list, key + 1 + (SELECT coalesce(max(position), 0) FROM list_words"
            f" WHERE list_id = :list), {fields} FROM json_each(:rows)",
            {"list": list_id, "rows": batch},
        )


async def update(db: Database, list_id: int, batches: Iterable[str]) -> None:
    """Each row is a word, its new clue and its capitals."""
    change = (
        "UPDATE list_words SET (clue, written) = (new.clue, new.written) FROM (SELECT"
        " json_extract(value, '$[0]') AS spelled, json_extract(value, '$[1]') AS clue,"
        " json_extract(value, '$[2]') AS written FROM json_each(:rows)) AS new"
        f" WHERE {_IN_BATCH} AND word = spelled"
    )
    await _save_and(db, change, list_id, batches)


async def remove(db: Database, list_id: int, batches: Iterable[str]) -> None:
    await _save_and(db, f"DELETE FROM list_words WHERE {_IN_BATCH}", list_id, batches)


async def _save_and(db: Database, change: str, list_id: int, batches: Iterable[str]) -> None:
    for batch in batches:
        async with db.transaction() as transaction:
            save = f"INSERT INTO list_old_words SELECT * FROM list_words WHERE {_IN_BATCH}"
            for query in (save, change):
                await transaction.write(query, {"list": list_id, "rows": batch})


async def undo(db: Database, list_id: int, edit: LatestEdit) -> None:
    """If it is cut short, it can be run again."""
    added = f"list_id = ? AND position > {edit.last_position:d}"
    await db.erase("list_words", added, list_id, rows=_ROWS_A_BATCH)
    oldest = f"FROM list_old_words WHERE list_id = :list ORDER BY position LIMIT {_ROWS_A_BATCH}"
    has_more = True
    while has_more:
        async with db.transaction() as transaction:
            await transaction.write(f"REPLACE INTO list_words SELECT * {oldest}", {"list": list_id})
            has_more = await transaction.write(
                "DELETE FROM list_old_words"
                f" WHERE list_id = :list AND position IN (SELECT position {oldest})",
                {"list": list_id},
            )
    await make_final(db, list_id)
