import re

import pytest

from bot.features.rounds.solo import GIVE_UP
from tests.club import ANSWER_LINE, as_read, buttons_of, pattern, private_text, text_of
from tests.wording import says


async def test_a_class_plays_side_by_side_and_earns_nothing(club):
    await club.rig_hangman("licence")
    await club.say("!stop", "!pendu solo moyen")
    invitation, requests = club.board, len(club.env.http_requests)
    for name, letter in (("bob", "E"), ("carol", "C")):
        assert "Solo" in private_text(await club.click("Jouer", by=name))
        await club.press(letter, by=name)
    assert len(club.env.http_requests) == requests + 4
    assert pattern(text_of(club.private("bob"))) == "_ _ _ E _ _ E"
    assert pattern(text_of(club.private("carol"))) == "_ _ C _ _ C _"
    last = await club.press("Proposer un mot", by="bob", fill="licence")
    assert "Gagné" in last and "ne rapporte pas" in last
    assert club.board == invitation and club.points() == {}
    assert pattern(await club.press("Rejouer", by="bob")) == "_ _ _ _ _ _ _"


async def test_pressing_again_brings_it_back_and_an_idle_one_ends_without_a_word(club):
    await club.rig_hangman("licence")
    await club.say("!stop", "!pendu solo")
    await club.click("Jouer")
    await club.press("E")
    await club.restart()
    await club.wait(16 * 60)
    again = private_text(await club.slash("pendu", solo=True, niveau="hard"))
    assert pattern(again) == "_ _ _ E _ _ E" and "en cours" in again
    requests = len(club.env.http_requests)
    await club.wait(3600)
    assert len(club.env.http_requests) == requests
    assert "licence" in await club.press("C")
    assert pattern(private_text(await club.click("Jouer"))) == "_ _ _ _ _ _ _"


async def test_the_channel_never_touches_or_shows_a_private_round(club):
    first = private_text(await club.slash("batman", largeur=9, hauteur=9, solo=True))
    assert says(first, "hunt-how.offer") and ANSWER_LINE.search(first)
    await club.slash("pendu", solo=True)
    for line in ("e", "1 1", "!stop"):
        assert await club.say(line) == ""
    assert "40 × 60" in await club.say("!solve")
    assert club.sql("SELECT count(*) FROM rounds WHERE ending IS NULL") == [(2,)]
    assert club.sql("SELECT * FROM moves") == []
    assert "Le mot était" in await club.press("Abandonner")
    assert list(buttons_of(club.private())) == ["Rejouer"]
    assert "Aucune partie à revoir" in await club.say("!revoir")


async def test_a_member_has_one_of_each_game_a_server(club):
    await club.slash("batman", solo=True, largeur=9, hauteur=9)
    elsewhere = club.server.create_text_channel("autre")
    again = await club.member("alice").slash(elsewhere, "batman", solo=True)
    assert "9 × 9" in private_text(again)
    last = await club.press("Sauter", fill="{} {}".format(*club.setup("hunt")["bomb"]))
    assert "Gagné" in last and club.points() == {}


@pytest.mark.parametrize("line", ["solo secret", "solo ||mot||", "solo bot licence"])
async def test_a_solo_round_takes_no_chosen_word(club, line):
    assert "c’est moi qui choisis" in await club.say(f"!pendu {line}")
    assert "[**solo**]" in await club.say("!pendu bot solo")


async def test_a_forgotten_members_private_rounds_go_whole(club):
    await club.slash("pendu", by="bob", solo=True)
    await club.press("E", by="bob")
    board = club.private("bob")
    await club.say("bob: !oublie-moi confirmer")
    assert club.tables()["rounds"] == club.tables()["moves"] == []
    assert "terminée" in private_text(await club.pick("a", by="bob", on=board))


