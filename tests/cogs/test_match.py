import asyncio

import pytest

from tests.club import buttons_of, private_text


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
