"""Taking an import back, and reading it in another way."""

from random import Random

import pytest

from tests.club import buttons_of, private_files, private_text
from tests.lists import entries, workbook
from tests.wording import says

TOO_LATE = "Je ne peux plus revenir"
SHEET = "école;on y apprend\nforêt;beaucoup d’arbres\ngâteau;dessert\nélève;il apprend"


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
    await club.say("!mots ajouter magma : zorglub", "!mots ajouter magma : roche")
    await club.wait(14 * 60)
    assert "numéro" in private_text(await club.click("Lire autrement"))
    await club.wait(61)
    assert TOO_LATE in private_text(await club.click("Annuler"))
    assert "envoie-le de nouveau" in private_text(await club.click("Lire autrement"))
    assert "zorglub" not in str(club.tables())


@pytest.mark.parametrize(
    ("data", "word", "clue"),
    [
        (SHEET.encode("mac_roman"), "école", "on y apprend"),
        (SHEET.replace("’", "'").encode("cp850"), "école", "on y apprend"),
        (b"Rake-Rechen\nShovel-Schaufel\nHose-Schlauch", "rake", "Rechen"),
        (b"harbour\nHafen\nlighthouse\nLeuchtturm", "harbour", "Hafen"),
    ],
)
async def test_the_likeliest_other_reading_replaces_the_import(club, data, word, clue):
    await club.say("!mots ajouter magma")
    await club.say("!mots ajouter", files=[("a.csv", data)])
    misread = set(entries(club)) - {"magma"}
    assert entries(club).get(word) != clue
    menu = private_text(await club.click("Lire autrement"))
    assert f"{word} → {clue}".lower() in menu.partition("**2**")[0].lower()
    await club.press("1")
    assert entries(club)[word] == clue and misread - set(entries(club))
    await club.press("Annuler")
    assert entries(club) == {"magma": ""}


async def test_the_readings_all_differ_and_a_change_of_the_list_ends_them(club):
    await club.say("!mots ajouter\nchat;cat;gato\nchien;dog;perro\ncheval;horse;caballo")
    report = club.board
    menu = private_text(await club.click("Lire autrement"))
    shown = [reading.partition("\n")[2] for reading in menu.split("\n\n")[1:]]
    assert len(set(shown)) == 5 and "chat → cat\nchien → dog" not in shown
    assert "cat → chat\ndog → chien" in shown
    await club.say("!mots ajouter lapin")
    before = entries(club)
    assert TOO_LATE in await club.press("1")
    assert TOO_LATE in private_text(await club.click("Lire autrement", on=report))
    assert entries(club) == before


async def test_a_workbook_is_read_from_its_first_sheet_of_words_and_offers_the_others(club):
    data = workbook(
        Garde=[["Classe de 4e B, année 2026"]],
        Volcans=[["Mot", "Indice", "Su"], ["magma", "roche", False], ["lave", 1200.0, True]],
        Mer=[["vague", "elle déferle"], ["marée", "elle monte"]],
    )
    assert "magma" not in await club.say("!mots ajouter", files=[("a.xlsx", data)])
    assert entries(club) == {"magma": "roche", "lave": "1200"}
    assert "`Mer`" in private_text(await club.click("Lire autrement")).partition("**2**")[0]
    await club.press("1")
    assert set(entries(club)) == {"vague", "marée"}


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
    await club.click("Lire autrement")
    await club.press("1")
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
    menu = private_text(await club.click("Lire autrement"))
    assert says(menu, "words-pick-reading") and "vague" not in menu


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
    await club.say("!mots ajouter", files=[("anki.txt", export.encode())])
    assert entries(club) == expected
