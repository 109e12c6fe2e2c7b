import re
from importlib.util import find_spec
from random import Random

import pytest

from bot.features.submarine.puzzles.library import last_solved
from tests.club import buttons_of, private_text, text_of
from tests.inputs import made_up
from tests.wording import says

ORDERS = b"forward 4000\ndown 7\nforward 3\nup 2\nforward 1\n"
ANSWERS = ["20020", "104104"]
INPUT = [("input", ORDERS)]


def as_file(year, day, name="input"):
    return [(name, made_up(year, day).encode())]


def answers(text):
    return re.findall(r"\|\|(-?\d+)\|\|", text)


async def test_an_attached_file_gets_both_answers_and_nothing_is_stored(club):
    before = club.sql("SELECT count(*) FROM rounds"), club.config.database_path.read_bytes()
    reply = await club.say("!sub voici mon fichier", files=INPUT)
    assert answers(reply) == ANSWERS
    assert "jour 2" in reply and "5 lignes lues" in reply
    assert re.search(r"\|\|position 4004, .*profondeur 26 et visée 5.*\|\|", reply)
    assert club.board.embeds[0].image.url and club.board.attachments[0].description
    assert (
        club.sql("SELECT count(*) FROM rounds"),
        club.config.database_path.read_bytes(),
    ) == before


async def test_each_file_has_its_own_answer_or_refusal(club):
    files = [*INPUT, ("**b**.txt", b"up 1\ndwon `@everyone`3"), ("c.csv", b"depth\n1\n2\n3\n4\n")]
    reply = await club.say("!sub", files=files)
    assert answers(reply) == [*ANSWERS, "3", "1"]
    assert "Ligne 2" in reply and "@everyone" not in reply
    assert "jour 1" in reply and "En-tête ignoré : `depth`" in reply


async def test_pasted_and_replied_to_inputs(club):
    pasted = ORDERS.decode()
    assert answers(await club.say(f"!sub\n```\n{pasted}```")) == ANSWERS
    assert answers(await club.say("!sub 5 6 7 8")) == ["3", "1"]
    bob = club.member("bob")
    for original in (
        await bob.send(club.channel, "aidez-moi", attachments=INPUT),
        await bob.send(club.channel, pasted),
        await bob.send(club.channel, "!sub " + pasted.replace("\n", " ")),
    ):
        assert answers(await club.say("!sub", reply_to=original)) == ANSWERS
    assert answers(await club.say("!sub jour 2 stp", reply_to=original)) == ANSWERS
    assert "Joins ton fichier" in await club.say("!sub")
    assert "mal écrite" in await club.say("!sub forwrd 5")


async def test_answers_given_without_verifier_reveal_nothing(club):
    original = await club.member("bob").send(club.channel, attachments=INPUT)
    assert "Pour vérifier" in await club.say("!sub 150 900", reply_to=original)
    for text in (
        *("chek 150", "verifier 150 et 900", "verifier 150\n900", "jour 2 verifer A B"),
        *("vérif ABC", "150 900 12", "||ABC||", "partie 3 verifier 1", "verifier"),
    ):
        assert "`!sub verifier 150 900`" in await club.say(f"!sub {text}", files=INPUT)
    slash = await club.slash("sub", fichier=INPUT[0], texte="verifier 20020", public=True)
    assert "juste" in text_of(slash.response) and "104104" not in text_of(slash.response)


async def test_an_unreadable_line_gives_no_answer_unless_it_is_skipped(club):
    files = [("input", ORDERS + b"forwrd 2\n")]
    refusal = await club.say("!sub", files=files)
    assert answers(refusal) == [] and "Ligne 6 : `forwrd 2`" in refusal and "`forward 2`" in refusal
    skipped = await club.say("!sub ignorer", files=files)
    assert answers(skipped) == ANSWERS and "ligne 6 : `forwrd 2`" in skipped


