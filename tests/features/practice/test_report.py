"""What a teacher is told of a class."""

from tests.club import private_files, private_text, text_of
from tests.lists import sheets_in
from tests.wording import says


async def practise(club, name, misses="", *, hint=False):
    """Win the member's next word. No test's list holds the letters B, D, F, H, J or K."""
    await club.slash("pendu", by=name, mode="server", solo=True)
    word = club.setup("hangman")["word"]
    for label in [*misses, *["Indice"] * hint]:
        await club.press(label, by=name)
    return word, await club.press("Proposer un mot", by=name, fill=word)


async def report(club):
    files = await private_files(await club.slash("mots", action="report"))
    return text_of(club.private()), files


async def test_a_word_is_learnt_with_two_misses_but_not_with_three(club):
    await club.say("!mots ajouter magma")
    assert says((await practise(club, "bob", "BDF"))[1], "practice-again")
    assert says((await practise(club, "bob", "BD"))[1], "practice-finished", rounds=2, at_once=0)


async def test_a_round_that_expired_untouched_is_no_try_in_the_summary(club):
    await club.say("!mots ajouter magma")
    await club.slash("pendu", by="bob", mode="server", solo=True)
    await club.wait(3601)
    assert says((await practise(club, "bob"))[1], "practice-finished", rounds=1, at_once=1)


async def test_whoever_knows_every_word_that_is_left_has_finished(club):
    await club.say("!mots ajouter magma lave cratère")
    learnt, _ = await practise(club, "bob")
    await practise(club, "carol", "BDF")
    assert says((await report(club))[0], "list-finished-nobody")
    removed, banned = {"magma", "lave", "cratère"} - {learnt}
    await club.say(f"!mots retirer {removed}", f"!mots bannir {banned}")
    assert says((await report(club))[0], "list-finished", count=1, names="bob\n")
    await club.say(f"!mots retirer {learnt}")
    assert says((await report(club))[0], "list-finished-nobody")


async def test_only_the_words_that_gave_trouble_are_listed(club):
    await club.say("!mots ajouter magma lave cratère scorie")
    easy, _ = await practise(club, "bob", "BD")
    assert says((await report(club))[0], "list-no-trouble")
    hard = [(await practise(club, "bob", "BDF"))[0], (await practise(club, "bob", hint=True))[0]]
    text, _ = await report(club)
    assert easy not in text and text.index(hard[0]) < text.index(hard[1])


async def test_the_first_sheet_is_a_grid_whose_totals_count_words(club):
    await club.say("!mots ajouter Vésuve", "!pendu serveur", "dave: z", "carol: vesuve")
    club.members["eve"] = club.server.add_member(club.env.create_user("=1+1"))
    for misses in ("BDF", "", "BDF"):  # the last comes after starting over
        await practise(club, "eve", misses)
    await club.say("!mots ajouter magma", "!pendu serveur", "carol: magma")
    grid, by_word, by_member, details = sheets_in((await report(club))[1][3])
    _, heading, *rows, learners = grid.iter_rows(values_only=True)
    assert heading[5:] == ("magma", "Vésuve") and learners[5:] == (0, 1)
    assert rows == [
        ("=1+1", 1, 0, 0, 0, None, "✓"),
        ("carol", 0, 2, 0, 0, "○", "○"),
        ("dave", 0, 0, 0, 1, None, "✗"),
    ]
    assert grid["A3"].data_type == by_member["A2"].data_type == "s"
    assert list(by_word.values)[1:] == [("magma", 1, 1, 0), ("Vésuve", 4, 4, 7)]
    assert details.max_row == 5


async def test_a_file_that_is_too_large_is_named_and_the_rest_arrives(club, monkeypatch):
    words = (f"volcan{a}{b}" for a in "abcdefghij" for b in "abcdefghijklmno")
    await club.say(f"!mots ajouter {' '.join(words)}")
    club.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 150)"
        " INSERT INTO list_member_results SELECT 1, i, 'élève ' || i, 1, 1, 0 FROM n"
    )
    club.sql("INSERT INTO list_word_results SELECT 1, word, 1, 1, 0 FROM list_words")
    club.sql(
        "INSERT INTO list_tries SELECT 1, member_id, word, 1, 1, 1, 0, 0, 0, 1"
        " FROM list_member_results, list_word_results"
    )
    monkeypatch.setattr(
        "discord.Interaction.filesize_limit", property(lambda _: 500_000, lambda *_: None)
    )
    text, files = await report(club)
    assert says(text, "list-file-too-large", file="`serveur-detail.csv`") and len(files) == 3
    grid, *_, details = sheets_in(files[-1])
    assert (grid.max_row, grid.max_column) == (153, 155) and says(
        details["A1"].value, "sheet-too-long"
    )


async def test_a_round_of_a_cleared_list_is_not_in_the_report_of_its_successor(club):
    await club.say("!mots ajouter magma", "!pendu serveur", "!mots vider")
    await club.click("Vider la liste")
    await club.say("!mots ajouter magma lave")
    await club.restart()
    await club.say("bob: magma")
    assert says(private_text(await club.slash("mots", action="report")), "list-results-none")


