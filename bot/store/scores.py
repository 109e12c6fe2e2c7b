"""Results, their running totals, and the rankings read from those."""

import math
from dataclasses import dataclass, replace
from datetime import datetime

from bot.core.round import Player, Round
from bot.core.rules import Ending, Rules
from bot.core.spelling import fold
from bot.store.database import Database, Transaction
from bot.store.periods import Period

ALL_GAMES = "all"
DAILY = "daily"  # ranked like a game of its own
PAGE_SIZE = 10

_TOTALS_KEY = "player_id, server_id, period, game"
_IN_RANKING = "server_id = :server_id AND period = :period AND game = :game"


@dataclass(frozen=True, slots=True)
class RankingOptions:
    game: str = ALL_GAMES
    period: Period = Period.TOTAL
    page: int = 1

    @property
    def line(self) -> str:
        """The options as they would be typed."""
        return f"{self.period} {self.page}" + ("" if self.game == ALL_GAMES else f" {self.game}")


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int  # members with equal points share one
    player: Player
    points: int


@dataclass(frozen=True, slots=True)
class RankingPage:
    options: RankingOptions
    pages: int
    standings: list[Standing]
    own: Standing | None


@dataclass(frozen=True, slots=True)
class Profile:
    points: dict[str, int]  # by game, and under ALL_GAMES
    name: str
    rounds: int
    wins: int
    streak: int
    best_streak: int
    moves: int
    good_moves: int


async def add_results(transaction: Transaction, round: Round[Rules], now: datetime) -> None:
    """Score a finished round. Here and below, `now` is in the server's time zone."""
    results = round.results()
    if not results:
        return
    server_id, won = round.seat.server_id, round.ending == Ending.WON
    await _add_points(transaction, round, round.game, {r.player: r.points for r in results}, now)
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
    """They leave a player's counts of rounds and moves alone."""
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
        " DO UPDATE SET name = excluded.name, folded_name = excluded.folded_name",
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


async def ranking(
    db: Database, server_id: int, options: RankingOptions, viewer_id: int, now: datetime
) -> RankingPage:
    scope = {"server_id": server_id, "period": options.period.key(now), "game": options.game}

    async def standings(condition: str, **values: int) -> list[Standing]:
        rows = await db.read(
            f"""
            SELECT player_id, name, points
            FROM (SELECT * FROM totals WHERE {_IN_RANKING} {condition}) AS page
            JOIN players ON (id, players.server_id) = (player_id, page.server_id)
            ORDER BY points DESC, player_id
            """,
            scope | values,
        )
        if not rows:
            return []
        # One count ranks the whole page: its first points, then each lower value by its place.
        ((ahead, level_or_ahead),) = await db.read(
            f"SELECT sum(points > :points), count(*) FROM totals"
            f" WHERE {_IN_RANKING} AND points >= :points",
            scope | {"points": rows[0][2]},
        )
        below = [points for *_, points in rows if points < rows[0][2]]
        return [
            Standing(
                1 + (level_or_ahead + below.index(points) if points in below else ahead),
                Player(player_id, name),
                points,
            )
            for player_id, name, points in rows
        ]

    ((players,),) = await db.read(f"SELECT count(*) FROM totals WHERE {_IN_RANKING}", scope)
    pages = max(1, math.ceil(players / PAGE_SIZE))
    page = min(max(1, options.page), pages)
    listed = await standings(
        "ORDER BY points DESC, player_id LIMIT :size OFFSET :skip",
        size=PAGE_SIZE,
        skip=(page - 1) * PAGE_SIZE,
    )
    own = await standings("AND player_id = :viewer_id", viewer_id=viewer_id)
    return RankingPage(replace(options, page=page), pages, listed, own[0] if own else None)


async def profile(db: Database, server_id: int, player_id: int) -> Profile | None:
    points = await db.read(
        "SELECT game, points FROM totals WHERE player_id = ? AND server_id = ? AND period = ?",
        (player_id, server_id, Period.TOTAL),
    )
    rows = await db.read(
        "SELECT name, rounds, wins, streak, best_streak, moves, good_moves FROM players"
        " WHERE id = ? AND server_id = ?",
        (player_id, server_id),
    )
    return Profile(dict(points), *rows[0]) if rows else None


async def players_called(db: Database, server_id: int, name: str) -> list[int]:
    """Two at most, which is enough to tell that a name is shared."""
    query = "SELECT id FROM players WHERE server_id = ? AND folded_name = ? LIMIT 2"
    return [id for (id,) in await db.read(query, (server_id, fold(name)))]


async def erase_member(db: Database, member_id: int) -> None:
    await db.erase("results", "round_id, player_id", "player_id = ?", member_id)
    await db.erase("totals", _TOTALS_KEY, "player_id = ?", member_id)
    # Together, with whatever the member has won meanwhile, so that the three agree.
    async with db.transaction() as transaction:
        for rows in ("results WHERE player_id", "totals WHERE player_id", "players WHERE id"):
            await transaction.write(f"DELETE FROM {rows} = ?", (member_id,))


async def erase_server(db: Database, server_id: int) -> None:
    await db.erase("totals", _TOTALS_KEY, "server_id = ?", server_id)
    await db.erase("players", "id, server_id", "server_id = ?", server_id)
    await db.erase("pending_recounts", "server_id", "server_id = ?", server_id)
