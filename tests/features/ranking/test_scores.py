import asyncio
from datetime import UTC, datetime, timedelta

from tests.club import buttons_of
from tests.daily import win_word
from tests.wording import says

DAY = 24 * 3600


async def test_rankings_by_game_and_a_profile(club):
    await club.rig_hangman("licence")
    await club.say("e", "bob: z", "bob: licence", "!pendu", "bob: c", "!stop")
    await club.rig_hunt("!batman 4 4 5 0 0", [3, 3])
    await club.say("carol: 3 3")
    ranking = await club.say("carol: !top")
    assert "🥇 bob · **12** points\n🥈 alice · **6** points\n🥉 carol · **4** points" in ranking
    assert "carol, tu es n° 3" in ranking
    hunts = await club.say("!classement semaine BATMAN")
    assert "carol" in hunts and "bob" not in hunts and "pas encore de points" in hunts

    profile = await club.say(f"!profil {club.member('bob').mention}")
    for line in (
        "Points : **12**",
        "Parties : **2**",
        "Victoires : **1**",
        "**0** (record : 1)",
        "**67 %**",
    ):
        assert line in profile
    assert "vide" in await club.say("dave: !profil")
    assert "Par exemple" in await club.say("!scores hier")


async def test_pages_and_ties_among_200_players(club):
    for id in range(1, 201):
        club.sql(
            "INSERT INTO players VALUES (?, ?, ?, 1, 1, 1, 1, 1, 1, '')",
            id,
            club.server.id,
            "*_" * 16,
        )
        club.sql(
            "INSERT INTO totals VALUES (?, ?, 'total', 'all', ?)", id, club.server.id, 900 - id // 4
        )
    await club.set_permissions(embed_links=False)
    await club.say("!scores")
    assert (
        club.text.count("🥇") == 3 and club.text.count("#4") == 4 and "Page 1 sur 20" in club.text
    )
    await club.restart()
    await club.click("Suivante", by="bob")
    assert club.text.count("#8") == 1 and club.text.count("#12") == 4 and "Page 2" in club.text
    assert "Page 20 sur 20" in await club.say("!scores 99")


