"""Imports that need no screen, and taking an edit back."""

from random import Random

import pytest

from tests.club import buttons_of, private_files, private_text
from tests.lists import choose, entries, menus_of, open_screen, workbook
from tests.wording import says

TOO_LATE = "Je ne peux plus revenir"
SHEET = "mot;indice\nécole;on y apprend\nforêt;beaucoup d’arbres\ngâteau;dessert\nélève;il apprend"


@pytest.mark.parametrize(
    "edit", ["ajouter\nMagma : autre\nlave : neuf\ngeyser : jet", "retirer magma lave"]
)
async def test_undoing_puts_the_list_back_even_after_a_restart(club, edit):
    await club.say("!mots ajouter\nmagma : roche\nlave\nEtna : volcan", "!pendu serveur", "!stop")
    before = club.tables()
    await club.say(f"!mots {edit}")
    assert club.tables()["list_words"] != before["list_words"]
    await club.restart()
    await club.click("Annuler")
    assert "C’est annulé" in club.text and not buttons_of(club.board)
    for table in ("word_lists", "list_words", "list_word_results"):
        assert club.tables()[table] == before[table]


async def test_undoing_a_new_list_erases_it_with_its_results(club):
    await club.say("!mots ajouter liste:volcans magma")
    report = club.board
    await club.say("!pendu volcans", "bob: magma")
    assert says(await club.heard(club.click("Annuler", on=report)), "list-creation-undone")
    assert [name for name, rows in club.tables().items() if "list" in name and rows] == []
    assert "aucune liste" in await club.say("!mots liste")


async def test_only_the_latest_edit_of_a_list_is_undone_and_only_once(club):
    await club.say("!mots ajouter magma")
    first = club.board
    await club.say("!mots ajouter lave")
    undo = buttons_of(club.board)["Annuler"]["custom_id"]
    await club.say("!mots ajouter liste:autre chat")
    assert TOO_LATE in private_text(await club.click("Annuler", on=first))
    assert "C’est annulé" in await club.tap(undo) and TOO_LATE in await club.tap(undo)
    assert set(entries(club)) == {"magma", "chat"}


async def test_another_server_cannot_undo_or_see_an_import(club):
    await club.say("!mots ajouter", files=[("a.csv", SHEET.encode())])
    other = await club.neighbour()
    for button in buttons_of(club.board).values():
        assert "école" not in await other.tap(button["custom_id"])
    assert len(entries(club)) == 4


async def test_after_a_quarter_of_an_hour_an_edit_is_final_and_its_source_is_gone(club):
    await club.say("!mots ajouter magma : zorglub")
    await club.say("!mots ajouter", files=[("a.txt", b"magma : roche")])
    await club.wait(14 * 60)
    assert "magma → roche" in private_text(await club.click("Voir la lecture"))
    await club.wait(61)
    assert TOO_LATE in private_text(await club.click("Annuler"))
    assert says(private_text(await club.click("Voir la lecture")), "words-source-gone")
    assert "zorglub" not in str(club.tables())


async def test_after_an_undo_the_screen_reads_the_same_file_in_another_way(club):
    await club.say("!mots ajouter magma")
    for data, separator, expected in (
        (b"Rake-Rechen\nHose-Schlauch", "chaque tiret", {"rake": "Rechen", "hose": "Schlauch"}),
        (b"harbour\nHafen\nsail\nSegel", "ligne suivante", {"harbour": "Hafen", "sail": "Segel"}),
    ):
        await club.say("!mots ajouter", files=[("a.csv", data)])
        assert entries(club).keys() == {"magma", *data.decode().lower().split()}
        await club.click("Annuler")
        await club.click("Ouvrir l’aperçu")
        await choose(club, "separator", separator)
        assert entries(club) == {"magma": ""}
        await club.press("Ajouter")
        assert entries(club) == {"magma": "", **expected}
        assert says(await club.press("Annuler"), "list-undone")
        assert entries(club) == {"magma": ""}
        assert says(await club.press("Ouvrir l’aperçu"), "screen-title")


async def test_a_workbook_under_our_heading_is_imported_at_once_only_if_it_has_one_sheet(club):
    rows = [
        ["Volcans"],
        [],
        ["Indice", "Su", "MOT"],
        ["roche", False, "magma"],
        [1200.0, True, "lave"],
    ]
    await open_screen(club, "a.xlsx", workbook(A=rows, B=rows))
    assert entries(club) == {}
    assert "magma" not in await club.say("!mots ajouter", files=[("a.xlsx", workbook(A=rows))])
    assert entries(club) == {"magma": "roche", "lave": "1200"}


@pytest.mark.parametrize(
    ("name", "told"), [("a.xlsx", "classeur"), ("a.docx", "olle"), ("a.pdf", "olle")]
)
async def test_a_document_or_a_broken_workbook_is_told_what_to_do(club, name, told):
    assert told in await club.say("!mots ajouter", files=[(name, b"PK\3\4 cut short")])
    assert entries(club) == {}


