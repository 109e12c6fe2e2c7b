"""Which board each round has shown last, and the old boards that are still to be deleted."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.core.seat import Seat
from bot.store.database import Database


class Shown(NamedTuple):
    message_id: int | None
    moves: int
    is_last: bool


async def record(
    db: Database, shown: Mapping[int, Shown], old: Mapping[int, Seat], deleted: Iterable[int]
) -> None:
    async with db.transaction() as transaction:
        await transaction.write_each(
            "UPDATE rounds SET board_id = ?, moves_shown = ?, closed = ? WHERE id = ?",
            [(*each, round_id) for round_id, each in shown.items()],
        )
        await transaction.write_each(
            "INSERT OR IGNORE INTO old_boards (message_id, server_id, channel_id) VALUES (?, ?, ?)",
            [(id, seat.server_id, seat.channel_id) for id, seat in old.items()],
        )
        query = "DELETE FROM old_boards WHERE message_id = ?"
        await transaction.write_each(query, [(id,) for id in deleted])


async def old(db: Database) -> dict[int, Seat]:
    rows = await db.read("SELECT message_id, server_id, channel_id FROM old_boards")
    return {id: Seat.of_channel(*place) for id, *place in rows}
