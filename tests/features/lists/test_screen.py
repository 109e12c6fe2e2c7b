"""The screen on which a manager says which column of a file is what."""

import json

import discord
import pytest

from bot.core.reply import length
from bot.core.wording import Wording
from bot.delivery.sending.messages import to_send
from bot.features.lists.reading.tables import EVERY_COLUMN, Choices, Separator, Source
from bot.features.lists.screen.drawing import Screen, screen
from bot.features.lists.screen.tickets import Ticket
from tests.club import buttons_of, private_text, text_of
from tests.lists import (
    LENGTHS,
    as_source,
    choose,
    chosen_on,
    entries,
    menus_of,
    open_screen,
    workbook,
)
from tests.wording import says
from tools.loopback.messages import walk

OPEN = "Ouvrir l’aperçu"
ANIMALS = "Hund;Hunde;chien\nKatze;Katzen;chat\nPferd;Pferde;cheval"
LETTERS = "abcdef"


async def test_nothing_is_stored_until_the_owner_adds_what_the_screen_shows(club):
    before = club.tables()
    text = "\n".join(f"mot{letter};piste {letter};autre" for letter in LETTERS) + "\nr2d2;robot"
    shown = await open_screen(club, "a.csv", text, liste="essai")
    assert says(shown, "screen-summary", source="`a.csv`", count=6, name="essai")
    assert "> mote → piste e" in shown and "motf" not in shown
    assert says(shown, "words-refused", count=1) and "`r2d2`" in shown
    assert club.tables() == before and club.bot_messages == []
    assert says(await club.press("Ajouter"), "words-done.add", count=6)
    assert entries(club) == {f"mot{letter}": f"piste {letter}" for letter in LETTERS}
    assert list(buttons_of(club.private())) == ["Annuler"] and not menus_of(club.private())


async def test_in_a_channel_only_a_manager_opens_it_and_no_word_is_shown(club):
    public = await club.say("!mots ajouter", files=[("a.csv", ANIMALS.encode())])
    assert says(public, "screen-invitation") and says(public, "words-file-is-public")
    assert "Hund" not in public and len(club.bot_messages) == 1
    refusal = private_text(await club.click(OPEN, by="bob"))
    assert "Gérer le serveur" in refusal and "Hund" not in refusal
    assert "> Hund → " in private_text(await club.click(OPEN))
    await club.press("Ajouter")
    assert len(entries(club)) == 3 and all("Hund" not in text_of(m) for m in club.bot_messages)


async def test_each_menu_redraws_the_screen_and_resets_no_other(club):
    def week(*rows):
        return [["Français", "Pluriel", "Deutsch", "Sens"], *rows]

    data = workbook(
        Mer=week(
            ["voile", "Segel", "das Segel", "sail"], ["port", "Häfen", "der Hafen", "harbour"]
        ),
        Corps=week(
            ["genou", "Knie", "das Knie", "knee"], ["pouce", "Daumen", "der Daumen", "thumb"]
        ),
    )
    assert "voile → sail" in await open_screen(club, "a.xlsx", data)
    id, chosen = club.private().id, chosen_on(club.private())
    option = menus_of(club.private())["words"][3]
    assert "Deutsch" in option["label"] and option["description"] == "das Segel · der Hafen"
    for menu, label, first in (
        ("words", "Deutsch", "das Segel → sail"),
        ("clues", "Français", "das Segel → voile"),
        ("first_row", "ligne 3", "der Hafen → port"),
        ("sheet", "Corps", "der Daumen → pouce"),
        ("first_row", "ligne 2", "das Knie → genou"),
        ("sheet", "Toutes", "das Segel → voile"),
    ):
        assert (await choose(club, menu, label)).partition("\n> ")[2].startswith(first)
        before, chosen = chosen, chosen_on(club.private())
        assert label in chosen[menu] and club.private().id == id
        for other in chosen.keys() - {menu}:  # a column's label ends with the row above the first
            assert chosen[other].split(" · ")[0] == before[other].split(" · ")[0]
    await club.press("Ajouter")
    assert entries(club) == {
        "das segel": "voile",
        "der hafen": "port",
        "das knie": "genou",
        "der daumen": "pouce",
    }


async def test_a_texts_separator_and_accents_keep_the_other_choices(club):
    text = "été;summer, warm;Sommer\nforêt;forest, wood;Wald\nélève;pupil;Schüler"
    await open_screen(club, "a.csv", text.encode("mac_roman"))
    await choose(club, "clues", "colonne 3")
    assert "été" not in await choose(club, "encoding", "MS-DOS")
    await choose(club, "separator", ": virgule")
    await choose(club, "encoding", "Mac")
    assert "élève → Schüler" in await choose(club, "separator", "point-virgule")
    assert "→" not in await choose(club, "clues", "Pas d’indices")
    await club.press("Ajouter")
    assert entries(club) == {"été": "", "forêt": "", "élève": ""}


