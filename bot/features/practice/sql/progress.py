"""The words that each member has practised, since they last started a list over."""

from typing import NamedTuple

from bot.features.lists.sql.draws import Listed
from bot.store.database import Database, Transaction


class Practised(NamedTuple):
    entry: Listed
    tries: int
    is_learnt: bool


def practised_by(member_id: int) -> str:
    """The query that makes `ListDraws.unseen` skip a member's words."""
    return (
        "SELECT 1 FROM list_practice"
        f" WHERE (list_id, member_id, word) = (listed.list_id, {member_id:d}, listed.word)"
    )


async def practised(db: Database, list_id: int, member_id: int, longest: int) -> list[Practised]:
    """The words that a member has practised, starting with the one that came up longest ago."""
    rows = await db.read(
        "SELECT word, clue, written, tries, is_learnt"
        " FROM list_practice CROSS JOIN list_words USING (list_id, word)"
        " WHERE list_id = ? AND member_id = ? AND letters <= ? ORDER BY recency",
        (list_id, member_id, longest),
    )
    return [Practised(Listed(*entry), tries, bool(is_learnt)) for *entry, tries, is_learnt in rows]


async def mark_practised(
    transaction: Transaction, list_id: int, member_id: int, word: str, *, is_learnt: bool
) -> None:
    """Count a try. Its row is replaced, so that the word becomes the latest to have come up."""
    await transaction.write(
        "INSERT OR REPLACE INTO list_practice (list_id, member_id, word, tries, is_learnt)"
        " SELECT :list, :member, :word, 1 + coalesce(max(tries), 0), :is_learnt FROM list_practice"
        " WHERE (list_id, member_id, word) = (:list, :member, :word)",
        {"list": list_id, "member": member_id, "word": word, "is_learnt": is_learnt},
    )


async def start_over(db: Database, list_id: int, member_id: int) -> None:
    query = "DELETE FROM list_practice WHERE list_id = ? AND member_id = ?"
    await db.write(query, (list_id, member_id))
