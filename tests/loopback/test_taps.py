"""Taps that come before the board has caught up."""

from tests.club import pattern, query
from tests.loopback.helpers import SECRET, settles_on
from tests.wording import says
from tools.loopback import payloads
from tools.loopback.messages import picture_of, text_of, walk
from tools.loopback.payloads import OWNER_ID
from tools.loopback.process import until


async def tap(discord, board, *labels, by=3):
    """All at once. Gives what each was answered."""
    ids = {part.get("label"): part.get("custom_id") for part in walk(board["components"])}
    taps = [await discord.use(1, by, int(board["id"]), payloads.button(ids[n])) for n in labels]
    exchanges = list(map(discord.exchange, taps))
    await until(lambda: all(exchange.kind for exchange in exchanges))
    return exchanges


async def test_a_double_tap_buys_one_hint(discord, bot, database):
    first = await discord.ask(1, 2, SECRET)
    _, second = await tap(discord, discord.standing[1][first.id], "Indice", "Indice")
    assert "déjà été donné" in text_of(second.messages[0])
    await settles_on(discord, 1, "**6** essais")
    await tap(discord, discord.standing[1][first.id], "Indice")
    assert query(database, "SELECT move FROM moves") == [("?",), ("?",)]


async def test_a_tap_uploads_the_picture_only_if_it_has_changed(discord, bot):
    first = await discord.ask(1, 2, SECRET)
    pictures = [picture_of(discord.standing[1][first.id])]
    for letter in "VWI":
        await tap(discord, discord.standing[1][first.id], letter)
        pictures.append(picture_of(discord.standing[1][first.id]))
    edits = (callback["data"] for callback in discord.interactions.callbacks)
    listed = [[file["id"] for file in edit["attachments"]] for edit in edits]
    assert listed == [[pictures[0]], ["0"], [pictures[2]]] and not discord.count(400)
    assert pictures[0] == pictures[1] != pictures[2] == pictures[3]


async def test_a_picture_that_cannot_be_kept_is_uploaded_again_and_logged_once(
    discord, bot, database
):
    first = await discord.ask(1, 2, SECRET)
    for letter in "VI":
        discord.messages.lose_files(first.id)
        (exchange,) = await tap(discord, discord.standing[1][first.id], letter)
        (board,) = exchange.messages
        assert board["id"] == str(first.id) and f"**{letter}**" in text_of(board)
        assert picture_of(board)
    assert (database.parent / "log").read_text("utf-8").count("keep a picture") == 1


async def test_overlapping_taps_leave_a_private_board_that_reports_the_last(discord, bot):
    invitation = await discord.ask(1, 2, "!pendu solo")
    (opened,) = await tap(discord, discord.standing[1][invitation.id], "Jouer")
    exchanges = await tap(discord, opened.messages[0], "K", "W", "Y")
    assert "user3 : **Y**" in text_of(discord.messages.private[opened.original_id])
    assert [exchange.requests for exchange in exchanges] == [1, 1, 1]


async def test_a_key_right_behind_giving_up_only_shows_the_last_board(discord, bot, database):
    invitation = await discord.ask(1, 2, "!pendu solo")
    (opened,) = await tap(discord, discord.standing[1][invitation.id], "Jouer")
    _, late = await tap(discord, opened.messages[0], "Abandonner", "E")
    await until(lambda: "Rejouer" in str(discord.messages.private[opened.original_id]))
    assert all(says(text_of(each), "ending.stopped") for each in late.messages)
    assert query(database, "SELECT * FROM moves") == []


async def test_a_double_tap_adds_a_file_once(discord, bot, database):
    invitation = await discord.ask(1, OWNER_ID, "!mots ajouter", b"magma;wolke\ndune;hafen")
    (opened,) = await tap(
        discord, discord.standing[1][invitation.id], "Ouvrir l’aperçu", by=OWNER_ID
    )
    await until(lambda: opened.messages)
    taps = await tap(discord, opened.messages[-1], "Ajouter", "Ajouter", by=OWNER_ID)
    await until(lambda: all(each.messages for each in taps))
    answers = [text_of(each.messages[0]) for each in taps]
    assert sum(says(answer, "words-done.add", count=2) for answer in answers) == 1
    assert sum(says(answer, "words-unchanged.add", count=2) for answer in answers) == 1
    assert query(database, "SELECT count(*) FROM list_words") == [(2,)]


async def test_taps_that_come_together_never_show_one_board_twice(discord, bot):
    first = await discord.ask(1, 2, SECRET)
    await tap(discord, discord.standing[1][first.id], *"VINGT")
    await settles_on(discord, 1, "V I N G T")
    patterns = [pattern(shown.text) for shown in discord.shown[1]]
    assert len(set(patterns)) == len(patterns)
