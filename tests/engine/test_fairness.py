"""Who has to wait after bad moves, and for how long."""

from tests.wording import says


async def test_a_wait_counts_down_and_outlasts_a_restart_and_a_repeated_letter(club):
    await club.rig_hangman("licence")
    await club.say("e", "bob: a", "bob: b", "bob: a", "carol: e")
    assert says(await club.say("bob: d"), "guess-miss", guess="D")
    await club.say("carol: d")
    await club.wait(5)
    assert says(await club.say("bob: f"), "wait-your-turn", name="bob", seconds=15)
    await club.restart()
    assert says(await club.say("bob: f"), "wait-your-turn", name="bob")


async def test_a_hit_or_another_members_miss_breaks_a_streak(club):
    await club.rig_hangman("licence")
    for line in ("bob: a", "bob: e", "bob: b", "bob: d", "carol: f", "bob: g", "bob: c"):
        assert not says(await club.say(line), "wait-your-turn")
    assert len(club.sql("SELECT * FROM moves")) == 7


async def test_a_chosen_word_is_shared_once_a_second_member_has_played(club):
    await club.say("!pendu ||licence||", "carol: e", "bob: a", "bob: b", "bob: d")
    assert says(await club.say("bob: f"), "wait-your-turn")
