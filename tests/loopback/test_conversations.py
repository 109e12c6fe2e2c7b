"""Play where the bot is not: a member has added it to their own account."""

import copy
import math
import re

import pytest

from tests.club import as_read, pattern
from tests.loopback.friends import Friends, controls, is_private
from tests.wording import says
from tools.loopback import payloads
from tools.loopback.http import Refused
from tools.loopback.interactions import EDIT, MESSAGE
from tools.loopback.messages import CLOSED_DIRECT, picture_of, text_of
from tools.loopback.process import CLOCKED, running, until
from tools.loopback.server import DIRECT

HOUR, DAY = 3600, 24 * 3600
PLACES = {"direct": {}, "group": {"is_group": True}, "server": {"server_id": 5 << 22}}


@pytest.fixture
def friends(discord, database):
    friends = Friends(discord, database)
    discord.interactions.deadline = math.inf
    yield friends
    friends.require_no_channel_request()
    assert "Traceback" not in (database.parent / "log").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", PLACES.values(), ids=PLACES)
async def test_two_friends_play_both_games_by_taps(discord, database, bot, kind):
    friends = Friends(discord, database, **kind)
    board = await friends.set_word(
        "anticonstitutionnellement", note="très anticonstitutionnellement"
    )
    assert not is_private(board) and says(text_of(board), "hangman-clue", clue=r"très \_\_\_\_")
    assert says(text_of(await friends.tap(2, board, "A")), "starter-cannot-guess")
    edited = await friends.tap(3, board, "A")
    assert edited["id"] == board["id"] and pattern(text_of(edited)).startswith("A _")

    newer = await friends.slash(3, "propose", proposition="n")
    assert newer["id"] != board["id"] and not is_private(newer)
    assert pattern(text_of(await friends.tap(3, board, "T"))).startswith("A N T _")
    assert "💡" in text_of(await friends.slash(3, "indice"))
    asking = await friends.press(3, board, "Proposer un mot")
    assert says(text_of(await friends.fill(asking, "anticonstitutionnellement")), "ending.won")
    assert says(text_of(await friends.tap(3, newer, "Z")), "guess-word", name="user3")
    assert "#4 user3" in text_of(await friends.slash(2, "revoir"))

    hunt = await friends.slash(3, "batman", largeur=500, hauteur=500)
    assert "#1 user2" in text_of(await friends.tap(2, hunt, "A"))
    assert "#2 user2" in text_of(await friends.slash(2, "saut", x=499, y=499))
    solving = await discord.slash(friends.channel, 3, "solve")
    await until(
        lambda: any("Pas à pas" in controls(each) for each in discord.exchange(solving).messages)
    )
    assert says(text_of(discord.exchange(solving).messages[0]), "ending.solved")
    assert friends.sql("SELECT * FROM results") == friends.sql("SELECT * FROM seen_words") == []
    friends.require_no_channel_request()


async def test_taps_that_come_together_lose_nothing(discord, friends, bot):
    board = await friends.set_word("abcdefghij")
    taps = [await friends.press(3 + n % 2, board, key) for n, key in enumerate("ABCDEFGZ")]
    await until(lambda: all(discord.exchange(tap).kind for tap in taps))
    await until(lambda: "Raté : Z" in text_of(discord.standing[77][int(board["id"])]))
    assert pattern(text_of(discord.standing[77][int(board["id"])])) == "A B C D E F G _ _ _"
    assert len(discord.standing[77]) == 1


async def test_a_word_given_as_an_option_is_never_behind_a_public_answer(discord, friends, bot):
    ready = await friends.slash(2, "pendu", mot="licence")
    again = await friends.slash(3, "pendu", mot="cartable")
    assert is_private(ready) and is_private(again) and says(text_of(again), "secret-ready.too-late")
    assert controls(again) == controls(ready)
    assert not discord.shown[77]
    posting = await friends.press(2, ready, "Publier le plateau")
    (board,) = await friends.answers(posting)
    assert discord.exchange(posting).kind == MESSAGE and not is_private(board)
    assert pattern(text_of(await friends.tap(3, board, "L"))) == "L _ _ _ _ _ _"


async def test_only_the_starter_or_a_moderator_ends_a_round(discord, database, bot):
    friends = Friends(discord, database, server_id=5 << 22, moderators={4})
    for command, ending in (("stop", "stopped"), ("solve", "solved")):
        for allowed in (2, 4):
            await friends.slash(2, "batman")
            assert says(text_of(await friends.slash(3, command)), f"{command}-not-yours")
            ended = await friends.answers(await discord.slash(77, allowed, command))
            assert says(text_of(ended[0]), f"ending.{ending}") and not is_private(ended[0])
    alone = Friends(discord, database, channel=78)
    await alone.slash(2, "pendu")
    assert says(text_of(await alone.slash(3, "stop")), "stop-not-yours")


