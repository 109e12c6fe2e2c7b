"""Hangman as the engine and the features know it."""

from collections.abc import Container, Iterator
from random import Random
from typing import Protocol

from bot.core.reply import Reply
from bot.core.round import Player, Round, Seat
from bot.core.scene import Scene
from bot.core.spec import GameSpec, Review
from bot.core.wording import Wording
from bot.games.hangman.board import board, bot_game
from bot.games.hangman.lexicon import Clues, Lexicon
from bot.games.hangman.options import HangmanOptions, parse_options
from bot.games.hangman.review import review
from bot.games.hangman.rules import Answer, Hangman, Setup
from bot.games.hangman.solver import play_out


class WordSource(Protocol):
    def lexicon(self, language: str) -> Lexicon: ...

    def kept_out(self, server_id: int) -> Container[str]:
        """The words that an evil bot may not retreat to."""

    async def choose(self, options: HangmanOptions, seat: Seat) -> Setup: ...


class HangmanSpec(GameSpec[Hangman, HangmanOptions]):
    name = "hangman"
    aliases = ("pendu",)
    rules = Hangman

    def __init__(self, words: WordSource, random: Random) -> None:
        self._words = words
        self._random = random

    def read_options(self, text: str) -> HangmanOptions:
        return parse_options(text)

    async def deal(
        self, options: HangmanOptions, seat: Seat, starter: Player
    ) -> tuple[Hangman, str]:
        return Hangman.begin(await self._words.choose(options, seat)), options.line

    def judge(self, round: Round[Hangman], move: str, unseen_steps: frozenset[int]) -> Answer:
        def fitting(clues: Clues) -> Iterator[str]:
            words = self._words.lexicon(round.state.setup.language).words(clues)
            kept_out = self._words.kept_out(round.seat.server_id)
            return (word for word in words if word not in kept_out)

        return round.state.judge(move, self._random, fitting)

    def board(self, scene: Scene[Hangman]) -> Reply:
        return board(scene)

    async def review(self, round: Round[Hangman], t: Wording, reader: Player) -> Review:
        return review(round, self._words.lexicon(round.state.setup.language), t)

    async def guess_it(self, options: HangmanOptions, seat: Seat, t: Wording) -> Reply:
        """The bot's own game against a member's word. It is no round: nothing is stored."""
        setup = await self._words.choose(options, seat)
        lexicon = self._words.lexicon(setup.language)
        return bot_game(play_out(Hangman.begin(setup), lexicon, self._random), lexicon, t)
