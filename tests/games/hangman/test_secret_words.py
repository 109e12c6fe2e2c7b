"""A word that one member chooses for the others."""

import json

import pytest

from tests.club import pattern, private_text, read_replay, text_of
from tests.wording import says


async def set_word(club, **fields):
    opened = await club.slash("pendu", mode="secret")
    return await club.member("alice").submit_modal(opened, fields)


async def test_the_clue_is_on_every_board_with_its_word_blanked(club):
    await set_word(club, text="Volcan", note="un volcan *fume* @everyone")
    clue = "un \\_\\_\\_\\_ \\*fume\\* @\u200beveryone"
    assert says(club.text, "hangman-clue", clue=clue)
    await club.restart()
    assert says(await club.say("bob: o"), "hangman-clue", clue=clue)


async def test_a_blank_clue_is_none(club):
    await set_word(club, text="volcan", note="  ")
    assert "💬" not in club.text and "clue" not in club.setup("hangman")


async def test_a_word_that_expires_untried_stays_secret(club):
    await set_word(club, text="volcan")
    last = await club.wait(601)
    assert says(last, "hangman-word-kept") and pattern(last) == "_ _ _ _ _ _"
    assert "volcan" not in last and says(await club.say("!revoir"), "replay-nothing")


@pytest.mark.parametrize("lines", [["!pendu ||volcan||", "bob: z"], ["!pendu"]])
async def test_any_other_word_that_expires_is_revealed(club, lines):
    await club.say(*lines)
    assert club.setup("hangman")["word"] in await club.wait(601)


@pytest.mark.parametrize("line", ["||v0lcan||", "||volcan|| zzz", "solo ||volcan||", "||volcan||"])
async def test_a_spoiler_that_stays_is_pointed_out_though_no_round_came_of_it(club, line):
    await club.say("!pendu")
    assert not says(await club.say(f"!pendu {line}"), "spoiler-not-deleted")
    await club.set_permissions(manage_messages=False)
    assert says(await club.say(f"!pendu {line}"), "spoiler-not-deleted")


async def test_a_long_word_is_taken_unless_the_server_has_set_a_limit(club):
    await set_word(club, text="anticonstitutionnellement")
    assert club.setup("hangman")["word"] == "anticonstitutionnellement"
    await club.say("!stop", "!config longueur 10")
    refused = private_text(await set_word(club, text="anniversaire"))
    assert says(refused, "word-length", shortest=3, longest=10)


@pytest.mark.parametrize(
    "guess",
    ["!propose sil vous plait", "sil vous plait", "s'ilvous-plait", "!propose s' il vous - plait"],
)
async def test_a_whole_word_guess_is_its_letters(club, guess):
    assert says(await club.say("!pendu ||s'il vous plaît||", f"bob: {guess}"), "ending.won")
    replay = await club.say("!revoir") and await club.board.attachments[0].read()
    assert read_replay(replay).ending == "won"


def test_a_replay_in_which_such_a_guess_was_a_miss_still_opens():
    setup = {"word": "s'il vous plaît", "language": "fr", "mode": "secret"}
    moves = [["bob", "sil vous plait", "miss"], ["bob", "s'il vous plait", "hit"]]
    replay = {"format": "recre-replay", "version": 1, "game": "hangman", "ending": "won"}
    round = read_replay(json.dumps(replay | {"setup": setup, "moves": moves}).encode())
    assert round.state.misses == 1


async def test_a_clue_keeps_an_emoji_that_is_newer_than_python(club):
    await set_word(club, text="oie", note="\U0001fabf cacarde")
    assert "\U0001fabf cacarde" in club.text


@pytest.mark.parametrize("ending", ["stop", "refused board"])
async def test_a_word_that_nobody_guessed_at_stays_secret_however_its_round_ended(club, ending):
    if ending == "stop":
        assert says(await club.say("!pendu ||volcan||", "!stop"), "hangman-word-kept")
    else:
        club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=2)
        await set_word(club, text="volcan")
    assert club.sql("SELECT ending FROM rounds") == [("stopped",)]
    await set_word(club, text="volcan")
    assert says(await club.say("bob: !revoir"), "replay-nothing")
    assert "volcan" not in "".join(map(text_of, club.bot_messages))


@pytest.mark.parametrize("obstacle", ["cooldown", "exclusion"])
async def test_a_spoiler_is_deleted_even_if_its_command_is_refused(club, obstacle):
    if obstacle == "cooldown":
        club.env.bot.cooldown._commands = 0
    else:
        await club.say(f"!exclure {club.member('bob').mention}")
    await club.say("bob: !pendu ||volcan||", "bob: !pendu ||volcan||", "bob: !aide ||pendu||")
    assert [m.content for m in club.channel.history() if "||" in m.content] == ["!aide ||pendu||"]
    assert club.tables()["rounds"] == []


async def test_any_refusal_points_out_a_spoiler_that_stays(club):
    await club.say(f"!exclure {club.member('bob').mention}")
    assert not says(await club.say("!match ||volcan||"), "spoiler-not-deleted")
    await club.set_permissions(manage_messages=False)
    for line in ("bob: !pendu ||volcan||", "!match ||volcan||"):
        assert says(await club.say(line), "spoiler-not-deleted")
