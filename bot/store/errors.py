"""How the store fails, for code that must not know SQLite."""

from pathlib import Path


class StoreBusy(Exception):
    """The database is locked, full or failing. Nothing was written; it may work again later."""


class UnusableDatabase(Exception):
    """The file cannot serve at all. The message tells the operator what to do."""


def unusable(path: Path, cause: object) -> UnusableDatabase:
    return UnusableDatabase(
        f"The database {path} cannot be used: {cause}.\n"
        "Check that its folder is writable and its disk is not full. If the file is damaged,\n"
        "restore a backup over it; to start afresh, set DATABASE_PATH to another file."
    )