async def test_every_sheet_of_a_school_year_is_reached(club):
    words = [f"mot{a}{b}" for a in LETTERS for b in LETTERS]
    data = workbook(**{f"S{n:02}": [[word, "piste"]] for n, word in enumerate(words, 1)})
    await open_screen(club, "a.xlsx", data)
    offered = {each["label"] for each in menus_of(club.private())["sheet"]}
    assert says(menus_of(club.private())["sheet"][-1]["description"], "screen-page.after")
    await choose(club, "sheet", "S23")
    offered |= {each["label"] for each in menus_of(club.private())["sheet"]}
    assert len(offered) == 36 + 1
    await choose(club, "sheet", "S22")
    assert "motab" in await choose(club, "sheet", "S02")
    await choose(club, "sheet", "S23")
    await choose(club, "sheet", "S36")
    await club.press("Ajouter")
    assert entries(club) == {"motff": "piste"}


async def test_buttons_join_slashes_and_leave_out_subtitles_where_there_are_some(club):
    await open_screen(club, "a.csv", "Gabel;fourchette/fourche\nTopf;pot")
    assert list(buttons_of(club.private())) == ["Ajouter"]
    text = "Gabel;fourchette\nVerben\nmit/bringen;apporter\nlesen;lire"
    shown = await open_screen(club, "a.csv", text)
    assert "`mit/bringen → mit`" in shown and says(shown, "words-remark.no_clue", count=1)
    shown = await club.press("Souder les /", "Écarter les sans-indice")
    assert "mitbringen → apporter" in shown and says(shown, "words-remark.left_out", count=1)
    assert "> mit → apporter" in await club.press("Couper aux /")
    assert "> Verben" in await club.press("Garder les sans-indice")
    await club.press("Écarter les sans-indice", "Souder les /", "Ajouter")
    assert entries(club) == {"gabel": "fourchette", "mitbringen": "apporter", "lesen": "lire"}


async def test_the_column_option_presets_the_menu(club):
    assert says(await open_screen(club, "a.csv", ANIMALS, colonne="4"), "words-no-such-column")
    assert "> Hunde\n" in await open_screen(club, "a.csv", ANIMALS, colonne="toutes")
    assert says(chosen_on(club.private())["words"], "screen-words.every")
    assert "clues" not in menus_of(club.private())
    await club.say("!mots ajouter colonne:2", files=[("a.csv", b"mot;indice\nchat;cat")])
    await club.click(OPEN)
    assert says(chosen_on(club.private())["words"], "screen-words", number=2)
    assert entries(club) == {}
    await club.press("Ajouter")
    assert entries(club) == {"cat": "chat"}


async def test_of_several_files_each_that_needs_a_screen_gets_its_own(club):
    files = [("a.csv", ANIMALS.encode()), ("b.txt", b"lave\ndune"), ("c.csv", b"rake;Rechen")]
    await club.say("!mots ajouter", files=files)
    report, first, second = club.bot_messages
    assert entries(club).keys() == {"lave", "dune"}
    assert "`a.csv`" in text_of(first) and "`c.csv`" in text_of(second)
    await club.click("Annuler", on=report)
    assert list(buttons_of(club.bot_messages[0])) == ["a.csv", "b.txt", "c.csv"]
    await club.click(OPEN, on=first)
    await choose(club, "clues", "colonne 3")
    animals = club.private()
    await club.click(OPEN, on=second)
    await club.press("Ajouter")
    await club.click("Ajouter", on=animals)
    assert entries(club) == {"rake": "Rechen", "hund": "chien", "katze": "chat", "pferd": "cheval"}


async def test_a_second_tap_adds_nothing_and_leaves_the_first_ones_undo(club):
    await open_screen(club, "a.csv", ANIMALS)
    add = buttons_of(club.private())["Ajouter"]["custom_id"]
    await club.press("Ajouter")
    report = club.private()
    assert says(await club.tap(add), "words-unchanged.add", count=3)
    assert says(private_text(await club.click("Annuler", on=report)), "list-creation-undone")
    assert entries(club) == {}


async def test_a_screen_lasts_a_quarter_of_an_hour_after_its_last_use_and_until_a_restart(club):
    await open_screen(club, "a.csv", ANIMALS)
    for column, clue in ((3, "chien"), (2, r"\_\_\_\_e")):
        await club.wait(14 * 60)
        assert f"Hund → {clue}" in await choose(club, "clues", f"colonne {column}")
    await club.wait(15 * 60 + 1)
    assert says(await club.press("Ajouter"), "words-source-gone")
    await open_screen(club, "a.csv", ANIMALS)
    shown = club.private()
    await club.restart()
    assert says(await choose(club, "clues", "colonne 3"), "words-source-gone")
    assert says(private_text(await club.click("Ajouter", on=shown)), "words-source-gone")
    assert entries(club) == {}


