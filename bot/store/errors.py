"""How the store fails, for code that must not know SQLite."""

import sqlite3
from pathlib import Path

WHEN_DAMAGED = (
    "Stop the bot, and keep a copy of the file. Then delete the -wal and -shm files beside it,\n"
    "and put the last backup in its place."
)


class StoreBusy(Exception):
    """The database is locked, full or failing. Nothing was written; it may work again later."""


class UnusableDatabase(Exception):
    """The file cannot serve at all. The message tells the operator what to do."""


def unusable(path: Path, cause: object) -> UnusableDatabase:
    return UnusableDatabase(
        f"The database {path} cannot be used: {cause}.\n"
        "Check that its folder is writable and its disk is not full. To start afresh, set\n"
        f"DATABASE_PATH to another file. If this one is damaged:\n{WHEN_DAMAGED}"
    )


def code_of(error: Exception) -> int:
    """SQLite's primary result code. The bits above it only refine it."""
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


def is_damage(error: Exception) -> bool:
    return code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
