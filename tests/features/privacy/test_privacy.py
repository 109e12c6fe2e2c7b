import asyncio
from contextlib import ExitStack

from tests.club import pattern, private_text, text_of
from tests.hindrances import locked, sent, unsettled
from tests.wording import says
from tools.loopback.process import until

DAY = 24 * 3600
# These tables are empty between two commands.
PASSING = ["pending_erasures", "pending_recounts", "old_boards", "pending_clearings"]
NOBODYS = {"words", "fingerprints", "sqlite_sequence", "uptime"}


async def fill_every_table(club):
    """A new table fails here until it is filled, and then below until something erases it."""
    await club.rig_hangman("licence")
    await club.say("zorglub: licence", "zorglub: !batman")
    await club.say("!mots ajouter chat", "!config annonces jeux", "!config delai 1440")
    await club.say("!pendu serveur", "zorglub: chat")
    await club.slash("pendu", by="zorglub", mode="server", solo=True)
    await club.press("Proposer un mot", by="zorglub", fill="chat")
    await club.say("zorglub: !match serveur", "zorglub: chat", "zorglub: !stop pendu")
    await club.wait(9 * 3600)
    await club.click("Mot du jour", by="zorglub")
    await club.press("Proposer un mot", by="zorglub", fill="licence")
    await club.say("!mots ajouter chat : il miaule")
    await club.say("!mots bannir licence", "!mots debannir bicot", "!exclure zorglub 2h")
    # An exclusion ends reminders, so this one is put back.
    member_id = club.member("zorglub").id
    club.sql("INSERT INTO daily_reminders VALUES (?, ?, 1, 1, 0, 0)", member_id, club.server.id)
    assert [table for table, rows in club.tables().items() if not rows] == PASSING


async def test_no_table_names_a_forgotten_member(club):
    await fill_every_table(club)
    await club.say("zorglub: !oublie-moi confirmer")
    ((*_, member_id, round_id, name, points, squares, at),) = club.tables()["daily_tries"]
    assert member_id and len(club.tables()["exclusions"]) == 1
    assert {round_id, name, points, squares, at} == {None}
    await club.wait(DAY)
    traces = ("zorglub", str(club.member("zorglub").id))
    assert [
        name for name, rows in club.tables().items() if any(t in str(rows) for t in traces)
    ] == []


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

    everything = str(club.tables())
    assert "zorglub" not in everything and str(there.id) not in everything
    assert "C’est fait" in await club.say("!forgetme confirm")
    assert club.points() == {}


async def test_a_server_is_erased_30_days_after_removal_but_not_after_an_outage(club):
    await fill_every_table(club)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.server.id), "unavailable": True})
    await club.wait(31 * DAY)
    assert club.points() == {"zorglub": 27}

    club.env.backend.remove_guild(club.server.id)
    await club.wait(29 * DAY)
    assert club.points() == {"zorglub": 27}
    await club.wait(1.5 * DAY)
    kept = {table for table, rows in club.tables().items() if rows}
    assert kept == NOBODYS


async def test_no_id_that_leads_to_a_member_is_left(club):
    await club.rig_hangman("licence")
    zorglub = club.member("zorglub")
    messages = [await zorglub.send(club.channel, move) for move in ("e", "e", "licence")]
    await club.say("zorglub: !oublie-moi confirmer")
    everything = str(club.tables())
    assert [id for id in (zorglub.id, *(m.id for m in messages)) if str(id) in everything] == []


async def test_a_forgotten_members_misses_hold_back_nobody_else(club):
    await club.rig_hangman("licence")
    await club.say("e", "bob: a", "bob: b", "bob: d", "bob: !oublie-moi confirmer")
    assert pattern(await club.say("carol: c")) == "_ _ C E _ C E"
    await club.say("bob: f", "bob: g", "bob: h", "bob: !oublie-moi confirmer")
    await club.restart()
    assert pattern(await club.say("dave: l")) == "L _ C E _ C E"


