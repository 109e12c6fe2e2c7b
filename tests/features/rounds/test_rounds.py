"""What holds for every game."""

import asyncio
import json
import sqlite3
from contextlib import closing

import discord
import pytest

from bot.core.seat import Seat
from bot.core.wording import Wording
from bot.delivery.answering.cooldown import Cooldown
from bot.features.submarine.puzzles.options import SubOptions
from bot.features.submarine.puzzles.replies import Asked, answer
from tests.club import buttons_of, pattern, private_text, text_of
from tests.wording import says
from tools.loopback.process import until


@pytest.mark.parametrize(
    "line",
    ["! pendu", "!Péndu", "!HANGMAN", "!pendu!", "!pendu||mot||", "{bot} pendu", "{bot}pendu"],
)
async def test_ways_to_call_a_command(club, line):
    assert pattern(await club.say(line.format(bot=club.env.bot.user.mention)))


async def test_starting_a_live_game_shows_its_board_again(club):
    await club.rig_hangman("licence")
    for line in ("bob: !pendu animaux", "bob: !pendu secret"):
        assert pattern(await club.say("e", line)) == "_ _ _ E _ _ E"
        assert club.bot_messages == [club.channel.last_message]


async def test_stop(club):
    assert await club.say("!stop") == await club.say("!stop music") == ""
    await club.say("bob: !pendu", "bob: !batman")
    assert "Laquelle" in await club.say("bob: !stop")
    assert "Gérer les messages" in await club.say("carol: !stop pendu")
    assert club.setup("hangman")["word"] in await club.say("bob: !stop Pendu")
    assert "Aucun pendu" in await club.say("bob: !stop pendu")
    assert "💣" in await club.say("alice: !stop")


async def test_ten_idle_minutes_end_a_round_and_its_points_stand(club):
    await club.rig_hangman("licence")
    await club.wait(500)
    await club.say("e", "bob: du bavardage")
    assert await club.wait(599) == ""
    assert "licence" in await club.wait(2)
    assert await club.say("c") == ""
    assert club.points() == {"alice": 2}


@pytest.mark.parametrize(
    ("guess", "guess_is_first", "expected"),
    [
        ("licence", True, ("won", 7 + 4 + 2)),
        ("licence", False, ("expired", 2)),
        ("c", True, (None, None)),
    ],
)
async def test_a_guess_racing_the_timeout_is_scored_once(club, guess, guess_is_first, expected):
    await club.rig_hangman("licence")
    await club.say("e")
    backend, alice = club.env.backend, club.member("alice")

    def send():
        backend.create_message(club.channel.id, alice.id, guess)

    def time_out():
        club.skip(601)

    async with club.slow_commit() as queued:
        settling = asyncio.create_task(club.env.settle())
        for count, event in enumerate([send, time_out] if guess_is_first else [time_out, send], 1):
            event()
            await queued(count)
    await settling
    await club.wait(1)
    assert club.sql("SELECT ending, points FROM rounds LEFT JOIN results ON id = round_id") == [
        expected
    ]


async def test_rounds_go_on_after_a_restart_and_downtime_is_not_idle_time(club):
    await club.rig_hangman("licence")
    await club.say("!batman", "e")
    await club.wait(590)
    boards = club.bot_messages
    await club.restart()
    assert await club.wait(590) == ""
    assert club.bot_messages == boards
    assert pattern(await club.say("bob: c")) == "_ _ C E _ C E"
    assert len(club.bot_messages) == 2
    assert "💣" in await club.wait(11)


async def test_a_lost_connection_stops_the_idle_clock_without_resetting_it(club):
    await club.say("!pendu")
    await club.wait(400)
    for event, seconds in (("shard_disconnect", 3600), ("shard_resumed", 199)):
        with club.env._bot_scope():  # simcord has no way to drop a connection
            club.env.bot.dispatch(event, 0)
        assert await club.wait(seconds) == ""
    assert "Temps écoulé" in await club.wait(2)


async def test_a_servers_outage_is_not_idle_time(club):
    await club.say("!pendu")
    await club.wait(400)
    server = club.env.bot.get_guild(club.server.id)
    for event, seconds in (("guild_unavailable", 3600), ("guild_available", 199)):
        with club.env._bot_scope():
            club.env.bot.dispatch(event, server)
        assert await club.wait(seconds) == ""
    assert "Temps écoulé" in await club.wait(2)


async def test_no_round_expires_during_a_ban_even_after_a_move(club):
    await club.say("!pendu")
    outbox = club.env.bot.services.sender.outbox
    for tell in outbox.on_ban:
        with club.env._bot_scope():
            tell(True)
    await club.say("e")
    assert await club.wait(3600) == ""


