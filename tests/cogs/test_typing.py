"""Moves as people type them, and look-alikes that are chat."""

from tests.club import pattern

LETTERS = ['"e"', "« e »", "**e**", "`e`", "🇪", "!propose le e", "!propose la lettre E", "!pendu e"]
WORDS = ["!propose la licence", "!propose “licence”", "||licence||"]
JUMPS = ["x=12 y=30", "bob: y: 30, x: 12", "12x30", "[12, 30]", "**12 30**", "!saut x=12 y=30"]
CHAT = ["e e e", ":e", "12h30", "12:30", "rdv le 12 30 min avant"]


def moves(club):
    return [move for (move,) in club.sql("SELECT move FROM moves ORDER BY event_id")]


async def test_decorated_moves_count_and_chat_does_not(club):
    await club.rig_hangman("licence")
    await club.say("!batman 40 60 14 0 0", *CHAT, *LETTERS, *JUMPS)
    for word in WORDS:
        await club.say(word, "!pendu")
    assert moves(club) == ["e"] * len(LETTERS) + ["12 30"] * len(JUMPS) + ["licence"] * len(WORDS)


async def test_an_article_is_kept_where_it_fits_the_board(club):
    await club.say("bob: !pendu ||le havre||")
    assert "Raté : LE CADRE" in await club.say("!propose le cadre")
    assert "Raté : LE CADRE, CHAT" in await club.say("!propose le chat")
    assert "Gagné" in await club.say("!propose Le Havre")


async def test_a_reply_to_another_member_is_chat_unless_it_is_the_word(club):
    await club.rig_hangman("licence")
    question = await club.member("bob").send(club.channel, "tu viens en quelle salle ?")
    assert await club.say("b", reply_to=question) == ""
    assert pattern(await club.say("!propose e", reply_to=question)) == "_ _ _ E _ _ E"
    assert pattern(await club.say("c", reply_to=club.board)) == "_ _ C E _ C E"
    assert "Gagné" in await club.say("licence", reply_to=question)


async def test_late_options_are_said_to_be_ignored(club):
    await club.say("!pendu")
    assert "ignorées" in await club.say("!pendu animaux")
    assert "ignorées" not in await club.say("!pendu")


async def test_a_member_is_named_by_name_or_id_unless_it_is_shared(club):
    await club.rig_hangman("licence")
    await club.say("Zoé: licence")
    for name in ("zoe", "@Zoé", club.member("Zoé").id):
        assert "**Zoé**" in await club.say(f"!profil {name}")
    assert "personne du nom" in await club.say("!profil zoo")
    await club.say("!pendu", "ZOE: licence")
    assert "Plusieurs joueurs" in await club.say("!profil zoe")
