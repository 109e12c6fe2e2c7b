"""The simulated clock starts on 1 January at 1:00 in Paris."""

import pytest

from bot.delivery.sending.sender import ATTEMPTS
from tests.wording import says

HOUR, DAY = 3600, 24 * 3600


def posts(club):
    return [request for request in club.env.http_requests if request.method == "POST"]


@pytest.fixture(autouse=True)
async def announced(club):
    assert "à 8 h" in await club.say("!config annonces #jeux")


async def test_the_card_comes_at_eight_once_a_day_until_it_is_turned_off(club):
    assert await club.wait(7 * HOUR - 5) == ""
    assert "1er janvier" in await club.wait(10)
    await club.restart()
    await club.say("!config fuseau Europe/London")
    assert await club.wait(23 * HOUR) == ""
    assert (await club.wait(2 * HOUR + 5)).count("Défi du") == 1
    await club.say("!config annonces non")
    assert await club.wait(2 * DAY) == ""


async def test_missed_days_are_not_made_up(club):
    club.env.bot.services.agenda.close()  # as if the bot were down
    await club.wait(3 * DAY + 10 * HOUR)
    heard = await club.heard(club.restart())
    assert heard.count("Défi du") == 1 and "4 janvier" in heard


@pytest.mark.parametrize(("seconds", "is_resent"), [(60, True), (600, False)])
async def test_after_a_kill_it_is_resent_only_while_its_nonce_holds(club, seconds, is_resent):
    await club.wait(7 * HOUR + 1)
    first = posts(club)[-1]
    club.env.bot.services.agenda.close()
    club.sql("UPDATE announcements SET outcome = NULL")
    club.sql("UPDATE agenda SET due_at = 0 WHERE kind = 'announcements'")
    await club.wait(seconds)
    await club.restart()
    assert (posts(club)[-1] is not first) == is_resent
    assert posts(club)[-1].json["nonce"] == first.json["nonce"]


async def test_a_lost_channel_or_permission_shows_and_is_not_hammered(club):
    other = club.server.create_text_channel("annonces")
    assert "⚠️" not in await club.say("!config annonces annonces")
    club.env.inject_error("POST", f"/channels/{other.id}/messages", status=403, times=None)
    before = len(posts(club))
    await club.wait(2 * DAY)
    assert len(posts(club)) == before + 2 and "⚠️" in await club.say("!config")

    await club.say("!config annonces jeux", "!config annonces annonces")
    for lose in (
        lambda: club.set_permissions(other, send_messages=False),
        lambda: club.env.backend.delete_channel(other.id) or club.env.settle(),
    ):
        await lose()
        before = len(posts(club))
        await club.wait(2 * DAY)
        assert len(posts(club)) == before and "⚠️" in await club.say("!config")


async def test_a_time_zone_that_goes_back_a_day_brings_no_second_card(club):
    await club.say("!defi", "!config fuseau Pacific/Honolulu")
    assert (await club.wait(DAY)).count("Défi du") == 1 and "1er janvier" in club.text


async def test_a_time_zone_that_jumps_over_eight_brings_the_card_at_once(club):
    assert "Défi du" not in await club.say("!config fuseau Europe/Athens")
    assert "Défi du" in await club.say("!config fuseau Asia/Tokyo")


async def test_the_card_comes_once_its_channel_can_be_written_in_again(club):
    await club.set_permissions(send_messages=False)
    assert await club.wait(7 * HOUR + 600) == ""
    await club.set_permissions(send_messages=True)
    assert (await club.wait(700)).count("1er janvier") == 1


async def test_an_archived_thread_still_gets_the_card(club):
    thread = await club.new_thread()
    await club.say("!config annonces fil")
    await club.env.bot.get_channel(thread.id).edit(archived=True)
    await club.env.settle()
    assert club.env.bot.get_channel(thread.id) is None and "⚠️" not in await club.say("!config")
    assert "1er janvier" in await club.wait(7 * HOUR + 5)


async def test_a_forum_is_refused_and_a_zone_with_no_summer_time_is_warned_of(club):
    club.server.create_forum_channel("questions")
    await club.env.settle()
    assert "Un forum ne prend pas" in await club.say("!config annonces questions")
    assert "heure d’été" in await club.say("!config fuseau EST")
    assert "heure d’été" not in await club.say("!config fuseau Toronto")


async def test_a_passing_failure_is_tried_again_within_a_minute_and_warns_of_nothing(club):
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=ATTEMPTS)
    assert await club.wait(7 * HOUR + 20) == ""
    assert says(await club.wait(30), "daily-how")
    assert await club.wait(HOUR) == ""
    assert not says(await club.say("!config"), "announcements-stuck")


async def test_a_refusal_is_warned_of_until_the_channel_is_changed_or_turned_off(club):
    club.server.create_text_channel("annonces")
    for change in ("annonces", "non"):
        club.env.inject_error("POST", "/channels/*/messages", status=403)
        assert await club.wait(DAY) == ""
        assert says(await club.say("!config plafond 9"), "announcements-stuck")
        assert not says(await club.say(f"!config annonces {change}"), "announcements-stuck")
    await club.wait(DAY)
    assert club.sql("SELECT * FROM agenda WHERE kind = 'announcements'") == []


async def test_a_card_that_was_deleted_before_its_answer_came_is_no_refusal(club):
    club.env.inject_error("POST", "/channels/*/messages", status=404, code=10008)
    assert await club.wait(8 * HOUR) == ""
    assert not says(await club.say("!config"), "announcements-stuck")


async def test_turned_on_at_eight_they_begin_tomorrow_even_in_a_new_time_zone(club):
    await club.say("!config annonces non")
    await club.wait(7 * HOUR + 60)
    for line in ("!config fuseau Europe/Rome", "!config annonces jeux", "!config fuseau Paris"):
        assert not says(await club.say(line), "daily-how")
    assert await club.wait(DAY - 120) == ""
    assert says(await club.wait(120), "daily-how")


async def test_two_channels_are_refused(club):
    club.server.create_text_channel("annonces")
    for channels in ("jeux annonces", "nulle-part"):
        assert says(await club.say(f"!config annonces {channels}"), "setting-announcements.bad")
