import re
import shutil
from pathlib import Path

import pytest

from bot.features.words.sql import dictionary
from bot.store.database import open_database
from bot.store.errors import UnusableDatabase
from bot.store.files import MIGRATIONS, migrate
from tests.club import pattern, query

LATEST = len(list(MIGRATIONS.glob("*.sql")))


@pytest.fixture
def next_release(tmp_path):
    return Path(shutil.copytree(MIGRATIONS, tmp_path / "migrations"))


def test_a_migration_first_copies_the_database(database, next_release):
    (next_release / "999_more.sql").write_text("CREATE TABLE more (id); DELETE FROM words;")
    migrate(database, next_release)
    assert query(database, "PRAGMA user_version") == [(LATEST + 1,)]
    copy = f"{database}.v{LATEST}.bak"
    assert query(copy, "PRAGMA user_version") == [(LATEST,)]
    assert query(copy, "SELECT count(*) > 0 FROM words") == [(1,)]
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
    await dictionary.install_list(
        club.env.bot.services.db, "fr", b"word\tclass\ttier\tthemes\nancien\tnoun\teasy\t\n"
    )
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
