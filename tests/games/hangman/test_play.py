import logging
import re
from string import ascii_uppercase

import pytest

from tests.club import buttons_of, pattern, private_text
from tests.wording import says


async def test_a_channel_plays_a_round_to_its_win(club):
    first = await club.rig_hangman("licence")
    assert pattern(first) == "_ _ _ _ _ _ _"
    assert "tape une lettre" in first
    assert pattern(await club.say("bob: E")) == "_ _ _ E _ _ E"
    missed = await club.say("carol: z")
    assert "Raté : Z" in missed and "**6** essais" in missed and "carol" in missed
    last = await club.say("c", "bob: Licence !")
    assert "https://fr.wiktionary.org/wiki/licence" in last
    assert club.points() == {"bob": 2 + 3 + 4 + 2, "alice": 2 + 4}
    assert club.bot_messages == [club.channel.last_message]


async def test_seven_misses_spell_the_phrase_and_lose(club):
    await club.rig_hangman("cœur")
    await club.say("o")
    phrase = ["LA", "POTENCE", "EST", "PROCHE…", "VOUS", "ÊTES…", "PENDU"]
    for count, letter in enumerate("abdfghj", 1):
        assert f"\n\n> 🪢 *{' '.join(phrase[:count])}*\n" in await club.say(letter)
    assert "Perdu" in club.text and "cœur" in club.text
    assert await club.say("e") == ""  # just after the end
    assert "Aucun pendu" in await club.say("!propose e")


async def test_accents_are_shown_but_never_required(club):
    await club.say("!pendu ||Presqu’île||")
    assert pattern(await club.say("bob: i")) == "_ _ _ _ _ _ ' Î _ _"
    assert "Gagné" in await club.say("bob: PRESQU'ILE")


async def test_chat_is_not_punished_and_costs_no_request_or_query(club):
    await club.rig_hangman("licence")
    await club.say("e")
    requests, queries, db = len(club.env.http_requests), [], club.env.bot.services.db
    for connection in (db._reader, db._writer):
        await connection.set_trace_callback(queries.append)
    await club.say("bob: bonjour", "bob: trop dur !", "bob: 12", "bob: !inconnu", "bob: !e")
    assert (len(club.env.http_requests), queries) == (requests, [])
    await club.say("c")
    assert queries


async def test_a_wrong_word_is_punished_once(club):
    await club.rig_hangman("licence")
    assert "**6** essais" in await club.say("e", "potence")
    again = await club.say("bob: Potence")
    assert "**6** essais" in again and "déjà proposé" in again
    assert "Propose une lettre" in await club.say("!propose c h")
    assert "**5** essais" in await club.say("!lettre chat")


async def test_only_members_in_this_channel_make_moves(club):
    await club.rig_hangman("licence")
    thread = await club.new_thread()
    await club.say("e", channel=club.server.create_text_channel("autre"))
    await club.say("e", channel=thread)
    await club.server.create_webhook(club.channel).send("e")
    await club.server.add_member(club.env.create_user("robot", bot=True)).send(club.channel, "e")
    await club.member("bob").edit(await club.member("bob").send(club.channel, "salut"), "e")
    assert club.sql("SELECT * FROM moves") == []


async def test_a_hint_is_a_miss_that_earns_nothing(club):
    await club.rig_hangman("kayak")
    assert "*LA*" in await club.say("!indice")
    assert "dernière lettre" in await club.say("!hint", "!indice")
    await club.say("!stop")
    assert club.points() == {}


async def test_tiers_and_themes(club):
    assert "animaux · facile" in await club.say("!PENDU Facile ANIMAUX")
    ((tier, themes),) = club.sql(
        "SELECT tier, themes FROM words WHERE language = 'fr' AND word = ?",
        club.setup("hangman")["word"],
    )
    assert tier == "easy" and "animals" in themes
    await club.say("!stop")
    await club.click("Rejouer", by="bob")
    assert "animaux · facile" in club.text


