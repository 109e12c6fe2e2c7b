"""What a reply or a screen says that it left out, and the choices that bring it back."""

from datetime import date

import pytest

from bot.features.lists.reading.entries import MAX_BYTES
from tests.club import buttons_of, private_files, private_text
from tests.lists import (
    as_source,
    at_once,
    choose,
    chosen_on,
    entries,
    open_screen,
    screen_of,
    taps_needed,
    workbook,
)
from tests.wording import says

FILLER = [[f"mot{a}{b}", "piste"] for a in "abcdefghijklmnop" for b in "abcdefghijklmnop"]
WEEKS = {
    "Semaine 1": [["kettle", "bouilloire"], ["ladle", "louche"]],
    "Semaine 2": [["rake", "râteau"], ["hedge", "haie"]],
    "Notes": [[12, 14], [9, 11]],
    "Semaine 3": [["anchor", "ancre"], ["sail", "voile"]],
    "Vide": [],
}


def as_csv(rows):
    return "a.csv", "\n".join(map(";".join, rows)).encode()


def screen_text(name, content):
    source = as_source(name, content)
    assert not at_once(source)
    return screen_of(source).text


@pytest.mark.parametrize(
    ("file", "kind", "named"),
    [
        (("a.xlsx", workbook(**WEEKS)), "sheet", ["Semaine 2", "Notes", "Semaine 3"]),
        (as_csv([*FILLER, ["mit/bringen", "apporter"]]), "cut", ["mit/bringen → mit"]),
        (as_csv([*FILLER, ["Gabel (f.)", "fourchette"]]), "note", ["Gabel (f.) → Gabel"]),
        (as_csv([*FILLER, ["swam"], ["used for tea"]]), "no_clue", ["swam", "used for tea"]),
        (
            ("a.xlsx", workbook(A=[[None, each] for each in ("grand", "petit", True, date.min)])),
            "no_text",
            ["A!B3", "A!B4"],
        ),
        (("a.txt", "chat : cat\nchien : dog\nParis\nroi : king"), "no_clue", ["Paris"]),
        (("a.txt", '{"words": ["chat", "chien"], "bonus": ["loup"]}'), "sheet", ["bonus"]),
        (("a.txt", '["loup", {"word": "chat", "clue": ["cat", "puss"]}, ""]'), "no_clue", ["loup"]),
        (
            ("a.txt", "chat = cat\nchien = dog\nsuite (page 10)"),
            "note",
            ["suite (page 10) → suite"],
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_odd_is_named_wherever_it_is_in_the_file(file, kind, named):
    text = screen_text(*file)
    assert says(text, f"words-remark.{kind}", count=len(named))
    assert ", ".join(f"`{each}`" for each in named) in text


async def test_a_clean_list_gets_no_remark_and_a_channel_is_told_that_its_file_is_open(club):
    _summary, *others = screen_text(*as_csv([*FILLER, ["lave", "roche", "oubli"]])).splitlines()
    assert all(line.startswith(">") for line in others if line)
    public = await club.say("!mots ajouter", files=[("a.txt", b"chat : cat\nchien : dog")])
    assert says(public, "words-see-details") and "chien" not in public
    private = private_text(await club.click("Voir la lecture"))
    assert "chat → cat\nchien → dog" in private and says(private.splitlines()[-1], "words-play-it")


async def test_remarks_that_do_not_fit_come_whole_in_a_file_before_and_after_adding(club):
    await open_screen(club, *as_csv([[f"{w}/x", c] for w, c in FILLER]))
    shown = club.private()
    (before,) = await private_files(await club.click("Tout le détail", on=shown))
    assert len(before.splitlines()) == 1 + len(FILLER) and entries(club) == {}
    await club.click("Ajouter", on=shown)
    assert [await file.read() for file in club.private().attachments] == [before]


@pytest.mark.parametrize(
    ("file", "taps", "expected"),
    [
        (("a.xlsx", workbook(**WEEKS)), 1, {"hedge": "haie", "sail": "voile"}),
        (
            ("a.csv", b"Deutsch;Englisch;;Deutsch;Englisch\nGabel;fork;;Wolke;cloud\nTopf;pot;;;"),
            0,
            {"gabel": "fork", "topf": "pot"},
        ),
        (
            (
                "a.csv",
                b"Deutsch;Englisch;Deutsch;Englisch\nGabel;fork;Wolke;cloud\nTopf;pot;Eis;ice",
            ),
            1,
            {"wolke": "cloud", "eis": "ice"},
        ),
        (as_csv([*FILLER, ["mit/bringen", "apporter"]]), 1, {"mitbringen": "apporter"}),
        (
            ("a.txt", b"harbour\tboats; ships;lantern\ta lamp;anchor\ta hook;"),
            0,
            {"harbour": "boats; ships", "lantern": "a lamp", "anchor": "a hook"},
        ),
        (
            ("a.txt", b"Vokabeln:\nharbour\nHafen\nsail\nSegel"),
            1,
            {"harbour": "Hafen", "sail": "Segel"},
        ),
    ],
    ids=["sheets", "left table", "right table", "slashes", "cards", "next line"],
)
def test_a_choice_or_two_bring_back_what_was_left_out(file, taps, expected):
    def is_wanted(reading):
        clues = reading.clues
        return (
            expected.items() <= clues.items() and not {"deutsch", "mit", "vokabeln"} & clues.keys()
        )

    assert not at_once(as_source(*file))
    assert taps_needed(as_source(*file), is_wanted) == taps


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
    assert says(
        await club.say("!mots bannir guerre : conflit"), "words-remark.taken_for_a_clue", count=1
    )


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
        await club.say("!mots bannir", files=[("a.txt", junk)])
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
    ("text", "named"),
    [
        ("chat\n#dièse\nchien", "`#dièse`"),
        ("|mot|sens|\n|-|-|\n|chat|cat|\n\n- loup : wolf", "`- loup : wolf`"),
        ('easy = ["chat", "chien"]\nhard = ["loup", "ours"]', "loup"),
    ],
)
def test_a_line_that_is_no_plain_entry_is_shown_before_anything_is_stored(text, named):
    assert named in screen_text("a.txt", text)


async def test_skipped_lines_that_do_not_fit_come_whole_in_a_file(club):
    text = "\n".join(f"{word}\n#{word}" for word, _ in FILLER)
    await open_screen(club, "a.txt", text)
    (file,) = await private_files(await club.click("Tout le détail", on=club.private()))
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
    assert says(reply, "screen-invitation")
    await club.click("Ouvrir l’aperçu")
    reply = await club.press("Ajouter")
    assert says(reply, "words-added-banned", count=1)
    assert says(reply, "words-remark.clue_cut", count=1) and len(entries(club)["magma"]) == 200
    assert says(await club.say("!mots liste"), "list-banned", count=1)


async def test_a_lists_name_is_a_word_when_another_list_is_named(club):
    await club.say(
        "!mots ajouter liste:volcans magma", "!mots ajouter liste:reliefs\nvolcans\ndunes"
    )
    assert entries(club).keys() == {"magma", "volcans", "dunes"}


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


async def test_files_that_are_too_large_together_are_refused(club):
    half = b"lave\n".ljust(MAX_BYTES // 2 + 1)
    reply = await club.say("!mots ajouter", files=[("a.txt", half), ("b.txt", half)])
    assert says(reply, "words-too-large") and entries(club) == {}


async def test_clues_in_a_rare_encoding_are_shown_first_and_read_right_in_one_tap(club):
    for encoding, label, clues in (
        ("cp1250", "Europe centrale", ["pies", "jabłko", "książka"]),
        ("cp1250", "Europe centrale", ["pes", "jablečný", "příručka"]),
        ("cp1251", "cyrilliques", ["Rex", "яблоко", "книга"]),
        ("mac_roman", "Mac", ["il aboie", "elle tombe en été", "il se lit à l’école"]),
        ("cp850", "MS-DOS", ["chien", "pomme", "rivière"]),
        ("cp1252", "Windows", ["chien", "cœur", "forêt"]),
    ):
        before, expected = entries(club), dict(zip(["dog", "apple", "book"], clues, strict=True))
        text = "\n".join(map(";".join, [("mot", "indice"), *expected.items()]))
        shown = await open_screen(club, "a.csv", text.encode(encoding))
        assert says(shown, "screen-check-accents") and shown.index("> book") < shown.index("> dog")
        assert "encoding" in chosen_on(club.private()) and entries(club) == before
        assert f"book → {clues[2]}" in await choose(club, "encoding", label)
        await club.press("Ajouter")
        assert entries(club) == expected


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_the_accents_of_a_usual_file_are_right_and_only_unicode_is_trusted(encoding):
    text = screen_text("a.csv", "pupil;élève\r\nheart;cœur\r\nforest;forêt\r\n".encode(encoding))
    assert "pupil → élève" in text and "heart → cœur" in text
    assert says(text, "screen-check-accents") == (encoding == "cp1252")


async def test_each_file_of_a_message_has_its_own_accents(club):
    files = [
        ("a.csv", "apple;jabłko\nbook;książka".encode("cp1250")),
        ("b.csv", "pupil;élève\nheart;cœur\nforest;forêt".encode("cp1252")),
        ("c.csv", "summer;été\nwinter;hiver".encode()),
    ]
    await club.say("!mots ajouter", files=files)
    for invitation, label in zip(club.bot_messages, ["centrale", "Windows", None], strict=True):
        await club.click("Ouvrir l’aperçu", on=invitation)
        if label:
            await choose(club, "encoding", label)
        await club.press("Ajouter")
    assert {"jabłko", "élève", "cœur", "été"} <= set(entries(club).values())


async def test_a_ban_has_no_screen_so_its_reply_names_the_accents_to_check(club):
    data = "crétin\nbête\nidiot\ndébile".encode("cp1252")
    reply = await club.say("!mots bannir", files=[("a.txt", data)])
    assert says(reply, "words-done.ban", count=4) and says(reply, "words-remark.accents", count=3)


async def test_words_to_remove_that_stand_in_quotes_are_not_joined_into_an_entry(club):
    await club.say("!mots ajouter ver, luisant, ver luisant", '!mots retirer "ver" "luisant"')
    assert entries(club).keys() == {"ver luisant"}


@pytest.mark.parametrize("action", ["ajouter", "retirer", "bannir"])
async def test_an_edit_with_nothing_to_read_gets_the_usage(club, action):
    assert says(await club.say(f"!mots {action}"), "words-usage")


async def test_a_word_added_again_in_lower_case_keeps_its_capitals(club):
    await club.say("!mots ajouter Vésuve", "!mots ajouter vésuve : il domine Naples")
    assert club.sql("SELECT written, clue FROM list_words") == [("Vésuve", "il domine Naples")]
