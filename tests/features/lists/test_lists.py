"""A teacher's word lists."""

import itertools
from string import ascii_lowercase

import pytest

from tests.club import pattern, private_files, private_text, text_of
from tests.lists import entries, open_screen
from tests.wording import says

VOLCANOES = "!mots ajouter liste:volcans\nmagma : le **magma** @everyone\ncratère : =bouche"


def many_words(count):
    words = map("".join, itertools.product(ascii_lowercase, repeat=4))
    return list(itertools.islice(words, count))


def as_file(lines):
    return [("list.txt", "\n".join(lines).encode())]


async def test_adding_and_removing_says_what_was_read(club):
    report = await club.say("!mots ajouter Élève chat x1 a chat")
    assert "2 mots ajoutés.\n||Élève||\n||chat||" in report
    assert says(report, "words-remark.repeated", count=1) and "1. ||`chat`||" in report
    assert "`x1`" in report and "de 2 à 25 lettres" in report
    sheet = "Mot;Indice;Note\r\nchat;miaule;1\r\ncœur;bat;2".encode("cp1252")
    assert "cœur" not in await club.say("!words add", files=[("a.csv", sheet)])
    await club.click("Ouvrir l’aperçu")
    report = await club.press("Ajouter")
    assert "1 mot ajouté" in report and "Mis à jour : 1" in report
    assert "chat → miaule\ncœur → bat" in report
    assert "2 mots retirés" in await club.say("!mots retirer eleve chat inconnu")
    assert "💬 bat" in await club.say("!pendu serveur")
    assert "ne rapporte pas" in await club.say("coeur")


async def test_accents_tell_words_apart_but_their_absence_does_not(club):
    await club.say("!mots ajouter école pêche zèbre Straße niño")
    assert "1 mot ajouté.\n||école||\n||péché||" in await club.say("!mots ajouter ecole péché")
    listed = private_text(await club.slash("mots", action="list"))
    assert "école, niño, péché, pêche, Straße, zèbre" in listed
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
        own.append(club.setup("hangman")["word"])
        await club.press("Proposer un mot", by="bob", fill=own[-1])
    assert [sorted(lap) for lap in (shared[:4], shared[4:], own[:4], own[4:])] == [words] * 4


async def test_a_name_that_could_not_be_played_is_refused(club):
    names = ["facile", "animaux", "solo", "Évil", "12", "a/b"]
    for name in [*names, "animaux-facile", "chant-solo", "mon-bot"]:
        assert "liste:volcans" in await club.say(f"!mots ajouter liste:{name} chat"), name
    assert club.tables()["word_lists"] == []


async def test_a_list_whose_name_holds_an_option_is_found_by_that_name(club):
    for name, word in (("les animaux", "okapi"), ("anglais facile", "kettle")):
        await club.say(f'!mots ajouter liste:"{name}" {word}', f"!pendu {name}")
        assert club.setup("hangman")["word"] == word
        await club.say("!stop")
    assert says(await club.say("!pendu volcans facile"), "hangman-unknown-option")


async def test_the_words_go_only_to_a_manager_and_read_back_whole(club):
    await club.say(VOLCANOES, "!mots ajouter liste:volcans stratovolcan", "!config longueur 10")
    overview = await club.say("!mots liste volcans")
    assert "**2** mots jouables · 1 de plus de 10 lettres" in overview and "magma" not in overview
    label = "Voir les mots : volcans"
    assert "Gérer le serveur" in private_text(await club.click(label, by="bob"))
    sheet, _ = await private_files(await club.click(label))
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
    by_word, by_member, *_ = await private_files(await club.slash("mots", action="report"))
    assert "**magma** : trouvé 1 fois sur 2, 8 erreurs" in text_of(club.private())
    assert by_word.decode() == "\ufeffmot;joué;trouvé;erreurs\r\nmagma;2;1;8\r\n"
    assert by_member.decode().splitlines()[1:] == ["'=1+1;1;0;7", "bob;1;0;1", "carol;1;1;0"]


async def test_a_long_list_earns_points_and_one_past_the_limit_is_refused_whole(club):
    await club.say("!mots ajouter liste:longue chat")
    club.sql(
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 99949)"
        " INSERT INTO list_words SELECT 1, i, i, i, 3, '', '' FROM n"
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
    assert "300 mots refusés" in await open_screen(club, "a.txt", "\n".join(junk))
    (refused,) = await private_files(await club.click("Tout le détail", on=club.private()))
    assert len(refused.splitlines()) == 1 + 300