async def test_verifying_reveals_nothing_else(club):
    reply = await club.say("!sub verifier 20020 5", files=INPUT)
    assert "1 : c’est juste" in reply and "2 : j’obtiens une autre valeur" in reply
    assert "104104" not in reply and "4004" not in reply and not club.board.attachments
    whole = as_file(2021, 2)
    reply = await club.say("!sub vérifier 99999999", files=whole)
    assert "trop haut" in reply and "Partie 2" not in reply and "⚠️" not in reply
    assert "trop bas" in await club.say("!sub verifier 5", files=whole)


async def test_limits_are_checked_before_any_download(club):
    club.env.backend.cdn.get = lambda url: None  # every download fails
    assert "5 fichiers" in await club.say("!sub", files=INPUT * 6)
    assert "10 Mio" in await club.say("!sub", files=[("big", b"1\n" * (3 << 20))] * 2)
    assert "pas pu télécharger" in await club.say("!sub", files=INPUT)


async def test_the_advice_to_skip_works_in_one_step_and_keeps_a_check_a_check(club):
    files = [("input", ORDERS + b"forwrd 2\n")]
    assert "`!sub ignorer`" in await club.say("!sub", files=files)
    refusal = club.board
    assert answers(await club.say("!sub ignorer")) == ANSWERS
    assert "Joins ton fichier" in await club.say("bob: !sub ignorer")
    assert answers(await club.say("bob: !sub ignorer", reply_to=refusal)) == ANSWERS

    await club.say("!sub partie 2 verifier 104104", files=files)
    check = await club.say("!sub ignorer", reply_to=club.board)
    assert "2 : c’est juste" in check and "Partie 1" not in check and answers(check) == []
    await club.wait(16 * 60)
    assert "Joins ton fichier" in await club.say("!sub ignorer", reply_to=refusal)


async def test_options_alone_are_for_the_latest_input_and_a_private_one_stays_private(club):
    await club.say("!sub forwrd 2")
    await club.say("!sub verifer 20020", files=INPUT)
    assert "juste" in await club.say("!sub verifier 20020")
    refusal = private_text(await club.slash("sub", fichier=("a", ORDERS + b"forwrd 2")))
    assert "`/sub ignorer:True`" in refusal and "Joins ton" in await club.say("!sub ignorer")
    assert answers(private_text(await club.slash("sub", ignorer=True))) == ANSWERS


async def test_typed_orders_keep_their_plain_answer_and_a_short_list_is_doubted(club):
    assert "⚠️" not in await club.say("!sub down 2 forward 3")
    assert "⚠️ Une courte liste" in await club.say("!sub 5 6 7 8")
    assert "⚠️ 5 lignes, alors que les vraies entrées en ont 1" in await club.say(
        "!sub", files=INPUT
    )


async def test_the_keypads_need_no_library(club):
    reply = await club.say("!sub", files=as_file(2024, 21))
    assert "2024, jour 21" in reply and len(answers(reply)) == 2 and "⚠️" not in reply


async def test_a_negative_value_is_warned_of(club):
    assert "Ligne 2 : `down -3`. Aucune vraie" in await club.say("!sub\nforward 2\ndown -3")


async def test_the_slash_and_message_commands_answer_in_private(club):
    assert answers(private_text(await club.slash("sub", fichier=INPUT[0]))) == ANSWERS
    message = await club.member("bob").send(club.channel, "au secours", attachments=INPUT)
    result = await club.member("alice").context_menu(club.channel, "Résoudre", message)
    assert answers(private_text(result)) == ANSWERS and club.bot_messages == []


