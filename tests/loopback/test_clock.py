"""The bot keeps Discord's time, whatever its host's clock says."""

from datetime import UTC, datetime

import pytest

from tests.club import query
from tests.wording import says
from tools.loopback.process import running

DAY = 24 * 3600
NOON = datetime(2031, 3, 14, 11, tzinfo=UTC)  # in Paris


async def run_with_clock(discord, database, days_ahead, play):
    discord.seconds_ahead = (NOON - datetime.now(UTC)).total_seconds()
    settings = {"LOOPBACK_HOST_SECONDS_AHEAD": str(discord.seconds_ahead + days_ahead * DAY)}
    async with running(discord, database.parent, settings=settings):
        await play()
    return (database.parent / "log").read_text(encoding="utf-8")


@pytest.mark.parametrize(("days_ahead", "warnings"), [(200, 1), (-3, 1), (0, 0)])
async def test_the_card_shows_discords_day_from_the_first_start(
    discord, database, days_ahead, warnings
):
    async def play():
        for channel in (1, 2):
            assert says((await discord.ask(channel, 2, "!defi")).text, "daily-card-title", day=14)

    log = await run_with_clock(discord, database, days_ahead, play)
    assert log.count("clock is wrong") == warnings
    assert query(database, "SELECT day FROM daily_challenges") == [(NOON.toordinal(),)]


async def test_the_clock_follows_discord_after_the_machine_has_slept(discord, database):
    async def play():
        await discord.ask(1, 2, "!defi")
        discord.seconds_ahead += DAY
        await discord.ask(2, 2, "!aide")
        await discord.ask(2, 2, "!aide")  # so the answer to the first has been read
        assert says((await discord.ask(3, 2, "!defi")).text, "daily-card-title", day=15)

    await run_with_clock(discord, database, 0, play)
