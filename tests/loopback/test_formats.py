"""What a release left behind goes on working, in the bot's own process."""

import asyncio

import pytest

from tests.club import FORMATS, query
from tests.formats import restore_dump
from tools.loopback import payloads
from tools.loopback.payloads import OWNER_ID, SERVER_ID
from tools.loopback.process import running, until
from tools.loopback.server import LoopbackDiscord

# In each channel: who says what, and what the answer must hold.
CHECKS = {
    1: (3, "g", ["`A _ G _ E`", "**6** essais"]),
    2: (3, "s", ["`S A _   À   _ _ S`"]),
    3: (3, "p", ["`P _ _ _ _ _ ' Î _ _`", "Raté : PATATE"]),
    4: (3, "?stop", ["Gérer les messages"]),
    5: (3, "1 49", ["(20, 30) → **DL**", "**12** sur 14", "💣 (1, 49)"]),
    6: (3, "21 7", ["(50, 50) → **UL**", "(21, 7) → **U**"]),
    7: (3, "16 16", ["(0, 0) → **plus froid**", "(16, 16) → **plus chaud**"]),
    8: (3, "?revoir", ["#1 user2", "marché"]),
    10: (3, "?scores pendu", ["🥇 user2 · **8** points"]),
    11: (2, "?profil", ["Victoires : **1**"]),
    12: (OWNER_ID, "?mots liste", ["`serveur` : **2** mots jouables", "1 mot banni"]),
    13: (OWNER_ID, "?config", ["America/Toronto", "<#9>", "**30 min**", "**25 lettres**"]),
}


@pytest.mark.parametrize(
    "version", sorted(path.stem[9:] for path in FORMATS.glob("database-*.sql"))
)
async def test_an_old_database_plays_on(discord, tmp_path, version):
    path = restore_dump(tmp_path, version)
    async with running(discord, tmp_path):
        asks = (discord.ask(channel, member, text) for channel, (member, text, _) in CHECKS.items())
        answers = await asyncio.gather(*asks)
        evil = await discord.ask(4, 2, "?stop")
    for answer, (*_, expected) in zip(answers, CHECKS.values(), strict=True):
        assert [part for part in expected if part not in answer.text] == []
    assert "Raté : E, A" in evil.text and "bouillon" in evil.text
    assert query(path, "SELECT count(*) FROM seen_words WHERE server_id = ?", SERVER_ID) == [(3,)]


@pytest.mark.parametrize("version", [6, 8, 11, 14])
async def test_lists_matches_private_rounds_and_bans_play_on(tmp_path, version):
    path = restore_dump(tmp_path, version)
    ((solo,),) = query(path, "SELECT id FROM rounds WHERE purpose = 'solo'")
    discord = LoopbackDiscord(range(21, 24), server_of=lambda _: 2 * SERVER_ID)
    async with discord, running(discord, tmp_path):
        last = (await discord.ask(21, 3, "magma")).text
        assert "Manche 2 sur 2" in last and "💬 roche" in last and "user3 · **22**" in last
        assert "banni" in (await discord.ask(22, 3, "!pendu bot guerre")).text
        assert "Défi 14" in (await discord.ask(22, 3, "!profil")).text
        click = discord.exchange(await discord.use(23, 4, 1, payloads.button(f"key:{solo} a:0")))
        await until(lambda: click.messages)
        assert "M A _ M A" in str(click.messages)
