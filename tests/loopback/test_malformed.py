"""When Discord calls the bot's panels and embeds malformed, games go on in plain text."""

import pytest

from tests.club import query
from tests.loopback.friends import Friends, controls, is_private
from tests.loopback.helpers import SECRET, settles_on
from tests.loopback.test_card import ready_to_win
from tools.loopback import payloads
from tools.loopback.messages import Fault, text_of
from tools.loopback.process import until


def is_plain(message):
    return bool(message["content"]) and not (message["embeds"] or message["attachments"])


async def test_a_round_is_played_to_its_end_and_the_complaint_is_logged_once(
    discord, bot, database
):
    discord.refuses_layouts = True
    await discord.ask(1, 2, SECRET)
    await discord.say(1, 3, "v")
    await settles_on(discord, 1, "V _ _")
    (board,) = discord.standing[1].values()
    assert is_plain(board) and board["content"].startswith("**Pendu")
    assert list(controls(board)) == ["Proposer un mot", "Indice"]
    assert "emoji" not in str(board["components"])
    button = controls(board)["Proposer un mot"]
    form = payloads.form(button.removeprefix("ask-"), "vingt-cinq")
    await discord.use(1, 3, int(board["id"]), form)
    await settles_on(discord, 1, "V I N G T")
    assert query(database, "SELECT ending FROM rounds") == [("won",)]
    assert "pendu" in (await discord.ask(2, 2, "!aide")).text
    log = (database.parent / "log").read_text(encoding="utf-8")
    assert log.count("Invalid Form Body") == 1 and "In components" in log
    assert "what a member wrote" not in log


async def test_a_panel_that_cannot_be_edited_gives_way_to_a_new_message(discord, bot, database):
    first = await discord.ask(1, 2, SECRET)
    discord.refuses_layouts = True
    key = payloads.button(controls(discord.standing[1][first.id])["V"])
    tap = discord.exchange(await discord.use(1, 3, first.id, key))
    await settles_on(discord, 1, "V _ _")
    await until(lambda: tap.kind)
    assert first.id not in discord.standing[1] and len(discord.shown[1]) == 2


async def test_a_plain_board_whose_answer_was_lost_is_brought_up_to_date(discord, bot):
    discord.refuses_layouts = True
    await discord.ask(1, 2, SECRET)
    discord.messages.faults.append(Fault(503, after_posting=True))
    await discord.ask(1, 3, "v")
    await discord.say(1, 3, "i")
    await settles_on(discord, 1, "V I _")


@pytest.mark.parametrize("solo", [False, True])
async def test_a_board_that_answers_an_interaction_keeps_its_privacy(discord, bot, database, solo):
    friends = Friends(discord, database)
    panel = await friends.slash(2, "pendu", solo=solo)
    discord.refuses_layouts = True
    board = await friends.tap(2, panel, "W")
    assert is_plain(board) and board["id"] != panel["id"] and is_private(board) == solo
    board = await friends.fill(await friends.press(2, board, "Proposer un mot"), "k")
    assert is_plain(board) and "**K**" in text_of(board) and is_private(board) == solo
    assert ("Abandonner" in controls(board)) == solo


async def test_a_hunt_names_its_letters_windows_and_a_file_still_arrives(discord, bot, database):
    discord.refuses_layouts = True
    friends = Friends(discord, database)
    board = await friends.slash(2, "batman")
    assert is_plain(board) and "A\xa0(" in text_of(board) and {"A", "Sauter"} <= {*controls(board)}
    await discord.ask(1, 2, "!batman")
    await discord.ask(1, 2, "!stop")
    review = await discord.ask(1, 2, "!revoir")
    assert discord.standing[1][review.id]["attachments"][0]["filename"] == "recre-replay.json"


async def test_the_daily_card_is_posted_and_kept_up_to_date(discord, clocked_bot, database):
    discord.refuses_layouts = True
    card = await discord.ask(1, 2, "!defi")
    win = await ready_to_win(discord, database, card, 3)
    await win()
    await until(lambda: "user3" in text_of(discord.standing[1][card.id]))
