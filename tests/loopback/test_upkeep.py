"""What the running bot does for its operator: backups, a whole file, and its status."""

import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.club import query
from tests.formats import restore_dump
from tests.loopback.helpers import recre
from tools.loopback import payloads
from tools.loopback.payloads import SERVER_ID
from tools.loopback.process import CLOCKED, running, until

DAY = 24 * 3600


def copies(folder):
    return sorted(folder.glob("*.sqlite3"))


def logged(folder, text):
    return (folder / "log").read_text(encoding="utf-8").count(text)


def connected_at(database):
    return query(database, "SELECT connected_at FROM uptime")[0][0] or 0


@pytest.fixture
def operator(discord, database, tmp_path_factory):
    """Runs a `recre` command beside the bot."""
    folder = tmp_path_factory.mktemp("operator")
    return lambda *arguments: recre(discord.port, folder, *arguments, DATABASE_PATH=str(database))


async def test_each_day_gets_a_copy_that_can_be_restored(discord, database, operator):
    folder = database.parent
    async with running(discord, folder, CLOCKED):
        await until(lambda: logged(folder, "Backed up"))
        await discord.ask(1, 2, "!batman")
        await discord.move_clock(DAY)
        await until(lambda: logged(folder, "Backed up") == 2)
        first, second = copies(folder / "backups")
        status, output = await operator("restore", str(first))
        assert status == 78 and "already using" in output
    assert query(first, "SELECT game FROM rounds") == []
    assert (await operator("restore", str(second)))[0] == 0
    assert query(database, "SELECT game FROM rounds") == [("hunt",)]


async def test_an_upgrade_is_preceded_by_a_copy_in_the_chosen_folder(discord, tmp_path):
    restore_dump(tmp_path, 11)
    async with running(discord, tmp_path, settings={"BACKUP_PATH": "else/where"}):
        await until(lambda: logged(tmp_path, "Backed up"))
    before_upgrade, daily = copies(tmp_path / "else" / "where")
    assert query(before_upgrade, "PRAGMA user_version") == [(11,)]
    assert query(daily, "PRAGMA user_version") > [(11,)]
    assert not (tmp_path / "backups").exists()


async def test_a_failed_backup_is_logged_and_tried_again_while_the_games_go_on(discord, database):
    (obstacle := database.with_name("backups")).touch()
    async with running(discord, database.parent, CLOCKED):
        await until(lambda: logged(database.parent, "backup was skipped"))
        assert "Batman" in (await discord.ask(1, 2, "!batman")).text
        obstacle.unlink()
        await discord.move_clock(3600)
        await until(lambda: logged(database.parent, "Backed up"))
    assert not logged(database.parent, "Traceback")


async def test_the_main_file_is_soon_whole_and_soon_forgets(discord, database, clocked_bot):
    def rounds_in_a_copy():
        return query(shutil.copy(database, database.with_name("copy")), "SELECT game FROM rounds")

    def holds_the_name():
        return any(
            b"user77" in path.read_bytes() for path in database.parent.glob("recre.sqlite3*")
        )

    await until(lambda: logged(database.parent, "Backed up"))
    await discord.ask(1, 77, "!batman")
    await discord.move_clock(10)
    await until(lambda: b"user77" in database.read_bytes())
    await discord.ask(2, 77, "!oublie-moi confirmer")
    await discord.move_clock(10)
    await until(lambda: not holds_the_name())
    assert rounds_in_a_copy() == [("hunt",)]


async def test_status_tells_a_playing_bot_from_a_stopped_one(discord, database, operator):
    async with running(discord, database.parent):
        await discord.ask(1, 2, "!batman 99 99")
        for member in (2, 3):
            await discord.ask(1, member, "-1 -1")
        await until(
            lambda: (
                logged(database.parent, "Backed up") and query(database, "SELECT * FROM servers")
            )
        )
        requests = len(discord.arrived)
        status, output = await operator("status")
        assert status == 0 and "is connected" in output and "Servers: 1" in output
        assert "rounds: 1, players: 2" in output and "Last backup: just now" in output
        assert not any("users/@me" in path for _, path in discord.arrived[requests:])
    files = [database, database.with_name("recre.sqlite3-wal")]
    before = [file.read_bytes() for file in files]
    status, output = await operator("status")
    assert status == 1 and "is stopped. Last connected: just now" in output
    assert [file.read_bytes() for file in files] == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot freeze a process")
async def test_status_fails_for_a_frozen_bot_whatever_the_hosts_clock(discord, database, operator):
    discord.seconds_ahead = -9 * DAY
    async with running(discord, database.parent) as bot:
        await until(lambda: connected_at(database))
        assert (await operator("status"))[0] == 0
        with closing(sqlite3.connect(database)) as other, other:
            # The bot is frozen while this holds the lock, so that it is not frozen holding it.
            other.execute("UPDATE uptime SET connected_at = connected_at - 200")
            bot.send_signal(signal.SIGSTOP)
        status, output = await operator("status")
    assert status == 1 and "frozen or cut off. Last connected: 3 minutes ago" in output


async def test_the_bot_notes_each_minute_that_it_is_connected(discord, database, clocked_bot):
    await until(lambda: connected_at(database))
    first = connected_at(database)
    await discord.move_clock(61)
    await until(lambda: connected_at(database) > first + 60)


async def test_status_before_a_first_start_creates_nothing(discord, tmp_path):
    status, output = await recre(discord.port, tmp_path, "status")
    assert status == 1 and "no database yet" in output
    assert [path.name for path in tmp_path.iterdir()] == ["log"]


async def test_each_server_joined_or_left_is_logged_by_its_id(discord, database, bot):
    await discord.gateway.dispatch("GUILD_DELETE", {"id": str(SERVER_ID)})
    await until(lambda: logged(database.parent, "Playing as"))
    joined = payloads.server(9 << 22, ()) | {"unavailable": None}
    await discord.gateway.dispatch("GUILD_CREATE", joined)
    await until(lambda: logged(database.parent, f"Joined server {9 << 22}"))
    assert logged(database.parent, f"Left server {SERVER_ID}") == 1
