"""A database that an earlier release wrote under a clock that was ahead."""

from datetime import timedelta

import discord.utils
import pytest

from tests.club import pattern, private_text
from tests.daily import puzzles, win_word
from tests.wording import says

HOUR, DAY = 3600, 24 * 3600


@pytest.fixture
def set_clock(club, monkeypatch):
    """A simulated server tells no date, so the bot follows its host, as earlier releases did."""

    async def restart_with_clock(days_ahead):
        def host_time():
            return (discord.utils.utcnow() + timedelta(days_ahead)).timestamp()

        monkeypatch.setattr("bot.delivery.clock.host_time", host_time)
        if not days_ahead:
            club.sql("DELETE FROM fingerprints WHERE subject = 'future dates'")
        return await club.heard(club.restart())

    return restart_with_clock


@pytest.fixture
async def card(club):
    await club.say("!defi")
    return club.board


async def test_the_real_day_comes_back_with_its_puzzles_and_streaks(club, card, set_clock):
    for _ in range(2):
        await win_word(club, card, "bob")
        await club.wait(DAY)
    await club.say("!defi")
    real = puzzles(club)
    await set_clock(200)
    await club.say("!defi")
    assert says(await win_word(club, card, "bob"), "daily-streak", days=1) and puzzles(club) != real
    await club.click("Mot du jour", "carol", card)

    await set_clock(0)
    assert puzzles(club) == real and club.points() == {"bob": 42}
    assert says(
        private_text(await club.pick("a", "carol", club.private("carol"))), "ending.expired"
    )
    assert says(await win_word(club, card, "bob"), "daily-streak", days=3, best=3)
    for _ in range(2):
        await club.wait(DAY)
    assert club.sql("SELECT * FROM daily_tries") == []


@pytest.mark.parametrize("days_ahead", [1, 2])
async def test_a_day_that_opened_a_little_early_stays_and_costs_no_streak(
    club, card, set_clock, days_ahead
):
    await win_word(club, card, "carol")
    await club.wait(DAY)
    await win_word(club, card, "alice")
    await club.wait(DAY)
    await club.say("!defi")
    await set_clock(days_ahead)
    await club.say("!defi")
    early = puzzles(club)
    await set_clock(0)
    assert says(await win_word(club, card, "alice"), "daily-streak", days=2)
    assert says(await win_word(club, card, "carol"), "daily-streak", days=1)  # she missed a day
    assert puzzles(club) == early


async def test_announcements_come_again_from_the_next_morning(club, set_clock):
    await club.say("!config annonces jeux")
    await club.wait(8 * HOUR)
    await set_clock(200)
    club.sql("UPDATE announcements SET day_before = day - 200")  # as release 1.2 kept it
    assert await set_clock(0) == ""
    assert says(await club.wait(DAY), "daily-card-title", day=2)


async def test_no_ceiling_or_wait_lasts_until_the_false_date(club, set_clock):
    await club.say("!config plafond 5")
    await set_clock(200)
    await club.rig_hangman("licence")
    await club.say("bob: licence", "!pendu", "e", "bob: a", "bob: b", "bob: d")
    await set_clock(0)
    assert pattern(await club.say("bob: c")) == "_ _ C E _ C E"
    await club.say("bob: licence")
    assert club.points()["bob"] == 10


async def test_the_mending_happens_once(club):
    club.sql("UPDATE servers SET left_at = NULL")
    club.sql("INSERT INTO servers (id, left_at) VALUES (1, 9e9)")
    await club.restart()
    assert club.sql("SELECT left_at FROM servers WHERE id = 1") == [(9e9,)]


async def test_a_try_that_a_false_midnight_deleted_stays_used(club, card, set_clock):
    await win_word(club, card, "bob")
    await set_clock(200)
    assert club.sql("SELECT * FROM daily_tries") == []
    await set_clock(0)
    again = private_text(await club.click("Mot du jour", "bob", card))
    assert says(again, "daily-result", points=14) and club.points() == {"bob": 14}
