"""Which words of a list have come up in its server's channels."""

from collections.abc import AsyncGenerator
from typing import NamedTuple

from bot.store.database import Database

# These are queries for `unseen`.
NOTHING = "SELECT 1 WHERE 0"
DRAWN = "SELECT 1 FROM list_draws WHERE (list_id, word) = (listed.list_id, listed.word)"

_ROWS_A_PAGE = 50


class Listed(NamedTuple):
    word: str
    clue: str
    written: str


async def last_position(db: Database, list_id: int) -> int:
    query = "SELECT coalesce(max(position), 0) FROM list_words WHERE list_id = ?"
    return int((await db.read(query, (list_id,)))[0][0])


async def unseen(
    db: Database, list_id: int, longest: int, start: int, seen: str
) -> AsyncGenerator[Listed, None]:
    """The words after a position, wrapping round to it, but for those that `seen` selects.

    `seen` is a query about the row `listed`.
    """
    for after, end in ((start, 1 << 62), (0, start)):
        while rows := await db.read(
            "SELECT position, word, clue, written FROM list_words AS listed WHERE list_id = ?"
            f" AND position > ? AND position <= ? AND letters <= ? AND NOT EXISTS ({seen})"
            " ORDER BY position LIMIT ?",
            (list_id, after, end, longest, _ROWS_A_PAGE),
        ):
            for _, *entry in rows:
                yield Listed(*entry)
            after = rows[-1][0]


async def oldest(db: Database, list_id: int, longest: int, count: int) -> list[tuple[Listed, int]]:
    """The words that came up in a channel longest ago, each with its lap of the list."""
    rows = await db.read(
        "SELECT word, clue, written, lap"
        " FROM list_draws CROSS JOIN list_words USING (list_id, word)"
        " WHERE list_id = ? AND letters <= ? ORDER BY lap, recency LIMIT ?",
        (list_id, longest, count),
    )
    return [(Listed(*entry), lap) for *entry, lap in rows]


async def mark_drawn(db: Database, list_id: int, word: str, lap: int) -> None:
    """Note a draw. A word that was added or unbanned meanwhile joins the lap that is under way."""
    await db.write(
        "INSERT OR REPLACE INTO list_draws (list_id, word, lap)"
        " SELECT id, :word, max(:lap, (SELECT coalesce(max(lap), 0) FROM list_draws"
        " WHERE list_id = :list)) FROM word_lists WHERE id = :list",
        {"list": list_id, "word": word, "lap": lap},
    )
