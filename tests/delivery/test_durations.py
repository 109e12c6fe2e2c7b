"""How long the bot waits, on the simulated clock. Discord is slow by that clock too."""

import asyncio

from tests.club import text_of
from tests.wording import says
from tools.loopback.process import until


def delay_edits(club, monkeypatch, seconds):
    http = club.env.bot.http
    request = http.request

    async def slowly(route, **details):
        if route.method == "PATCH":
            await asyncio.sleep(seconds)
        return await request(route, **details)

    monkeypatch.setattr(http, "request", slowly)


async def win_the_word(club, name):
    await club.tap("daily:hangman:0", name)
    ((round_id,),) = club.sql("SELECT max(id) FROM rounds")
    await club.tap(f"ask-word:{round_id}:0", name, club.setup("hangman")["word"])


async def test_who_finishes_during_a_cards_edit_is_listed_five_seconds_after_it(club, monkeypatch):
    def listed():
        text = text_of(club.bot_messages[0])
        return [name for name in ("bob", "carol") if says(text, "daily-line", name=name)]

    await club.say("!defi")
    delay_edits(club, monkeypatch, 1)
    await win_the_word(club, "bob")
    await club.wait(0.5)
    await win_the_word(club, "carol")
    assert listed() == []
    await club.wait(0.5)
    assert listed() == ["bob"]
    await club.wait(5.9)  # the next edit takes its second too
    assert listed() == ["bob"]
    await club.wait(0.2)
    assert listed() == ["bob", "carol"]


async def test_a_tap_that_has_to_wait_is_acknowledged_within_discords_three_seconds(club):
    await club.say("!pendu ||vingt-cinq||")
    board, bob = club.board, club.member("bob")
    async with club.slow_commit() as queued:
        tapping = asyncio.create_task(bob.click(board, label="V"))
        await queued(1)
        await asyncio.sleep(0)  # until its deadline has begun to count
        club.skip(2)
        await until(lambda: club.env.http_requests[-1].path.endswith("/callback"))
    await tapping
    assert "V _ _" in club.text