@pytest.mark.parametrize(("place", "name"), [(0, "a.csv"), (1, "a.xlsx")])
async def test_any_list_comes_back_from_its_export_unchanged(club, place, name):
    random = Random(24)
    words = ["mot", "word", "front", "solution", "indice", "tache", "tâche", "Vésuve", "Öl"]
    words += ["der Hund", "liste de courses", "Réponse", "c'est-à-dire", "nom"]
    pieces = [*"\"';,:|=#-+@[]{}()<>&/\\ é1", "<b>", "&amp;", "notes = ['bien', 'mal']", "mot"]
    pieces += ["<r>a</r>", "_x0041_", "VRAI", "http://a.fr", "1/2"]
    query = "SELECT word, clue, written FROM list_words WHERE list_id = ? ORDER BY word"
    for number in range(1, 24, 2):
        await club.say(f"!mots ajouter liste:l{number} chat")
        club.sql("DELETE FROM list_words WHERE list_id = ?", number)
        for position, word in enumerate(random.sample(words, random.randint(1, 9)), 1):
            clue = " ".join("".join(random.choices(pieces, k=random.randrange(6))).split())
            row = number, position, word.lower(), clue, word if word != word.lower() else ""
            club.sql("INSERT INTO list_words VALUES (?, ?, ?, '', 5, ?, ?)", *row)
        files = await private_files(await club.slash("mots", action="list", liste=f"l{number}"))
        await club.say(f"!mots ajouter liste:l{number + 1}", files=[(name, files[place])])
        assert club.sql(query, number + 1) == club.sql(query, number)


async def test_a_lists_bare_name_above_the_words_or_beside_a_file_is_no_word(club):
    await club.say("!mots ajouter liste:es gato", "!mots ajouter ES\nla mesa : table")
    await club.say("!mots ajouter es", files=[("a.txt", b"silla")])
    assert club.sql("SELECT name FROM word_lists") == [("es",)]
    assert set(entries(club)) == {"gato", "la mesa", "silla"}


async def test_numbers_can_be_picked_as_clues(club):
    await club.say("!mots ajouter\neins;1\nzwei;2\nzwanzig;20")
    await club.click("Ouvrir l’aperçu")
    await choose(club, "clues", "colonne 2")
    await club.press("Ajouter")
    assert entries(club) == {"eins": "1", "zwei": "2", "zwanzig": "20"}


async def test_a_word_added_again_without_a_clue_keeps_its_clue(club):
    await club.say("!mots ajouter\nmagma : roche fondue\nlave : elle coule")
    report = await club.say("!mots ajouter magma geyser")
    assert says(report, "words-unchanged.add", count=1) and not says(report, "words-updated")
    assert entries(club) == {"magma": "roche fondue", "lave": "elle coule", "geyser": ""}


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
async def test_a_hidden_sheet_is_neither_imported_nor_offered(club, state):
    data = workbook(
        lambda book: setattr(book["Corrigé"], "sheet_state", state),
        Corrigé=[["Mot", "Indice"], ["vague", "elle déferle"], ["marée", "elle monte"]],
        Volcans=[["Mot", "Indice"], ["magma", "roche"], ["lave", "elle coule"]],
    )
    await club.say("!mots ajouter", files=[("a.xlsx", data)])
    assert entries(club) == {"magma": "roche", "lave": "elle coule"}
    await club.click("Annuler")
    shown = private_text(await club.click("Ouvrir l’aperçu"))
    assert "magma" in shown and "Corrigé" not in shown and "sheet" not in menus_of(club.private())


@pytest.mark.parametrize(
    ("columns", "notes", "expected"),
    [
        (
            "#deck column:1\n#tags column:4",
            "Géologie\tmagma\troche\tvolcans\nGéologie\tlave\telle coule\texamen",
            {"magma": "roche", "lave": "elle coule"},
        ),
        ("#tags column:2", "magma\tvolcans\nlave\texamen", {"magma": "", "lave": ""}),
    ],
    ids=["deck and tags", "tags alone"],
)
async def test_ankis_deck_and_tags_are_neither_words_nor_clues(club, columns, notes, expected):
    export = f"#separator:tab\n#html:false\n{columns}\n{notes}\n"
    await open_screen(club, "anki.txt", export)
    await club.press("Ajouter")
    assert entries(club) == expected


async def test_a_name_of_several_words_may_stand_above_the_words(club):
    await club.say("!mots ajouter liste:la-ferme vache")
    await club.say("!mots ajouter la ferme\npoule\ncanard")
    assert entries(club).keys() == {"vache", "poule", "canard"}
    assert len(club.sql("SELECT DISTINCT list_id FROM list_words")) == 1


@pytest.mark.parametrize("action", ["vider", "liste", "bilan"])
async def test_a_file_beside_an_action_that_takes_no_words_is_refused(club, action):
    await club.say("!mots ajouter magma")
    assert says(await club.say(f"!mots {action}", files=[("a.txt", b"magma")]), "words-usage")


async def test_another_lists_name_before_the_words_is_asked_about(club):
    await club.say("!mots ajouter liste:volcans magma", "!mots ajouter magma")
    for line in (
        "!mots ajouter Volcans cendre",
        "!mots ajouter volcans",
        "!mots retirer volcans magma",
    ):
        assert says(await club.say(line), "words-which-list", name="volcans")
    assert club.sql("SELECT word FROM list_words") == [("magma",), ("magma",)]
    await club.say("!mots ajouter liste:serveur volcans cendre", "!mots bannir volcans")
    assert set(entries(club)) == {"magma", "volcans", "cendre"}
    assert club.sql("SELECT word FROM banned_words") == [("volcans",)]


async def test_the_name_of_the_only_list_may_stand_before_the_words_to_remove(club):
    await club.say("!mots ajouter liste:volcans magma lave", "!mots retirer volcans magma")
    assert set(entries(club)) == {"lave"}


async def test_the_manuals_own_heading_gets_no_remark(club):
    report = await club.say("!mots ajouter", files=[("a.csv", b"mot;indice\nmagma;roche")])
    assert says(report, "words-done.add", count=1) and not says(report, "words-remark.above")
