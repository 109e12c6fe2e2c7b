"""Rounds, their moves, and how far their boards have got."""

import json
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from bot.core.round import Move, Player, Round
from bot.core.rules import Ending, Game
from bot.core.spec import GAMES
from bot.store import scores
from bot.store.database import Database, Transaction

_COLUMNS = "id, server_id, channel_id, starter_id, options, game, setup, ending"


@dataclass(frozen=True, slots=True)
class OpenRound:
    """A round that is live, or whose last board has not been shown."""

    round: Round[Game]
    board_id: int | None
    moves_shown: int
    unshown: list[Round[Game]]  # the round after each move that no board has reported


async def add(db: Database, round: Round[Game]) -> bool:
    """False if the event that started this round had already been handled."""
    place = (round.id, round.server_id, round.channel_id, round.starter_id)
    return await db.write(
        f"INSERT INTO rounds ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, NULL)"
        " ON CONFLICT (id) DO NOTHING",
        (*place, round.options, round.game.name, json.dumps(round.game.saved_setup)),
    )


async def add_latest_move(db: Database, round: Round[Game], event_id: int, now: datetime) -> bool:
    """A last move commits together with its points. False if the event had already made a move."""
    move = round.latest
    assert move
    query = "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (event_id) DO NOTHING"
    signature = (round.id, round.move_count, event_id, move.player.id, move.player.name)
    values = (*signature, move.text, move.answer, move.at)
    if not round.ending:
        return await db.write(query, values)
    async with db.transaction() as transaction:
        is_new = (await transaction.execute(query, values)).rowcount > 0
        if is_new:
            await _end(transaction, round, now)
    return is_new


async def end(db: Database, round: Round[Game], now: datetime) -> None:
    async with db.transaction() as transaction:
        await _end(transaction, round, now)


async def _end(transaction: Transaction, round: Round[Game], now: datetime) -> None:
    await transaction.execute(
        """
        UPDATE rounds SET ending = :ending, end_order = 1 + (
            SELECT coalesce(max(end_order), 0) FROM rounds WHERE channel_id = :channel_id
        ) WHERE id = :id
        """,
        {"ending": round.ending, "channel_id": round.channel_id, "id": round.id},
    )
    await scores.add_results(transaction, round, now)


async def record_board(
    db: Database, round_id: int, board_id: int | None, moves_shown: int, *, closed: bool
) -> None:
    await db.write(
        "UPDATE rounds SET board_id = ?, moves_shown = ?, closed = ? WHERE id = ?",
        (board_id, moves_shown, closed, round_id),
    )


async def open_rounds(db: Database) -> list[OpenRound]:
    query = f"SELECT board_id, moves_shown, {_COLUMNS} FROM rounds WHERE NOT closed ORDER BY id"
    found = []
    for board_id, moves_shown, *row in await db.read(query):
        round, history = await _replay(db, *row)
        found.append(OpenRound(round, board_id, moves_shown, history[moves_shown:]))
    return found


async def last_finished(db: Database, channel_id: int, game: str | None) -> Round[Game] | None:
    rows = await db.read(
        f"""
        SELECT {_COLUMNS} FROM rounds
        WHERE channel_id = ? AND end_order IS NOT NULL AND game = coalesce(?, game)
        ORDER BY end_order DESC LIMIT 1
        """,
        (channel_id, game),
    )
    return (await _replay(db, *rows[0]))[0] if rows else None


async def _replay(db: Database, *row: Any) -> tuple[Round[Game], list[Round[Game]]]:
    """A round as it stands, and as it was after each move."""
    id, server_id, channel_id, starter_id, options, game, setup, ending = row
    first_state = GAMES[game].restore(json.loads(setup))
    round = Round(id, server_id, channel_id, starter_id, options, first_state)
    history = []
    for player_id, name, *move in await db.read(
        "SELECT player_id, player_name, move, answer, at FROM moves"
        " WHERE round_id = ? ORDER BY number",
        (id,),
    ):
        round = round.after(Move(Player(player_id, name), *move))
        history.append(round)
    return replace(round, ending=Ending(ending) if ending else None), history
