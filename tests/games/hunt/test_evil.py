"""The evil bomb: only a dichotomy finds it in par, and it never lies."""

import json
from functools import cache
from random import Random

import pytest

from bot.games.hunt.options import parse_hunt_options
from bot.games.hunt.rules import Answer, Hunt, Sign, direction
from bot.games.hunt.setup import new_hunt
from bot.games.hunt.solver import dichotomy, jump_that_lost_par, play_out
from bot.games.hunt.zones import Rectangle, Window
from tests.club import ANSWER_LINE, buttons_of, private_text
from tests.wording import says


def evil_hunt(numbers, seed=1):
    return new_hunt(parse_hunt_options(f"{numbers} diabolique"), Random(seed))


def any_window(random, zone):
    return Window(random.randint(zone.left, zone.right), random.randint(zone.top, zone.bottom))


@pytest.mark.parametrize("seed", range(6))
def test_every_answer_fits_the_bomb_the_middle_makes_par_and_nobody_beats_it(seed):
    random = Random(seed)
    for _ in range(25):
        width, height = (random.choice([1, 2, 3, 7, 8, 40, 60, 1000]) for _ in range(2))
        hunt = evil_hunt(f"{width + 1} {height} 100", random.random())
        par, solved = hunt.setup.par, play_out(hunt, dichotomy)[-1]
        assert solved.jumps_used == par and solved.position == hunt.bomb == hunt.setup.bomb
        assert jump_that_lost_par(solved) is None
        while not hunt.outcome:
            window = any_window(random, random.choice([hunt.zone, hunt.zone, hunt.setup.area]))
            hunt = hunt.apply(window, hunt.judge(window))
            bomb, start = hunt.bomb, hunt.setup.start
            assert direction(start, bomb) == hunt.setup.first_direction
            told = [jump for jump in hunt.steps if jump.sign != Sign.FOUND]
            assert all(direction(jump.window, bomb) == jump.sign for jump in told)
            assert play_out(hunt, dichotomy)[-1].position == bomb
        assert hunt.jumps_used >= par
        assert (jump_that_lost_par(hunt) is None) == (hunt.jumps_used == par)


@pytest.mark.parametrize("numbers", ["9 1 9 0 0", "5 4 9 0 0", "4 6 9 3 2", "8 3 9 2 1"])
def test_no_way_to_play_a_small_building_beats_par(numbers):
    first = evil_hunt(numbers)
    area = first.setup.area
    windows = [Window(x, y) for x in range(area.width) for y in range(area.height)]

    @cache
    def fewest(zone):
        hunt = Hunt(first.setup, zone)
        signs = {window: hunt.sign_at(window) for window in windows}
        if Sign.FOUND in signs.values():
            return 1
        zones = {zone.toward(sign, window) for window, sign in signs.items()}
        return 1 + min(map(fewest, zones - {zone}))

    assert fewest(first.zone) == first.setup.par


def test_of_the_answers_that_leave_the_most_jumps_it_gives_the_one_with_the_most_windows():
    hunt = Hunt(evil_hunt("40 60").setup, Rectangle(0, 0, 8, 6))
    assert hunt.sign_at(Window(2, 4)) == Sign.UR  # 6 × 4, where three others need as many jumps
    assert hunt.sign_at(Window(6, 2)) == Sign.DL


@pytest.mark.parametrize(
    ("numbers", "jumps"), [("", None), ("40 60 14", 14), ("40 60 2 0 0", 6), ("2 1", 2)]
)
def test_it_allows_par_and_one_unless_told_and_never_fewer_than_par(numbers, jumps):
    setup = evil_hunt(numbers).setup
    assert setup.jumps == (jumps or setup.par + 1)


