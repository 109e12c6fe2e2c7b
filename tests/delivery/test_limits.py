"""No message can pass Discord's limits, and the last guard never has to cut one."""

from random import Random

import discord
import pytest

from bot.core.reply import room_for
from bot.core.round import Move, Player, Round
from bot.core.rules import Situation
from bot.core.wording import Wording
from bot.delivery.board import LiveRound
from bot.features.review.pages import replay_pages
from bot.games.boards import BOARDS
from bot.games.hangman.board import bot_game
from bot.games.hangman.options import Mode
from bot.games.hangman.rules import Hangman, Setup
from bot.games.hangman.solver import play_out as guess_out
from bot.games.hunt.board import demonstration
from bot.games.hunt.options import parse_solve_options
from bot.games.hunt.review import Remark
from bot.games.hunt.setup import new_hunt
from bot.games.hunt.solver import best_method, play_out
from tests.club import ANSWER_LINE

PLAYERS = [Player(id, "*_~|`<[#" * 4) for id in range(1, 201)]

pytestmark = [
    pytest.mark.parametrize("t", [Wording("fr", "!!!!!"), Wording("en", "!")], ids=["fr", "en"]),
    pytest.mark.parametrize(
        "allowed", [discord.Permissions.all(), discord.Permissions.none()], ids=["embed", "plain"]
    ),
]


def sent_whole(reply, allowed):
    message = reply.to_message(allowed)
    text = message["embeds"][0].description if message["embeds"] else message["content"]
    assert len(text.encode("utf-16-le")) // 2 <= (4096 if message["embeds"] else 2000)
    assert text.endswith(reply.text)
    return text


def boards_after_one_burst(game, moves, t, allowed):
    live = LiveRound(
        Round(1, 2, 3, 4, "", game), notes=("spoiler-not-deleted",) * isinstance(game, Hangman)
    )
    for index, move in enumerate(moves):
        answer = live.round.game.judge(move, Situation(Random(), {}))
        live.round = live.round.after(Move(PLAYERS[index % len(PLAYERS)], move, answer))
        live.report(live.round)
    boards = []
    while live.moves_shown < len(moves):
        scene = live.next_scene(t, room_for(allowed))
        boards.append(sent_whole(BOARDS[game.name](scene), allowed))
        live.mark_shown(scene.round)
    return live.round, boards


def test_a_hunt_of_100_jumps_by_200_players(t, allowed):
    game = new_hunt(parse_solve_options("10000 10000 100 0 0 9999 9999"), Random())
    jumps = [f"{9900 + n} {9900 + n}" for n in range(100)]
    moves = [move for jump in jumps for move in ("-999999999 -999999999", jump)]
    round, boards = boards_after_one_burst(game, moves, t, allowed)
    assert {f"{x} {y}" for board in boards for x, y, _ in ANSWER_LINE.findall(board)} >= set(jumps)
    assert all(len(ANSWER_LINE.findall(board)) >= 15 for board in boards)
    assert ["💣" in board for board in boards] == [False] * (len(boards) - 1) + [True]

    remarks = [Remark(10**8, 10**8, "(9999, 9999)")] * 100
    pages = [
        sent_whole(page, allowed) for page in replay_pages(round, remarks, t, room_for(allowed))
    ]
    assert "".join(pages).count("(9999, 9999)") == 100 + 2


def test_hangman_with_the_longest_words(t, allowed):
    word = "abcdefghijklmnopqrstuvwxy"
    game = Hangman.begin(Setup(word, "fr", Mode.SERVER, ranked=True))
    wrong = [letter * 25 for letter in "abcdef"]
    _, boards = boards_after_one_burst(game, [*word[:-1], *wrong, *wrong * 30, "y"], t, allowed)
    assert word in boards[-1]


def test_the_bots_longest_game(t, allowed, french):
    game = Hangman.begin(Setup("eariotnsluc-mpdgbfhvéxyqzj", "fr", Mode.BOT))
    assert "eariot" in sent_whole(bot_game(guess_out(game, french, Random()), french, t), allowed)


def test_the_longest_demonstration(t, allowed):
    game = new_hunt(parse_solve_options("10000 10000 5 1000 1000 9999 9998 chaud"), Random())
    states = play_out(game, best_method(game.setup))
    text = sent_whole(demonstration(states, "warm", t, room_for(allowed)), allowed)
    assert len(ANSWER_LINE.findall(text)) == len(states) - 1 > 25