async def test_an_empty_pool_is_explained_and_leaves_the_channel_free(club):
    await club.rig_hangman("licence")
    assert "aucun mot" in await club.say("!stop", "!pendu animaux")
    assert "aucun mot jouable" in await club.say("!pendu serveur")
    assert pattern(await club.say("!pendu"))


async def test_an_unknown_word_is_not_repeated(club):
    answer = await club.say("!pendu girafe")
    assert "girafe" not in answer and "informatique" in answer
    assert club.sql("SELECT * FROM rounds") == []
    await club.click("Choisir le mot", fill="girafe")
    assert pattern(club.text) == "_ _ _ _ _ _"


async def test_a_secret_word_through_the_form(club):
    await club.say("!pendu secret")
    assert "quelqu’un d’autre" in private_text(await club.click("Choisir le mot", by="bob"))
    await club.restart()
    await club.click("Choisir le mot", fill="Girafe")
    assert "tu connais le mot" in await club.say("g")
    assert await club.say("girafe") == ""
    assert "Gagné" in await club.say("bob: girafe")
    assert club.points() == {}
    assert (await club.click("Rejouer", by="bob")).modal


@pytest.mark.parametrize("word", ["xy", "hippopotames" * 3, "gir4fe"])
async def test_a_refused_secret_shows_nowhere(club, caplog, word):
    caplog.set_level(logging.DEBUG, "bot")
    caplog.set_level(logging.DEBUG, "cogs")
    answer = await club.say(f"!pendu ||{word}||")
    assert club.channel.history() == club.bot_messages
    await club.say("!pendu secret")
    private = private_text(await club.click("Choisir le mot", fill=word))
    assert "lettres" in answer and "lettres" in private
    assert word not in answer + private + caplog.text


async def test_a_spoiler_is_deleted_or_the_board_says_so(club):
    assert "supprimer" not in await club.say("!pendu ||licence||")
    assert "déjà en cours" in await club.say("bob: !pendu ||girafe||")
    assert club.channel.history() == club.bot_messages
    await club.set_permissions(manage_messages=False)
    await club.say("!stop", "!pendu ||licence||")
    assert "pas pu supprimer" in club.text
    await club.set_permissions(manage_messages=True)
    await club.say("!stop")
    club.env.inject_error("DELETE", "/channels/*/messages/*", status=403)
    assert "pas pu supprimer" in await club.say("!pendu ||licence||")


async def test_the_bot_shows_its_whole_game_and_leaves_a_live_round_alone(club):
    await club.say("!pendu")
    answer = await club.say("!pendu bot xylophone")
    assert "J’ai trouvé" in answer and "X Y L O P H O N E" in answer
    assert "pas dans mon dictionnaire" in await club.say("!pendu bot zzyzx")
    assert club.sql("SELECT count(*) FROM rounds WHERE ending IS NULL") == [(1,)]


async def test_an_evil_round_survives_a_restart_and_a_new_word_list(club):
    assert "esquive" in await club.say("!pendu diabolique")
    assert "Raté : E, A" in await club.say("e", "a")
    ((answer,),) = club.sql("SELECT answer FROM moves WHERE number = 2")
    club.sql("DELETE FROM words WHERE word != 'chat'")
    await club.restart()
    assert "Gagné" in await club.say(f"!propose {answer.split()[1]}")


async def test_no_word_returns_before_most_of_its_pool(club):
    await club.say("!mots ajouter " + " ".join(f"mot{letter}" for letter in "abcdefghij"))
    drawn = []
    for _ in range(24):
        await club.say("!pendu serveur", "!stop")
        drawn.append(club.setup("hangman")["word"])
    assert len(set(drawn[:10])) == 10
    assert all(len(set(drawn[at : at + 9])) == 9 for at in range(15))


async def test_the_evil_bot_never_retreats_to_a_banned_word(club):
    club.sql("DELETE FROM words WHERE word NOT IN ('banane', 'cochon', 'tortue')")
    await club.restart()
    await club.say("!mots bannir cochon tortue", "!pendu diabolique")
    assert pattern(await club.say("a")) == "_ A _ A _ _"


