from datetime import UTC, datetime, timedelta

from tests.club import private_text, text_of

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
            "INSERT INTO players VALUES (?, ?, ?, 1, 1, 1, 1, 1, 1)", id, club.server.id, "*_" * 16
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


async def test_forgetting_a_member_everywhere_after_a_confirmation(club):
    await club.rig_hangman("licence")
    await club.say("e", "zorglub: licence", "zorglub: !pendu", "zorglub: c", "zorglub: c")
    other = club.env.create_guild("Autre")
    there = other.add_member(club.member("zorglub").user)
    channel = other.create_text_channel("jeux")
    await there.send(channel, "!pendu")
    await there.send(channel, "licence")

    await club.say("zorglub: !oublie-moi")
    assert "quelqu’un d’autre" in private_text(await club.click("Tout effacer", by="alice"))
    assert "zorglub" in club.points()
    await club.click("Tout effacer", by="zorglub")
    assert "C’est fait" in club.text
    assert "zorglub" not in await club.say("licence") + await club.say("!revoir") + await club.say(
        "!top"
    )
    assert "quelqu’un : ✅ **C**" in text_of(club.bot_messages[-2])

    tables = [name for (name,) in club.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    everything = str([club.sql(f"SELECT * FROM {table}") for table in tables])
    assert "zorglub" not in everything and str(there.id) not in everything
    assert "C’est fait" in await club.say("!forgetme confirm")
    assert club.points() == {}


async def test_a_server_is_erased_30_days_after_removal_but_not_after_an_outage(club):
    await club.rig_hangman("licence")
    await club.say(
        "licence", "!mots ajouter chat", "!mots bannir licence", "!config delai 5", "!batman"
    )
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.server.id), "unavailable": True})
    await club.wait(31 * DAY)
    assert club.points() == {"alice": 11}

    club.env.backend.remove_guild(club.server.id)
    await club.wait(29 * DAY)
    assert club.points() == {"alice": 11}
    await club.wait(1.5 * DAY)
    tables = {name for (name,) in club.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")}
    kept = {table for table in tables if club.sql(f"SELECT 1 FROM {table}")}
    assert kept == {"words", "fingerprints", "sqlite_sequence"}
