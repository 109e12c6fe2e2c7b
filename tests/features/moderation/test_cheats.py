"""What a clearing takes from a member who is still playing."""

import pytest

from tests.club import text_of
from tests.daily import puzzles
from tests.wording import says


async def clear(club, name=""):
    await club.say(f"!scores effacer {name}")
    await club.click("Effacer les points")


async def test_the_leader_of_an_unranked_match_leaves_it(club):
    await club.say("!mots ajouter liste:classe volcan", "!match 2 classe", "bob: volcan")
    await club.wait(6)
    await club.say("bob: v", "bob: o", "bob: l", "bob: c")
    await clear(club, "bob")
    await club.restart()
    podium = (await club.say("carol: volcan")).partition("🎉")[2]
    assert "carol" in podium and "bob" not in podium


@pytest.mark.parametrize(("whom", "points"), [("bob", {"bob": 5, "carol": 6}), ("", {"bob": 5})])
async def test_only_moves_made_after_a_clearing_pay(club, whom, points):
    await club.rig_hangman("licence")
    await club.say("bob: l", "bob: i", "bob: e", "carol: c")
    await clear(club, whom)
    await club.say("bob: n")
    assert club.points() == points


async def test_another_servers_round_still_pays(club):
    south = await club.neighbour("bob")
    await club.rig_hangman("licence")
    await south.say("!pendu", "bob: e")
    await club.say("bob: e")
    await clear(club, "bob")
    await south.say("carol: licence")
    assert club.points()["bob"] == 6


@pytest.mark.parametrize(("whom", "points"), [("bob", {}), ("", {"bob": 14})])
async def test_a_cheats_open_daily_try_pays_nothing_and_others_are_spared(club, whom, points):
    await club.say("!defi")
    await club.click("Mot du jour", "bob")
    word = puzzles(club)["hangman"]["word"]
    await club.press("Proposer un mot", by="bob", fill=word[-1])
    await clear(club, whom)
    await club.press("Proposer un mot", by="bob", fill=word)
    await club.wait(5)
    assert says(text_of(club.private("bob")), "daily-cleared") == bool(whom)
    assert club.points() == points and ("bob" in text_of(club.bot_messages[0])) == bool(points)


@pytest.mark.parametrize(
    ("line", "name", "hours"),
    [
        ("Agent 47", "Agent 47", 24),
        ("Agent 47 2h", "Agent 47", 2),
        ("2h Agent 47", "Agent 47", 2),
        ("Agent 1j 2h", "Agent", 26),
        ("Joueur 2d", "Joueur 2d", 24),
    ],
)
async def test_a_name_that_ends_in_a_number_is_no_duration(club, line, name, hours):
    await club.say("!batman 99 99 99")
    for x, each in enumerate(("Agent", "Agent 47", "Joueur 2d")):
        await club.member(each).send(club.channel, f"{x} 98")
    await club.say(f"!exclure {line}")
    ((member_id, ends_at),) = club.sql("SELECT member_id, ends_at FROM exclusions")
    ((now,),) = club.sql("SELECT max(at) FROM moves")
    assert (member_id, round((ends_at - now) / 3600)) == (club.member(name).id, hours)
