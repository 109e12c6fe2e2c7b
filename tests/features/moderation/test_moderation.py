import discord
import pytest
from simcord.backend.models import Overwrite

from bot.services.bans import MAX_BANS
from bot.text.banned import BannedWords
from bot.text.spelling import fold
from tests.club import FORMATS, buttons_of, pattern, private_text, text_of
from tests.wording import says

HOUR = 3600
SHIPPED = "bicot"


async def test_a_guest_cannot_lose_a_fresh_round_unless_its_word_is_chosen(club):
    await club.rig_hangman("licence")
    assert "trois mauvais coups" in await club.say("bob: a", "bob: b", "bob: d", "bob: f")
    assert "Perdu" in await club.say("!stop", "!pendu", *"abdfghj")
    assert "Perdu" in await club.say("!pendu ||licence||", *(f"bob: {key}" for key in "abdfghj"))


async def test_an_excluded_member_is_told_once_and_plays_nothing_until_it_ends(club):
    await club.rig_hangman("licence")
    board = club.board
    assert "1er janvier 2026 à 03:00" in await club.say(f"!exclure {club.member('bob').mention} 2h")
    assert await club.say("bob: bonjour") == ""
    assert "t’écarte" in await club.say("bob: e")
    await club.say("bob: !oublie-moi confirmer")
    await club.restart()
    for line in ("c", "!propose c", "!batman", "!match", "!solve", "!defi"):
        assert await club.say(f"bob: {line}") == ""
    assert "t’écarte" in private_text(await club.pick("l", by="bob", on=board))
    assert "t’écarte" in private_text(await club.slash("pendu", by="bob", solo=True))
    assert club.tables()["moves"] == [] and "Classement" in await club.say("bob: !scores")
    assert club.member("bob").mention in await club.say("!exclure")

    await club.wait(2 * HOUR + 1)
    assert pattern(await club.say("bob: !pendu")) and club.tables()["exclusions"] == []


async def test_an_exclusion_lasts_a_day_unless_it_is_ended(club):
    bob = club.member("bob")
    assert "2 janvier 2026 à 01:00" in private_text(await club.slash("exclure", membre=bob))
    assert "de nouveau" in await club.say(f"!reintegrer {bob.id}")
    assert pattern(await club.say("bob: !pendu")) and "Personne" in await club.say("!exclure")
    for duration in ("0m", "366j", "longtemps"):
        assert "`30m`" in await club.say(f"!exclure {bob.mention} {duration}")
    for line in ("30", "2h", "bob 1h75", "bob 2 semaines"):
        assert "`30m`" in await club.say(f"!exclure {line}")
    assert club.tables()["exclusions"] == []


async def test_excluding_needs_the_permission_on_the_server_which_also_protects(club):
    allowed = discord.Permissions(manage_messages=True)
    carol, bob = club.member("carol"), club.member("bob")
    overwrite = Overwrite(target_id=carol.id, type=1, allow=allowed.value, deny=0)
    club.env.backend.set_overwrite(club.channel.id, overwrite)
    club.moderator("dave")
    await club.env.settle()
    assert "tout le serveur" in await club.say(f"carol: !exclure {bob.mention}")
    assert "On n’exclut" in await club.say(f"!exclure {club.member('dave').mention}")
    assert "ne peut plus" in await club.say(f"dave: !exclure {carol.mention}")


async def test_a_ban_holds_everywhere_but_on_a_live_rounds_own_word(club):
    await club.rig_hangman("élève")
    assert "2 mots bannis" in await club.say("!mots bannir ELEVE zzzz ab")
    await club.restart()
    for guess in ("Zzzz", "zz-zz", "zz zz", "gros zzzz"):
        refusal = private_text(await club.slash("propose", proposition=guess))
        assert "banni" in refusal and "ZZ" not in refusal.upper()
    assert "Raté : ZZZZA" in await club.say("!propose zzzza")
    assert "Gagné" in await club.say("!propose eleve")

    await club.say("!mots ajouter bon élève, zzzz")
    for line in ("!pendu", "!pendu diabolique", "!pendu serveur"):
        assert "aucun mot" in await club.say(line)
    for line in ("!pendu ||eleve||", "!pendu bot zzzz"):
        assert "banni" in await club.say(line)
    assert "2 bannis" in await club.say("!mots liste")
    assert pattern(await club.say("!mots débannir élève", "!pendu"))