async def test_weeks_and_months_follow_the_servers_time_zone(club):
    now = club.env.now()
    months = (datetime(now.year + 1 + n // 12, n % 12 + 1, 1, tzinfo=UTC) for n in range(24))
    monday_the_first = next(day for day in months if day.weekday() == 0)
    await club.restart(down_for=(monday_the_first - timedelta(hours=3) - now).total_seconds())
    await club.rig_hangman("licence")
    await club.say("licence")
    assert "🥇" in await club.say("!scores semaine")
    await club.wait(2.5 * 3600)  # past midnight in Paris, but not in UTC
    for period in ("semaine", "mois"):
        assert "🥇" not in await club.say(f"!scores {period}")
    assert "🥇" in await club.say("!scores total")
    await club.say("!config fuseau america/new_york")
    for period in ("semaine", "mois"):
        assert "🥇 alice · **13**" in await club.say(f"!scores pendu {period}")


async def test_a_week_starts_on_monday_and_a_month_on_its_first(club):
    now = club.env.now()
    days = (datetime(now.year + 1, 3, day, 12, tzinfo=UTC) for day in range(1, 8))
    monday = next(day for day in days if day.weekday() == 0)
    await club.restart(down_for=(monday - now).total_seconds())
    await club.rig_hangman("licence")
    await club.say("licence")
    await club.wait(6 * DAY)
    assert "🥇" in await club.say("!scores semaine")
    await club.wait(DAY)
    assert "🥇" not in await club.say("!scores semaine")
    assert "🥇" in await club.say("!scores mois")


async def test_the_best_streak_outlasts_a_loss_and_a_shorter_streak(club):
    await club.rig_hangman("licence")
    await club.say("licence", "!pendu", "licence", "!pendu", "e", "!stop", "!pendu", "licence")
    assert "**1** (record : 2)" in await club.say("!profil")


async def test_a_recount_that_was_cut_short_is_finished_after_a_restart(club, caplog):
    await club.rig_hangman("licence")
    await club.say("licence")
    for id in range(1, 121):
        club.sql(
            "INSERT INTO players SELECT ?, server_id, 'x', 1, 1, 1, 1, 1, 1, '' FROM players"
            " LIMIT 1",
            id,
        )
        club.sql(
            "INSERT INTO results (round_id, player_id, server_id, game, points, at)"
            " SELECT round_id, ?, server_id, game, 1, at FROM results LIMIT 1",
            id,
        )
    club.sql(
        "CREATE TRIGGER cut BEFORE INSERT ON totals WHEN new.player_id = 70"
        " BEGIN SELECT RAISE(ABORT, 'x'); END"
    )
    await club.say("!config fuseau Europe/Lisbon")
    caplog.clear()
    assert "Page 1 sur 6" in await club.say("!scores semaine")
    club.sql("DROP TRIGGER cut")
    await club.restart()
    assert "Page 1 sur 13" in await club.say("!scores semaine")


async def test_the_ceiling_cuts_a_round_and_spares_the_daily(club):
    await club.rig_hangman("licence")
    await club.say("licence", "!pendu", "licence", "!pendu", "licence", "!pendu")
    assert "**+13** (11 comptés)" in await club.say("licence") and "!config plafond" in club.text
    assert "**+13** (non comptés)" in await club.say("!pendu", "licence")
    assert "compté" not in await club.say("!pendu", "bob: licence")
    await club.say("!defi")
    await club.click("Mot du jour")
    await club.press("Proposer un mot", fill="licence")
    assert club.points() == {"alice": 50 + 14, "bob": 13}

    await club.wait(23 * 3600)  # midnight in Paris, but not in UTC
    await club.say("!config plafond 20", "!pendu", "licence", "!pendu", "licence")
    assert club.points()["alice"] == 64 + 20
    await club.slash("config", plafond=0)
    assert "compté" not in await club.say("!pendu", "licence")


async def test_the_daily_does_not_use_up_the_ceiling(club):
    await club.say("!config plafond 14", "!defi")
    await club.click("Mot du jour")
    await club.press("Proposer un mot", fill=club.setup("hangman")["word"])
    await club.rig_hunt("!batman 4 4 5 0 0", [3, 3])
    assert "⛳ **1** saut pour un par de 2." in await club.say("3 3")
    assert club.points() == {"alice": 14 + 4}


async def test_a_month_ends_with_one_podium_and_a_shared_win(club):
    await club.rig_hangman("licence")
    await club.say("licence", "!pendu", "bob: licence", "!pendu", "carol: e", "!stop")
    assert "Mois gagnés" not in await club.say("!profil")
    await club.wait(29 * DAY)
    heard = await club.say("!config annonces jeux") + await club.wait(3 * DAY)
    assert heard.count("podium du mois : janvier") == 1
    assert "🥇 alice · **13** points\n🥇 bob · **13** points\n🥉 carol" in heard
    assert "podium" not in await club.heard(club.restart()) + await club.wait(30 * DAY)
    for name, has_won in (("alice", True), ("bob", True), ("carol", False)):
        assert ("Mois gagnés : **1** (janvier" in await club.say(f"!profil {name}")) == has_won


async def test_last_week_and_last_month(club):
    await club.rig_hangman("licence")
    await club.say("licence")
    assert "🥇" not in await club.say("!scores semaine dernière")
    await club.wait(7 * DAY)
    assert "🥇" in await club.say("!scores last week")
    await club.wait(28 * DAY)
    assert "🥇" in await club.say("!scores mois dernier pendu")
    assert "🥇" in await club.heard(club.slash("scores", periode="last-month"))
    assert "🥇" not in await club.say("!scores last week") + await club.say("!scores mois")
    assert "Par exemple" in await club.say("!scores dernier")


async def test_a_ranking_shows_the_name_last_used(club):
    await club.rig_hangman("licence")
    await club.say("bob: licence", "!pendu")
    for name, line, is_a_use in (
        ("Bo", "bonjour", False),
        ("Bob2", "e", True),
        ("B3", "!aide", True),
    ):
        club.env.backend.get_member(club.server.id, club.member("bob").id).nick = name
        await club.say(f"bob: {line}")
        assert (f"🥇 {name} ·" in await club.say("!scores")) == is_a_use


async def test_a_manager_clears_one_members_points_or_all(club):
    await club.rig_hangman("licence")
    await club.say("e", "bob: c", "carol: licence")
    assert "Gérer le serveur" in await club.say("bob: !scores effacer")
    assert "**carol**" in await club.say("!scores reset carol")
    await club.click("Effacer les points", by="bob")
    assert len(club.points()) == 3
    await club.click("Effacer les points")
    await club.say("!config fuseau Europe/Lisbon")  # a recount does not bring them back
    assert "carol" not in await club.say("!scores mois") and len(club.points()) == 2
    await club.slash("effacer-scores")
    await club.press("Effacer les points")
    assert club.tables()["totals"] == club.tables()["results"] == []


async def test_an_old_confirmation_clears_nothing(club):
    await club.rig_hangman("licence")
    await club.say("licence", "!scores effacer")
    await club.wait(601)
    await club.click("Effacer les points")
    assert club.points() == {"alice": 13}


async def test_each_wrong_line_has_its_own_refusal(club):
    for line, key in [
        ("!scores pendu batman", "scores-conflict"),
        ("!scores semaine mois", "scores-conflict"),
        ("!scores 1 2", "scores-conflict"),
        ("!scores 1000000", "scores-unknown-option"),
        ("!scores dernier", "scores-last-what"),
        ("!scores 999999", "scores-empty"),
        ("!scores ce mois-ci", "scores-empty"),
        ("!scores mois dernier", "scores-was-empty"),
        ("!profil 0", "member-unknown"),
        (f"!profil {2**63}", "member-unknown"),
        (f"!profil {2**63 - 1}", "profile-none"),
        (f"!scores effacer {club.member('bob').mention}", "reset-nothing"),
    ]:
        assert says(await club.say(line), key), line


async def test_a_page_has_only_the_lines_and_buttons_that_apply(club):
    await club.rig_hangman("licence")
    page = await club.say("bob: licence", "!scores")
    assert says(page, "scores-own-none") and not says(page, "scores-page")
    assert not buttons_of(club.board)
    await club.wait(7 * DAY)
    page = await club.say("!scores semaine dernière")
    assert "bob" in page and not says(page, "scores-own-none")

    for id in range(1, 21):
        player = id, club.server.id
        club.sql("INSERT INTO players VALUES (?, ?, 'x', 1, 1, 1, 1, 1, 1, '')", *player)
        club.sql("INSERT INTO totals VALUES (?, ?, 'total', 'all', 1)", *player)

    def open_buttons():
        return [label for label, key in buttons_of(club.board).items() if not key.get("disabled")]

    await club.say("!scores 3")
    (back,) = open_buttons()
    await club.click(back)
    assert says(club.text, "scores-page", page=2, pages=3) and len(open_buttons()) == 2
    await club.click(back)
    (forth,) = open_buttons()
    assert says(club.text, "scores-page", page=1, pages=3) and forth != back


async def test_a_new_name_is_saved_within_a_minute_or_before_it_is_needed(club):
    await club.rig_hangman("licence")
    await club.say("bob: licence", "!config annonces jeux")
    bob = club.member("bob")

    async def rename(name):
        club.env.backend.get_member(club.server.id, bob.id).nick = name
        await club.say("bob: !aide")

    for name in ("Bo", "Bobby"):
        await rename(name)
        await club.wait(61)
        assert list(club.points()) == [name]
    await rename("Robert")
    assert says(await club.say("!profil robert"), "profile", name="Robert", points=13)
    await rename("Rob")
    assert says(await club.heard(club.slash("profil", membre=bob)), "profile", name="Rob")


async def test_a_podium_holds_all_who_tie_and_nobody_below_third(club):
    await club.rig_hangman("licence")
    await club.say("bob: licence", "!config annonces jeux")
    ((month,),) = club.sql("SELECT min(period) FROM totals WHERE period GLOB 'm*'")
    for id, points in enumerate([*[5] * 12, 4], 1):
        player = id, club.server.id
        club.sql("INSERT INTO players VALUES (?, ?, ?, 1, 1, 1, 1, 1, 1, '')", *player, f"p{id}x")
        club.sql("INSERT INTO totals VALUES (?, ?, ?, 'all', ?)", *player, month, points)
    heard = await club.wait(31 * DAY + 8 * 3600)
    assert heard.count("🥇") == 1 and heard.count("🥈") == 12 and "p13x" not in heard


async def test_a_profile_of_the_daily_alone_counts_no_round(club):
    await club.say("!defi")
    await win_word(club, club.board)
    profile = await club.say("!profil")
    assert says(profile, "daily-title") and not says(profile, "profile-rounds")
    assert "🥇 alice" in await club.say("!scores defi")
    assert "🥇" not in await club.say("!scores pendu")


async def test_leaderboard_is_the_ranking(club):
    assert await club.say("!leaderboard") == await club.say("!scores") != ""


async def test_a_move_that_was_waiting_when_points_were_cleared_pays_nothing(club):
    await club.rig_hangman("licence")
    await club.say("bob: l", "!scores effacer")
    prompt = club.board
    async with club.slow_commit() as queued:
        clicking = asyncio.create_task(club.click("Effacer les points", on=prompt))
        club.env.backend.create_message(club.channel.id, club.member("bob").id, "e")
        await queued(2)
    await clicking
    await club.say("carol: licence")
    assert set(club.points()) == {"carol"}
