"""Rounds and their moves."""

import json
from dataclasses import astuple
from typing import Any

from bot.core.round import NOBODY, Player, Round
from bot.core.rules import Ending, Rules
from bot.core.seat import NO_SERVER, Seat, SeatKind
from bot.store.database import BATCH, Database, Transaction
from bot.store.saved import SavedRound

NO_STARTER = f"starter_id = {NOBODY.id}, starter_name = ''"
# This is `Round.is_starters_own`, in SQL.
_IS_STARTERS_OWN = f"owner_id OR starter_knows OR (server_id = {NO_SERVER} AND purpose = '')"
_SEAT = "server_id, channel_id, owner_id, purpose, language"
_START = f"id, {_SEAT}, starter_id, starter_name, game, options, setup"
_COLUMNS = f"{_START}, ending, board_id, moves_shown"


async def add(transaction: Transaction, round: Round[Rules]) -> bool:
    """False if the request that started this round had already been handled."""
    who, state = (round.id, *_stored(round.seat), *astuple(round.starter)), round.state
    return await transaction.write(
        f"INSERT INTO rounds ({_START}, starter_knows) VALUES ({', '.join('?' * 12)})"
        " ON CONFLICT (id) DO NOTHING",
        (*who, round.game, round.options, json.dumps(state.saved_setup), state.starter_knows),
    )


async def add_latest_move(transaction: Transaction, round: Round[Rules], event_id: int) -> bool:
    """False if that event had already made a move."""
    move = round.latest
    assert move
    who = (round.id, round.move_count, event_id, move.player.id, move.player.name)
    return await transaction.write(
        "INSERT INTO moves (round_id, number, event_id, player_id, player_name, move, answer, at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (event_id) DO NOTHING",
        (*who, *round.state.encode(move.played, move.answer), move.at),
    )


async def end(transaction: Transaction, round: Round[Rules]) -> None:
    """A round in a channel stays open until its last board has been posted there.

    `!revoir` finds rounds by their `end_order`, so those that it must not show have none.
    """
    await transaction.write(
        """
        UPDATE rounds SET ending = :ending, closed = :closed, end_order = iif(:is_hidden, NULL, (
            SELECT 1 + coalesce(max(end_order), 0) FROM rounds WHERE channel_id = :channel_id
        )) WHERE id = :id
        """,
        {
            "ending": round.ending,
            "closed": not round.seat.has_channel,
            "is_hidden": round.seat.is_private or round.keeps_its_secret,
            "channel_id": round.seat.channel_id,
            "id": round.id,
        },
    )


async def clear_moves(transaction: Transaction, round_id: int, player_id: int | None) -> None:
    await transaction.write(
        "UPDATE moves SET is_cleared = 1 WHERE round_id = ? AND player_id = coalesce(?, player_id)",
        (round_id, player_id),
    )


async def give_up_on(db: Database, round_id: int) -> None:
    """Close a round that cannot be read, and keep `!revoir` from finding it."""
    query = (
        "UPDATE rounds SET ending = coalesce(ending, ?), end_order = NULL, closed = 1 WHERE id = ?"
    )
    await db.write(query, (Ending.STOPPED, round_id))


async def open_rounds(db: Database) -> list[SavedRound]:
    """The rounds that are live, or whose last board has not been shown."""
    rows = await db.read(f"SELECT {_COLUMNS} FROM rounds WHERE NOT closed ORDER BY id")
    return [await _with_moves(db, row) for row in rows]


async def last_finished(db: Database, seat: Seat, game: str | None) -> SavedRound | None:
    rows = await db.read(
        f"""
        SELECT {_COLUMNS} FROM rounds
        WHERE channel_id = ? AND end_order IS NOT NULL AND game = coalesce(?, game)
        ORDER BY end_order DESC LIMIT 1
        """,
        (seat.channel_id, game),
    )
    return await _with_moves(db, rows[0]) if rows else None


async def by_id(db: Database, round_id: int) -> SavedRound | None:
    rows = await db.read(f"SELECT {_COLUMNS} FROM rounds WHERE id = ?", (round_id,))
    return await _with_moves(db, rows[0]) if rows else None


async def _with_moves(db: Database, row: Any) -> SavedRound:
    moves = await db.read(
        "SELECT player_id, player_name, move, answer, at, is_cleared FROM moves"
        " WHERE round_id = ? ORDER BY number",
        row[:1],
    )
    return SavedRound(row[0], _seat(*row[1:6]), Player(*row[6:8]), moves, *row[8:])


def _stored(seat: Seat) -> tuple[int, int, int, str, str | None]:
    """The `purpose` column is empty for a channel. Otherwise it holds the kind, and any day."""
    purpose = "" if seat.has_channel else f"{seat.kind} {seat.day or ''}".strip()
    return seat.server_id, seat.channel_id, seat.member_id, purpose, seat.language


def _seat(
    server_id: int, channel_id: int, member_id: int, purpose: str, language: str | None
) -> Seat:
    if not purpose:
        return Seat.of_channel(server_id, channel_id, language)
    kind, _, day = purpose.partition(" ")
    return Seat(SeatKind(kind), server_id, channel_id, member_id, int(day or 0), language)


async def erase(db: Database, round_id: int) -> None:
    await db.write("DELETE FROM rounds WHERE id = ?", (round_id,))


async def erase_member(db: Database, member_id: int) -> None:
    """Delete the rounds that are a member's own, and take their name off all others."""
    own = f"starter_id = ? AND ({_IS_STARTERS_OWN}) AND ending NOT NULL"
    await db.erase("rounds", own, member_id, rows=BATCH // 4)
    shared = f"starter_id = ? AND NOT ({_IS_STARTERS_OWN})"
    await db.erase("rounds", shared, member_id, blank=NO_STARTER)
    # The event id goes too, since it leads to a message of the member's.
    nobody = f"player_id = {NOBODY.id}, player_name = '', event_id = NULL"
    await db.erase("moves", "player_id = ?", member_id, blank=nobody)


async def erase_server(db: Database, server_id: int) -> None:
    """Erase a server's rounds in small batches, since each takes its moves and results with it."""
    await db.erase("rounds", "server_id = ? AND ending NOT NULL", server_id, rows=BATCH // 4)


async def erase_outside_servers(db: Database, before_id: int) -> None:
    where = f"server_id = {NO_SERVER} AND id < ? AND ending NOT NULL"
    await db.erase("rounds", where, before_id, rows=BATCH // 4)


async def recent_players(db: Database, server_id: int) -> list[Player]:
    """Whoever started or played one of the server's last thousand rounds, under each name."""
    rows = await db.read(
        "WITH recent AS (SELECT * FROM rounds WHERE server_id = ? ORDER BY id DESC LIMIT 1000)"
        " SELECT player_id, player_name FROM recent CROSS JOIN moves ON round_id = id"
        " UNION SELECT starter_id, starter_name FROM recent",
        (server_id,),
    )
    return [Player(id, name) for id, name in rows if id]