async def test_a_ban_reaches_clues_replays_and_yesterdays_word(club):
    await club.say("!mots ajouter\nmagma : pas une Licence\nlave : licence", "!defi")
    ((word,),) = club.sql("SELECT word FROM daily_challenges")
    await club.say(f"!mots bannir licence, {word}")
    replay = [("r.json", (FORMATS / "replay-1-hangman.json").read_bytes())]
    shown = await club.say("!pendu serveur") + await club.say("!revoir", files=replay)
    assert "▒" in shown and "licence" not in shown.lower()
    await club.wait(24 * HOUR)
    assert says(await club.say("!defi"), "daily-yesterday", word="**▒▒▒**")


async def test_shipped_slurs_are_banned_by_language_never_shown_and_can_be_lifted(club):
    assert pattern(await club.say("!pendu ||retard||"))
    assert "banni" in await club.say("!stop", f"!pendu ||{SHIPPED}||")
    answers = await club.say(f"!mots bannir {SHIPPED}") + await club.say(f"!mots ajouter {SHIPPED}")
    answers += private_text(await club.slash("mots", action="list"))
    answers += await club.say(f"!mots debannir {SHIPPED}")
    assert SHIPPED not in answers
    await club.restart()
    assert pattern(await club.say(f"!pendu ||{SHIPPED}||"))
    assert "banned" in await club.say("!stop", "!config langue en", "!hangman ||retard||")
    assert pattern(await club.say("!hangman ||retardant||"))


async def test_a_banned_word_is_not_repeated_by_later_boards_or_by_refusals(club):
    await club.say("!pendu", "!propose guerre", "!mots bannir guerre lest", f"!mots ban {SHIPPED}")
    for line in ("!propose e", "!stop", "!profil guerre", f"!batman {SHIPPED}"):
        assert "▒▒▒" in await club.say(line) and "guerre" not in club.text.lower()
    assert pattern(await club.say("!pendu ||l'est||"))
    assert "banned" in await club.say("!stop", "!config langue en", f"!pendu ||{SHIPPED}||")


async def test_no_public_message_or_file_repeats_a_banned_word(club):
    await club.say("!mots ajouter liste:crétin magma : un crétin", "!pendu ||crétin||")
    earlier = club.bot_messages
    await club.say("!mots bannir crétin", "crétin: !propose crétin")
    junk = "\n".join(f"Crétin {n}x" for n in range(9))
    await club.say("!mots ajouter liste:crétin", files=[("crétin.txt", junk.encode())])
    for line, files in [
        ("!revoir", []),
        ("!sub crétin", []),
        ("!sub", [("crétin_1.txt", b"up 1")]),
        ("!sub", [("a", "CRÉTIN\nup 1".encode())]),
        ("!sub", [("a", "up 1\ncré\u200btin 2\nup 1".encode())]),
        ("!sub ignorer", []),
        (f"!mots ajouter liste:crétin\n{junk}", []),
        ("!mots ajouter liste:crétin lave", []),
        ("!mots liste", []),
        ("!mots liste crétin", []),
        ("!mots bilan crétin", []),
        ("!mots vider crétin", []),
        ("!pendu solo crétin", []),
        ("!match crétin", []),
        ("!config crétin", []),
        ("crétin: !oublie-moi", []),
    ]:
        assert "▒▒▒" in await club.say(line, files=files), line
    for message in set(club.bot_messages) - set(earlier):
        files = [await file.read() for file in message.attachments if file.filename[-3:] != "png"]
        shown = [text_of(message), *buttons_of(message), *(file.decode() for file in files)]
        assert "cretin" not in fold(" ".join(shown)) and "C R É T" not in shown[0]


async def test_a_review_leaves_out_its_file_only_if_that_would_hold_a_banned_word(club):
    await club.say("!pendu ||licence||", "bob: !propose guerre", "bob: licence")
    await club.say("!mots bannir hit miss secret medium", "!revoir")  # the format's own words
    assert club.board.attachments
    assert "contient un mot banni" in await club.say("!mots bannir guerre", "!revoir")
    assert not club.board.attachments


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("le frère de mon père", "le frère de mon père"),
        ("un DEMON, une démonstration", "un ▒▒▒, une démonstration"),
        ("dé-mon ou d é m o n", "▒▒▒ ou ▒▒▒"),
        ("une pomme de terre, une pomme-de-terre", "une ▒▒▒, une ▒▒▒"),
        ("dé\u200dmon, d.é.m.o.n, pomme_de_terre", "▒▒▒, ▒▒▒, ▒▒▒"),
        ("une pomme, de terre", "une pomme, de terre"),
    ],
)
def test_a_ban_matches_whole_words_only(text, shown):
    assert BannedWords.of(["démon", "pomme de terre"]).masked(text) == shown


