"""A teacher's word lists."""

import itertools
from string import ascii_lowercase

import pytest

from tests.club import pattern, private_text, text_of

VOLCANOES = "!mots ajouter liste:volcans\nmagma : le **magma** @everyone\ncratère : =bouche"


def many_words(count):
    words = map("".join, itertools.product(ascii_lowercase, repeat=4))
    return list(itertools.islice(words, count))


def as_file(lines):
    return [("list.txt", "\n".join(lines).encode())]


async def private_files(result):
    answers = [answer for answer in (result.response, *result.followups) if answer.ephemeral]
    return [await file.read() for answer in answers for file in answer.attachments]


async def test_adding_and_removing_says_what_was_read(club):
    report = await club.say("!mots ajouter Élève chat x1 ab chat")
    assert "2 mots ajoutés.\n||chat, élève||" in report
    assert "`x1`" in report and "de 3 à 25 lettres" in report
    sheet = "Mot;Indice;Note\r\nchat;miaule;1\r\ncœur;bat;2".encode("cp1252")
    report = await club.say("!words add", files=[("a.csv", sheet)])
    assert "1 mot ajouté" in report and "Déjà dans la liste : 1" in report and "cœur" not in report
    assert "mots en colonne 1, indices en colonne 2, 1 autre colonne ignorée, en-tête" in report
    assert "2 mots retirés" in await club.say("!mots retirer eleve chat inconnu")
    assert "💬 bat" in await club.say("!pendu serveur")
    assert "ne rapporte pas" in await club.say("coeur")


async def test_accents_tell_words_apart_but_their_absence_does_not(club):
    await club.say("!mots ajouter école pêche zèbre Straße niño")
    assert "1 mot ajouté.\n||péché||" in await club.say("!mots ajouter ecole péché")
    listed = private_text(await club.slash("mots", action="list"))
    assert "école, niño, péché, pêche, straße, zèbre" in listed
    await club.say("!mots ajouter liste:de Straße", "!pendu de")
    assert pattern(await club.say("s")) == "S _ _ _ S S _"


async def test_every_board_shows_the_clue_as_text_and_without_its_word(club):
    await club.say(VOLCANOES, "!mots retirer cratère list:volcans", "!pendu Volcans")
    await club.restart()
    for board in (
        await club.say("a"),
        private_text(await club.slash("pendu", liste="volcans", solo=True)),
    ):
        assert r"💬 le \*\*\_\_\_\_\*\*" in board and "@everyone" not in board
    assert "verront ton résultat" in board and "verront" not in club.text


async def test_all_words_come_up_before_any_repeats(club):
    words = many_words(4)
    await club.say(f"!mots ajouter liste:quatre {' '.join(words)}")
    shared, own = [], []
    for _ in range(8):
        await club.say("!pendu quatre", "!stop")
        shared.append(club.setup("hangman")["word"])
        await club.slash("pendu", by="bob", liste="quatre", solo=True)
        await club.press("Abandonner", by="bob")
        own.append(club.setup("hangman")["word"])
    assert [sorted(lap) for lap in (shared[:4], shared[4:], own[:4], own[4:])] == [words] * 4


@pytest.mark.parametrize("name", ["facile", "animaux", "solo", "Évil", "12", "a/b"])
async def test_a_name_that_could_not_be_played_is_refused(club, name):
    assert "liste:volcans" in await club.say(f"!mots ajouter liste:{name} chat")
    assert club.tables()["word_lists"] == []


async def test_the_words_go_only_to_a_manager_and_read_back_whole(club):
    await club.say(VOLCANOES, "!mots ajouter liste:volcans stratovolcan", "!config longueur 10")
    overview = await club.say("!mots liste volcans")
    assert "**2** mots jouables · 1 de plus de 10 lettres" in overview and "magma" not in overview
    label = "Voir les mots : volcans"
    assert "Gérer le serveur" in private_text(await club.click(label, by="bob"))
    (sheet,) = await private_files(await club.click(label))
    assert sheet.decode().startswith("\ufeffmot;indice\r\ncratère;'=bouche\r\n")
    await club.say("!config longueur 25")
    await club.say("!mots ajouter liste:copie", files=[("volcans.csv", sheet)])
    query = "SELECT word, clue FROM list_words WHERE list_id = ? ORDER BY word"
    assert club.sql(query, 1) == club.sql(query, 2)