async def test_an_erasure_that_was_cut_short_is_finished_after_a_restart(club, caplog):
    await fill_every_table(club)
    ((round_id,),) = club.sql("SELECT round_id FROM moves LIMIT 1")
    club.sql(
        "WITH RECURSIVE n(i) AS (SELECT 10 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)"
        " INSERT INTO moves (round_id, number, player_id, player_name, move, answer, at)"
        " SELECT ?, i, ?, 'zorglub', 'e', 'repeat', 0 FROM n",
        round_id,
        club.member("zorglub").id,
    )
    club.sql(
        "CREATE TRIGGER cut BEFORE UPDATE ON moves WHEN old.number = 700"
        " BEGIN SELECT RAISE(ABORT, 'x'); END"
    )
    await club.say("zorglub: !oublie-moi confirmer")
    caplog.clear()
    assert 0 < club.sql("SELECT count(*) FROM moves WHERE player_name = 'zorglub'")[0][0] < 500
    club.sql("DROP TRIGGER cut")
    await club.restart()
    assert "zorglub" not in str(club.tables()) and not club.tables()["pending_erasures"]


async def test_only_oneself_can_be_forgotten(club):
    for other in (club.member("bob").mention, "bob", "confirmer @bob"):
        assert "`!scores effacer`" in await club.say(f"!oublie-moi {other}")
        assert not club.board.components
    assert "définitif" in await club.say(f"!oublie-moi {club.member('alice').mention}")


async def test_an_old_confirmation_erases_nothing(club):
    await club.rig_hangman("licence")
    await club.say("bob: licence", "bob: !oublie-moi")
    prompt = club.board
    await club.wait(601)
    answer = await club.member("bob").click(prompt, custom_id=f"forget:{club.member('bob').id}:0")
    assert says(private_text(answer), "prompt-expired") and "bob" in club.points()


async def test_ones_own_name_or_id_is_oneself(club):
    for oneself in ("Alice", club.member("alice").id):
        assert says(await club.say(f"!oublie-moi {oneself}"), "forget-prompt")


async def test_an_erasure_that_meets_a_locked_database_is_finished_once_it_is_free(club):
    await club.say("zorglub: !pendu", "zorglub: e")
    with ExitStack() as later:
        async with unsettled(club) as send, club.slow_commit() as queued:
            send("zorglub", "!oublie-moi confirmer")
            await queued(1)
            later.enter_context(locked(club))
        assert says(club.text, "forget-later")
        await club.wait(61)
        assert "zorglub" in str(club.tables())
    await club.wait(61)
    assert "zorglub" not in str(club.tables())


async def test_a_slow_erasure_still_replaces_its_prompt(club):
    await club.say("!pendu", "!oublie-moi")
    prompt = club.board
    async with club.slow_commit() as queued:
        clicking = asyncio.create_task(club.click("Tout effacer"))
        await queued(1)
        before = sent(club, "POST")
        club.skip(1.5)
        await until(lambda: sent(club, "POST") > before)
    await clicking
    assert club.board == prompt and says(club.text, "forget-done") and not club.board.components


async def test_each_server_that_is_left_ends_its_rounds_and_is_erased_on_its_own_day(club):
    south = await club.neighbour()
    for each in (club, south):
        await each.say("!pendu")
        club.env.backend.remove_guild(each.server.id)
        await club.wait(1)
        assert club.sql("SELECT ending FROM rounds WHERE server_id = ?", each.server.id) == [
            ("stopped",)
        ]
        await club.wait(10 * DAY)
    await club.wait(10 * DAY)
    assert club.sql("SELECT server_id FROM rounds") == [(south.server.id,)]
    await club.wait(10 * DAY)
    assert club.tables()["rounds"] == club.tables()["servers"] == []


async def test_a_forgotten_starters_round_is_still_for_moderators_to_stop(club):
    await club.say("bob: !pendu", "bob: !oublie-moi confirmer")
    assert says(await club.say("carol: !stop"), "stop-not-yours")
    assert "Le mot était" in await club.say("!stop")