async def test_another_server_can_neither_see_nor_add_the_file(club):
    await open_screen(club, "a.csv", ANIMALS)
    ticket = buttons_of(club.private())["Ajouter"]["custom_id"].partition(":")[2]
    other = await club.neighbour()
    for action in ("list-screen", "list-choose", "list-remarks", "list-import"):
        answer = await other.tap(f"{action}:{ticket}")
        assert says(answer, "words-source-gone") and "Hund" not in answer
    assert entries(club) == {}


async def test_choices_that_give_no_word_cannot_be_added_but_can_be_changed(club):
    await open_screen(club, "a.csv", "1;lave\n2;dune")
    assert says(await choose(club, "words", "colonne 1"), "screen-summary", count=0)
    assert buttons_of(club.private())["Ajouter"]["disabled"]
    await choose(club, "words", "colonne 2")
    assert says(await club.press("Ajouter"), "words-done.add", count=2)


async def test_a_lone_row_that_looks_like_a_heading_can_still_be_read(club):
    assert says(await open_screen(club, "a.csv", "verbe;action"), "screen-summary", count=0)
    await choose(club, "first_row", "ligne 1")
    assert "verbe → action" in await choose(club, "clues", "colonne 2")


async def test_the_screen_speaks_english(club):
    await club.say("!config langue en")
    await club.say("!words add", files=[("a.csv", ANIMALS.encode())])
    assert says(private_text(await club.click("Open the preview")), "screen-summary", "en", count=3)
    await choose(club, "clues", "Clues: column 3")
    assert says(await club.press("Add"), "words-done.add", "en", count=3)
    assert entries(club)["hund"] == "chien"


async def test_members_text_stays_text_and_a_banned_word_is_masked(club):
    await club.say("!mots bannir guerre")
    rows = [["lave", "**roche** @everyone"], ["dune", "<@1> la guerre"], ["`@here`||1", "x"]]
    data = workbook(**{"@here guerre": [["Mot", "Sens @here guerre"], *rows], "`@here`": rows})
    shown = await open_screen(club, "`@everyone.xlsx", data)
    assert r"\*\*roche\*\*" in shown and "▒▒▒" in shown and "||" not in shown
    everything = shown + json.dumps(menus_of(club.private()), ensure_ascii=False)
    for text in (everything, await club.press("Ajouter")):
        assert not any(each in text for each in ("@everyone", "@here", "<@1>", "guerre"))


def hostile_sources(filler):
    long = filler * 300
    odd = [[f"{word}{long}", long] for word in ("a/", "кот", "le, ", "lave (", "")]
    odd += [["b" * 30, long], ["dune", ""], ["dune", "a\nb"], ["mit/bringen", long], [True, long]]
    good = [[f"{letter * 25}", long] for letter in "ghijk"]
    rows = [[long], ["mot", "indice", *[long] * 40], *good, *odd * 4]
    sheets = {f"{n}{filler.replace('*', '_') * 14}": rows if n < 2 else [[long]] for n in range(60)}
    yield Source(f"{long}.xlsx", workbook(**sheets))
    text = "\n".join(";".join(map(str, row)) + "\té|:,  (a)-b/c d e" for row in rows)
    yield as_source(long, text.encode("utf-16"))
    yield as_source(long, text.encode("cp1252", "replace"))
    yield as_source(long, json.dumps({f"{n}{long}": [{long: long}] for n in range(30)}))


@pytest.mark.parametrize(("filler", "language"), [("@", "fr"), ("🌋", "fr"), ("*", "en")])
def test_no_file_takes_the_screen_past_discords_limits(filler, language):
    far = Choices(24, 23, 23, 24, separator=Separator.FIRST_SPACE)
    for source in hostile_sources(filler):
        for choices in (Choices(), Choices(0, 1, EVERY_COLUMN), Choices(1, 24, 24, 25), far):
            ticket, t = Ticket(2**63, 10, choices), Wording(language, "!")
            reply = screen(Screen(source, ticket, "n" * 30, LENGTHS, t))
            message = to_send(reply, discord.Permissions.all())
            parts = list(walk(message["view"].to_components()))
            text = "".join(part.get("content", "") for part in parts)
            assert len(parts) <= 40 and length(text) <= 4000 and text.endswith(reply.text)
            assert all(len(part.get("custom_id", "")) <= 100 for part in parts)
            for menu in reply.menus:
                assert len({option.value for option in menu.options}) == len(menu.options) <= 25
                for label, value, description, _ in menu.options:
                    assert label and max(map(length, (label, value, description))) <= 100
