"""`!revoir`, and the files that it is given."""

import json

from bot.features.review.replay import MAX_BYTES
from tests.club import FORMATS
from tests.wording import says

REPLAY = (FORMATS / "replay-1-hangman.json").read_bytes()


async def test_a_file_is_refused_just_past_what_a_replay_can_be(club):
    document = json.loads(REPLAY)
    moves, late = document["moves"], ["bob", "w", "miss"]

    def changed(**fields):
        return json.dumps(document | fields).encode()

    for data, key, values in [
        (REPLAY.ljust(MAX_BYTES), "replay-title", {}),
        (REPLAY.ljust(MAX_BYTES + 1), "file-too-large", {}),
        (changed(version=0), "replay-damaged", {}),
        (changed(moves=[*moves, late]), "replay-impossible-move", {"number": len(moves) + 1}),
        (changed(moves=[[7, *moves[0][1:]], *moves[1:]]), "replay-impossible", {}),
    ]:
        assert says(await club.say("!revoir", files=[("a.json", data)]), key, **values), key


async def test_a_reply_is_about_its_file_unless_it_names_a_game_or_has_its_own(club):
    shared = await club.member("bob").send(club.channel, attachments=[("a.json", REPLAY)])
    assert says(await club.say("!revoir", reply_to=shared), "replay-title")
    assert says(await club.say("!revoir pendu", reply_to=shared), "replay-nothing")
    own = [("b.json", b"{}")]
    assert says(await club.say("!revoir", reply_to=shared, files=own), "replay-damaged")


async def test_a_reply_to_a_message_that_cannot_be_read_says_so(club):
    shared = await club.member("bob").send(club.channel, attachments=[("a.json", REPLAY)])
    backend = club.env.backend
    reference = {"channel_id": str(club.channel.id), "message_id": str(shared.id)}
    reply = backend.prepare_message(
        club.channel.id, club.member("bob").id, "!revoir", reference=reference
    )
    backend.delete_message(club.channel.id, shared.id)
    backend.commit_message(reply)
    await club.env.settle()
    assert says(club.text, "reply-unreadable")


async def test_a_round_without_a_move_says_so(club):
    assert says(await club.say("!batman", "!stop", "!revoir"), "replay-no-moves")


async def test_a_forward_is_commented_on_only_by_its_authors_next_message_and_soon(club):
    alice, elsewhere = club.member("alice"), club.server.create_text_channel("autre")
    original = await alice.send(elsewhere, attachments=[("a.json", REPLAY)])
    await alice.forward(original, club.channel)
    assert says(await club.say("bob: !revoir"), "replay-nothing")
    assert says(await club.say("!revoir", channel=elsewhere), "replay-nothing")
    assert says(await club.say("!revoir"), "replay-title")
    for in_between in (lambda: club.say("regardez"), lambda: club.wait(31)):
        await alice.forward(original, club.channel)
        await in_between()
        assert says(await club.say("!revoir"), "replay-nothing")


async def test_a_file_that_discord_no_longer_serves_is_asked_for_again(club):
    shared = await club.member("bob").send(club.channel, attachments=[("a.json", REPLAY)])
    club.env.backend.cdn._blobs.clear()
    assert says(await club.say("!revoir", reply_to=shared), "file-not-downloaded")
