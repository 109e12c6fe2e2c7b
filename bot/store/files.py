"""The database as a file: opening it safely, its lock, its id, its format and its migrations."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import filelock

from bot.store.errors import WHEN_DAMAGED, UnusableDatabase, is_damage, unusable
from bot.text.spelling import fold, letters

MIGRATIONS = Path(__file__).parent / "migrations"
OLDEST_SQLITE = (3, 34)  # Debian 11's and RHEL 9's
OWN_TABLES = {"rounds", "moves", "fingerprints"}  # every format has these

_LOCK_SECONDS = 1  # `recre status` holds the lock for a moment, and a start must outwait it
_UNTOUCHED = "ro&immutable=1"  # in this mode, SQLite ignores the -wal file and creates nothing


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UnusableDatabase(
            f"Récré needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python has"
            f" SQLite {sqlite3.sqlite_version}.\nUpgrade the system's SQLite, or Python."
        )


def beside(path: Path, suffix: str) -> Path:
    """One of the database's side files, such as its -wal."""
    return Path(f"{path.resolve()}{suffix}")


def is_blank(path: Path) -> bool:
    """Whether the file is missing or empty."""
    return not path.is_file() or not path.stat().st_size


def is_copy(path: Path) -> bool:
    """Whether the file's header is a backup's. A database that a bot has opened is in WAL mode."""
    with path.open("rb") as file:
        return file.read(19)[18:] == b"\x01"


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other bots out. The lock is on a side file, so that backups can read the database."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(beside(path, ".lock")).acquire(timeout=_LOCK_SECONDS)
    except filelock.Timeout as error:
        raise UnusableDatabase(
            f"Another Récré process is already using the database {path}.\n"
            "Stop it first. A second bot needs its own DATABASE_PATH."
        ) from error
    except OSError as error:
        raise unusable(path, error) from error
    with lock:
        yield


def is_locked(path: Path) -> bool:
    """Whether a bot is running on that database."""
    lock = filelock.FileLock(beside(path, ".lock"))
    try:
        if Path(lock.lock_file).exists():
            with lock.acquire(timeout=0):
                pass
    except filelock.Timeout:
        return True
    except OSError as error:
        raise unusable(path, error) from error
    return False


@contextmanager
def connect(path: Path, mode: str = "rw") -> Iterator[sqlite3.Connection]:
    require_sqlite()
    try:
        require_own_wal(path)
        with _open(path, mode) as connection:
            yield connection
    except (sqlite3.Error, OSError) as error:
        raise unusable(path, error) from error


def read_only(path: Path) -> str:
    """The mode in which a file is read whole, and nothing is left beside it."""
    return "ro" if beside(path, "-wal").exists() else _UNTOUCHED


def _open(path: Path, mode: str) -> closing[sqlite3.Connection]:
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    return closing(sqlite3.connect(uri, uri=True, isolation_level=None))


def require_own_wal(path: Path) -> None:
    """SQLite would write any -wal file into the database beside it, and corrupt it silently."""
    wal = beside(path, "-wal")
    if not is_blank(path) and not is_blank(wal) and (is_copy(path) or _is_from_elsewhere(path)):
        raise UnusableDatabase(
            f"The database {path} has been replaced by a copy, and the -wal file beside it\n"
            "belongs to the one that was there before. Nothing was changed.\n"
            f"Delete {wal} and {beside(path, '-shm')}, and try again.\n"
            "If the bot is running, stop it and put the copy in place again."
        )


def _is_from_elsewhere(path: Path) -> bool:
    """Whether the -wal file belongs to another database, or to a later state of this one.

    A database's own -wal has the same id, and counts at most one checkpoint more than the main
    file does. `Database.checkpoint` writes both values.
    """
    try:
        with _open(path, "ro") as with_wal, _open(path, _UNTOUCHED) as alone:
            if id_of(with_wal) != id_of(alone):
                return True
            return _checkpoints(with_wal) > _checkpoints(alone) + 1
    except sqlite3.DatabaseError:  # a kill in mid-checkpoint leaves a main file that needs its -wal
        return False


def _checkpoints(connection: sqlite3.Connection) -> int:
    if "uptime" not in tables(connection):
        return 0
    return int(connection.execute("SELECT total(checkpoints) FROM uptime").fetchone()[0])


def tables(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_schema")}


def id_of(connection: sqlite3.Connection) -> int:
    """A random number that a database shares with its copies, or 0 if it has none yet.

    It stands in the file's header, so that a database of any format can be given one.
    """
    return int(connection.execute("PRAGMA application_id").fetchone()[0])


def give_id(connection: sqlite3.Connection) -> None:
    """Give an id if there is none. It is negative if the database may have backups with no id."""
    if not id_of(connection):
        sign = -1 if tables(connection) else 1
        connection.execute(f"PRAGMA application_id = {sign * (1 + secrets.randbelow(2**31 - 1))}")


def format_of(connection: sqlite3.Connection, path: Path, migrations: Path = MIGRATIONS) -> int:
    """The database's format, or 0 if it is empty. One that this version cannot use is refused."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    found = tables(connection)
    if found and (version < 1 or not found >= OWN_TABLES):
        raise UnusableDatabase(
            f"The database {path} belongs to another program, so it was left alone.\n"
            "Set DATABASE_PATH to another file."
        )
    if version > latest_format(migrations):
        raise UnusableDatabase(
            f"The database {path} was written by a newer version of Récré.\n"
            "Upgrade Récré, or restore a backup that this version made."
        )
    return version


def latest_format(migrations: Path = MIGRATIONS) -> int:
    return len(list(migrations.glob("*.sql")))


def migrate(path: Path, migrations: Path = MIGRATIONS) -> int:
    """Create the database, or bring it up to date in one transaction. Returns its id."""
    scripts = sorted(migrations.glob("*.sql"))
    with connect(path, "rwc") as connection:
        version = format_of(connection, path, migrations)
        give_id(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        if version == len(scripts):
            return id_of(connection)
        steps = "\n".join(script.read_text(encoding="utf-8") for script in scripts[version:])
        connection.execute("PRAGMA secure_delete = ON")
        connection.create_function("fold", 1, fold)
        connection.create_function("count_letters", 1, lambda word: len(letters(word)))
        # If a step fails, closing the connection rolls all of them back.
        connection.executescript(f"BEGIN;\n{steps}\nPRAGMA user_version = {len(scripts)};\nCOMMIT;")
        return id_of(connection)


def verify(path: Path) -> None:
    """Check an existing database without changing it, even while the bot runs."""
    with connect(path) as connection:
        format_of(connection, path)
        if damage := damage_in(connection):
            raise damaged(path, damage)


def damage_in(connection: sqlite3.Connection) -> str | None:
    """Run SQLite's full check, which also compares each index with its table."""
    try:
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        verdict = str(error)
    return None if verdict == "ok" else str(verdict)


def damaged(path: Path, damage: str) -> UnusableDatabase:
    return UnusableDatabase(f"The database {path} is damaged: {damage}.\n{WHEN_DAMAGED}")