@pytest.mark.parametrize(
    ("entry", "guess"),
    [
        ("to run", "run"),
        ("una ventana", "ventana"),
        ("sich freuen", "freuen"),
        ("het huis", "huis"),
        ("gli occhi", "occhi"),
        ("de la farine", "farine"),
        ("der Hund", "hund"),
    ],
)
async def test_an_entry_is_found_without_its_article_and_revealed_as_written(club, entry, guess):
    await club.say(f"!mots ajouter {entry} : indice", "!pendu serveur")
    ending = await club.say(f"!propose {guess}")
    assert "Gagné" in ending and f"**{entry}**" in ending and "wiktionary" not in ending


async def test_a_word_of_two_letters_is_played_and_survives_a_restart(club):
    await club.say("!mots ajouter Öl : huile", "!pendu serveur", "o")
    await club.restart()
    assert "**Öl**" in await club.say("l")


async def test_words_of_one_import_that_differ_by_an_accent_are_two(club):
    await club.say("!mots ajouter\ntache : salissure\ntâche : travail\nécole : lieu\npêche\npéché")
    report = await club.say("!mots ajouter\ntache : marque\necole : classe\npeche : fruit")
    assert (
        "Mis à jour : 2. ||`tache`, `école`||" in report
        and "aux accents près : 1. ||`peche`||" in report
    )
    assert dict(club.sql("SELECT word, clue FROM list_words")) == {
        "tache": "marque",
        "tâche": "travail",
        "école": "classe",
        "pêche": "",
        "péché": "",
    }


@pytest.mark.parametrize(
    ("text", "gone"),
    [
        ("chambre magmatique", {"chambre magmatique"}),
        ("chambre", {"chambre"}),
        ("pêche", {"pêche"}),
        ("peche", set()),
        ("péché sac à dos chambre", {"péché", "sac à dos", "chambre"}),
    ],
)
async def test_removing_takes_whole_entries_and_exact_spellings_first(club, text, gone):
    words = {"chambre", "chambre magmatique", "pêche", "péché", "sac à dos"}
    await club.say("!mots ajouter liste:seule\n" + "\n".join(words))
    assert "refusé" not in await club.say(f"!mots retirer {text}")
    assert {word for (word,) in club.sql("SELECT word FROM list_words")} == words - gone


async def test_a_slash_option_holds_several_entries_on_its_one_line(club):
    line = "pierre ponce : roche légère, scorie : fragment rouge, rugueux, geyser : source chaude"
    await club.slash("mots", action="add", mots=line)
    assert entries(club) == {}
    await club.press("Ajouter")
    assert dict(club.sql("SELECT word, clue FROM list_words")) == {
        "pierre ponce": "roche légère",
        "scorie": "fragment rouge, rugueux",
        "geyser": "source chaude",
    }


async def test_with_no_words_a_form_takes_several_lines(club):
    form = await club.slash("mots", action="add", liste="volcans")
    result = await club.member("alice").submit_modal(form, {"text": "magma : roche\nlave : coule"})
    assert "magma → roche\nlave → coule" in private_text(result)
    assert "volcans" in await club.say("!mots liste")


async def test_another_alphabet_is_told_that_we_play_latin_letters(club):
    assert "latin" in await club.say("!mots ajouter собака")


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
    by_word, by_member, *_ = await private_files(await club.slash("mots", action="report"))
    assert by_word.decode().splitlines()[1:] == ["magma;2;0;7"]
    assert by_member.decode().splitlines()[1:] == ["alice;2;0;7"]


async def test_half_of_a_character_in_a_json_clue_is_dropped(club):
    for clue in ("lave\\ud800", "roche\\ud800"):
        await open_screen(club, "a.json", f'{{"magma": "{clue}"}}')
        await club.press("Ajouter")
    assert club.sql("SELECT clue FROM list_words") == [("roche",)]


async def test_an_unaccented_word_beside_its_twin_is_a_new_word(club):
    await club.say("!mots ajouter tâche", "!mots ajouter tache tâche")
    assert club.sql("SELECT word FROM list_words ORDER BY 1") == [("tache",), ("tâche",)]


async def test_an_emoji_of_several_parts_stays_whole_in_a_clue(club):
    clue = "elle peint \N{WOMAN}\N{ZERO WIDTH JOINER}\N{ARTIST PALETTE}"
    await club.say(f"!mots ajouter artiste : {clue}\N{RIGHT-TO-LEFT OVERRIDE}")
    assert club.sql("SELECT clue FROM list_words") == [(clue,)]
    assert clue in await club.say("!pendu serveur")


async def test_a_word_is_found_behind_many_older_ones_that_are_now_banned(club):
    *banned, allowed = many_words(60)
    await club.say("!mots ajouter", files=as_file([*banned, allowed]))
    for word in (*banned, allowed):  # as if the channels had had them in this order
        drawn = "SELECT id, ?, 0 FROM word_lists"
        club.sql(f"INSERT INTO list_draws (list_id, word, lap) {drawn}", word)
    await club.say("!mots bannir", files=as_file(banned))
    await club.say("!pendu serveur")
    assert club.setup("hangman")["word"] == allowed