async def test_what_needs_a_server_is_refused_and_left_out_of_the_help(discord, friends, bot):
    for name in ("defi", "match", "scores", "profil", "config", "exclure"):
        assert says(text_of(await friends.slash(2, name)), "server-only"), name
    for options in ({"mode": "server"}, {"liste": "volcans"}):
        assert says(text_of(await friends.slash(2, "pendu", **options)), "server-only")
    tap = await discord.use(77, 2, 1, payloads.button("daily:hangman:0"))
    assert says(text_of((await friends.answers(tap))[0]), "server-only")

    overview = await friends.slash(2, "aide")
    assert list(controls(overview)) == ["Pendu", "Batman"]
    topics = ("hangman", "hunt", "submarine", "scores", "daily", "match", "words", "admin")
    pages = [text_of(await friends.slash(2, "aide", sujet=topic)) for topic in topics]
    assert [says(page, "help-needs-server") for page in pages] == [False] * 4 + [True] * 4
    assert says(pages[3], "help-needs-server.partly")
    assert all(page.endswith(text_of(overview).partition("\n")[2]) for page in pages[3:])
    for absent in ("/defi", "/match", "scores", "/config", "serveur", "`!", "@Récré"):
        assert absent not in "\n".join([*pages[:3], text_of(overview)])
    assert not is_private(await friends.tap(2, overview, "Pendu"))


async def test_solo_sub_and_erasure_work(discord, friends, bot):
    solo = await friends.slash(2, "pendu", solo=True)
    assert is_private(solo) and says(
        text_of(await friends.tap(2, solo, "Abandonner")), "ending.stopped"
    )
    assert "||18||" in text_of(await friends.slash(2, "sub", texte="down 2 forward 3"))
    message = payloads.message(5, 77, 3, content="down 2\nforward 3")
    (solved,) = await friends.answers(await discord.use_menu(77, 2, "Résoudre", message))
    assert is_private(solved) and "||18||" in text_of(solved)

    await friends.tap(2, await friends.slash(3, "pendu"), "E")
    await friends.tap(2, await friends.slash(2, "oublie-moi"), "Tout effacer")
    assert friends.sql("SELECT starter_id, player_id FROM rounds JOIN moves ON id = round_id") == [
        (3, 0)
    ]
    assert friends.sql("SELECT count(*) FROM rounds") == [(1,)]


async def test_a_round_speaks_its_starters_language_even_after_a_restart(
    discord, friends, database
):
    discord.locales[2] = "de"
    async with running(discord, database.parent):
        board = await friends.slash(2, "pendu")
        assert friends.setup()["language"] == "en"
        assert says(text_of(await friends.slash(3, "pendu")), "hangman-status", "en", tries=7)
        assert says(text_of(await friends.slash(3, "stop")), "stop-not-yours")
    async with running(discord, database.parent):
        assert "Guess the word" in controls(await friends.tap(3, board, "E"))
        last = await friends.slash(2, "stop")
        assert "Indice" in controls(await friends.tap(3, last, "Play again"))
        assert friends.setup()["language"] == "fr"
        assert says(text_of(await friends.slash(3, "propose", proposition="bicot")), "guess-banned")


async def test_a_direct_message_speaks_the_members_language_unless_it_is_typed(discord, bot):
    discord.locales[2] = "en-GB"
    board = discord.messages.next_shown(DIRECT + 2)
    await discord.slash(DIRECT + 2, 2, "pendu")
    assert says((await board).text, "hangman-status", "en", tries=7)
    assert says((await discord.ask(DIRECT + 2, 2, "!batman")).text, "hunt-status")
    assert says((await discord.ask(DIRECT + 2, 2, "!stop pendu")).text, "ending.stopped", "en")