async def test_emptying_needs_a_managers_confirmation(club):
    await club.say(VOLCANOES, "!mots vider volcans")
    prompt = club.board
    await club.click("Vider la liste", by="bob")
    assert len(club.tables()["list_words"]) == 2
    await club.click("Vider la liste", on=prompt)
    assert club.tables()["list_words"] == []
    assert "pas de liste" in await club.say("!mots bilan volcans")


async def test_the_report_counts_channel_and_private_rounds(club):
    await club.say("!mots ajouter liste:un magma", "!pendu un", "bob: z", "carol: magma")
    club.members["eve"] = club.server.add_member(club.env.create_user("=1+1"))
    await club.slash("pendu", by="eve", liste="un", solo=True)
    await club.press(*"BCDEFHI", by="eve")
    assert "magma" not in await club.say("!mots bilan un")
    assert "Gérer le serveur" in private_text(await club.click("Voir le bilan", by="bob"))
    by_word, by_member = await private_files(await club.slash("mots", action="report", liste="un"))
    assert "**magma** : trouvé 1 fois sur 2, 8 erreurs" in text_of(club.private())
    assert by_word.decode() == "\ufeffmot;joué;trouvé;erreurs\r\nmagma;2;1;8\r\n"
    assert by_member.decode().splitlines()[1:] == ["'=1+1;1;0;7", "bob;1;0;1", "carol;1;1;0"]


async def test_a_long_list_earns_points_and_one_past_the_limit_is_refused_whole(club):
    await club.say("!mots ajouter liste:longue chat")
    club.sql(
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 99949)"
        " INSERT INTO list_words SELECT 1, i, i, i, 3, '' FROM n"
    )
    assert "50 mots ajoutés" in await club.say("!mots ajouter", files=as_file(many_words(50)))
    assert "rien changé" in await club.say("!mots ajouter liste:trop magma lave")
    assert club.sql("SELECT count(*) FROM list_words") == [(99_999,)]
    await club.say("!pendu serveur")
    assert "Points" in await club.say(club.setup("hangman")["word"])


async def test_a_server_has_fifty_lists(club):
    club.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 49)"
        " INSERT INTO word_lists (server_id, name) SELECT ?, 'l' || i FROM n",
        club.server.id,
    )
    await club.restart()
    assert "ajouté" in await club.say("!mots ajouter chat")
    assert "50 listes" in await club.say("!mots ajouter liste:trop chat")


async def test_many_refused_words_come_in_a_file(club):
    junk = [f"**{n}**" for n in range(300)]
    assert "300 mots refusés" in await club.say("!mots ajouter", files=as_file(junk))
    assert len((await club.board.attachments[0].read()).splitlines()) == 1 + 300


async def test_an_entry_is_found_without_its_article(club):
    await club.say("!mots ajouter to run : courir", "!pendu serveur")
    assert "Gagné" in await club.say("!propose run")


async def test_a_button_and_a_match_say_that_their_list_is_gone(club):
    await club.say("!mots ajouter liste:été magma", "!pendu solo été")
    invitation = club.board
    assert "Solo" in private_text(await club.click("Jouer"))
    await club.say("!match été", "magma", "!mots vider été")
    await club.click("Vider la liste")
    assert "n’existe plus" in await club.wait(6)
    assert "n’existe plus" in private_text(await club.click("Jouer", on=invitation))


async def test_a_round_that_is_not_won_is_found_by_nobody_whatever_they_revealed(club):
    await club.say("!mots ajouter magma", "!pendu serveur", "m", *"bcdefhi")
    await club.say("!pendu serveur", "a", "!stop")
    by_word, by_member = await private_files(await club.slash("mots", action="report"))
    assert by_word.decode().splitlines()[1:] == ["magma;2;0;7"]
    assert by_member.decode().splitlines()[1:] == ["alice;2;0;7"]


async def test_half_of_a_character_in_a_json_clue_is_stored_as_text(club):
    for clue in ("lave\\ud800", "roche\\ud800"):
        await club.say("!mots ajouter", files=[("a.json", f'{{"magma": "{clue}"}}'.encode())])
    assert club.sql("SELECT clue FROM list_words") == [("roche?",)]
