"""What the day's card says of yesterday, and which cards stand."""

import asyncio

import pytest

from tests.club import private_text, text_of
from tests.daily import puzzles, win_word
from tests.wording import says

HOUR, DAY = 3600, 24 * 3600


@pytest.fixture
async def card(club):
    await club.say("!defi")
    return club.board


async def win_bomb(club, card, by):
    await club.click("Bombe du jour", by, card)
    await club.press("Sauter", by=by, fill="{} {}".format(*puzzles(club)["hunt"]["bomb"]))


async def test_it_crowns_the_most_points_over_both_puzzles_and_counts_the_players(club, card):
    assert len(club.text.splitlines()) == 2
    await win_word(club, card, "bob", misses=5)
    await win_bomb(club, card, "bob")
    await win_word(club, card, "carol")
    await club.click("Mot du jour", "dave", card)
    await club.wait(DAY)
    opening = (await club.say("!defi")).splitlines()[1]
    assert says(opening, "daily-winners", names="**bob**", count=1, points=18)
    assert says(opening, "daily-players", count=2)
    for _ in range(2):
        await club.wait(DAY)
    assert club.sql("SELECT * FROM daily_tries") == []


async def test_ties_share_the_crown_and_who_is_erased_or_cleared_leaves_it(club, card):
    for name, misses in (("bob", 0), ("carol", 0), ("dave", 1)):
        await win_word(club, card, name, misses)
    await club.wait(DAY)
    assert says(await club.say("!defi"), "daily-winners", names="**bob**, **carol**", count=2)
    today = club.board
    await club.say("bob: !oublie-moi confirmer", "!scores effacer carol")
    await club.click("Effacer les points")
    await club.wait(5)
    (shown,) = (text_of(each) for each in club.bot_messages if each.id == today.id)
    assert says(shown, "daily-winners", names="**dave**", count=1, points=12)
    assert says(shown, "daily-players", count=3) and says(shown, "daily-server-streak", days=1)
    assert str(club.member("bob").id) not in str(club.tables())


async def test_the_servers_streak_needs_anyones_win_and_a_members_shows_from_three(club, card):
    for day, names in enumerate(["bob", "carol", "bob carol", "bob carol"], 1):
        for name in names.split():
            await win_word(club, card, name)
        assert says(await club.say("!defi"), "daily-server-streak", days=day)
        card = club.board
        assert ("carol 🔥3 🟩" in club.text) == (day == 4)
        assert "bob 🔥" not in club.text
        await club.wait(DAY)
    assert says(await club.say("!defi"), "daily-server-streak", days=4)
    await club.wait(DAY)
    assert "🔥" not in await club.say("!defi") and "👑" not in club.text


async def test_each_channel_keeps_one_card_and_all_are_current(club):
    await club.say("!config annonces jeux")
    await club.wait(8 * HOUR)
    other = club.server.create_text_channel("autre")
    await club.say("!defi", channel=other)
    await club.slash("defi")
    await club.say("!defi")
    await club.restart()
    await win_word(club, club.board, "bob")
    await club.wait(5)
    _, here = club.bot_messages
    assert "bob 🟩" in text_of(here) and text_of(here) == text_of(other.history()[-1])


async def test_a_card_that_could_not_be_deleted_goes_later(club, card):
    path = f"/channels/{club.channel.id}/messages/{card.id}"
    club.env.inject_error("DELETE", path, status=503, times=4)
    await club.say("!defi")
    for _ in range(3):
        await club.wait(30)
    assert len(club.bot_messages) == 1 and club.board.id != card.id


async def test_after_midnight_a_tap_shows_the_answer_and_that_the_day_is_over(club, card):
    await club.click("Mot du jour", "bob", card)
    await club.click("Mot du jour", "carol", card)
    word = puzzles(club)["hangman"]["word"]
    await club.wait(DAY)
    for shown in (await club.press("E", by="bob"), await club.press("Proposer un mot", by="carol")):
        assert word in shown and says(shown, "daily-day-over")
    assert says(
        private_text(await club.click("Mot du jour", "bob", card)), "hangman-status", tries=7
    )


async def test_a_new_language_reaches_the_card(club, card):
    await club.say("!config langue en")
    await club.wait(5)
    assert says(text_of(club.bot_messages[0]), "daily-how", "en")


async def test_a_card_that_somebody_deleted_is_asked_for_only_once(club, card):
    path = f"/channels/{club.channel.id}/messages/{card.id}"
    club.env.inject_error("PATCH", path, status=404, code=10008, times=9)
    for name in ("bob", "carol"):
        await win_word(club, card, name)
        await club.wait(60)
    assert sum(request.path.endswith(path) for request in club.env.http_requests) == 1


async def test_a_ban_of_yesterdays_word_reaches_the_card_and_so_does_its_lifting(club, card):
    word = puzzles(club)["hangman"]["word"]
    await club.wait(DAY)
    await club.say("!defi")
    today = club.board.id
    for action, is_shown in (("bannir", False), ("debannir", True)):
        await club.say(f"!mots {action} {word}")
        await club.wait(6)
        (shown,) = (text_of(each) for each in club.bot_messages if each.id == today)
        assert (f"{word}](" in shown.replace("*", "")) == is_shown


@pytest.mark.parametrize("seconds", [0.1 + 0.2, 1 / 3, 0.123456789, 2.000000013])
async def test_quick_bans_at_odd_moments_do_not_hang_the_clock(club, seconds):
    await club.say("!defi")
    for word in ("guerre", "patate", "navet"):
        await club.say(f"!mots bannir {word}")
        await club.wait(seconds)
    await asyncio.wait_for(club.wait(20), 60)
    assert not club.sql("SELECT * FROM agenda WHERE kind = 'daily-card'")