async def test_a_hunt_that_waits_for_a_worker_holds_up_no_move(club):
    await club.rig_hangman("licence")
    bot, bob = club.env.bot, club.member("bob")
    async with bot.services.workers.reserve(bob.id):
        starting = asyncio.create_task(bob.send(club.channel, "!batman chaud 100 100"))
        await until(lambda: bot.services.workers._asked[bob.id] == 2)
        assert not bot.services.engine._turns.is_wanted(
            Seat.of_channel(club.server.id, club.channel.id)
        )
    await starting
    assert "100 × 100" in club.text


async def test_an_interactions_answer_keeps_its_picture_where_the_bot_may_attach_none(club):
    await club.set_permissions(attach_files=False, embed_links=False)
    assert (await club.slash("batman", solo=True)).response.attachments


async def test_one_member_cannot_wreck_a_shared_round(club):
    await club.rig_hangman("licence")
    assert "trois mauvais coups" in await club.say("e", "bob: a", "bob: b", "bob: d", "bob: f")
    assert await club.say("bob: f") == ""
    assert await club.say("bob: !oublie-moi confirmer", "bob: f") == ""
    assert "trois mauvais coups" in private_text(
        await club.pick("f", by="bob", on=club.bot_messages[0])
    )
    await club.wait(20)
    assert "Raté : A, B, D, F" in await club.say("bob: f")
    assert "trois mauvais coups" in await club.say("bob: !indice")
    assert "F, G" in await club.say("c", "bob: g")


async def test_useless_jumps_are_held_back_too_but_solo_play_is_free(club):
    await club.rig_hunt("!batman 40 60 14 10 10", [38, 38])
    assert "**10** sur 14" in await club.say("1 1", "2 2", "3 3", "4 4")
    assert "trois mauvais coups" in await club.say("bob: 20 20", "5 5", "6 6", "7 7", "8 8")


async def test_the_cooldown_warns_once_and_then_ends(club):
    club.env.bot.cooldown = Cooldown()
    await club.say(*["!scores"] * 12)
    assert "pendant 15 secondes" in await club.say("!scores")
    assert await club.say("!scores") == ""
    assert "Doucement" in private_text(await club.slash("scores"))
    assert "Classement" in await club.say("bob: !scores")
    await club.wait(15)
    assert "Classement" in await club.say("!scores")


async def test_controls_edit_the_board_in_place_even_after_a_restart(club):
    await club.rig_hangman("licence")
    board = club.board
    await club.restart()
    assert (await club.pick("e", by="bob")).acknowledged
    await club.click("Indice")
    assert sum(key.get("disabled", False) for key in buttons_of(club.board).values()) == 2
    await club.click("Proposer un mot", fill="licence")
    assert club.bot_messages == [board] and "Gagné" in club.text
    assert club.board.attachments[0].description


async def test_a_click_on_a_stale_board_gets_a_private_explanation(club):
    await club.rig_hangman("licence")
    stale = club.board
    club.env.inject_error("DELETE", "/channels/*/messages/*", status=403)
    await club.say("e")
    assert "plus à jour" in private_text(await club.pick("c", on=stale))
    assert pattern(club.text) == "_ _ C E _ C E"
    await club.say("!stop", "!pendu")
    for result in (await club.pick("l", on=stale), await club.click("Proposer un mot", on=stale)):
        assert "terminée" in private_text(result)
    assert pattern(club.text) == "_ _ _ _ _ _ _"


@pytest.mark.parametrize("permission", ["embed_links", "attach_files"])
async def test_the_games_go_on_in_plain_text(club, permission):
    await club.rig_hangman("licence")
    await club.set_permissions(**{permission: False})
    assert pattern(await club.say("e")) == "_ _ _ E _ _ E"
    await club.say("!batman", "!solve 9 9", "!sub up 1", "!aide")
    assert len(club.bot_messages) == 5
    assert not any(message.embeds or message.attachments for message in club.bot_messages)


async def test_a_silenced_bot_edits_its_board_and_a_blind_one_waits(club):
    await club.rig_hangman("licence")
    board = club.board
    await club.set_permissions(send_messages=False)
    await club.say("e", "!batman", "!aide")
    assert club.bot_messages == [board] and pattern(club.text) == "_ _ _ E _ _ E"
    assert "ne peux pas écrire" in private_text(await club.slash("batman"))
    await club.set_permissions(view_channel=False)
    requests = len(club.env.http_requests)
    await club.wait(601)
    assert len(club.env.http_requests) == requests
    await club.set_permissions(view_channel=True)
    assert pattern(await club.say("!pendu")) == "_ _ _ _ _ _ _"


