"""Where Discord does what its documents say, and not what one would guess."""

import json
import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.club import query
from tests.loopback.helpers import SECRET, boards, settles_on
from tests.wording import says
from tools.loopback import payloads
from tools.loopback.http import Refused
from tools.loopback.interactions import THINKING
from tools.loopback.messages import BOT_HELD_BACK, CLOSED_DIRECT, Fault, text_of
from tools.loopback.payloads import BOT_ROLE_ID
from tools.loopback.process import running, until
from tools.loopback.server import DIRECT


async def test_a_refused_first_board_frees_the_channel_and_its_starter_is_told(
    discord, bot, database
):
    discord.messages.closed |= {1, 2}
    await discord.say(1, 3, "!pendu")
    await discord.say(1, 5, "!pendu")
    exchange = discord.exchange(await discord.slash(2, 4, "batman"))
    await until(lambda: exchange.messages and discord.shown[DIRECT + 5])
    assert "<#1>" in discord.shown[DIRECT + 3][0].text and "<#2>" in text_of(exchange.messages[0])
    assert query(database, "SELECT * FROM rounds WHERE ending IS NULL") == []
    assert discord.count(403) == 4  # each with its picture, and without
    discord.messages.closed.clear()
    assert "essais restants" in (await discord.ask(1, 3, "!pendu")).text


async def test_a_board_whose_nonce_was_deleted_still_arrives(discord, bot):
    first = await discord.ask(1, 2, "!pendu")
    discord.messages.faults.append(Fault(503, after_posting=True))
    discord.messages.remove(1, (await discord.ask(1, 3, "e")).id)
    await until(lambda: first.id not in discord.standing[1])
    await settles_on(discord, 1, "user3 : **E**")


async def test_a_mention_of_the_bots_role_is_a_mention_of_the_bot(discord, bot):
    role = f"<@&{BOT_ROLE_ID}>"
    assert "Bonjour" in (await discord.ask(1, 2, role)).text
    assert "Pendu" in (await discord.ask(2, 2, f"{role} pendu")).text
    assert "user2 : **E**" in (await discord.ask(2, 2, f"{role} e")).text
    await discord.say(3, 2, "", mention_roles=[str(BOT_ROLE_ID)])  # as without the intent
    await settles_on(discord, 3, "Bonjour")


async def test_a_deferred_command_is_answered_by_editing_the_original(discord, bot, database):
    await discord.ask(1, 2, SECRET)
    with closing(sqlite3.connect(database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await discord.say(1, 3, "e")  # holds the turn while it waits
        exchange = discord.exchange(await discord.slash(1, 3, "propose", proposition="v"))
        await until(lambda: exchange.messages)
    assert exchange.kind == THINKING and int(exchange.messages[0]["id"]) == exchange.original_id
    assert "rien n’a été enregistré" in text_of(exchange.messages[0])


async def test_a_long_wait_for_the_command_sync_holds_up_nothing(discord, database):
    discord.refusals["PUT"].append(Refused(429, retry_after=3600))
    async with running(discord, database.parent):
        await until(lambda: discord.count(429))
        await discord.ask(1, 2, "!pendu")
    assert len(boards(discord, 1)) == 1


@pytest.mark.cold
async def test_a_worker_dies_with_the_bot(discord, database):
    async with running(discord, database.parent) as process:
        await until(lambda: b"Backed up" in (database.parent / "log").read_bytes())
        await until(lambda: psutil.Process(process.pid).children() == [])
        assert "||18||" in (await discord.ask(1, 2, "!sub", b"down 2\nforward 3")).text
        (worker,) = psutil.Process(process.pid).children()
    await until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


async def test_a_winning_click_finds_a_board_whose_answer_was_lost(discord, bot, database):
    first = await discord.ask(1, 2, "!pendu")
    ((id, setup),) = query(database, "SELECT id, setup FROM rounds")
    discord.messages.faults.append(Fault(503, after_posting=True))
    await discord.ask(1, 3, "e")
    await discord.use(1, 4, first.id, payloads.form(f"word:{id}:0", json.loads(setup)["word"]))
    await settles_on(discord, 1, "Gagné")


async def test_a_refused_reminder_is_judged_by_its_code(discord, bot):
    for member, fault in enumerate((*CLOSED_DIRECT, *BOT_HELD_BACK), 2):
        discord.messages.refusing[DIRECT + member] = fault
        tap = await discord.use(1, member, 1, payloads.button("daily-remind::0"))
        answers = discord.exchange(tap).messages
        await until(answers.__len__)
        key = "reminder-closed" if fault in CLOSED_DIRECT else "reminder-failed"
        assert says(text_of(answers[0]), key)
