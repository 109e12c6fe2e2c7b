"""A newcomer's first minute."""

import pytest

from tests.club import text_of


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
        ("aide zzz", "pas d’aide"),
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
