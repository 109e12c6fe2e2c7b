"""What a reading says that it left out, and the other readings that bring it back."""

from datetime import date

import pytest

from bot.core.wording import Wording
from bot.features.lists.reading.reader import MAX_BYTES
from tests.club import buttons_of, private_files, private_text
from tests.lists import entries, workbook
from tests.wording import says

FILLER = [[f"mot{a}{b}", "indice"] for a in "abcdefghijklmnop" for b in "abcdefghijklmnop"]
WEEKS = {
    "Semaine 1": [["kettle", "bouilloire"], ["ladle", "louche"]],
    "Semaine 2": [["rake", "râteau"], ["hedge", "haie"]],
    "Notes": [[12, 14], [9, 11]],
    "Semaine 3": [["anchor", "ancre"], ["sail", "voile"]],
    "Vide": [],
}


def as_csv(rows):
    return "a.csv", "\n".join(map(";".join, rows)).encode()


async def account(club, file):
    """What the channel is told, and then what the manager sees in private."""
    public = await club.say("!mots ajouter", files=[file])
    return public, private_text(await club.click("Voir la lecture"))


@pytest.mark.parametrize(
    ("file", "kind", "named"),
    [
        (("a.xlsx", workbook(**WEEKS)), "sheet", ["Semaine 2", "Notes", "Semaine 3"]),
        (as_csv([*FILLER, ["lave", "roche", "oubli"]]), "column", ["3 (oubli)"]),
        (as_csv([*FILLER, ["mit/bringen", "apporter"]]), "cut", ["mit/bringen → mit"]),
        (as_csv([*FILLER, ["Gabel (f.)", "fourchette"]]), "note", ["Gabel (f.) → Gabel"]),
        (as_csv([*FILLER, ["swam"], ["used for tea"]]), "no_clue", ["swam", "used for tea"]),
        (
            ("a.xlsx", workbook(A=[[None, each] for each in ("grand", "petit", True, date.min)])),
            "no_text",
            ["B3", "B4"],
        ),
    ],
)
async def test_what_is_odd_is_named_wherever_it_is_in_the_file(club, file, kind, named):
    public, private = await account(club, file)
    assert says(public, f"words-odd.{kind}", count=len(named)) and named[0] not in public
    assert ", ".join(f"`{each}`" for each in named) in private
    assert private.count("⚠️") <= 1


async def test_a_clean_list_gets_no_remark_and_a_channel_is_told_that_its_file_is_open(club):
    public, private = await account(club, as_csv([["chat (cat)"], ["chien (dog)"], ["**lapin**"]]))
    assert "→ chat" not in private and private.count("⚠️") == 1  # lapin has no clue
    public, private = await account(club, as_csv(FILLER))
    assert "⚠️" not in public + private and says(public, "words-see-details")


async def test_remarks_that_do_not_fit_come_whole_in_a_file(club):
    await club.say("!mots ajouter", files=[as_csv([[f"{w}/x", c] for w, c in FILLER])])
    (file,) = await private_files(await club.click("Voir la lecture"))
    assert len(file.splitlines()) == 1 + len(FILLER)


@pytest.mark.parametrize(
    ("file", "way", "expected"),
    [
        (
            ("a.xlsx", workbook(**WEEKS)),
            "words-way.every-sheet",
            {"hedge": "haie", "sail": "voile"},
        ),
        (
            ("a.csv", b"Deutsch;Englisch;;Deutsch;Englisch\nGabel;fork;;Wolke;cloud\nTopf;pot;;;"),
            "words-way.side-by-side",
            {"gabel": "fork", "wolke": "cloud", "topf": "pot"},
        ),
        (
            (
                "a.csv",
                b"Deutsch;Englisch;Deutsch;Englisch\nGabel;fork;Wolke;cloud\nTopf;pot;Eis;ice",
            ),
            "words-way.side-by-side",
            {"gabel": "fork", "wolke": "cloud", "eis": "ice"},
        ),
        (
            as_csv([*FILLER, ["mit/bringen", "apporter"]]),
            "words-way.joins-slashes",
            {"mitbringen": "apporter"},
        ),
        (
            ("a.txt", b"harbour\tboats; ships;lantern\ta lamp;anchor\ta hook;"),
            "words-separator.cards",
            {"harbour": "boats; ships", "lantern": "a lamp", "anchor": "a hook"},
        ),
        (
            ("a.txt", b"Vokabeln:\nharbour\nHafen\nsail\nSegel"),
            "words-separator.next_line",
            {"harbour": "Hafen", "sail": "Segel"},
        ),
    ],
)
async def test_the_first_other_reading_mends_it(club, file, way, expected):
    await club.say("!mots ajouter", files=[file])
    assert says(private_text(await club.click("Lire autrement")).partition("**2**")[0], way)
    await club.press("1")
    assert expected.items() <= entries(club).items()
    assert not {"deutsch", "mit", "vokabeln"} & entries(club).keys()