async def test_keys_never_move_and_show_what_was_tried(club):
    await club.rig_hangman("licence")
    labels = [*ascii_uppercase, "Proposer un mot", "Indice"]
    assert list(buttons_of(club.board)) == labels
    await club.pick("e")
    await club.say("z", "!propose patate")
    keys = buttons_of(club.board)
    assert list(keys) == labels and club.board.flags.components_v2
    tried = {label: key["style"] for label, key in keys.items() if key.get("disabled")}
    assert tried == {"E": 3, "Z": 4}  # green and red
    assert "Raté : Z, PATATE" in club.text
    await club.click("Proposer un mot", fill="licence")
    assert list(buttons_of(club.board)) == ["Rejouer"]


async def test_a_long_phrase_is_broken_between_words(club):
    await club.say("!config longueur 25", "!pendu ||pomme de terre nouvelle||")
    lines = re.findall(r"^## `(.+)`$", await club.say("bob: e"), re.MULTILINE)
    assert lines == ["_ _ _ _ E   _ E", "_ E _ _ E", "_ _ _ _ E _ _ E"]


@pytest.mark.parametrize(("word", "size"), [("labyrinthe", "## "), ("bibliothèque", "### ")])
async def test_a_long_word_is_shown_smaller(club, word, size):
    await club.say("!config longueur 25", f"!pendu ||{word}||")
    assert club.text.endswith(f"\n{size}`{' '.join('_' * len(word))}`")


async def test_a_secret_round_names_its_author(club):
    assert "Mot choisi par bob" in await club.say("bob: !pendu ||licence||")
    await club.restart()
    assert "Mot choisi par bob" in await club.say("e")


async def test_the_review_leads_with_the_turning_points(club):
    await club.say("!pendu ||licence||", "bob: w", "bob: a", "carol: c", "bob: e", "bob: licence")
    _, best, costliest, rivals, *_ = (await club.say("!revoir")).splitlines()
    assert "Meilleur coup : ✅ **C** par carol (#3)" in best
    assert "plus chère : ❌ **W** par bob (#1)" in costliest and "jouait E" in costliest
    assert "derniers mots possibles, après le coup #2 : **licence**, " in rivals


@pytest.mark.parametrize(("classes", "shown"), [("verb", "Verbe · 7"), ("noun,verb", "\n7")])
async def test_every_board_gives_the_class_where_it_is_sure(club, classes, shown):
    await club.rig_hangman("licence")
    club.sql("UPDATE words SET class = ?", classes)
    await club.restart()
    for guess in ("e", "licence"):
        assert f"{shown} lettres" in await club.say(guess)
    assert "\n7 lettres" in await club.say("!pendu ||licence||")


async def test_the_rule_on_wrong_words_comes_with_the_first_and_only_then(club):
    assert "mauvais mot" not in await club.rig_hangman("licence") + await club.say("e")
    assert "mauvais mot" in await club.say("!propose absence")
    assert "mauvais mot" not in await club.say("c") + await club.say("!propose essence")


async def test_a_word_proposed_during_a_wait_is_answered_and_the_first_can_win(club):
    await club.rig_hangman("licence")
    await club.say("e", "bob: a", "bob: b", "bob: d", "bob: f")
    for word in ("absence", "licence"):
        assert "trois mauvais coups" in await club.say(f"bob: !propose {word}")
    await club.wait(20)
    await club.say("bob: g", "bob: h")
    assert "bob trouve le mot" in await club.say("bob: !propose licence")


async def test_the_secret_form_states_its_limit(club):
    await club.say("!config longueur 12")
    assert "3 à 12 lettres" in str((await club.slash("pendu", mode="secret")).modal)


async def test_playing_again_twice_says_nothing_of_ignored_options(club):
    await club.say("!pendu animaux", "!stop")
    last = club.board
    for name in ("alice", "bob"):
        await club.click("Rejouer", name, last)
    assert "animaux" in club.text and "ignorées" not in club.text
    assert "ignorées" in await club.say("!pendu sport")


