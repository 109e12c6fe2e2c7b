"""Rankings and profiles, read from the running totals. `now` is in the server's time zone."""

import math
from dataclasses import dataclass, replace
from datetime import date, datetime

from bot.core.round import Player
from bot.features.ranking.periods import Period
from bot.features.ranking.sql.scores import ALL_GAMES
from bot.store.database import Database
from bot.text.spelling import fold

PAGE_SIZE = 10
_IN_RANKING = "server_id = :server_id AND period = :period AND game = :game"


@dataclass(frozen=True, slots=True)
class RankingOptions:
    game: str = ALL_GAMES
    period: Period = Period.TOTAL
    page: int = 1
    is_last: bool = False  # the week or month before this one

    @property
    def span(self) -> str:
        return f"last-{self.period}" if self.is_last else self.period

    @property
    def line(self) -> str:
        """The options as they would be typed."""
        return f"{self.span} {self.page}" + ("" if self.game == ALL_GAMES else f" {self.game}")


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


async def ranking(
    db: Database, server_id: int, options: RankingOptions, viewer_id: int, now: datetime
) -> RankingPage:
    key = options.period.key(options.period.before(now) if options.is_last else now)
    scope = {"server_id": server_id, "period": key, "game": options.game}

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
        # One query ranks the page's first member. The others' ranks follow from their order.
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
    """The ids of the players with that name. Two are enough to tell that it is shared."""
    query = "SELECT id FROM players WHERE server_id = ? AND folded_name = ? LIMIT 2"
    return [id for (id,) in await db.read(query, (server_id, fold(name)))]


async def months_won(db: Database, server_id: int, player_id: int, now: datetime) -> list[date]:
    """The finished months in which nobody had more points, latest first."""
    rows = await db.read(
        "SELECT period FROM totals AS own WHERE player_id = ? AND server_id = ? AND game = ?"
        " AND period > ? AND period < ? AND points = (SELECT max(points) FROM totals"
        " WHERE (server_id, period, game) = (own.server_id, own.period, own.game))"
        " ORDER BY period DESC",
        (player_id, server_id, ALL_GAMES, Period.MONTH, Period.MONTH.key(now)),
    )
    return [date.fromisoformat(key.split()[1]) for (key,) in rows]
