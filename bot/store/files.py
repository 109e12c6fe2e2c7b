"""The database as a file: its format version, its migrations, and copies of it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from bot.core.spelling import fold, letters
from bot.store.errors import WHEN_DAMAGED, UnusableDatabase, is_damage, unusable

MIGRATIONS = Path(__file__).parent / "migrations"
OLDEST_SQLITE = (3, 34)  # Debian 11's and RHEL 9's
_OWN_TABLES = {"rounds", "moves", "fingerprints"}  # every format has these


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UnusableDatabase(
            f"Récré needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python has"
            f" SQLite {sqlite3.sqlite_version}.\nUpgrade the system's SQLite, or Python."
        )


@contextmanager
def _connect(path: Path, mode: str) -> Iterator[sqlite3.Connection]:
    require_sqlite()
    try:
        uri = f"{path.resolve().as_uri()}?mode={mode}"
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as connection:
            yield connection
    except (sqlite3.Error, OSError) as error:
        raise unusable(path, error) from error


def _tables(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_schema")}


def _version(connection: sqlite3.Connection, path: Path, latest: int) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    tables = _tables(connection)
    if version > latest:
        raise UnusableDatabase(
            f"The database {path} was written by a newer version of Récré.\n"
            "Upgrade Récré, or restore a backup that this version made."
        )
    if tables and (version < 1 or not tables >= _OWN_TABLES):
        raise UnusableDatabase(
            f"The database {path} belongs to another program, so it was left alone.\n"
            "Set DATABASE_PATH to another file."
        )
    return version


def migrate(path: Path, migrations: Path = MIGRATIONS) -> None:
    """Create the database, or copy it and bring it up to date in one transaction."""
    scripts = sorted(migrations.glob("*.sql"))
    with _connect(path, "rwc") as connection:
        version = _version(connection, path, len(scripts))
        connection.execute("PRAGMA journal_mode = WAL")
        if version == len(scripts):
            return
        if version:
            backup(path, path.with_name(f"{path.name}.v{version}.bak"))
        steps = "\n".join(script.read_text(encoding="utf-8") for script in scripts[version:])
        connection.create_function("fold", 1, fold)
        connection.create_function("count_letters", 1, lambda word: len(letters(word)))
        # If a step fails, closing the connection rolls all of them back.
        connection.executescript(f"BEGIN;\n{steps}\nPRAGMA user_version = {len(scripts)};\nCOMMIT;")


def is_blank(path: Path) -> bool:
    """Whether a start would create the database there."""
    return not path.is_file() or not path.stat().st_size


class Contents(NamedTuple):
    servers: int
    rounds: int
    size: int  # in bytes, with what is still in the -wal file


def contents(path: Path) -> Contents:
    with _connect(path, "rw") as connection:
        counts = connection.execute(
            "SELECT (SELECT count(*) FROM"
            " (SELECT id FROM servers UNION SELECT server_id FROM rounds) WHERE id),"
            " (SELECT count(*) FROM rounds),"
            " (SELECT page_count * page_size FROM pragma_page_count, pragma_page_size)"
        )
        return Contents(*counts.fetchone())


def verify(path: Path) -> None:
    """Check an existing database without changing it, even while the bot runs."""
    with _connect(path, "rw") as connection:
        _version(connection, path, len(list(MIGRATIONS.glob("*.sql"))))
        _require_sound(connection, path)


def _require_sound(connection: sqlite3.Connection, path: Path) -> None:
    """Run SQLite's full check, which also compares each index with its table."""
    try:
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise UnusableDatabase(f"The database {path} is damaged: {verdict}.\n{WHEN_DAMAGED}")


def backup(path: Path, target: Path) -> None:
    """Write a consistent copy as a single file. An older copy is replaced only by a sound one."""
    if not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}. Check DATABASE_PATH.")
    is_free = not target.exists() or (target.is_file() and is_blank(target))
    if not is_free and not _is_backup(target):
        raise UnusableDatabase(
            f"{target} exists and is not an earlier backup. Choose another name."
        )
    partial = target.with_name(f"{target.name}.recre-partial")
    with _connect(path, "rw") as source:
        if not source.execute("PRAGMA user_version").fetchone()[0]:
            raise UnusableDatabase(f"The database {path} is empty, so {target} was left as it was.")
        try:
            partial.unlink(missing_ok=True)
            with closing(sqlite3.connect(partial)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                _require_sound(copy, path)
            partial.replace(target)
        except UnusableDatabase as error:
            raise UnusableDatabase(f"{error}\n{target} was left as it was.") from error
        except (sqlite3.Error, OSError) as error:
            raise UnusableDatabase(f"The backup {target} could not be written: {error}.") from error
        finally:
            with suppress(OSError):
                partial.unlink()


def _is_backup(path: Path) -> bool:
    """Whether a file is a database of Récré's that no bot has played on."""
    try:
        # SQLite leaves an immutable file as it is, and creates nothing beside it.
        with _connect(path, "ro&immutable=1") as connection, path.open("rb") as file:
            is_in_wal_mode = file.read(19)[18:] == b"\x02"  # a bot's own database always is
            return _tables(connection) >= _OWN_TABLES and not is_in_wal_mode
    except UnusableDatabase:
        return False


def require_no_reset(path: Path, backup_path: Path) -> None:
    """Refuse to replace a backup that has rounds with a database that has none.

    That is what a host has after it has lost its disk.
    """
    try:
        has_rounds = _is_backup(backup_path) and contents(backup_path).rounds
        is_reset = has_rounds and not contents(path).rounds
    except UnusableDatabase:  # `backup` will say what is wrong
        return
    if is_reset:
        raise UnusableDatabase(
            f"The database {path} holds no round, and {backup_path} does, so that was left as it"
            " was.\nIf the scores were lost, restore it. Otherwise choose another name."
        )
