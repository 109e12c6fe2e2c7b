import re
from pathlib import Path
from random import Random

import pytest

from tests.club import Club, text_of
from tests.toy.game import NumberSpec

PARTS = {"more_games": [NumberSpec(Random(1))], "more_cogs": ["tests.toy.cog"]}


@pytest.fixture
async def club(database):
    async with Club(database, PARTS) as club:
        yield club


async def test_it_is_played_across_a_restart_scored_reviewed_and_forgotten(club):
    assert "Tape un nombre" in await club.say("!nombre 50")
    assert "bob 0 → plus" in await club.say("bob: 0")
    await club.restart()
    assert "Gagné" in await club.say(f"carol: {club.setup('number')['secret']}")

    assert "🥇 carol · **3**" in await club.say("!scores nombre")
    assert "🥇" not in await club.say("!scores pendu")
    assert "Nombre 3" in await club.say("carol: !profil")
    review = await club.say("!revoir nombre")
    assert "#1 bob : 0 → plus" in review
    assert review == await club.say(
        "!revoir", files=[("a", await club.board.attachments[0].read())]
    )
    assert "#1 quelqu’un" in await club.say("bob: !oublie-moi confirmer", "!revoir")
    assert "bob" not in str(club.sql("SELECT * FROM moves"))


async def test_it_is_stopped_played_again_and_expires(club):
    await club.slash("nombre")
    assert "`!stop pendu` ou `!stop nombre`" in await club.say("!pendu", "!stop")
    assert "C’était" in await club.say("!stop pendu", "!stop nombre")
    await club.click("Rejouer")
    assert "Temps écoulé" in await club.wait(601)


async def test_the_help_and_the_slash_choices_know_it(club):
    assert "`!nombre` : devinez" in await club.say("!aide")
    assert "Le nombre mystère" in await club.say("!aide number")
    assert "Le nombre mystère" in text_of((await club.slash("aide", sujet="number")).response)
    for command in ("stop", "revoir", "scores"):
        game = club.env.bot.tree.get_command(command).get_parameter("game")
        assert "number" in [choice.value for choice in game.choices]
    assert "The mystery number" in await club.say("!config langue en", "!help nombre")


@pytest.mark.parametrize("layer", ["text", "core", "plumbing", "engine", "delivery", "services"])
def test_the_shared_layers_name_no_game(layer):
    for path in (Path(__file__).parents[2] / "bot" / layer).rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        assert not re.findall(r"(?i)hangman|pendu|\bhunt|batman|bomb|submarine|lexicon", text), path


async def test_it_can_be_a_match(club):
    assert "Manche 1 sur 2" in await club.say("!match 2 nombre 1")
    assert "🥇 alice · **3**" in await club.say("1")
