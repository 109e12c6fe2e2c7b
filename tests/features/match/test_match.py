import asyncio

import pytest

from tests.club import buttons_of, private_text, text_of
from tests.hindrances import sent, unsettled
from tests.wording import says


@pytest.fixture(autouse=True)
async def one_word(club):
    await club.say("!mots ajouter liste:un magma")


def rounds(club):
    return club.sql("SELECT number, ending FROM match_rounds JOIN rounds ON id = round_id")


async def test_a_match_goes_from_round_to_round_up_to_its_podium(club):
    assert "Manche 1 sur 2" in await club.say("!match 2 un")
    last = await club.say("bob: m", "carol: magma")
    assert "Classement du match**\n🥇 carol · **9** points\n🥈 bob · **6**" in last
    assert not buttons_of(club.board) and await club.wait(4) == ""
    assert "Manche 2 sur 2" in await club.wait(1.5)
    last = await club.say("bob: m", "bob: a", "dave: g")
    assert "Podium du match**\n🥇 bob · **14** points\n🥈 carol · **9**" in last
    assert await club.wait(60) == "" and club.points() == {}
    await club.click("Nouveau match")
    assert "Manche 1 sur 2" in club.text


async def test_the_standings_ignore_the_ceiling(club):
    await club.say("!config plafond 1", "!match 3 batman 20 20")
    last = await club.say("{} {}".format(*club.setup("hunt")["bomb"]))
    assert "(1 seul compté)" in last and "🥇 alice · **13**" in last
    assert "Manche 2 sur 3 · Batman · 20 × 20" in await club.wait(6)


async def test_a_restart_neither_skips_nor_doubles_a_round(club):
    await club.say("!match 3 un", "magma")
    await club.restart()
    assert "match est en cours" in await club.say("bob: !pendu")
    assert "Manche 2 sur 3" in await club.wait(6)
    await club.restart()
    await club.wait(6)
    assert "Manche 2 sur 3" in await club.say("m")
    assert rounds(club) == [(1, "won"), (2, None)]


async def test_the_other_game_goes_on_beside_it(club):
    await club.say("!match un", "magma")
    assert "Manche" not in await club.say("bob: !batman")
    assert "Plusieurs parties" in await club.say("!stop")
    assert "déjà en cours" in await club.say("!match batman")
    assert "prochaine manche" in await club.say("!propose e")
    assert "Podium" in await club.say("!stop match")


@pytest.mark.parametrize("pause", [0, 6])
async def test_stop_ends_it_with_its_podium_in_or_between_rounds(club, pause):
    await club.say("bob: !match un", "carol: magma")
    await club.wait(pause)
    assert "l’avoir lancée" in await club.say("carol: !stop")
    assert "Podium du match**\n🥇 carol" in await club.say("bob: !stop")
    await club.restart()
    assert await club.wait(60) == "" and "Manche" not in await club.say("!pendu")


async def test_an_expired_round_or_an_emptied_list_ends_it(club):
    await club.say("!match un")
    assert "Podium" in await club.wait(601)
    await club.say("!match un", "magma", "!mots retirer liste:un magma")
    ending = await club.wait(6)
    assert "aucun mot jouable" in ending and "Podium du match**\n🥇 alice" in ending
    assert "Manche" not in await club.say("!pendu")


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("", "Manche 1 sur 5 · Pendu"),
        ("animaux 10", "Manche 1 sur 10 · Pendu · animaux"),
        ("batman 3", "Manche 1 sur 3 · Batman"),
        ("batman 9 8 chaud", "Manche 1 sur 5 · Batman · 9 × 8"),
    ],
)
async def test_options_come_in_any_order(club, line, title):
    assert title in await club.say(f"!match {line}")


async def test_what_cannot_be_a_match_is_refused(club):
    for line in (
        "1",
        "21",
        "solo",
        "secret",
        "bot mot",
        "pendu batman",
        "batman solo",
        "dix",
        "batman 3 9 9 9",
    ):
        assert "`!match " in await club.say(f"!match {line}")
    assert "sans solo" in private_text(await club.slash("match", options="||mot||"))
    assert club.tables()["rounds"] == []


