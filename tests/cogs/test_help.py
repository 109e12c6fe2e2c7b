"""A newcomer's first minute."""

import pytest

from bot.features.lists.options import ACTIONS
from bot.games.hangman.options import MODES, THEMES, TIERS
from bot.games.hunt.options import FLAGS
from tests.club import Club, private_text, text_of
from tests.wording import says


@pytest.mark.parametrize(
    ("label", "shown"),
    [("Pendu", "7** essais"), ("Batman", "Sauts restants"), ("Défi du jour", "Mot du jour")],
)
async def test_a_button_starts_each_game_from_public_or_private_help(club, label, shown):
    await club.say("bob: !aide")
    await club.click(label, "bob")
    assert shown in club.text and len(club.bot_messages) == 2
    await club.say("bob: !stop")
    last = club.board
    await club.slash("aide", by="carol")
    await club.press(label, by="carol")
    assert shown in club.text and club.board.id > last.id


async def test_managers_commands_are_shown_only_to_those_who_may_use_them(club):
    club.moderator("mod")
    for name, shown in (("alice", "config mots exclure"), ("mod", "exclure"), ("bob", "")):
        for page in (
            await club.say(f"{name}: !aide"),
            text_of((await club.slash("aide", name)).response),
        ):
            named = [each for each in ("config", "mots", "exclure") if f"!{each}`" in page]
            assert named == shown.split()


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("aide secret", "Le pendu"),
        ("aide diabolique", "Le pendu"),
        ("aide potence", "Le pendu"),
        ("aide bombe", "la chasse à la bombe"),
        ("aide dichotomie", "la chasse à la bombe"),
        ("aide Pas à pas", "la chasse à la bombe"),
        ("aide solveur", "la chasse à la bombe"),
        ("aide chaud-froid", "la chasse à la bombe"),
        ("aide Mot du jour", "Le défi du jour"),
        ("aide Ma place", "match"),
        ("aide Rejouer", "des jeux pour tout le salon"),
        ("aide fuseau", "Les réglages"),
        ("aide points", "Au pendu"),
        ("solve dichotomie", "Dichotomie :"),
        ("solve dichotomie simple", "Dichotomie simple"),
        ("solve recherche linéaire", "Recherche linéaire"),
        ("solve binary search", "Dichotomie :"),
        ("batman 31 × 14 · chaud-froid", "31 × 14 · chaud-froid"),
        ("batman warmer/colder", "chaud-froid"),
        ("config fuseau horaire Toronto", "America/Toronto"),
        ("config délai d’inactivité 15", "15 min"),
        ("scores ce mois-ci", "ce mois-ci"),
    ],
)
async def test_the_words_that_the_bot_shows_are_understood(club, line, answer):
    assert answer.replace(" :", "") in (await club.say(f"!{line}")).replace("\xa0:", "")


async def test_hangmans_help_leaves_the_points_to_another_page(club):
    page = await club.say("!aide pendu")
    assert "bonus" not in page and "`!aide scores`" in page


async def page_of(club, topic):
    title = (await club.say(f"!aide {topic}")).partition("\n")[0]
    pages = ["overview", *(cog.help_page for cog in club.env.bot.cogs.values() if cog.help_page)]
    return next(page for page in pages if says(title, f"{page}-help-title"))


async def test_every_command_and_option_is_a_topic(club):
    bot = club.env.bot
    for name, command in bot.all_commands.items():
        assert await page_of(club, name) == (command.cog.help_page or "overview"), name
    topics = {
        "hangman": [*MODES, *TIERS, *THEMES, "solo", "niveau", "!PENDU facile"],
        "hunt": [*(FLAGS.keys() - {"solo", *MODES}), "largeur", "height", "/solve"],
        "words": [*ACTIONS, "colonne"],
        "scores": ["semaine", "ce mois-ci", "this week", "dernier", "effacer", "confirmer"],
        "submarine": ["vérifier", "ignorer", "partie", "année"],
        "admin": [
            "français",
            *(name for row in bot.services.settings.rows for name in row.names),
        ],
        "moderation": ["durée"],
    }
    for page, words in topics.items():
        assert [word for word in words if await page_of(club, word) != page] == []


async def test_any_other_word_gets_the_overview(club):
    for word in ("règles", "commandes", "zzz", "le"):
        assert await page_of(club, word) == "overview"


async def test_the_slash_command_offers_its_pages_by_title(club):
    (topic,) = club.env.bot.tree.get_command("aide").parameters
    assert {"hangman", "hunt", "submarine"} <= {choice.value for choice in topic.choices}
    for choice in topic.choices:
        shown = private_text(await club.slash("aide", sujet=choice.value))
        assert says(shown, f"{choice.value}-help-title")


@pytest.mark.parametrize("reads_chat", [True, False])
async def test_only_a_bot_that_cannot_read_chat_says_so(database, reads_chat):
    async with Club(database, message_content=reads_chat) as club:
        overview = private_text(await club.slash("aide"))
    assert bool(says(overview, "help-without-chat")) != reads_chat
