import asyncio
import re

from tests.club import Club, pattern, private_text, text_of
from tests.wording import says
from tools.loopback.process import until


def syncs(club):
    return sum(request.method == "PUT" for request in club.env.http_requests)


async def test_every_command_has_a_slash_twin_with_english_names(club):
    *synced, menu = await club.env.bot.tree.fetch_commands()
    assert (menu.name, *set(menu.name_localizations.values())) == ("Résoudre", "Solve")
    assert {command.name for command in synced} == {
        command.name for command in club.env.bot.commands
    }
    for command in synced:
        english = {locale.value: name for locale, name in command.name_localizations.items()}
        assert club.env.bot.get_command(english["en-US"]).name == command.name
        assert all(part.description_localizations for part in (command, *command.options))


async def test_commands_are_synced_only_when_they_changed(club):
    await club.restart()
    assert syncs(club) == 1
    club.sql("UPDATE fingerprints SET digest = 'older' WHERE subject = 'slash commands'")
    await club.restart()
    assert syncs(club) == 2


async def test_autocomplete(club):
    alice = club.member("alice")
    themes = await alice.autocomplete(club.channel, "pendu", "theme", "info")
    assert [choice["name"] for choice in themes] == ["informatique"]
    assert len(await alice.autocomplete(club.channel, "pendu", "theme", "")) == 10
    zones = await alice.autocomplete(club.channel, "config", "fuseau", "pari")
    assert "Europe/Paris" in [choice["value"] for choice in zones]


async def test_a_slash_move_reposts_the_board_and_leaves_nothing_else(club):
    await club.slash("pendu", mot="licence")
    first = club.board
    result = await club.slash("propose", by="bob", proposition="e")
    assert result.acknowledged and result.response is None
    assert club.channel.history() == [club.board] != [first]
    assert "tu connais le mot" in private_text(await club.slash("indice"))
    assert "tu connais le mot" in private_text(await club.slash("indice"))


async def test_mistakes_are_answered_in_private(club):
    assert "animaux" in private_text(await club.slash("pendu", theme="licornes"))
    assert "ensemble" in private_text(await club.slash("pendu", niveau="easy", mode="evil"))
    assert "deux coordonnées" in private_text(await club.slash("batman", x=3))
    assert "Aucune partie" in private_text(await club.slash("stop"))
    assert club.bot_messages == []


async def test_everything_is_playable_without_the_message_content_intent(database):
    async with Club(database, message_content=False) as club:
        assert not club.env.bot.intents.message_content
        assert await club.say("!pendu") == ""
        form = await club.slash("pendu", mode="secret")
        await club.member("alice").submit_modal(form, {"text": "licence"})
        assert "touche une lettre" in club.text
        await club.pick("e", by="bob")
        assert pattern(await club.say(f"bob: {club.env.bot.user.mention} c")) == "_ _ C E _ C E"
        await club.slash("propose", by="bob", proposition="licence")
        assert "Gagné" in club.text

        await club.slash("batman", largeur=9, hauteur=9, chaud=True)
        x, y = club.setup("hunt")["bomb"]
        await club.slash("saut", x=x, y=y)
        assert "Gagné" in club.text

        for command, options, expected in [
            ("sub", {"fichier": ("input", b"down 2\nforward 3")}, "||18||"),
            ("sub", {"texte": "down 2 forward 3", "verifier_2": "18"}, "2 : c’est juste"),
            ("solve", {"largeur": 4, "hauteur": 4, "methode": "simple"}, "Dichotomie simple"),
            ("pendu", {"mode": "bot", "mot": "licence"}, "J’ai trouvé"),
            ("revoir", {"jeu": "hangman"}, "#1 bob"),
            ("scores", {"periode": "week"}, "🥇 alice"),
            ("profil", {"membre": club.member("alice")}, "Victoires : **1**"),
            ("mots", {"action": "add", "mots": "chat chien"}, "2 mots"),
            ("aide", {"sujet": "hunt"}, "mentionne-moi"),
            ("oublie-moi", {}, "définitif"),
            ("config", {"langue": "en", "delai": 3}, "**3 min**"),
        ]:
            assert expected in text_of((await club.slash(command, **options)).response)


async def test_a_command_that_answers_in_public_refuses_in_private(club):
    assert "Aucune partie à revoir" in private_text(await club.slash("revoir"))
    assert "départ" in private_text(await club.slash("solve", x=1, y=1, bombe_x=1, bombe_y=1))
    assert "Pas de réponse" in private_text(await club.slash("sub", texte="forwrd 5"))
    assert club.bot_messages == []


async def test_a_slow_answer_is_deferred_and_its_refusal_is_still_private(club):
    async def slowly(command):
        async with club.slow_commit() as queued:
            asking = asyncio.create_task(club.slash(command))
            await queued(1)
            requests = len(club.env.http_requests)
            await asyncio.sleep(0)  # until its deadline has begun to count
            club.skip(1.5)
            await until(lambda: len(club.env.http_requests) > requests)
        return await asking

    assert "Aucune partie à revoir" in private_text(await slowly("revoir"))
    assert club.bot_messages == []
    await club.say("!pendu", "!stop")
    result = await slowly("revoir")
    assert "Coup par coup" in text_of(result.response) and not result.followups
    assert club.env.http_requests[-1].path.endswith("/@original")


async def test_without_the_intent_the_help_shows_clickable_commands(database):
    async with Club(database, message_content=False) as club:
        page = text_of((await club.slash("aide", sujet="hangman")).response)
        await club.restart()  # which syncs nothing
        await club.slash("config", langue="en")
        english = text_of((await club.slash("aide")).response)
        ids = {each.name: each.id for each in await club.env.bot.tree.fetch_commands()}
    assert f"</pendu:{ids['pendu']}> `theme:animaux niveau:facile`" in page
    assert "choisis une lettre" in page
    assert "`!" not in page and "@" not in page and "`e`" not in page
    assert f"</defi:{ids['defi']}>" in english and not re.search(r"`/\w", english)


async def test_a_sync_that_failed_is_made_at_the_next_start(club):
    club.sql("DELETE FROM fingerprints WHERE subject = 'slash commands'")
    club.env.inject_error("PUT", "/applications/*/commands", status=503)
    for _ in range(3):
        await club.restart()
    assert syncs(club) == 3


async def test_a_slow_command_whose_answer_is_a_board_leaves_no_thinking_behind(club):
    async with club.slow_commit() as queued:
        asking = asyncio.create_task(club.slash("pendu"))
        await queued(1)
        requests = len(club.env.http_requests)
        await asyncio.sleep(0)  # until its deadline has begun to count
        club.skip(1.5)
        await until(lambda: len(club.env.http_requests) > requests)
    await asking
    assert club.channel.history(viewer=club.member("alice")) == [club.board]


async def test_a_slash_command_that_fails_says_so_in_private(club, caplog):
    club.sql("ALTER TABLE totals RENAME TO elsewhere")
    assert says(private_text(await club.slash("scores")), "unexpected-error")
    caplog.clear()