async def test_a_round_waits_a_day_across_restarts_and_goes_a_month_after_it_ends(
    discord, friends, database
):
    async with running(discord, database.parent, CLOCKED):
        board = await friends.set_word("licence")
        await discord.move_clock(23 * HOUR)
        await friends.tap(3, board, "E")
        await discord.move_clock(23 * HOUR)
    async with running(discord, database.parent, CLOCKED):
        await until(lambda: "Playing as" in (database.parent / "log").read_text("utf-8"))
        await discord.move_clock(HOUR / 2)
        assert not says(text_of(await friends.slash(3, "pendu")), "ending.expired")
        while not friends.sql("SELECT * FROM rounds WHERE ending = 'expired'"):
            await discord.move_clock(60)
            await friends.slash(3, "aide")
            assert discord.seconds_ahead < 48 * HOUR
        tap = await friends.press(3, board, "L")
        (last,) = await friends.answers(tap)
        assert discord.exchange(tap).kind == EDIT and "licence" in text_of(last)
        assert says(text_of(last), "ending.expired")
        await discord.move_clock(30 * DAY - HOUR)
        assert says(text_of(await friends.slash(3, "revoir")), "ending.expired")
        await discord.move_clock(7 * HOUR)
        await until(lambda: not friends.sql("SELECT * FROM rounds"))
        assert friends.sql("SELECT * FROM moves") == []
        assert says(text_of(await friends.tap(3, board, "L")), "round-over")


async def test_a_member_whose_answer_is_made_private_is_told_why(discord, database, bot):
    friends = Friends(discord, database, server_id=5 << 22, muted={3})
    board, note = await friends.answers(await discord.slash(77, 3, "pendu"), 2)
    assert is_private(board) and says(text_of(note), "board-made-private")
    assert (await friends.tap(3, board, "E"))["id"] == board["id"]
    await friends.slash(2, "batman")
    _, note = await friends.answers(await discord.slash(77, 3, "saut", x=0, y=0), 2)
    assert says(text_of(note), "board-made-private.for-a-guest")
    others = await discord.slash(77, 2, "pendu")
    assert not is_private((await friends.answers(others))[0])
    await friends.slash(2, "aide")
    assert len(discord.exchange(others).messages) == 1


async def test_a_member_whose_board_automod_refuses_hears_that_the_move_counts(
    discord, friends, bot
):
    board = await friends.slash(2, "pendu")
    discord.refusals["POST"].append(Refused(400, 200000))
    assert says(text_of(await friends.tap(3, board, "E")), "board-refused")
    assert "user3 : **E**" in text_of(await friends.slash(2, "pendu"))


async def test_limited_uploads_in_one_conversation_spare_the_others(
    discord, friends, database, bot
):
    discord.limits_uploads = True
    assert not picture_of(await friends.slash(2, "pendu"))
    discord.limits_uploads = False
    assert picture_of(await Friends(discord, database, channel=78).slash(2, "pendu"))


@pytest.mark.parametrize("installs", [{"0": {}}, {"0": {}, "1": {}}])
async def test_commands_are_offered_to_accounts_only_if_the_portal_allows(
    discord, database, installs
):
    discord.application["integration_types_config"] = installs
    async with running(discord, database.parent):
        await until(lambda: discord.commands)
    offered = [each for each in discord.commands if 1 in each["integration_types"]]
    names = "pendu propose indice batman saut solve stop revoir sub Résoudre aide oublie-moi"
    assert {each["name"] for each in offered} == set(names.split() if "1" in installs else [])
    assert all(each["contexts"] == [0, 1, 2] for each in offered)


async def test_a_hunt_gives_its_letters_windows_in_words_only_without_its_picture(
    discord, friends, bot
):
    board = await friends.slash(2, "batman", largeur=4, hauteur=1, x=0, y=0)
    words = "A (1, 0) · B (2, 0) · C (3, 0)"
    assert words in as_read(
        discord.interactions.callbacks[-1]["data"]["attachments"][0]["description"]
    )
    assert words not in as_read(text_of(board))
    discord.limits_uploads = True
    assert words in as_read(text_of(await friends.slash(2, "batman")))


async def test_every_languages_bans_hold_but_no_harmless_word_is_banned(discord, friends, bot):
    discord.locales[3] = "en-US"
    for member, word in ((2, "faggot"), (3, "bicot"), (3, "retard")):
        refusal = text_of(await friends.slash(member, "pendu", mot=word))
        assert says(refusal, "word-banned-outside", "fr" if member == 2 else "en")
    assert says(text_of(await friends.slash(2, "pendu", mot="retard")), "secret-ready")


async def test_a_friend_may_stop_a_round_whose_starter_was_forgotten(discord, friends, bot):
    await friends.slash(2, "pendu")
    await friends.tap(2, await friends.slash(2, "oublie-moi"), "Tout effacer")
    assert says(text_of(await friends.slash(3, "stop")), "ending.stopped")


