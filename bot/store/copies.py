"""One checked copy of the database, as a single file. The bot may be running meanwhile."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.store import files
from bot.store.errors import UnusableDatabase

PARTIAL = ".recre-partial"  # ends the name of a copy until it is whole and checked

_PAGES_AT_A_TIME = 500  # 2 MiB


def back_up(path: Path, target: Path) -> None:
    """Copy the database. Only an earlier backup of that same database is ever replaced."""
    if not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}. Check DATABASE_PATH.")
    if target.is_dir() or not target.parent.is_dir():
        raise UnusableDatabase(f"The backup {target} must be a file in a folder that exists.")
    mode = "rw" if os.access(path.parent, os.W_OK) else files.read_only(path)
    with files.connect(path, mode) as source:
        if not files.tables(source):
            raise UnusableDatabase(f"The database {path} is empty, so {target} was left as it was.")
        if target.exists() and not (target.is_file() and files.is_blank(target)):
            _require_backup_of(files.id_of(source), target)
        try:
            with copy_of(source, path, target) as copy:
                if damage := files.damage_in(copy):
                    raise UnusableDatabase(
                        f"{files.damaged(path, damage)}\n{target} was left as it was."
                    )
        except (sqlite3.Error, OSError) as error:
            raise UnusableDatabase(f"The backup {target} could not be written: {error}.") from error


@contextmanager
def copy_of(source: sqlite3.Connection, path: Path, target: Path) -> Iterator[sqlite3.Connection]:
    """Copy the database at `path`. The copy replaces `target` only if the block succeeds."""
    partial = target.with_name(target.name + PARTIAL)
    try:
        partial.unlink(missing_ok=True)
        with partial.open("wb") as file, closing(sqlite3.connect(partial)) as copy:
            partial.chmod(path.stat().st_mode | stat.S_IWUSR)  # it is as private as its source
            # The transaction gives the copy one snapshot. Without it, each move would restart it.
            source.execute("BEGIN")
            files.tables(source)
            # One long write to the disk would hold up the moves, which wait for the same disk.
            source.backup(copy, pages=_PAGES_AT_A_TIME, progress=lambda *_: os.fsync(file))
            source.execute("COMMIT")
            copy.execute("PRAGMA journal_mode = DELETE")
            yield copy
        partial.replace(target)
    finally:
        with suppress(OSError):
            partial.unlink()


def _require_backup_of(database_id: int, target: Path) -> None:
    backup_id = _id_of_backup(target)
    if backup_id is None:
        raise UnusableDatabase(
            f"{target} exists and is not an earlier backup. Choose another name."
        )
    if not may_be_the_same(database_id, backup_id):
        raise UnusableDatabase(
            f"{target} is the backup of another database, so it was left as it was.\n"
            "If the scores were lost, restore that file. Otherwise choose another name."
        )


def may_be_the_same(database_id: int, backup_id: int) -> bool:
    """Whether a backup may be of that database. One with no id fits only a negative id.

    `files.give_id` gives a negative id to a database that may already have such backups.
    """
    return backup_id == database_id or (backup_id == 0 and database_id < 0)


def _id_of_backup(path: Path) -> int | None:
    """A backup's id, or None if the file is not Récré's, or if a bot has run on it."""
    with suppress(UnusableDatabase), files.connect(path, files.read_only(path)) as connection:
        if files.tables(connection) >= files.OWN_TABLES and files.is_copy(path):
            return files.id_of(connection)
    return None
