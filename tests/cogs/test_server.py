"""`!config`, `!mots` and `!aide`."""

import re
from string import ascii_lowercase

import pytest

from tests.club import FORMATS, pattern
from tests.wording import says


async def test_only_managers_may(club):
    for line in ("bob: !config langue en", "bob: !mots ajouter chat", "bob: !mots liste"):
        assert "Gérer le serveur" in await club.say(line)


async def test_english_has_its_own_text_words_and_phrase(club):
    assert "Settings saved" in await club.say("!config Langue EN")
    await club.restart()
    assert "tries left" in await club.say("!hangman animals")
    word = club.setup("hangman")["word"]
    assert club.sql("SELECT 1 FROM words WHERE language = 'en' AND word = ?", word)
    last = await club.say(*[letter for letter in ascii_lowercase if letter not in word][:7])
    assert "THE ROPE IS READY… YOU ARE… HANGED" in last and "en.wiktionary.org" in last


async def test_prefix_delay_and_length(club):
    await club.say("!config préfixe r?", "r?pendu", "r?config delai 2", "r?config longueur 25")
    assert await club.say("!aide") == ""
    assert "Temps écoulé" in await club.wait(121)
    await club.restart()
    assert "`r?pendu`" in await club.say(club.env.bot.user.mention)
    assert "25 lettres" in await club.say("r?pendu ||anticonstitutionnellement||")


async def test_game_channels(club):
    other, thread = club.server.create_text_channel("autre"), await club.new_thread()
    await club.say(f"!config salons {club.channel.mention}")
    await club.restart()
    assert club.channel.mention in await club.say("!pendu", channel=other)
    assert pattern(await club.say("!pendu", channel=thread))
    assert pattern(await club.say("!config salons tous", "!pendu", channel=other))


@pytest.mark.parametrize(
    "change",
    [
        "couleur bleu",
        "langue",
        "langue de",
        "prefixe `",
        "fuseau ../../etc",
        "salons <#1>",
        "delai 0",
        "longueur 26",
        "plafond -1",
    ],
)
async def test_a_bad_setting_changes_nothing(club, change):
    assert "`!config " in await club.say(f"!config {change}")
    assert club.sql("SELECT * FROM servers WHERE settings != '{}'") == []


async def test_a_prefix_ignores_case_and_may_be_quoted(club):
    assert "`?`" in await club.say('!config prefixe "?"')
    assert pattern(await club.say("?config prefixe r!", "R!pendu"))


async def test_a_channel_is_named_by_its_name_or_id(club):
    other = club.server.create_text_channel("dictée")
    for name in ("#dictée", "DICTEE", other.id):
        assert other.mention in await club.say("!config salons tous", f"!config salons {name}")
    club.server.create_text_channel("dictée")
    assert "qu’à lui" in await club.say("!config salons dictée")


@pytest.mark.parametrize("language", ["fr", "en"])
async def test_every_command_that_the_help_shows_is_answered(club, language):
    await club.say(f"!config langue {language}")
    pages = [
        await club.say(f"!aide {topic}")
        for topic in (
            "",
            "pendu",
            "batman",
            "sub",
            "scores",
            "config",
            "mots",
            "defi",
            "match",
            "exclure",
        )
    ]
    examples = set(re.findall(r"`(![^`]+)`", "\n".join(pages)))
    shown = {club.env.bot.get_command(example[1:].split()[0]) for example in examples}
    assert shown == club.env.bot.commands
    for example in sorted(examples - {"!stop"}):
        await club.say("!mots ajouter liste:volcanoes magma", "!mots ajouter liste:volcans magma")
        answer = await club.say(example)
        assert answer and not re.search(
            "ne connais pas|ne comprends pas|don’t know|don’t understand", answer
        )
        await club.say(f"{club.env.bot.user.mention} config prefixe !")
        await club.say("!stop", f"!config langue {language}")


async def test_every_command_is_a_topic_of_the_help_whose_page_shows_it(club):
    for name, command in club.env.bot.all_commands.items():
        assert f"`!{command.name}" in await club.say(f"!aide !{name.upper()}")


async def test_an_archived_game_thread_still_counts_and_a_deleted_one_does_not(club):
    thread = await club.new_thread()
    await club.say(f"!config salons {thread.mention}")
    await club.set_permissions(manage_threads=True)
    await club.env.bot.get_channel(thread.id).edit(archived=True)
    await club.restart()
    assert thread.mention in await club.say("!pendu")
    club.env.backend.delete_channel(thread.id)
    await club.env.settle()
    assert pattern(await club.say("!pendu"))