async def test_a_bans_reply_is_the_same_for_the_word_of_the_day_which_stays(club):
    await club.say("!defi")
    card, ((word,),) = club.board, club.sql("SELECT word FROM daily_challenges")
    reply = await club.say(f"!mots bannir {word}")
    await club.wait(6)  # any ban edits the card, which then rests for five seconds
    assert "garde son mot" in reply and reply == await club.say("!mots bannir zzzzzz")
    await club.click("Mot du jour", on=card)
    assert f"**{word}**" in await club.press("Proposer un mot", fill=word)


async def test_a_new_list_cannot_take_a_banned_name(club):
    assert "Ce nom contient" in await club.say(
        "!mots bannir guerre", "!mots ajouter liste:guerre obus"
    )
    assert club.tables()["word_lists"] == []


@pytest.mark.parametrize(
    ("typed", "end"),
    [
        ("bob 1h30", "02:30"),
        ("1h30 Bob", "02:30"),
        ("bob 1 h 30 min", "02:30"),
        ("bob 2h", "03:00"),
    ],
)
async def test_a_member_who_has_never_scored_is_excluded_by_name(club, typed, end):
    await club.say("!pendu ||licence||", "bob: z")
    assert end in await club.say(f"!exclure {typed}")


async def test_each_exclusion_that_cannot_be_has_its_refusal(club):
    bob, stranger = club.member("bob"), club.env.create_user("stranger")
    robot = club.server.add_member(club.env.create_user("robot", bot=True))
    for line, key in [
        (f"!exclure {robot.mention}", "exclude-protected"),
        (f"!exclure {stranger.id}", "exclude-absent"),
        ("!exclure 2h", "exclude-usage"),
        (f"!exclure {bob.mention} 365j 1m", "exclude-duration"),
        ("!reintegrer", "include-usage"),
        (f"!reintegrer {bob.mention}", "include-nothing"),
    ]:
        assert says(await club.say(line), key), line
    refusal = private_text(await club.slash("exclure", duree="2h"))
    assert says(refusal, "exclude-usage") and not says(refusal, "exclusions-none")
    club.env.inject_error("GET", "/guilds/*/members/*", status=403)
    assert says(await club.say(f"!exclure {bob.mention}"), "unexpected-error")
    assert club.tables()["exclusions"] == []
    assert says(await club.say(f"!exclure {bob.mention} 365j"), "exclude-done")


async def test_an_excluded_members_reply_is_chat_and_a_promotion_lets_them_play(club):
    bob = club.member("bob")
    await club.say("!pendu ||licence||", f"!exclure {bob.mention}")
    question = await club.member("carol").send(club.channel, "quelle salle ?")
    assert await club.say("bob: b", reply_to=question) == ""
    assert says(await club.say("bob: e"), "excluded")
    assert await club.say("bob: e") == ""
    role = club.server.create_role("mod", permissions=discord.Permissions(manage_messages=True))
    club.env.backend.add_member_role(club.server.id, bob.id, role.id)
    assert pattern(await club.say("bob: e")) == "_ _ _ E _ _ E"


async def test_exclusions_end_one_by_one_and_a_lifted_one_stays_lifted(club):
    bob, carol, dave = (club.member(name) for name in ("bob", "carol", "dave"))
    for member, duration in ((bob, "1h"), (carol, "2h"), (dave, "3h")):
        await club.say(f"!exclure {member.mention} {duration}")
    assert says(private_text(await club.slash("reintegrer", membre=dave)), "include-done")
    await club.restart()
    await club.wait(HOUR + 1)
    assert club.sql("SELECT member_id FROM exclusions") == [(carol.id,)]
    assert says(await club.say("carol: !pendu"), "excluded")
    assert pattern(await club.say("dave: !pendu"))
    await club.wait(HOUR)
    assert club.tables()["exclusions"] == club.tables()["agenda"] == []


async def test_an_exclusion_ends_on_time_even_if_the_agenda_is_late(club):
    await club.say(f"!exclure {club.member('bob').mention} 1h")
    club.env.bot.services.agenda.close()
    await club.wait(HOUR + 1)
    assert says(await club.say("!exclure"), "exclusions-none")
    assert pattern(await club.say("bob: !pendu"))


async def test_a_server_bans_up_to_its_limit_and_no_more(club):
    club.sql(
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
        " INSERT INTO banned_words (server_id, word) SELECT ?, 'mot' || i FROM n",
        MAX_BANS,
        club.server.id,
    )
    await club.restart()
    assert says(await club.say("!mots bannir guerre obus"), "bans-too-many", most=MAX_BANS)
    await club.say("!mots bannir guerre")
    assert club.sql("SELECT count(*) FROM banned_words") == [(MAX_BANS,)]
