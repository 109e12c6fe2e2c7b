"""In a conversation, each chosen word ends with one new message, which keeps the score."""

import math

import pytest

from tests.club import as_read
from tests.loopback.friends import Friends, controls, is_private
from tests.wording import says
from tools.loopback.messages import text_of
from tools.loopback.process import until


@pytest.fixture
def friends(discord, database):
    discord.interactions.deadline = math.inf
    return Friends(discord, database, is_group=True)


async def play(friends, author, finder, keys="ABC"):
    """Returns the last board and the message that follows it."""
    board = await friends.set_word("abc", by=author)
    for key in keys[:-1]:
        await friends.tap(finder, board, key)
    return await friends.answers(await friends.press(finder, board, keys[-1]), 2)


async def test_a_win_scores_for_its_finder_a_loss_for_its_author_and_a_stop_for_nobody(
    discord, friends, bot
):
    board, score = await play(friends, 2, 3, "AZBC")
    text = score["content"]
    assert score["id"] != board["id"] and not is_private(score) and not score["flags"]
    assert says(text, "friends-found", finder="user3", author="user2", word="abc", misses=1)
    assert "user3 1 – user2 0" in as_read(text) and says(text, "friends-turn", name="user3")
    assert "<@" not in text and not says(text_of(board), "no-points")
    assert len(discord.standing[77]) == 2 and list(controls(score)) == ["Choisir le mot"]

    board = await friends.fill(await friends.press(2, score, "Choisir le mot"), "abc")
    await friends.tap(3, board, "A")
    stopping = await discord.slash(77, 2, "stop")
    await friends.answers(stopping)
    text = (await play(friends, 3, 2, "TUVWXYZ"))[1]["content"]
    assert says(text, "friends-lost", author="user3", word="abc")
    assert "user3 2 – user2 0" in as_read(text) and says(text, "friends-turn", name="user2")
    assert len(discord.exchange(stopping).messages) == 1
    friends.require_no_channel_request()


async def test_a_group_sees_its_first_five_and_an_erased_member_leaves_the_score(
    discord, friends, database, bot
):
    await play(Friends(discord, database, channel=78), 3, 2)
    for author, finder in zip((2, 2, 2, 9, 9, 9), (3, 4, 5, 6, 7, 4), strict=True):
        _, score = await play(friends, author, finder)
    assert "user4 2 – user7 1 – user6 1 – user5 1 – user3 1\n" in as_read(score["content"])
    await friends.tap(4, await friends.slash(4, "oublie-moi"), "Tout effacer")
    _, score = await play(friends, 8, 3)
    assert "user3 2 – user7 1 – user6 1 – user5 1 – user8 0\n" in as_read(score["content"])


async def test_taps_that_come_together_bring_one_score_and_a_drawn_word_brings_none(
    discord, friends, bot
):
    board = await friends.set_word("abc")
    taps = [await friends.press(3, board, key) for key in "ABCCZ"]
    await until(lambda: all(discord.exchange(tap).kind for tap in taps))
    await until(lambda: any("user3 1" in as_read(shown.text) for shown in discord.shown[77]))
    await friends.slash(3, "pendu")
    await friends.slash(3, "propose", proposition=friends.setup()["word"])
    await friends.slash(3, "aide")
    assert sum("user3 1" in as_read(shown.text) for shown in discord.shown[77]) == 1
    assert len(discord.standing[77]) == 4


async def test_the_form_does_not_open_while_a_word_is_live(discord, friends, bot):
    _, score = await play(friends, 2, 3)
    await friends.set_word("licence", by=3)
    assert says(text_of(await friends.slash(2, "pendu", mode="secret")), "secret-round-is-live")
    assert says(text_of(await friends.tap(2, score, "Choisir le mot")), "secret-round-is-live")
