"""What `recre` tells an operator about the settings and the files, before it needs Discord."""

import sys
from pathlib import Path

import pytest

from bot.cli import FIX_FIRST, main
from bot.config import NAMES, load_config
from tests.club import query


@pytest.fixture
def recre(tmp_path, monkeypatch, capsys):
    """Runs the command without a token, and gives its status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, database="recre.sqlite3"):
        monkeypatch.setenv("DATABASE_PATH", database)
        return main(list(arguments)), "".join(capsys.readouterr())

    return run


def test_a_dotenv_that_is_no_text_is_refused_and_a_folder_of_that_name_ignored(recre):
    Path(".env").mkdir()
    assert load_config().prefix == "!"
    Path(".env").rmdir()
    Path(".env").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    status, output = recre("check")
    assert status == FIX_FIRST and "not plain text" in output


def test_check_reports_the_settings_and_a_blank_database_before_the_missing_token(recre):
    Path("recre.sqlite3").touch()
    status, output = recre("check")
    assert status == FIX_FIRST and "DISCORD_TOKEN is not set" in output
    assert "ok  settings: prefix !, language fr" in output and "none yet" in output


def test_check_refuses_a_database_that_could_not_be_created_or_is_not_ours(recre):
    Path("notes").touch()
    assert "cannot be written" in recre("check", database="notes/recre.sqlite3")[1]
    query("other.db", "CREATE TABLE recipes (id)")
    assert "another program" in recre("check", database="other.db")[1]


def test_check_refuses_a_folder_that_it_may_not_write_in(recre, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)  # root may write anywhere
    assert "cannot be written" in recre("check")[1]


def test_check_refuses_an_old_sqlite_before_there_is_a_database(recre, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 33, 9))
    assert "needs SQLite 3.34" in recre("check")[1]
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 0))
    assert "ok  database" in recre("check")[1]


def test_a_backup_says_where_it_went_and_replaces_one_that_holds_rounds(recre, database):
    columns = "id, server_id, channel_id, starter_id, game, options, setup"
    for id in (1, 2):
        query(
            database, f"INSERT INTO rounds ({columns}) VALUES (?, 1, ?, 1, 'hunt', '', '')", id, id
        )
        assert recre("backup", "copy") == (0, f"Copied {database} to copy.\n")
    assert query("copy", "SELECT count(*) FROM rounds") == [(2,)]


@pytest.mark.parametrize(("flags", "extra"), [((), "demo"), (("--web",), "web")])
def test_both_demos_need_the_simulated_server(recre, monkeypatch, flags, extra):
    monkeypatch.setitem(sys.modules, "simcord", None)
    status, output = recre("demo", *flags)
    assert status == FIX_FIRST and f'".[{extra}]"' in output