async def test_a_deleted_board_comes_back(club):
    await club.rig_hangman("licence")
    await club.member("alice").delete(club.board)
    assert pattern(await club.say("e")) == "_ _ _ E _ _ E"
    club.env.inject_error("POST", "/interactions/*/*/callback", status=404, code=10062)
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=404, code=10008)
    await club.pick("c")
    assert pattern(club.text) == "_ _ C E _ C E"


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_a_deleted_channel_ends_its_rounds_without_a_request(club, kind):
    place = await club.new_thread() if kind == "thread" else club.channel
    await club.say("!pendu", "!batman", channel=place)
    requests = len(club.env.http_requests)
    club.env.backend.delete_channel(place.id)
    await club.env.settle()
    await club.wait(700)
    assert club.sql("SELECT ending, closed FROM rounds") == [("stopped", 1)] * 2
    assert len(club.env.http_requests) == requests


async def test_an_archived_thread_plays_on(club):
    thread = await club.new_thread()
    await club.say("!pendu ||licence||", channel=thread)
    await club.set_permissions(manage_threads=True)
    await club.env.bot.get_channel(thread.id).edit(archived=True)
    await club.env.settle()
    assert club.env.bot.get_channel(thread.id) is None
    assert pattern(await club.say("bob: e", channel=thread)) == "_ _ _ E _ _ E"


async def test_threads_need_their_own_permission(club):
    thread = await club.new_thread()
    await club.set_permissions(send_messages_in_threads=False)
    requests = len(club.env.http_requests)
    await club.say("!pendu", channel=thread)
    assert len(club.env.http_requests) == requests and club.sql("SELECT * FROM rounds") == []


async def test_an_error_does_not_lock_the_channel(club, caplog):
    club.sql("CREATE TRIGGER broken BEFORE INSERT ON rounds BEGIN SELECT RAISE(ABORT, 'x'); END")
    assert "mal passé" in await club.say("!pendu")
    caplog.clear()
    club.sql("DROP TRIGGER broken")
    assert pattern(await club.say("!pendu"))


async def test_direct_messages_play_but_earn_nothing(club):
    user = club.member("bob").user
    await user.send_dm("!pendu")
    await club.restart()
    await user.send_dm(club.setup("hangman")["word"])
    assert "Gagné" in text_of(user.dm_channel.last_message)
    assert club.sql("SELECT * FROM results") == []
    for line in ("!scores", "!config", "!pendu secret"):
        assert "serveur" in await club.heard(user.send_dm(line))


async def test_names_stay_text_and_nobody_is_pinged(club):
    member = club.server.add_member(club.env.create_user("x"), nick="**@everyone** `||[a](b)")
    await club.say("!pendu")
    await member.send(club.channel, "e")
    assert "\\*\\*@\u200beveryone\\*\\* \\`\\|\\|\\[a\\](b)" in club.text
    posts = [r for r in club.env.http_requests if r.method == "POST"]
    assert posts and all(r.json["allowed_mentions"] == {"parse": []} for r in posts)


async def test_replay_shows_a_finished_round_beside_the_solver(club):
    await club.say("!pendu ||licence||", "bob: z")
    assert "reste secrète" in await club.say("!revoir")
    await club.say("carol: e", "bob: licence", "!pendu ||girafe||")
    replay = await club.say("!revoir")
    assert "#1 bob : ❌ **Z**" in replay and "solveur : E" in replay and "→ 1 mot ·" in replay
    assert "girafe" not in replay

    data = await club.board.attachments[0].read()
    assert str(club.member("bob").id).encode() not in data and json.loads(data)["version"] == 1
    elsewhere = club.server.create_text_channel("autre")
    assert await club.say("!replay", channel=elsewhere, files=[("a.json", data)]) == replay
    assert "abîmé" in await club.say("!revoir", files=[("a.json", data[:50])])
    assert "trop gros" in await club.say("!revoir", files=[("a.json", data + b" " * 200_000)])


async def test_replay_of_a_hunt(club):
    await club.rig_hunt("!batman 16 16 9 0 0", [15, 15])
    await club.say("!pendu", "bob: 3 3", "!stop pendu", "!stop")
    assert "#1 bob : (3, 3) → **DR** · 225 → 144 fenêtres · solveur : (8, 8)" in await club.say(
        "!revoir"
    )
    assert "Le mot était" in await club.say("!revoir pendu")
    assert "Coup par coup" in await club.say("!revoir", reply_to=club.bot_messages[0])


