import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.features.dictionary import sql
from bot.store.copies import back_up as backup
from bot.store.database import open_database
from bot.store.errors import StoreBusy, UnusableDatabase
from bot.store.files import MIGRATIONS, migrate, verify
from tests.club import pattern, query

LATEST = len(list(MIGRATIONS.glob("*.sql")))


@pytest.fixture
def next_release(tmp_path):
    return Path(shutil.copytree(MIGRATIONS, tmp_path / "migrations"))


def test_a_migrated_database_is_refused_by_the_version_before(database, next_release):
    (next_release / "999_more.sql").write_text("CREATE TABLE more (id); DELETE FROM words;")
    migrate(database, next_release)
    assert query(database, "PRAGMA user_version") == [(LATEST + 1,)]
    with pytest.raises(UnusableDatabase, match="newer version"):
        migrate(database)


def test_a_failed_migration_changes_nothing(database, next_release):
    (next_release / "998_fine.sql").write_text("DELETE FROM words;")
    (next_release / "999_broken.sql").write_text("DROP TABLE nothing_of_the_kind;")
    with pytest.raises(UnusableDatabase):
        migrate(database, next_release)
    assert query(database, "PRAGMA user_version") == [(LATEST,)]
    assert query(database, "SELECT count(*) > 0 FROM words") == [(1,)]


async def test_files_that_are_not_ours_are_left_alone(tmp_path):
    query(tmp_path / "other.db", "CREATE TABLE recipes (id)")
    (tmp_path / "notes").write_text("precious " * 50)
    for name, cause in [
        ("other.db", "another program"),
        ("notes", "not a database"),
        ("notes/db", "cannot be used"),
    ]:
        before = {path.name: path.read_bytes() for path in tmp_path.glob("[on]*[bs]")}
        with pytest.raises(UnusableDatabase, match=cause):
            async with open_database(tmp_path / name):
                pass
        assert {path.name: path.read_bytes() for path in tmp_path.glob("[on]*[bs]")} == before


async def test_a_new_word_list_replaces_the_old_one_and_nothing_else(club):
    await club.rig_hangman("licence")
    await club.say("licence", "!pendu", "e", "!mots ajouter chat", "!mots bannir licence")
    tables = ("list_words", "banned_words", "seen_words", "totals", "rounds", "moves")
    before = [club.sql(f"SELECT * FROM {table}") for table in tables]
    await sql.install_list(club.env.bot.services.db, "fr", b"heading\nancien\tnoun\teasy\t\t1\n")
    await club.restart()
    assert club.sql(
        "SELECT count(*) > 10000, sum(word = 'ancien') FROM words WHERE language = 'fr'"
    ) == [(1, 1)]
    assert [club.sql(f"SELECT * FROM {table}") for table in tables] == before
    assert pattern(await club.say("c")) == "_ _ C E _ C E"


def test_an_older_sqlite_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr("sqlite3.sqlite_version", "3.31.1")
    with pytest.raises(UnusableDatabase, match=r"SQLite 3\.34 or later.*3\.31\.1"):
        migrate(tmp_path / "new.db")


def test_no_sql_is_newer_than_sqlite_3_34():
    newer = (
        r"CONFLICT\s+DO|RETURNING|DROP COLUMN|MATERIALIZED|STRICT|unixepoch|->>|(RIGHT|FULL) JOIN"
    )
    for path in [*MIGRATIONS.parent.glob("*.py"), *MIGRATIONS.glob("*.sql")]:
        assert not re.search(newer, path.read_text(encoding="utf-8")), path


def damage(database, tree, change):
    """Rewrite the first page of a table or an index."""
    query(database, "PRAGMA wal_checkpoint(TRUNCATE)")
    ((page,),) = query(database, "SELECT rootpage FROM sqlite_master WHERE name = ?", tree)
    data, start = database.read_bytes(), 4096 * (page - 1)
    database.write_bytes(data[:start] + change(data[start : start + 4096]) + data[start + 4096 :])