def far_cell(book):
    book.active["XFD1048576"] = "oubli"


def long_duration(book):
    book.active["B2"] = 2e9
    book.active["B2"].number_format = "[h]:mm:ss"


async def test_a_file_that_cannot_be_read_is_told_its_cause(club):
    rows = WEEKS["Semaine 1"]
    for name, data, key, values in (
        ("a.apkg", b"PK\3\4", "file-anki", {}),
        ("a.xlsx", workbook(far_cell, A=rows), "workbook-far-cell", {"cell": "XFD1048576"}),
        ("a.xlsx", workbook(long_duration, A=rows), "workbook-bad-date", {"row": "2"}),
    ):
        assert says(await club.say("!mots ajouter", files=[(name, data)]), key, **values)
    assert entries(club) == {}


async def test_every_column_of_a_ban_or_a_removal_is_words(club):
    lines = "idiot, crétin\nabruti, débile"
    await club.say("!mots ajouter idiot crétin abruti débile lave")
    assert says(await club.say(f"!mots retirer\n{lines}"), "words-done.remove", count=4)
    assert says(await club.say(f"!mots bannir\n{lines}"), "words-done.ban", count=4)
    file = "a.xlsx", workbook(A=[["idiot", "crétin"], ["abruti", "débile"]])
    assert says(await club.say("!mots debannir", files=[file]), "words-done.unban", count=4)
    assert says(await club.say("!mots bannir guerre : conflit"), "words-odd.clue", count=1)


async def test_a_reply_says_that_it_created_a_list_and_names_the_others(club):
    first = await club.say("!mots ajouter liste:volcans magma : roche")
    assert says(first, "words-created", name="volcans") and not says(first, "words-other-lists")
    second = await club.say("!mots ajouter magma : roche fondue")
    assert says(second, "words-created", name="serveur")
    assert says(second, "words-other-lists", others="`volcans`")
    third = await club.say("!mots ajouter lave")
    assert not says(third, "words-created") and not says(third, "words-other-lists")


async def test_the_files_of_remarks_count_toward_what_imports_keep_in_memory(club, monkeypatch):
    monkeypatch.setattr("bot.features.lists.recent._MAX_BYTES", 300_000)
    await club.restart()
    junk = "\n".join(f"m{number}" for number in range(1000)).encode()  # 5 kB, and 120 kB of remarks
    reports = []
    for _ in range(3):
        await club.say("!mots ajouter", files=[("a.txt", junk)])
        reports.append(club.board)
    first, _, last = [
        private_text(await club.click("Voir la lecture", on=each)) for each in reports
    ]
    assert says(first, "words-source-gone") and says(last, "words-refused", count=1000)


async def test_a_list_with_a_long_korean_name_is_played_again(club):
    name = "닭" * 30
    await club.say(f"!mots ajouter liste:{name} magma", f"!pendu solo {name}")
    await club.click("Jouer")
    await club.press("Abandonner")
    assert says(await club.press("Rejouer"), "hangman-status", letters=5, tries=7)
    await club.say(f"!match {name}", "!stop")
    ids = [part["custom_id"] for part in buttons_of(club.board).values()]
    assert ids and max(map(len, ids)) <= 100