async def test_an_expiry_that_the_database_refused_is_tried_again(club):
    await club.say("!pendu")
    with closing(sqlite3.connect(club.config.database_path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert await club.wait(601) == ""
    assert "Temps écoulé" in await club.wait(30)


async def test_a_last_move_whose_points_cannot_be_written_leaves_no_trace(club, caplog):
    await club.rig_hangman("licence")
    club.sql("CREATE TRIGGER broken BEFORE INSERT ON players BEGIN SELECT RAISE(ABORT, 'x'); END")
    before = club.tables()
    assert "mal passé" in await club.say("licence")
    caplog.clear()
    assert club.tables() == before
    club.sql("DROP TRIGGER broken")
    assert "Gagné" in await club.say("licence") and club.points() == {"alice": 13}


async def test_a_wrong_query_is_not_blamed_on_the_database(club, caplog):
    club.sql("ALTER TABLE totals RENAME TO elsewhere")
    assert "mal passé" in await club.say("!scores")
    assert "no such table" in caplog.text
    caplog.clear()


async def test_a_new_column_breaks_no_insert(club):
    await club.rig_hangman("licence")
    for table in club.tables().keys() - {"sqlite_sequence"}:
        club.sql(f"ALTER TABLE {table} ADD COLUMN spare")
    club.sql("DELETE FROM fingerprints")
    await club.restart()
    await club.say("licence", "!mots ajouter chat", "!mots bannir chien", "!config fuseau UTC")
    assert "🥇 alice" in await club.say("!pendu", "!scores semaine")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rounds SET setup = '{\"word\": \"xylophone' WHERE game = 'hangman'",
        "UPDATE rounds SET setup = '[]' WHERE game = 'hangman'",
        "UPDATE rounds SET game = 'chess' WHERE game = 'hangman'",
        "UPDATE moves SET answer = 'xylophone'",
        "UPDATE rounds SET setup = CAST(x'ff' AS TEXT) || 'xylophone' WHERE game = 'hangman'",
    ],
)
async def test_an_unreadable_round_is_closed_and_the_others_go_on(club, caplog, damage):
    await club.say("!pendu", "e", "!batman")
    club.sql(damage)
    await club.restart()
    assert "unreadable" in caplog.text and "xylophone" not in caplog.text
    caplog.clear()
    await club.restart()
    assert "Aucune partie à revoir" in await club.say("!revoir")
    assert "💣" in await club.say("!stop")
    assert pattern(await club.say("!pendu"))


async def test_a_picture_that_cannot_be_drawn_still_gets_an_answer(club, caplog, monkeypatch):
    def fail(*_, **__):
        raise OSError("encoder error")

    monkeypatch.setattr("PIL.Image.Image.save", fail)
    assert "Sauts restants" in await club.say("!batman")
    assert not club.board.attachments and "could not be drawn" in caplog.text
    assert "Partie 1" in answer(b"up 1", Asked(SubOptions(), None, "", Wording("fr"))).reply.text
    caplog.clear()


async def test_a_last_round_that_cannot_be_read_is_said_so(club):
    await club.say("!batman", "!stop")
    club.sql("UPDATE rounds SET setup = '{}'")
    assert "illisible" in await club.say("!revoir")
    assert "Trouvée" in await club.say("!solve")


async def test_each_permission_opens_only_its_own_door(club):
    for name, permission in (("mod", "manage_messages"), ("admin", "manage_guild")):
        role = club.server.create_role(name, permissions=discord.Permissions(**{permission: True}))
        club.members[name] = club.server.add_member(club.env.create_user(name), roles=[role])
    assert "Gérer le serveur" in await club.say("mod: !config")
    assert "Réglages" in await club.say("admin: !config")
    assert "Gérer les messages" in await club.say("!pendu", "admin: !stop")
    assert "Le mot était" in await club.say("mod: !stop")


async def test_a_voice_chat_that_the_bot_cannot_join_gets_no_round(club):
    voice = club.server.create_voice_channel("vocal")
    await club.set_permissions(voice, connect=False)
    assert "Se connecter" in await club.say("bob: !pendu", channel=voice)
    assert club.member("bob").user.dm_channel.last_message.author.bot
    assert club.sql("SELECT * FROM rounds") == []


async def test_a_server_that_is_still_out_when_its_shard_is_ready_expires_no_round(club):
    await club.say("!pendu")
    server = club.env.bot.get_guild(club.server.id)
    server.unavailable = True
    with club.env._bot_scope():
        club.env.bot.dispatch("shard_ready", 0)
    await club.wait(3600)
    assert club.sql("SELECT ending FROM rounds") == [(None,)]


async def test_rounds_expire_again_once_a_ban_is_over(club):
    await club.say("!pendu")
    for is_banned in (True, False):
        for tell in club.env.bot.services.sender.outbox.on_ban:
            with club.env._bot_scope():
                tell(is_banned)
    assert says(await club.wait(601), "ending.expired")
