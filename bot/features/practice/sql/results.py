"""How a list's rounds went: by word, by member, and by both."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.round import Player
from bot.store.database import Database, Transaction


class Attempt(NamedTuple):
    """One member's part in one round."""

    player: Player
    has_found: bool
    misses: int
    hints: int


async def add_round(
    transaction: Transaction, list_id: int, word: str, is_found: bool, misses: int
) -> None:
    await transaction.write(
        "INSERT INTO list_word_results (list_id, word, played, found, misses)"
        " VALUES (?, ?, 1, ?, ?) ON CONFLICT (list_id, word) DO UPDATE SET"
        " played = played + 1, found = found + excluded.found, misses = misses + excluded.misses",
        (list_id, word, is_found, misses),
    )


async def add_attempts(
    transaction: Transaction,
    list_id: int,
    word: str,
    attempts: Sequence[Attempt],
    *,
    is_practice: bool,
    is_learnt: bool,
    now: float,
) -> None:
    """A member's total of misses includes their hints, each of which costs a try."""
    sums = "found = found + excluded.found, misses = misses + excluded.misses"
    await transaction.write_each(
        "INSERT INTO list_member_results (list_id, member_id, name, played, found, misses)"
        " VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT (list_id, member_id)"
        f" DO UPDATE SET name = excluded.name, played = played + 1, {sums}",
        [(list_id, a.player.id, a.player.name, a.has_found, a.misses + a.hints) for a in attempts],
    )
    await transaction.write_each(
        "INSERT INTO list_tries"
        " (list_id, member_id, word, is_practice, tries, found, misses, hints, last_at, is_learnt)"
        " VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT (list_id, member_id, word, is_practice)"
        f" DO UPDATE SET tries = tries + 1, {sums}, hints = hints + excluded.hints,"
        " last_at = excluded.last_at, is_learnt = max(is_learnt, excluded.is_learnt)",
        [
            (list_id, player.id, word, is_practice, *counts, now, is_learnt)
            for player, *counts in attempts
        ],
    )


async def results(db: Database, list_id: int) -> tuple[str, ...]:
    """The rows of `tallies.Results`, as JSON arrays. One query reads them, so that they agree."""

    def rows(fields: str, table: str) -> str:
        return f"(SELECT json_group_array(json_array({fields})) FROM {table} WHERE list_id = :id)"

    tables = (
        rows("word, written, letters", "list_words"),
        rows("word, played, found, misses", "list_word_results"),
        rows("member_id, name, played, found, misses", "list_member_results"),
        rows(
            "member_id, word, is_practice, tries, found, misses, hints, last_at, is_learnt",
            "list_tries",
        ),
    )
    return tuple((await db.read(f"SELECT {', '.join(tables)}", {"id": list_id}))[0])