@pytest.mark.skipif(not find_spec("advent_of_code"), reason="it has no wheel for this platform")
class TestWithTheLibrary:
    async def test_an_input_needs_no_name_and_a_wrong_one_gets_a_button(self, club):
        text = made_up(2019, 1)
        fuel = str(sum(int(mass) // 3 - 2 for mass in text.split()))
        for line in ("!sub", "!sub jour 1", "!sub 2019", "!sub 2019 jour 1"):
            reply = await club.say(line, files=[("in", text.encode("utf-16"))])
            assert "2019, jour 1" in reply and answers(reply)[0] == fuel and "⚠️" not in reply
        refusal = await club.say("!sub 2021 jour 1", files=as_file(2019, 1))
        assert answers(refusal) == [] and list(buttons_of(club.board)) == ["2019, jour 1"]
        await club.click("2019, jour 1")
        assert answers(club.text)[0] == fuel

    async def test_a_tap_solves_the_file_that_was_asked_about_for_its_asker_alone(self, club):
        await club.say("!sub", files=[("first", b"1x1x1\n2x2x2\n")])
        question = club.board
        await club.say("!sub", files=[("second", b"9x9x9\n8x8x8\n")])
        assert "quelqu’un d’autre" in private_text(
            await club.click("2015, jour 2", "bob", question)
        )
        await club.click("2015, jour 2", on=question)
        assert answers(club.text) == ["35", "21"] and "`first`" in club.text
        assert club.board.embeds[0].description.startswith("⚠️ 11 octets, alors que les vraies")
        await club.wait(16 * 60)
        assert "plus ce fichier" in private_text(await club.click("2015, jour 2", on=question))

    async def test_a_tap_keeps_a_private_input_private_and_a_check_a_check(self, club):
        await club.slash("sub", fichier=("a", b"1x1x1\n2x2x2"), verifier_1="35")
        verdict = await club.press("2015, jour 2")
        assert "juste" in verdict and answers(verdict) == [] and club.bot_messages == []

    async def test_a_small_input_is_asked_about_and_then_named(self, club):
        text = b"+13\r\n-7\r\n-6\r\n"
        question = await club.say("!sub", files=[("2018-12-01.txt", text)])
        assert answers(question) == [] and "2018, jour 1" in buttons_of(club.board)
        assert "j’ai repris le dernier : `2018-12-01.txt`" in await club.say("!sub 2018 jour 1")
        for reply in (
            club.text,
            await club.say("!sub", files=[("2018_day01.txt", text)]),
            await club.say("!sub jour 1", files=[("2018_day01.txt", text)]),
            private_text(await club.slash("sub", fichier=("a", text), annee=2018, jour=1)),
        ):
            assert "2018, jour 1" in reply and answers(reply) == ["0", "0"]

    @pytest.mark.parametrize("check", ["verifier", "verifer 5", "verifier 5 et 6", "5 6"])
    async def test_a_check_stays_a_check_until_it_has_been_answered(self, club, check):
        files = as_file(2019, 1)
        assert "verifier 150 900" in await club.say(f"!sub {check}", files=files)
        refusal = await club.say("!sub 2019 jour 1")
        assert says(refusal, "sub-check-unread") and answers(refusal) == []
        assert "trop bas" in await club.say("!sub verifier 5")
        assert len(answers(await club.say("!sub 2019 jour 1"))) == 2

    async def test_a_check_outlasts_an_older_question(self, club):
        await club.say("!sub", files=[("a", b"1x1x1\n2x2x2\n")])
        question = club.board
        await club.say("!sub verifier 35")
        await club.click("2015, jour 2", on=question)
        assert "juste" in club.text and answers(club.text) == []

    async def test_a_year_alone_names_the_latest_input_and_is_no_input_itself(self, club):
        await club.say("!sub", files=[("a", b"361527")])
        assert "**2017, jour 3**" in await club.say("!sub 2017")
        await club.click("2017, jour 3")
        assert answers(club.text)[0] == "326"

    async def test_a_line_that_lacks_only_its_end_is_doubted(self, club):
        whole = made_up(2021, 6)
        assert "⚠️" not in await club.say("!sub", files=[("a", whole.encode())])
        assert "⚠️ 579 octets" in await club.say("!sub", files=[("a", whole[:579].encode())])

    async def test_a_day_alone_that_may_be_one_off_is_doubted(self, club):
        assert "⚠️ Les entrées de **2016, jour 5**" in await club.say("!sub jour 4 ojvtpuvg")

    async def test_a_number_with_a_space_in_it_is_not_called_too_low(self, club):
        reply = await club.say("!sub verifier 20 020", files=INPUT)
        assert "sans espace" in reply and "trop bas" not in reply

    @pytest.mark.parametrize("text", ["jour 6 1,2,3,4", "jour 7 1,2,3,10"])
    async def test_a_hand_made_input_of_the_submarines_year_is_answered(self, club, text):
        reply = await club.say(f"!sub {text}")
        assert "2021" in reply and "⚠️" in reply and len(answers(reply)) == 2

    async def test_the_help_and_the_refusals_name_what_this_installation_solves(self, club):
        last = last_solved()
        assert f"à {last.year}, jour {last.day}." in await club.say("!aide sub")
        reply = await club.say("!sub", files=as_file(2025, 8))
        assert "2025, jour 8" in reply
        assert len(answers(reply)) == 2 if last.year == 2025 else "Python 3.12" in reply
        assert "aucune énigme de 2026" in await club.say("!sub 2026 jour 1", files=INPUT)
        assert "de 1 à 12 en 2025" in await club.say("!sub 2025 jour 13", files=INPUT)

    async def test_text_answers_are_given_and_checked(self, club):
        files = [("2016 day 6", b"aaaabbbb\naaaabbbb\nccccdddd\n")]
        assert "||aaaabbbb||\nPartie 2 : ||ccccdddd||" in await club.say("!sub", files=files)
        for claims in ('"aaaabbbb" ||ce||', "aaaabbbb ce"):
            check = await club.say(f"!sub verifier {claims}", files=files)
            assert "1 : c’est juste" in check and "2 : j’obtiens" in check and "cd" not in check
        assert "n’arrive pas à lire" in await club.say("!sub 2016 jour 6\nab\nab\ncd")

    async def test_a_missing_or_failed_part_is_said_so(self, club):
        reply = await club.say("!sub", files=[("in", made_up(2021, 25).encode())])
        assert len(answers(reply)) == 1 and "dernier jour n’en a pas" in reply
        reply = await club.say("!sub 2020 jour 1\n1000\n1020")
        assert answers(reply) == ["1020000"] and "Partie 2 : je n’ai pas réussi" in reply
        assert "n’arrive pas à lire" in await club.say("!sub 2015 jour 2\nabc")


@pytest.mark.parametrize(
    ("library", "expected"),
    [
        ("raise ImportError", "n’est pas disponible"),
        ("import os\ndef solve(*_): os._exit(1)", "La faute est de mon côté"),
    ],
)
async def test_a_library_that_is_missing_or_crashes(club, library, expected, tmp_path, monkeypatch):
    (tmp_path / "advent_of_code.py").write_text(library)
    monkeypatch.syspath_prepend(tmp_path)
    assert expected in await club.say("!sub", files=[("in", made_up(2021, 6).encode())])
    assert answers(await club.say("!sub", files=INPUT)) == ANSWERS


async def test_an_input_that_fits_one_puzzle_and_nearly_fits_another_gets_a_question(club):
    """The grid is at 0.45 from 2019 day 10, and at 1.19 from 2017 day 22. A fit is within 1."""
    random = Random(1)
    grid = "\n".join("".join(random.choices("#.", [41, 59], k=25)) for _ in range(25))
    assert says(await club.say("!sub", files=[("input", grid.encode())]), "sub-which")
    picks = [button["custom_id"].split()[1:] for button in buttons_of(club.board).values()]
    assert picks == [["2019", "10:0"], ["2017", "22:0"]]


async def test_an_input_typed_in_a_reply_comes_before_the_message_replied_to(club):
    other = await club.member("bob").send(club.channel, "down 7 forward 11")
    assert "||18||" in await club.say("!sub down 2 forward 3", reply_to=other)