async def test_a_round_that_starts_during_its_starters_erasure_does_not_name_them(club):
    await club.say("bob: !match 3 un", "carol: magma")
    services = club.env.bot.services
    erase_rounds = services.engine.erase_member

    async def then_the_pause_ends(member_id):
        await erase_rounds(member_id)
        await services.agenda.handlers["match"](club.sql("SELECT id FROM matches")[0][0])

    services.engine.erase_member = then_the_pause_ends
    await club.say("bob: !oublie-moi confirmer")
    assert club.sql("SELECT starter_id, starter_name FROM rounds") == [(0, "")] * 2


async def test_members_with_equal_points_share_a_place(club):
    await club.say("!match 2 un")
    last = await club.say("bob: m", "carol: a", "dave: g")
    assert "🥇 bob · **6** points\n🥇 carol · **6** points\n🥉 dave · **5**" in last


async def test_it_ends_rather_than_go_on_in_a_channel_that_has_been_closed(club):
    other = club.server.create_text_channel("autre")
    await club.say("!match 3 un", "magma", f"!config salons {other.mention}")
    ending = await club.wait(6)
    assert f"on joue dans {other.mention}" in ending and "Podium" in ending
    assert rounds(club) == [(1, "won")]


async def test_it_goes_on_in_a_thread_of_a_game_channel(club):
    thread = await club.new_thread()
    await club.say("!config salons jeux", "!match 3 un", "magma", channel=thread)
    assert "Manche 2 sur 3" in await club.wait(6)


async def test_a_slash_match_takes_its_game_from_either_option(club):
    await club.slash("match", manches=3, options="batman 9 8")
    assert "Manche 1 sur 3 · Batman · 9 × 8" in club.text
    assert "un seul jeu" in private_text(await club.slash("match", jeu="hangman", options="batman"))


async def test_a_match_that_starts_during_its_starters_erasure_does_not_name_them(club):
    backend, bob = club.env.backend, club.member("bob")
    async with club.slow_commit() as queued:
        settling = asyncio.create_task(club.env.settle())
        for count, line in enumerate(["!match 3 un", "!oublie-moi confirmer"], 1):
            backend.create_message(club.channel.id, bob.id, line)
            await queued(count)
    await settling
    await club.say("carol: magma")
    await club.wait(6)
    assert club.sql("SELECT starter_id, starter_name FROM rounds") == [(0, "")] * 2


async def test_each_of_a_large_class_can_see_their_place(club):
    await club.say("!mots ajouter magma", "!match 2 serveur")
    club.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 60)"
        " INSERT INTO match_points (match_id, number, member_id, name, points)"
        " SELECT (SELECT max(id) FROM rounds), 1, i, 'élève numéro ' || i, 100 + i FROM n"
    )
    assert "bob" not in (await club.say("carol: z", "bob: magma")).partition("Classement")[2]
    assert "61" in private_text(await club.click("Ma place", by="bob")).split("\n")[1]
    assert "62" in private_text(await club.click("Ma place", by="carol")).split("\n")[1]


async def test_cleared_points_leave_a_running_match(club):
    await club.rig_hangman("licence")
    await club.say("!stop", "!match 2", "bob: e", "carol: licence", "!scores effacer carol")
    await club.click("Effacer les points")
    await club.wait(5)
    podium = await club.say("dave: licence")
    assert "bob" in podium and "carol" not in podium


def match_id(club):
    return club.sql("SELECT max(id) FROM matches")[0][0]


async def test_each_wrong_line_has_its_own_refusal(club):
    for line, key in [
        ("1", "match-length"),
        ("21", "match-length"),
        ("pendu batman", "match-one-game"),
        ("solo", "match-not-repeatable"),
        ("dix", "match-options"),
    ]:
        assert says(await club.say(f"!match {line}"), key), line
    assert says(await club.say("!match 20 un"), "match-round", number=1, length=20)
    assert says(await club.say("!match 3 batman 9 8"), "match-round", number=1, length=3)


