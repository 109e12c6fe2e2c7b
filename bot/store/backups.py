"""The folder of backups: one for each day, and one from before each upgrade or restore.

A copy's name holds the database's name, the date and the database's id, such as
`recre-2026-03-01-5f3a9c21.sqlite3`. A file with any other name is never deleted.
"""

import glob
import itertools
import re
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

from bot.store import copies, files
from bot.store.errors import UnusableDatabase

DAILY, UPGRADE, RESTORE = "daily", "upgrade", "restore"  # the kinds of copy
DAILY_COPIES = 7
DAYS_KEPT = 30  # for a copy from before an upgrade or a restore

_SPARE_BYTES = 50 << 20  # a daily copy must leave the bot this much of the disk


class Backup(NamedTuple):
    day: date
    path: Path
    database_id: int
    kind: str


@dataclass(frozen=True, slots=True)
class Backups:
    database: Path
    folder: Path

    def of(self, database_id: int) -> list[Backup]:
        """That database's copies, the oldest first."""
        return [each for each in self._found() if each.database_id == abs(database_id)]

    def back_up_day(self, database_id: int, today: date, host_today: date) -> Path:
        """Make the day's copy. The old ones are deleted even if that fails.

        The other kinds of copy are dated by the host's clock, so that clock tells their age.
        """
        try:
            return self._make_daily(today, database_id)
        finally:
            self._delete_old(host_today, database_id)

    def _make_daily(self, today: date, database_id: int) -> Path:
        self._make_folder()
        needed = self.database.stat().st_size + _SPARE_BYTES
        if shutil.disk_usage(self.folder).free < needed:
            raise UnusableDatabase(
                f"A copy would fill the disk of {self.folder}: it needs {needed >> 20} MiB free."
            )
        copies.back_up(self.database, target := self._path(today, database_id))
        return target

    def _delete_old(self, today: date, database_id: int) -> None:
        own = self.of(database_id)
        old = [each for each in own if each.kind == DAILY][:-DAILY_COPIES]
        old += [e for e in own if e.kind != DAILY and (today - e.day).days > DAYS_KEPT]
        for backup in old:
            files.beside(backup.path, "-wal").unlink(missing_ok=True)
            backup.path.unlink()
        # A kill during a backup leaves a partial copy behind.
        own_name = f"{glob.escape(self.database.stem)}-????-??-??-{abs(database_id):08x}"
        for partial in self.folder.glob(f"{own_name}*{copies.PARTIAL}*"):
            partial.unlink()

    def require_no_loss(self) -> None:
        """Refuse to start afresh where there are backups, since the database has been lost."""
        if files.is_blank(self.database) and (path := newest(self._found())):
            raise UnusableDatabase(
                f"There is no database at {self.database}, but there are backups in"
                f' {self.folder}.\nTo get the scores back, run: recre restore "{path}"\n'
                f"Without a terminal, copy that file to {self.database}.\n"
                "To start afresh, move the backups out of that folder. If they are another bot's,\n"
                "give this one its own BACKUP_PATH."
            )

    def keep_before_upgrade(self, today: date) -> None:
        """Copy a database whose format is about to change."""
        with files.connect(self.database, "rwc") as connection:
            version = files.format_of(connection, self.database)
            if version in (0, files.latest_format()):
                return
            files.give_id(connection)
            target = self._path(today, files.id_of(connection), f"-before-{UPGRADE}-{version}")
        self._make_folder()
        copies.back_up(self.database, target)

    def restore(self, file: Path, today: date) -> Path | None:
        """Put a backup in the database's place. Returns where the replaced database is kept."""
        if self.database.is_file() and file.is_file() and file.samefile(self.database):
            raise UnusableDatabase(f"{file} is the database itself. Name one of its backups.")
        _require_sound_backup(file)
        with files.locked(self.database), files.connect(file, files.read_only(file)) as source:
            files.require_own_wal(self.database)
            try:
                with copies.copy_of(source, file, self.database.resolve()) as copy:
                    return self._make_way_for(copy, today)
            except (sqlite3.Error, OSError) as error:
                raise UnusableDatabase(
                    f"Nothing was restored: {error}.\nThe database's folder and {self.folder} must"
                    " each be writable, and have room for a copy."
                ) from error

    def _make_way_for(self, copy: sqlite3.Connection, today: date) -> Path | None:
        """Move the present database among the backups, and return its path there.

        It is named with the restored database's id, since a bot deletes only its own old copies.
        """
        present_id, kept = self._close_database(), None
        if copies.may_be_the_same(present_id, files.id_of(copy)):
            copy.execute(f"PRAGMA application_id = {present_id}")
        files.give_id(copy)
        wal = files.beside(self.database, "-wal")
        if not files.is_blank(self.database):
            ends = (f"-before-{RESTORE}-{number}" for number in itertools.count(1))
            paths = (self._path(today, files.id_of(copy), end) for end in ends)
            kept = next(path for path in paths if not path.exists())
            self._make_folder()
            # The files are moved as they are, since this database may well be damaged.
            _move(self.database.resolve(), kept)
            if not files.is_blank(wal):
                _move(wal, files.beside(kept, "-wal"))
        wal.unlink(missing_ok=True)
        files.beside(self.database, "-shm").unlink(missing_ok=True)
        return kept

    def _close_database(self) -> int:
        """Merge any -wal file into the database, and return its id, or 0 if it is unreadable."""
        with suppress(UnusableDatabase), files.connect(self.database) as connection:
            return files.id_of(connection)
        return 0

    def _path(self, day: date, database_id: int, end: str = "") -> Path:
        return self.folder / f"{self.database.stem}-{day}-{abs(database_id):08x}{end}.sqlite3"

    def _found(self) -> list[Backup]:
        """The copies of any database of this name."""
        day, end = r"(\d{4}-\d\d-\d\d)", r"(?:-before-(upgrade|restore)-\d+)?"
        name = re.compile(rf"{re.escape(self.database.stem)}-{day}-([0-9a-f]{{8}}){end}\.sqlite3")
        return sorted(
            Backup(date.fromisoformat(parts[1]), path, int(parts[2], 16), parts[3] or DAILY)
            for path in self.folder.glob("*.sqlite3")
            if (parts := name.fullmatch(path.name))
        )

    def _make_folder(self) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UnusableDatabase(
                f"The folder of backups, {self.folder}, cannot be made: {error.strerror}.\n"
                "Set BACKUP_PATH to a folder that the bot may write in."
            ) from error


