import re

ORDERS = b"forward 4000\ndown 7\nforward 3\nup 2\nforward 1\n"
ANSWERS = ["20020", "104104"]
INPUT = [("input", ORDERS)]


def answers(text):
    return re.findall(r"\|\|(-?\d+)\|\|", text)


async def test_an_attached_file_gets_both_answers_and_nothing_is_stored(club):
    before = club.sql("SELECT count(*) FROM rounds"), club.config.database_path.read_bytes()
    reply = await club.say("!sub voici mon fichier", files=INPUT)
    assert answers(reply) == ANSWERS
    assert "jour 2" in reply and "5 lignes lues" in reply
    assert re.search(r"\|\|position 4004, .*profondeur 26 et visée 5.*\|\|", reply)
    assert club.board.embeds[0].image.url and club.board.attachments[0].description
    assert (
        club.sql("SELECT count(*) FROM rounds"),
        club.config.database_path.read_bytes(),
    ) == before


async def test_each_file_has_its_own_answer_or_refusal(club):
    files = [*INPUT, ("**b**.txt", b"up 1\ndwon `@everyone`3"), ("c.csv", b"depth\n1\n2\n3\n4\n")]
    reply = await club.say("!sub", files=files)
    assert answers(reply) == [*ANSWERS, "3", "1"]
    assert "Ligne 2" in reply and "@everyone" not in reply
    assert "jour 1" in reply and "En-tête ignoré : `depth`" in reply


async def test_pasted_and_replied_to_inputs(club):
    pasted = ORDERS.decode()
    assert answers(await club.say(f"!sub\n```\n{pasted}```")) == ANSWERS
    assert answers(await club.say("!sub 5 6 7 8")) == ["3", "1"]
    bob = club.member("bob")
    for original in (
        await bob.send(club.channel, "aidez-moi", attachments=INPUT),
        await bob.send(club.channel, pasted),
        await bob.send(club.channel, "!sub " + pasted.replace("\n", " ")),
    ):
        assert answers(await club.say("!sub", reply_to=original)) == ANSWERS
    assert answers(await club.say("!sub jour 2 stp", reply_to=original)) == ANSWERS
    assert "Joins ton fichier" in await club.say("!sub")
    assert "mal écrite" in await club.say("!sub forwrd 5")


async def test_answers_given_without_verifier_reveal_nothing(club):
    original = await club.member("bob").send(club.channel, attachments=INPUT)
    assert "Pour vérifier" in await club.say("!sub 150 900", reply_to=original)
    for line in ("!sub chek 150", "!sub verifier 150 et 900", "!sub verifier 150\n900"):
        assert "Pour vérifier" in await club.say(line, files=INPUT)


async def test_an_unreadable_line_gives_no_answer_unless_it_is_skipped(club):
    files = [("input", ORDERS + b"forwrd 2\n")]
    refusal = await club.say("!sub", files=files)
    assert answers(refusal) == [] and "Ligne 6 : `forwrd 2`" in refusal and "`forward 2`" in refusal
    skipped = await club.say("!sub ignorer", files=files)
    assert answers(skipped) == ANSWERS and "ligne 6 : `forwrd 2`" in skipped


async def test_verifying_reveals_nothing_else(club):
    reply = await club.say("!sub verifier 20020 5", files=INPUT)
    assert "1 : c’est juste" in reply and "2 : trop bas" in reply
    assert "104104" not in reply and "4004" not in reply and not club.board.attachments
    reply = await club.say("!sub vérifier 99999", files=INPUT)
    assert "trop haut" in reply and "Partie 2" not in reply


async def test_limits_are_checked_before_any_download(club):
    club.env.backend.cdn.get = lambda url: None  # every download fails
    assert "5 fichiers" in await club.say("!sub", files=INPUT * 6)
    assert "10 Mio" in await club.say("!sub", files=[("big", b"1\n" * (3 << 20))] * 2)
    assert "pas pu télécharger" in await club.say("!sub", files=INPUT)