async def test_progress_follows_edits_bans_and_the_length(club):
    await club.say("!mots ajouter magma, lave, coulée de lave, stratovolcan")
    for change, total in (
        ("!mots ajouter scorie", 5),
        ("!mots bannir lave", 3),
        ("!config longueur 10", 2),
        ("!mots retirer scorie", 1),
    ):
        await club.say(change)
        board = private_text(await club.slash("pendu", mode="server", solo=True))
        assert says(board, "practice-progress", progress=f"0/{total}")
        await club.press("Abandonner")


async def test_the_grid_counts_only_the_words_that_can_still_be_played(club):
    await club.say("!mots ajouter magma lave cratère")
    for _ in range(3):
        await practise(club, "bob")
    await club.say("!mots retirer lave", "!mots bannir cratère")
    grid, by_word, *_ = sheets_in((await report(club))[1][3])
    legend, heading, bob, _ = grid.values
    assert says(legend[0], "grid-legend", words=1) and heading[5:] == ("magma",)
    assert bob == ("bob", 1, 0, 0, 0, "✓")
    assert [row[0] for row in by_word.values][1:] == ["cratère", "lave", "magma"]


async def test_each_printed_page_of_the_grid_has_the_words_and_the_whole_names(club):
    name = "b" * 32
    await club.say("!mots ajouter magma", "!pendu serveur", f"{name}: magma")
    grid, *_ = sheets_in((await report(club))[1][3])
    assert (grid.print_title_rows, grid.print_title_cols) == ("$2:$2", "$A:$A")
    assert grid.column_dimensions["A"].width > len(name)


async def test_a_member_has_finished_only_while_they_know_every_word_of_the_list(club):
    await club.say("!mots ajouter magma")
    await practise(club, "bob")
    assert says((await report(club))[0], "list-finished", count=1, names="bob\n")
    for change in ("!mots ajouter lave", "!mots retirer magma"):
        await club.say(change)
        assert says((await report(club))[0], "list-finished-nobody")
    await practise(club, "bob")
    assert says((await report(club))[0], "list-finished", count=1, names="bob\n")


async def test_a_word_that_became_too_long_keeps_nobody_from_having_finished(club):
    await club.say("!mots ajouter magma")
    await club.slash("pendu", by="bob", mode="server", solo=True)
    await club.say("!mots ajouter stratovolcan")
    await club.press("Proposer un mot", by="bob", fill="magma")
    assert says((await report(club))[0], "list-finished-nobody")
    await club.say("!config longueur 5")
    assert says((await report(club))[0], "list-finished", count=1, names="bob\n")


async def test_a_word_gave_trouble_if_a_class_shared_the_misses(club):
    await club.say("!mots ajouter magma", "!pendu serveur", "bob: b", "carol: d", "dave: f")
    await club.say("bob: magma")
    assert says((await report(club))[0], "list-word-result", label="magma", found=1, misses=3)


async def test_a_word_gave_trouble_if_one_member_missed_it_often(club):
    await club.say("!mots ajouter magma")
    await practise(club, "bob", "BDF")
    await practise(club, "carol")
    assert says((await report(club))[0], "list-word-result", label="magma", found=2, misses=3)


async def test_a_round_without_a_move_does_not_count_however_it_ended(club):
    await club.say("!mots ajouter liste:volcans magma lave")
    await club.say("!pendu volcans", "!stop", "!match volcans", "!stop", "!pendu volcans")
    await club.wait(3600)
    assert club.sql("SELECT count(*) FROM rounds WHERE ending IS NOT NULL") == [(3,)]
    assert says(private_text(await club.slash("mots", action="report")), "list-results-none")


async def test_the_word_that_was_up_when_a_match_was_stopped_is_not_hard(club):
    await club.say("!mots ajouter liste:volcans magma lave", "!match volcans")
    found = club.setup("hangman")["word"]
    await club.say(f"bob: {found}")
    await club.wait(6)
    assert club.setup("hangman")["word"] != found
    await club.say("!stop")
    text, _ = await report(club)
    assert says(text, "list-results", rounds=1, members=1) and says(text, "list-no-trouble")


async def test_only_words_that_the_list_still_has_are_named_as_hard(club):
    await club.say("!mots ajouter magma lave scorie")
    for _ in range(3):
        await practise(club, "bob", "BDF")
    await club.say("!mots retirer magma", "!mots bannir lave")
    text, _ = await report(club)
    assert says(text, "list-word-result", label="scorie", misses=3)
    assert text.count("** : ") == 1


async def test_the_grid_tells_a_struggle_from_an_easy_find(club):
    await club.say("!mots ajouter stratovolcan")
    for name, moves in (("bob", "bd"), ("carol", "bdf"), ("dave", ["!indice"]), ("erin", "")):
        lines = (f"{name}: {move}" for move in (*moves, "stratovolcan"))
        await club.say("!pendu serveur", *lines)
    await club.say("!pendu serveur", "fred: b", "!stop", "!pendu serveur", "fred: stratovolcan")
    grid, *_ = sheets_in((await report(club))[1][3])
    _, heading, *rows, _ = grid.values
    assert says(heading[2], "grid-total.found") and says(heading[3], "grid-total.struggled")
    easy, hard = (0, 1, 0, 0, "○"), (0, 0, 1, 0, "~")
    marks = {name: tuple(cells) for name, *cells in rows}
    assert marks == {"bob": easy, "carol": hard, "dave": hard, "erin": easy, "fred": hard}
