"""The simulated clock starts on 1 January at 1:00 in Paris."""

import json
from string import ascii_uppercase

import pytest

from bot.text.spelling import fold, letters
from tests.club import buttons_of, pattern, private_text, text_of
from tests.daily import puzzles, win_word
from tests.wording import says

HOUR, DAY = 3600, 24 * 3600


@pytest.fixture
async def card(club):
    await club.say("!defi")
    return club.board


async def test_the_word_is_scored_listed_and_played_once(club, card):
    word = puzzles(club)["hangman"]["word"]
    result = await win_word(club, card, "bob", misses=2)
    assert "🟥🟥🟩 · **10** points" in result and "1 jour**" in result
    assert list(buttons_of(club.private("bob"))) == ["Me rappeler"]
    await win_word(club, card, "carol")
    assert "bob" in club.text and "carol" not in club.text  # edited at most every 5 s
    await club.restart()
    await club.wait(5)
    assert "carol 🟩 **14**\nbob 🟥🟥🟩 **10**" in club.text
    assert word not in club.text and club.bot_messages == [card]

    assert "**10** points" in private_text(await club.click("Mot du jour", "bob", card))
    for scores, is_listed in (("", True), ("défi", True), ("pendu", False)):
        assert ("🥈 bob · **10**" in await club.say(f"!scores {scores}")) == is_listed
    profile = await club.say("bob: !profil")
    assert "Défi 10" in profile and "1 jour" in profile and "Parties" not in profile


@pytest.mark.parametrize(("over_par", "points"), [(0, 6), (1, 4), (4, 2), (5, 0)])
async def test_the_bomb_loses_two_points_a_jump_over_par(club, card, over_par, points):
    hunt = puzzles(club)["hunt"]
    assert hunt["warm"] and hunt["jumps"] == hunt["par"] + 4
    assert all(12 <= hunt[side] <= 40 for side in ("width", "height"))
    await club.click("Bombe du jour", on=card)
    wrong = [[x, 0] for x in range(4) if [x, 0] not in (hunt["bomb"], hunt["start"])][:2]
    for x, y in [*(wrong * 9)[: hunt["par"] + over_par - 1], hunt["bomb"]][: hunt["jumps"]]:
        result = await club.press("Sauter", fill=f"{x} {y}")
    assert f"**{points}** point" in result
    assert club.points() == ({"alice": points} if points else {})
    assert f"Points : **{points}**" in await club.say("bob: !profil alice")


async def test_a_try_waits_beside_a_solo_round_until_midnight(club, card):
    await club.click("Mot du jour", on=card)
    await club.press("E")
    left = pattern(text_of(club.private()))
    await club.slash("pendu", solo=True)
    await club.wait(22 * HOUR)
    await club.restart()
    again = private_text(await club.click("Mot du jour", on=card))
    assert pattern(again) == left and buttons_of(club.private())["E"]["disabled"]
    yesterday = puzzles(club)
    await club.wait(HOUR + 1)
    assert says(private_text(await club.pick("a", on=club.private())), "daily-day-over")
    assert "1 jour" in await win_word(club, card)
    assert (
        "2 janvier" in await club.say("!defi")
        and f"**{yesterday['hangman']['word']}**" in club.text
    )
    assert "({}, {})".format(*yesterday["hunt"]["bomb"]) in club.text


async def test_a_streak_needs_a_win_each_day(club, card):
    for days, expected in (
        (0, "1 jour**"),
        (1, "2 jours"),
        (1, "3 jours"),
        (2, "1 jour** (record : 3)"),
    ):
        await club.wait(days * DAY)
        assert expected in await win_word(club, card)
    await club.wait(2 * DAY)
    assert "0 jour** (record : 3)" in await club.say("!profil")


async def test_no_setting_or_erasure_gives_a_second_try(club, card):
    await win_word(club, card)
    for change in ("fuseau Pacific/Honolulu", "fuseau Europe/Paris", "langue en", "langue fr"):
        await club.say(f"!config {change}")
        assert "**14**" in private_text(await club.click("Mot du jour", on=card))
    await club.say("!oublie-moi confirmer")
    await club.wait(5)
    assert "alice" not in text_of(club.bot_messages[0])
    assert "déjà joué" in private_text(await club.click("Mot du jour", on=card))

    first = puzzles(club)
    await club.wait(23.5 * HOUR)  # its mark has gone, and in Honolulu it is still that day
    await club.say("!config fuseau Pacific/Honolulu")
    await club.restart()
    await club.click("Mot du jour", on=card)
    assert puzzles(club) != first


