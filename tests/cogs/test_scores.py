from datetime import UTC, datetime, timedelta

DAY = 24 * 3600


async def test_rankings_by_game_and_a_profile(club):
    await club.rig_hangman("licence")
    await club.say("e", "bob: z", "bob: licence", "!pendu", "bob: c", "!stop")
    await club.rig_hunt("!batman 4 4 5 0 0", [3, 3])
    await club.say("carol: 3 3")
    ranking = await club.say("carol: !top")
    assert "🥇 bob · **10** points\n🥈 alice · **6** points\n🥉 carol · **4** points" in ranking
    assert "carol, tu es n° 3" in ranking
    hunts = await club.say("!classement semaine BATMAN")
    assert "carol" in hunts and "bob" not in hunts and "pas encore de points" in hunts

    profile = await club.say(f"!profil {club.member('bob').mention}")
    for line in (
        "Points : **10**",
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
    await club.wait((monday_the_first - timedelta(hours=3) - now).total_seconds())
    await club.rig_hangman("licence")
    await club.say("licence")
    assert "🥇" in await club.say("!scores semaine")
    await club.wait(2.5 * 3600)  # past midnight in Paris, but not in UTC
    for period in ("semaine", "mois"):
        assert "🥇" not in await club.say(f"!scores {period}")
    assert "🥇" in await club.say("!scores total")
    await club.say("!config fuseau america/new_york")
    for period in ("semaine", "mois"):
        assert "🥇 alice · **11**" in await club.say(f"!scores pendu {period}")


async def test_a_week_starts_on_monday_and_a_month_on_its_first(club):
    now = club.env.now()
    days = (datetime(now.year + 1, 3, day, 12, tzinfo=UTC) for day in range(1, 8))
    monday = next(day for day in days if day.weekday() == 0)
    await club.wait((monday - now).total_seconds())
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