async def test_a_slow_edit_cannot_bring_a_finished_board_back_to_life(discord, friends, bot):
    board = await friends.set_word("abc")
    await friends.tap(3, board, "A")
    slow = discord.hold("POST", "/callback")
    taps = [await friends.press(3, board, "B")]
    await until(lambda: slow.has_arrived)
    taps += [await friends.press(4, board, "C"), await friends.press(4, board, "Z")]
    await until(lambda: friends.sql("SELECT * FROM rounds WHERE ending = 'won'"))
    await friends.slash(3, "aide")
    slow.release()
    await until(lambda: all(discord.exchange(tap).kind for tap in taps))
    await until(lambda: "Rejouer" in controls(discord.standing[77][int(board["id"])]))
    await friends.slash(3, "aide")
    assert "user4 : **C**" in text_of(discord.standing[77][int(board["id"])])


async def test_a_member_who_may_not_attach_files_gets_public_answers_without_them(
    discord, database, bot
):
    friends = Friends(discord, database, server_id=5 << 22, text_only={3})
    for command in ("pendu", "batman"):
        board = await friends.slash(3, command)
        assert not is_private(board) and not picture_of(board) and not board["embeds"]
    assert "A (" in as_read(text_of(board)) and picture_of(await friends.tap(2, board, "A"))
    assert not picture_of(await friends.tap(3, board, "B"))
    assert picture_of(await friends.slash(3, "pendu", solo=True))
    lesson = await friends.slash(3, "solve", largeur=9, hauteur=9)
    assert not is_private(lesson) and (await friends.tap(3, lesson, "Le code"))["attachments"]


async def test_a_member_has_the_command_names_that_the_bot_tells_them(discord, friends, bot):
    await until(lambda: discord.commands)
    for member, locale in enumerate(("fr", "es-ES", "en-GB", "ja"), 2):
        discord.locales[member] = locale
        told = set(re.findall(r"`/([\w-]+)", text_of(await friends.slash(member, "aide"))))
        assert len(told) > 3 and told <= discord.command_names(member)


@pytest.mark.parametrize("fault", CLOSED_DIRECT[:2], ids=str)
async def test_slash_commands_play_in_direct_messages_that_take_no_post(
    discord, database, bot, fault
):
    alone = Friends(discord, database, channel=DIRECT + 2)
    del discord.conversations[DIRECT + 2]
    discord.messages.refusing[DIRECT + 2] = fault
    board = await alone.slash(2, "pendu")
    assert not is_private(board) and (await alone.tap(2, board, "E"))["id"] == board["id"]
    assert "user2 : **A**" in text_of(await alone.slash(2, "propose", proposition="a"))
    shown = await alone.slash(2, "pendu")
    await until(lambda: list(discord.standing[DIRECT + 2]) == [int(shown["id"])])
    last = await alone.slash(2, "stop")
    assert says(text_of(last), "ending.stopped")
    assert says(text_of(await alone.tap(2, last, "Rejouer")), "hangman-status", tries=7)
    await alone.slash(2, "batman")
    ended, lesson = await alone.answers(await discord.slash(DIRECT + 2, 2, "solve"), 2)
    assert says(text_of(ended), "ending.solved") and "Pas à pas" in controls(lesson)
    assert discord.count(fault.status) == 0


async def test_joining_a_server_stops_the_rounds_that_were_played_there_from_accounts(
    discord, database, bot
):
    channel, thread = (Friends(discord, database, id, server_id=5 << 22) for id in (77, 78))
    elsewhere = Friends(discord, database, 79)
    boards = [await each.slash(2, "pendu") for each in (channel, thread, elsewhere)]
    await discord.invite(5 << 22, 77, 78)
    endings = "SELECT ending FROM rounds ORDER BY id"
    await until(lambda: channel.sql(endings) == [("stopped",), (None,), (None,)])
    for place, board in zip((channel, thread), boards, strict=False):
        assert says(text_of(await place.tap(3, board, "E")), "ending.stopped")
    assert channel.sql(endings) == [("stopped",), ("stopped",), (None,)]
    assert channel.sql("SELECT * FROM moves") == []


async def test_a_second_tap_for_the_same_hint_is_told_so_on_the_board(friends, bot):
    board = copy.deepcopy(await friends.set_word("licence"))
    await friends.tap(3, board, "Indice")
    assert says(text_of(await friends.tap(3, board, "Indice")), "hint-just-given")
    assert friends.sql("SELECT move FROM moves") == [("?",)]
