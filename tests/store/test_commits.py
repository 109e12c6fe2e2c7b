import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.plumbing.background import Background
from bot.store.commits import SharedCommits
from bot.store.database import open_database
from bot.store.errors import StoreBusy, log_failure
from tests.club import query


@pytest.fixture
async def add(database):
    """Commits a number, and notes in `add.seen` how many were on disk as it was written."""
    query(database, "CREATE TABLE numbers (n CHECK (n >= 0))")
    async with open_database(database) as db:
        commits = SharedCommits(db, Background(log_failure))

        async def add(n):
            async def write(transaction):
                add.seen.append(len(numbers(database)))
                return await transaction.write("INSERT INTO numbers VALUES (?)", (n,))

            return await commits.commit(write) and n in numbers(database)

        add.seen = []
        yield add


def numbers(database):
    return [n for (n,) in query(database, "SELECT n FROM numbers")]


async def test_writes_that_wait_together_share_a_commit_and_return_once_on_disk(add, database):
    assert all(await asyncio.gather(*map(add, range(120))))
    assert numbers(database) == list(range(120))
    assert set(add.seen) == {0, 50, 100}
    assert await add(120)


async def test_a_write_that_fails_or_is_not_waited_for_costs_the_others_nothing(add, database):
    tasks = [asyncio.create_task(add(n)) for n in (1, -2, 3, 4)]
    await asyncio.sleep(0)
    tasks[2].cancel()
    first, refused, _, last = await asyncio.wait_for(
        asyncio.gather(*tasks, return_exceptions=True), 60
    )
    assert (first, type(refused), last) == (True, sqlite3.IntegrityError, True)
    assert numbers(database) == [1, 3, 4]


async def test_a_locked_database_refuses_all_who_wait_at_once(add, database):
    with closing(sqlite3.connect(database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        tasks = [asyncio.create_task(add(n)) for n in range(3)]
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    errors = await asyncio.gather(*tasks, return_exceptions=True)
    assert [type(error) for error in errors] == [StoreBusy] * 3
    assert await add(3) and numbers(database) == [3]


async def test_a_lone_write_that_fails_halfway_leaves_nothing(database):
    async def write(transaction):
        await transaction.write("INSERT INTO numbers VALUES (1)")
        raise ZeroDivisionError

    query(database, "CREATE TABLE numbers (n)")
    async with open_database(database) as db:
        with pytest.raises(ZeroDivisionError):
            await SharedCommits(db, Background(log_failure)).commit(write)
        await db.write("INSERT INTO numbers VALUES (2)")
    assert numbers(database) == [2]


async def test_a_failure_undoes_the_single_statements_that_shared_its_commit(database):
    def adding(n):
        return lambda transaction: transaction.write("INSERT INTO numbers VALUES (?)", (n,))

    query(database, "CREATE TABLE numbers (n CHECK (n >= 0))")
    async with open_database(database) as db:
        commits = SharedCommits(db, Background(log_failure))
        writes = (commits.commit(adding(n), is_one_statement=True) for n in (1, -2, 3))
        await asyncio.gather(*writes, return_exceptions=True)
    assert numbers(database) == [1, 3]
