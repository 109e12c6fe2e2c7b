import asyncio
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys

import pytest

from bot import __version__
from bot.delivery.sending.permissions import PERMISSIONS
from tests.club import query
from tests.loopback.helpers import recre
from tools.loopback import payloads
from tools.loopback.http import UNKNOWN_CHANNEL, UPLOADS_ARE_LIMITED, Refused
from tools.loopback.process import ROOT, launch, running, until
from tools.loopback.server import TOKEN, LoopbackDiscord

NO_BOT = {"scopes": ["applications.commands"], "permissions": "0"}
WITH_BOT = {"scopes": ["applications.commands", "bot"], "permissions": str(PERMISSIONS.value)}
FULL_INTENT = 1 << 18  # as a verified bot has it


async def test_check_prints_the_invite_link_with_the_least_permissions(discord, tmp_path):
    (tmp_path / ".env").write_bytes(f'\ufeffDISCORD_TOKEN = "Bot {TOKEN}" \r\n'.encode())
    status, output = await recre(discord.port, tmp_path, "check", DISCORD_TOKEN="")
    assert status == 0 and output.count("ok  ") == 6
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


@pytest.mark.cold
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


@pytest.mark.parametrize(
    ("setting", "status", "advice"),
    [
        ({"interactions_endpoint_url": "https://example.com"}, 78, "Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, 78, "Requires OAuth2 Code Grant"),
        ({"integration_types_config": {"0": {"oauth2_install_params": NO_BOT}}}, 0, "'bot' scope"),
        ({"integration_types_config": {"0": {}}}, 0, "tick User Install"),
        ({"integration_types_config": {"0": {}, "1": {}}}, 0, "User Install: on"),
        ({"integration_types_config": {"1": {}}}, 78, "Guild Install is off"),
        ({"install_params": NO_BOT | {"scopes": ["bot"], "permissions": "0"}}, 0, "Embed Links"),
        ({}, 0, "scope=applications.commands&integration_type=1"),
    ],
)
async def test_check_knows_the_portals_traps(discord, tmp_path, setting, status, advice):
    discord.application |= setting
    result = await recre(discord.port, tmp_path, "check")
    assert result[0] == status and advice in result[1]


async def test_check_says_whether_discord_accepts_the_slash_commands(discord, tmp_path):
    discord.refusals["PUT"] += [Refused(400, 50035), Refused(503)]
    status, output = await recre(discord.port, tmp_path, "check")
    assert status == 78 and "refuses the slash commands" in output and "50035" in output
    assert (await recre(discord.port, tmp_path, "check"))[0] == 75
    status, output = await recre(discord.port, tmp_path, "check")
    assert status == 0 and f"accepts all {len(discord.commands)}" in output
    published, discord.commands = discord.commands, []
    async with running(discord, tmp_path):
        await until(lambda: discord.commands)
    assert discord.commands == published


async def test_check_removes_no_command_that_another_program_added(discord, tmp_path):
    fields = {"id": "1", "application_id": "900", "type": 1, "description": ""}
    discord.commands = kept = [fields | {"name": "morpion"}]
    status, output = await recre(discord.port, tmp_path, "check")
    assert status == 0 and "not tried" in output and "morpion" in output
    assert discord.commands is kept


async def test_check_tries_each_board_in_a_channel_and_leaves_nothing(discord, tmp_path):
    status, output = await recre(discord.port, tmp_path, "check", "--channel", "1")
    assert status == 0 and "ok  hangman: board" in output and "ok  hunt: board" in output
    assert len(discord.shown[1]) == 5 and not discord.standing[1]

    discord.messages.closed.add(2)
    status, output = await recre(discord.port, tmp_path, "check", "--channel", "2")
    assert (
        status == 78 and "refused to post the board of hunt" in output and "Send Messages" in output
    )

    discord.refusals["PATCH"] += [Refused(400, 50035), Refused(400, 50035)]
    status, output = await recre(discord.port, tmp_path, "check", "--channel", "3")
    assert "refused to keep the picture of hangman" in output and "ok  hunt" in output
    assert status == 78 and "refused to edit the board of hangman" in output and "50035" in output
    assert not discord.standing[3]


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
async def test_a_certificate_failure_says_what_to_do(tmp_path):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out cert"
    (tmp_path / "config").write_text("[req]\ndistinguished_name = name\n[name]\n")
    subprocess.run(
        [*request.split(), "-config", "config"], cwd=tmp_path, check=True, capture_output=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", 0, ssl=context) as server:
        port = server.sockets[0].getsockname()[1]
        status, output = await recre(port, tmp_path, "check", LOOPBACK_SCHEME="https")
    assert status == 78 and "Install Certificates.command" in output


async def test_only_a_new_database_is_warned_of_and_check_counts_what_it_holds(discord, tmp_path):
    log = tmp_path / "log"
    for channel in (1, 2):
        async with running(discord, tmp_path, settings={"PYTHONIOENCODING": "cp1252"}):
            await discord.ask(channel, 2, "!batman")
        assert log.read_text(encoding="utf-8").count("WARNING bot.hosting.serve: A new") == 1
    assert f"created at {tmp_path / 'recre.sqlite3'}" in log.read_text(encoding="utf-8")
    assert "Récré".encode() in log.read_bytes()
    _, output = await recre(discord.port, tmp_path, "check")
    assert re.search(r"servers: 1, rounds: 2, [01]\.\d MiB", output)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
async def test_unattended_a_wrong_token_is_tried_once_and_sigterm_still_stops_it(discord, database):
    folder, wrong = database.parent, {"DISCORD_TOKEN": "wrong"}
    process = await launch(discord.port, folder, "bot", "--unattended", settings=wrong)
    await until(lambda: b"now waits" in (folder / "log").read_bytes())
    assert process.returncode is None and discord.count(401) == 1
    process.terminate()
    assert await process.wait() == 78


def test_the_main_file_runs_its_own_copy_from_any_folder(tmp_path):
    (tmp_path / "bot").mkdir()
    (tmp_path / "bot" / "__init__.py").write_text("raise SystemExit('an older copy')")
    shown = subprocess.check_output(
        [sys.executable, ROOT / "bot" / "__main__.py", "--version"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
    )
    assert shown.split() == [b"recre", __version__.encode()]


async def test_a_bot_that_is_on_no_server_logs_its_invite_link(database):
    async with LoopbackDiscord([]) as discord, running(discord, database.parent):
        await until(lambda: b"client_id=900" in (database.parent / "log").read_bytes())


@pytest.mark.parametrize(
    ("application", "settings", "said", "warns"),
    [
        ({"flags": 0, "install_params": NO_BOT}, {"MESSAGE_CONTENT": "no"}, "none needed", True),
        ({"flags": FULL_INTENT, "install_params": WITH_BOT}, {}, "Message Content", False),
    ],
)
async def test_check_accepts_each_sound_portal(
    discord, tmp_path, application, settings, said, warns
):
    discord.application |= application
    status, output = await recre(discord.port, tmp_path, "check", **settings)
    assert status == 0 and f"ok  intent: {said}" in output
    assert ("'bot' scope" in output) == warns
    assert "none yet" in output and not any("/channels/" in path for _, path in discord.arrived)


async def test_check_gives_the_advice_that_fits_each_refused_board(discord, tmp_path):
    discord.refusals["POST"] += [Refused(403, UPLOADS_ARE_LIMITED), Refused(404, UNKNOWN_CHANNEL)]
    status, output = await recre(discord.port, tmp_path, "check", "--channel", "1")
    assert status == 78 and "takes no files" in output and "Copy Channel ID" in output
    assert "Send Messages" not in output and "ok  h" not in output

    discord.refusals["DELETE"] += [Refused(403), Refused(503)]
    status, output = await recre(discord.port, tmp_path, "check", "--channel", "2")
    assert status == 75 and "failed to delete the board of hunt" in output
    assert "ok  hangman" not in output


async def test_a_token_that_only_the_gateway_refuses(discord, database):
    discord.gateway.close_code = 4004
    status, output = await recre(discord.port, database.parent)
    assert status == 78 and "refused the token" in output


async def test_a_gateway_that_closes_for_another_reason_is_tried_later(discord, database):
    discord.gateway.close_code = 4010
    status, output = await recre(discord.port, database.parent)
    assert status == 75 and "cannot be reached" in output and "4010" in output


async def test_check_notices_a_picture_that_discord_drops(discord, tmp_path):
    discord.messages.attach = lambda *_: []
    status, output = await recre(discord.port, tmp_path, "check", "--channel", "1")
    assert status == 78 and "dropped the picture of hunt" in output and not discord.standing[1]


async def test_an_outage_at_login_is_no_ban(discord, tmp_path):
    discord.refusals["GET"].append(Refused(503))
    status, output = await recre(discord.port, tmp_path, "check")
    assert status == 75 and "cannot be reached: 503" in output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
def test_output_that_nobody_reads_is_no_error(database):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as closed_pipe:
        run = subprocess.run(
            [sys.executable, ROOT / "bot" / "__main__.py", "backup", "copy"],
            cwd=database.parent,
            env=os.environ | {"DATABASE_PATH": str(database)},
            stdout=closed_pipe,
            stderr=subprocess.PIPE,
        )
    assert (run.returncode, run.stderr) == (0, b"")