async def test_a_private_rounds_refusals_advise_no_public_command(club):
    await club.slash("pendu", solo=True)
    board = club.private()
    refusal = private_text(await club.click("Proposer un mot", on=board, fill="r2d2"))
    await club.click("Abandonner", on=board)
    await club.slash("batman", solo=True)
    board = club.private()
    refusal += private_text(await club.click("Sauter", on=board, fill="ici"))
    await club.wait(3601)
    refusal += private_text(await club.click("Sauter", on=board))
    assert "`licence`" in refusal and "`3 5`" in refusal and says(refusal, "ending.expired")
    assert "`!" not in refusal


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("!pendu solo", "**Pendu**"),
        ("!pendu facile solo animaux", "**Pendu · animaux · facile**"),
        ("!pendu solo diabolique", "**Pendu · diabolique**"),
        ("!pendu solo volcans", "**Pendu · volcans**"),
        ("!batman solo", "**Batman**"),
        ("!batman 9 7 chaud solo", "**Batman · 9 × 7 · chaud-froid**"),
    ],
)
async def test_an_invitation_names_its_options(club, line, title):
    await club.say(*["!mots ajouter liste:volcans magma"] * ("volcans" in line), line)
    assert title in club.text


async def test_a_mistyped_solo_offers_no_public_round(club):
    assert "`!pendu" in await club.say("!pendu solo chat")
    assert not buttons_of(club.board)


async def test_a_typed_move_points_a_private_player_to_their_buttons(club):
    await club.slash("pendu", solo=True)
    assert says(await club.say("!propose a"), "private-by-buttons")
    for line in ("bob: !propose a", "!saut 1 1"):
        assert "en cours ici" in await club.say(line)


async def test_a_hint_on_an_older_copy_brings_that_copy_up_to_date(club):
    await club.say("!mots ajouter xylophone", "!pendu solo serveur")
    await club.click("Jouer")
    older = club.private()
    await club.click("Jouer")
    await club.press("Indice")
    caught_up = private_text(await club.click("Indice", on=older))
    assert "déjà été donné" in caught_up and "**6** essais" in caught_up
    assert "**5** essais" in private_text(await club.click("Indice", on=older))


async def test_a_hunt_is_played_by_taps_and_an_outdated_one_goes_where_it_showed(club):
    await club.slash("batman", largeur=40, hauteur=60, x=0, y=0, solo=True)
    club.sql("UPDATE rounds SET setup = json_set(setup, '$.bomb', json('[39, 59]'))")
    await club.restart()
    await club.slash("batman", solo=True)
    alt = as_read(club.private().attachments[0].description)
    listed = dict(re.findall(r"([A-T]) (\(\d+, \d+\))", alt))
    rows = [[each.label for each in row.children] for row in club.private().components]
    assert rows == [*map(list, ("ABCDE", "FGHIJ", "KLMNO", "PQRST")), ["Sauter", "Abandonner"]]
    outdated = club.private()
    await club.slash("batman", solo=True)
    assert f"{listed['A']} → **DR**" in await club.press("A")
    assert f"{listed['G']} → **DR**" in private_text(await club.click("G", on=outdated))


async def test_an_expert_and_a_channel_get_no_offer(club):
    await club.slash("batman", expert=True, solo=True)
    assert list(buttons_of(club.private())) == ["Sauter", "Abandonner"]
    await club.say("!batman")
    assert list(buttons_of(club.board)) == ["Sauter"]


async def test_a_key_of_another_members_private_round_plays_nothing(club):
    await club.slash("pendu", by="bob", solo=True)
    ((round_id,),) = club.sql("SELECT id FROM rounds")
    assert says(await club.tap(f"key:{round_id} e:0", by="carol"), "round-gone")
    assert says(await club.tap(f"give-up:{round_id}:0", by="carol"), "round-gone")
    assert club.tables()["moves"] == [] and club.sql("SELECT ending FROM rounds") == [(None,)]


async def test_only_a_round_that_was_already_there_is_said_to_be_resumed(club):
    assert not says(private_text(await club.slash("pendu", solo=True)), "solo-resumed")
    assert says(private_text(await club.slash("pendu", solo=True)), "solo-resumed")
    assert not says(await club.press("E"), "solo-resumed")


async def test_give_up_ends_no_round_of_the_channel(club):
    await club.say("bob: !pendu")
    ((round_id,),) = club.sql("SELECT id FROM rounds")
    await club.tap(f"{GIVE_UP}:{round_id}:0", by="carol")
    assert club.sql("SELECT ending FROM rounds") == [(None,)]
