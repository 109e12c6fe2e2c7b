"""`recre backup`, `recre restore`, and the folder of backups."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from bot.cli import FIX_FIRST, main
from bot.config import NAMES, Config
from bot.store import files
from bot.store.database import open_database
from bot.store.errors import UnusableDatabase
from tests.club import query
from tests.formats import restore_dump

NEW_YEAR = date(2026, 1, 1)


@pytest.fixture(autouse=True)
def settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DATABASE_PATH", "recre.sqlite3")


def fails(capsys, *arguments):
    assert main(list(arguments)) == FIX_FIRST
    return capsys.readouterr().err


def add_round(path, id):
    columns = "id, server_id, channel_id, starter_id, game, options, setup"
    query(path, f"INSERT INTO rounds ({columns}) VALUES (?, 1, ?, 1, 'hunt', '', '')", id, id)


def rounds(path):
    return [id for (id,) in query(path, "SELECT id FROM rounds")]


def id_of(path):
    return query(path, "PRAGMA application_id")[0][0]


def back_up(database, day, host_day=None):
    return Config(database).backups.back_up_day(id_of(database), day, host_day or day)


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


async def leave_a_killed_bots_files(database):
    """The database has round 2 in its -wal alone. `plain` and `copy` are older, with round 1."""
    add_round(database, 1)
    async with open_database(database) as db:
        await db.checkpoint()
        shutil.copy(database, "plain")
        with closing(sqlite3.connect("copy")) as copy, closing(sqlite3.connect(database)) as source:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        await db.checkpoint()
        add_round(database, 2)
        left = {path: path.read_bytes() for path in (database, files.beside(database, "-wal"))}
    for path, data in left.items():
        path.write_bytes(data)


@pytest.fixture
async def killed(database):
    await leave_a_killed_bots_files(database)
    return database


def test_a_fresh_database_that_has_been_played_on_replaces_no_backup(capsys, database):
    add_round(database, 1)
    assert main(["backup", "copy"]) == 0
    database.unlink()
    files.migrate(database)
    add_round(database, 2)
    assert "backup of another database" in fails(capsys, "backup", "copy")
    assert rounds("copy") == [1]


def test_a_backup_from_before_the_ids_is_replaced_only_by_an_old_database(capsys, tmp_path):
    database = restore_dump(tmp_path, 11)
    assert main(["backup", "first"]) == main(["backup", "first"]) == main(["backup", "second"]) == 0
    files.migrate(database)
    assert main(["backup", "first"]) == 0
    database.unlink()
    files.migrate(database)
    for name in ("first", "second"):
        assert "another database" in fails(capsys, "backup", name)


def test_neither_command_needs_the_tokens_file(database, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN_FILE", "missing")
    assert main(["backup", "copy"]) == main(["restore", "copy"]) == 0


def test_each_restore_keeps_what_it_replaces(capsys, database):
    add_round(database, 1)
    main(["backup", "copy"])
    for id in (2, 3):
        add_round(database, id)
        assert main(["restore", "copy"]) == 0
        assert rounds(database) == [1]
    first, second = sorted(Path("backups").iterdir())
    assert (rounds(first), rounds(second)) == ([1, 2], [1, 3])
    assert f"kept for 30 days, as {second.absolute()}" in capsys.readouterr().out
    assert main(["restore", str(first)]) == 0 and rounds(database) == [1, 2]


def test_a_restore_keeps_a_killed_bots_last_round_and_leaves_no_wal(killed):
    assert main(["restore", "copy"]) == 0
    assert not list(Path().glob("*-wal")) and rounds(killed) == [1]
    (kept,) = Path("backups").iterdir()
    assert rounds(kept) == [1, 2]


def test_a_damaged_database_is_restored_over_and_kept_with_its_wal(killed):
    main(["backup", "copy"])
    killed.write_bytes(b"\xff" * 5000)
    files.beside(killed, "-wal").write_bytes(b"last moves")
    assert main(["restore", "copy"]) == 0 and rounds(killed) == [1, 2]
    assert b"\xff" * 5000 in {path.read_bytes() for path in Path("backups").iterdir()}


def test_a_restore_on_a_new_machine_makes_its_folder(capsys, database, monkeypatch):
    add_round(database, 1)
    main(["backup", "copy"])
    Path("copy").chmod(0o400)
    monkeypatch.setenv("DATABASE_PATH", "new/folder/scores.db")
    assert main(["restore", "copy"]) == 0 and rounds("new/folder/scores.db") == [1]
    assert Path("new/folder/scores.db").stat().st_mode & 0o200
    assert "kept" not in capsys.readouterr().out


def test_an_old_backup_stays_the_same_database_as_the_one_that_was_upgraded(tmp_path):
    database = restore_dump(tmp_path, 11)
    main(["backup", "old"])
    files.migrate(database)
    upgraded = id_of(database)
    assert main(["restore", "old"]) == 0 and id_of(database) == upgraded


def test_a_file_that_cannot_serve_is_not_restored(capsys, database):
    for name in ("cut", "newer"):
        main(["backup", name])
    os.truncate("cut", 20_000)
    query("newer", "PRAGMA user_version = 999")
    query("other", "CREATE TABLE recipes (id)")
    Path("notes").write_text("not a database " * 50)
    Path("empty").touch()
    before = folder()
    for name, cause in {
        **dict.fromkeys(("cut", "other", "notes", "empty"), "damaged, or is no backup"),
        "newer": "newer version",
        "missing": "no file",
        database.name: "the database itself",
    }.items():
        assert cause in fails(capsys, "restore", name)
    assert folder() == before


def test_a_restore_that_cannot_keep_the_database_changes_nothing(capsys, database):
    main(["backup", "copy"])
    add_round(database, 1)
    Path("backups").touch()
    assert "BACKUP_PATH" in fails(capsys, "restore", "copy")
    assert rounds(database) == [1] and not list(Path().glob("*partial*"))


@pytest.mark.parametrize("copy", ["copy", "plain", "another"])
def test_every_command_refuses_a_copy_beside_an_old_wal(capsys, killed, monkeypatch, copy):
    monkeypatch.setenv("DISCORD_TOKEN", "abc")
    files.migrate(Path("another"))
    add_round("another", 1)
    query("another", "UPDATE uptime SET checkpoints = 99")
    shutil.copy(copy, killed)
    wal = files.beside(killed, "-wal")
    before = killed.read_bytes(), wal.read_bytes()
    for command in ([], ["check"], ["status"], ["backup", "new"], ["restore", "copy"]):
        assert f"Delete {wal}" in fails(capsys, *command)
    assert (killed.read_bytes(), wal.read_bytes()) == before
    wal.unlink()
    assert main(["backup", "new"]) == 0 and rounds("new") == [1]


def test_a_killed_bots_own_files_are_not_refused(killed):
    assert main(["backup", "new"]) == 0 and rounds("new") == [1, 2]


@pytest.mark.parametrize("command", [[], ["check"], ["status"]])
def test_backups_without_a_database_stop_a_start(capsys, database, monkeypatch, command):
    monkeypatch.setenv("DISCORD_TOKEN", "abc")
    *_, newest = (back_up(database, date(2026, 1, day)) for day in (9, 10))
    database.unlink()
    said = fails(capsys, *command)
    assert f'recre restore "{newest}"' in said and "start afresh" in said
    assert not database.exists()


def test_seven_days_are_kept_and_the_copy_before_an_upgrade_for_thirty(tmp_path):
    backups = Config(database := restore_dump(tmp_path, 11)).backups
    backups.keep_before_upgrade(NEW_YEAR)
    files.migrate(database)
    backups.keep_before_upgrade(NEW_YEAR)
    (before_upgrade,) = backups.folder.iterdir()
    assert query(before_upgrade, "PRAGMA user_version") == [(11,)]
    days = [NEW_YEAR + timedelta(days) for days in (1, 2, 3, 5, 8, 13, 21, 29, 30)]
    made = [back_up(database, day) for day in days]
    assert set(backups.folder.iterdir()) == {before_upgrade, *made[-7:]}
    made.append(back_up(database, NEW_YEAR + timedelta(31)))
    assert set(backups.folder.iterdir()) == set(made[-7:])


def test_only_its_own_copies_are_deleted(database):
    backups, own_id = Config(database).backups, f"{id_of(database):08x}"
    backups.folder.mkdir()
    others = {
        *("notes.txt", "recre-2020-01-01.sqlite3", "recre-2020-01-01-0000abcd.sqlite3"),
        *(f"test-2020-01-01-{own_id}.sqlite3", f"recre-2020-01-01-{own_id} (1).sqlite3"),
        "recre-2020-01-01-0000abcd.sqlite3.recre-partial",
    }
    for name in (*others, f"recre-2020-01-01-{own_id}.sqlite3.recre-partial"):
        (backups.folder / name).touch()
    made = [back_up(database, date(2026, 1, day)) for day in range(1, 10)]
    assert {path.name for path in backups.folder.iterdir()} == others | {p.name for p in made[-7:]}


def test_a_copy_that_would_fill_the_disk_is_not_made(database, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=database.stat().st_size * 2)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(UnusableDatabase, match="would fill the disk"):
        back_up(database, NEW_YEAR)
    assert not list(Path("backups").iterdir())


def test_an_upgrade_whose_copy_fails_is_not_made(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "abc")
    database = restore_dump(tmp_path, 11)
    Path("backups").touch()
    assert "BACKUP_PATH" in fails(capsys) and "BACKUP_PATH" in fails(capsys, "check")
    assert query(database, "PRAGMA user_version") == [(11,)]


def test_a_host_whose_clock_is_behind_keeps_the_copy_before_an_upgrade(tmp_path):
    backups = Config(database := restore_dump(tmp_path, 11)).backups
    backups.keep_before_upgrade(NEW_YEAR)
    files.migrate(database)
    back_up(database, NEW_YEAR + timedelta(90), host_day=NEW_YEAR)
    assert len(list(backups.folder.iterdir())) == 2


def test_what_a_restore_has_replaced_is_never_advised(capsys, database):
    daily = back_up(database, NEW_YEAR)
    database.write_bytes(b"damaged" * 999)
    assert main(["restore", str(daily)]) == 0 and main(["status"]) == 1
    assert f"Last backup: just now ({daily})" in capsys.readouterr().out