@pytest.mark.parametrize(
    ("text", "kind", "named"),
    [
        ("chat : cat\nchien : dog\nParis\nroi : king", "title", ["Paris"]),
        ("chat\n#dièse\nchien", "title", ["#dièse"]),
        ("|mot|sens|\n|-|-|\n|chat|cat|\n\n- loup : wolf", "title", ["- loup : wolf"]),
        ('{"words": ["chat", "chien"], "bonus": ["loup", "ours"]}', "unread", ["loup", "ours"]),
        ('["loup", {"word": "chat", "clue": ["cat", "puss, kitty"]}, ""]', "unread", ["loup"]),
        ('easy = ["chat", "chien"]\nhard = ["loup", "ours"]', "unread", ["loup", "ours"]),
        ("chat = cat\nchien = dog\nsuite (page 10)", "note", ["suite (page 10) → suite"]),
    ],
)
async def test_what_was_not_taken_for_a_plain_entry_is_named(club, text, kind, named):
    public, private = await account(club, ("a.txt", text.encode()))
    assert says(public, f"words-odd.{kind}", count=len(named)) and "chat" in entries(club)
    assert ", ".join(f"`{each}`" for each in named) in private


async def test_skipped_lines_that_do_not_fit_come_whole_in_a_file(club):
    text = "\n".join(f"{word}\n#{word}" for word, _ in FILLER)
    await club.say("!mots ajouter", files=[("a.txt", text.encode())])
    (file,) = await private_files(await club.click("Voir la lecture"))
    assert len(file.splitlines()) == 1 + len(FILLER) and b"#motpp;" in file


async def test_a_slash_separates_words_to_ban_or_remove_on_a_single_line_too(club):
    await club.say("!mots ajouter acteur, actrice, sac à dos, lave")
    await club.say("!mots retirer acteur/actrice sac à dos")
    assert list(entries(club)) == ["lave"]
    assert says(await club.say("!mots bannir idiot/idiote abruti"), "words-done.ban", count=3)


async def test_of_several_files_the_one_at_fault_is_named_and_none_is_imported(club):
    files = [("a.txt", b"magma\nlave"), ("b.xlsx", b"PK\3\4")]
    reply = await club.say("!mots ajouter", files=files)
    assert says(reply, "words-in-file", quote="`b.xlsx`") and says(reply, "workbook-unreadable")
    assert entries(club) == {}


async def test_a_reply_counts_the_banned_words_and_the_clues_that_it_cut(club):
    assert says(await club.say("!mots bannir lave guerre"), "bans-phrase-hint")
    reply = await club.say(f"!mots ajouter\nlave : roche\nmagma : {'très ' * 50}chaud")
    assert says(reply, "words-added-banned", count=1)
    assert says(reply, "words-clues-shortened", count=1) and len(entries(club)["magma"]) == 200
    assert says(await club.say("!mots liste"), "list-banned", count=1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("!mots ajouter volcans", {"volcans"}),
        ("!mots ajouter liste:reliefs\nvolcans\ndunes", {"volcans", "dunes"}),
    ],
)
async def test_a_lists_name_is_a_word_when_it_is_alone_or_another_list_is_named(club, text, words):
    await club.say("!mots ajouter liste:volcans magma", text)
    assert entries(club).keys() == {"magma", *words}


async def test_a_lists_name_can_be_banned_with_other_words(club):
    await club.say("!mots ajouter liste:volcans magma")
    assert says(await club.say("!mots bannir volcans\nguerre"), "words-done.ban", count=2)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("!mots ajouter liste:dunes liste:plages sable", "words-usage"),
        ("!mots vider liste:volcans magma", "words-usage"),
        ("!mots bilan volcans colonne:2", "words-usage"),
        ("!mots ajouter liste:guerre canon", "list-name-banned"),
    ],
)
async def test_a_command_that_is_unclear_or_names_a_banned_list_changes_nothing(club, text, key):
    await club.say("!mots ajouter liste:volcans magma", "!mots bannir guerre")
    assert says(await club.say(text), key) and list(entries(club)) == ["magma"]