async def test_a_place_is_told_to_who_played_and_on_its_own_server_only(club):
    await club.say("!match 2 un", "bob: m", "carol: magma")
    assert not buttons_of(club.board)
    button = f"match-place:{match_id(club)} 1:0"
    assert says(await club.tap(button, by="bob"), "match-place", place=2, players=2, points=6)
    assert says(await club.tap(button, by="dave"), "match-place-none")
    assert says(await club.tap("match-place:1 1:0"), "control-unknown")
    assert says(await (await club.neighbour()).tap(button), "control-unknown")


async def test_standings_that_leave_somebody_out_have_a_button(club):
    await club.say("!match 2 un", "carol: z", "bob: magma")
    assert len(buttons_of(club.board)) == 1
    await club.say("!stop", "!match 2 un")
    club.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 60)"
        " INSERT INTO match_points (match_id, number, member_id, name, points)"
        " SELECT ?, 1, i, 'élève numéro ' || i, 100 + i FROM n",
        match_id(club),
    )
    await club.say("bob: magma")
    assert len(buttons_of(club.board)) == 1


async def test_a_rounds_last_board_announces_the_next_and_only_the_podium_does_not(club):
    first = await club.say("!match 2 un", "magma")
    assert says(first, "match-next", seconds=5) and says(first, "match-unranked")
    await club.wait(6)
    assert not says(await club.say("magma"), "match-next")
    assert club.sql("SELECT * FROM agenda WHERE kind = 'match'") == []
    await club.restart()
    assert not says(await club.say("!pendu"), "match-round")


async def test_a_stop_that_meets_the_next_round_ends_it_with_one_podium(club):
    await club.say("!match 3 un", "magma")
    before = len(club.bot_messages)
    async with unsettled(club) as send, club.slow_commit() as queued:
        send("alice", "!stop")
        await queued(1)
        club.skip(6)
        await queued(2)
    await club.wait(60)
    assert rounds(club) == [(1, "won"), (2, "stopped")]
    assert says(club.text, "match-podium") and not says(club.text, "match-stopped")
    assert len(club.bot_messages) == before + 1


async def test_two_stops_between_rounds_bring_one_podium(club):
    await club.say("!match 3 un", "magma")
    async with unsettled(club) as send, club.slow_commit() as queued:
        for count in (1, 2):
            send("alice", "!stop")
            await queued(count)
    assert sum(says(text_of(each), "match-stopped") for each in club.bot_messages) == 1
    assert club.sql("SELECT * FROM agenda WHERE kind = 'match'") == []


async def test_stop_match_leaves_a_plain_round_alone(club):
    assert await club.say("!pendu", "!stop match") == ""
    assert club.sql("SELECT ending FROM rounds") == [(None,)]


async def test_a_match_that_cannot_go_on_ends_without_a_request_where_the_bot_is_silenced(club):
    await club.say("!match 3 un", "magma", "!mots retirer liste:un magma")
    await club.set_permissions(send_messages=False)
    before = sent(club, "POST")
    await club.wait(6)
    assert sent(club, "POST") == before
    await club.set_permissions(send_messages=True)
    assert not says(await club.say("!pendu"), "match-reserved")


async def test_a_next_round_whose_match_is_gone_leaves_the_agenda(club):
    club.sql("INSERT INTO agenda (kind, key, server_id, due_at) VALUES ('match', 1, 1, 0)")
    assert await club.heard(club.restart()) == ""
    assert club.sql("SELECT * FROM agenda WHERE kind = 'match'") == []


async def test_a_voice_chat_that_the_bot_cannot_join_gets_no_match(club):
    voice = club.server.create_voice_channel("vocal")
    await club.set_permissions(voice, connect=False)
    assert says(await club.say("bob: !match un", channel=voice), "channel-closed")
    assert club.tables()["matches"] == []


async def test_a_hunt_that_a_worker_deals_is_dealt_again_for_the_next_round(club):
    await club.say("!match 2 batman 100 100 chaud")
    await club.say("{} {}".format(*club.setup("hunt")["bomb"]))
    assert says(await club.wait(6), "match-round", number=2, length=2)