@pytest.mark.parametrize(
    "change", [lambda page: b"\xff" * 4096, lambda page: page.replace(b"alice", b"alicf")]
)
def test_a_damaged_database_is_found_and_replaces_no_backup(database, tmp_path, change):
    query(database, "CREATE TABLE names (name)")
    query(database, "CREATE INDEX by_name ON names (name)")
    query(database, "INSERT INTO names VALUES ('alice')")
    backup(database, copy := tmp_path / "copy")
    sound = copy.read_bytes()
    damage(database, "by_name", change)
    with pytest.raises(UnusableDatabase, match=r"(?s)is damaged.*left as it was"):
        backup(database, copy)
    assert copy.read_bytes() == sound and not list(tmp_path.glob("*partial*"))
    with pytest.raises(UnusableDatabase, match="is damaged"):
        verify(database)


async def test_a_running_bot_says_once_what_to_do_about_damage(database, caplog):
    damage(database, "results", lambda page: b"\xff" * 4096)
    async with open_database(database) as db:
        for _ in range(2):
            with pytest.raises(StoreBusy):
                await db.read("SELECT * FROM results NOT INDEXED")
    assert caplog.text.count("recre restore") == 1
    caplog.clear()


async def test_only_the_first_write_waits_for_another_programs_lock(database):
    async def patience():
        async with db.one_statement() as writer:
            return await writer.read("PRAGMA busy_timeout")

    async with open_database(database) as db:
        with closing(sqlite3.connect(database)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            with pytest.raises(StoreBusy):
                await db.write("DELETE FROM agenda")
        assert [await patience(), await patience()] == [[(0,)], [(1000,)]]


def test_an_emptied_database_replaces_no_backup(database):
    copy = database.with_name("copy.sqlite3")
    backup(database, copy)
    sound = copy.read_bytes()
    database.write_bytes(b"")
    with pytest.raises(UnusableDatabase, match="empty"):
        backup(database, copy)
    assert copy.read_bytes() == sound


@pytest.mark.parametrize(("table", "version"), [("rounds", 0), ("recipes", 1)])
def test_a_database_needs_both_our_table_and_a_version_to_be_ours(tmp_path, table, version):
    query(other := tmp_path / "other.db", f"CREATE TABLE {table} (id)")
    query(other, f"PRAGMA user_version = {version}")
    for use in (verify, migrate):
        with pytest.raises(UnusableDatabase, match="another program"):
            use(other)


async def test_a_new_database_gets_its_folder(tmp_path):
    path = tmp_path / "new" / "folder" / "recre.db"
    for _ in range(2):
        async with open_database(path):
            pass
    assert query(path, "PRAGMA journal_mode") == [("wal",)]


def test_a_backup_is_one_file_even_after_one_that_was_cut_short(database, tmp_path):
    (tmp_path / "copy").touch()
    (tmp_path / "copy.recre-partial").write_text("half of a backup " * 50)
    backup(database, tmp_path / "copy")
    assert query(tmp_path / "copy", "PRAGMA journal_mode") == [("delete",)]
    assert [path.name for path in tmp_path.glob("copy*")] == ["copy"]


@pytest.mark.parametrize(
    ("table", "error"), [("results", UnusableDatabase), ("no_such_table", sqlite3.OperationalError)]
)
async def test_damage_that_stops_the_bot_is_explained_but_a_wrong_query_is_not(
    database, caplog, table, error
):
    damage(database, "results", lambda page: b"\xff" * 4096)
    with pytest.raises(error):
        async with open_database(database) as db:
            await db.read(f"SELECT * FROM {table} NOT INDEXED")


async def test_a_checkpoint_that_a_reader_holds_up_is_made_later(club):
    path = club.config.database_path
    with closing(sqlite3.connect(path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM rounds").fetchall()
        await club.say("zorglub: !pendu")
        await club.wait(10)
        assert b"zorglub" not in path.read_bytes()
    await club.wait(5)
    assert b"zorglub" in path.read_bytes()


async def test_a_wal_with_no_database_beside_it_holds_up_no_new_one(tmp_path):
    path = tmp_path / "new.sqlite3"
    path.with_name("new.sqlite3-wal").write_bytes(b"left behind")
    async with open_database(path):
        assert query(path, "PRAGMA user_version") == [(LATEST,)]
