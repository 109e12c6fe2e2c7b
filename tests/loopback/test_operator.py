import asyncio
import re
import socket

import pytest

from tests.club import query
from tools.loopback import payloads
from tools.loopback.process import launch, running
from tools.loopback.server import TOKEN


async def recre(port, folder, *arguments, **settings):
    (folder / "log").write_text("")
    process = await launch(port, folder, "bot", *arguments, settings=settings)
    status = await asyncio.wait_for(process.wait(), 60)
    output = (folder / "log").read_text(encoding="utf-8")
    assert "Traceback" not in output and TOKEN not in output
    return status, output


async def test_check_prints_the_invite_link_with_the_least_permissions(discord, tmp_path):
    (tmp_path / ".env").write_bytes(f'\ufeffDISCORD_TOKEN = "Bot {TOKEN}" \r\n'.encode())
    status, output = await recre(discord.port, tmp_path, "check", DISCORD_TOKEN="")
    assert status == 0 and output.count("ok  ") == 4
    view, send, embed, attach, threads = 1 << 10, 1 << 11, 1 << 14, 1 << 15, 1 << 38
    assert re.search(
        rf"client_id=900.*permissions={view | send | embed | attach | threads}\b", output
    )
    assert not (tmp_path / "recre.sqlite3").exists()


@pytest.mark.parametrize("arguments", [(), ("check",)])
async def test_a_refused_token(discord, database, arguments):
    status, output = await recre(discord.port, database.parent, *arguments, DISCORD_TOKEN="wrong")
    assert status == 78 and "refused the token" in output and "Reset Token" in output


@pytest.mark.parametrize("arguments", [(), ("check",)])
async def test_a_missing_intent(discord, database, arguments):
    discord.application, discord.gateway.close_code = payloads.application(has_intent=False), 4014
    status, output = await recre(discord.port, database.parent, *arguments)
    assert status == 78 and "Message Content Intent" in output and "MESSAGE_CONTENT=false" in output


async def test_discord_unreachable(database):
    with socket.socket() as nobody_listens:
        nobody_listens.bind(("127.0.0.1", 0))
        status, output = await recre(nobody_listens.getsockname()[1], database.parent)
    assert status == 75 and "cannot be reached" in output


async def test_a_second_bot_is_refused_but_a_backup_is_not(discord, database, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    async with running(discord, database.parent):
        await discord.ask(1, 2, "!batman")
        second, backup = [
            await recre(discord.port, elsewhere, *arguments, DATABASE_PATH=str(database))
            for arguments in ((), ("backup", "copy.db"))
        ]
    assert second[0] == 78 and "already using" in second[1]
    assert backup[0] == 0
    assert query(elsewhere / "copy.db", "SELECT game FROM rounds") == [("hunt",)]