async def test_a_deleted_game_channel_opens_the_others(club):
    other = club.server.create_text_channel("autre")
    await club.say(f"!config salons {other.mention}")
    club.env.backend.delete_channel(other.id)
    await club.env.settle()
    assert pattern(await club.say("!pendu"))


@pytest.mark.parametrize("as_reply", [False, True])
async def test_a_forwarded_file_is_read(club, as_reply):
    alice, elsewhere = club.member("alice"), club.server.create_text_channel("autre")
    for command, data, expected in [
        ("!sub", b"down 2\nforward 3", "||18||"),
        ("!mots ajouter", b"chat\nchien", "2 mots ajoutés"),
        ("!revoir", (FORMATS / "replay-1-hangman.json").read_bytes(), "licence"),
    ]:
        original = await alice.send(elsewhere, attachments=[("a.txt", data)])
        forward = await alice.forward(original, club.channel)
        if as_reply:
            await club.wait(60)
        assert expected in await club.say(command, reply_to=forward if as_reply else None)
    assert "Joins ton fichier" in await club.say("!sub")


async def test_a_value_is_read_as_the_card_writes_it(club):
    for change, shown in [
        ("plafond 10\u202f000", "**10\u202f000 points**"),
        ("plafond aucun", "**aucun**"),
        ("plafond 80 points", "**80 points**"),
        ("longueur 12 lettres", "**12 lettres**"),
        ("fuseau new york", "`America/New_York`"),
    ]:
        assert shown in await club.say(f"!config {change}")
    assert "ne connais pas" in await club.say("!config fuseau GMT+2")


async def test_a_value_is_refused_just_past_its_limits(club):
    for change, key in [
        ("plafond 80 min", "cap"),
        ("plafond 10001", "cap"),
        ("delai 1441", "idle_minutes"),
        ("prefixe", "prefix"),
        ("prefixe ??????", "prefix"),
        ("prefixe ?\u200b", "prefix"),
        ("prefixe /", "prefix"),
        ("fuseau Cordoba", "timezone"),  # two zones end in that name
    ]:
        assert says(await club.say(f"!config {change}"), f"setting-{key}.bad"), change
    assert says(await club.say("!config prefixe ?????"), "config-title-changed")
    assert says(await club.say("?????config"), "config-title")


async def test_only_the_choice_of_a_zone_without_summer_time_is_warned_of(club):
    assert says(await club.say("!config fuseau Etc/GMT+5"), "timezone-is-fixed")
    assert not says(await club.say("!config plafond 9"), "timezone-is-fixed")


async def test_there_are_25_game_channels_at_most_and_a_category_is_none(club):
    club.server.create_category("jeux")
    names = [club.server.create_text_channel(f"salle-{number}").name for number in range(25)]
    for channels in (["jeux", *names], ["jeux", "nulle-part"]):
        assert says(await club.say(f"!config salons {' '.join(channels)}"), "setting-channels.bad")
    assert (await club.say(f"!config salons {' '.join(names)} salle-0")).count("<#") == 25
    assert club.channel.mention in await club.say("!config salons jeux")
    thread = club.env.backend.create_thread(club.channel.id, "le fil", club.member("alice").id)
    assert f"<#{thread.id}>" in await club.say("!config salons le fil")


async def test_outside_the_game_channels_there_is_no_solo_round_and_no_review(club):
    other = club.server.create_text_channel("autre")
    await club.say("!pendu", "!stop", f"!config salons {other.mention}")
    for line in ("!pendu solo", "!revoir"):
        assert says(await club.say(line), "not-a-game-channel", channels=other.mention)


async def test_a_game_channel_is_dropped_only_once_discord_says_that_it_is_gone(club):
    other = club.server.create_text_channel("autre")
    await club.say(f"!config salons {other.mention}")
    club.env.inject_error("GET", f"/channels/{other.id}", status=403)
    club.env.backend.delete_channel(other.id)
    await club.env.settle()
    assert says(await club.say("!pendu"), "not-a-game-channel")
    with club.env._bot_scope():  # simcord's restart does not send this
        club.env.bot.dispatch("guild_available", club.env.bot.get_guild(club.server.id))
    await club.env.settle()
    assert pattern(await club.say("!pendu"))
