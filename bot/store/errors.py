"""How the store fails, for code that must not know SQLite."""

import logging
import sqlite3
from pathlib import Path

log = logging.getLogger(__name__)

WHEN_DAMAGED = (
    "Stop the bot, and run `recre restore FILE` with the newest daily file of `backups`.\n"
    "Without a terminal, put that file in the database's place."
)


class StoreBusy(Exception):
    """The database is locked, full or failing. Nothing was written; it may work again later."""


class UnusableDatabase(Exception):
    """The file cannot serve at all. The message tells the operator what to do."""


def log_failure(what: str, error: BaseException | None) -> None:
    """A locked or full database is no fault of the code's, so it gets no traceback."""
    if isinstance(error, StoreBusy):
        log.warning("%s: %s", what, error)
    else:
        log.error("%s", what, exc_info=error)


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