def newest(backups: Iterable[Backup]) -> Path | None:
    """The latest checked copy. A database that a restore replaced is skipped: it may be damaged."""
    paths = (each.path for each in backups if each.kind != RESTORE)
    return max(paths, key=lambda path: (path.stat().st_mtime, path), default=None)


def _move(source: Path, target: Path) -> None:
    """A move to another disk is a copy, which must leave nothing behind if it fails."""
    try:
        shutil.move(source, target)
    except OSError:
        target.unlink(missing_ok=True)
        raise


def _require_sound_backup(file: Path) -> None:
    if not file.is_file():
        raise UnusableDatabase(f"There is no file {file.absolute()}, so nothing was restored.")
    files.require_own_wal(file)
    try:
        with files.connect(file, files.read_only(file)) as backup:
            is_ours = files.tables(backup) >= files.OWN_TABLES
            version = backup.execute("PRAGMA user_version").fetchone()[0]
            is_sound = is_ours and version and not files.damage_in(backup)
    except UnusableDatabase:
        is_sound = False
    if not is_sound:
        raise UnusableDatabase(
            f"{file} is damaged, or is no backup of Récré's, so nothing was restored."
        )
    if version > files.latest_format():
        raise UnusableDatabase(
            f"{file} was written by a newer version of Récré, so nothing was restored."
        )
