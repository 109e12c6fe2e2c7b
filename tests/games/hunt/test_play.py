import io
import re
from random import Random

import pytest
from PIL import Image

from bot.core.wording import Wording
from bot.plumbing.canvas import Ink
from tests.club import ANSWER_LINE, Club, as_read, buttons_of, private_text
from tests.wording import says

t = Wording("fr")


def path(text):
    return [(int(x), int(y)) for x, y, _ in ANSWER_LINE.findall(text)]


async def test_a_channel_finds_the_bomb(club):
    await club.rig_hunt("!batman 40 60 14 6 6", [38, 38])
    board = await club.say("bob: (23, 33)")
    assert "(23, 33) → **DR** ↘️ en bas à droite · #1 bob" in board
    assert "x 24–39, y 34–59 · 416" in board and "**13** sur 14" in board
    assert "💣" not in board
    assert "💣 (38, 38)" in await club.say("!saut 38;38")
    assert club.points() == {"bob": 2 + 2, "alice": 8 + 2 + 2}


async def test_the_first_board_gives_par_and_warns_below_it(club):
    first = await club.say("!batman 40x60 2 0 0")
    assert "Par : 6" in first and "moins de sauts" in first and "comme `" in first
    assert "moins de sauts" not in await club.say("!stop", "!batman 40 60 6 0 0")


async def test_a_loss_and_free_jumps(club):
    await club.rig_hunt("!batman 9 9 2 0 0", [8, 8])
    assert "hors de l’immeuble" in await club.say("9 0")
    assert "déjà été visitée" in await club.say("1 1", "1,1")
    last = await club.say("2 2")
    assert "Perdu" in last and "💣 (8, 8)" in last
    assert club.points() == {}


async def test_a_window_that_another_member_ruled_out_is_not_played_however_late(club):
    await club.rig_hunt("!batman 40 60 14 0 0", [38, 38])
    await club.say("20 30")
    await club.wait(120)
    late = await club.say("bob: 19 29")
    assert says(late, "jump-dark", name="bob") and "**13** sur 14" in late and "#2" not in late
    assert "**11** sur 14" in await club.say("bob: 25 35", "bob: 24 34")
    await club.restart()
    assert "**11** sur 14" in await club.say("bob: 18 28", "23 33")
    assert "**10** sur 14" in await club.say("18 28")


async def test_a_warm_jump_is_free_for_three_seconds_after_another_members(club):
    await club.rig_hunt("!batman 40 60 20 0 0 chaud", [38, 38])
    late = await club.say("30 0", "bob: 2 0")
    assert "gratuit" in late and "**19** sur 20" in late
    await club.wait(3.1)
    assert "**18** sur 20" in await club.say("bob: 3 0")


