"""A command is never played in a private round."""

import pytest

from tests.club import private_text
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


def live(club):
    return club.sql("SELECT purpose, game FROM rounds WHERE ending IS NULL ORDER BY id")


@pytest.mark.parametrize(("game", "command", "options", "move"), MOVES)
async def test_a_slash_move_plays_nothing_while_a_private_round_is_open(
    club, game, command, options, move
):
    await club.slash(game, solo=True)
    for line in ("hello", f"bob: !{game}"):
        await club.say(line)
        board = private_text(await club.slash(command, **options))
        assert says(board, "move-held-back") and says(board, "solo-title")
    assert played(club) == []
    assert not says(await club.press("Abandonner"), "move-held-back")
    await club.slash(command, **options)
    assert played(club) == [("", move)]


async def test_a_move_in_a_matchs_pause_costs_no_daily_try(club):
    await club.say("!defi")
    await club.click("Mot du jour")
    await club.say("!match 2")
    await club.say(club.setup("hangman")["word"])
    board = private_text(await club.slash("propose", proposition="s"))
    assert says(board, "move-held-back") and says(board, "daily-title")
    assert [purpose for purpose, _ in played(club)] == [""]


async def test_of_two_private_rounds_the_latest_played_is_shown(club):
    await club.say("!defi")
    await club.click("Mot du jour")
    daily = club.private()
    await club.wait(1)
    await club.slash("pendu", solo=True)
    assert says(private_text(await club.slash("indice")), "solo-title")
    await club.wait(1)
    await club.click("Z", on=daily)
    assert says(private_text(await club.slash("indice")), "daily-title")


async def test_another_game_or_another_server_holds_nothing_back(club):
    await (await club.neighbour()).slash("pendu", solo=True)
    await club.slash("batman", solo=True)
    await club.say("!pendu")
    await club.slash("propose", proposition="z")
    await club.slash("stop", jeu="hangman")
    assert played(club) == [("", "z")] and ("", "hangman") not in live(club)


@pytest.mark.parametrize(
    ("command", "options"),
    [("stop", {}), ("stop", {"jeu": "hunt"}), ("solve", {}), ("solve", {"methode": "simple"})],
)
async def test_a_solo_round_holds_back_what_would_end_the_channels(club, command, options):
    await club.say("!batman")
    await club.slash("batman", solo=True)
    assert says(private_text(await club.slash(command, **options)), "stop-held-back")
    assert live(club) == [("", "hunt"), ("solo", "hunt")]
    assert "💣" in await club.heard(club.slash("solve", largeur=9))
    await club.say(f"!{command}")
    assert live(club) == [("solo", "hunt")]


@pytest.mark.parametrize("command", ["stop", "solve"])
async def test_a_daily_try_does_not(club, command):
    await club.say("!defi")
    await club.click("Bombe du jour")
    await club.say("!batman")
    await club.slash(command)
    assert [purpose.split()[0] for purpose, _ in live(club)] == ["daily"]


async def test_a_typed_move_is_always_the_channels(club):
    await club.slash("pendu", solo=True)
    assert says(await club.say("!propose z"), "private-by-buttons")
    await club.say("bob: !pendu", "!propose z", "k")
    assert played(club) == [("", "z"), ("", "k")]


async def test_a_tap_on_an_expired_solo_round_shows_its_answer(club):
    await club.slash("batman", solo=True)
    await club.wait(3601)
    last = await club.press("A")
    assert says(last, "ending.expired")
    assert "💣 ({}, {})".format(*club.setup("hunt")["bomb"]) in last


async def test_a_tap_just_after_midnight_shows_that_the_day_is_over(club):
    await club.say("!defi")
    await club.click("Mot du jour")
    await club.wait(23 * 3600 + 4)
    assert says(await club.press("Z"), "daily-day-over")
