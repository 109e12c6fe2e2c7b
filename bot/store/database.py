"""The open database: one writer at a time, and a second connection for reading."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite
import filelock

from bot.store.errors import WHEN_DAMAGED, StoreBusy, UnusableDatabase, code_of, is_damage, unusable
from bot.store.files import migrate

log = logging.getLogger(__name__)

Values = Sequence[Any] | Mapping[str, Any]

BATCH = 200  # how many rows a long write changes in one commit, which takes a few milliseconds
# How long a write waits for another program's lock. A player must still be told in time.
_BUSY_SECONDS = 1.0
_PRAGMAS = """
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;  -- or macOS leaves a commit in the disk's own cache
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA cache_size = -256;  -- KiB. The system caches the file anyway
"""


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def read(self, query: str, values: Values = ()) -> list[Any]:
        return list(await self._connection.execute_fetchall(query, values))

    async def write(self, query: str, values: Values = ()) -> bool:
        """True if a row changed."""
        return (await self._connection.execute(query, values)).rowcount > 0

    async def write_each(self, query: str, rows: Sequence[Values]) -> int:
        """Gives how many rows changed."""
        return (await self._connection.executemany(query, rows)).rowcount if rows else 0


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader
        # Coroutines that share a connection share its transaction.
        self._writing = asyncio.Lock()
        self._is_locked_out = False  # whether another program's lock refused the last write
        self._is_damaged = False

    async def read(self, query: str, values: Values = ()) -> list[Any]:
        with self._as_store_busy():
            return await Transaction(self._reader).read(query, values)

    async def write(self, query: str, values: Values = ()) -> bool:
        """True if a row changed."""
        async with self.one_statement() as transaction:
            return await transaction.write(query, values)

    async def erase(
        self, table: str, where: str, id: int, *, blank: str = "", rows: int = BATCH
    ) -> None:
        """Delete the rows that `where` selects, with `id` as its one parameter.

        With `blank`, an SQL assignment, the rows are updated instead. Each batch is its own commit,
        so moves get through between two of them.
        """
        columns = await self.read(
            "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,)
        )
        key = ", ".join(name for (name,) in columns) or "rowid"
        change = f"UPDATE {table} SET {blank}" if blank else f"DELETE FROM {table}"
        query = f"{change} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {where} LIMIT {rows})"
        while await self.write(query, (id,)):
            pass

    @asynccontextmanager
    async def one_statement(self) -> AsyncIterator[Transaction]:
        """Hold the writer for a single statement. Leaving out BEGIN and COMMIT makes it faster."""
        async with self._writing:
            with self._as_store_busy():
                try:
                    yield Transaction(self._writer)
                except sqlite3.OperationalError as error:
                    await self._note_lock(code_of(error) == sqlite3.SQLITE_BUSY)
                    raise
                await self._note_lock(False)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """All of the block's writes are on disk when it ends, or none is."""
        async with self.one_statement() as transaction:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield transaction
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def _note_lock(self, is_locked_out: bool) -> None:
        """Once a write has waited for a lock in vain, the next ones fail without waiting."""
        if is_locked_out != self._is_locked_out:
            self._is_locked_out = is_locked_out
            milliseconds = 0 if is_locked_out else round(1000 * _BUSY_SECONDS)
            await self._writer.execute(f"PRAGMA busy_timeout = {milliseconds}")

    @contextmanager
    def _as_store_busy(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                if not self._is_damaged:
                    log.error("The database is damaged: %s.\n%s", error, WHEN_DAMAGED)
                self._is_damaged = True
            elif _is_our_mistake(error) or not isinstance(error, sqlite3.OperationalError):
                raise
            raise StoreBusy(error) from error


def _is_our_mistake(error: Exception) -> bool:
    """Whether the query itself is wrong. SQLite raises the same class for a locked or full file."""
    return code_of(error) == sqlite3.SQLITE_ERROR


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # The lock is on a side file, since locking the database itself would keep backups out.
            stack.enter_context(filelock.FileLock(f"{path.resolve()}.lock", timeout=0))
        except filelock.Timeout as error:
            raise UnusableDatabase(
                f"Another Récré process is already using the database {path}.\n"
                "Stop it first, or give this one its own DATABASE_PATH."
            ) from error
        except OSError as error:
            raise unusable(path, error) from error
        migrate(path)

        async def connect() -> aiosqlite.Connection:
            opening = aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
            connection = await stack.enter_async_context(opening)
            # Without this, one damaged byte would fail a whole query, with an error that quotes its
            # row.
            connection.text_factory = partial(str, encoding="utf-8", errors="replace")
            await connection.executescript(_PRAGMAS)
            return connection

        try:
            yield Database(await connect(), await connect())
        except (StoreBusy, sqlite3.DatabaseError) as error:
            if _is_our_mistake(error):
                raise
            raise unusable(path, error) from error
