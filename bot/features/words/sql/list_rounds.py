"""Which words of a list have come up, and how they went."""

from collections.abc import AsyncGenerator, Iterable
from typing import NamedTuple

from bot.core.round import Player
from bot.store.database import Database, Transaction

_ROWS_A_PAGE = 50


class Tally(NamedTuple):
    label: str  # a word, or a member's name
    played: int
    found: int
    misses: int


async def last_position(db: Database, list_id: int) -> int:
    query = "SELECT coalesce(max(position), 0) FROM list_words WHERE list_id = ?"
    return int((await db.read(query, (list_id,)))[0][0])


async def unseen(
    db: Database, list_id: int, member_id: int, longest: int, start: int
) -> AsyncGenerator[tuple[str, str], None]:
    """The words that have not come up, with their clues, from a position on and round to it."""
    for after, end in ((start, 1 << 62), (0, start)):
        while rows := await db.read(
            "SELECT position, word, clue FROM list_words AS listed WHERE list_id = ?"
            " AND position > ? AND position <= ? AND letters <= ? AND NOT EXISTS (SELECT 1 FROM"
            " list_draws WHERE (list_id, member_id, word) = (listed.list_id, ?, listed.word))"
            " ORDER BY position LIMIT ?",
            (list_id, after, end, longest, member_id, _ROWS_A_PAGE),
        ):
            for _, word, clue in rows:
                yield word, clue
            after = rows[-1][0]


async def oldest(
    db: Database, list_id: int, member_id: int, longest: int, count: int
) -> list[tuple[str, str, int]]:
    """The words that came up longest ago, each with its clue and its lap."""
    return await db.read(
        "SELECT word, clue, lap FROM list_draws CROSS JOIN list_words USING (list_id, word)"
        " WHERE list_id = ? AND member_id = ? AND letters <= ? ORDER BY lap, recency LIMIT ?",
        (list_id, member_id, longest, count),
    )


async def mark_drawn(db: Database, list_id: int, member_id: int, word: str, lap: int) -> None:
    """A word that was added or let back in joins the lap that is under way."""
    await db.write(
        "INSERT OR REPLACE INTO list_draws (list_id, member_id, word, lap)"
        " SELECT :list, :member, :word, max(:lap, coalesce(max(lap), 0))"
        " FROM list_draws WHERE list_id = :list AND member_id = :member",
        {"list": list_id, "member": member_id, "word": word, "lap": lap},
    )


async def add_result(
    transaction: Transaction, list_id: int, word: Tally, members: Iterable[tuple[Player, Tally]]
) -> None:
    sums = "played = played + 1, found = found + excluded.found, misses = misses + excluded.misses"
    await transaction.write(
        "INSERT INTO list_word_results (list_id, word, played, found, misses)"
        f" VALUES (?, ?, ?, ?, ?) ON CONFLICT (list_id, word) DO UPDATE SET {sums}",
        (list_id, *word),
    )
    await transaction.write_each(
        "INSERT INTO list_member_results (list_id, member_id, name, played, found, misses)"
        " VALUES (?, ?, ?, ?, ?, ?)"
        f" ON CONFLICT (list_id, member_id) DO UPDATE SET name = excluded.name, {sums}",
        [(list_id, player.id, *tally) for player, tally in members],
    )


async def results(db: Database, list_id: int) -> tuple[list[Tally], list[Tally]]:
    """By word, and by member."""
    query = "SELECT {}, played, found, misses FROM {} WHERE list_id = ?"
    words = await db.read(query.format("word", "list_word_results"), (list_id,))
    members = await db.read(query.format("name", "list_member_results"), (list_id,))
    return [Tally(*row) for row in words], [Tally(*row) for row in members]
