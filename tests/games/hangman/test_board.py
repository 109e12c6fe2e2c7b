"""What a hangman board, the bot's own game and a review say, and when they leave it out."""

import re

from bot.core.wording import Wording
from tests.club import Club, buttons_of, private_text
from tests.wording import says

t = Wording("fr")


async def only_words(club, *words):
    club.sql("DELETE FROM words WHERE language = 'fr'")
    for word in words:
        club.sql("INSERT INTO words VALUES ('fr', ?, 'noun', 'medium', '', 0)", word)
    await club.restart()


async def test_a_board_reports_only_its_new_guess_and_guides_only_at_first(club):
    first = await club.rig_hangman("licence")
    assert says(first, "hangman-how") and says(first, "hangman-status", letters=7, tries=7)
    assert not any(says(first, key) for key in ("hangman-missed", "hangman-bare-words"))
    hit = await club.say("e")
    assert says(hit, "guess-hit", name="alice", guess="E", places=2)
    assert not says(hit, "hangman-how") and not says(hit, "hangman-other-language")
    miss = await club.say("bob: !propose absence")
    assert says(miss, "guess-miss", name="bob", guess="ABSENCE") and not says(miss, "guess-hit")
    await club.say("z", "y", "bob: x", "w")
    hint = t("hint-button")
    assert not buttons_of(club.board)[hint].get("disabled")
    await club.say("bob: v")
    assert buttons_of(club.board)[hint]["disabled"]
    assert says(await club.say("licence"), "guess-word", name="alice")


async def test_only_a_drawn_word_is_said_to_be_of_the_former_language(club):
    await club.say("!mots ajouter chat")
    for options, is_said in (("", True), ("evil", True), ("server", False), ("||chat||", False)):
        await club.say("!config langue fr", f"!pendu {options}", "!config langue en")
        assert says(await club.say("!pendu"), "hangman-other-language", "en") == is_said
        await club.say("!stop")


async def test_a_private_board_has_its_own_guidance(club):
    await club.say("!mots ajouter licence")
    for options, is_seen in (({}, False), ({"mode": "server"}, True)):
        first = private_text(await club.slash("pendu", solo=True, **options))
        assert says(first, "hangman-how-private")
        assert says(first, "hangman-managers-see") == is_seen
        missed = await club.press(t("word-button"), fill="zzzz")
        assert says(missed, "guess-miss") and not says(missed, "hangman-bare-words")
        await club.press(t("solo-give-up"))
    assert not says(await club.say("!pendu serveur"), "hangman-managers-see")


async def test_a_word_banned_in_mid_round_is_told_only_in_private(club):
    await club.rig_hangman("licence")
    await club.slash("pendu", solo=True)
    assert "L _ _" in await club.say("!mots bannir licence", "l")
    assert "licence" in await club.press(t("solo-give-up"))
    assert "licence" not in await club.say("!stop")


async def test_a_word_is_linked_to_its_page_and_a_phrase_to_none(club):
    async def revealed(word):
        return await club.say(f"!pendu ||{word}||", "bob: z", "!stop")

    assert "/wiki/presqu%E2%80%99%C3%AEle>" in await revealed("presqu'île")
    assert says(await revealed("le havre"), "hangman-word", word="**le havre**")
    await club.say("!config langue en")
    assert "/wiki/o%27clock>" in await revealed("o'clock")


async def test_the_bot_counts_the_words_left_after_each_of_its_letters(club):
    await only_words(club, "chat", "chut", "rose")
    game = await club.say("!config longueur 25", "!pendu bot chut")
    assert says(game, "bot-start", pattern="`_ _ _ _`", words=3)
    assert not says(game, "bot-unknown-word") and says(game, "bot-won", misses=1)
    lines = re.findall(r"^[✅❌] \S+ `(.+)`(?: · (\d+))?", game, re.MULTILINE)
    assert [count for _, count in lines] == ["2", "2", "2", "1", ""]
    assert (lines[0][0], lines[-1][0]) == ("C _ _ _", "C H U T")
    assert f"** `{' '.join('C' * 18)}`" in await club.say(f"!pendu bot {'c' * 18}")
    assert f"** `{'C' * 19}`" in await club.say(f"!pendu bot {'c' * 19}")
    assert says(await club.say("!pendu bot zzz"), "bot-lost")


async def test_a_review_leaves_out_the_turning_points_that_a_round_did_not_have(club):
    await only_words(club, *(f"ma{letter}" for letter in "bcdfghil"), "rue")
    review = await club.say("!pendu ||mal||", "bob: m", "bob: mal", "!revoir")
    assert says(review, "review-best", number=2, before=8, after=1)
    assert says(
        review,
        "review-rivals",
        number=1,
        rivals=f"mab, mac, mad, maf, mag, mah, {t('and-more', count=1)}",
    )
    assert not says(review, "review-costliest")
    review = await club.say("!pendu ||mal||", "bob: m", "bob: i", "!stop", "!revoir")
    assert says(review, "review-rivals", number=2, rivals="mab, mac, mad, maf, mag, mah")
    assert says(review, "review-costliest", number=2, removed=1, before=8)
    review = await club.say("!pendu ||licence||", "bob: e", "!stop", "!revoir")
    assert not says(review, "review-best") and not says(review, "review-rivals")


async def test_without_chat_the_rule_on_wrong_words_is_left_out(database):
    async with Club(database, message_content=False) as club:
        await club.slash("pendu", by="bob", mot="licence")
        await club.slash("propose", proposition="absence")
        assert says(club.text, "guess-miss") and "-#" not in club.text
