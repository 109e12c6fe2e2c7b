import os
import signal
import sys
import time
from pathlib import Path

import discord
import pytest

from bot import __version__
from bot.cli import FIX_FIRST, TRY_LATER, main
from bot.config import NAMES, Config, load_config
from tests.club import query


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)


def fails(capsys, *arguments):
    assert main(list(arguments)) == FIX_FIRST
    return capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "token", ["abc.def", '"abc.def"', " 'abc.def' ", "Bot abc.def", '" Bot  abc.def "', "“abc.def”"]
)
def test_dotenv_reads_the_same_however_it_was_saved(tmp_path, encoding, token):
    lines = [
        f"DISCORD_TOKEN = {token}",
        "# réglages",
        "DATABASE_PATH=récré.db",
        "DEFAULT_LANGUAGE=EN ",
        "COMMAND_PREFIX=$",
    ]
    Path(".env").write_bytes(
        "\r\n".join([*lines, "MESSAGE_CONTENT=False", "LOG_LEVEL="]).encode(encoding)
    )
    assert load_config() == Config(tmp_path / "récré.db", "abc.def", "$", "en", "INFO", False)


def test_the_environment_comes_first(monkeypatch):
    Path(".env").write_text("COMMAND_PREFIX=?\nDISCORD_TOKEN=abc")
    monkeypatch.setenv("COMMAND_PREFIX", "r!")
    config = load_config()
    assert (config.prefix, config.token) == ("r!", "abc")
    assert "abc" not in repr(config)


@pytest.mark.parametrize(
    "name",
    [
        "COMMAND_PREFIX",
        "DEFAULT_LANGUAGE",
        "LOG_LEVEL",
        "MESSAGE_CONTENT",
        "REQUESTS_PER_SECOND",
        "DISCORD_TOKEN",
    ],
)
def test_a_bad_setting_is_named(capsys, monkeypatch, name):
    monkeypatch.setenv(name, "not this")
    assert name in fails(capsys, "check")


@pytest.mark.parametrize("name", ["DATABASE_PATH", "DISCORD_TOKEN_FILE"])
@pytest.mark.parametrize(
    "path", [r"C:\new\bot\recre.sqlite3", r"D:\temp\x", r"C:\Users\anne\x", r"\\nas\jeux\x"]
)
def test_a_windows_path_in_double_quotes_is_refused_with_the_way_to_write_it(capsys, name, path):
    Path(".env").write_text(f'{name}="{path}"')
    assert f"{name} " in (said := fails(capsys, "check")) and "without the quotes" in said


@pytest.mark.parametrize("quote", ["", "'"])
def test_a_windows_path_is_otherwise_read_as_written(quote):
    Path(".env").write_text(rf"DATABASE_PATH={quote}My Bots\new\recre.sqlite3{quote}")
    assert str(load_config().database_path).endswith(r"My Bots\new\recre.sqlite3")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["abc.def", "abc.def\r\n", '"Bot abc.def"\n'])
def test_the_token_may_be_in_a_file(encoding, text):
    Path(".env").write_text("DISCORD_TOKEN=\nDISCORD_TOKEN_FILE=secret")
    Path("secret").write_bytes(text.encode(encoding))
    assert load_config().token == "abc.def"


def test_a_token_file_that_is_missing_empty_or_one_too_many(capsys, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN_FILE", "secret")
    # The name is not repeated, since it may be the token itself.
    assert "names no file" in (said := fails(capsys)) and "secret" not in said
    Path("secret").write_text("\n")
    assert "is empty" in fails(capsys)
    Path("secret").write_text("abc")
    Path(".env").write_text("DISCORD_TOKEN=def")
    assert "both set" in fails(capsys)


def test_a_missing_token_says_where_to_get_one(capsys):
    assert "Reset Token" in fails(capsys)


def test_version_and_help(capsys):
    for flag in ("--version", "--help"):
        with pytest.raises(SystemExit, match="0"):
            main([flag])
    assert f"recre {__version__}\nusage: recre" in capsys.readouterr().out


def test_a_demo_without_its_extra_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "linkify_it", None)
    assert 'pip install ".[web]"' in fails(capsys, "demo", "--web")


def test_check_explains_a_damaged_database(capsys):
    Path(".env").write_text("DATABASE_PATH=notes.txt")
    Path("notes.txt").write_text("not a database, but precious " * 9)
    assert "cannot be used" in fails(capsys, "check")


def test_backup_replaces_only_an_earlier_backup(capsys, database):
    Path(".env").write_text(f"DATABASE_PATH={database.name}")
    assert main(["backup", "copy"]) == main(["backup", "copy"]) == 0
    assert query("copy", "SELECT count(*) FROM words") == query(
        database, "SELECT count(*) FROM words"
    )
    assert query("copy", "PRAGMA user_version") == query(database, "PRAGMA user_version")
    for target in (".env", database.name):
        assert "not an earlier backup" in fails(capsys, "backup", target)
    for target in ("no/such/folder", os.curdir):
        assert "a file in a folder that exists" in fails(capsys, "backup", target)
    database.unlink()
    assert "no database" in fails(capsys, "backup", "copy")


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_backup_leaves_another_programs_database_alone(capsys, database, journal):
    Path(".env").write_text(f"DATABASE_PATH={database.name}")
    for sql in (f"PRAGMA journal_mode = {journal}", "CREATE TABLE rounds (grade)"):
        query("grades.db", sql)
    before = Path("grades.db").read_bytes()
    assert "not an earlier backup" in fails(capsys, "backup", "grades.db")
    assert [file.read_bytes() for file in Path().glob("grades*")] == [before]


def test_backup_fills_an_empty_file_but_spares_another_bots_database(capsys, database):
    Path(".env").write_text(f"DATABASE_PATH={database.name}")
    Path("copy").touch()
    assert main(["backup", "copy"]) == 0
    query("copy", "PRAGMA journal_mode = WAL")
    assert "not an earlier backup" in fails(capsys, "backup", "copy")


@pytest.fixture
def pauses(monkeypatch):
    """Each pause ends at once, and the hundredth is interrupted as by Ctrl-C."""
    taken = []

    def sleep(seconds):
        taken.append(seconds)
        if len(taken) == 100:
            raise KeyboardInterrupt

    monkeypatch.setattr(time, "sleep", sleep)
    handler = signal.getsignal(signal.SIGTERM)
    yield taken
    signal.signal(signal.SIGTERM, handler)


@pytest.mark.parametrize(("error", "status"), [(ConnectionError, TRY_LATER), (RuntimeError, 1)])
def test_unattended_a_failed_login_is_followed_by_a_pause(
    monkeypatch, database, pauses, error, status
):
    async def fail(*_):
        raise error

    monkeypatch.setattr(discord.Client, "login", fail)
    Path(".env").write_text(f"DATABASE_PATH={database.name}\nDISCORD_TOKEN=abc")
    assert main(["--unattended"]) == status
    (seconds,) = pauses
    assert 24 * 3600 / seconds < 1000  # Discord resets a token at so many logins a day


def test_unattended_a_mistake_to_fix_waits_until_the_bot_is_stopped(pauses):
    assert main(["--unattended"]) == FIX_FIRST
    assert len(pauses) == 100


def test_there_is_no_pause_after_a_success_or_without_unattended(database, pauses):
    Path(".env").write_text(f"DATABASE_PATH={database.name}")
    assert main(["--unattended", "backup", "copy"]) == 0
    assert main([]) == FIX_FIRST
    assert pauses == []