async def test_the_last_board_and_the_review_name_the_jump_that_lost_par(club):
    first = await club.say("!batman 16 1 5 0 0 diabolique")
    assert says(first, "hunt-evil-explained") and "diabolique" in first and "Par : 4" in first
    assert not says(await club.say("8", "15"), "hunt-lost-par")
    await club.restart()
    last = await club.say("12", "10", "11")
    assert says(last, "ending.won") and "💣 (11, 0)" in last and club.points() == {"alice": 2}
    assert list(buttons_of(club.board)) == ["Rejouer"]
    for text in (last, await club.say("!revoir")):
        assert says(text, "hunt-lost-par", number=2, window="(15, 0)", middle="(12, 0)")
    (file,) = club.board.attachments
    again = await club.say("!revoir", files=[("replay.json", await file.read())])
    assert "💣 (11, 0)" in again


async def test_a_stopped_hunt_and_the_solver_put_the_bomb_where_the_answers_lead(club):
    start = "!batman 40 60 14 0 0 diabolique"
    first = evil_hunt("40 60 14 0 0")
    later = first.apply(Window(5, 50), first.judge(Window(5, 50)))
    assert later.bomb != first.bomb
    assert f"💣 {later.bomb}" in await club.say(start, "5 50", "!stop")
    lesson = await club.say("!solve")
    assert f"💣 {first.bomb}" in lesson and len(ANSWER_LINE.findall(lesson)) == 1 + 6
    assert says(lesson, "solve-was-evil")
    assert not says(await club.say("!solve 9 9"), "solve-was-evil")
    await club.say(start, "5 50", "!solve")
    assert f"💣 {later.bomb}" in club.text and says(club.text, "solve-was-evil")
    await club.click("Pas à pas")
    assert f"💣 {later.bomb}" in await club.press(*["Suivant"] * 6)


@pytest.mark.parametrize("flag", ["", "expert"])
async def test_an_ordinary_win_offers_the_evil_hunt_in_the_same_building(club, flag):
    await club.rig_hunt(f"!batman 20 9 14 0 0 {flag}", [3, 3])
    await club.say("3 3")
    assert list(buttons_of(club.board)) == ["Rejouer", "Diabolique"]
    await club.click("Diabolique", "bob")
    setup = club.setup("hunt")
    assert (setup["width"], setup["height"], setup["evil"]) == (20, 9, True)
    assert setup["jumps"] == setup["par"] + 1 and setup["expert"] == bool(flag)


async def test_no_other_ending_offers_it(club):
    for options, move in (("1 0 0", "1 1"), ("14 0 0 chaud", "3 3"), ("14 0 0", "!stop")):
        await club.rig_hunt(f"!batman 20 9 {options}", [3, 3])
        await club.say(move)
        assert list(buttons_of(club.board)) == ["Rejouer"]


async def test_a_solo_one_has_no_letters_and_a_solo_win_leads_to_a_solo_one(club):
    await club.slash("batman", largeur=2, hauteur=1, solo=True)
    await club.press("A")
    board = await club.press("Diabolique")
    assert says(board, "hunt-evil-explained") and club.bot_messages == []
    assert list(buttons_of(club.private())) == ["Sauter", "Abandonner"]


async def test_it_goes_with_a_match_and_the_slash_command_but_not_with_warm(club):
    assert says(await club.say("!batman diabolique chaud"), "hunt-evil-not-warm")
    refusal = await club.slash("batman", diabolique=True, chaud=True)
    assert says(private_text(refusal), "hunt-evil-not-warm")
    await club.slash("batman", diabolique=True)
    assert club.setup("hunt")["evil"]
    assert says(await club.say("!stop", "!match 2 batman evil"), "hunt-evil-explained")


def test_a_stored_evil_hunt_must_hold_the_evil_answers():
    first = evil_hunt("16 1 5 0 0")
    assert Hunt.restore(json.loads(json.dumps(first.saved_setup))) == first
    assert first.allows(Window(8, 0), Answer(Sign.R))
    assert not any(first.allows(Window(8, 0), Answer(sign)) for sign in (Sign.L, Sign.FOUND))
    with pytest.raises(ValueError, match="kind"):
        Hunt.restore(first.saved_setup | {"warm": True})


async def test_a_lost_hunt_is_not_called_one_jump_too_many(club):
    last = await club.say("!batman 1000 1 11 0 0 diabolique", *map(str, range(1, 12)))
    assert says(last, "ending.lost") and "**11** sauts pour un par de 10." in last
