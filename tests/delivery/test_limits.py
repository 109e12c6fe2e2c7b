"""No message can pass Discord's limits, and the last guard never has to cut one."""

import re
from random import Random

import discord
import pytest

from bot.core.round import Move, Player, Round
from bot.core.seat import Seat
from bot.core.wording import Wording
from bot.delivery.boards.board import Board
from bot.delivery.sending.messages import room_for, to_send
from bot.features.daily.card_text import Card
from bot.features.daily.sql.days import Challenge
from bot.features.daily.sql.tries import Finisher
from bot.features.review.pages import review_pages
from bot.games.hangman.board import bot_game
from bot.games.hangman.options import Mode
from bot.games.hangman.rules import Hangman, Setup
from bot.games.hangman.solver import play_out as guess_out
from bot.games.hangman.spec import HangmanSpec
from bot.games.hunt.lesson.pages import whole_lesson
from bot.games.hunt.lesson.problem import Method, Problem
from bot.games.hunt.options import parse_solve_options
from bot.games.hunt.review import review
from bot.games.hunt.setup import new_hunt
from bot.games.hunt.solver import best_method, play_out
from bot.games.hunt.spec import HuntSpec
from bot.games.hunt.zones import Window
from tests.club import ANSWER_LINE
from tools.loopback.messages import walk

PLAYERS = [Player(id, "*_~|`<[#" * 4) for id in range(1, 201)]

pytestmark = [
    pytest.mark.parametrize("t", [Wording("fr", "!!!!!"), Wording("en", "!")], ids=["fr", "en"]),
    pytest.mark.parametrize(
        "allowed", [discord.Permissions.all(), discord.Permissions.none()], ids=["embed", "plain"]
    ),
]


def sent_whole(reply, allowed):
    message = to_send(reply, allowed)
    if reply.banner:
        parts = list(walk(message["view"].to_components()))
        text, limit = "".join(part.get("content", "") for part in parts), 4000
        assert len(parts) <= 40
    elif message["embeds"]:
        text, limit = message["embeds"][0].description, 4096
    else:
        text, limit = message["content"], 2000
    assert len(text.encode("utf-16-le")) // 2 <= limit
    assert text.endswith(reply.text + (reply.banner or ""))
    return text


def boards_after_one_burst(game, moves, t, allowed):
    spec = (HangmanSpec if isinstance(game, Hangman) else HuntSpec)(None, Random())
    notes = ("spoiler-not-deleted",) * isinstance(game, Hangman)
    board = Board(Round(1, Seat.of_channel(2, 3), spec.name, PLAYERS[0], "", game), notes=notes)
    for index, move in enumerate(moves):
        state = board.round.state
        answer = state.judge(move, None, None) if isinstance(state, Hangman) else state.judge(move)
        board.update(board.round.after(Move(PLAYERS[index % len(PLAYERS)], move, answer)))
    texts = []
    while board.moves_shown < len(moves):
        scene = board.next_scene(t, room_for(allowed))
        texts.append(sent_whole(spec.board(scene), allowed))
        board.mark_shown(scene)
    return board.round, texts


def test_a_hunt_of_100_jumps_by_200_players(t, allowed):
    game = new_hunt(parse_solve_options("10000 10000 100 0 0 9999 9999"), Random())
    jumps = [Window(9900 + n, 9900 + n) for n in range(100)]
    moves = [move for jump in jumps for move in (Window(-999999999, -999999999), jump)]
    round, boards = boards_after_one_burst(game, moves, t, allowed)
    assert {(int(x), int(y)) for board in boards for x, y, _ in ANSWER_LINE.findall(board)} >= set(
        jumps
    )
    assert all(len(ANSWER_LINE.findall(board)) >= 15 for board in boards)
    assert ["💣" in board for board in boards] == [False] * (len(boards) - 1) + [True]

    pages = review_pages(round, review(round, t), t, room_for(allowed))
    assert len(re.findall(r"^#\d+ ", "\n".join(sent_whole(p, allowed) for p in pages), re.M)) == 100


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
    text = sent_whole(whole_lesson(Problem(game.setup, Method.WARM), t, room_for(allowed)), allowed)
    assert len(ANSWER_LINE.findall(text)) == len(states) - 1 > 25


def test_the_longest_walk(t, allowed):
    game = new_hunt(parse_solve_options("10000 10000 100 9000 9000 9100 9100"), Random())
    reply = whole_lesson(Problem(game.setup, Method.LINEAR), t, room_for(allowed))
    assert "**100.** (9100, 9100)" in sent_whole(reply, allowed)
    assert len(reply.picture.data) < 1 << 20


def test_a_card_with_200_finishers_of_each_puzzle(t, allowed):
    done = [Finisher(game, p, 14, "🟩" * 31) for game in ("hangman", "hunt") for p in PLAYERS]
    yesterday = Challenge(
        1, "chocolat", {"hunt": {"bomb": [39, 39]}, "hangman": {"language": "fr"}}
    )
    text = sent_whole(Card(2, done, yesterday, done, 999, t).reply(room_for(allowed)), allowed)
    counted = sum(map(int, re.findall(r"(?m)^(?:et|and) (\d+) (?:autres|more)", text)))
    assert counted + text.count("**14**") == 400 and "chocolat" in text and "👑" in text
