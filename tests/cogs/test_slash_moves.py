"""A slash move goes to the only round that it could be for. A typed one is the channel's."""

import pytest

from tests.club import buttons_of, private_text
from tests.wording import says

MOVES = [
    ("pendu", "propose", {"proposition": "z"}, "z"),
    ("pendu", "propose", {"proposition": "zigzaguer"}, "zigzaguer"),
    ("pendu", "indice", {}, "?"),
    ("batman", "saut", {"x": 3, "y": 4}, "3 4"),
]


def played(club):
    return club.sql(
        "SELECT purpose, move FROM moves JOIN rounds ON id = round_id ORDER BY at, event_id"
    )


@pytest.mark.parametrize(("game", "command", "options", "move"), MOVES)
async def test_with_one_round_it_is_played_and_with_two_it_is_asked(
    club, game, command, options, move
):
    await club.slash(game, solo=True)
    assert private_text(await club.slash(command, **options))
    assert played(club) == [("solo", move)] and not club.bot_messages

    await club.say(f"bob: !{game}")
    for _ in range(2):
        assert says(private_text(await club.slash(command, **options)), "round-place")
        assert list(buttons_of(club.private())) == ["Solo", "Salon"] and len(played(club)) == 1
    assert says(await club.press("Salon"), "played-in-channel")
    await club.slash(command, **options)
    await club.press("Solo")
    assert played(club) == [("solo", move), ("", move), ("solo", move)]


async def test_one_number_is_a_jump_in_the_thin_hunt_that_is_picked(club):
    await club.slash("batman", largeur=1000, hauteur=1, solo=True)
    await club.say("!defi")
    await club.click("Bombe du jour")
    assert not says(private_text(await club.slash("saut", x=500)), "round-place")
    assert list(buttons_of(club.private())) == ["Solo", "Bombe du jour"]
    assert "(500, 0) → " in await club.press("Solo")


async def test_a_members_own_word_is_not_a_round_that_their_move_could_be_for(club):
    await club.say("!pendu ||volcan||")
    await club.slash("pendu", solo=True)
    await club.slash("propose", proposition="z")
    assert played(club) == [("solo", "z")]


async def test_a_typed_move_is_always_the_channels(club):
    await club.slash("pendu", solo=True)
    assert says(await club.say("!propose z"), "private-by-buttons")
    await club.say("bob: !pendu", "!propose z", "k")
    assert played(club) == [("", "z"), ("", "k")]


async def test_a_tap_on_an_expired_solo_round_shows_its_answer(club):
    await club.slash("batman", solo=True)
    await club.wait(3601)
    last = await club.press("A")
    assert (
        says(last, "ending.expired") and "💣 ({}, {})".format(*club.setup("hunt")["bomb"]) in last
    )


async def test_a_move_that_comes_just_too_late_costs_no_try_elsewhere(club):
    await club.slash("pendu", solo=True)
    await club.say("bob: !pendu ||volcan||", "carol: volcan")
    assert says(private_text(await club.slash("propose", proposition="volcan")), "round-place")
    assert says(await club.press("Salon"), "round-over")
    await club.wait(61)
    await club.slash("propose", proposition="z")
    assert played(club) == [("", "volcan"), ("solo", "z")]


async def test_a_move_just_after_midnight_shows_that_the_day_is_over(club):
    await club.say("!defi")
    await club.click("Mot du jour")
    await club.wait(23 * 3600 - 1)
    await club.wait(5)
    assert says(private_text(await club.slash("propose", proposition="z")), "daily-day-over")


async def test_a_round_that_a_member_ended_is_not_asked_about(club):
    await club.slash("pendu", solo=True)
    await club.say("!pendu", "!stop")
    await club.slash("propose", proposition="z")
    assert played(club) == [("solo", "z")]
