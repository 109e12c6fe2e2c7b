"""Inputs that hang the solver library, which is replaced here by one that waits for a file."""

import signal
import sys

import pytest

from tests.wording import says
from tools.loopback.payloads import OWNER_ID
from tools.loopback.process import running, until

LIBRARY = """
import pathlib, time

def solve(year, day, part, text):
    with open("tries", "a") as tries:
        tries.write(".")
    while day == 9 and not pathlib.Path("go").exists():
        time.sleep(0.05)
    return "7"
"""
HANGING = "!sub 2019 jour 9 `1105,1,0`"


@pytest.fixture
async def hung_bot(discord, database):
    """Five members' inputs have had their first try, and wait for their second."""
    folder = database.parent
    (folder / "advent_of_code.py").write_text(LIBRARY)
    (folder / "tries").touch()
    async with running(discord, folder) as process:
        for member in range(11, 16):
            await discord.say(member, member, HANGING)
        await until(lambda: len((folder / "tries").read_text()) >= 2)
        yield process


async def test_they_hold_up_neither_an_example_nor_a_large_import(discord, hung_bot):
    assert "||7||" in (await discord.ask(1, 2, "!sub 2020 jour 1\n1000\n1020")).text
    words = "\n".join(f"{word} : {'x' * 190}" for word in ["magma", "lave"] * 400)
    imported = await discord.ask(2, OWNER_ID, "!mots ajouter", words.encode())
    assert says(imported.text, "words-done.add", count=2)
    assert sum(bool(discord.shown[member]) for member in range(11, 16)) <= 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
async def test_a_shutdown_answers_those_that_wait(discord, hung_bot):
    hung_bot.send_signal(signal.SIGTERM)
    await hung_bot.wait()
    told = [shown.text for member in range(11, 16) for shown in discord.shown[member]]
    assert sum(says(text, "restarting") for text in told) >= 4
