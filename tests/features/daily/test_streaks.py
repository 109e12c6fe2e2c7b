"""The daily challenge's streaks, across outages, clearings and changes of time zone."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from bot.features.daily.challenges import MIDNIGHT
from tests.daily import win_word
from tests.wording import says

HOUR, DAY = 3600, 24 * 3600


async def test_a_zone_with_the_same_midnight_warns_of_nothing_and_excuses_no_missed_day(club):
    await club.say("!defi")
    await win_word(club, club.board)
    await club.wait(DAY)
    card = await club.say("!defi", "!config fuseau Europe/Rome")
    assert not says(card, "daily-ended-by-timezone")
    assert not says(card, "daily-prolonged-by-timezone")
    await club.wait(DAY)
    assert says(await club.say("!profil"), "daily-streak", days=0, best=1)


async def test_a_move_west_books_the_end_of_the_day_for_the_new_midnight(club):
    await club.say("!defi")
    await club.say("!config fuseau Pacific/Honolulu")
    ((due,),) = club.sql("SELECT due_at FROM agenda WHERE kind = ?", MIDNIGHT)
    assert datetime.fromtimestamp(due, ZoneInfo("Pacific/Honolulu")).time() == time()


@pytest.mark.parametrize(
    ("stops_at", "down_for", "days"),
    [
        (19 * HOUR, 6 * HOUR, 2),
        (19 * HOUR, 2.5 * DAY, 2),
        (24 * HOUR - 30, 60, 1),  # a restart is no outage
        (9 * HOUR, 10 * HOUR, 1),  # the bot was back before the day's end
        (25 * HOUR, 2 * DAY, 1),  # the streak had already been broken
    ],
)
async def test_a_day_whose_end_the_bot_missed_breaks_no_streak(club, stops_at, down_for, days):
    await club.say("!defi")
    await win_word(club, club.board, "bob")
    await club.wait(23 * HOUR + stops_at)  # the clock starts at 1:00
    await club.restart(down_for)
    await club.wait(6 * HOUR)
    await club.say("!defi")
    assert says(await win_word(club, club.board, "bob"), "daily-streak", days=days, best=days)
    assert says(await club.say("!defi"), "daily-server-streak", days=days)


async def test_a_lost_connection_is_an_outage_too_and_excuses_no_later_day(club):
    await club.say("!defi")
    await win_word(club, club.board, "bob")
    await club.wait(40 * HOUR)
    await club.restart()
    club.env.bot.dispatch("shard_disconnect", 0)
    await club.wait(10 * HOUR)
    with club.env.time_context():
        club.env.bot.dispatch("shard_resumed", 0)
    await club.wait(1)
    assert says(await club.say("bob: !profil"), "daily-streak", days=1, best=1)
    await club.wait(DAY)
    assert says(await club.say("bob: !profil"), "daily-streak", days=0, best=1)


async def test_a_try_that_is_won_after_a_clearing_pays_nothing_but_keeps_the_streak(club):
    await club.say("!defi")
    await win_word(club, club.board, "bob")
    await club.wait(DAY)
    await club.say("!defi")
    card = club.board
    await club.click("Mot du jour", "bob", card)
    await club.press("W", by="bob")
    await club.say("!scores effacer bob")
    await club.click("Effacer les points")
    won = await win_word(club, card, "bob")
    assert says(won, "daily-cleared") and says(won, "daily-streak", days=2, best=2)
    assert club.points() == {}


async def test_removing_the_bot_burns_no_daily_try(club):
    await club.say("!defi")
    card = club.board
    await club.click("Mot du jour", "bob", card)
    club.env.bot.dispatch("guild_remove", club.env.bot.get_guild(club.server.id))
    await club.wait(60)
    assert says(await win_word(club, card, "bob"), "daily-result", points=14)


async def test_discords_outage_of_one_server_excuses_that_server_alone(club):
    south = await club.neighbour()
    for each in (club, south):
        await each.say("!defi")
        word = each.sql("SELECT word FROM daily_challenges WHERE server_id = ?", each.server.id)
        await each.click("Mot du jour")
        await each.press("Proposer un mot", fill=word[0][0])
    server = club.env.bot.get_guild(club.server.id)
    for hours, event in ((42, "guild_unavailable"), (7, "guild_available")):
        await club.wait(hours * HOUR)
        with club.env.time_context():
            club.env.bot.dispatch(event, server)
        await club.wait(1)
    assert says(await club.say("!profil"), "daily-streak", days=1, best=1)
    assert says(await south.say("!profil"), "daily-streak", days=0, best=1)
