"""A conversation's score is counted from its stored rounds, so it goes when they are erased."""

from bot.core.round import NOBODY, Player
from bot.core.rules import Ending
from bot.core.seat import SeatKind
from bot.store.database import Database


async def standings(db: Database, channel_id: int) -> list[tuple[Player, int]]:
    """Each author and last guesser, with their points. Among equals, the latest to play leads."""
    rows = await db.read(
        """
        WITH words AS (
            SELECT *, max(number) FROM rounds JOIN moves ON round_id = id
            WHERE channel_id = :channel_id AND purpose = :purpose AND starter_knows
                AND ending IN (:won, :lost)
            GROUP BY id
        ), parts AS (
            SELECT id, player_id, player_name, ending = :won AS points FROM words
            UNION ALL SELECT id, starter_id, starter_name, ending = :lost FROM words
        )
        -- Beside max(), SQLite takes the other columns from the row that has the maximum.
        SELECT player_id, player_name, sum(points) AS total, max(id) AS latest FROM parts
        WHERE player_id != :nobody GROUP BY player_id ORDER BY total DESC, latest DESC
        """,
        {
            "channel_id": channel_id,
            "purpose": SeatKind.CONVERSATION,
            "won": Ending.WON,
            "lost": Ending.LOST,
            "nobody": NOBODY.id,
        },
    )
    return [(Player(id, name), total) for id, name, total, _ in rows]