async def test_a_time_zone_that_cuts_a_day_short_costs_no_streak(club, card):
    await win_word(club, card)
    await club.wait(DAY + 12 * HOUR)  # not played yet, and already over in Kiritimati
    await club.say("!config fuseau Pacific/Kiritimati")
    assert "2 jours" in await win_word(club, card)


async def test_a_time_zone_that_ends_the_challenge_says_so(club, card):
    await club.click("Mot du jour", on=card)
    await club.wait(13 * HOUR)
    assert "⚠️" not in await club.say("!config fuseau Asia/Tokyo")  # 22:00 there
    assert "défi du jour est terminé" in await club.say("!config fuseau Pacific/Auckland")
    assert says(private_text(await club.pick("a", on=club.private())), "daily-day-over")
    assert "⚠️" not in await club.say("!config fuseau Pacific/Kiritimati")  # none is drawn yet


async def test_the_word_is_fresh_allowed_and_kept_out_of_other_rounds(club):
    kept = "'licence', 'xylophone', 'zigzag', 'chat', 'labyrinthe', 'whisky'"
    club.sql(f"DELETE FROM words WHERE word NOT IN ({kept})")
    club.sql("INSERT OR REPLACE INTO words VALUES ('fr', 'facile', 'noun', 'easy', '', 0)")
    club.sql("UPDATE words SET tier = 'hard' WHERE word != 'facile'")
    await club.restart()
    await club.say("!mots bannir whisky")
    words = []
    for _ in range(3):
        await club.say("!defi")
        words.append(puzzles(club)["hangman"]["word"])
        for _ in range(6):
            await club.say("!pendu", "!stop")
            assert club.setup("hangman")["word"] != words[-1]
        await club.wait(DAY)
    assert sorted(words) == ["licence", "xylophone", "zigzag"]
    assert all(6 <= len(letters(word)) <= 9 for word in words)


async def test_servers_get_different_challenges(club, card):
    other = club.env.create_guild("Autre")
    await other.add_member(club.member("bob").user).send(other.create_text_channel("x"), "!daily")
    assert len(set(club.sql("SELECT setups FROM daily_challenges"))) == 2


async def test_a_word_drawn_in_another_language_says_so(club, card):
    await club.say("!config langue en")
    assert "is French" in private_text(await club.click("Word of the day", on=card))


async def test_a_challenge_that_outlasts_midnight_says_when_the_next_comes(club, card):
    assert "Nouveau défi à minuit" in await win_word(club, card)
    assert "plus d’un jour" in await club.say("!config fuseau Pacific/Honolulu")  # 31 December
    assert "nouveau défi dans 34 h" in await win_word(club, card, "bob")


async def test_an_edit_that_discord_fails_is_made_later(club, card):
    path = f"/channels/{club.channel.id}/messages/{card.id}"
    club.env.inject_error("PATCH", path, status=503, times=4)
    await win_word(club, card, "bob")
    await club.wait(30)
    assert "bob" not in club.text
    await club.wait(60)
    assert "bob" in club.text and club.sql("SELECT kind FROM agenda") == [("daily-midnight",)]


async def test_a_card_that_is_up_to_date_is_not_edited(club):
    assert (await club.say("!defi")).count("Défi du") == 1
    assert await club.wait(120) == ""


async def lose_word(club, card, by="alice"):
    await club.click("Mot du jour", by, card)
    word = fold(puzzles(club)["hangman"]["word"]).upper()
    return await club.press(*[key for key in ascii_uppercase if key not in word][:7], by=by)


async def test_a_lost_try_neither_starts_nor_extends_a_streak(club, card):
    assert "Série" not in await lose_word(club, card)
    await club.wait(DAY)
    assert "1 jour**" in await win_word(club, card)
    await club.wait(DAY)
    assert "1 jour**" in await lose_word(club, card)
    await club.wait(DAY)
    assert "1 jour** (record : 1)" in await win_word(club, card)


