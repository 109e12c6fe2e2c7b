"""The open database: one writer at a time, and a second connection for reading."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store import files
from bot.store.errors import WHEN_DAMAGED, StoreBusy, code_of, is_damage, unusable

log = logging.getLogger(__name__)

Values = Sequence[Any] | Mapping[str, Any]

BATCH = 200  # how many rows a long write changes in one commit, which takes a few milliseconds
# How long a write waits for another program's lock. A player must still be told in time.
_BUSY_SECONDS = 1.0
_CHECKPOINT_SECONDS = 4  # from a write to its arrival in the main file
_READER_SECONDS = 0.02  # how long a checkpoint waits for a reader, while moves wait for it
# Rewriting a larger file would hold up the moves for too long, so that waits for the next start.
_MOST_REWRITTEN_BYTES = 32 << 20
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
        """Returns how many rows changed."""
        return (await self._connection.executemany(query, rows)).rowcount if rows else 0


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, id: int) -> None:
        self.id = id  # see `files.id_of`
        self._writer = writer
        self._reader = reader
        # Coroutines that share a connection share its transaction.
        self._writing = asyncio.Lock()
        self._is_locked_out = False  # whether another program's lock refused the last write
        self._is_damaged = False
        self._next_checkpoint: asyncio.TimerHandle | None = None
        self._checkpointing: asyncio.Task[None] | None = None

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
            self._checkpoint_soon()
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

    async def scrub(self) -> None:
        """Have the file rewritten after an erasure.

        SQLite overwrites what is deleted, but not the stray copy that it sometimes leaves when it
        moves a row to another page.
        """
        await self.write("UPDATE uptime SET is_to_be_rewritten = 1")

    async def checkpoint(self, most_rewritten: float = _MOST_REWRITTEN_BYTES) -> None:
        """Empty the -wal file into the main one, which is then whole and holds nothing erased.

        This uses the writer's own connection, since before SQLite 3.51.3 a checkpoint on another
        one could lose a commit.
        """
        async with self._writing:
            self._next_checkpoint = None
            try:
                await self._wait_for_locks(_READER_SECONDS)
                await self._rewrite_if_asked(most_rewritten)
                is_done = await self._empty_wal()
            except sqlite3.DatabaseError as error:
                log.debug("The checkpoint is put off: %s", error)
                is_done = False
            finally:
                await self._wait_for_locks(0 if self._is_locked_out else _BUSY_SECONDS)
            if not is_done:
                self._checkpoint_soon()

    async def close(self) -> None:
        """SQLite makes a last checkpoint itself, as the connections close."""
        async with self._writing:
            if self._next_checkpoint:
                self._next_checkpoint.cancel()
            await self._rewrite_if_asked(_MOST_REWRITTEN_BYTES)

    def _checkpoint_soon(self) -> None:
        def start() -> None:
            self._checkpointing = asyncio.create_task(self.checkpoint())

        if not self._next_checkpoint:
            loop = asyncio.get_running_loop()
            self._next_checkpoint = loop.call_later(_CHECKPOINT_SECONDS, start)

    async def _rewrite_if_asked(self, most_bytes: float) -> None:
        """A rewrite that fails, as on a full disk, is tried again at the next checkpoint."""
        with suppress(sqlite3.DatabaseError):
            if await self._writer.execute_fetchall(
                "SELECT 1 FROM uptime, pragma_page_count, pragma_page_size"
                " WHERE is_to_be_rewritten AND page_count * page_size <= ?",
                (most_bytes,),
            ):
                await self._writer.execute("VACUUM")
                await self._writer.execute("UPDATE uptime SET is_to_be_rewritten = 0")

    async def _empty_wal(self) -> bool:
        """False if a reader, such as a backup, still needs the -wal file."""
        ((is_busy, *_),) = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        if not is_busy:
            # These two writes tie the new -wal to this main file, for `files.require_own_wal`.
            await self._writer.execute(f"PRAGMA application_id = {self.id}")
            await self._writer.execute("UPDATE uptime SET checkpoints = checkpoints + 1")
        return not is_busy

    async def _note_lock(self, is_locked_out: bool) -> None:
        """Once a write has waited for a lock in vain, the next ones fail without waiting."""
        if is_locked_out != self._is_locked_out:
            self._is_locked_out = is_locked_out
            await self._wait_for_locks(0 if is_locked_out else _BUSY_SECONDS)

    async def _wait_for_locks(self, seconds: float) -> None:
        await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {round(1000 * seconds)}")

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
async def open_database(
    path: Path, prepare: Callable[[], None] = lambda: None
) -> AsyncIterator[Database]:
    """`prepare` is called once no other bot can use the file, and before it is changed."""
    async with AsyncExitStack() as stack:
        stack.enter_context(files.locked(path))
        prepare()
        database_id = files.migrate(path)

        async def connect() -> aiosqlite.Connection:
            opening = aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
            connection = await stack.enter_async_context(opening)
            # Otherwise one damaged byte would fail a whole query, with an error quoting its row.
            connection.text_factory = partial(str, encoding="utf-8", errors="replace")
            await connection.executescript(_PRAGMAS)
            return connection

        try:
            db = Database(await connect(), await connect(), database_id)
            stack.push_async_callback(db.close)
            await db.checkpoint(most_rewritten=math.inf)
            yield db
        except (StoreBusy, sqlite3.DatabaseError) as error:
            if _is_our_mistake(error):
                raise
            raise unusable(path, error) from error
