"""Taps that come before the board has caught up."""

from tests.club import query
from tests.loopback.helpers import SECRET, settles_on
from tools.loopback import payloads
from tools.loopback.messages import text_of, walk
from tools.loopback.process import until


async def tap(discord, board, *labels):
    """All at once. Gives what each was answered."""
    ids = {part.get("label"): part.get("custom_id") for part in walk(board["components"])}
    taps = [await discord.use(1, 3, int(board["id"]), payloads.button(ids[n])) for n in labels]
    exchanges = list(map(discord.exchange, taps))
    await until(lambda: all(exchange.kind for exchange in exchanges))
    return exchanges


async def test_a_double_tap_buys_one_hint(discord, bot, database):
    first = await discord.ask(1, 2, SECRET)
    _, second = await tap(discord, discord.standing[1][first.id], "Indice", "Indice")
    assert "déjà été donné" in text_of(second.messages[0])
    await settles_on(discord, 1, "**6** essais")
    await tap(discord, discord.standing[1][first.id], "Indice")
    assert query(database, "SELECT move FROM moves") == [("?",), ("?",)]


async def test_overlapping_taps_leave_a_private_board_that_reports_the_last(discord, bot):
    invitation = await discord.ask(1, 2, "!pendu solo")
    (opened,) = await tap(discord, discord.standing[1][invitation.id], "Jouer")
    exchanges = await tap(discord, opened.messages[0], "K", "W", "Y")
    assert "user3 : **Y**" in text_of(discord.messages.private[opened.original_id])
    assert [exchange.requests for exchange in exchanges] == [1, 1, 1]


async def test_a_key_right_behind_giving_up_advises_no_public_round(discord, bot):
    invitation = await discord.ask(1, 2, "!pendu solo")
    (opened,) = await tap(discord, discord.standing[1][invitation.id], "Jouer")
    _, late = await tap(discord, opened.messages[0], "Abandonner", "E")
    assert "bouton du salon" in text_of(late.messages[0])