async def test_a_mode_is_taken_as_its_title_shows_it(club):
    assert "saisir ton mot" in await club.say("!pendu mot secret")
    assert "aucun mot jouable" in await club.say("!pendu mots du serveur")


async def test_slash_options_that_do_not_go_together_are_refused(club):
    await club.say("!mots ajouter chat")
    clashes = [{"niveau": "easy"}, {"theme": "sport"}, {"mot": "chat"}, {"mode": "evil"}]
    for clash in clashes:
        refusal = private_text(await club.slash("pendu", liste="serveur", **clash))
        assert says(refusal, "hangman-conflict")
    assert says(private_text(await club.slash("pendu", theme="volcans")), "hangman-unknown-theme")
    assert club.sql("SELECT * FROM rounds") == []
    for options, mode in [
        ({"liste": "serveur", "mode": "server"}, "server"),
        ({"mot": "girafe"}, "secret"),
        ({"mot": "girafe", "mode": "secret"}, "secret"),
        ({"theme": "Métiers"}, "dictionary"),
    ]:
        await club.slash("pendu", **options)
        assert says(await club.say("!stop"), "ending.stopped")
        assert club.setup("hangman")["mode"] == mode
    assert club.setup("hangman")["theme"] == "jobs"


async def test_only_a_bare_letter_after_the_command_is_a_guess(club):
    await club.rig_hangman("licence")
    assert says(await club.say("!pendu 7"), "hangman-unknown-option")
    assert says(await club.say("!pendu ||e||"), "secret-not-used")
    assert club.sql("SELECT * FROM moves") == []


async def test_asking_for_a_secret_word_shows_the_live_round_instead(club):
    await club.rig_hangman("licence")
    answer = await club.say("!pendu secret")
    assert pattern(answer) and not says(answer, "secret-prompt")
    await club.set_permissions(manage_messages=False)
    assert says(await club.say("!pendu bot ||chat||"), "bot-title")


async def test_secret_words_and_lists_need_a_server_and_the_bot_a_game_channel(club):
    for line in ("!pendu secret", "!pendu ||licence||", "!pendu serveur"):
        assert says(
            await club.heard(club.member("bob").send_dm(line)),
            "secret-needs-company" if "serveur" not in line else "server-only",
        )
    assert says(
        await club.heard(club.member("bob").send_dm("!pendu x y")), "hangman-unknown-option"
    )
    other = club.server.create_text_channel("autre")
    await club.say(f"!config salons <#{other.id}>")
    assert says(private_text(await club.slash("pendu", mode="secret")), "not-a-game-channel")
    for line in ("!pendu bot licence", "!solve 4 4"):
        assert says(await club.say(line), "not-a-game-channel")


async def test_a_solo_round_is_offered_only_if_it_has_words(club):
    assert says(await club.say("!pendu solo serveur"), "server-list-empty")
    assert says(await club.tap("hangman-again:volcans:0"), "list-gone")


async def test_a_second_tap_on_one_boards_hint_buys_nothing(club):
    await club.rig_hangman("labyrinthe")
    ((round_id,),) = club.sql("SELECT id FROM rounds")
    for count, is_bought in ((" 0", True), (" 0", False), (" 1", True)):
        answer = await club.tap(f"hint:{round_id}{count}:0")
        assert says(answer, "guess-hint") == is_bought
        assert says(answer, "hint-just-given") != is_bought


async def test_a_secret_word_in_a_closed_channel_is_not_said_to_clash_with_a_round(club):
    voice = club.server.create_voice_channel("vocal")
    await club.set_permissions(voice, connect=False)
    answer = await club.say("bob: !pendu ||licence||", channel=voice)
    assert says(answer, "channel-closed") and not says(answer, "secret-not-used")


async def test_a_game_that_does_not_exist_stops_nothing(club):
    assert says(await club.say("!pendu", "!stop échecs"), "unknown-game", quote="`échecs`")
    assert club.sql("SELECT ending FROM rounds") == [(None,)]
