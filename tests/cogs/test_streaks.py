"""The daily challenge's streaks, across changes of time zone that move no midnight."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

from bot.features.daily.challenges import MIDNIGHT
from tests.daily import win_word
from tests.wording import says

DAY = 24 * 3600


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
