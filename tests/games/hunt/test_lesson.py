"""`!solve`, as a student reads it."""

import re
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from bot.resources import DATA
from tests.club import ANSWER_LINE, as_read, buttons_of, private_files, private_text, text_of
from tests.wording import says

LABELS = {"fr": ("Le code", "Pas à pas", "Suivant"), "en": ("The code", "Step by step", "Next")}


async def test_the_lines_are_numbered_and_can_be_checked(club):
    lesson = as_read(await club.say("!solve 40 60 14 3 6 38 38"))
    assert "`x = 4 + 36 ÷ 2 = 22`\n`y = 7 + 53 ÷ 2 = 33`\n**1.** (22, 33) → **DR**" in lesson
    assert "x 23–39, y 34–59 (17 × 26 = 442 fenêtres)\n**2.** (31, 47)" in lesson
    assert "x = 38, y 38–39" in lesson and "38–38" not in lesson
    assert "**6** sauts par dichotomie, **6** avec `simple`, **35** avec `lineaire`." in lesson
    assert lesson.count("Une **borne**") == lesson.count("Le **par**") == 1
    simple = as_read(await club.say("!solve simple 40 60 14 3 6 38 38"))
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
    assert "avant" not in text_of(club.private())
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
        assert jump.partition(" · ")[0] in page and ("💣" in page) == (jump == jumps[-1])
    assert "Saut" in club.private("bob").attachments[0].description
    assert buttons_of(club.private("bob"))["Suivant"]["disabled"]
    assert jumps[-1] not in await club.press("Précédent", by="bob")
    assert " · 0/" in text_of(club.private("carol")) and club.text == lesson


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("method", ["dichotomie", "simple", "lineaire"])
@pytest.mark.parametrize("puzzle", ["40 60 99 3 6 38 38", "8 30 99 5 28 5 2", "21 1 99 20 0 0 0"])
async def test_the_program_makes_the_lessons_jumps_with_the_variables_shown(
    club, tmp_path, language, method, puzzle
):
    code, steps, next_page = LABELS[language]
    lesson = await club.say(f"!config langue {language}", f"!solve {method} {puzzle}")
    answers = ANSWER_LINE.findall(lesson)
    given = await club.click(code, "bob")
    (file,) = await private_files(given)
    program = re.search("```py\n(.*)```", private_text(given), re.DOTALL)[1]
    textbook = {"fr": "(g + d) // 2", "en": "(left + right) // 2"}[language]
    assert file.decode() == program and textbook in private_text(given)

    typed = private_text(given).split("```")[1]
    assert typed.split() == [*puzzle.split()[:5], *(sign for _, _, sign in answers[:-1])]

    def run(text, answer_count):
        directions = [direction for _, _, direction in answers[:answer_count]]
        lines = ["{} {}\n{}\n{} {}".format(*puzzle.split()), *directions, ""]
        (tmp_path / "program.py").write_text(text, encoding="utf-8")
        command = [sys.executable, "-IS", tmp_path / "program.py"]
        return subprocess.check_output(command, input="\n".join(lines), text=True).splitlines()

    assert run(program, -1) == [f"{x} {y}" for x, y, _ in answers[1:]]
    await club.click(steps)
    page = as_read(await club.press(next_page))
    for hidden in re.search(r"\|\|\((\d+), (\d+)\)\|\|", page).groups():
        page = page.replace(" ?\n", f" {hidden}\n", 1)
    table = re.findall(r"^(\w+) +(\d+) +(\d+)$", page, re.MULTILINE)
    assert len(table) == (2 if method == "lineaire" else 6)
    names, before, after = map(" ".join, zip(*table, strict=True))
    showing = f"{program}print({names.replace(' ', ', ')})"
    assert [run(showing, count)[-1] for count in (1, 2)] == [before, after]


async def test_no_sum_or_pair_of_a_lesson_can_break_across_a_phones_line(club):
    for method in ("", "simple", "chaud"):
        for line in (await club.say(f"!solve {method} 9000 9000 99 0 0 8123 7456")).splitlines():
            assert not re.search(r"\d (×|=) |\d–\d|\d, \d|= \d", line[35:]), line


async def test_the_warm_lesson_shows_the_mirror_and_the_jumps_that_only_reposition(club):
    lesson = as_read(await club.say("!solve chaud 40 60 14 6 6 1 3"))
    assert "miroir" in lesson and "`x = 0 + 39 − 6 = 33`" in lesson
    assert "Le code" not in buttons_of(club.board)
    await club.click("Pas à pas")
    zone, repositions = "x 0–39, y 0–59, sauf (6, 6)", 0
    for line in [line for line in lesson.splitlines() if line.startswith("**")][:-1]:
        page, said = await club.press("Suivant"), line.rpartition(" · ")[2]
        assert ("ne retire aucune" in page) == ("je me replace" in line) == (said == zone)
        zone, repositions = said, repositions + (said == zone)
    assert repositions


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("method", ["dichotomy", "simple", "linear"])
def test_a_program_takes_one_line_of_numbers_and_any_case_but_no_other_word(language, method):
    def run(text):
        command = [sys.executable, "-IS", DATA / "programs" / language / f"{method}.py"]
        return subprocess.run(command, input=text, text=True, capture_output=True, check=True)

    loose, strict = run("40 60 14 6 6\ndr\nbas\n Ul \n"), run("40 60\n14\n6 6\nDR\nUL\n")
    assert loose.stdout == strict.stdout and len(loose.stdout.splitlines()) == 2
    assert len(loose.stderr.splitlines()) == 1 and not strict.stderr


async def test_the_code_of_a_hunt_taken_over_is_given_that_hunt_from_its_start(club):
    await club.rig_hunt("!batman 9 9 9 0 0", [8, 8])
    await club.say("1 1", "!solve")
    code = private_text(await club.click("Le code"))
    assert says(code, "program-replay.from-the-start") and "9 9 9 0 0\nDR\nDR\nDR\n```" in code


async def test_a_warm_page_stops_at_the_cut_and_asks_which_windows_remain(club):
    await club.say("!solve chaud 40 60 14 6 6 1 3")
    assert says(private_text(await club.click("Pas à pas")), "solve-method.warm")
    page = as_read(await club.press("Suivant"))
    (remaining,) = re.findall(r"\|\|(.*)\|\|", page)
    assert says(page, "solve-try.windows") and page.count(remaining) == 1
    assert not says(club.private().attachments[0].description, "slide.left")
    assert remaining in as_read(await club.press("Suivant")).splitlines()[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
@pytest.mark.parametrize("path", sorted((DATA / "programs").glob("*/*.py")), ids=lambda p: p.stem)
def test_ctrl_c_stops_a_program_quietly(path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A test run in the background hands down a Ctrl-C that is ignored.
    as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        [sys.executable, "-IS", path], preexec_fn=as_in_a_terminal, **pipes
    ) as run:
        run.stdin.write(b"40 60 14 6 6\nDR\n")
        run.stdin.flush()
        assert run.stdout.readline()
        time.sleep(0.1)  # for it to be waiting again
        run.send_signal(signal.SIGINT)
        assert run.stderr.read() == b"" and run.wait() == 0