async def test_a_class_of_thirty_wins_most_hunts(club):
    """Each pupil sends a window that was lit when they read the board, 2 to 15 s later."""
    random, pupils = Random(1), [f"pupil{number}" for number in range(30)]

    def choice(pupil):
        low, high = re.search(r"🔦 x (?:= )?(\d+)(?:–(\d+))?", as_read(club.text)).groups()
        lit = range(int(low), int(high or low) + 1)
        window = lit[len(lit) // 2] if pupils.index(pupil) % 3 == 0 else random.choice(lit)
        return random.uniform(2, 15), pupil, window

    for _ in range(3):
        await club.say("!batman 1000 1")
        now, planned = 0, sorted(map(choice, pupils))
        while True:
            moment, pupil, window = planned.pop(0)
            await club.wait(moment - now)
            await club.say(f"{pupil}: {window}")
            if not club.sql("SELECT 1 FROM rounds WHERE ending IS NULL"):
                break
            now, (delay, *move) = moment, choice(pupil)
            planned = sorted([*planned, (now + delay, *move)])
    assert club.sql("SELECT count(*) FROM rounds WHERE ending = 'won'")[0][0] >= 2


async def test_expert_hides_the_zone(club):
    assert "Zone" not in await club.say("!batman expert")


async def test_a_warm_hunt_and_its_solver(club):
    await club.rig_hunt("!batman chaud 20 20 30 0 0", [15, 15])
    board = await club.say("10 10", "0 0")
    assert [answer for *_, answer in ANSWER_LINE.findall(board)] == ["plus chaud", "plus froid"]
    assert "ne convient pas" in await club.say("!solve simple")
    await club.say("!solve")
    assert path(club.text)[-1] == (15, 15)
    assert "chaud-froid" in await club.say("!solve")


async def test_solve_takes_over_a_live_hunt_for_those_who_may_stop_it(club):
    await club.rig_hunt("bob: !batman 16 16 9 0 0", [15, 15])
    await club.say("carol: 12 12")
    assert "`!solve 40 60 14`" in await club.say("carol: !solve")
    assert path(await club.say("carol: !solve 4 4 5 0 0 1 1")) == [(0, 0), (2, 2), (1, 1)]
    assert club.sql("SELECT ending FROM rounds") == [(None,)]

    await club.say("bob: !solve")
    assert path(club.text) == [(12, 12), (14, 14), (15, 15)]
    assert "x 13–15, y 13–15 (3 × 3 = 9 fenêtres)" in as_read(club.text)
    assert club.board.attachments[0].filename.endswith(".gif")
    assert club.points() == {}
    assert path(await club.say("carol: !solve")) == [(0, 0), (8, 8), (12, 12), (14, 14), (15, 15)]


async def test_solve_without_a_hunt_and_past_the_limit(club):
    fresh = await club.say("!solve")
    assert "40 × 60" in fresh and "limite : 14" in fresh
    assert "aurait explosé" in await club.say("!solve simple 50 50 2 0 0 22 22")


@pytest.mark.parametrize(
    "line",
    [
        "!batman 40",
        "!batman 0 5",
        "!batman 4 4 5 9 9",
        "!batman @everyone",
        "!saut 12",
        "!solve 4 4 5 1 1 1 1",
    ],
)
async def test_a_wrong_argument_gets_one_message_with_an_example_that_works(club, line):
    answer = await club.say(line)
    assert len(club.bot_messages) == 1 and "@everyone" not in answer
    await club.say("!batman")
    example = answer.split("`")[-2]
    assert ANSWER_LINE.search(await club.say(example))


async def test_the_jump_form_and_playing_again(club):
    await club.slash("batman", largeur=9, hauteur=9, x=0, y=0, expert=True)
    board = club.board
    assert "deux nombres" in private_text(await club.click("Sauter", fill="haut"))
    await club.click("Sauter", by="bob", fill="{} {}".format(*club.setup("hunt")["bomb"]))
    assert club.board.id == board.id and "Gagné" in club.text
    await club.click("Rejouer")
    assert "9 × 9 · expert" in club.text and path(club.text) == [(0, 0)]


@pytest.mark.parametrize("options", ["", "expert", "chaud"])
async def test_only_the_last_picture_shows_the_bomb(club, options):
    async def red_pixels():
        picture = Image.open(io.BytesIO(await club.board.attachments[0].read()))
        return picture.histogram()[Ink.RED]

    await club.rig_hunt(f"!batman 9 9 9 0 0 {options}", [8, 8])
    await club.say("1 1")
    assert await red_pixels() == 0
    await club.say("!stop")
    assert await red_pixels() > 100


@pytest.mark.parametrize(("size", "bomb"), [("1000 1", [700, 0]), ("1 1000", [0, 700])])
async def test_in_a_thin_building_one_number_is_a_jump(club, size, bomb):
    await club.rig_hunt(f"!batman {size} 14 0 0", bomb)
    assert "numéro d’une fenêtre" in club.text
    await club.say("500", "!saut 750", "0")
    await club.click("Sauter", fill="600")
    await club.slash("saut", x=700)
    assert [x + y for x, y in path(club.text)] == [0, 500, 750, 600, 700] and "Gagné" in club.text
    await club.rig_hunt(f"!batman {size.replace('1000', '9000')} 14 0 0", bomb)
    assert [x + y for x, y in path(await club.say("5 000", "2 500"))] == [0, 5000, 2500]
    assert await club.say("!stop", "!batman", "12") == "" and "deux nombres" in await club.say(
        "!saut 12"
    )


async def test_the_review_marks_a_free_jump(club):
    await club.rig_hunt("!batman 40 60 20 0 0 chaud", [38, 38])
    review = await club.say("30 0", "bob: 2 0", "!stop", "!revoir")
    assert "(2, 0) → **plus froid** (gratuit)" in review and review.count("gratuit") == 1


async def test_a_last_board_gives_the_zone_unless_won_and_par_once_somebody_jumped(club):
    for moves, has_zone, has_par in [
        (["!stop"], True, False),
        (["1 1", "!stop"], True, True),
        (["8 8"], False, True),
        (["1 1", "!solve"], True, False),
    ]:
        await club.rig_hunt("!batman 9 9 9 0 0 expert", [8, 8])
        last = await club.say(*moves)
        assert says(last, "hunt-windows-left") == has_zone
        assert says(last, "hunt-against-par", jumps=1, over=0) == has_par
        assert not says(last, "hunt-against-par", jumps=0, over=0)


async def test_a_board_lists_its_last_fifteen_jumps_and_names_only_the_new_one(club):
    await club.rig_hunt("!batman 40 1 30 0 0", [39, 0])
    board = await club.say(*map(str, range(1, 16)))
    assert path(board) == [(x, 0) for x in range(16)]
    assert board.count("alice") == 1 and "#15 alice" in board
    assert not says(board, "hunt-how.typed-thin")
    assert path(await club.say("16")) == [(x, 0) for x in range(2, 17)]


async def test_the_first_board_gives_an_example_that_is_a_real_jump(club):
    assert says(await club.say("!batman chaud 9 9 9 0 0"), "hunt-how.typed", example="3 3")
    at_the_start = await club.say("!stop", "!batman chaud 9 9 9 3 3")
    assert says(at_the_start, "hunt-how.typed", example="8 8")
    review = await club.say("8 8", "!stop", "!revoir")
    assert says(review, "hunt-review", start="(3, 3)") and "(3, 3) →" not in review
    await club.rig_hunt("!batman 9 9 9 0 0", [8, 8])
    assert "(0, 0) → **DR**" in await club.say("1 1", "!stop", "!revoir")
    expert = private_text(await club.slash("batman", solo=True, expert=True))
    assert says(expert, "hunt-how.form")


async def test_without_chat_the_first_board_points_to_its_button(database):
    async with Club(database, message_content=False) as club:
        await club.slash("batman")
        assert says(club.text, "hunt-how.form")


async def test_an_offer_ends_with_its_round(club):
    await club.slash("batman", solo=True, chaud=True)
    assert "A" in buttons_of(club.private())
    await club.press(t("solo-give-up"))
    assert "A" not in buttons_of(club.private())


async def test_a_warm_board_explains_par_and_the_cut_once_and_gives_no_bounds(club):
    await club.rig_hunt("!batman 20 20 14 0 0 chaud", [19, 18])
    boards = [club.text, *[await club.say(jump) for jump in ("3 9", "15 2")]]
    assert [says(each, "hunt-par-explained") for each in boards] == [True, False, False]
    assert [says(each, "hunt-cut-explained") for each in boards] == [False, True, False]
    *_, answer, _, zone, status = boards[-1].splitlines()
    assert "(15, 2) → " in answer and says(status, "hunt-status", left=12)
    assert says(zone, "hunt-windows-left") and "x " not in zone


async def test_slash_options_fill_in_the_default_building_but_not_half_a_window(club):
    for command, half in (("batman", "x"), ("batman", "y"), ("solve", "bombe_y")):
        assert says(private_text(await club.slash(command, **{half: 0})), "hunt-half-window")
    for options, size in (({"largeur": 7}, [7, 60]), ({"hauteur": 7}, [40, 7])):
        await club.slash("batman", **options)
        assert [club.setup("hunt")[side] for side in ("width", "height")] == size
        await club.say("!stop")
    await club.slash("solve")
    assert "40 × 7" in club.text


async def test_solve_replays_the_last_hunt_by_the_method_asked(club):
    await club.rig_hunt("!batman 9 9 9 0 0", [2, 2])
    assert says(await club.say("!solve chaud"), "solve-other-kind")
    walk = await club.say("!stop", "!solve lineaire")
    assert path(walk) == [(0, 0), (1, 1), (2, 2)]
    assert says(await club.say("!solve chaud"), "solve-method.warm")
    assert says(await club.say("!batman chaud 9 9", "!solve chaud"), "ending.solved")
    assert says(await club.say("!solve simple"), "solve-method.simple")


async def test_a_lesson_of_a_round_that_is_gone_or_unreadable_is_no_error(club):
    await club.say("!batman 9 9", "!solve")
    lesson = club.board
    club.sql("UPDATE rounds SET setup = '{}'")
    assert "40 × 60" in await club.say("!solve")
    club.sql("DELETE FROM rounds")
    assert says(private_text(await club.click(t("solve-steps"), on=lesson)), "control-unknown")


async def test_only_a_large_warm_hunt_needs_a_worker_to_start(club):
    club.env.bot.services.workers.take_no_more()
    for options, needs_one in (("61 9", False), ("chaud 60 60", False), ("chaud 9 61", True)):
        assert says(await club.say("!stop", f"!batman {options}"), "restarting") == needs_one
