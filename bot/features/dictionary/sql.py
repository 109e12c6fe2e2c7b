"""The shipped word lists, and what each server has seen of them."""

import json

from bot.store import fingerprints
from bot.store.database import BATCH, Database


async def install_list(db: Database, language: str, tsv: bytes) -> None:
    """Replace a language's words, unless the database already holds this very list."""
    subject = f"words {language}"
    if await fingerprints.matches(db, subject, tsv):
        return
    lines = tsv.splitlines()[1:]
    async with db.transaction() as transaction:
        await transaction.write("DELETE FROM words WHERE language = ?", (language,))
        # Writing all at once would take memory that the process never gives back.
        for start in range(0, len(lines), BATCH):
            await transaction.write_each(
                "INSERT INTO words (language, word, class, tier, themes, everyday)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                [(language, *line.decode().split("\t")) for line in lines[start : start + BATCH]],
            )
        await fingerprints.remember(transaction, subject, tsv)


async def table(db: Database, language: str) -> str:
    """A language's words as one text, in order, with the columns of the shipped file."""
    ((table,),) = await db.read(
        "SELECT group_concat(word || char(9) || class || char(9) || tier || char(9) || themes"
        " || char(9) || everyday, char(10))"
        " FROM (SELECT * FROM words WHERE language = ? ORDER BY word)",
        (language,),
    )
    return table or ""


async def seen(db: Database, server_id: int) -> list[str]:
    """The words that a server has had, from the longest ago to the latest."""
    query = "SELECT word FROM seen_words WHERE server_id = ? ORDER BY recency"
    return [word for (word,) in await db.read(query, (server_id,))]


async def seen_among(db: Database, server_id: int, words: list[str]) -> set[str]:
    rows = await db.read(
        "SELECT word FROM seen_words"
        " WHERE server_id = ? AND word IN (SELECT value FROM json_each(?))",
        (server_id, json.dumps(words)),
    )
    return {word for (word,) in rows}


async def mark_seen(db: Database, server_id: int, language: str, word: str) -> None:
    """Note that a server has had a word, if it is one of the dictionary's."""
    await db.write(
        "INSERT OR REPLACE INTO seen_words (server_id, word) SELECT :server, :word"
        " WHERE EXISTS (SELECT 1 FROM words WHERE language = :language AND word = :word)",
        {"server": server_id, "language": language, "word": word},
    )
