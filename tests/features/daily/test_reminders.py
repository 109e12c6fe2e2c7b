"""The simulated clock starts on 1 January at 1:00 in Paris."""

import pytest

from tests.club import private_text, text_of
from tests.daily import win_word
from tests.wording import says
from tools.loopback.messages import BOT_HELD_BACK, CLOSED_DIRECT, Fault

HOUR, DAY = 3600, 24 * 3600


@pytest.fixture
async def card(club):
    """bob has won today, and has asked to be reminded. It is 2 January at 19:00."""
    await club.say("!defi")
    card = club.board
    await win_word(club, card, "bob")
    assert says(await club.press("Me rappeler", by="bob"), "reminder-sent")
    assert says(text_of(direct(club)[0]), "reminder-on", hour=20)
    for _ in range(2):
        await club.wait(21 * HOUR)
    assert reminders(club) == []
    return card


def direct(club, name="bob"):
    return club.member(name).user.dm_channel.history()


def reminders(club):
    return [text for text in map(text_of, direct(club)) if says(text, "reminder")]


async def pass_days(club, count):
    for _ in range(count):
        await club.wait(2 * HOUR)
        await club.wait(22 * HOUR)


async def test_one_comes_at_eight_with_the_streak_and_a_link_whatever_restarts(club, card):
    await club.wait(HOUR - 5)
    assert reminders(club) == []
    await club.wait(10)
    await club.restart()
    await club.say("!config fuseau Europe/London")
    await club.wait(2 * HOUR)
    (reminder,) = reminders(club)
    assert says(reminder, "reminder-streak", days=1)
    assert f"/channels/{club.server.id}/{club.channel.id}" in reminder


async def test_none_comes_after_a_finished_try_but_one_does_after_an_open_one(club, card):
    await win_word(club, card, "bob")
    await pass_days(club, 1)
    await club.click("Mot du jour", "bob", card)
    assert reminders(club) == []
    await pass_days(club, 1)
    assert len(reminders(club)) == 1


async def test_they_stop_after_three_in_a_row_that_brought_no_play(club, card):
    await pass_days(club, 2)
    await win_word(club, card, "bob")
    await pass_days(club, 7)
    assert [says(each, "reminder-last") for each in reminders(club)] == [False] * 4 + [True]
    assert not says(reminders(club)[1], "reminder-streak", days=0)
    assert club.sql("SELECT * FROM daily_reminders") == []
    assert club.sql("SELECT * FROM agenda WHERE kind = 'daily-reminders'") == []


async def test_one_that_the_bot_missed_is_not_sent_past_midnight(club, card):
    club.env.bot.services.agenda.close()  # as if the bot were down
    await club.wait(6 * HOUR)
    await club.restart()
    await club.wait(HOUR)
    assert reminders(club) == []
    await club.wait(18 * HOUR + 1)
    assert len(reminders(club)) == 1


async def test_a_new_time_zone_moves_it(club, card):
    await club.say("!config fuseau Europe/Athens")
    await club.wait(5)
    assert len(reminders(club)) == 1


@pytest.mark.parametrize("way", ["button", "exclusion", "erasure", "removal"])
async def test_they_stop(club, card, way):
    bob = club.member("bob")
    if way == "button":
        await bob.user.click(direct(club)[0], label="Arrêter les rappels")
        assert says(text_of(direct(club)[0]), "reminder-off")
    elif way == "removal":
        club.env.backend.remove_guild(club.server.id)
    else:
        await club.say("!exclure bob 1m" if way == "exclusion" else "bob: !oublie-moi confirmer")
    await pass_days(club, 1)
    assert reminders(club) == []


@pytest.mark.parametrize("fault", [*CLOSED_DIRECT, *BOT_HELD_BACK, Fault(503)], ids=str)
async def test_a_failure_is_not_tried_again_and_only_closed_messages_end_them(club, card, fault):
    path = f"/channels/{direct(club)[0].channel.id}/messages"
    club.env.inject_error("POST", path, status=fault.status, code=fault.code, times=3)
    await pass_days(club, 3)
    assert reminders(club) == []
    await pass_days(club, 1)
    assert len(reminders(club)) == (fault not in CLOSED_DIRECT)


@pytest.mark.parametrize(("code", "key"), [(50007, "reminder-closed"), (20026, "reminder-failed")])
async def test_a_member_who_cannot_be_written_to_is_told_and_gets_none(club, code, key):
    await club.say("!defi")
    await win_word(club, club.board)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=code, times=1)
    assert says(private_text(await club.click("Me rappeler", on=club.private())), key)
    assert club.sql("SELECT * FROM daily_reminders") == []


async def test_asking_again_on_the_same_evening_brings_no_second(club, card):
    await club.wait(2 * HOUR)
    await club.member("bob").user.click(direct(club)[-1], label="Arrêter les rappels")
    assert says(await club.tap("daily-remind::0", "bob"), "reminder-sent")
    await club.wait(HOUR)
    assert reminders(club) == []


async def test_the_link_follows_the_member_to_another_channel(club, card):
    other = club.server.create_text_channel("autre")
    await club.say("!defi", channel=other)
    await club.click("Mot du jour", "bob", other.history()[-1])
    await club.wait(2 * HOUR)
    assert f"/{other.id}" in reminders(club)[0]


async def test_a_day_that_a_move_west_has_prolonged_is_reminded_of_on_its_last_evening(club, card):
    await club.wait(7 * HOUR)
    await club.say("!defi", "!config fuseau America/Los_Angeles")
    await club.wait(4 * HOUR)
    assert len(reminders(club)) == 1
    await club.wait(DAY)
    assert len(reminders(club)) == 2


async def test_a_member_who_has_left_gets_none(club, card):
    bob = club.member("bob")
    club.env.backend.remove_member(club.server.id, bob.id)
    await pass_days(club, 1)
    assert reminders(club) == [] and club.sql("SELECT * FROM daily_reminders") == []


async def test_one_comes_if_discord_cannot_say_whether_the_member_has_left(club, card):
    club.env.inject_error("GET", "/guilds/*/members/*", status=403, code=50001)
    await pass_days(club, 1)
    assert len(reminders(club)) == 1


async def test_a_second_request_that_fails_keeps_the_first(club, card):
    club.env.inject_error("POST", "/users/@me/channels", status=400, code=40003)
    assert says(await club.tap("daily-remind::0", "bob"), "reminder-failed")
    await pass_days(club, 1)
    assert len(reminders(club)) == 1
