"""Learning a list in private, and what its teacher is told."""

from tests.club import private_files, private_text, text_of
from tests.wording import says

WORDS = "magma lave geyser cratère scorie"


async def start(club, name="bob"):
    board = private_text(await club.slash("pendu", by=name, mode="server", solo=True))
    return club.setup("hangman")["word"], board


async def find(club, name="bob"):
    word, _ = await start(club, name)
    return word, await club.press("Proposer un mot", by=name, fill=word)


async def report(club):
    files = await private_files(await club.slash("mots", action="report"))
    return text_of(club.private()), *(file.decode().splitlines()[1:] for file in files[:3])


async def test_a_missed_word_comes_back_after_three_others_and_the_list_has_an_end(club):
    await club.say(f"!mots ajouter {WORDS}")
    missed, board = await start(club)
    assert "0/5" in board and "reviendra" in await club.press("Abandonner", by="bob")
    others = [await find(club) for _ in range(3)]
    assert missed not in dict(others) and "3/5" in others[-1][1]
    await club.restart()
    assert (await find(club))[0] == missed
    assert says((await report(club))[0], "list-finished-nobody")
    _, ending = await find(club)
    assert "5/5" in ending and "Parties : 6 · Trouvés du premier coup : 4" in ending
    assert f"À revoir : {missed}" in ending
    assert "0/5" in await club.press("Recommencer", by="bob")
    assert says((await report(club))[0], "list-finished", count=1, names="bob")


async def test_neither_a_hint_nor_a_class_round_nor_a_classmate_teaches_a_word(club):
    await club.say("!mots ajouter stratovolcan", "!pendu serveur", "bob: stratovolcan")
    await find(club, "carol")
    word, board = await start(club)
    assert "0/1" in board
    await club.press("Indice", by="bob")
    assert "0/1" in await club.press("Proposer un mot", by="bob", fill=word)
    assert "Liste terminée" in (await find(club))[1]


async def test_a_banned_or_removed_word_does_not_keep_a_list_from_ending(club):
    await club.say("!mots ajouter magma lave geyser", "!mots bannir lave", "!mots retirer geyser")
    assert "1/1" in (await find(club))[1]
    assert says((await report(club))[0], "list-finished", count=1, names="bob")


async def test_the_third_file_has_each_member_and_word_with_practice_apart(club):
    club.members["bob2"] = club.server.add_member(club.env.create_user("bob"))
    await club.say("!mots ajouter Vésuve", "!pendu serveur", "bob: z", "bob2: vesuve")
    await start(club)
    await club.press("Z", "Indice", "Abandonner", by="bob")
    await find(club)
    _, _, by_member, details = await report(club)
    assert by_member == ["bob (1);1;1;0", "bob (2);3;1;3"]
    assert [row.rpartition(";")[0] for row in details] == [
        "bob (1);Vésuve;classe;1;1;0;0",
        "bob (2);Vésuve;classe;1;0;1;0",
        "bob (2);Vésuve;entraînement;2;1;1;1",
    ]


async def test_a_word_given_up_without_a_move_counts_as_not_found(club):
    await club.say("!mots ajouter magma lave")
    skipped, _ = await start(club)
    await club.press("Abandonner", by="bob")
    found, _ = await start(club)
    await club.press("B", "C", "D", by="bob")
    await club.press("Proposer un mot", by="bob", fill=found)
    text, by_word, by_member, _ = await report(club)
    assert says(text, "list-word-result", label=skipped, found=0, misses=0)
    assert says(text, "list-word-result", label=found, misses=3)
    assert (set(by_word), by_member) == ({f"{found};1;1;3", f"{skipped};1;0;0"}, ["bob;2;1;3"])


async def test_the_word_of_the_day_comes_last(club):
    await club.tap("daily-card::0")
    ((daily,),) = club.sql("SELECT word FROM daily_challenges")
    await club.say(f"!mots ajouter liste:volcans {daily} magma lave")
    for name in ("bob", "carol", "dave", "erin"):  # so that no lucky draw passes for the rule
        dealt = []
        for _ in range(3):
            await club.slash("pendu", by=name, liste="volcans", solo=True)
            dealt.append(club.setup("hangman")["word"])
            await club.press("Proposer un mot", by=name, fill=dealt[-1])
        assert dealt[-1] == daily and set(dealt[:2]) == {"magma", "lave"}


async def test_a_round_that_expires_counts_only_if_it_had_a_move(club):
    await club.say("!mots ajouter magma")
    await start(club)
    await club.wait(24 * 3600)
    assert club.sql("SELECT id FROM rounds WHERE ending IS NULL") == []
    assert says(private_text(await club.slash("mots", action="report")), "list-results-none")
    await start(club)
    await club.press("Z", by="bob")
    await club.wait(24 * 3600)
    _, by_word, by_member, _ = await report(club)
    assert (by_word, by_member) == (["magma;1;0;1"], ["bob;1;0;1"])


async def test_a_learnt_word_that_is_then_banned_no_longer_counts(club):
    await club.say("!mots ajouter magma lave geyser")
    learnt, _ = await find(club)
    await club.say(f"!mots bannir {learnt}")
    assert "0/2" in (await start(club))[1]
