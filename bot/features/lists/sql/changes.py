"""Changing a list's words, so that the change can be undone.

Rows come in batches, each a JSON array that one statement writes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Database, Transaction

_IN_BATCH = "list_id = :list AND word IN (SELECT json_extract(value, '$[0]') FROM json_each(:rows))"
_SAVE = f"INSERT INTO list_old_words SELECT * FROM list_words WHERE {_IN_BATCH}"
_REMOVE = f"DELETE FROM list_words WHERE {_IN_BATCH}"
_UPDATE = (
    "UPDATE list_words SET (clue, written) = (new.clue, new.written) FROM (SELECT"
    " json_extract(value, '$[0]') AS spelled, json_extract(value, '$[1]') AS clue,"
    " json_extract(value, '$[2]') AS written FROM json_each(:rows)) AS new"
    f" WHERE {_IN_BATCH} AND word = spelled"
)
_FIVE_FIELDS = ", ".join(f"json_extract(value, '$[{index}]')" for index in range(5))
_ADD = (
    "INSERT INTO list_words (list_id, position, word, folded, letters, clue, written)"
    " SELECT :list, key + 1 + (SELECT coalesce(max(position), 0) FROM list_words"
    f" WHERE list_id = :list), {_FIVE_FIELDS} FROM json_each(:rows)"
)


@dataclass(frozen=True, slots=True)
class Changes:
    new: Sequence[str] = ()  # a word, its folded form, its number of letters, its clue, capitals
    updated: Sequence[str] = ()  # a word, its new clue and its capitals
    removed: Sequence[str] = ()  # a word

    def __bool__(self) -> bool:
        return bool(self.new or self.updated or self.removed)


class LatestEdit(NamedTuple):
    id: int
    is_creation: bool
    last_position: int  # the words after it were added by this edit
    made_at: float


async def latest(db: Database, list_id: int) -> LatestEdit | None:
    query = "SELECT id, is_creation, last_position, made_at FROM list_edits WHERE list_id = ?"
    return next((LatestEdit(*row) for row in await db.read(query, (list_id,))), None)


async def begin(
    transaction: Transaction, list_id: int, edit_id: int, is_creation: bool, now: float
) -> None:
    """Record a new edit. The one before it can then no longer be undone."""
    await make_final(transaction, list_id)
    await transaction.write(
        "INSERT INTO list_edits (list_id, id, is_creation, last_position, made_at)"
        " SELECT :list, :id, :is_creation, coalesce(max(position), 0), :now"
        " FROM list_words WHERE list_id = :list",
        {"list": list_id, "id": edit_id, "is_creation": is_creation, "now": now},
    )


async def write(transaction: Transaction, list_id: int, changes: Changes) -> None:
    for query, batches in (
        (_SAVE, [*changes.updated, *changes.removed]),
        (_UPDATE, changes.updated),
        (_REMOVE, changes.removed),
        (_ADD, changes.new),
    ):
        await transaction.write_each(query, [{"list": list_id, "rows": rows} for rows in batches])


async def undo(transaction: Transaction, list_id: int, edit: LatestEdit) -> None:
    query = "DELETE FROM list_words WHERE list_id = ? AND position > ?"
    await transaction.write(query, (list_id, edit.last_position))
    query = "REPLACE INTO list_words SELECT * FROM list_old_words WHERE list_id = ?"
    await transaction.write(query, (list_id,))
    await make_final(transaction, list_id)


async def make_final(transaction: Transaction, list_id: int) -> None:
    for table in ("list_edits", "list_old_words"):
        await transaction.write(f"DELETE FROM {table} WHERE list_id = ?", (list_id,))
