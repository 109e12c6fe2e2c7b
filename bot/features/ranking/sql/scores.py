"""Results, their running totals, and the players that they belong to."""

from collections.abc import Mapping
from datetime import datetime

from bot.core.round import Player, Round
from bot.core.rules import Ending, Rules
from bot.features.ranking.periods import Period, midnight_before
from bot.store.database import Database, Transaction
from bot.text.spelling import fold

ALL_GAMES = "all"
DAILY = "daily"  # ranked like a game of its own

_TOTALS_KEY = "player_id, server_id, period, game"


async def add_results(
    transaction: Transaction, round: Round[Rules], now: datetime, cap: int
) -> None:
    """Score a finished round. Here and below, `now` is in the server's time zone."""
    results = round.results()
    server_id, won = round.seat.server_id, round.ending == Ending.WON
    gains = {result.player: result.points for result in results}
    midnight = midnight_before(now).timestamp()
    for player, points in gains.items() if cap else ():
        ((today,),) = await transaction.read(
            "SELECT total(points) FROM results INDEXED BY results_by_player"
            " WHERE player_id = ? AND server_id = ? AND at >= ? AND game != ?",
            (player.id, server_id, midnight, DAILY),
        )
        gains[player] = min(points, max(0, cap - int(today)))
    await _add_points(transaction, round, round.game, gains, now)
    await transaction.write_each(
        """
        UPDATE players SET
            rounds = rounds + 1,
            wins = wins + :won,
            streak = (streak + 1) * :won,
            best_streak = max(best_streak, (streak + 1) * :won),
            moves = moves + :moves,
            good_moves = good_moves + :good
        WHERE id = :id AND server_id = :server_id
        """,
        [
            {
                "id": r.player.id,
                "server_id": server_id,
                "won": won,
                "moves": r.moves,
                "good": r.good_moves,
            }
            for r in results
        ],
    )


async def add_daily_points(
    transaction: Transaction, round: Round[Rules], player: Player, points: int, now: datetime
) -> None:
    """Add a daily try's points, without changing the player's counts of rounds and moves."""
    await _add_points(transaction, round, DAILY, {player: points}, now)


async def _add_points(
    transaction: Transaction,
    round: Round[Rules],
    game: str,
    gains: dict[Player, int],
    now: datetime,
) -> None:
    server_id = round.seat.server_id
    await transaction.write_each(
        "INSERT INTO players (id, server_id, name, folded_name, rounds, wins, streak, best_streak,"
        " moves, good_moves) VALUES (?, ?, ?, ?, 0, 0, 0, 0, 0, 0) ON CONFLICT (id, server_id)"
        " DO NOTHING",
        [(player.id, server_id, player.name, fold(player.name)) for player in gains],
    )
    await transaction.write_each(
        "INSERT INTO results (round_id, player_id, server_id, game, points, at)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        [(round.id, p.id, server_id, game, points, now.timestamp()) for p, points in gains.items()],
    )
    await transaction.write_each(
        f"INSERT INTO totals ({_TOTALS_KEY}, points) VALUES (?, ?, ?, ?, ?)"
        f" ON CONFLICT ({_TOTALS_KEY}) DO UPDATE SET points = points + excluded.points",
        [
            (player.id, server_id, period.key(now), ranking, points)
            for player, points in gains.items()
            for period in Period
            for ranking in (game, ALL_GAMES)
            if points
        ],
    )


async def counted(db: Database, round_id: int) -> dict[int, int]:
    """The points that counted for each member in a round, after the ceiling."""
    query = "SELECT player_id, points FROM results WHERE round_id = ?"
    return dict(await db.read(query, (round_id,)))


async def rename(db: Database, names: Mapping[tuple[int, int], str]) -> None:
    """Store names, given by server and member. Members who have never scored are left out."""
    async with db.transaction() as transaction:
        await transaction.write_each(
            "UPDATE players SET name = ?, folded_name = ?"
            " WHERE server_id = ? AND id = ? AND name != ?",
            [(name, fold(name), *whose, name) for whose, name in names.items()],
        )


async def reset(db: Database, server_id: int, member_id: int | None) -> None:
    """Clear one member's points on a server, or everyone's."""
    where = "server_id = ?" + (f" AND player_id = {member_id:d}" if member_id else "")
    await _erase_points(db, where, server_id)


async def erase_member(db: Database, member_id: int) -> None:
    await _erase_points(db, "player_id = ?", member_id, "players WHERE id = ?")


async def _erase_points(db: Database, where: str, id: int, *more: str) -> None:
    await db.erase("results", where, id)
    await db.erase("totals", where, id)
    # The last rows go in one commit, with any points won meanwhile, so that the tables agree.
    async with db.transaction() as transaction:
        for rows in (f"results WHERE {where}", f"totals WHERE {where}", *more):
            await transaction.write(f"DELETE FROM {rows}", (id,))