async def test_among_several_lists_the_overview_says_how_to_see_one(club):
    assert not says(await club.say("!mots ajouter magma", "!mots liste"), "lists-ask-one")
    overview = await club.say("!mots ajouter liste:volcans lave", "!mots liste")
    assert says(overview, "lists-ask-one", name="volcans")


async def test_a_removal_names_its_words(club):
    await club.say("!mots ajouter magma lave geyser")
    assert "||geyser, lave||" in await club.say("!mots retirer lave geyser")


@pytest.mark.parametrize("count", [3, 4])
async def test_three_files_are_described_and_the_rest_counted(club, count):
    await club.say("!mots ajouter", files=[(f"{n}.txt", b"lave") for n in range(count)])
    details = private_text(await club.click("Voir la lecture"))
    assert "`2.txt`" in details and "`3.txt`" not in details
    assert details.endswith(Wording("fr").and_more(1)) == (count == 4)
    assert Wording("fr").and_more(0) not in details


async def test_files_that_are_too_large_together_are_refused(club):
    half = b"lave\n".ljust(MAX_BYTES // 2 + 1)
    reply = await club.say("!mots ajouter", files=[("a.txt", half), ("b.txt", half)])
    assert says(reply, "words-too-large") and entries(club) == {}


@pytest.mark.parametrize(
    ("encoding", "clues"),
    [
        ("cp1250", ["jabłko", "książka", "pies"]),
        ("cp1250", ["jablečný", "příručka", "pes"]),
        ("cp1251", ["яблоко", "книга", "Rex"]),
        ("mac_roman", ["elle tombe en été", "il se lit à l’école", "il aboie"]),
    ],
)
async def test_clues_in_a_rare_encoding_are_pointed_out_and_read_right_in_one_tap(
    club, encoding, clues
):
    expected = dict(zip(["apple", "book", "dog"], clues, strict=True))
    text = "\n".join(map(";".join, [("mot", "indice"), *expected.items()]))
    public = await club.say("!mots ajouter", files=[("a.csv", text.encode(encoding))])
    assert says(public, "words-odd.accents", count=2)
    await club.click("Lire autrement")
    assert "⚠️" not in await club.press("1")
    assert entries(club) == expected


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
async def test_the_accents_of_a_usual_file_bring_no_remark(club, encoding):
    text = "pupil;élève\r\nheart;cœur\r\nforest;forêt\r\n"
    assert "⚠️" not in await club.say("!mots ajouter", files=[("a.csv", text.encode(encoding))])


POLISH = ("a.csv", "apple;jabłko\nbook;książka".encode("cp1250"))
FRENCH = "pupil;élève\nheart;cœur\nforest;forêt"


@pytest.mark.parametrize("order", [1, -1])
async def test_other_accents_leave_a_unicode_file_of_the_same_message_alone(club, order):
    await club.say("!mots ajouter", files=[POLISH, ("b.csv", FRENCH.encode())][::order])
    await club.click("Lire autrement")
    assert "⚠️" not in await club.press("1")
    assert {"jabłko", "élève", "cœur"} <= set(entries(club).values())


async def test_other_accents_that_spoil_a_second_file_are_pointed_out(club):
    await club.say("!mots ajouter", files=[POLISH, ("b.csv", FRENCH.encode("cp1252"))])
    readings = private_text(await club.click("Lire autrement")).split("\n\n")
    number = next(at for at, each in enumerate(readings) if "jabłko" in each)
    assert says(await club.press(str(number)), "words-odd.accents", count=3)


async def test_a_dos_file_that_looks_like_a_macs_is_still_offered_its_reading(club):
    text = "mot;indice\ndog;chien\ntree;arbre\ncat;chat\nsnow;neige\nriver;rivière"
    await club.say("!mots ajouter", files=[("a.csv", text.encode("cp850"))])
    assert "river → rivière" in private_text(await club.click("Lire autrement"))
