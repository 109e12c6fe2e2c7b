"""`!solve`, as a student reads it."""

import pytest

from tests.club import ANSWER_LINE, buttons_of, private_text, text_of


async def test_the_lines_are_numbered_and_can_be_checked(club):
    lesson = await club.say("!solve 40 60 14 3 6 38 38")
    assert "`x = 4 + 36 ÷ 2 = 22, y = 7 + 53 ÷ 2 = 33`\n**1.** (22, 33) → **DR**" in lesson
    assert "x 23–39, y 34–59 (17 × 26 = 442 fenêtres)\n**2.** (31, 47)" in lesson
    assert "x = 38, y 38–39" in lesson and "38–38" not in lesson
    assert lesson.endswith(
        "**6** sauts par dichotomie, **6** avec `simple`, **35** avec `lineaire`."
    )
    simple = await club.say("!solve simple 40 60 14 3 6 38 38")
    assert "bornes x 3–40, y 6–60" in simple and "x = (3 + 40) ÷ 2 = 21" in simple
    assert "par dichotomie" not in await club.say("!solve chaud 9 9")


async def test_the_linear_search_walks_or_says_how_long_it_would(club):
    walk = ANSWER_LINE.findall(await club.say("!solve linéaire 9 9 4 4 4 8 2"))
    assert [x + y for x, y, _ in walk] == ["44", "53", "62", "72", "82"]
    too_long = await club.say("!solve linear 10000 10000 14 0 0 9999 5")
    assert "9\u202f999 sauts" in too_long and len(ANSWER_LINE.findall(too_long)) < 7
    assert "une seule méthode" in await club.say("!solve lineaire simple")


async def test_a_hunt_taken_over_says_who_used_what(club):
    await club.rig_hunt("!batman 10000 10000 14 0 0", [9999, 9999])
    await club.say("1 1", "2 2", "3 3", "!solve")
    assert "**16** sauts (par : 14, limite : 14)" in club.text and "explosé" in club.text
    assert "utilisé 3, et le solveur en ajoute 13" in club.text
    await club.restart()
    assert "**3.** (3, 3)" in private_text(await club.click("Pas à pas"))
    assert "**4.** (5002, 5002)" in await club.press("Suivant")


@pytest.mark.parametrize("method", ["", "simple", "lineaire", "chaud"])
async def test_each_reader_turns_their_own_pages_even_after_a_restart(club, method):
    lesson = await club.say(f"!solve {method} 9 9 14 0 0 6 3")
    jumps = [line for line in lesson.splitlines() if line.startswith("**")]
    for name in ("bob", "carol"):
        await club.click("Pas à pas", by=name)
    await club.restart()
    assert buttons_of(club.private("bob"))["Précédent"]["disabled"]
    for jump in jumps:
        page = await club.press("Suivant", by="bob")
        assert jump in page and ("💣" in page) == (jump == jumps[-1])
    assert "Saut" in club.private("bob").attachments[0].description
    assert buttons_of(club.private("bob"))["Suivant"]["disabled"]
    assert jumps[-1] not in await club.press("Précédent", by="bob")
    assert " · 0/" in text_of(club.private("carol")) and club.text == lesson