async def test_two_wins_on_one_day_are_one_day_of_a_streak(club, card):
    await win_word(club, card)
    await club.click("Bombe du jour", on=card)
    last = await club.press("Sauter", fill="{} {}".format(*puzzles(club)["hunt"]["bomb"]))
    assert "Gagné" in last and "1 jour** (record : 1)" in last


async def test_finishers_with_equal_points_rank_by_fewest_moves_and_then_by_time(club, card):
    for name in ("bob", "carol", "dave"):  # so that their ids are in the wrong order
        club.member(name)
    await club.click("Mot du jour", "bob", card)
    await club.press(fold(puzzles(club)["hangman"]["word"])[0].upper(), by="bob")
    for name in ("bob", "dave", "carol"):
        await win_word(club, card, name)
        await club.wait(6)
    assert "dave 🟩 **14**\ncarol 🟩 **14**\nbob 🟩🟩 **14**" in club.text


async def test_a_move_to_the_west_revives_no_streak(club, card):
    await win_word(club, card, "bob")
    await club.wait(2 * DAY)
    await win_word(club, card, "carol")
    await club.say("!config fuseau Pacific/Honolulu")
    await club.restart()
    assert says(await win_word(club, card, "bob"), "daily-streak", days=1, best=1)


async def test_stop_points_to_a_private_round(club, card):
    await club.click("Mot du jour", "bob", card)
    assert "jusqu’à minuit" in private_text(await club.slash("stop", by="bob"))
    await club.slash("batman", solo=True)
    assert "Abandonner" in private_text(await club.slash("stop"))
    assert "Aucune partie" in private_text(await club.slash("stop", by="carol"))
    await club.say("!pendu")
    await club.slash("batman", by="carol", solo=True)
    assert "Abandonner" in private_text(await club.slash("stop", by="carol"))


@pytest.mark.parametrize(("under_par", "points"), [(5, 14), (1, 8), (0, 6), (-1, 4), (-4, 2)])
async def test_the_bomb_is_scored_around_par(club, card, under_par, points):
    hunt = puzzles(club)["hunt"] | {"start": [0, 0], "bomb": [11, 11], "par": 6, "jumps": 10}
    setups = json.dumps(puzzles(club) | {"hunt": hunt})
    club.sql("UPDATE daily_challenges SET setups = ?", setups)
    await club.click("Bombe du jour", "bob", card)
    for x in range(1, 6 - under_par):
        await club.press("Sauter", by="bob", fill=f"{x} 0")
    assert f"**{points}** points" in await club.press("Sauter", by="bob", fill="11 11")
    assert club.points() == {"bob": points}


async def test_a_past_card_keeps_its_results_even_those_of_its_last_seconds(club, card):
    word = puzzles(club)["hangman"]["word"]
    await club.wait(23 * HOUR - 3)
    for name in ("bob", "carol"):
        await win_word(club, card, name)
    await club.wait(60)
    yesterdays = club.text
    assert "bob 🟩" in yesterdays and "carol 🟩" in yesterdays
    assert "**14** points" in await win_word(club, card, "dave")
    await club.wait(60)
    assert club.text == yesterdays
    today = await club.say("!defi")
    assert "dave 🟩" in today and f"[**{word}**](<https://fr.wiktionary.org/wiki/" in today
    assert text_of(club.bot_messages[0]) == yesterdays


async def test_cleared_points_leave_the_card_and_give_no_second_try(club, card):
    for name in ("bob", "carol"):
        await win_word(club, card, name)
    await club.say("!scores effacer bob")
    await club.click("Effacer les points")
    await club.wait(5)
    listed = text_of(club.bot_messages[0])
    assert "carol" in listed and "bob" not in listed
    assert "A" not in buttons_of((await club.click("Mot du jour", "bob", card)).response)


async def test_a_server_that_has_stopped_playing_is_no_longer_woken_at_midnight(club):
    await club.say("!defi")
    await club.wait(24 * 3600)
    assert club.tables()["agenda"] == []
